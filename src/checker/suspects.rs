//! Which mistakes would explain everything that a solution has answered so far.

use std::collections::{BTreeSet, HashSet};

use serde::Serialize;

use super::flaw::{self, Mistake};
use super::model::{Ending, IllegalMove, Model};
use crate::{Level, Options, Piece};

/// A time-out on a board with more states than this may be plain slowness.
const FEW_STATES: usize = 2000;
/// With fewer right answers than this, "every longer route fails" is true of a constant.
const LEAST_DEPTHS: usize = 4;
const LEAST_INFINITY: i32 = 999;
/// A rare mistake may by chance fail on a few boards of one shape or sort, but not on this many.
const CONVINCING_FAILURES: usize = 12;

/// What a solution did with a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Returned(i32),
    /// It returned something that is no whole number.
    ReturnedOther,
    Threw,
    TimedOut,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Diagnosis {
    #[cfg_attr(feature = "typescript", ts(type = "SharedMistake | OwnMistakes[PuzzleName]"))]
    pub mistake: Mistake,
    pub illegal: Option<IllegalMove>,
}

/// Every board that a solution has been tried on, and what it did.
#[derive(Default)]
pub struct Suspects {
    passed: Vec<Trial>,
    failed: Vec<Trial>,
}

struct Trial {
    level: Level,
    moves: Option<u32>,
    outcome: Outcome,
}

impl Trial {
    fn is_square(&self) -> bool {
        self.level.grid().rows() == self.level.grid().cols()
    }

    fn is_largest(&self) -> bool {
        let grid = self.level.grid();
        grid.rows().max(grid.cols()) == self.level.spec().judge.max_side
    }

    /// Whether it returned something that can be a count.
    fn has_arrived(&self) -> bool {
        matches!(self.outcome, Outcome::Returned(1..LEAST_INFINITY))
    }

    /// Whether it timed out on a board that even a slow search finishes at once.
    fn has_stalled(&self) -> bool {
        self.outcome == Outcome::TimedOut
            && self.level.trace(Options::default()).entry_count() <= FEW_STATES
    }

    fn agrees_with(&self, model: &Model) -> bool {
        match (model.solve(&self.level).0, self.outcome) {
            (Ending::Arrives(moves), outcome) => {
                outcome == Outcome::Returned(self.level.spec().answer(Some(moves)))
            }
            // Solutions give up with -1, 0, nothing, or a number meant for infinity.
            (Ending::GivesUp, Outcome::Returned(value)) => value <= 0 || value >= LEAST_INFINITY,
            (Ending::GivesUp, Outcome::ReturnedOther) | (Ending::Crashes, Outcome::Threw) => true,
            _ => false,
        }
    }
}

impl Suspects {
    pub fn observe(&mut self, level: Level, outcome: Outcome) {
        let moves = level.least_moves();
        let is_right = outcome == Outcome::Returned(level.spec().answer(moves));
        let trials = if is_right { &mut self.passed } else { &mut self.failed };
        trials.push(Trial { level, moves, outcome });
    }

    /// The one mistake that explains every board observed, with its illegal move on `failing`.
    pub fn diagnose(&self, failing: &Level) -> Option<Diagnosis> {
        self.diagnose_with(failing, &HashSet::new())
    }

    /// A solution that never returns a count matches any model that never arrives. It is
    /// taken for one only if it `queued` the same states on the failing board.
    pub fn diagnose_with(&self, failing: &Level, queued: &HashSet<Piece>) -> Option<Diagnosis> {
        let never_arrives = !self.trials().any(Trial::has_arrived);
        let right = Ending::right(failing);
        let mut found: Option<Diagnosis> = None;
        for model in Model::all(failing.spec()) {
            let mistake = model.flaw.mistake();
            if found.is_some_and(|earlier| earlier.mistake == mistake) {
                continue;
            }
            let (ending, illegal) = model.solve(failing);
            if ending != right
                && (!never_arrives || queued.len() > 1 && model.visited(failing) == *queued)
                && self.trials().all(|trial| trial.agrees_with(&model))
                && found.replace(Diagnosis { mistake, illegal }).is_some()
            {
                return None;
            }
        }
        found.or_else(|| Some(Diagnosis { mistake: self.pattern()?, illegal: None }))
    }

    /// Every modelled mistake that gives just these answers, for when there are only a few.
    #[cfg(target_arch = "wasm32")]
    pub fn candidates(&self) -> Vec<Mistake> {
        let Some(first) = self.failed.first() else { return Vec::new() };
        let arrives = self.trials().any(Trial::has_arrived);
        let mut models = Model::all(first.level.spec());
        models.retain(|model| arrives && self.trials().all(|trial| trial.agrees_with(model)));
        Vec::from_iter(BTreeSet::from_iter(models.iter().map(|model| model.flaw.mistake())))
    }

    /// Failures first: they rule out nearly every model at once.
    fn trials(&self) -> impl Iterator<Item = &Trial> {
        self.failed.iter().chain(&self.passed)
    }

    /// A mistake that is recognised by which boards fail, whatever was answered on them.
    fn pattern(&self) -> Option<Mistake> {
        let Self { passed, failed } = self;
        if passed.is_empty() || failed.is_empty() {
            return None;
        }
        let is_convincing = failed.len() >= CONVINCING_FAILURES;
        let is_unsolvable = |trial: &Trial| trial.moves.is_none();
        let depths: BTreeSet<_> = passed.iter().map(|trial| trial.moves).collect();
        let deepest = depths.last().copied().flatten();
        let is_right_at_many_depths = depths.len() >= LEAST_DEPTHS;
        let oblong_passes = passed.iter().filter(|trial| !trial.is_square()).count();
        if failed.iter().all(Trial::has_stalled) {
            Some(flaw::REVISITS)
        } else if is_convincing && failed.iter().all(is_unsolvable) {
            Some(flaw::UNREACHABLE_VALUE)
        } else if failed.iter().any(|trial| trial.outcome == Outcome::TimedOut) {
            None
        } else if is_right_at_many_depths && failed.iter().all(|trial| trial.moves > deepest) {
            Some(flaw::DEPTH_CAP)
        } else if failed.iter().all(Trial::is_largest) && !passed.iter().any(Trial::is_largest) {
            Some(flaw::SMALL_ARRAYS)
        } else if is_convincing
            && !failed.iter().any(Trial::is_square)
            && failed.len() * 4 >= oblong_passes
        {
            Some(flaw::SWAPPED_SIDES)
        } else {
            None
        }
    }
}
