//! A [`Level`] with its [`Kind`], and the constructors that take one or give a [`BoardError`].

use super::{BoardError, Kind, Setup};
use crate::{Cell, Grid, Level, Options, Piece, StateSpace, Trace};

/// A whole board: the robot stands on free cells, and the goal is on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    kind: &'static Kind,
    pub(super) level: Level,
}

impl Board {
    pub(super) fn new(level: Level) -> Self {
        Self { kind: Kind::of(level.spec()).expect("the level was made from a kind"), level }
    }

    pub fn kind(&self) -> &'static Kind {
        self.kind
    }

    pub fn grid(&self) -> &Grid {
        self.level.grid()
    }

    pub fn start(&self) -> Piece {
        self.level.start()
    }

    pub fn goal(&self) -> Cell {
        self.level.goal()
    }

    #[inline]
    pub fn is_goal(&self, piece: Piece) -> bool {
        self.level.is_goal(piece)
    }

    /// The least number of moves, or `None` where the goal cannot be reached.
    pub fn answer(&self) -> Option<u32> {
        (self.kind.answer)(self)
    }

    /// Runs the whole search and returns its record.
    pub fn trace(&self, options: Options) -> Trace {
        self.level.trace(options)
    }
}

impl From<Board> for Setup {
    fn from(Board { kind, level }: Board) -> Self {
        Self::of(kind, level.into())
    }
}

impl StateSpace {
    pub fn of(board: &Board) -> Self {
        Self::new(&board.level)
    }
}

impl Grid {
    /// A grid without walls.
    pub fn open(rows: usize, cols: usize) -> Result<Self, BoardError> {
        Ok(Self::blank(rows, cols)?)
    }

    /// A grid from one byte a cell, row by row: 1 for a wall, 0 for a free cell.
    pub fn from_walls(rows: usize, cols: usize, walls: Vec<u8>) -> Result<Self, BoardError> {
        Ok(Self::with_walls(rows, cols, walls)?)
    }

    /// Refuses a size before anything is allocated for it.
    pub fn check_size(rows: usize, cols: usize) -> Result<(), BoardError> {
        Ok(Self::allow_size(rows, cols)?)
    }
}
