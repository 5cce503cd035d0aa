//! From each kind of first wrong step to what is behind it.

use std::collections::BTreeSet;

use super::blame::Blame;
use super::finding::{Cause, Finding};
use super::inquiry::Inquiry;
use crate::replay::divergence::{Divergence, DivergenceKind};
use crate::replay::site::SiteKind;
use crate::replay::user_search::UserSearch;

impl<'a> Inquiry<'a> {
    pub fn wrong_step(&'a self, search: &UserSearch, divergence: &mut Divergence) -> Option<Cause> {
        let turns = &search.journal.turns;
        let turn = divergence.step.checked_sub(1);
        // The recording may have been cut before the step was over.
        if turn.is_some_and(|it| it + usize::from(search.recording.is_cut) >= turns.len()) {
            return None;
        }
        let queued = (0..search.nodes.len()).find(|&node| {
            let own = &search.nodes[node];
            Some(own.state) == divergence.to
                && own.parent.map(|it| search.nodes[it].state) == divergence.from
                && search.step_at(search.journal.items[node].at + 1) == divergence.step
        });
        let has_goal = search.rules.level.spec().has_goal();
        let has_costs = search.rules.level.spec().has_costs;
        let mut blame = Blame::new(self);
        let mut finding = Finding::Traced;
        match divergence.kind {
            DivergenceKind::WrongStart => {
                let put = self.put_step(queued?)?;
                blame.onward = 0.9;
                blame.follow_step(put, 1.0);
                self.blame_enclosing_test(put, &mut blame);
                // A test of the board before the search is where a wall should have been seen.
                let tests = |&it: &usize| self.run.is_guard(it) && !self.cells_read(it).is_empty();
                let test = (0..put).rfind(tests).filter(|_| search.rules.level.starts().is_empty());
                test.into_iter().for_each(|it| blame.step(it, 1.05));
            }
            DivergenceKind::IllegalMove => {
                finding = self.illegal_move(search, queued?, &mut blame)?
            }
            DivergenceKind::MissedMove | DivergenceKind::DroppedArrival => {
                let dropped = has_costs.then(|| self.dropped_arrival(search, turn?, divergence));
                if let Some(cause) = dropped.flatten() {
                    return Some(cause);
                }
                divergence.lines = self.lines_run_in(turn?);
                let with_values = divergence.to.filter(|_| self.run.has_values())?;
                let (cause, gate) = self.missed_move(search, turn?, with_values)?;
                divergence.gate = gate;
                divergence.line = gate.unwrap_or(divergence.line);
                return Some(cause);
            }
            DivergenceKind::MissedStart if has_costs => blame.follow_step(self.put_step(0)?, 1.0),
            DivergenceKind::MissedStart => self.blame_scan(&mut blame)?,
            DivergenceKind::OutOfOrder => {
                let nearer = search.nodes.iter().filter(|it| Some(it.state) == divergence.to);
                let own = search.nodes[turns[turn?].item].root;
                match nearer.min_by_key(|it| it.depth).filter(|it| !has_goal && it.root != own) {
                    Some(other) => return self.one_start_at_a_time(other.root.max(own)),
                    None => finding = self.disorder(search, turn?, &mut blame)?,
                }
            }
            DivergenceKind::RepeatedState => {
                let twice = || self.taken_twice(turns[turn?].item).filter(|_| !has_goal);
                return twice().or_else(|| self.repetition());
            }
            DivergenceKind::PassedGoal => {
                self.blame_goal_tests(search, turns[turn?].item, &mut blame, 1.0)?;
                self.blame_layer_change(search, turns[turn?].item, &mut blame);
            }
            DivergenceKind::StoppedEarly => match turn {
                Some(turn) => return self.early_stop(search, turn),
                None => return self.hardly_begun().or_else(|| self.returned_at_once()),
            },
            DivergenceKind::WrongCount => {
                let of_flood = self.unsorted(search).or_else(|| self.idle_round(search));
                return of_flood.or_else(|| self.wrong_count(search));
            }
            DivergenceKind::WrongIncrement => return self.wrong_increment(search, queued?),
        }
        blame.into_cause(finding)
    }

    fn returned_at_once(&'a self) -> Option<Cause> {
        let mut blame = Blame::new(self);
        self.blame_exit(self.last_return()?, &mut blame);
        blame.into_cause(Finding::Traced)
    }

    /// Blames the loops and the tests that pick the starts of a flood.
    fn blame_scan(&self, blame: &mut Blame) -> Option<()> {
        let put = self.put_step(0)?;
        let function = self.run.function_of(self.run.steps[put].site);
        let entered = (0..=put).rfind(|&it| self.run.steps[it].site == function);
        let call = entered.filter(|_| self.run.site_of(put).in_loop == 0);
        let begun = call.and_then(|it| self.flow.caller(it)?.step).unwrap_or(put);
        let around = Vec::from_iter(self.run.outward(self.run.steps[begun].site).skip(1));
        for (&site, weight) in around.iter().zip([1.0, 0.95, 0.9]) {
            let step = (0..begun).rfind(|&it| self.run.steps[it].site == site);
            step.into_iter().for_each(|it| blame.follow_step(it, weight));
        }
        let is_jump = |&it: &usize| self.run.site_of(it).text.starts_with("break");
        let jump = (begun..self.run.steps.len()).filter(is_jump).find(|&it| {
            self.run.outward(self.run.steps[it].site).any(|site| around.first() == Some(&site))
        });
        jump.into_iter().for_each(|it| blame.step(it, 1.1));
        blame.step(begun, 0.6);
        Some(())
    }

    fn blame_enclosing_test(&self, step: usize, blame: &mut Blame) {
        let parent = self.run.site_of(step).parent;
        let guard =
            (0..step).rfind(|&it| self.run.steps[it].site == parent && self.run.is_guard(it));
        guard.into_iter().for_each(|it| blame.follow_step(it, 1.05));
    }

    fn lines_run_in(&self, turn: usize) -> Vec<u32> {
        let steps = self.own_steps_of(turn);
        let is_statement = |it: usize| {
            !matches!(
                self.run.site_of(it).kind,
                SiteKind::Function | SiteKind::End | SiteKind::Turn
            )
        };
        let ran =
            steps.iter().skip(1).filter(|&&it| self.is_in_search(it, steps[0]) && is_statement(it));
        BTreeSet::from_iter(ran.map(|&it| self.line_of(it))).into_iter().collect()
    }

    /// An entry was taken ahead of a nearer one.
    fn disorder(&self, search: &UserSearch, turn: usize, blame: &mut Blame) -> Option<Finding> {
        let put = self.put_step(search.journal.turns[turn].item)?;
        for guard in self.guards_before(put) {
            blame.follow_step(guard, 0.7);
        }
        if self.is_recursive() {
            blame.step(put, 1.0);
            return Some(Finding::DepthFirst { put: self.line_of(put) });
        }
        // Both ends are at fault together. The front is the usual one to take from.
        let take = self.take_step(turn)?;
        if search.rules.level.spec().has_costs {
            self.blame_exit(self.last_return()?, blame);
            blame.step(take, 0.9);
            return Some(Finding::Traced);
        }
        let text = &self.run.site_of(take).text;
        let is_from_front =
            ["left", "shift", "(0)", "poll(", "First", "front"].iter().any(|it| text.contains(it));
        blame.step(put, if is_from_front { 1.1 } else { 0.9 });
        blame.step(take, 1.0);
        Some(Finding::Traced)
    }
}
