//! Runs boards one at a time under the time limit, and leaves out those that would say nothing.

use super::boards::open_boards;
use super::findings::{Meaning, Tried, may_be_slow, visited_states};
use super::growth::{SteepGrowth, Work};
use super::jobs::{Job, Purpose, Stage};
use super::observer::Observer;
use super::report::LeftOutBecause;
use super::runner::Runner;
use crate::board::{Level, Spec};

/// The first of two runs is stopped at this share of the limit, but not before so many ms.
const FIRST_RUN_SHARE: f64 = 0.15;
const FIRST_RUN_LEAST_MS: f64 = 1000.0;
const GROUP: usize = 40;

pub struct Trials {
    runner: Runner,
    spec: &'static Spec,
    pub limit_ms: f64,
    pub observer: Observer,
    /// Each overflow or time-out is costly, so boards with as many states as one that had it are
    /// not run.
    ceiling: Option<(usize, LeftOutBecause)>,
}

impl Trials {
    pub fn new(runner: &Runner, spec: &'static Spec, limit_ms: f64) -> Self {
        let observer = Observer::new(runner, spec);
        Self { runner: runner.clone(), spec, limit_ms, observer, ceiling: None }
    }

    /// A time-out from here is confirmed: the run was stopped twice, the second time at the whole
    /// limit.
    pub async fn run_patiently(&self, level: Level) -> Option<Tried> {
        let first_ms = first_limit_ms(self.limit_ms);
        let mut outcome = self.runner.run(Job::new(&level, Purpose::Test, first_ms)).await?;
        if outcome.is_time_out() && !outcome.is_out_of_memory() {
            outcome = self.runner.run(Job::new(&level, Purpose::Test, self.limit_ms)).await?;
        }
        Some(Tried { level, outcome })
    }

    /// Runs boards of the budget. Returns the first that fails.
    pub async fn count(&mut self, mut levels: impl Iterator<Item = Level>) -> Option<Tried> {
        let first_ms = first_limit_ms(self.limit_ms);
        while let Some(group) = next_group(&mut levels) {
            let wanted = group.iter().filter(|it| self.reason_to_skip(it).is_none());
            self.runner
                .expect(Vec::from_iter(wanted.map(|it| Job::new(it, Purpose::Test, first_ms))));
            for level in group {
                self.runner.show(Stage::Searching, &level);
                let Some(tried) = self.run(level).await else { continue };
                if !tried.outcome.is_right_on(&tried.level) {
                    self.runner.expect([]);
                    return Some(tried);
                }
                self.runner.findings().count(&tried);
            }
        }
        None
    }

    /// Runs a board beside the budget. Returns it if it fails.
    pub async fn failure_on(&mut self, level: Level) -> Option<Tried> {
        self.run(level).await.filter(|it| !it.outcome.is_right_on(&it.level))
    }

    /// Runs the open boards, and counts the work on them. Returns the first that fails.
    pub async fn measure_growth(&mut self) -> Option<Tried> {
        let mut works = Vec::new();
        for level in open_boards(self.spec) {
            self.runner.show(Stage::Searching, &level);
            let Some(tried) = self.run(level).await else { continue };
            if !tried.outcome.is_right_on(&tried.level) {
                return Some(tried);
            }
            let work = self.observer.count_work(&tried).await;
            works.extend(work.map(|work| work_on(&tried.level, work)));
        }
        self.runner.findings().steep = SteepGrowth::of(&works);
        None
    }

    /// There is none for a board that is left out.
    async fn run(&mut self, level: Level) -> Option<Tried> {
        match self.outcome_on(level).await {
            Ok(tried) => {
                self.runner.findings().observe(&tried);
                Some(tried)
            }
            Err(why) => {
                self.runner.findings().leave_out(why);
                None
            }
        }
    }

    fn reason_to_skip(&self, level: &Level) -> Option<LeftOutBecause> {
        let states = || visited_states(level);
        let steep = self.runner.findings().steep;
        if steep.is_some_and(|it| may_be_slow(level) && it.exceeds(states(), self.limit_ms)) {
            return Some(LeftOutBecause::Work);
        }
        self.ceiling.filter(|&(most, _)| states() >= most).map(|it| it.1)
    }

    async fn outcome_on(&mut self, level: Level) -> Result<Tried, LeftOutBecause> {
        if let Some(why) = self.reason_to_skip(&level) {
            return Err(why);
        }
        let tried = self.run_patiently(level).await.ok_or(LeftOutBecause::Time)?;
        let why = match tried.meaning() {
            Meaning::OurStack => LeftOutBecause::Stack,
            Meaning::MaybeOnlySlow if !self.has_wrong_step(&tried).await => LeftOutBecause::Time,
            _ => return Ok(tried),
        };
        self.ceiling = Some((visited_states(&tried.level), why));
        self.runner.expect([]);
        Err(why)
    }

    async fn has_wrong_step(&mut self, tried: &Tried) -> bool {
        let recordings = self.observer.recordings_of(tried).await;
        recordings.and_then(|it| it.probes.replay(&it.subject, None)?.divergence).is_some()
    }
}

/// As many boards as are worth running ahead.
pub fn next_group(levels: impl Iterator<Item = Level>) -> Option<Vec<Level>> {
    Some(Vec::from_iter(levels.take(GROUP))).filter(|it| !it.is_empty())
}

pub fn first_limit_ms(limit_ms: f64) -> f64 {
    limit_ms.min(FIRST_RUN_LEAST_MS.max(FIRST_RUN_SHARE * limit_ms))
}

pub fn work_on(level: &Level, work: f64) -> Work {
    Work { side: level.grid().rows(), states: visited_states(level), work }
}
