//! Test boards for Ricochet Robot.

use super::{Recipes, admit, any_cell, grid_of, lengthened};
use crate::puzzles::RICOCHET;
use crate::rng::Rng;
use crate::{Board, Cell, Grid, Options, Piece, Setup};

const MIN: usize = RICOCHET.judge.min_side;
const MAX: usize = RICOCHET.judge.max_side;

/// A staircase visits two cells in three, so larger ones are left to the end of a round.
const LARGEST_RANDOM_STAIRCASE: usize = 45;

pub static RECIPES: Recipes = Recipes {
    samples: &["...D..R/.D.G.../....D.D/D....D./..D....", ".D.R/..../.G../...D"],
    small_side: 6,
    stages: &[(MIN..=4, 20), (5..=6, 45), (7..=12, 18), (13..=40, 13), (41..=MAX, 4)],
    random,
    extremes,
};

fn random(side: usize, rng: &mut Rng) -> Option<Board> {
    let other = if rng.percent(35) { side } else { MIN + rng.below(side - MIN + 1) };
    let (rows, cols) = if rng.percent(50) { (side, other) } else { (other, side) };
    if (13..=LARGEST_RANDOM_STAIRCASE).contains(&side) && rng.percent(8) {
        return staircase(side);
    }
    let density = rng.below(40);
    let grid = grid_of(rows, cols, |_| rng.percent(density))?;
    let (start, goal) = (any_cell(&grid, rng), any_cell(&grid, rng));
    let board = placed(grid, start, goal)?;
    match rng.below(10) {
        // A goal put just anywhere often cannot be reached.
        0..3 => Some(board),
        3..6 => with_farthest_goal(board),
        _ => Some(lengthened(with_farthest_goal(board)?, rng)),
    }
}

fn extremes() -> Vec<Board> {
    let open = |rows, cols, flipped: bool| {
        let grid = Grid::open(rows, cols).ok()?;
        let (first, last) = (Cell::new(0, 0), grid.corner());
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
fn staircase(side: usize) -> Option<Board> {
    let last = side as i32 - 1;
    let mut grid = grid_of(side, side, |cell| (cell.row + cell.col) % 3 == 2)?;
    for diagonal in (2..2 * last).step_by(3) {
        let oriented = |a, b| if diagonal % 2 == 1 { Cell::new(a, b) } else { Cell::new(b, a) };
        let (low, high) = ((diagonal - last).max(0), diagonal.min(last));
        grid.set_wall(oriented(low, high), false);
        if low == 0 {
            // Stops the slide through the gap at the head of the next stair.
            grid.set_wall(oriented(0, high + 2), true);
        }
    }
    with_farthest_goal(placed(grid, Cell::new(0, 0), Cell::new(0, 1))?)
}

/// Moves the goal to a stop that takes the most moves to reach.
fn with_farthest_goal(board: Board) -> Option<Board> {
    let mut setup = Setup::from(board);
    // A goal inside a wall is never reached, so the search visits every stop.
    setup.goal = setup.grid.cells().find(|&cell| !setup.grid.is_free(cell));
    let trace = setup.clone().validate().ok()?.trace(Options::default());
    setup.goal = Some(trace.piece(trace.entry_count() - 1).cell);
    admit(setup)
}

fn placed(grid: Grid, start: Cell, goal: Cell) -> Option<Board> {
    admit(Setup { kind: &RICOCHET, grid, start: Some(Piece::at(start)), goal: Some(goal) })
}
