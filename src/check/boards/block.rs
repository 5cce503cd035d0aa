//! Test boards for Moving Block.

use super::{Recipes, admit, grid_of, lengthened};
use crate::puzzles::BLOCK;
use crate::rng::Rng;
use crate::{Board, Cell, Grid, Setup, lane_maze};

const MAX: usize = BLOCK.judge.max_side;

/// Past this side only mazes are drawn, which have few states: a solution that keeps its visited
/// states in a list is right, and takes time that grows with their square.
const LARGEST_SCATTERED: usize = 32;
const MOST_ROOMS: usize = 12;

pub static RECIPES: Recipes = Recipes {
    samples: &["00011/00010/01011/11001/00000"],
    small_side: 10,
    stages: &[(5..=7, 45), (8..=10, 35), (11..=28, 18), (29..=MAX, 2)],
    random,
    extremes,
};

fn random(side: usize, rng: &mut Rng) -> Option<Board> {
    let is_small = side <= RECIPES.small_side;
    if side > LARGEST_SCATTERED || rng.percent(if is_small { 10 } else { 50 }) {
        let mut grid = Grid::open(side, side).ok()?;
        lane_maze::draw(&mut grid, MOST_ROOMS, rng);
        return admit(Setup::new(&BLOCK, grid));
    }
    let density = if rng.percent(if is_small { 2 } else { 15 }) { 0 } else { 5 + rng.below(30) };
    let board = drawn(side, |_| rng.percent(density))?;
    Some(if is_small && rng.percent(70) { lengthened(board, rng) } else { board })
}

fn extremes() -> Vec<Board> {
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

fn drawn(side: usize, is_wall: impl FnMut(Cell) -> bool) -> Option<Board> {
    admit(Setup::new(&BLOCK, grid_of(side, side, is_wall)?))
}
