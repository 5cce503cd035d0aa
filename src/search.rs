//! The one breadth-first search, for any [`Puzzle`].

use serde::Serialize;

use crate::moves::{Asked, Moves, Strides};
use crate::puzzle::attempts;
use crate::spec::IS_SMALL;
use crate::trace::Queue;
use crate::{Attempt, GoalTest, Level, Options, Piece, Puzzle, StateSpace, Trace};

/// The queue gets room for so many steps at a time.
const STEPS_AT_A_TIME: usize = 256;

/// Takes up to `steps` states from the queue. Returns the goal's entry, if the search ends there.
#[inline(always)]
fn search(
    queue: &mut Queue,
    moves: &mut impl Moves,
    test: GoalTest,
    steps: usize,
) -> Option<usize> {
    for _ in 0..steps {
        let (entry, current) = queue.pop()?;
        if moves.is_goal(current) {
            return Some(entry);
        }
        let first_new = queue.end();
        for next in moves.after(current) {
            queue.push_unless_visited(next, entry);
        }
        if test == GoalTest::Discovery
            && let Some(goal) = queue.end_at(first_new, |state| moves.is_goal(state))
        {
            return Some(goal);
        }
    }
    None
}

/// A search that can be run a few steps at a time, so that a large board never blocks its caller.
pub struct Bfs {
    level: Level,
    rules: Box<dyn Puzzle>,
    strides: Option<Strides>,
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
        let has_strides = !IS_SMALL && level.spec().has_fixed_moves;
        let strides = has_strides.then(|| Strides::new(&level, &*rules));
        Self { level, rules, strides, goal_test: options.goal_test, trace }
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
    pub fn advance(&mut self, mut steps: usize) {
        while steps > 0 && !self.is_done() {
            let (some, test, count) =
                (steps.min(STEPS_AT_A_TIME), self.goal_test, self.move_count());
            let (mut asked, strides) =
                (Asked::new(&self.level, &*self.rules), self.strides.as_ref());
            self.trace.continue_with(some * count, |queue| match strides.filter(|_| !IS_SMALL) {
                Some(strides) if count == 4 => {
                    search(queue, &mut strides.or::<4>(asked), test, some)
                }
                Some(strides) => search(queue, &mut strides.or::<8>(asked), test, some),
                None => search(queue, &mut asked, test, some),
            });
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
        attempts(&*self.rules, from)
    }
}
