//! The usual mistakes, modelled so that a wrong solution's answers can be matched against them.

use serde::Serialize;

pub use super::flaw::{Flaw, Mistake};
pub use crate::checker::{Ending, IllegalMove, Outcome};
use crate::{Board, Kind, checker};

/// A wrong solver: a flaw, and the order in which it tries the moves.
#[derive(Clone, Debug)]
pub struct Model {
    pub flaw: Flaw,
    order: Vec<usize>,
}

impl Model {
    /// Every flaw of a puzzle, in each of the usual orders where the order matters.
    pub fn all(kind: &Kind) -> Vec<Self> {
        let listed =
            |checker::Model { flaw, order }| Some(Self { flaw: Flaw::listed(&*flaw)?, order });
        checker::Model::all(kind.checked_like()).into_iter().filter_map(listed).collect()
    }

    /// How the solver ends on a board and, if it arrives, the first illegal move on its route.
    pub fn solve(&self, board: &Board) -> (Ending, Option<IllegalMove>) {
        checker::Model { flaw: self.flaw.modelled(), order: self.order.clone() }.solve(&board.level)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Diagnosis {
    pub mistake: Mistake,
    pub illegal: Option<IllegalMove>,
}

/// Every board that a solution has been tried on, and what it did.
#[derive(Default)]
pub struct Suspects(checker::Suspects);

impl Suspects {
    pub fn observe(&mut self, board: Board, outcome: Outcome) {
        self.0.observe(board.level, outcome);
    }

    /// The one mistake that explains every board observed, with its illegal move on `failing`.
    pub fn diagnose(&self, failing: &Board) -> Option<Diagnosis> {
        let checker::Diagnosis { mistake, illegal } = self.0.diagnose(&failing.level)?;
        Some(Diagnosis { mistake: Mistake::named(mistake)?, illegal })
    }
}
