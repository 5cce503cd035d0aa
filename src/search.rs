//! The one breadth-first search, for any [`Puzzle`].

use serde::Serialize;

use crate::puzzle::attempts;
use crate::{Attempt, GoalTest, Level, Options, Piece, Puzzle, StateSpace, Trace};

/// A search that can be run a few steps at a time, so that a large board never blocks its caller.
pub struct Bfs {
    level: Level,
    rules: Box<dyn Puzzle>,
    goal_test: GoalTest,
    trace: Trace,
}

/// An attempt, with what the search made of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Explained {
    pub attempt: Attempt,
    /// The entry that a legal move leads to.
    pub entry: Option<usize>,
    /// Whether this attempt is the one that found that entry.
    pub is_new: bool,
}

impl Bfs {
    pub fn new(level: Level, options: Options) -> Self {
        let mut trace = Trace::new(StateSpace::new(&level), level.start());
        if options.goal_test == GoalTest::Discovery && level.is_goal(level.start()) {
            trace.goal = Some(0);
        }
        let rules = level.rules(options.order);
        Self { level, rules, goal_test: options.goal_test, trace }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    /// How many moves are tried from every state.
    pub fn move_count(&self) -> usize {
        self.rules.move_count()
    }

    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    pub fn is_done(&self) -> bool {
        self.trace.goal.is_some() || self.trace.steps == self.trace.entry_count()
    }

    /// Takes up to `steps` more states from the queue.
    pub fn advance(&mut self, steps: usize) {
        let mut successors = Vec::with_capacity(self.move_count());
        for _ in 0..steps {
            if self.is_done() {
                break;
            }
            self.expand_front(&mut successors);
        }
    }

    pub fn finish(mut self) -> Trace {
        self.advance(usize::MAX);
        self.trace
    }

    #[inline]
    fn expand_front(&mut self, successors: &mut Vec<Piece>) {
        let entry = self.trace.steps;
        let current = self.trace.piece(entry);
        self.trace.steps += 1;
        if self.level.is_goal(current) {
            self.trace.goal = Some(entry);
            return;
        }
        successors.clear();
        self.rules.successors(current, successors);
        for &next in successors.iter() {
            let is_new = self.trace.visit(next, entry as i32);
            if is_new && self.goal_test == GoalTest::Discovery && self.level.is_goal(next) {
                self.trace.goal = Some(self.trace.entry_count() - 1);
                return;
            }
        }
    }

    /// The moves that were tried when `entry` left the queue: none if it has not, or is the goal.
    pub fn explain(&self, entry: usize) -> Vec<Explained> {
        let mut tried: Vec<Explained> = Vec::new();
        if entry >= self.trace.steps || self.trace.goal == Some(entry) {
            return tried;
        }
        for attempt in self.attempts_from(self.trace.piece(entry)) {
            let target =
                if attempt.refusal.is_none() { self.trace.entry_of(attempt.to) } else { None };
            let is_new = target.is_some_and(|found| self.trace.parent(found) == Some(entry))
                && tried.iter().all(|earlier| earlier.entry != target);
            tried.push(Explained { attempt, entry: target, is_new });
            if is_new && self.goal_test == GoalTest::Discovery && target == self.trace.goal {
                break;
            }
        }
        tried
    }

    /// The move by which `entry` was found. The start has none.
    pub fn attempt_to(&self, entry: usize) -> Option<Attempt> {
        let (from, to) = (self.trace.piece(self.trace.parent(entry)?), self.trace.piece(entry));
        self.attempts_from(from).find(|attempt| attempt.refusal.is_none() && attempt.to == to)
    }

    /// Every move from a state on the board, legal or not.
    pub fn attempts_from(&self, from: Piece) -> impl Iterator<Item = Attempt> {
        attempts(&*self.rules, from)
    }
}
