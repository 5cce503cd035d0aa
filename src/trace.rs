//! The record of a search: one table, in the order that states entered the queue.
//!
//! An *entry* is a row of that table. States leave the queue in the order that they entered it,
//! so the queue at any step is a range of entries and nothing has to be replayed.
//! *Step* `k` is the search after `k` states have left the queue and been dealt with.

use std::hint::select_unpredictable;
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
            states: Vec::with_capacity(space.count() + 1),
            parents: Vec::with_capacity(space.count() + 1),
            depth_starts: vec![0],
            entry_after: vec![0; space.count()],
            steps: 0,
            goal: None,
        };
        trace.states.push(space.number(start));
        trace.parents.push(-1);
        trace.entry_after[space.number(start) as usize] = 1;
        trace
    }

    /// Lends the table as a queue that takes `pushes` more states. `search` returns the goal's entry.
    #[inline(always)]
    pub(crate) fn continue_with(
        &mut self,
        pushes: usize,
        search: impl FnOnce(&mut Queue) -> Option<usize>,
    ) {
        let (front, known) = (self.steps, self.entry_count());
        let room = (known + pushes).min(self.space.count() + 1);
        self.states.resize(room, 0);
        self.parents.resize(room, 0);
        let Self { states, parents, entry_after, .. } = self;
        let (states, parents) = (&mut states[..room], &mut parents[..room]);
        let mut queue = Queue { states, parents, entry_after, front, end: known };
        self.goal = search(&mut queue);
        let Queue { front, end, .. } = queue;
        self.steps = front;
        self.states.truncate(end);
        self.parents.truncate(end);
        self.find_depths(known);
    }

    /// A depth begins with the first entry whose parent is of the deepest so far.
    fn find_depths(&mut self, from: usize) {
        let mut deepest = self.depth_starts.last().map_or(0, |&first| first as i32);
        for (entry, &parent) in (from as i32..).zip(&self.parents[from..]) {
            if parent >= deepest {
                deepest = entry;
                self.depth_starts.push(entry as u32);
            }
        }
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

/// The entries that have not been dealt with yet, and the visited set.
pub(crate) struct Queue<'a> {
    states: &'a mut [u32],
    parents: &'a mut [i32],
    entry_after: &'a mut [u32],
    front: usize,
    end: usize,
}

impl Queue<'_> {
    /// The front entry, and its state's number.
    #[inline(always)]
    pub fn pop(&mut self) -> Option<(usize, u32)> {
        let entry = Some(self.front).filter(|&front| front < self.end)?;
        self.front += 1;
        Some((entry, self.states[entry]))
    }

    /// The row is written either way and kept only if the state is new, since no processor can
    /// predict that on a random board.
    #[inline(always)]
    pub fn push_unless_visited(&mut self, state: u32, parent: usize) {
        let slot = &mut self.entry_after[state as usize];
        let is_new = *slot == 0;
        (self.states[self.end], self.parents[self.end]) = (state, parent as i32);
        self.end += usize::from(is_new);
        *slot = select_unpredictable(is_new, self.end as u32, *slot);
    }

    /// The entry that the next new state gets.
    #[inline(always)]
    pub fn end(&self) -> usize {
        self.end
    }

    /// Finds the first goal among the entries from `first` on, and takes back those after it.
    #[inline(always)]
    pub fn end_at(&mut self, first: usize, is_goal: impl Fn(u32) -> bool) -> Option<usize> {
        let goal = (first..self.end).find(|&entry| is_goal(self.states[entry]))?;
        while self.end > goal + 1 {
            self.end -= 1;
            self.entry_after[self.states[self.end] as usize] = 0;
        }
        Some(goal)
    }
}
