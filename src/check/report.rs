//! What a check has come to.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::growth::Growth;
use super::jobs::Case;
use super::outcome::Outcome;
use super::suspects::Diagnosis;
use crate::puzzles::shared::flaw::Mistake;
use crate::replay::{Cause, Replay};

#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct Report {
    pub verdict: Verdict,
    pub agreed: usize,
    /// The failure. Without one, it may be a run that is worth watching.
    pub shown: Option<Trial>,
    /// Why the verdict is unsure.
    pub doubts: Vec<Doubt>,
    pub slowest: Option<Slowest>,
    /// Shrinking was cancelled or took too long, or it takes another batch.
    pub may_shrink_further: bool,
    pub cause: Option<Cause>,
    pub diagnosis: Option<Diagnosis>,
    /// Where a few answers are all there is to go by: each modelled mistake that gives just those.
    #[ts(type = "Diagnosis['mistake'][]")]
    pub candidates: Vec<Mistake>,
    /// What it seems to have been written for, if that is another puzzle.
    pub solves: Option<Resemblance>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Fails,
    Passes,
    Unsure,
}

/// A solution's run on one board, with its search if that could be read.
#[derive(Serialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct Trial {
    #[serde(flatten)]
    pub case: Case,
    pub outcome: Outcome,
    pub is_right: bool,
    pub was_recorded: bool,
    pub replay: Option<Replay>,
}

#[derive(Clone, Copy, Serialize, TS)]
pub struct Slowest {
    pub ms: f64,
    pub rows: usize,
    pub cols: usize,
}

/// Why a check in which no board failed is still not a pass.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Doubt {
    LeftOut {
        why: LeftOutBecause,
        count: usize,
    },
    /// With the size of the smallest board that needed the large stack.
    DeepRecursion {
        rows: usize,
        cols: usize,
    },
    Slow {
        growth: Growth,
    },
    NewerThanJudge(NewerFeature),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum LeftOutBecause {
    /// Its growth says that the solution would pass the limit.
    Work,
    Time,
    Stack,
}

/// Something in the code that the judge's version of the language may lack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct NewerFeature {
    /// As it is written in code, such as `match`.
    pub feature: String,
    pub line: u32,
    /// The version that brought it and the judge's, such as "Python 3.10" and "Python 3.8".
    pub since: String,
    pub judge: String,
}

/// The puzzles that a solution may be for.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Resemblance {
    #[ts(type = "PuzzleName[]")]
    pub puzzles: Vec<&'static str>,
    pub by: Shows,
}

/// What shows which puzzle a solution is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Shows {
    Name,
    Letters,
    Signature,
    Answers,
    Moves,
}
