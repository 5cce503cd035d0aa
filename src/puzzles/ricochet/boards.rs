//! Test boards for Ricochet Robot.

use super::{SPEC, flaws};
use crate::board::{Cell, GOAL, Grid, Level, Piece, Setup};
use crate::puzzles::shared::{TestBoards, admit, direction_orders, grid_of, lengthened};
use crate::rng::Rng;
use crate::search::Options;

const MIN: usize = SPEC.judge.min_side;
const MAX: usize = SPEC.judge.max_side;

/// A staircase visits two cells in three, so larger ones are left to the end of a round.
const LARGEST_RANDOM_STAIRCASE: usize = 45;

pub static TEST_BOARDS: TestBoards = TestBoards {
    samples: &["...D..R/.D.G.../....D.D/D....D./..D....", ".D.R/..../.G../...D"],
    tricky: &[
        "R.G./..../....",
        "R../..D/.../D../..G",
        ".D../..../G.../R.DD",
        "....D./....DD/....../D.D.../D.R.../...G..",
        "D.D....DD.D./.D.........G/D..DDDDDD.../..D.D..DDDD./.....D..D.DD/.DD......DDD/\
         D....DRD.DD./.DDDDD...DDD/...D......../.DD...D.DDDD/.DD.D.D..DD./D...D....D.D",
    ],
    // Billions of equal routes, from `crowded_boards`, which takes seconds to find them.
    rare: &[
        "...D...DD..D..........D.D..D..D..DD......D../................D.DDD.D..D..D.D...D..D.....D/\
         ..DDD.D.D.D..DD.D...........D.DD..DD...D..../DD........D........D...D..D.D...D..D......D./\
         ....D.DD..DDD.D.D...DD.D............D.D....D/...DD...D..D...............DD.DD......DDD.../\
         ..D....D......DD..D.DDD..............DDD.D../D...D....D.....D.......D......D..D.......D../\
         ....DDDD..........D....D..D.....D......D..D./...D......DDDD.D.....D...D.....D...DD...D..D/\
         ...D.DD...D....DD.D...D...DD..D..D......DD../....D.D.D...........D.....DD..........D.D..D/\
         .D..D........DD...D.....D......DDD....D.D.../...DD..D....DDD...D.DD...DDD...DDD.D..DDDD../\
         ........DD...D.D......DD...D..D......D.D..DD/D..DDD..............DDD..D....DD...D.......D/\
         D......DD.DD..D.D...D..........D.DD....D..../.....DD.D.DD.......D.D..........DD........D./\
         .DDD...D..D....D...D....D.D.D....D.....DD.../......D....D.....D....D..D..D.D...D....D...D/\
         .....D.DD.....D.D..DD..D.DD...D.......DD.DDD/DD........D........DDDD....D.........D....../\
         .....D.DD.D.....DD.DDD..D......D...RD.D...D./DD...D.D.D..D....DDD..DD.D..D....D....D.D.DD/\
         ...............DD....DD.D.......D.D....D.D../DD..D.D.DD........D..D..D.D.....D....D.D..../\
         ...DD...D.D....D...DD.........DDD.........../.D...D....D.D.D..DDD....DDD.D...D.....D.D..D/\
         ....D..D......D..D.D.......DD...D...DD....../D.....D....D....D........D.DD.D.....D.....DD/\
         ..DD.........D.D.......DD.....D............./..D.....DDD....D..D..DD.....D..D...D...D...D/\
         ..D.D.D.D.DDD..D....D............D..D.D....D/.D........D..D..D...D.DD.D..............D.../\
         .D..DD........DD.D....D..DDD...DD..D.......D/...D...D...D.....DDD.D..D...D.DDD.D...D...../\
         ...DDD..D..D....................DDD...D....D/...............DD.D..D.DD..D...DDGD.DD.....D/\
         ..DD.....D....D...D.........DD...D.D...D..../.D.D..D....DD..D.......D........D...D.....D./\
         ...DD.....D..DDD..DD.........D..D.D......DD./......DDD....D..DD....D..D........D...D...D./\
         ..D..D.D.D.....D....D.D.D......D..DDD......./D...DD.D....D..D..D.DD..D......D........D..D",
    ],
    small_side: 6,
    stages: &[(MIN..=4, 20), (5..=6, 45), (7..=12, 18), (13..=40, 13), (41..=MAX, 4)],
    random,
    extremes,
    flaws: flaws::all,
    orders: direction_orders,
    ..TestBoards::PLAIN
};

fn random(side: usize, rng: &mut Rng) -> Option<Level> {
    let other = if rng.percent(35) { side } else { MIN + rng.below(side - MIN + 1) };
    let (rows, cols) = if rng.percent(50) { (side, other) } else { (other, side) };
    if (13..=LARGEST_RANDOM_STAIRCASE).contains(&side) && rng.percent(8) {
        return staircase(side);
    }
    let density = rng.below(40);
    let grid = grid_of(rows, cols, |_| rng.percent(density))?;
    let start = rng.cell_of(&grid);
    let goal = rng.cell_of(&grid);
    let level = placed(grid, start, goal)?;
    match rng.below(10) {
        // A goal put just anywhere often cannot be reached.
        0..3 => Some(level),
        3..6 => with_farthest_goal(level),
        _ => Some(lengthened(with_farthest_goal(level)?, rng)),
    }
}

fn extremes() -> Vec<Level> {
    let open = |rows, cols, flipped: bool| {
        let grid = Grid::blank(rows, cols).ok()?;
        let first = Cell::new(0, 0);
        let last = grid.corner();
        if flipped { placed(grid, last, first) } else { placed(grid, first, last) }
    };
    let boards = [
        open(MAX, MAX, false),
        open(MAX, MAX, true),
        open(MIN, MAX, false),
        open(MAX, MIN, false),
        staircase(MAX * 2 / 3),
        staircase(MAX),
    ];
    boards.into_iter().flatten().collect()
}

/// Diagonal stairs joined at alternate ends, on which nearly every move is one cell long.
///
/// ```text
/// R.D.....D
/// .D..D..D.
/// ...D..D..
/// ..D..D..D
/// ```
fn staircase(side: usize) -> Option<Level> {
    let last = side as i32 - 1;
    let mut grid = grid_of(side, side, |cell| (cell.row + cell.col) % 3 == 2)?;
    for diagonal in (2..2 * last).step_by(3) {
        let oriented = |a, b| if diagonal % 2 == 1 { Cell::new(a, b) } else { Cell::new(b, a) };
        let low = (diagonal - last).max(0);
        let high = diagonal.min(last);
        grid.set_wall(oriented(low, high), false);
        if low == 0 {
            // Stops the slide through the gap at the head of the next stair.
            grid.set_wall(oriented(0, high + 2), true);
        }
    }
    with_farthest_goal(placed(grid, Cell::new(0, 0), Cell::new(0, 1))?)
}

/// Moves the goal to a stop that takes the most moves to reach.
fn with_farthest_goal(level: Level) -> Option<Level> {
    let mut setup = Setup::from(level);
    // A goal inside a wall is never reached, so the search visits every stop.
    setup.marks[GOAL] = setup.grid.cells().find(|&cell| !setup.grid.is_free(cell));
    let trace = setup.clone().validate().ok()?.trace(Options::default());
    setup.marks[GOAL] = Some(trace.piece(trace.entry_count() - 1).cell);
    admit(setup)
}

fn placed(grid: Grid, start: Cell, goal: Cell) -> Option<Level> {
    let mut setup = Setup::new(&SPEC, grid);
    (setup.start, setup.marks[GOAL]) = (Some(Piece::at(start)), Some(goal));
    admit(setup)
}
