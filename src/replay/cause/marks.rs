//! Which of a run's writes mark a state as visited, and which state each is for.

use std::collections::{HashMap, HashSet};

use super::accesses::{Access, AccessKind};
use super::inquiry::Inquiry;
use crate::replay::site::{SiteKind, Usage};

/// A mark and its put are at most so many statements apart.
const NEAR: usize = 4;

pub struct Mark<'a> {
    pub write: &'a Access<'a>,
    /// The entry that was being queued, or else the one in hand.
    pub node: usize,
    pub is_on_put: bool,
}

impl<'a> Inquiry<'a> {
    /// The writes to tables that outlast a turn, other than the queue.
    pub fn marks(&'a self) -> Vec<Mark<'a>> {
        let nodes = 0..self.reading.map_or(0, |it| it.nodes.len());
        let puts: HashMap<_, _> =
            nodes.filter_map(|node| Some((self.put_step(node)?, node))).collect();
        let writes = self.accesses.iter().filter(|it| it.kind == AccessKind::Write);
        let is_put = |it: &&Access| {
            puts.contains_key(&it.step) && !self.run.is_guard(it.step) && !self.is_recursive()
        };
        let queues: HashSet<_> = writes.clone().filter(is_put).map(|it| it.table).collect();
        let mut lasts = HashMap::new();
        let outlasts_turn = |it: &&Access| {
            let is_in_turn = self.turn_at(it.step).is_some();
            !is_in_turn || *lasts.entry(it.site).or_insert_with(|| self.remade_at(it).is_none())
        };
        let writes = writes.filter(|it| !queues.contains(it.table)).filter(outlasts_turn);
        writes.filter_map(|write| self.mark_of(write, &puts)).collect()
    }

    /// `puts` has the entry that each step queued.
    fn mark_of(&self, write: &'a Access, puts: &HashMap<usize, usize>) -> Option<Mark<'a>> {
        let run = self.run;
        let reading = self.reading?;
        let is_for = |node: usize| self.is_key_for(write, reading.nodes[node].state);
        let is_straight = |step: &usize| {
            puts.contains_key(step)
                || run.site_of(*step).kind == SiteKind::Statement && !run.is_guard(*step)
        };
        let after = (write.step..run.steps.len()).take(NEAR).skip(1).take_while(is_straight);
        let before = (0..write.step).rev().take(NEAR).take_while(is_straight);
        let steps = [write.step].into_iter().chain(after).chain(before);
        let beside = Vec::from_iter(steps.filter_map(|it| puts.get(&it).copied()));
        let in_hand = self.turn_at(write.step).map(|turn| reading.journal.turns[turn].item);
        // A long robot shares a cell with the state before it, so the key alone does not tell.
        let by_key = beside.iter().copied().find(|&it| is_for(it));
        let is_taken = in_hand.is_some_and(is_for)
            && self
                .take_before(write.step)
                .is_some_and(|it| self.worked_out_for(write.spot(), it).is_empty());
        let queued = if is_taken && self.is_before_moves(write.step) {
            None
        } else {
            by_key.or(beside.first().copied().filter(|_| !is_taken))
        };
        Some(Mark { write, node: queued.or(in_hand)?, is_on_put: queued.is_some() })
    }

    /// Whether a step lies in no loop and no call of its turn.
    fn is_before_moves(&self, step: usize) -> bool {
        let take = self.take_before(step).unwrap_or(step);
        self.run.site_of(step).parent == self.run.site_of(take).parent
    }

    /// The step in a turn that made the table of an access, if it is not one for the whole search.
    pub fn remade_at(&self, access: &Access) -> Option<usize> {
        let reading = self.reading?;
        let made = self.flow.origin(access.spot())?.step?;
        let root_at =
            |step: usize| Some(reading.nodes[reading.journal.turns[self.turn_at(step)?].item].root);
        let is_in_same_search = root_at(made).is_some() && root_at(made) == root_at(access.step);
        let is_in_loop = self.run.site_of(made).in_loop != 0 || self.is_recursive();
        let came_with_entry = is_in_loop && (made..made + NEAR).any(|it| self.is_take(it));
        let is_remade =
            if came_with_entry { self.has_copies(access.table) } else { is_in_same_search };
        is_remade.then_some(made)
    }

    /// One table may be handed on in every entry. There are several if a lookup gave the same before
    /// and after a write that was not undone, or if nothing is ever written to it.
    fn has_copies(&self, table: &str) -> bool {
        let mut unmarked = HashMap::new();
        let mut first_writes = HashMap::new();
        let mut written = HashSet::new();
        for access in self.accesses.iter().filter(|it| it.table == table) {
            let key = access.key_text();
            match access.kind {
                AccessKind::Remove if access.keys.is_empty() => written.clear(),
                _ if !self.has_variable_key(access) => {}
                AccessKind::Read if !written.contains(&key) => {
                    unmarked.insert((access.site, key), &access.value);
                }
                AccessKind::Read => {
                    if unmarked.get(&(access.site, key)) == Some(&&access.value) {
                        return true;
                    }
                }
                AccessKind::Write
                    if *first_writes.entry(key.clone()).or_insert(&access.value)
                        == &access.value =>
                {
                    written.insert(key);
                }
                AccessKind::Write | AccessKind::Remove => drop(written.remove(&key)),
            }
        }
        first_writes.is_empty()
    }

    /// A table has another name in each function that it is passed to.
    pub fn is_same_table(&self, a: &Access, b: &Access) -> bool {
        match self.flow.origin(a.spot()).zip(self.flow.origin(b.spot())) {
            Some((one, other)) => {
                let is_sole = |it: usize| {
                    self.run
                        .children(it)
                        .iter()
                        .filter(|&&it| self.run.site(it).kind == SiteKind::Defined)
                        .count()
                        < 2
                };
                one == other && (a.table == b.table || is_sole(one.site))
            }
            None => a.table == b.table,
        }
    }

    /// `entry[0]` takes an entry apart, and looks nothing up.
    pub fn has_variable_key(&self, access: &Access) -> bool {
        self.run.keys_of(access.site).any(|it| self.run.site(it).kind != SiteKind::Literal)
    }

    /// The write that a read saw.
    pub fn write_before(&self, read: &Access) -> Option<&Access<'a>> {
        let made = self.flow.origin(read.spot()).and_then(|it| it.step).unwrap_or(0);
        let mut earlier =
            self.accesses_of(made..read.step).iter().filter(|it| it.kind != AccessKind::Read);
        let last = earlier.rfind(|it| {
            (read.has_key_of(it) || it.keys.is_empty()) && self.is_same_table(read, it)
        });
        last.filter(|it| it.kind == AccessKind::Write)
    }

    /// Whether what a read gives decides a condition: at once, as a helper's result, or by a variable.
    pub fn is_tested(&self, read: &Access) -> bool {
        let run = self.run;
        let step = run.steps[read.step].site;
        let is_helper = || {
            self.take_before(read.step).is_some_and(|it| {
                run.function_of(run.steps[it].site) != run.function_of(step)
                    && self.is_in_search(read.step, it)
            })
        };
        let mut defined = run
            .children(step)
            .iter()
            .map(|&it| run.site(it))
            .filter(|it| it.kind == SiteKind::Defined);
        self.is_in_condition(read.site)
            || run.site(step).kind == SiteKind::Return && is_helper()
            || defined.any(|it| self.is_consulted(&it.name))
    }

    /// Whether a condition or the head of a loop names a variable, whether or not that was reached.
    pub fn is_consulted(&self, name: &str) -> bool {
        let run = self.run;
        let mut uses = (0..run.recording.sites().len()).filter(|&it| run.site(it).name == name);
        uses.any(|it| {
            self.is_in_condition(it) || run.site(run.step_site_of(it)).kind == SiteKind::Loop
        })
    }

    pub fn is_in_condition(&self, site: usize) -> bool {
        self.run.outward(site).any(|it| self.run.site(it).usage == Usage::Condition)
    }
}
