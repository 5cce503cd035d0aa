//! Test boards for Game Map.

use super::{JUDGE, SPEC};
use crate::checker::{Checker, admit, direction_orders, grid_of};
use crate::rng::Rng;
use crate::{Level, Sketch};

pub static CHECKER: Checker = Checker {
    samples: &["10111/10101/10111/11101/00001", "10111/10101/10111/11100/00001"],
    tricky: &[],
    small_side: 6,
    stages: &[(2..=6, 70), (7..=JUDGE.max_side, 30)],
    random,
    extremes: Vec::new,
    flaws: Vec::new,
    orders: direction_orders,
};

fn random(side: usize, rng: &mut Rng) -> Option<Level> {
    let (other, density) = (1 + rng.below(side), rng.below(40));
    let (rows, cols) = if rng.percent(50) { (side, other) } else { (other, side) };
    admit(Sketch::new(&SPEC, grid_of(rows, cols, |_| rng.percent(density))?))
}
