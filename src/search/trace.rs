//! The record of a search: one table, in the order that states entered the queue.
//!
//! An *entry* is a row of that table. Where every move costs the same, states leave the queue in
//! the order that they entered it, so the queue at any step is a range of entries and nothing has to
//! be replayed. *Step* `k` is the search after `k` states have left the queue and been dealt with.

use std::ops::Range;
use std::sync::OnceLock;

use super::by_cost::ByCost;
use super::frontier::Queue;
use super::moves::GROUP;
use super::space::StateSpace;
use crate::board::{Level, Piece};

#[derive(Clone, Debug)]
pub struct Trace {
    space: StateSpace,
    /// How many entries there are. The two columns go on past them, with room for more.
    count: usize,
    /// Each entry's state, by its number in `space`.
    states: Vec<u32>,
    /// The entry that each was found from, or -1 for a start. Without costs, it never decreases
    /// within a flood.
    parents: Vec<i32>,
    /// The step at which each depth begins or, where moves have costs, each cost.
    depth_starts: Vec<u32>,
    /// The first entry of each flood after the first.
    later_floods: Vec<u32>,
    by_cost: Option<ByCost>,
    /// For each state number, 1 until it is visited. Its length is a power of two.
    unvisited: Vec<u8>,
    /// For each state number, its entry plus one, or 0. Made when it is first asked for.
    entry_after: OnceLock<Vec<u32>>,
    pub(super) steps: usize,
    pub(super) goal: Option<usize>,
}

impl Trace {
    pub(super) fn new(level: &Level) -> Self {
        let space = StateSpace::new(level);
        let has_costs = level.spec().has_costs;
        // A state enters once for each cost that a move can have: after a turn, and straight on.
        let room = space.count() * (1 + usize::from(has_costs));
        let mut trace = Self {
            space,
            count: 0,
            // Reserved whole, because growing by doubling would leave holes in wasm memory.
            states: Vec::with_capacity(room + GROUP),
            parents: Vec::with_capacity(room + GROUP),
            depth_starts: vec![0],
            later_floods: Vec::new(),
            by_cost: has_costs.then(|| ByCost::new(space.count(), room)),
            unvisited: vec![1; space.count().next_power_of_two()],
            entry_after: OnceLock::new(),
            steps: 0,
            goal: None,
        };
        for start in level.starts() {
            trace.offer(start, None, 0);
        }
        trace
    }

    /// Begins another flood, once the queue has run out.
    pub(super) fn begin_flood(&mut self, start: Piece) {
        self.depth_starts.push(self.count as u32);
        self.later_floods.push(self.count as u32);
        self.offer(start, None, 0);
    }

    pub(super) fn is_visited(&self, piece: Piece) -> bool {
        self.unvisited[self.space.number(piece) as usize] == 0
    }

    /// Queues a state that is new or, where moves have costs, cheaper than before. Returns its entry.
    pub(super) fn offer(
        &mut self,
        piece: Piece,
        parent: Option<usize>,
        move_cost: u32,
    ) -> Option<usize> {
        let state = self.space.number(piece);
        let is_queued = match &mut self.by_cost {
            Some(queue) => queue.offer(state, parent, move_cost),
            None => self.unvisited[state as usize] != 0,
        };
        if !is_queued {
            return None;
        }
        let deepest = self.depth_starts.last().map_or(0, |&first| first as usize);
        if self.by_cost.is_none() && parent.is_some_and(|parent| parent >= deepest) {
            self.depth_starts.push(self.count as u32);
        }
        self.states.truncate(self.count);
        self.parents.truncate(self.count);
        self.states.push(state);
        self.parents.push(parent.map_or(-1, |parent| parent as i32));
        self.unvisited[state as usize] = 0;
        self.count += 1;
        if let Some(entry_after) = self.entry_after.get_mut() {
            entry_after[state as usize] = self.count as u32;
        }
        Some(self.count - 1)
    }

    /// Takes the front entry from a queue that is not empty.
    pub(super) fn take(&mut self) -> usize {
        let step = self.steps;
        self.steps += 1;
        let Some(entry) = self.by_cost.as_mut().and_then(ByCost::take) else { return step };
        while self.depth_starts.len() <= self.cost(entry) as usize {
            self.depth_starts.push(step as u32);
        }
        entry
    }

    /// Lends the table as a queue for `steps` steps of `moves` moves each. `search` returns
    /// the goal's entry.
    #[inline(always)]
    pub(super) fn continue_with(
        &mut self,
        steps: usize,
        moves: usize,
        search: impl FnOnce(&mut Queue) -> Option<usize>,
    ) {
        let front = self.steps;
        let known = self.entry_count();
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

    /// The cost of the route to the goal.
    pub fn answer(&self) -> Option<u32> {
        self.goal.map(|entry| self.cost(entry))
    }

    /// The entry that leaves the queue after `step` others have.
    pub fn taken(&self, step: usize) -> usize {
        self.by_cost.as_ref().map_or(step, |queue| queue.takes[step] as usize)
    }

    /// The step at which an entry is at the front of the queue. It is not below [`Trace::steps`] for
    /// one that never left it.
    pub fn turn_of(&self, entry: usize) -> usize {
        self.by_cost.as_ref().map_or(entry, |queue| queue.turn_of(entry))
    }

    /// Whether a cheaper way to an entry's state was found while it waited.
    pub fn is_undercut(&self, entry: usize) -> bool {
        self.by_cost.as_ref().is_some_and(|it| it.cheapest(self.states[entry]) != Some(entry))
    }

    #[inline]
    pub fn piece(&self, entry: usize) -> Piece {
        self.space.piece(self.states()[entry])
    }

    pub fn parent(&self, entry: usize) -> Option<usize> {
        usize::try_from(self.parents()[entry]).ok()
    }

    /// In moves from its own start.
    pub fn depth(&self, entry: usize) -> u32 {
        match self.by_cost {
            Some(_) => self.path_to(entry).len() as u32 - 1,
            None => self.cost(entry),
        }
    }

    /// The sum of the costs of the moves from its own start.
    pub fn cost(&self, entry: usize) -> u32 {
        let rank =
            |entry: usize| self.depth_starts.partition_point(|&first| first as usize <= entry);
        match &self.by_cost {
            Some(queue) => queue.entries[entry].cost,
            None => (rank(entry) - rank(self.flood_of(entry).start)) as u32,
        }
    }

    /// How many floods came before an entry's.
    pub fn flood(&self, entry: usize) -> usize {
        self.later_floods.partition_point(|&first| first as usize <= entry)
    }

    /// The cheapest entry of a state on the board, if the search has found it.
    pub fn entry_of(&self, piece: Piece) -> Option<usize> {
        let entry_after = self.entry_after.get_or_init(|| {
            let mut entry_after = vec![0; self.space.count()];
            index(self.states(), 0, &mut entry_after);
            entry_after
        });
        (entry_after[self.space.number(piece) as usize] as usize).checked_sub(1)
    }

    /// The cheapest entry that a state has among the first so many.
    pub fn entry_among(&self, piece: Piece, known: usize) -> Option<usize> {
        let dearer = |&entry: &usize| Some(self.by_cost.as_ref()?.entries[entry].dearer? as usize);
        std::iter::successors(self.entry_of(piece), dearer).find(|&entry| entry < known)
    }

    /// The entries in the queue at a step. Every entry before the range's end is visited.
    ///
    /// Where moves differ in cost, only its length and its end hold: see [`Trace::waiting_at`].
    pub fn queue_at(&self, step: usize) -> Range<usize> {
        if let Some(queue) = &self.by_cost {
            return step..queue.entered_by(step);
        }
        let flood = self.flood_of(step);
        let parents = &self.parents[flood.clone()];
        step..flood.start + parents.partition_point(|&parent| i64::from(parent) < step as i64)
    }

    /// The entries in the queue at a step, in the order that they will leave it.
    pub fn waiting_at(&self, step: usize) -> Vec<usize> {
        match &self.by_cost {
            Some(queue) => queue.waiting_at(step),
            None => self.queue_at(step).collect(),
        }
    }

    /// The entries of the flood that one is in.
    fn flood_of(&self, entry: usize) -> Range<usize> {
        let later = self.flood(entry);
        let start = later.checked_sub(1).map_or(0, |it| self.later_floods[it] as usize);
        start..self.later_floods.get(later).map_or(self.count, |&next| next as usize)
    }

    /// The entries from the start to `entry`.
    pub fn path_to(&self, entry: usize) -> Vec<usize> {
        let mut path: Vec<_> = std::iter::successors(Some(entry), |&at| self.parent(at)).collect();
        path.reverse();
        path
    }

    /// The table's columns: state numbers, parents, and the step at which each depth begins.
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
