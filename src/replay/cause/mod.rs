//! Reads from one detailed run why a solution fails, and which lines have to change.
//!
//! `execution` is the run as statements with values, and `flow` says where a value came from.
//! An `Inquiry` holds these beside the search. `accesses`, `marks`, `attempts` and `subjects` say what
//! its statements did for that search. Each of the other files looks into one kind of failure, and
//! `blame` ranks the lines.

mod accesses;
mod arrivals;
mod attempts;
mod blame;
mod counting;
mod crash;
mod display;
mod ending;
mod endless;
mod execution;
mod finding;
mod flow;
mod growth;
mod illegal;
mod infinity;
mod inquiry;
mod marks;
mod missed;
mod rejection;
mod repetition;
mod searches;
mod soundness;
mod subjects;
mod sums;
mod wrapping;
mod wrong_step;

use execution::Execution;
pub use finding::{Cause, Finding, Repeat, Shown, WorkBeside};
use inquiry::Inquiry;
pub use inquiry::Reading;

use super::divergence::{Divergence, DivergenceKind};
use super::layout::EntryLayout;
use super::recording::{Log, Recording};
use super::user_search::UserSearch;
use crate::any::Letters;

/// How a run failed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Symptom {
    WrongAnswer,
    /// It returned nothing at all.
    NoValue,
    Crash {
        line: Option<u32>,
    },
    /// It crashed for want of stack.
    Overflow,
    /// It passed the time limit or the memory's.
    TimeOut,
    /// It answered rightly, with too much work.
    Slow,
    /// It answered, and nothing is known against that.
    None,
}

/// `read` is the search of `close_up`, where that is known beyond doubt. A missed move is given the
/// lines that ran for it, and the test that turned it away.
pub fn find(
    close_up: &Recording,
    read: Option<(&UserSearch, &EntryLayout)>,
    divergence: Option<&mut Divergence>,
    symptom: Symptom,
) -> Option<Cause> {
    use DivergenceKind::{MissedMove, RepeatedState, WrongCount, WrongIncrement};
    let run = Execution::new(close_up);
    let reading = read.map(|(search, layout)| Reading {
        journal: &search.journal,
        nodes: &search.nodes,
        layout,
        grid: close_up.level.grid(),
    });
    let inquiry = Inquiry::new(&run, reading);
    let search = read.map(|it| it.0);
    let kind = divergence.as_ref().map(|it| it.kind);
    let at_step = || inquiry.wrong_step(search?, divergence?);
    let of_speed = || inquiry.repetition().or_else(|| inquiry.growing_work());
    let is_search_right = kind.is_none_or(|it| it == WrongCount);
    match symptom {
        // A test program's first output has no room for values, and little can be said without them.
        _ if !run.has_values() && matches!(kind, Some(WrongIncrement | MissedMove)) => at_step(),
        _ if !run.has_values() => inquiry.missing_return(None),
        Symptom::Slow => of_speed(),
        Symptom::TimeOut => inquiry.endless_loop().or_else(of_speed).or_else(at_step),
        Symptom::Crash { .. } if kind == Some(RepeatedState) => inquiry.repetition(),
        Symptom::Overflow => inquiry.repetition().or_else(|| inquiry.too_deep()),
        Symptom::Crash { line } => inquiry.crash(search, line),
        Symptom::NoValue if is_search_right => inquiry.missing_return(None).or_else(at_step),
        _ if search.is_none() => inquiry.hardly_begun(),
        _ if kind.is_none() && close_up.level.spec().has_costs => inquiry.wrong_count(search?),
        _ => search.and_then(|it| inquiry.small_infinity(it)).or_else(at_step),
    }
}

/// The causes that need no rules. `wrapping` are the run's grids, if a negative index wraps round.
pub fn find_without_rules(
    close_up: &Log,
    reading: Option<Reading>,
    wrapping: &[Letters],
    symptom: Symptom,
) -> Option<Cause> {
    let run = Execution::new(close_up);
    let inquiry = Inquiry::new(&run, reading);
    let of_speed = || {
        inquiry.repetition().or_else(|| inquiry.searches_again()).or_else(|| inquiry.growing_work())
    };
    let wrapped = || inquiry.negative_index(wrapping);
    match symptom {
        _ if !run.has_values() => None,
        Symptom::Slow => of_speed(),
        Symptom::TimeOut => inquiry.endless_loop().or_else(of_speed),
        Symptom::Overflow => inquiry.repetition().or_else(|| inquiry.too_deep()),
        Symptom::Crash { line } => wrapped().or_else(|| inquiry.crash(None, line)),
        Symptom::NoValue => inquiry.missing_return(None),
        Symptom::WrongAnswer | Symptom::None => wrapped(),
    }
}
