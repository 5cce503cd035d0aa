//! A [`Bfs`] that starts from a [`Board`].

use super::Board;
use crate::search::Bfs;
use crate::{Attempt, Explained, Options, Piece, Trace};

/// A search that can be run a few steps at a time, so that a large board never blocks its caller.
pub struct Search(Bfs);

impl Search {
    pub fn new(board: Board, options: Options) -> Self {
        Self(Bfs::new(board.level, options))
    }

    pub fn trace(&self) -> &Trace {
        self.0.trace()
    }

    pub fn is_done(&self) -> bool {
        self.0.is_done()
    }

    /// Takes up to `steps` more states from the queue.
    pub fn advance(&mut self, steps: usize) {
        self.0.advance(steps);
    }

    pub fn finish(self) -> Trace {
        self.0.finish()
    }

    /// The moves that were tried when `entry` left the queue: none if it has not, or is the goal.
    pub fn explain(&self, entry: usize) -> Vec<Explained> {
        self.0.explain(entry)
    }

    /// The move by which `entry` was found. The start has none.
    pub fn attempt_to(&self, entry: usize) -> Option<Attempt> {
        self.0.attempt_to(entry)
    }

    /// Every move from a state on the board, legal or not.
    pub fn attempts_from(&self, from: Piece) -> impl Iterator<Item = Attempt> {
        self.0.attempts_from(from)
    }
}
