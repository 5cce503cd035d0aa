//! Why an arrival was dropped that a cheapest route needs.

use super::accesses::{Access, AccessKind};
use super::blame::Blame;
use super::finding::{Cause, Finding};
use super::inquiry::Inquiry;
use crate::replay::user_search::Footprint;

impl<'a> Inquiry<'a> {
    /// The lookup that turned `state` away in a turn, under nothing but its cell.
    pub fn one_for_a_cell(&'a self, turn: usize, state: Footprint) -> Option<Cause> {
        let steps = self.own_steps_of(turn);
        let accesses = steps.iter().flat_map(|&it| self.accesses_of(it..it + 1));
        let is_of_cell = |it: &&Access| {
            let numbers = it.numbers();
            it.kind == AccessKind::Read
                && numbers.len() <= 2
                && (self.is_key_for(it, state) || self.names(&numbers, state.cells[0]))
                && self.is_tested(it)
        };
        let mut marked =
            accesses.filter(is_of_cell).filter_map(|it| Some((it, self.write_before(it)?)));
        let mut blame = Blame::new(self);
        let Some((read, write)) = marked.next_back() else {
            steps
                .iter()
                .rfind(|&&it| self.is_own_guard(it))
                .inspect(|&&it| blame.follow_step(it, 1.0));
            return blame.into_cause(Finding::Traced);
        };
        blame.spot(read.spot(), 1.0);
        blame.step(write.step, 0.8);
        self.flow.origin(read.spot()).into_iter().for_each(|it| blame.spot(it, 0.9));
        blame.show_decision(read.step);
        let test = self.run.site(read.site).line;
        blame.into_cause(Finding::OneForACell { test, table: read.table.into(), state })
    }
}
