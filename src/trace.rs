//! The record of a search: one table, in the order that states entered the queue.
//!
//! An *entry* is a row of that table. States leave the queue in the order that they entered it,
//! so the queue at any step is a range of entries and nothing has to be replayed.
//! *Step* `k` is the search after `k` states have left the queue and been dealt with.

use std::ops::Range;

use crate::{Piece, StateSpace};

#[derive(Clone, Debug)]
pub struct Trace {
    space: StateSpace,
    /// Each entry's state, by its number in `space`.
    states: Vec<u32>,
    /// The entry that each was found from, or -1. It never decreases.
    parents: Vec<i32>,
    /// The first entry of each depth.
    depth_starts: Vec<u32>,
    /// For each state number, its entry plus one, or 0 while it is unvisited.
    entry_after: Vec<u32>,
    pub(crate) steps: usize,
    pub(crate) goal: Option<usize>,
}

impl Trace {
    pub(crate) fn new(space: StateSpace, start: Piece) -> Self {
        let mut trace = Self {
            space,
            // Reserved whole, because growing by doubling would leave holes in wasm memory.
            states: Vec::with_capacity(space.count()),
            parents: Vec::with_capacity(space.count()),
            depth_starts: vec![0],
            entry_after: vec![0; space.count()],
            steps: 0,
            goal: None,
        };
        trace.visit(start, -1);
        trace
    }

    /// Appends a state unless it was visited before. Returns whether it was new.
    #[inline(always)]
    pub(crate) fn visit(&mut self, piece: Piece, parent: i32) -> bool {
        let number = self.space.number(piece);
        let slot = &mut self.entry_after[number as usize];
        if *slot != 0 {
            return false;
        }
        let entry = self.states.len() as u32;
        *slot = entry + 1;
        if self.depth_starts.last().is_some_and(|&deepest| parent >= deepest as i32) {
            self.depth_starts.push(entry);
        }
        self.states.push(number);
        self.parents.push(parent);
        true
    }

    /// How many states have entered the queue.
    #[inline]
    pub fn entry_count(&self) -> usize {
        self.states.len()
    }

    /// How many states have left the queue.
    pub fn steps(&self) -> usize {
        self.steps
    }

    /// The entry at which the search ended on the goal.
    pub fn goal(&self) -> Option<usize> {
        self.goal
    }

    pub fn answer(&self) -> Option<u32> {
        self.goal.map(|entry| self.depth(entry))
    }

    #[inline]
    pub fn piece(&self, entry: usize) -> Piece {
        self.space.piece(self.states[entry])
    }

    pub fn parent(&self, entry: usize) -> Option<usize> {
        usize::try_from(self.parents[entry]).ok()
    }

    pub fn depth(&self, entry: usize) -> u32 {
        self.depth_starts.partition_point(|&first| first as usize <= entry) as u32 - 1
    }

    /// The entry of a state on the board, if the search has found it.
    pub fn entry_of(&self, piece: Piece) -> Option<usize> {
        (self.entry_after[self.space.number(piece) as usize] as usize).checked_sub(1)
    }

    /// The entries in the queue at a step. Every entry before the range's end is visited.
    pub fn queue_at(&self, step: usize) -> Range<usize> {
        step..self.parents.partition_point(|&parent| i64::from(parent) < step as i64)
    }

    /// The entries from the start to `entry`.
    pub fn path_to(&self, entry: usize) -> Vec<usize> {
        let mut path: Vec<_> = std::iter::successors(Some(entry), |&at| self.parent(at)).collect();
        path.reverse();
        path
    }

    /// The table's columns: state numbers, parents, and the first entry of each depth.
    pub fn columns(&self) -> (&[u32], &[i32], &[u32]) {
        (&self.states, &self.parents, &self.depth_starts)
    }
}
