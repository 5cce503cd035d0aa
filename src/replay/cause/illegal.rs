//! Why a move was made that the rules do not have.

use super::blame::{Blame, TO_DEFINITION};
use super::finding::Finding;
use super::flow::Spot;
use super::inquiry::Inquiry;
use crate::board::{Attempt, Cell};
use crate::replay::site::SiteKind;
use crate::replay::user_search::UserSearch;

impl<'a> Inquiry<'a> {
    /// `node` is the entry that no legal move leads to.
    pub fn illegal_move(
        &self,
        search: &UserSearch,
        node: usize,
        blame: &mut Blame<'a>,
    ) -> Option<Finding> {
        let put = self.put_step(node)?;
        let parent = search.nodes[node].parent?;
        let from = search.nodes[parent].state.cells[0];
        let state = search.nodes[node].state;
        let level = &search.rules.level;
        let tried = search.attempts_from(parent);
        let refused = tried.iter().find(|it| level.spec().covers(it.to) == state.cells);
        let guards = self.guards_on(search, node, put);
        let is_in_line = state.cells[0].row == from.row || state.cells[0].col == from.col;
        blame.unsound_tables();
        if refused.is_none() && !(is_in_line && self.slides(&tried, from, put)) {
            let computed = self.computing_spot(put);
            blame.onward = 0.85;
            blame.follow(computed, 1.0);
            blame.follow_step(put, 0.6);
            blame.onward = TO_DEFINITION;
            for &guard in guards.iter().rev().take(2) {
                blame.follow_step(guard, 0.55);
            }
            let computed = self.run.site(computed.site).line;
            return Some(Finding::Computed { computed, put: self.line_of(put), state });
        }
        let stopper = self.end_of_slide(put).filter(|_| stops_short(&tried, from, state.cells[0]));
        if let Some(stopper) = stopper {
            // It may have stopped at a wall, and the code then stepped too far back.
            let is_astray = self.cells_read(stopper).iter().any(|&it| !level.grid().is_free(it));
            blame.follow_step(stopper, if is_astray { 0.9 } else { 1.0 });
            blame.follow(self.computing_spot(put), if is_astray { 1.0 } else { 0.8 });
            blame.show_test(stopper);
            return Some(Finding::Traced);
        }
        let off_free = state.cells.into_iter().find(|&it| !level.grid().is_free(it));
        let blocker = refused.and_then(|it| it.blocker).or(off_free);
        let mut best = None;
        for &guard in &guards {
            let controls = guard > put || self.controls(guard, put);
            let weight = self.relevance(guard, blocker);
            // A test that is about the right cell, and has no say in the put, leaves the put to blame.
            if !controls
                && weight == 1.0
                && !guards.iter().any(|&it| {
                    it != guard && self.relevance(it, blocker) == 1.0 && self.controls(it, put)
                })
            {
                self.with_callers(put).last().into_iter().for_each(|&it| blame.step(it, 1.1));
            }
            blame.follow_step(guard, weight * if controls { 1.0 } else { 0.5 });
            if controls && weight > 0.5 && best.is_none_or(|(_, most)| weight >= most) {
                best = Some((guard, weight));
            }
        }
        // The test may have been right about another cell than the one that was queued.
        let is_astray = best.is_none_or(|it| it.1 < 1.0) || refused.is_none();
        blame.follow_step(put, 0.5);
        blame.follow(self.computing_spot(put), if is_astray { 0.92 } else { 0.5 });
        best.into_iter().for_each(|it| blame.show_test(it.0));
        let computed = self.run.site(self.computing_spot(put).site).line;
        Some(match best {
            _ if computed != self.line_of(put) && computed == blame.first_line() => {
                Finding::Computed { computed, put: self.line_of(put), state }
            }
            Some((guard, _)) if refused.is_some() => {
                Finding::LetThrough { test: self.line_of(guard), state }
            }
            None if refused.is_some() && guards.is_empty() => {
                Finding::Untested { put: self.line_of(put), state }
            }
            _ => Finding::Traced,
        })
    }

    /// The test that ended the loop of a slide, before a put that follows that loop.
    fn end_of_slide(&self, put: usize) -> Option<usize> {
        let run = self.run;
        let take = self.take_before(put)?;
        let is_over = |site: usize| {
            self.is_inner_loop(site, take) && run.outward(run.steps[put].site).all(|it| it != site)
        };
        self.guards_before(put)
            .into_iter()
            .rfind(|&it| run.outward(run.steps[it].site).any(is_over))
    }

    /// The tests that an entry passed. A solution may queue any state, and test it when it is taken.
    fn guards_on(&self, search: &UserSearch, node: usize, put: usize) -> Vec<usize> {
        let mut guards = self.guards_before(put);
        let steps = search.nodes[node].turn.map(|it| self.own_steps_of(it)).unwrap_or_default();
        let is_before_moves =
            |&it: &usize| self.run.site_of(it).kind != SiteKind::Loop && !self.has_put(it);
        let on_take = steps.into_iter().skip(1).take_while(is_before_moves);
        let own = Vec::from_iter(on_take.filter(|&it| self.is_own_guard(it)));
        if guards.is_empty() || own.iter().any(|&it| !self.cells_read(it).is_empty()) {
            guards.extend(own);
        }
        guards
    }

    /// How much a test has to do with the cell that should have stopped a move.
    fn relevance(&self, guard: usize, blocker: Option<Cell>) -> f64 {
        let run = self.run;
        let cells = self.cells_read(guard);
        let compares = run.conditions(guard).any(|it| run.site(it.site).text.contains(['<', '>']));
        let mut parts = run.parts(run.steps[guard].site).into_iter();
        let has_helper = parts.any(|it| self.flow.returned(Spot::new(guard, it)).is_some());
        let is_off_board = |cell: Cell| self.reading.is_some_and(|it| !it.grid.contains(cell));
        match blocker {
            Some(cell) if is_off_board(cell) && compares => 1.0,
            Some(cell) if is_off_board(cell) && has_helper => {
                let is_about =
                    self.take_before(guard).is_some_and(|it| self.is_about_cell(guard, it, cell));
                if is_about { 1.0 } else { 0.9 }
            }
            Some(cell) if cells.contains(&cell) => 1.0,
            _ if !cells.is_empty() => 0.9,
            None if run.site_of(guard).kind == SiteKind::Loop => 0.9,
            _ => 0.45,
        }
    }

    /// Whether the robot slides, to go by the rules or by a loop that tests cells on the way to a put.
    fn slides(&self, tried: &[Attempt], from: Cell, put: usize) -> bool {
        let is_far = |it: &Attempt| {
            let way = it.to.cell.minus(from);
            way.row.abs().max(way.col.abs()) > 1
        };
        let take = self.take_before(put).unwrap_or(0);
        let tests_cells = |step: usize| {
            self.is_inner_loop(self.run.steps[step].site, take)
                && self.run.is_guard(step)
                && self.depends_on_state(self.flow.whole(step), take)
        };
        tried.iter().any(is_far) || self.attempt_before(put).into_iter().any(tests_cells)
    }

    /// The last spot on the way to a put that did more than hand the state on.
    pub fn computing_spot(&self, put: usize) -> Spot {
        let take = self.take_before(put).unwrap_or(put);
        let mut spot = self.flow.whole(put);
        for _ in 0..10 {
            let Some(last) = self.worked_out_for(spot, take).into_iter().max_by_key(|it| it.step)
            else {
                break;
            };
            spot = self.giver(last);
            // The other arguments of a call may have been worked out there, too.
            if self.flow.kind_of_step(last) == SiteKind::Function {
                spot.site = self.run.step_site_of(spot.site);
            }
            if self.is_arithmetic(spot.site) {
                break;
            }
        }
        spot
    }
}

/// Whether a cell lies on one of the moves, before its end.
fn stops_short(tried: &[Attempt], from: Cell, stop: Cell) -> bool {
    let heading = |way: Cell| (way.row.signum(), way.col.signum());
    let passes = |end: Cell| heading(stop.minus(from)) == heading(end.minus(stop));
    stop != from && tried.iter().any(|it| passes(it.to.cell))
}
