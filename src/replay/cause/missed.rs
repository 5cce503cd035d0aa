//! Why a legal move was not made: it was turned away, or it was never tried.

use super::blame::Blame;
use super::execution::entry_numbers_in;
use super::finding::{Cause, Finding};
use super::flow::Spot;
use super::inquiry::Inquiry;
use crate::board::Cell;
use crate::replay::recording::EventKind;
use crate::replay::site::{SiteKind, Usage};
use crate::replay::user_search::{Footprint, UserSearch};

/// The steps of the turn in which a move was missed.
struct Turn {
    take: usize,
    /// Those after the take.
    steps: Vec<usize>,
    guards: Vec<usize>,
    node: usize,
}

impl<'a> Inquiry<'a> {
    /// The cause, and the line of the test that turned the state away.
    pub fn missed_move(
        &'a self,
        search: &UserSearch,
        turn: usize,
        state: Footprint,
    ) -> Option<(Cause, Option<u32>)> {
        let mut steps = self.own_steps_of(turn);
        let take = (!steps.is_empty()).then(|| steps.remove(0))?;
        steps.retain(|&it| self.is_in_search(it, take));
        let guards = Vec::from_iter(steps.iter().copied().filter(|&it| self.is_own_guard(it)));
        let turn = Turn { take, steps, guards, node: search.journal.turns[turn].item };
        let from = search.nodes[turn.node].state;
        let mut blame = Blame::new(self);
        blame.unsound_tables();

        let last_words =
            || turn.guards.iter().copied().rev().filter(|&it| self.is_last_word(it, &turn));
        let is_loop = |guard: usize| self.run.site_of(guard).kind == SiteKind::Loop;
        let about_state =
            turn.guards.iter().copied().rfind(|&it| self.is_about_state(it, take, state.cells));
        let gate = about_state.filter(|&it| !is_loop(it) && self.is_last_word(it, &turn));
        let dropped = turn
            .guards
            .iter()
            .copied()
            .rfind(|&it| !is_loop(it))
            .filter(|&it| self.is_dropping(it, &turn));
        if let Some((guard, rejected)) = gate.map(|it| (it, state)).or(dropped.map(|it| (it, from)))
        {
            let test = self.line_of(guard);
            let plain = match gate {
                Some(_) if search.rules.level.spec().has_costs => {
                    self.kept_out(search, guard, state)
                }
                Some(_) => Finding::TurnedAway { test, state },
                None => Finding::Dropped { test, state: from },
            };
            let finding = self.rejection(search, guard, rejected, &mut blame).unwrap_or(plain);
            self.blame_moves(search, &turn, &mut blame, 0.4);
            return Some((blame.into_cause(finding)?, Some(test)));
        }

        let on_the_way = cells_on_the_way(from, state);
        let near = on_the_way
            .iter()
            .find_map(|&cell| last_words().find(|&it| self.is_about_cell(it, take, cell)));
        let has_odd = self.blame_odd_candidates(search, &turn, &mut blame);
        let moves =
            self.blame_moves(search, &turn, &mut blame, if near.is_some() { 0.8 } else { 1.0 });
        let jump = turn.steps.iter().copied().rfind(|&it| self.leaves_moves(it, take));
        jump.into_iter().for_each(|it| blame.step(it, 0.97));
        let finding = match (jump, near, moves) {
            (Some(jump), ..) if about_state.is_none() => {
                blame.step(jump, 1.2);
                turn.guards
                    .iter()
                    .rfind(|&&it| it < jump)
                    .into_iter()
                    .for_each(|&it| blame.follow_step(it, 0.9));
                Finding::LeftLoop { jump: self.line_of(jump), state }
            }
            (_, Some(guard), _) => {
                self.rejection(search, guard, state, &mut blame);
                Finding::Traced
            }
            (_, _, moves) => {
                for guard in last_words().filter(|&it| moves.is_none_or(|moves| it >= moves)) {
                    blame.follow_step(guard, if is_loop(guard) { 0.85 } else { 0.6 });
                }
                let moves = moves.filter(|&it| {
                    !has_odd
                        && about_state.is_none()
                        && !self.run.site_of(it).text.starts_with("while")
                });
                moves.into_iter().for_each(|it| blame.step(it, 0.95));
                moves.map_or(Finding::Traced, |it| Finding::NeverTried {
                    moves: self.line_of(it),
                    state,
                })
            }
        };
        Some((blame.into_cause(finding)?, None))
    }

    /// Whether nothing was queued or listed between a test and the next.
    fn is_last_word(&self, guard: usize, turn: &Turn) -> bool {
        let run = self.run;
        let after =
            turn.steps.iter().copied().filter(|&it| run.steps[it].at > run.steps[guard].end());
        let is_straight = |&it: &usize| {
            !matches!(run.site_of(it).kind, SiteKind::Turn | SiteKind::Loop)
                && !self.is_own_guard(it)
        };
        let is_exit =
            |site: usize| matches!(run.site(site).kind, SiteKind::Jump | SiteKind::Return);
        let body = run.children(run.steps[guard].site);
        let entered =
            after.clone().next().map(|it| run.steps[it].site).filter(|it| body.contains(it));
        match entered {
            Some(site) => is_exit(site),
            None if run.site_of(guard).kind == SiteKind::Loop => true,
            // It could have left, and did not.
            None if body.iter().any(|&it| is_exit(it))
                && !body.iter().any(|&it| run.site(it).kind == SiteKind::Statement) =>
            {
                false
            }
            None => {
                !self.has_put(guard) && !after.take_while(is_straight).any(|it| self.has_put(it))
            }
        }
    }

    /// Whether the test after a step was about a state that the rules try from the one in hand.
    fn is_on_course(&self, search: &UserSearch, turn: &Turn, step: usize) -> bool {
        let spec = search.rules.level.spec();
        let is_about = |&guard: &usize| {
            let tried = search.attempts_from(turn.node);
            tried.iter().any(|it| self.is_about_state(guard, turn.take, spec.covers(it.to)))
        };
        turn.guards.iter().find(|&&it| it > step).is_none_or(is_about)
    }

    /// Whether a test ended the turn before any move was tried.
    fn is_dropping(&self, guard: usize, turn: &Turn) -> bool {
        let run = self.run;
        let tries = |&it: &usize| self.is_inner_loop(run.steps[it].site, turn.take);
        let has_queued = self.reading.is_some_and(|it| it.nodes[turn.node].has_children);
        let next = turn.steps.iter().find(|&&it| run.steps[it].at > run.steps[guard].end());
        let leaves = next
            .is_some_and(|&it| matches!(run.site_of(it).kind, SiteKind::Jump | SiteKind::Return));
        let is_alone =
            turn.guards.iter().filter(|&&it| run.site_of(it).kind != SiteKind::Loop).count() < 3;
        !has_queued && !turn.steps.iter().any(tries) && (leaves || is_alone)
    }

    /// Whether a step breaks out of the outermost loop in a turn, or returns from a helper inside it.
    fn leaves_moves(&self, step: usize, take: usize) -> bool {
        let run = self.run;
        let site = run.steps[step].site;
        let loops = run.outward(site).filter(|&it| self.is_inner_loop(it, take));
        let is_in_helper = run.function_of(site) != run.function_of(run.steps[take].site);
        let leaves = match run.site(site).kind {
            SiteKind::Jump => run.site(site).text.starts_with("break"),
            SiteKind::Return => is_in_helper || self.is_recursive(),
            _ => false,
        };
        let is_slide = |head: usize| run.site(head).text.starts_with("while");
        leaves && matches!(Vec::from_iter(loops)[..], [head] if !is_slide(head))
    }

    /// Blames each state that was worked out in a turn although no move leads there, or twice over.
    /// Returns whether there is any.
    fn blame_odd_candidates(
        &self,
        search: &UserSearch,
        turn: &Turn,
        blame: &mut Blame<'a>,
    ) -> bool {
        let run = self.run;
        let spec = search.rules.level.spec();
        let targets =
            Vec::from_iter(search.attempts_from(turn.node).iter().map(|it| spec.covers(it.to)));
        let mut candidates = Vec::new();
        for &step in &turn.steps {
            let given =
                run.steps[step].seen.iter().filter(|it| run.site(it.site).usage == Usage::Stored);
            let before = candidates.len();
            candidates
                .extend(given.map(|it| (Spot::new(step, it.site), entry_numbers_in(&it.text))));
            if candidates.len() == before && self.has_put(step) {
                let events = run.recording.events[run.steps[step].at..].iter();
                let put = events.take(200).find(|it| it.kind == EventKind::Put);
                candidates.extend(put.map(|it| (self.computing_spot(step), it.numbers.to_vec())));
            }
        }
        candidates.retain(|it| self.is_arithmetic(it.0.site));
        let states =
            Vec::from_iter(candidates.iter().filter_map(|it| Some((it.0, self.state_in(&it.1)?))));
        let from = search.nodes[turn.node].state.cells;
        let is_sliding =
            spec.robot_cells() == 1 && targets.iter().any(|it| !from[0].is_beside(it[0]));
        let is_odd = |it: &&(Spot, [Cell; 2])| {
            !targets.contains(&it.1) || states.iter().filter(|other| other.1 == it.1).count() > 1
        };
        let odd = Vec::from_iter(states.iter().filter(is_odd).filter(|_| !is_sliding));
        odd.iter().for_each(|it| blame.follow(it.0, 1.15));
        !odd.is_empty()
    }

    /// The statements that queue as one does, stand under no test, and still did not run in a turn.
    fn idle_twins_of(&self, put: usize, turn: &Turn) -> impl Iterator<Item = usize> {
        let run = self.run;
        let call_in = |site: usize| {
            let mut parts = run.children(site).iter().map(|&it| run.site(it));
            parts.find(|it| it.kind == SiteKind::Call).map(|it| (&it.name, &it.method))
        };
        let own = call_in(run.steps[put].site);
        (run.steps[put].site..run.recording.sites().len()).filter(move |&it| {
            own.is_some()
                && call_in(it) == own
                && run.site(run.site(it).parent).kind != SiteKind::Statement
                && run.function_of(it) == run.function_of(run.steps[put].site)
                && run.steps.iter().all(|step| step.site != it || step.at > run.steps[turn.take].at)
                && turn.steps.iter().all(|&step| run.steps[step].site != it)
                && turn.steps.iter().any(|&step| self.has_put(step))
        })
    }

    /// Blames whatever lists and works out the moves of a turn. Returns the head of their loop.
    fn blame_moves(
        &self,
        search: &UserSearch,
        turn: &Turn,
        blame: &mut Blame<'a>,
        weight: f64,
    ) -> Option<usize> {
        let run = self.run;
        let heads = || {
            turn.steps
                .iter()
                .copied()
                .filter(|&it| self.is_inner_loop(run.steps[it].site, turn.take))
        };
        let has_helper = |head: usize| {
            let mut sites = run.parts(run.steps[head].site).into_iter().map(|it| run.site(it));
            sites.any(|it| it.kind == SiteKind::Call && self.flow.is_function(&it.method))
        };
        let directions =
            search.attempts_from(turn.node).iter().filter(|it| it.turn.is_none()).count();
        let head = heads().find(|&it| !has_helper(it)).or_else(|| heads().next());
        if let Some(head) = head {
            let is_turn = |&&it: &&usize| {
                run.site_of(it).kind == SiteKind::Turn
                    && run.site_of(it).parent == run.steps[head].site
            };
            let is_short = turn.steps.iter().filter(is_turn).count() < directions;
            let share = match self.depends_on_state(self.flow.whole(head), turn.take) {
                true => 0.9,
                false if is_short => 1.1,
                false => 0.5,
            };
            blame.follow_step(head, weight * share);
        }
        for &step in &turn.steps {
            let site = run.steps[step].site;
            let defines =
                run.steps[step].seen.iter().any(|it| run.site(it.site).kind == SiteKind::Defined);
            let is_worked_out = run.site(site).kind == SiteKind::Statement
                && !run.is_guard(step)
                && self.is_arithmetic(site)
                && self.depends_on_state(self.flow.whole(step), turn.take);
            if is_worked_out {
                // Of a line's several runs, the values of one that went astray say most.
                let nudge = if self.is_on_course(search, turn, step) { 1.0 } else { 1.001 };
                blame.follow_step(step, weight * nudge * if defines { 1.0 } else { 0.65 });
            }
        }
        let last_put = search
            .nodes
            .iter()
            .rposition(|it| it.parent.is_some())
            .and_then(|it| self.put_step(it));
        if let Some(put) = last_put {
            blame.step(put, weight * 0.5);
            self.idle_twins_of(put, turn)
                .for_each(|it| blame.line(run.site(it).line, weight * 1.1));
        }
        blame.step(turn.take, weight * 0.3);
        head
    }
}

/// The cells that the robot newly covers at the end of a move, and then those that it slides over.
fn cells_on_the_way(from: Footprint, to: Footprint) -> Vec<Cell> {
    let mut cells = Vec::from_iter(to.cells.into_iter().filter(|it| !from.cells.contains(it)));
    let way = from.cells[0].minus(to.cells[0]);
    let back = Cell::new(way.row.signum(), way.col.signum());
    let passed = std::iter::successors(Some(to.cells[0]), |it| Some(it.plus(back)));
    cells.extend(passed.take(way.row.abs().max(way.col.abs()) as usize).skip(1));
    cells
}
