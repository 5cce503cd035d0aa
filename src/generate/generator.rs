//! Makes solvable boards that take at least a given number of moves.
//!
//! Each pattern is drawn in turn, the plainest first, and improved by small random changes. Effort
//! is counted, never timed, so a seed gives the same board on every machine.

use super::candidate::Candidate;
use super::patterns::PATTERNS;
use crate::board::{Fault, Grid, Level, Spec};
use crate::puzzles::games_of;
use crate::puzzles::shared::Games;
use crate::rng::Rng;

/// The work, in about the time that one state takes to search, spent on a required length.
const FULL_BUDGET: usize = 20_000_000;
/// The work spent on a length that is only wished for.
const WISH_BUDGET: usize = 4_000_000;
/// Small boards run out of possibilities: their budget is this times the square of their area.
const BUDGET_PER_AREA_SQUARED: usize = 5_000;
/// The chance, for each move lost, that a change is kept all the same.
const LOSS_PERCENT: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    Medium,
    Hard,
}

pub const DIFFICULTIES: [(&str, Difficulty); 3] =
    [("easy", Difficulty::Easy), ("medium", Difficulty::Medium), ("hard", Difficulty::Hard)];

impl Difficulty {
    /// The least number of moves that deserves this name on a board of this size.
    fn moves(self, games: &Games, rows: usize, cols: usize) -> u32 {
        let index = self as usize;
        ((games.unit)(rows, cols) * games.percents[index] / 100 + games.extra[index]) as u32
    }

    /// The same for a puzzle that has no games, from the moves on an open board.
    fn detour(self, open: u32) -> u32 {
        open + 1 + open * self as u32 / 3
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Request {
    pub spec: &'static Spec,
    pub rows: usize,
    pub cols: usize,
    /// What the board must take.
    pub min_moves: u32,
    /// What it should take, where its size allows.
    pub difficulty: Difficulty,
    pub seed: u64,
}

/// No board was long enough. The best one took `longest` moves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotFound {
    pub longest: u32,
}

/// A search for a board that can be run a little at a time. The slicing never changes the result.
pub struct Generator {
    rng: Rng,
    min_moves: u32,
    aim: u32,
    /// The one being improved.
    current: Candidate,
    best: Candidate,
    /// How many stages have begun: one for each pattern, then one for the best board so far.
    stage: usize,
    stage_budget: usize,
    work_left_in_stage: usize,
}

impl Generator {
    /// Refuses a size that is past the limit, or too small to hold the robot and the marks.
    pub fn new(request: Request) -> Result<Self, Fault> {
        let Request { spec, rows, cols, min_moves, difficulty, seed } = request;
        let open = Candidate::open(spec, Grid::blank(rows, cols)?)?;
        let mut rng = Rng::new(seed);
        // Varied, so that the difficulty does not give the answer away.
        let wish = match games_of(spec) {
            Some(games) => difficulty.moves(games, rows, cols),
            None if spec.has_goal() => difficulty.detour(open.moves()),
            None => 1,
        };
        let wish = wish + rng.below(wish.isqrt() as usize + 1) as u32;
        let area = rows * cols;
        let budget = if min_moves > open.moves() { FULL_BUDGET } else { WISH_BUDGET };
        let budget = budget.min(BUDGET_PER_AREA_SQUARED.saturating_mul(area).saturating_mul(area));
        Ok(Self {
            rng,
            min_moves,
            aim: wish.max(min_moves),
            current: open.clone(),
            best: open,
            stage: 0,
            stage_budget: budget / (2 * PATTERNS.len()),
            work_left_in_stage: 0,
        })
    }

    pub fn is_done(&self) -> bool {
        self.best.moves() >= self.aim
            || (self.stage > PATTERNS.len() && self.work_left_in_stage == 0)
    }

    /// Does about `work` more work, but tries at least one board.
    pub fn advance(&mut self, mut work: usize) {
        while work > 0 && !self.is_done() {
            let spent =
                if self.work_left_in_stage == 0 { self.begin_stage() } else { self.climb() };
            if self.current.moves() > self.best.moves() {
                self.best = self.current.clone();
            }
            self.work_left_in_stage = self.work_left_in_stage.saturating_sub(spent);
            work = work.saturating_sub(spent);
        }
    }

    pub fn finish(mut self) -> Result<Level, NotFound> {
        while !self.is_done() {
            self.advance(usize::MAX);
        }
        match self.best.moves() {
            longest if longest < self.min_moves => Err(NotFound { longest }),
            _ => Ok(self.best.into_level(self.aim)),
        }
    }

    fn begin_stage(&mut self) -> usize {
        (self.current, self.work_left_in_stage) = match PATTERNS.get(self.stage) {
            Some(&pattern) => (self.best.redrawn(pattern, &mut self.rng), self.stage_budget),
            None => (self.best.clone(), self.stage_budget * PATTERNS.len()),
        };
        self.stage += 1;
        self.current.work()
    }

    fn climb(&mut self) -> usize {
        let next = self.current.varied(&mut self.rng);
        let work = next.work();
        // A small loss is sometimes accepted, to get off a local peak.
        let loss = self.current.moves().saturating_sub(next.moves());
        if (0..loss).all(|_| self.rng.percent(LOSS_PERCENT)) {
            self.current = next;
        }
        work
    }
}
