//! Why an arrival was dropped that a cheapest route needs.

use super::accesses::{Access, AccessKind};
use super::blame::Blame;
use super::finding::{Cause, Finding};
use super::inquiry::Inquiry;
use crate::replay::divergence::{Divergence, DivergenceKind};
use crate::replay::user_search::{Footprint, UserSearch};

impl<'a> Inquiry<'a> {
    /// For a move of a cheapest route that was not made. Only a close-up tells that it was the entry
    /// in hand which was dropped, and then `divergence` is put right.
    pub fn dropped_arrival(
        &'a self,
        search: &UserSearch,
        turn: usize,
        divergence: &mut Divergence,
    ) -> Option<Cause> {
        let own = &search.nodes[search.journal.turns[turn].item];
        let mut cause = None;
        if divergence.kind == DivergenceKind::DroppedArrival {
            cause = self.one_for_a_cell(turn, divergence.to?);
        }
        let take = self.take_step(turn)?;
        let has_moved = |&it: &usize| self.is_inner_loop(self.run.steps[it].site, take);
        let is_dropped = !own.has_children
            && !self
                .own_steps_of(turn)
                .iter()
                .any(|it| has_moved(it) && self.is_in_search(*it, take))
            && search.has_rival(own.state, own.depth, turn);
        if cause.is_none() && is_dropped {
            cause = Some(self.one_for_a_cell(turn, own.state)?);
            divergence.kind = DivergenceKind::DroppedArrival;
            divergence.from = own.parent.map(|it| search.nodes[it].state);
            divergence.to = Some(own.state);
        }
        cause.inspect(|it| divergence.line = it.lines[0])
    }

    /// What it means that a `guard` kept out a state, where moves differ in cost.
    pub fn kept_out(&self, search: &UserSearch, guard: usize, state: Footprint) -> Finding {
        let test = self.line_of(guard);
        let from = self.turn_at(guard).map(|it| search.journal.turns[it].item);
        let step = from.and_then(|it| search.rules.move_to(search.piece(it)?, state.cells));
        let cost = from.zip(step).map_or(u32::MAX, |(it, step)| search.nodes[it].depth + step.cost);
        let entries = search.nodes.iter().zip(&search.journal.items);
        let earlier =
            entries.filter(|it| it.0.state == state && it.1.at < self.run.steps[guard].at);
        match earlier.map(|it| it.0.depth).min() {
            None => Finding::TurnedAway { test, state },
            Some(least) if least > cost => Finding::KeptDearer { test, state },
            Some(_) => Finding::Traced,
        }
    }

    /// The lookup that turned `state` away in a turn, under nothing but its cell.
    fn one_for_a_cell(&'a self, turn: usize, state: Footprint) -> Option<Cause> {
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
        let (read, write) = marked.next_back()?;
        let mut blame = Blame::new(self);
        blame.spot(read.spot(), 1.0);
        blame.step(write.step, 0.8);
        self.flow.origin(read.spot()).into_iter().for_each(|it| blame.spot(it, 0.9));
        blame.show_decision(read.step);
        let test = self.run.site(read.site).line;
        blame.into_cause(Finding::OneForACell { test, table: read.table.into(), state })
    }
}
