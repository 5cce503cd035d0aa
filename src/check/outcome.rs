//! What a solution did with one board, as whoever ran it tells it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::board::Level;
use crate::replay::{Ending, Symptom};
use crate::search::Answer;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(rename_all = "camelCase")]
#[ts(optional_fields)]
pub struct Outcome {
    #[serde(flatten)]
    pub end: RunEnd,
    /// Processor time where there is a clock for it, and otherwise the time that passed.
    pub ms: Option<f64>,
    /// The start of what it printed.
    pub output: Option<String>,
    /// The language's default stack overflowed, and this is what the run gave on a large one.
    pub on_large_stack: Option<bool>,
    /// One for each turn of a loop and each call, and one for each element that a library function
    /// searches, sorts or copies deeply. Only a solution that was rewritten counts it.
    pub work: Option<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum RunEnd {
    Returned {
        value: Value,
        /// A value that is no number, as the solution's language writes it.
        #[ts(optional)]
        text: Option<String>,
        #[ts(optional)]
        type_name: Option<String>,
    },
    Threw {
        message: String,
        #[ts(optional)]
        line: Option<u32>,
        /// It overflowed a stack that we cannot enlarge, which says nothing of its answer.
        #[ts(optional)]
        is_our_stack: Option<bool>,
    },
    /// A run that the recorder ended at its cap counts as this too.
    TimedOut {
        #[ts(optional)]
        out_of_memory: Option<bool>,
        #[ts(optional)]
        limit_ms: Option<f64>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
#[serde(untagged)]
pub enum Value {
    Number(f64),
    Bool(bool),
    Text(String),
    List(Vec<f64>),
    Nothing,
}

impl Value {
    fn as_answer(&self) -> Option<Answer> {
        let whole = |&number: &f64| (f64::from(number as i32) == number).then_some(number as i32);
        match self {
            Self::Number(number) => whole(number).map(Answer::Number),
            Self::List(list) => list.iter().map(whole).collect::<Option<_>>().map(Answer::List),
            _ => None,
        }
    }
}

impl Outcome {
    pub fn of(end: RunEnd) -> Self {
        Self { end, ms: None, output: None, on_large_stack: None, work: None }
    }

    pub fn returned(answer: i32) -> Self {
        Self::of(RunEnd::Returned {
            value: Value::Number(answer.into()),
            text: None,
            type_name: None,
        })
    }

    pub fn ending(&self) -> Ending {
        match &self.end {
            RunEnd::Returned { value, .. } => {
                value.as_answer().map_or(Ending::ReturnedOther, Ending::with)
            }
            RunEnd::Threw { .. } => Ending::Threw,
            RunEnd::TimedOut { .. } => Ending::TimedOut,
        }
    }

    /// How it failed, if it is not right.
    pub fn symptom(&self) -> Symptom {
        match self.end {
            RunEnd::Returned { value: Value::Nothing, .. } => Symptom::NoValue,
            RunEnd::Returned { .. } => Symptom::WrongAnswer,
            RunEnd::Threw { .. } if self.has_overflowed() => Symptom::Overflow,
            RunEnd::Threw { line, .. } => Symptom::Crash { line },
            RunEnd::TimedOut { .. } => Symptom::TimeOut,
        }
    }

    pub fn is_right_on(&self, level: &Level) -> bool {
        self.ending() == Ending::right(level)
    }

    pub fn is_time_out(&self) -> bool {
        self.ending() == Ending::TimedOut
    }

    pub fn is_out_of_memory(&self) -> bool {
        matches!(self.end, RunEnd::TimedOut { out_of_memory: Some(true), .. })
    }

    /// Whether it ran out of any stack, to go by what each language calls that.
    pub fn has_overflowed(&self) -> bool {
        let signs =
            ["RecursionError", "call stack size", "too much recursion", "StackOverflowError"];
        matches!(&self.end, RunEnd::Threw { message, .. } if signs.iter().any(|it| message.contains(it)))
    }

    pub fn overflowed_our_stack(&self) -> bool {
        matches!(self.end, RunEnd::Threw { is_our_stack: Some(true), .. })
    }

    /// Whether a recorded run may stand for the plain one. An error's text may quote the rewritten
    /// code, and a test program prints no text for a recorded run, so only what both have is compared.
    pub fn ends_like(&self, other: &Self) -> bool {
        let alike = |a: &str, b: &str| a == b || a.is_empty() || b.is_empty();
        match (&self.end, &other.end) {
            (RunEnd::Threw { message: a, .. }, RunEnd::Threw { message: b, .. }) => {
                alike(error_name(a), error_name(b))
            }
            (RunEnd::Returned { text: Some(a), .. }, RunEnd::Returned { text: Some(b), .. }) => {
                alike(a, b)
            }
            _ => self.ending() == other.ending(),
        }
    }
}

fn error_name(message: &str) -> &str {
    message.split(':').next().unwrap_or(message)
}
