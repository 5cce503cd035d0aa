//! What each result means, and all that the results so far add up to.

use std::collections::BTreeMap;

use super::growth::SteepGrowth;
use super::outcome::Outcome;
use super::report::{
    Doubt, LeftOutBecause, NewerFeature, Report, Resemblance, Slowest, Trial, Verdict,
};
use super::suspects::{Diagnosis, Suspects};
use crate::board::Level;
use crate::puzzles::shared::flaw::Mistake;
use crate::replay::{Cause, Probes, Recording, Replay, Roles, Symptom, WorkBeside};
use crate::search::Options;

/// On a board with more states, a right but slow solution may pass the time limit.
const MANY_STATES: usize = 3000;
/// On a board with fewer states, only endless recursion overflows even a small stack.
const DEEP_STATES: usize = 60;

/// A board, and what the solution did with it.
#[derive(Clone)]
pub struct Tried {
    pub level: Level,
    pub outcome: Outcome,
}

/// A recorded run, with those that show how to read it.
pub struct Recordings {
    pub subject: Recording,
    /// The same run in detail, where there is a cause to look for.
    pub close_up: Option<(Recording, Symptom)>,
    pub probes: Probes,
}

impl Recordings {
    fn read(&self, roles: Option<&Roles>) -> (Option<Replay>, Option<Cause>) {
        match &self.close_up {
            Some((close_up, symptom)) => {
                self.probes.explain(&self.subject, close_up, roles, *symptom)
            }
            None => (self.probes.replay(&self.subject, roles), None),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Agrees,
    Fails,
    /// It met a limit of ours, which says nothing of the solution.
    OurStack,
    /// A time-out that a judge with no tests of speed may accept.
    MaybeOnlySlow,
}

impl Tried {
    /// A run that is right is looked into only for its speed.
    pub fn symptom(&self) -> Symptom {
        if self.outcome.is_right_on(&self.level) { Symptom::Slow } else { self.outcome.symptom() }
    }

    pub fn meaning(&self) -> Meaning {
        let Self { level, outcome } = self;
        if outcome.is_right_on(level) {
            Meaning::Agrees
        } else if outcome.overflowed_our_stack() && visited_states(level) > DEEP_STATES {
            Meaning::OurStack
        } else if outcome.is_time_out() && !outcome.is_out_of_memory() && may_be_slow(level) {
            Meaning::MaybeOnlySlow
        } else {
            Meaning::Fails
        }
    }
}

/// How many states the right search visits.
pub fn visited_states(level: &Level) -> usize {
    level.trace(Options::default()).entry_count()
}

/// Whether the judge may accept a solution that is slow on this board.
pub fn may_be_slow(level: &Level) -> bool {
    !level.spec().judge.tests_speed && visited_states(level) > MANY_STATES
}

#[derive(Default)]
pub struct Findings {
    /// Steep growth is held against a solution only where the judge tests speed.
    pub is_speed_tested: bool,
    /// Whether the judge keeps its languages up to date, so that a newer feature is no doubt.
    pub is_judge_current: bool,
    /// The simplest failure so far.
    pub failure: Option<Tried>,
    /// What is shown where there is no failure.
    pub sample: Option<Tried>,
    pub may_shrink_further: bool,
    pub diagnosis: Option<Diagnosis>,
    pub candidates: Vec<Mistake>,
    pub solves: Option<Resemblance>,
    pub suspects: Suspects,
    pub newer: Vec<NewerFeature>,
    pub steep: Option<SteepGrowth>,
    pub agreed: usize,
    pub slowest: Option<Slowest>,
    /// Of the run that is shown.
    recordings: Option<Recordings>,
    replay: Option<Replay>,
    cause: Option<Cause>,
    /// For a cause of slowness.
    pub work: Vec<WorkBeside>,
    left_out: BTreeMap<LeftOutBecause, usize>,
    /// The smallest board that needed the large stack.
    deep_on: Option<Level>,
}

impl Findings {
    /// Takes note of a run that says something of the solution.
    pub fn observe(&mut self, Tried { level, outcome }: &Tried) {
        let is_smaller = |other: &Level| level.grid().tiles().len() < other.grid().tiles().len();
        if outcome.on_large_stack == Some(true) && self.deep_on.as_ref().is_none_or(is_smaller) {
            self.deep_on = Some(level.clone());
        }
        if !outcome.is_time_out() && !outcome.overflowed_our_stack() {
            self.suspects.observe(level.clone(), outcome.ending());
        }
    }

    /// Counts a board of the budget that has agreed.
    pub fn count(&mut self, Tried { level, outcome }: &Tried) {
        self.agreed += 1;
        if let Some(ms) = outcome.ms.filter(|&ms| self.slowest.is_none_or(|it| ms >= it.ms)) {
            self.slowest =
                Some(Slowest { ms, rows: level.grid().rows(), cols: level.grid().cols() });
        }
    }

    pub fn leave_out(&mut self, why: LeftOutBecause) {
        *self.left_out.entry(why).or_default() += 1;
    }

    /// There is none for code that was written for another puzzle.
    pub fn cause(&self) -> Option<&Cause> {
        self.cause.as_ref().filter(|_| self.solves.is_none())
    }

    /// Where the run could not be recorded up to its crash, the line of that is all that is known.
    fn bare_crash(&self) -> Option<Cause> {
        match self.failure.as_ref().filter(|_| self.solves.is_none())?.symptom() {
            Symptom::Crash { line } => line.map(Cause::at_line),
            _ => None,
        }
    }

    /// Whether the code's work alone keeps it from passing.
    pub fn is_slow(&self) -> bool {
        let is_of_speed = |it: &Doubt| match it {
            Doubt::LeftOut { why, .. } => *why != LeftOutBecause::Stack,
            other => matches!(other, Doubt::Slow { .. }),
        };
        self.failure.is_none() && self.doubts().iter().any(is_of_speed)
    }

    pub fn replay(&self) -> Option<&Replay> {
        self.replay.as_ref()
    }

    /// Takes the recordings of the run that is shown.
    pub fn watch(&mut self, recordings: Option<Recordings>, roles: Option<&Roles>) {
        (self.replay, self.cause) = recordings.as_ref().map_or((None, None), |it| it.read(roles));
        self.recordings = recordings;
    }

    /// Reads the same recordings with the user's roles. Returns whether those fit.
    pub fn reread(&mut self, roles: &Roles) -> bool {
        let reread = self.recordings.as_ref().map(|it| it.read(Some(roles)));
        reread.filter(|it| it.0.is_some()).map(|it| (self.replay, self.cause) = it).is_some()
    }

    pub fn report(&self) -> Report {
        let doubts = if self.failure.is_some() { Vec::new() } else { self.doubts() };
        let shown = self.failure.as_ref().or(self.sample.as_ref()).map(|tried| Trial {
            case: (&tried.level).into(),
            outcome: tried.outcome.clone(),
            is_right: tried.outcome.is_right_on(&tried.level),
            was_recorded: self.recordings.is_some(),
            replay: self.replay.clone(),
        });
        Report {
            verdict: match (&self.failure, doubts.is_empty()) {
                (Some(_), _) => Verdict::Fails,
                (None, true) => Verdict::Passes,
                (None, false) => Verdict::Unsure,
            },
            agreed: self.agreed,
            shown,
            doubts,
            slowest: self.slowest,
            may_shrink_further: self.may_shrink_further,
            cause: self
                .cause()
                .map(|it| Cause { work: self.work.clone(), ..it.clone() })
                .or_else(|| self.bare_crash()),
            diagnosis: self.diagnosis,
            candidates: self.candidates.clone(),
            solves: self.solves.clone(),
        }
    }

    fn doubts(&self) -> Vec<Doubt> {
        let slow = self.steep.filter(|_| self.is_speed_tested);
        let slow = slow.map(|it| Doubt::Slow { growth: it.growth });
        let deep = self.deep_on.as_ref().map(Level::grid);
        let deep = deep.map(|grid| Doubt::DeepRecursion { rows: grid.rows(), cols: grid.cols() });
        let left_out = self.left_out.iter().map(|(&why, &count)| Doubt::LeftOut { why, count });
        let newer = self.newer.iter().filter(|_| !self.is_judge_current);
        let newer = newer.cloned().map(Doubt::NewerThanJudge);
        slow.into_iter().chain(deep).chain(left_out).chain(newer).collect()
    }
}
