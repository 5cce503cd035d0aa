//! Makes solvable boards that take at least a given number of moves. A seed gives the same board
//! on every machine.

use super::{Board, BoardError, Kind};
use crate::generator;
pub use crate::generator::{Difficulty, NotFound};

impl Difficulty {
    /// The least number of moves that deserves this name on a board of this size.
    pub fn moves(self, kind: &Kind, rows: usize, cols: usize) -> u32 {
        kind.marked_like().scale.moves(self, rows, cols)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub kind: &'static Kind,
    pub rows: usize,
    pub cols: usize,
    /// What the board must take.
    pub min_moves: u32,
    /// What it should take, where its size allows.
    pub difficulty: Difficulty,
    pub seed: u64,
}

/// A search for a board that can be run a little at a time. The slicing never changes the result.
pub struct Generator(generator::Generator);

impl Generator {
    /// Refuses a size that is past the limit, or too small to hold a robot and a goal.
    pub fn new(request: Request) -> Result<Self, BoardError> {
        let Request { kind, rows, cols, min_moves, difficulty, seed } = request;
        let request =
            generator::Request { spec: kind.spec(), rows, cols, min_moves, difficulty, seed };
        Ok(Self(generator::Generator::new(request)?))
    }

    pub fn is_done(&self) -> bool {
        self.0.is_done()
    }

    /// Does about `work` more work, but tries at least one board.
    pub fn advance(&mut self, work: usize) {
        self.0.advance(work);
    }

    pub fn finish(self) -> Result<Board, NotFound> {
        self.0.finish().map(Board::new)
    }
}
