//! Maze Escape: the robot walks to the lever, and only then does the exit count.

#[cfg(feature = "check")]
mod boards;
#[cfg(feature = "check")]
mod flaws;
#[cfg(test)]
mod tests;

use super::walking;
use crate::spec::{searcher, solver};
use crate::strides::Strides;
use crate::{
    Argument, Attempt, Cell, JudgeLimits, Layer, Level, Mark, Order, Piece, Puzzle, Recognition,
    Spec,
};

/// The lever's place among the marks.
const LEVER: usize = 1;
/// The layer of the states in which the lever has been pulled.
const PULLED: usize = 1;

pub static SPEC: Spec = Spec {
    name: "lever",
    free: b'O',
    wall: b'X',
    start: Mark { name: "start", letter: b'S', home: None },
    marks: &[
        Mark { name: "goal", letter: b'E', home: None },
        Mark { name: "lever", letter: b'L', home: None },
    ],
    layers: &[
        Layer { reach: Cell::new(0, 0), can_start: true, can_finish: false },
        Layer { reach: Cell::new(0, 0), can_start: false, can_finish: true },
    ],
    judge: JUDGE,
    argument: Argument::Strings,
    start_count: 0,
    recognition: Recognition::WhereNoOtherIs,
    rules: |level, order| Box::new(Lever { level: level.clone(), order }),
    searcher: searcher(|level, order| Box::new(Strides::<1, 2>::new(level, order))),
    least_moves: solver(least_moves),
    #[cfg(feature = "tools")]
    scale: crate::generator::Scale {
        unit: |rows, cols| rows + cols,
        percents: [80, 150, 250],
        extra: [2, 3, 4],
    },
    #[cfg(feature = "tools")]
    week: crate::daily::Week { sides: [6, 11], moves: [16, 58] },
    #[cfg(feature = "check")]
    checker: &boards::CHECKER,
};

const JUDGE: JudgeLimits =
    JudgeLimits { min_side: 5, max_side: 100, square: false, solvable: false };

/// `cells` are the characters `OXSLE` in ASCII, row by row. Any other board gets no answer.
#[cfg(all(target_arch = "wasm32", feature = "tools"))]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn solve_lever(cells: Vec<u8>, rows: usize, cols: usize) -> Option<i32> {
    Some(crate::solve::strings(&SPEC, cells, rows, cols)?.answer())
}

/// A walk is as long either way, so one search from the lever measures both legs.
fn least_moves(level: &Level) -> Option<u32> {
    let (grid, start, exit) = (level.grid(), level.start(), level.goal());
    if start.pose == PULLED {
        walking::total_distance(grid, start.cell, &[exit])
    } else {
        walking::total_distance(grid, level.marks()[LEVER], &[start.cell, exit])
    }
}

struct Lever {
    level: Level,
    order: Order,
}

impl Puzzle for Lever {
    fn move_count(&self) -> usize {
        4
    }

    #[inline]
    fn attempt(&self, from: Piece, index: usize) -> Attempt {
        let mut step = walking::step(self.level.grid(), from, self.order.0[index]);
        if step.refusal.is_none() && from.pose != PULLED {
            step.passes_goal = step.to.cell == self.level.goal();
            if step.to.cell == self.level.marks()[LEVER] {
                step.to.pose = PULLED;
            }
        }
        step
    }
}
