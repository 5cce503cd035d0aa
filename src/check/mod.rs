//! A check of a user's solution: which boards run, what each result means, and when to shrink.
//!
//! The solution runs elsewhere, so nothing here calls it. A [`Check`] hands out jobs, and is told
//! what came of them. `live`, `batch` and `by_hand` each order a check for one way of running
//! code, and all of them leave the meaning of a result to `findings`. `any` has the orders for a
//! problem whose rules we do not know.

mod any;
mod any_report;
mod batch;
mod boards;
mod by_hand;
mod example;
mod findings;
mod growth;
mod jobs;
mod live;
mod machine;
mod model;
mod observer;
mod outcome;
mod recognition;
mod report;
mod resemblance;
mod runner;
mod settings;
mod shrinker;
mod shrinking;
mod suspects;
mod trials;

pub use any_report::{AnyDoubt, AnyReport, AnyRun, AnyTrial};
pub use boards::{Boards, DEFAULT_BUDGET, probe_boards, rare_boards, read_all, tricky_boards};
pub use example::example_of;
pub use growth::{Growth, Work};
pub use jobs::{Call, Case, Job, Progress, Purpose, RecordingLimits, Request, Stage};
pub use machine::Check;
pub use model::{IllegalMove, Model, ModelEnding, flaws};
pub use outcome::{Outcome, RunEnd, Value};
pub use recognition::candidates;
pub use report::{
    Doubt, LeftOutBecause, NewerFeature, Report, Resemblance, Shows, Slowest, Trial, Verdict,
};
pub use resemblance::resemblance_of_unfit;
pub use settings::{AnySettings, AnyTask, Mode, Settings, SourceClues};
pub use shrinker::Shrinker;
pub use suspects::{Diagnosis, Suspects};
