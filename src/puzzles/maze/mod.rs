//! Game Map: the robot walks from corner to corner, and the answer counts the cells on its way.

#[cfg(feature = "check")]
mod boards;
#[cfg(feature = "check")]
mod flaws;

use super::walking;
use crate::spec::{searcher, solver};
use crate::strides::Strides;
use crate::{
    Argument, Attempt, Cell, Corner, Grid, JudgeLimits, Layer, Mark, Order, Piece, Puzzle,
    Recognition, Spec,
};

pub static SPEC: Spec = Spec {
    name: "maze",
    free: b'1',
    wall: b'0',
    start: Mark { name: "start", letter: b'R', home: Some(Corner::TopLeft) },
    marks: &[Mark { name: "goal", letter: b'G', home: Some(Corner::BottomRight) }],
    layers: &[Layer::reaching(Cell::new(0, 0))],
    judge: JUDGE,
    argument: Argument::Integers,
    start_count: 1,
    recognition: Recognition::OnlyIfAsked,
    rules: |level, order| Box::new(Maze { grid: level.grid().clone(), order }),
    searcher: searcher(|level, order| Box::new(Strides::<1, 1>::new(level, order))),
    least_moves: solver(|level| {
        walking::total_distance(level.grid(), level.start().cell, &[level.goal()])
    }),
    #[cfg(feature = "tools")]
    scale: crate::generator::Scale {
        // What it takes to cross an open board.
        unit: |rows, cols| rows + cols - 2,
        percents: [100, 140, 200],
        extra: [1, 2, 3],
    },
    #[cfg(feature = "tools")]
    week: crate::daily::Week { sides: [7, 12], moves: [18, 54] },
    #[cfg(feature = "check")]
    checker: &boards::CHECKER,
};

const JUDGE: JudgeLimits =
    JudgeLimits { min_side: 1, max_side: 100, square: false, solvable: false };

/// `cells` are the numbers 0 and 1, row by row. Any other board gets no answer.
#[cfg(all(target_arch = "wasm32", feature = "tools"))]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn solve_maze(cells: Vec<u8>, rows: usize, cols: usize) -> Option<i32> {
    Some(crate::solve::integers(&SPEC, cells, rows, cols)?.answer())
}

struct Maze {
    grid: Grid,
    order: Order,
}

impl Puzzle for Maze {
    fn move_count(&self) -> usize {
        4
    }

    #[inline]
    fn attempt(&self, from: Piece, index: usize) -> Attempt {
        walking::step(&self.grid, from, self.order.0[index])
    }
}
