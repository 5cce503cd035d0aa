//! The one breadth-first search, for any [`Puzzle`].

use serde::Serialize;

use crate::frontier::Queue;
use crate::moves::{Asked, Moves};
use crate::puzzle::attempts;
use crate::spec::IS_SMALL;
use crate::{Attempt, GoalTest, Level, Options, Piece, Puzzle, StateSpace, Trace};

/// The queue gets room for so many steps at a time.
const STEPS_AT_A_TIME: usize = 256;

/// Returns the goal's entry, if the search ends there before the queue stops giving states.
#[inline(always)]
fn search(queue: &mut Queue, moves: &mut impl Moves, test: GoalTest) -> Option<usize> {
    while let Some((entry, current)) = queue.pop() {
        if moves.is_goal(current) {
            return Some(entry);
        }
        let first_new = queue.waiting().end;
        for next in moves.after(current) {
            queue.push_unvisited(next, entry);
        }
        if test == GoalTest::Discovery
            && let Some(goal) = queue.end_at(first_new, |state| moves.is_goal(state))
        {
            return Some(goal);
        }
    }
    None
}

/// [`search`], compiled for one kind of [`Moves`].
pub trait Searcher {
    fn puzzle(&self) -> &dyn Puzzle;

    fn advance(&mut self, trace: &mut Trace, test: GoalTest, steps: usize);
}

impl<M: Moves> Searcher for M {
    fn puzzle(&self) -> &dyn Puzzle {
        self.rules()
    }

    fn advance(&mut self, trace: &mut Trace, test: GoalTest, steps: usize) {
        trace.continue_with(steps, self.rules().move_count(), |queue| match test {
            // The usual search is compiled apart, and so does not pay for the other's test.
            GoalTest::Dequeue if !IS_SMALL => search(queue, self, GoalTest::Dequeue),
            _ => search(queue, self, test),
        });
    }
}

/// A search that can be run a few steps at a time, so that a large board never blocks its caller.
pub struct Bfs {
    level: Level,
    searcher: Box<dyn Searcher>,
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
        let searcher = match level.spec().searcher {
            Some(quick) => quick(&level, options.order),
            None => Box::new(Asked::new(&level, options.order)),
        };
        Self { level, searcher, goal_test: options.goal_test, trace }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    /// How many moves are tried from every state.
    pub fn move_count(&self) -> usize {
        self.searcher.puzzle().move_count()
    }

    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    pub fn is_done(&self) -> bool {
        self.trace.goal.is_some() || self.trace.steps == self.trace.entry_count()
    }

    /// Takes up to `steps` more states from the queue.
    pub fn advance(&mut self, mut steps: usize) {
        while steps > 0 && !self.is_done() {
            let some = steps.min(STEPS_AT_A_TIME);
            self.searcher.advance(&mut self.trace, self.goal_test, some);
            steps -= some;
        }
    }

    pub fn finish(mut self) -> Trace {
        self.advance(usize::MAX);
        self.trace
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
        attempts(self.searcher.puzzle(), from)
    }
}
