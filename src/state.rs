//! The robot's positions, and how they are numbered.

use serde::Serialize;

use crate::{Cell, Level};

/// Where the robot is: one state of the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Piece {
    /// Its top or left cell.
    pub cell: Cell,
    /// An index into the puzzle's layers of state, such as the ways that the robot can lie.
    pub pose: usize,
}

impl Piece {
    /// Where the robot starts when board text does not say.
    pub const HOME: Self = Self::at(Cell::new(0, 0));

    /// The robot in its first pose.
    pub const fn at(cell: Cell) -> Self {
        Self { cell, pose: 0 }
    }
}

/// Numbers the states of a board: `(row * cols + col) * poses + pose`.
#[derive(Clone, Copy, Debug)]
pub struct StateSpace {
    rows: u32,
    cols: u32,
    poses: u32,
}

impl StateSpace {
    pub(crate) fn new(level: &Level) -> Self {
        Self {
            rows: level.grid().rows() as u32,
            cols: level.grid().cols() as u32,
            poses: level.spec().layers.len() as u32,
        }
    }

    pub fn count(self) -> usize {
        (self.rows * self.cols * self.poses) as usize
    }

    #[inline]
    pub fn number(self, piece: Piece) -> u32 {
        (piece.cell.row as u32 * self.cols + piece.cell.col as u32) * self.poses + piece.pose as u32
    }

    #[inline]
    pub fn piece(self, number: u32) -> Piece {
        let cell = number / self.poses;
        Piece {
            cell: Cell::new((cell / self.cols) as i32, (cell % self.cols) as i32),
            pose: (number % self.poses) as usize,
        }
    }
}
