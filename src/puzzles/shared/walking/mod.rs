//! The move of the puzzles in which the robot walks, or a flood spreads, a cell at a time.

mod fast;
mod flood;
pub mod terrain;
mod walled;

use crate::board::{Attempt, Cell, Grid, Move, Order, Piece, Refusal, Rules};
pub use fast::total_distance;
pub use flood::Flood;
pub use walled::Walled;

/// One step that stays in the same layer.
#[inline]
pub fn step(grid: &Grid, from: Piece, way: Move) -> Attempt {
    let cell = from.cell.plus(way.offset());
    let step = Attempt::legal(way, Piece { cell, ..from });
    if grid.is_free(cell) {
        step
    } else if grid.contains(cell) {
        step.refused(Refusal::LandingWall, cell)
    } else {
        step.refused(Refusal::OffBoard, cell)
    }
}

/// Steps in the four directions, and nothing more.
pub fn rules(grid: &Grid, _: &[Cell], order: Order) -> Box<dyn Rules> {
    Box::new(Steps { grid: grid.clone(), order })
}

struct Steps {
    grid: Grid,
    order: Order,
}

impl Rules for Steps {
    fn move_count(&self) -> usize {
        4
    }

    #[inline]
    fn attempt(&self, from: Piece, index: usize) -> Attempt {
        step(&self.grid, from, self.order.0[index].into())
    }
}
