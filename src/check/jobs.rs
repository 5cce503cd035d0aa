//! What a check asks of whoever runs the solution.

use serde::Serialize;
use ts_rs::TS;

use crate::board::{Argument, Level, Setup};
use crate::puzzles::shared::flaw::Mistake;
use crate::search::Answer;

/// A test board with its right answer.
#[derive(Clone, Serialize, TS)]
pub struct Case {
    pub setup: Setup,
    pub rows: Vec<String>,
    pub expected: Answer,
    pub argument: Argument,
}

impl From<&Level> for Case {
    fn from(level: &Level) -> Self {
        Self {
            setup: level.clone().into(),
            rows: level.rows(),
            expected: level.whole_answer(),
            argument: level.spec().judge.argument,
        }
    }
}

#[derive(Serialize, TS)]
pub struct Request {
    /// In a live check only the first has to be run. The others are those that are likely to follow.
    pub jobs: Vec<Job>,
    /// These take the place of jobs where the problem is not known. Once a plain run of a solution has
    /// passed its limit, the plain runs of it that follow are left untold.
    pub calls: Vec<Call>,
    pub progress: Progress,
}

/// One run of a solution to a problem whose rules we do not know.
#[derive(Clone, PartialEq, Eq, Hash, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct Call {
    /// A JSON list.
    pub arguments: String,
    /// Whether it is the second solution that runs.
    pub is_other: bool,
    pub limit_ms: u32,
    pub recording: Option<RecordingLimits>,
}

/// One run of the solution.
#[derive(Clone, Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct Job {
    #[serde(flatten)]
    pub case: Case,
    #[serde(skip)]
    pub level: Level,
    pub purpose: Purpose,
    /// Of processor time.
    pub limit_ms: f64,
    /// With these, it is the rewritten solution that runs.
    pub recording: Option<RecordingLimits>,
    pub is_sanitized: bool,
    /// The mistakes that the board is there to expose.
    #[ts(type = "Diagnosis['mistake'][]")]
    pub exposes: Vec<Mistake>,
}

impl Job {
    pub fn new(level: &Level, purpose: Purpose, limit_ms: f64) -> Self {
        Self {
            case: level.into(),
            level: level.clone(),
            purpose,
            limit_ms,
            recording: None,
            is_sanitized: false,
            exposes: Vec::new(),
        }
    }

    pub fn recorded(level: &Level, limits: RecordingLimits, limit_ms: f64) -> Self {
        Self { recording: Some(limits), ..Self::new(level, Purpose::Clue, limit_ms) }
    }

    /// Whether the result of one would do for the other.
    pub fn is_like(&self, other: &Self) -> bool {
        let manner = |it: &Self| (it.limit_ms, it.recording, it.is_sanitized);
        manner(self) == manner(other) && self.level == other.level
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Purpose {
    Test,
    /// A test in a batch whose search is wanted too, since it shows how the solution works.
    Probe,
    /// A test in a batch whose counted work is wanted too.
    Weighing,
    /// It only helps to explain a failure. If the source cannot be run for it, it is left untold.
    Clue,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, TS)]
pub struct RecordingLimits {
    /// The most events.
    pub cap: usize,
    /// Whether each statement and its values are recorded too.
    pub detail: bool,
    /// Whether the cap ends the run, and not just the recording.
    pub halts: bool,
}

#[derive(Clone, Copy, Default, Serialize, TS)]
pub struct Progress {
    pub stage: Stage,
    /// How many boards have agreed, of how many.
    pub done: usize,
    pub total: usize,
    /// Of the board being tried or, once one has failed, of the smallest that has.
    pub rows: usize,
    pub cols: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    #[default]
    Searching,
    Scouting,
    Sanitizing,
    Shrinking,
    Diagnosing,
}
