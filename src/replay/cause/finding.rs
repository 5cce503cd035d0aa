//! Why a solution fails, and where it has to change.

use serde::Serialize;
use ts_rs::TS;

use crate::board::Cell;
use crate::replay::user_search::Footprint;

#[derive(Clone, Debug, Serialize, TS)]
#[ts(optional_fields)]
pub struct Cause {
    pub name: Option<&'static str>,
    pub finding: Finding,
    /// One to three lines at which the change has to be made, the likeliest first.
    pub lines: Vec<u32>,
    /// The variables that the wrong step depends on, as they were at that step.
    pub values: Vec<Shown>,
    /// The conditions of the test that came out wrongly, with their variables filled in.
    pub tests: Vec<Shown>,
    /// The cells of the board that this test read.
    pub cells: Vec<Cell>,
    /// For a cause of slowness, the work on boards of growing size.
    pub work: Vec<WorkBeside>,
}

impl Cause {
    pub fn at_line(line: u32) -> Self {
        Self {
            name: None,
            finding: Finding::Traced,
            lines: vec![line],
            values: Vec::new(),
            tests: Vec::new(),
            cells: Vec::new(),
            work: Vec::new(),
        }
    }
}

/// An expression on a line, and its value.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Shown {
    pub line: u32,
    pub source: String,
    pub value: String,
}

/// A solution's counted work on an open board, beside a right search's.
#[derive(Clone, Copy, Debug, Serialize, TS)]
#[serde(rename_all = "camelCase")]
pub struct WorkBeside {
    pub side: usize,
    pub theirs: f64,
    pub right: f64,
    /// Whether the run was stopped, so that its work would have been more.
    pub is_cut: bool,
}

/// A state that the search went on from again and again.
#[derive(Clone, Copy, Debug, Serialize, TS)]
pub struct Repeat {
    pub state: Footprint,
    pub times: usize,
}

/// What the run shows. Every field that is no state, text or count is a line.
#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
pub enum Finding {
    /// `repeat` has how often the state was in the queue when it was first marked.
    LateMarking {
        mark: u32,
        put: u32,
        repeat: Repeat,
    },
    NoMarks {
        put: u32,
        repeat: Repeat,
    },
    UntestedMarks {
        mark: u32,
        put: u32,
        repeat: Repeat,
    },
    /// What is written as a mark is what the table held before.
    IdleMark {
        mark: u32,
        value: String,
        repeat: Repeat,
    },
    Unmarking {
        unmark: u32,
        is_recursive: bool,
        repeat: Repeat,
    },
    /// The table of marks is made anew for each state.
    FreshMarks {
        made: u32,
        table: String,
        repeat: Repeat,
    },
    /// A state that had been marked got past the test of the marks.
    MarksIgnored {
        mark: u32,
        test: u32,
        repeat: Repeat,
    },
    /// It goes deep first, and goes on from a state again whenever it gets there sooner.
    Deepening {
        put: u32,
        repeat: Repeat,
    },
    /// It goes deep first, and keeps the first route that it finds.
    DepthFirst {
        put: u32,
    },
    /// Its calls go deeper than the stack, with no state among them twice.
    TooDeep {
        put: u32,
    },
    /// `repeat` has how many searches went on from the state.
    SearchesAgain {
        begun: u32,
        repeat: Repeat,
    },
    /// `reached` has the keys of the cell that the lookup came to.
    NegativeIndex {
        line: u32,
        lookup: String,
        reached: String,
    },
    /// `work` is what the line did for one state at the end of the recording.
    SlowLookup {
        lookup: u32,
        table: String,
        work: u32,
    },
    SlowLine {
        line: u32,
        work: u32,
    },
    EndlessLoop {
        head: u32,
        turns: usize,
    },
    AmbiguousKey {
        test: u32,
        keyed: u32,
        key: String,
        state: Footprint,
        other: Footprint,
    },
    /// `table` has one entry for a cell, which the `test` holds every arrival against.
    OneForACell {
        test: u32,
        table: String,
        state: Footprint,
    },
    /// The state had been reached before, but only for more.
    KeptDearer {
        test: u32,
        state: Footprint,
    },
    /// The answer counts the rounds of a flood, with the last, which reaches nothing.
    IdleRound {
        line: u32,
    },
    /// The start of a flood is queued with no mark, so a neighbour queues it again.
    UnmarkedStart {
        put: u32,
        state: Footprint,
    },
    /// The starts do not wait in one queue: each has a search to itself.
    OneStartAtATime {
        begun: u32,
    },
    /// The list has the right numbers in another order. `sort` is where something was sorted.
    Unsorted {
        #[ts(optional)]
        sort: Option<u32>,
    },
    KeptVisited {
        test: u32,
        mark: u32,
        table: String,
        state: Footprint,
    },
    /// A state was turned away for a mark that was made while `other` was being dealt with.
    MarkedEarly {
        test: u32,
        mark: u32,
        state: Footprint,
        other: Footprint,
    },
    WrongIncrement {
        line: u32,
        state: Footprint,
        count: i32,
        before: i32,
        /// What the count should be.
        right: i32,
    },
    SmallInfinity {
        made: u32,
        variable: String,
        value: i32,
        answer: i32,
    },
    NoReturn {
        function: String,
        end: u32,
    },
    /// No move leads to the state.
    Computed {
        computed: u32,
        put: u32,
        state: Footprint,
    },
    /// The rules refuse the move, and the test did not.
    LetThrough {
        test: u32,
        state: Footprint,
    },
    /// The rules refuse the move, and nothing tested it.
    Untested {
        put: u32,
        state: Footprint,
    },
    TurnedAway {
        test: u32,
        state: Footprint,
    },
    /// The state was in hand, and the test ended its turn before anything was queued.
    Dropped {
        test: u32,
        state: Footprint,
    },
    /// The loop over the moves was left before the move to the state was queued.
    LeftLoop {
        jump: u32,
        state: Footprint,
    },
    /// `moves` lists the moves, and none that was queued leads to the state.
    NeverTried {
        moves: u32,
        state: Footprint,
    },
    /// Nothing more can be said than the first wrong step does, or the crash.
    Traced,
}

impl Finding {
    /// Whether it makes the work grow faster than the board.
    pub fn is_of_growth(&self) -> bool {
        use Finding::*;
        matches!(
            self,
            LateMarking { .. }
                | NoMarks { .. }
                | UntestedMarks { .. }
                | IdleMark { .. }
                | Unmarking { .. }
                | FreshMarks { .. }
                | MarksIgnored { .. }
                | Deepening { .. }
                | SlowLookup { .. }
                | SlowLine { .. }
        )
    }

    /// Where the finding itself settles them, and any more would be guesses.
    pub(super) fn lines_to_change(&self) -> Option<Vec<u32>> {
        match *self {
            Self::LateMarking { mark, put, .. } => Some(vec![mark, put]),
            Self::KeptDearer { test, .. } => Some(vec![test]),
            _ => None,
        }
    }

    pub fn name(&self) -> Option<&'static str> {
        Some(match self {
            Self::LateMarking { .. } | Self::UnmarkedStart { .. } => "late_marking",
            Self::NoMarks { .. } | Self::UntestedMarks { .. } | Self::IdleMark { .. } => {
                "no_visited"
            }
            Self::Unmarking { .. } => "unmarking",
            Self::FreshMarks { .. } => "fresh_marks",
            Self::MarksIgnored { .. } => "marks_ignored",
            Self::Deepening { .. } | Self::DepthFirst { .. } | Self::TooDeep { .. } => {
                "depth_first"
            }
            Self::SearchesAgain { .. } | Self::OneStartAtATime { .. } => "repeated_search",
            Self::NegativeIndex { .. } => "negative_index",
            Self::SlowLookup { .. } => "slow_lookup",
            Self::EndlessLoop { .. } => "endless_loop",
            Self::AmbiguousKey { .. } | Self::OneForACell { .. } => "ambiguous_key",
            Self::KeptVisited { .. } => "kept_visited",
            Self::WrongIncrement { .. } => "wrong_increment",
            Self::SmallInfinity { .. } => "small_infinity",
            Self::NoReturn { .. } => "no_return",
            _ => return None,
        })
    }
}
