//! A textbook search with one flaw in it. A wrong solution's answers are matched against these;
//! the search for a failing board does not use them.

use std::collections::{HashSet, VecDeque};
use std::rc::Rc;

use serde::Serialize;
use ts_rs::TS;

use crate::board::{Attempt, Level, Order, Piece, Spec};
use crate::puzzles::shared::flaw::{Flaw, Frontier, ModelRun, SharedFlaw};
use crate::puzzles::test_boards_of;

/// A wrong solver: a flaw, and the order in which it tries the moves.
pub struct Model {
    pub flaw: Rc<dyn Flaw>,
    pub order: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ModelEnding {
    Arrives(u32),
    /// The queue ran empty.
    GivesUp,
    /// An index went out of range.
    Crashes,
}

impl ModelEnding {
    /// How the right search ends on a board.
    pub(crate) fn right(level: &Level) -> Self {
        level.least_moves().map_or(Self::GivesUp, Self::Arrives)
    }
}

/// A move that a wrong solver makes, with what the true rules say of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct IllegalMove {
    pub from: Piece,
    pub attempt: Attempt,
}

impl Model {
    /// Every flaw of a puzzle, in each of the usual orders where the order matters.
    pub fn all(spec: &Spec) -> Vec<Self> {
        let orders = (test_boards_of(spec).orders)();
        let in_each_order = |flaw: Rc<dyn Flaw>| {
            let count = if flaw.depends_on_order() { orders.len() } else { 1 };
            orders[..count]
                .iter()
                .map(move |order| Self { flaw: flaw.clone(), order: order.clone() })
        };
        flaws(spec).flat_map(in_each_order).collect()
    }

    /// How the solver ends on a board and, if it arrives, the first illegal move on its route.
    pub fn solve(&self, level: &Level) -> (ModelEnding, Option<IllegalMove>) {
        self.run(&mut ModelRun { level, visited: HashSet::new() }, &mut |_, _, _| {})
    }

    /// The states that the solver marks on a board.
    pub fn visited(&self, level: &Level) -> HashSet<Piece> {
        let mut run = ModelRun { level, visited: HashSet::new() };
        self.run(&mut run, &mut |_, _, _| {});
        run.visited
    }

    /// `note` hears of each state that is stored, and with `true` of each that is taken, and of
    /// its depth.
    pub(crate) fn run(
        &self,
        run: &mut ModelRun,
        note: &mut dyn FnMut(bool, Piece, u32),
    ) -> (ModelEnding, Option<IllegalMove>) {
        let level = run.level;
        let flaw = &*self.flaw;
        let rules = level.rules(Order::default());
        let frontier = flaw.frontier();
        // Recursion marks a state as it enters it; a queue or a stack, as it stores it.
        let is_recursive = frontier == Frontier::Recursion;
        if !is_recursive {
            flaw.visit(run, level.start());
        }
        let mut waiting = VecDeque::from([(level.start(), 0, None)]);
        note(false, level.start(), 0);
        while let Some((from, depth, illegal)) = match frontier {
            Frontier::Queue => waiting.pop_front(),
            Frontier::Stack | Frontier::Recursion => waiting.pop_back(),
        } {
            let here = flaw.true_state(level, from);
            note(true, here, depth);
            if flaw.has_arrived(level, here) {
                return (ModelEnding::Arrives(flaw.count(depth)), illegal);
            }
            if flaw.starts_over(level, here) {
                waiting.clear();
            }
            if is_recursive && !flaw.visit(run, from) {
                continue;
            }
            for &index in &self.order {
                let attempt = rules.attempt(here, index);
                let Ok(to) = flaw.step(run, from, index, attempt) else {
                    return (ModelEnding::Crashes, None);
                };
                if let Some(to) = to.filter(|&to| is_recursive || flaw.visit(run, to)) {
                    let is_illegal =
                        attempt.refusal.is_some() || (attempt.passes_goal && level.is_goal(to));
                    let first_illegal =
                        illegal.or(is_illegal.then_some(IllegalMove { from, attempt }));
                    note(false, flaw.true_state(level, to), depth + 1);
                    waiting.push_back((to, depth + 1, first_illegal));
                }
            }
        }
        (ModelEnding::GivesUp, None)
    }
}

/// The flaws that any puzzle's solutions can have, then this one's own.
pub fn flaws(spec: &Spec) -> impl Iterator<Item = Rc<dyn Flaw>> {
    let is_modelled = !(test_boards_of(spec).orders)().is_empty();
    let shared = SharedFlaw::ALL.into_iter().map(|flaw| Rc::new(flaw) as _);
    shared.chain((test_boards_of(spec).flaws)()).filter(move |_| is_modelled)
}
