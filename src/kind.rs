//! What tells one puzzle from another, and how its robot's positions are numbered.

use serde::Serialize;

use crate::{Board, Cell, Order, Puzzle};

/// A kind of puzzle: its board text, its robot's shape and its rules.
#[derive(Debug)]
pub struct Kind {
    pub name: &'static str,
    /// The characters of a free cell and of a wall in board text.
    pub free: u8,
    pub wall: u8,
    /// For each way that the robot can lie, its last cell relative to its first.
    pub poses: &'static [Cell],
    /// Whether board text may leave out `R` and `G`, which then stand in opposite corners.
    pub corner_defaults: bool,
    pub judge: JudgeLimits,
    pub rules: fn(&Board, Order) -> Box<dyn Puzzle>,
    /// The least number of moves, without a trace.
    pub answer: fn(&Board) -> Option<u32>,
}

/// The boards that the online judge promises to keep to.
#[derive(Clone, Copy, Debug, Serialize)]
pub struct JudgeLimits {
    pub min_side: usize,
    pub max_side: usize,
    pub square: bool,
    pub solvable: bool,
}

impl Kind {
    /// The first and last cell under the robot: the same cell twice for a robot of one cell.
    #[inline]
    pub fn covers(&self, piece: Piece) -> [Cell; 2] {
        [piece.cell, piece.cell.plus(self.poses[piece.pose])]
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Kind {}

/// Where the robot is: one state of the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize)]
pub struct Piece {
    /// Its top or left cell.
    pub cell: Cell,
    /// An index into [`Kind::poses`].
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
    pub fn of(board: &Board) -> Self {
        Self {
            rows: board.grid().rows() as u32,
            cols: board.grid().cols() as u32,
            poses: board.kind().poses.len() as u32,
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
