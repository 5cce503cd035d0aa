//! A textbook search with one flaw in it. A wrong solution's answers are matched against these;
//! the search for a failing board does not use them.

use std::collections::{HashSet, VecDeque};
use std::rc::Rc;

use serde::Serialize;

use super::flaw::{Flaw, Frontier, SharedFlaw, Walk};
use crate::{Attempt, Level, Order, Piece, Spec};

/// A wrong solver: a flaw, and the order in which it tries the moves.
pub struct Model {
    pub flaw: Rc<dyn Flaw>,
    pub order: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Arrives(u32),
    /// The queue ran empty.
    GivesUp,
    /// An index went out of range.
    Crashes,
}

impl Ending {
    /// How the right search ends on a board.
    pub(crate) fn right(level: &Level) -> Self {
        level.least_moves().map_or(Self::GivesUp, Self::Arrives)
    }
}

/// A move that a wrong solver makes, with what the true rules say of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct IllegalMove {
    pub from: Piece,
    pub attempt: Attempt,
}

impl Model {
    /// Every flaw of a puzzle, in each of the usual orders where the order matters.
    pub fn all(spec: &Spec) -> Vec<Self> {
        let orders = (spec.checker.orders)();
        let in_each_order = |flaw: Rc<dyn Flaw>| {
            let count = if flaw.depends_on_order() { orders.len() } else { 1 };
            orders[..count]
                .iter()
                .map(move |order| Self { flaw: flaw.clone(), order: order.clone() })
        };
        flaws(spec).flat_map(in_each_order).collect()
    }

    /// How the solver ends on a board and, if it arrives, the first illegal move on its route.
    pub fn solve(&self, level: &Level) -> (Ending, Option<IllegalMove>) {
        self.run(&mut Walk { level, visited: HashSet::new() }, &mut |_, _| {})
    }

    /// The states that the solver marks on a board.
    pub fn visited(&self, level: &Level) -> HashSet<Piece> {
        let mut walk = Walk { level, visited: HashSet::new() };
        self.run(&mut walk, &mut |_, _| {});
        walk.visited
    }

    /// `note` hears of each state that is stored, and with `true` of each that is taken.
    pub(crate) fn run(
        &self,
        walk: &mut Walk,
        note: &mut dyn FnMut(bool, Piece),
    ) -> (Ending, Option<IllegalMove>) {
        let level = walk.level;
        let (flaw, rules) = (&*self.flaw, level.rules(Order::default()));
        let frontier = flaw.frontier();
        // Recursion marks a state as it enters it; a queue or a stack, as it stores it.
        let is_recursive = frontier == Frontier::Recursion;
        if !is_recursive {
            flaw.visit(walk, level.start());
        }
        let mut waiting = VecDeque::from([(level.start(), 0, None)]);
        note(false, level.start());
        while let Some((from, depth, illegal)) = match frontier {
            Frontier::Queue => waiting.pop_front(),
            Frontier::Stack | Frontier::Recursion => waiting.pop_back(),
        } {
            let here = flaw.true_state(level, from);
            note(true, here);
            if flaw.has_arrived(level, here) {
                return (Ending::Arrives(flaw.count(depth)), illegal);
            }
            if flaw.starts_over(level, here) {
                waiting.clear();
            }
            if is_recursive && !flaw.visit(walk, from) {
                continue;
            }
            for &index in &self.order {
                let attempt = rules.attempt(here, index);
                let Ok(to) = flaw.step(walk, from, index, attempt) else {
                    return (Ending::Crashes, None);
                };
                if let Some(to) = to.filter(|&to| is_recursive || flaw.visit(walk, to)) {
                    let is_illegal =
                        attempt.refusal.is_some() || (attempt.passes_goal && level.is_goal(to));
                    let first_illegal =
                        illegal.or(is_illegal.then_some(IllegalMove { from, attempt }));
                    note(false, flaw.true_state(level, to));
                    waiting.push_back((to, depth + 1, first_illegal));
                }
            }
        }
        (Ending::GivesUp, None)
    }
}

/// The flaws that any puzzle's solutions can have, then this one's own.
pub fn flaws(spec: &Spec) -> impl Iterator<Item = Rc<dyn Flaw>> {
    let shared = SharedFlaw::ALL.into_iter().map(|flaw| Rc::new(flaw) as _);
    shared.chain((spec.checker.flaws)())
}

/// Every order of the four directions, as indexes into the default one.
pub fn direction_orders() -> Vec<Vec<usize>> {
    (0..256)
        .map(|digits| vec![digits >> 6, digits >> 4 & 3, digits >> 2 & 3, digits & 3])
        .filter(|order| (0..4).all(|index| order.contains(&index)))
        .collect()
}
