//! Which mistakes would explain everything that a solution has answered so far.

use std::collections::{BTreeSet, HashSet};

use serde::Serialize;
use ts_rs::TS;

use super::model::{IllegalMove, Model, ModelEnding};
use crate::board::{Level, Piece};
use crate::puzzles::shared::flaw;
use crate::puzzles::shared::flaw::Mistake;
use crate::replay::Ending;

/// With fewer right answers than this, "every longer route fails" is true of a constant.
const LEAST_DEPTHS: usize = 4;
const LEAST_INFINITY: i32 = 999;
/// A rare mistake may by chance fail on a few boards of one shape or sort, but not on this many.
const CONVINCING_FAILURES: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(optional_fields)]
pub struct Diagnosis {
    #[ts(type = "SharedMistake | OwnMistakes[PuzzleName]")]
    pub mistake: Mistake,
    pub illegal: Option<IllegalMove>,
}

/// Every board that a solution has been tried on, and what it did.
#[derive(Default)]
pub struct Suspects {
    passed: Vec<Observed>,
    failed: Vec<Observed>,
}

struct Observed {
    level: Level,
    moves: Option<u32>,
    ending: Ending,
}

impl Observed {
    fn is_square(&self) -> bool {
        self.level.grid().rows() == self.level.grid().cols()
    }

    fn is_largest(&self) -> bool {
        let grid = self.level.grid();
        grid.rows().max(grid.cols()) == self.level.spec().judge.max_side
    }

    /// Whether it returned something that can be a count.
    fn has_arrived(&self) -> bool {
        matches!(self.ending, Ending::Returned(1..LEAST_INFINITY))
    }

    fn agrees_with(&self, model: &Model) -> bool {
        match (model.solve(&self.level).0, self.ending) {
            (ModelEnding::Arrives(moves), ending) => {
                ending == Ending::Returned(self.level.spec().count(Some(moves)))
            }
            // Solutions give up with -1, 0, nothing, or a number meant for infinity.
            (ModelEnding::GivesUp, Ending::Returned(value)) => {
                value <= 0 || value >= LEAST_INFINITY
            }
            (ModelEnding::GivesUp, Ending::ReturnedOther)
            | (ModelEnding::Crashes, Ending::Threw) => true,
            _ => false,
        }
    }
}

impl Suspects {
    pub fn observe(&mut self, level: Level, ending: Ending) {
        let moves = level.least_moves();
        let is_right = ending == Ending::right(&level);
        let trials = if is_right { &mut self.passed } else { &mut self.failed };
        trials.push(Observed { level, moves, ending });
    }

    /// The one mistake that explains every board observed, with its illegal move on `failing`.
    ///
    /// A solution that never returns a count matches any model that never arrives. It is
    /// taken for one only if it `queued` the same states on the failing board.
    pub fn diagnose(&self, failing: &Level, queued: &HashSet<Piece>) -> Option<Diagnosis> {
        let never_arrives = !self.trials().any(Observed::has_arrived);
        let right = ModelEnding::right(failing);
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
    pub fn candidates(&self) -> Vec<Mistake> {
        let Some(first) = self.failed.first() else { return Vec::new() };
        let arrives = self.trials().any(Observed::has_arrived);
        let mut models = Model::all(first.level.spec());
        models.retain(|model| arrives && self.trials().all(|trial| trial.agrees_with(model)));
        Vec::from_iter(BTreeSet::from_iter(models.iter().map(|model| model.flaw.mistake())))
    }

    /// Failures first: they rule out nearly every model at once.
    fn trials(&self) -> impl Iterator<Item = &Observed> {
        self.failed.iter().chain(&self.passed)
    }

    /// A mistake that is recognised by which boards fail, whatever was answered on them.
    fn pattern(&self) -> Option<Mistake> {
        let Self { passed, failed } = self;
        if passed.is_empty() || failed.is_empty() {
            return None;
        }
        let counts_moves = failed[0].level.spec().counts_moves();
        let is_convincing = failed.len() >= CONVINCING_FAILURES;
        let is_unsolvable = |trial: &Observed| trial.moves.is_none();
        let depths: BTreeSet<_> = passed.iter().map(|trial| trial.moves).collect();
        let deepest = depths.last().copied().flatten();
        let is_right_at_many_depths = counts_moves && depths.len() >= LEAST_DEPTHS;
        let oblong_passes = passed.iter().filter(|trial| !trial.is_square()).count();
        if counts_moves && is_convincing && failed.iter().all(is_unsolvable) {
            Some(flaw::UNREACHABLE_VALUE)
        } else if failed.iter().any(|trial| trial.ending == Ending::TimedOut) {
            None
        } else if is_right_at_many_depths && failed.iter().all(|trial| trial.moves > deepest) {
            Some(flaw::DEPTH_CAP)
        } else if failed.iter().all(Observed::is_largest)
            && !passed.iter().any(Observed::is_largest)
        {
            Some(flaw::SMALL_ARRAYS)
        } else if is_convincing
            && !failed.iter().any(Observed::is_square)
            && failed.len() * 4 >= oblong_passes
        {
            Some(flaw::SWAPPED_SIDES)
        } else {
            None
        }
    }
}
