//! The search, for any [`Rules`].

use serde::Serialize;
use ts_rs::TS;

use super::answer::{Answer, extend_sums};
use super::frontier::Queue;
use super::moves::Moves;
use super::options::{GoalTest, Options};
use super::trace::Trace;
use crate::board::{Attempt, Level, Measure, Piece, Rules, Starts, attempts};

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

/// The search, compiled for one way of finding the moves from a state.
pub trait Searcher {
    fn rules(&self) -> &dyn Rules;

    /// Takes at least one state from the queue, and at most `steps`.
    fn advance(&mut self, level: &Level, trace: &mut Trace, test: GoalTest, steps: usize);
}

/// For moves that all cost the same.
impl<M: Moves> Searcher for M {
    fn rules(&self) -> &dyn Rules {
        Moves::rules(self)
    }

    fn advance(&mut self, _: &Level, trace: &mut Trace, test: GoalTest, steps: usize) {
        trace.continue_with(steps, Moves::rules(self).move_count(), |queue| match test {
            // Each is compiled apart, so that the usual one does not pay for the other's test.
            GoalTest::Dequeue => search(queue, self, GoalTest::Dequeue),
            GoalTest::Discovery => search(queue, self, GoalTest::Discovery),
        });
    }
}

/// Asks the rules about each state, and so serves any puzzle.
struct Asked(Box<dyn Rules>);

impl Searcher for Asked {
    fn rules(&self) -> &dyn Rules {
        &*self.0
    }

    fn advance(&mut self, level: &Level, trace: &mut Trace, test: GoalTest, _: usize) {
        let entry = trace.take();
        let from = trace.piece(entry);
        if level.is_goal(from) {
            trace.goal = Some(entry);
        } else if !trace.is_undercut(entry) {
            for attempt in attempts(&*self.0, from).filter(|it| it.refusal.is_none()) {
                let found = trace.offer(attempt.to, Some(entry), attempt.cost);
                if test == GoalTest::Discovery && found.is_some() && level.is_goal(attempt.to) {
                    trace.goal = found;
                    break;
                }
            }
        }
    }
}

/// A search that can be run a few steps at a time, so that a large board never blocks its caller.
pub struct Search {
    level: Level,
    searcher: Box<dyn Searcher>,
    goal_test: GoalTest,
    trace: Trace,
    /// No flood can begin before this cell, counted row by row.
    scanned: usize,
    /// Where the answer adds up regions, each entry's sum.
    sums: Vec<i32>,
}

/// An attempt, with what the search made of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(optional_fields)]
pub struct Explained {
    pub attempt: Attempt,
    /// The entry that a legal move leads to.
    pub entry: Option<usize>,
    /// Whether this attempt is the one that found that entry.
    pub is_new: bool,
}

impl Search {
    /// It asks the rules about every state. [`Level::search`] may know a quicker way.
    pub fn new(level: Level, options: Options) -> Self {
        let searcher = Box::new(Asked(level.rules(options.order)));
        Self::with_searcher(level, options, searcher)
    }

    pub(crate) fn with_searcher(
        level: Level,
        options: Options,
        searcher: Box<dyn Searcher>,
    ) -> Self {
        let goal_test = if level.spec().has_costs { GoalTest::Dequeue } else { options.goal_test };
        let mut trace = Trace::new(&level);
        if goal_test == GoalTest::Discovery {
            trace.goal = (0..trace.entry_count()).find(|&it| level.is_goal(trace.piece(it)));
        }
        Self { level, searcher, goal_test, trace, scanned: 0, sums: Vec::new() }
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    /// How many moves are tried from every state.
    pub fn move_count(&self) -> usize {
        self.searcher.rules().move_count()
    }

    pub fn trace(&self) -> &Trace {
        &self.trace
    }

    pub fn is_done(&self) -> bool {
        self.trace.goal.is_some() || self.trace.steps == self.trace.entry_count()
    }

    /// Takes up to `steps` more states from the queue.
    pub fn advance(&mut self, steps: usize) {
        let last = self.trace.steps.saturating_add(steps);
        while self.trace.steps < last && !self.is_done() {
            let some = STEPS_AT_A_TIME.min(last - self.trace.steps);
            self.searcher.advance(&self.level, &mut self.trace, self.goal_test, some);
            if self.level.spec().starts == Starts::EachRegion && self.is_done() {
                self.begin_next_flood();
            }
        }
        if self.level.spec().measure == Measure::SumOfEachRegion {
            extend_sums(&mut self.sums, &self.level, &self.trace);
        }
    }

    /// The judge's count at an entry: the cost of the way there, or the sum of its region so far.
    pub fn count(&self, entry: usize) -> i32 {
        let sum = self.sums.get(entry).copied();
        sum.unwrap_or_else(|| self.level.spec().count(Some(self.trace.cost(entry))))
    }

    fn begin_next_flood(&mut self) {
        let grid = self.level.grid();
        while self.scanned < grid.tiles().len() {
            let cell = grid.cell_at(self.scanned);
            self.scanned += 1;
            if grid.is_free(cell) && !self.trace.is_visited(Piece::at(cell)) {
                return self.trace.begin_flood(Piece::at(cell));
            }
        }
    }

    pub fn finish(mut self) -> Trace {
        self.advance(usize::MAX);
        self.trace
    }

    /// Runs the search to its end, for what the judge wants returned.
    pub fn answer(&mut self) -> Answer {
        self.advance(usize::MAX);
        Answer::of(&self.level, &self.trace, &self.sums)
    }

    /// The moves that were tried when `entry` left the queue: none if it has not, is the goal, or
    /// had been undercut.
    pub fn explain(&self, entry: usize) -> Vec<Explained> {
        let trace = &self.trace;
        let mut tried: Vec<Explained> = Vec::new();
        let is_taken = entry < trace.entry_count() && trace.turn_of(entry) < trace.steps;
        if !is_taken || trace.goal == Some(entry) || trace.is_undercut(entry) {
            return tried;
        }
        let known = trace.queue_at(trace.turn_of(entry) + 1).end;
        for attempt in self.attempts_from(trace.piece(entry)) {
            let target =
                attempt.refusal.is_none().then(|| trace.entry_among(attempt.to, known)).flatten();
            let is_new = target.is_some_and(|found| trace.parent(found) == Some(entry))
                && tried.iter().all(|earlier| earlier.entry != target);
            tried.push(Explained { attempt, entry: target, is_new });
            if is_new && self.goal_test == GoalTest::Discovery && target == trace.goal {
                break;
            }
        }
        tried
    }

    /// The move by which `entry` was found. The start has none.
    pub fn attempt_to(&self, entry: usize) -> Option<Attempt> {
        let from = self.trace.piece(self.trace.parent(entry)?);
        let to = self.trace.piece(entry);
        self.attempts_from(from).find(|attempt| attempt.refusal.is_none() && attempt.to == to)
    }

    /// Every move from a state on the board, legal or not.
    pub fn attempts_from(&self, from: Piece) -> impl Iterator<Item = Attempt> {
        attempts(self.searcher.rules(), from)
    }
}
