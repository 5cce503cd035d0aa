//! Test boards for Moving Block.

use super::{SPEC, flaws, lane_maze};
use crate::board::{Cell, Grid, Level, Setup};
use crate::puzzles::shared::{TestBoards, admit, grid_of, lengthened};
use crate::rng::Rng;

const MAX: usize = SPEC.judge.max_side;

/// Past this side only mazes are drawn, which have few states: a solution that keeps its visited
/// states in a list is right, and takes time that grows with their square.
const LARGEST_SCATTERED: usize = 32;
const MOST_ROOMS: usize = 12;

pub static TEST_BOARDS: TestBoards = TestBoards {
    samples: &["00011/00010/01011/11001/00000"],
    tricky: &[
        "00001001/11001001/00101001/00000001/10100011/00111111/00000010/11110000",
        "0000110110/1100000100/0000100110/0011001010/1000010010/\
         0001100100/0000100000/0110001100/0000001001/0001010000",
        "0010011001/0010001011/1000100111/1001111101/0010100111/\
         0010000010/0110010010/0111010000/0011001000/0000000010",
        "000001001100/001000000000/111111111110/000000001100/001001001100/011111111101/\
         001000001100/000001000000/011111111111/011111111111/001000001100/000001000000",
    ],
    // For a solution that marks each of the two cells with the orientation, and not the pair.
    rare: &[
        "0000001/0000010/0000000/1010100/0000000/0001001/0010000",
        "0000100/0001100/1000000/0010000/0000000/0100101/0000000",
        "0000000/0001000/1010000/0010000/0000001/0010011/0010000",
        "0001011/0000001/0111001/0001001/0000000/1010010/0000000",
        "0000000/0011000/0001110/0100000/0000000/0001001/0100000",
    ],
    small_side: 10,
    stages: &[(5..=7, 45), (8..=10, 35), (11..=28, 18), (29..=MAX, 2)],
    random,
    extremes,
    flaws: flaws::all,
    orders: flaws::orders,
    ..TestBoards::PLAIN
};

fn random(side: usize, rng: &mut Rng) -> Option<Level> {
    let is_small = side <= TEST_BOARDS.small_side;
    if side > LARGEST_SCATTERED || rng.percent(if is_small { 10 } else { 50 }) {
        let mut grid = Grid::blank(side, side).ok()?;
        lane_maze::draw(&mut grid, MOST_ROOMS, rng);
        return admit(Setup::new(&SPEC, grid));
    }
    let density = if rng.percent(if is_small { 2 } else { 15 }) { 0 } else { 5 + rng.below(30) };
    let level = drawn(side, |_| rng.percent(density))?;
    Some(if is_small && rng.percent(70) { lengthened(level, rng) } else { level })
}

fn extremes() -> Vec<Level> {
    let is_inner = |at: i32| (2..MAX as i32 - 2).contains(&at);
    let frame = drawn(MAX, |cell| is_inner(cell.row) && is_inner(cell.col));
    // Lanes from side to side, with a room to turn in at each end.
    let winding = drawn(MAX, |Cell { row, col }| match row % 6 {
        0 | 3 => false,
        1 | 4 => is_inner(col),
        2 => col < MAX as i32 - 2,
        _ => col >= 2,
    });
    let mut rng = Rng::new(0);
    let scattered = std::iter::repeat_with(|| drawn(MAX, |_| rng.percent(15))).flatten().next();
    [frame, winding, scattered, drawn(MAX, |_| false)].into_iter().flatten().collect()
}

fn drawn(side: usize, is_wall: impl FnMut(Cell) -> bool) -> Option<Level> {
    admit(Setup::new(&SPEC, grid_of(side, side, is_wall)?))
}
