//! The judge's answer, read off a finished search.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use serde::Serialize;
use ts_rs::TS;

use super::trace::Trace;
use crate::board::{Level, Measure, WALL};

/// What the judge wants returned.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(untagged)]
pub enum Answer {
    Number(i32),
    List(Vec<i32>),
}

impl Answer {
    /// `sums` are those of [`extend_sums`].
    pub(super) fn of(level: &Level, trace: &Trace, sums: &[i32]) -> Self {
        let spec = level.spec();
        match spec.measure {
            Measure::CostToGoal => Self::Number(spec.count(trace.answer())),
            Measure::CostToFill => Self::Number(spec.count(cost_to_fill(level, trace))),
            Measure::SumOfEachRegion => {
                let is_last = |&at: &usize| at + 1 == sums.len() || trace.parent(at + 1).is_none();
                Self::of_regions((0..sums.len()).filter(is_last).map(|at| sums[at]))
            }
        }
    }

    /// From the sum of each region, in any order.
    pub fn of_regions(sums: impl Iterator<Item = i32>) -> Self {
        // Unlike the library's sort, a heap adds next to nothing to the scripts for posts.
        let mut heap = BinaryHeap::new();
        sums.for_each(|sum| heap.push(Reverse(sum)));
        let mut rising = Vec::new();
        while let Some(Reverse(sum)) = heap.pop() {
            rising.push(sum);
        }
        Self::of_rising_sums(rising)
    }

    pub fn of_rising_sums(sums: Vec<i32>) -> Self {
        Self::List(if sums.is_empty() { vec![-1] } else { sums })
    }

    /// The number, or the length of the list.
    pub fn as_number(&self) -> i32 {
        match self {
            Self::Number(number) => *number,
            Self::List(list) => list.len() as i32,
        }
    }
}

impl From<Answer> for i32 {
    fn from(answer: Answer) -> Self {
        answer.as_number()
    }
}

impl From<Answer> for Vec<i32> {
    fn from(answer: Answer) -> Self {
        match answer {
            Answer::Number(number) => vec![number],
            Answer::List(list) => list,
        }
    }
}

fn cost_to_fill(level: &Level, trace: &Trace) -> Option<u32> {
    let cells = level.grid().tiles().iter().filter(|&&tile| tile != WALL).count();
    let last = trace.steps().checked_sub(1).map(|step| trace.taken(step));
    (trace.entry_count() == cells).then(|| last.map_or(0, |entry| trace.cost(entry)))
}

/// Gives each new entry the sum of its flood's digits up to it.
pub(super) fn extend_sums(sums: &mut Vec<i32>, level: &Level, trace: &Trace) {
    for entry in sums.len()..trace.entry_count() {
        let before = trace.parent(entry).map_or(0, |_| sums[entry - 1]);
        sums.push(before + level.digit_on(trace.piece(entry).cell));
    }
}
