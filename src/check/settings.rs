//! What is to be checked, and what its runner can do.

use serde::Deserialize;
use ts_rs::TS;

use crate::board::Argument;
use crate::replay::Roles;

#[derive(Clone, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct Settings {
    pub mode: Mode,
    pub clues: Option<SourceClues>,
    /// The user's word on what the entries hold.
    pub roles: Option<Roles>,
}

/// The ways in which a solution can be run.
#[derive(Clone, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum Mode {
    /// A board at a time, with a time limit and a recorder. The check's board, if any, comes first.
    Live {
        #[ts(type = "number")]
        seed: u64,
        budget: usize,
        limit_ms: f64,
        has_sanitizer: bool,
    },
    /// As `Live`, on the check's board alone.
    OneBoard { limit_ms: f64 },
    /// A function in the caller's own program, which can be neither stopped nor recorded.
    Function {
        #[ts(type = "number")]
        seed: u64,
        budget: usize,
    },
    /// A test program, which has so many characters of room for its boards. `after` is the job
    /// that failed in each program before this one. A close-up has only the boards that show the cause.
    Batch { room: usize, after: Vec<usize>, is_close_up: bool },
    /// The user adds a few boards as test cases, and types in the answers.
    ByHand,
    /// Runs it on the samples of the puzzles that it may be for, only to tell which that is.
    Recognise,
}

/// The same for a problem whose rules we do not know.
#[derive(Clone, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct AnySettings {
    pub task: AnyTask,
    pub limit_ms: u32,
    /// Whether the user carries each request there and back by hand, so that there should be few.
    pub is_by_hand: bool,
    /// Whether a negative index counts from the end, in the solution's language.
    pub wraps: bool,
    pub roles: Option<Roles>,
}

#[derive(Clone, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum AnyTask {
    /// Shows one input, whose arguments are each JSON, or else the first example that fails.
    Watch {
        #[ts(optional)]
        arguments: Option<Vec<String>>,
        with_other: bool,
    },
    /// Runs the examples, and then grids of our own.
    Check {
        #[ts(type = "number")]
        seed: u64,
    },
    /// Looks for a small input on which two solutions differ.
    Compare {
        #[ts(type = "number")]
        seed: u64,
        budget: usize,
    },
}

/// What a solution's text shows of the puzzle that it was written for.
#[derive(Clone, Default, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct SourceClues {
    /// The capitals that stand alone in quotes.
    pub letters: String,
    /// Whether it compares a cell of a table with 0 or 1.
    pub compares_numbers: bool,
    /// The words in its function's list of parameters.
    pub parameters: Vec<String>,
    /// The words and numbers in its code, and the numbers in its comments.
    pub words: Vec<String>,
    pub remarks: Vec<String>,
    /// The type of board that its signature names.
    pub argument: Option<Argument>,
    /// Whether it can be called with that type only.
    pub is_typed: bool,
}
