//! The queue of a puzzle whose moves differ in cost: the cheapest entry leaves it first.
//!
//! A state enters again whenever a cheaper way to it is found. Its dearer entry stays in the queue,
//! and is passed over when its turn comes.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

#[derive(Clone, Debug, Default)]
pub struct ByCost {
    pub entries: Vec<Priced>,
    /// The entries in the order that they left the queue.
    pub takes: Vec<u32>,
    /// Each with its cost. Of two that cost the same, the earlier comes first.
    waiting: BinaryHeap<Reverse<(u32, u32)>>,
    /// For each state number, its cheapest entry plus one, or 0.
    cheapest_after: Vec<u32>,
    dearest_move: u32,
}

#[derive(Clone, Copy, Debug)]
pub struct Priced {
    pub cost: u32,
    /// How many entries had left the queue when this one entered it.
    pub entered: u32,
    /// The entry of the same state that this one undercut.
    pub dearer: Option<u32>,
}

impl ByCost {
    /// With `room` for so many entries, since moving millions of them would stall the page.
    pub fn new(states: usize, room: usize) -> Self {
        Self {
            entries: Vec::with_capacity(room),
            takes: Vec::with_capacity(room),
            cheapest_after: vec![0; states],
            ..Self::default()
        }
    }

    pub fn cheapest(&self, state: u32) -> Option<usize> {
        (self.cheapest_after[state as usize] as usize).checked_sub(1)
    }

    /// Queues a state, unless it has an entry that is no dearer. Returns whether it did.
    pub fn offer(&mut self, state: u32, parent: Option<usize>, move_cost: u32) -> bool {
        let cost = parent.map_or(0, |parent| self.entries[parent].cost + move_cost);
        let known = self.cheapest(state);
        if known.is_some_and(|entry| self.entries[entry].cost <= cost) {
            return false;
        }
        let entry = self.entries.len() as u32;
        let entered = self.takes.len() as u32;
        self.entries.push(Priced { cost, entered, dearer: known.map(|it| it as u32) });
        self.cheapest_after[state as usize] = entry + 1;
        self.dearest_move = self.dearest_move.max(move_cost);
        self.waiting.push(Reverse((cost, entry)));
        true
    }

    pub fn take(&mut self) -> Option<usize> {
        let Reverse((_, entry)) = self.waiting.pop()?;
        self.takes.push(entry);
        Some(entry as usize)
    }

    /// How many entries there are at a step.
    pub fn entered_by(&self, step: usize) -> usize {
        self.entries.partition_point(|it| it.entered as usize <= step)
    }

    /// The entries in the queue at a step, in the order that they will leave it.
    pub fn waiting_at(&self, step: usize) -> Vec<usize> {
        let last = step.checked_sub(1).map(|step| self.rank(self.takes[step] as usize));
        // What a far cheaper entry queued has left by now.
        let is_long_gone = |&taken: &u32| {
            last.is_some_and(|it| self.entries[taken as usize].cost + self.dearest_move < it.0)
        };
        let recent = self.takes.partition_point(is_long_gone);
        let first = if recent == 0 { 0 } else { self.entered_by(recent) };
        let mut heap = BinaryHeap::new();
        for rank in (first..self.entered_by(step)).map(|entry| self.rank(entry)) {
            if Some(rank) > last {
                heap.push(Reverse(rank));
            }
        }
        let mut waiting = Vec::new();
        while let Some(Reverse((_, entry))) = heap.pop() {
            waiting.push(entry as usize);
        }
        waiting
    }

    /// Entries leave in the order of this key, so it can be searched for among the takes.
    fn rank(&self, entry: usize) -> (u32, u32) {
        (self.entries[entry].cost, entry as u32)
    }

    /// The step at which an entry is at the front, or past the last step if it never was.
    pub fn turn_of(&self, entry: usize) -> usize {
        self.takes.partition_point(|&taken| self.rank(taken as usize) < self.rank(entry))
    }
}
