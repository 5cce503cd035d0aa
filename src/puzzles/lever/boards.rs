//! Test boards for Maze Escape.

use super::{JUDGE, SPEC};
use crate::checker::{Checker, admit, direction_orders, grid_of};
use crate::rng::Rng;
use crate::{Level, Piece, Sketch};

const MIN: usize = JUDGE.min_side;

pub static CHECKER: Checker = Checker {
    samples: &["SOOOL/XXXXO/OOOOO/OXXXX/OOOOE", "LOOXS/OOOOX/OOOOO/OOOOO/EOOOO"],
    tricky: &[],
    small_side: 7,
    stages: &[(MIN..=7, 70), (8..=JUDGE.max_side, 30)],
    random,
    extremes: Vec::new,
    flaws: Vec::new,
    orders: direction_orders,
};

fn random(side: usize, rng: &mut Rng) -> Option<Level> {
    let (other, density) = (MIN + rng.below(side - MIN + 1), rng.below(40));
    let (rows, cols) = if rng.percent(50) { (side, other) } else { (other, side) };
    let grid = grid_of(rows, cols, |_| rng.percent(density))?;
    let start = Some(Piece::at(rng.cell_of(&grid)));
    let marks = [Some(rng.cell_of(&grid)), Some(rng.cell_of(&grid))];
    admit(Sketch { spec: &SPEC, grid, start, marks })
}
