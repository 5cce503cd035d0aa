//! A puzzle that exists only in tests: walk from `A` to `Z`, fetching the key `K` on the way.
//!
//! It has other letters, a second mark, a layer that is no way of lying and an answer that counts
//! cells, to show that a puzzle needs nothing outside its folder but its place in the list.

mod tests;

use super::walking;
use crate::{
    Argument, Attempt, Cell, JudgeLimits, Layer, Level, Mark, Options, Order, Piece, Puzzle,
    Recognition, Spec,
};

const KEY: usize = 1;
const WITH_KEY: usize = 1;

pub static SPEC: Spec = Spec {
    name: "errand",
    free: b'V',
    wall: b'W',
    start: Mark { name: "start", letter: b'A', home: None },
    marks: &[
        Mark { name: "goal", letter: b'Z', home: None },
        Mark { name: "key", letter: b'K', home: None },
    ],
    layers: &[
        Layer { reach: Cell::new(0, 0), can_start: true, can_finish: false },
        Layer { reach: Cell::new(0, 0), can_start: false, can_finish: true },
    ],
    judge: JudgeLimits { min_side: 2, max_side: 9, square: false, solvable: false },
    argument: Argument::Strings,
    start_count: 1,
    recognition: Recognition::WhereNoOtherIs,
    rules: |level, order| Box::new(Errand { level: level.clone(), order }),
    least_moves: |level| level.trace(Options::default()).answer(),
    #[cfg(feature = "tools")]
    scale: crate::generator::Scale {
        unit: |rows, cols| rows + cols,
        percents: [50, 100, 200],
        extra: [2, 3, 4],
    },
    #[cfg(feature = "check")]
    checker: &crate::checker::Checker {
        samples: &["AVZVK/WWWWW"],
        tricky: &[],
        small_side: 4,
        stages: &[(2..=9, 100)],
        random: |side, rng| {
            let grid = crate::checker::grid_of(side, side, |_| rng.percent(20))?;
            let start = Some(Piece::at(rng.cell_of(&grid)));
            let marks = [Some(rng.cell_of(&grid)), Some(rng.cell_of(&grid))];
            crate::checker::admit(crate::Sketch { spec: &SPEC, grid, start, marks })
        },
        extremes: Vec::new,
        flaws: Vec::new,
        orders: crate::checker::direction_orders,
    },
};

struct Errand {
    level: Level,
    order: Order,
}

impl Puzzle for Errand {
    fn move_count(&self) -> usize {
        4
    }

    fn attempt(&self, from: Piece, index: usize) -> Attempt {
        let mut step = walking::step(self.level.grid(), from, self.order.0[index]);
        if step.to.cell == self.level.marks()[KEY] {
            step.to.pose = WITH_KEY;
        }
        step
    }
}
