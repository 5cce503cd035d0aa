//! The parts of the counterexample finder that know the rules. Each hands out a board, and is
//! told afterwards how the solution fared.

mod flaw;
pub mod mistakes;

use super::{Board, Kind, Setup};
use crate::checker;
pub use crate::checker::DEFAULT_BUDGET;

/// The board that a setup makes, if the judge could have it as a test.
pub fn admit(setup: Setup) -> Option<Board> {
    checker::admit(setup.into_sketch()).map(Board::new)
}

/// Boards that between them expose every modelled mistake, from small to large.
pub fn tricky_boards(kind: &'static Kind) -> Vec<Board> {
    checker::tricky_boards(kind.spec()).into_iter().map(Board::new).collect()
}

/// `budget` boards that depend only on the seed and the budget.
pub struct Boards(checker::Boards);

impl Boards {
    pub fn new(kind: &'static Kind, seed: u64, budget: usize) -> Self {
        Self(checker::Boards::new(kind.spec(), seed, budget))
    }
}

impl Iterator for Boards {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        self.0.next().map(Board::new)
    }
}

/// Hands out simpler boards than the simplest that is known to fail, all within the judge's
/// limits. Call [`accept`](Self::accept) after each one that fails too.
pub struct Shrinker(checker::Shrinker);

impl Shrinker {
    pub fn new(board: Board, seed: u64) -> Self {
        Self(checker::Shrinker::new(board.level, seed))
    }

    /// Says that the board last handed out fails too.
    pub fn accept(&mut self) {
        self.0.accept();
    }
}

impl Iterator for Shrinker {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        self.0.next().map(Board::new)
    }
}
