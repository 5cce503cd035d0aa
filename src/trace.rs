//! The record of a search: one table, in the order that states entered the queue.
//!
//! An *entry* is a row of that table. States leave the queue in the order that they entered it,
//! so the queue at any step is a range of entries and nothing has to be replayed.
//! *Step* `k` is the search after `k` states have left the queue and been dealt with.

use std::ops::Range;
use std::sync::OnceLock;

use crate::frontier::Queue;
use crate::moves::GROUP;
use crate::{Piece, StateSpace};

#[derive(Clone, Debug)]
pub struct Trace {
    space: StateSpace,
    /// How many entries there are. The two columns go on past them, with room for more.
    count: usize,
    /// Each entry's state, by its number in `space`.
    states: Vec<u32>,
    /// The entry that each was found from, or -1. It never decreases.
    parents: Vec<i32>,
    /// The first entry of each depth.
    depth_starts: Vec<u32>,
    /// For each state number, 1 until it is visited. Its length is a power of two.
    unvisited: Vec<u8>,
    /// For each state number, its entry plus one, or 0. Made when it is first asked for.
    entry_after: OnceLock<Vec<u32>>,
    pub(crate) steps: usize,
    pub(crate) goal: Option<usize>,
}

impl Trace {
    pub(crate) fn new(space: StateSpace, start: Piece) -> Self {
        let mut trace = Self {
            space,
            count: 1,
            // Reserved whole, because growing by doubling would leave holes in wasm memory.
            states: Vec::with_capacity(space.count() + GROUP),
            parents: Vec::with_capacity(space.count() + GROUP),
            depth_starts: vec![0],
            unvisited: vec![1; space.count().next_power_of_two()],
            entry_after: OnceLock::new(),
            steps: 0,
            goal: None,
        };
        trace.states.push(space.number(start));
        trace.parents.push(-1);
        trace.unvisited[space.number(start) as usize] = 0;
        trace
    }

    /// Lends the table as a queue for `steps` steps of `moves` moves each. `search` returns
    /// the goal's entry.
    #[inline(always)]
    pub(crate) fn continue_with(
        &mut self,
        steps: usize,
        moves: usize,
        search: impl FnOnce(&mut Queue) -> Option<usize>,
    ) {
        let (front, known) = (self.steps, self.entry_count());
        let room = (known + steps * moves).min(self.space.count()) + GROUP;
        self.states.resize(room.max(self.states.len()), 0);
        self.parents.resize(self.states.len(), 0);
        let mut queue = Queue::new(
            &mut self.states,
            &mut self.parents,
            &mut self.unvisited,
            front..known,
            steps,
        );
        self.goal = search(&mut queue);
        Range { start: self.steps, end: self.count } = queue.waiting();
        self.find_depths(known);
        if let Some(entry_after) = self.entry_after.get_mut() {
            index(&self.states[..self.count], known, entry_after);
        }
    }

    /// A depth begins with the first entry whose parent is of the deepest so far.
    fn find_depths(&mut self, from: usize) {
        let mut deepest = self.depth_starts.last().map_or(0, |&first| first as i32);
        for (first, parents) in (from..).step_by(16).zip(self.parents[from..self.count].chunks(16))
        {
            // On an open board, most runs of entries lie within one depth.
            if parents[parents.len() - 1] < deepest {
                continue;
            }
            for (entry, &parent) in (first as i32..).zip(parents) {
                if parent >= deepest {
                    deepest = entry;
                    self.depth_starts.push(entry as u32);
                }
            }
        }
    }

    /// How many states have entered the queue.
    #[inline]
    pub fn entry_count(&self) -> usize {
        self.count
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
        self.space.piece(self.states()[entry])
    }

    pub fn parent(&self, entry: usize) -> Option<usize> {
        usize::try_from(self.parents()[entry]).ok()
    }

    pub fn depth(&self, entry: usize) -> u32 {
        self.depth_starts.partition_point(|&first| first as usize <= entry) as u32 - 1
    }

    /// The entry of a state on the board, if the search has found it.
    pub fn entry_of(&self, piece: Piece) -> Option<usize> {
        let entry_after = self.entry_after.get_or_init(|| {
            let mut entry_after = vec![0; self.space.count()];
            index(self.states(), 0, &mut entry_after);
            entry_after
        });
        (entry_after[self.space.number(piece) as usize] as usize).checked_sub(1)
    }

    /// The entries in the queue at a step. Every entry before the range's end is visited.
    pub fn queue_at(&self, step: usize) -> Range<usize> {
        step..self.parents().partition_point(|&parent| i64::from(parent) < step as i64)
    }

    /// The entries from the start to `entry`.
    pub fn path_to(&self, entry: usize) -> Vec<usize> {
        let mut path: Vec<_> = std::iter::successors(Some(entry), |&at| self.parent(at)).collect();
        path.reverse();
        path
    }

    /// The table's columns: state numbers, parents, and the first entry of each depth.
    pub fn columns(&self) -> (&[u32], &[i32], &[u32]) {
        (self.states(), self.parents(), &self.depth_starts)
    }

    #[inline]
    fn states(&self) -> &[u32] {
        &self.states[..self.count]
    }

    fn parents(&self) -> &[i32] {
        &self.parents[..self.count]
    }
}

fn index(states: &[u32], from: usize, entry_after: &mut [u32]) {
    for (after, &state) in (from as u32 + 1..).zip(&states[from..]) {
        entry_after[state as usize] = after;
    }
}
