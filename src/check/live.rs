//! The order of a check whose solution is at hand, and runs one board at a time.

use std::collections::HashSet;

use super::boards::{Boards, DEFAULT_BUDGET, open_boards, rare_boards, tricky_boards};
use super::findings::{Meaning, Tried};
use super::jobs::{Job, Purpose, Stage};
use super::report::LeftOutBecause;
use super::resemblance::resemblance_of;
use super::runner::Runner;
use super::settings::SourceClues;
use super::shrinking::{shrunk_by_work, simplest_failure};
use super::trials::{Trials, next_group};
use crate::board::{Level, Piece, Spec};
use crate::puzzles::test_boards_of;
use crate::replay::{Ending, Probes, Roles, crowded_boards, scouting_boards};

const SHRINKING_MS: f64 = 30_000.0;
/// Enough for a small board.
const SHORTEST_LIMIT_MS: f64 = 500.0;
/// How many more boards are tried before a modelled mistake is named, how large, and for how long.
const DIAGNOSIS_BOARDS: usize = 200;
const DIAGNOSIS_SIDE: usize = 14;
const DIAGNOSIS_MS: f64 = 15_000.0;
/// Enough to reach the judge's largest.
const SANITIZED_BOARDS: usize = 100;
/// How many boards are recorded for each hundred of the budget, how many more after each that shows
/// a slip, and how many times the first number at most.
const SCOUTED_PERCENT: usize = 12;
const SCOUTED_AFTER_SLIP: usize = 60;
const MOST_TIMES_SCOUTED: usize = 5;

pub struct Live {
    runner: Runner,
    spec: &'static Spec,
    clues: SourceClues,
    roles: Option<Roles>,
    trials: Trials,
    seed: u64,
    /// Whether the failing board is as simple as is worth the wait.
    is_settled: bool,
}

impl Live {
    pub fn new(
        runner: Runner,
        spec: &'static Spec,
        clues: SourceClues,
        roles: Option<Roles>,
        limit_ms: f64,
    ) -> Self {
        let trials = Trials::new(&runner, spec, limit_ms);
        Self { runner, spec, clues, roles, trials, seed: 0, is_settled: false }
    }

    pub async fn check(
        mut self,
        earlier: Vec<Level>,
        seed: u64,
        budget: usize,
        has_sanitizer: bool,
    ) {
        self.seed = seed;
        self.runner.mailbox().progress.total = budget;
        let mut found = self.search(earlier, budget).await;
        if found.is_none() {
            found = self.scout(budget).await;
        }
        match found {
            Some(found) => self.explain(found).await,
            None if has_sanitizer => self.sanitize().await,
            None => {}
        }
        let is_slow = self.runner.findings().is_slow();
        if is_slow {
            self.explain_slowness().await;
        }
    }

    /// Runs one board of the user's choice, which need not be a fair test.
    pub async fn watch(mut self, level: Level) {
        let Some(tried) = self.trials.run_patiently(level).await else {
            return self.runner.findings().leave_out(LeftOutBecause::Time);
        };
        match tried.meaning() {
            Meaning::OurStack => return self.runner.findings().leave_out(LeftOutBecause::Stack),
            Meaning::Agrees => self.runner.findings().sample = Some(tried.clone()),
            Meaning::Fails | Meaning::MaybeOnlySlow => self.fail(&tried).await,
        }
        self.read_search(&tried, !tried.outcome.is_right_on(&tried.level)).await;
    }

    async fn search(&mut self, earlier: Vec<Level>, budget: usize) -> Option<Tried> {
        if let Some(failure) = self.first_failure(Stage::Searching, earlier).await {
            return Some(failure);
        }
        if let Some(failure) = self.try_endless().await {
            return Some(failure);
        }
        let mut boards = Boards::new(self.spec, self.seed, budget).peekable();
        let small_side = test_boards_of(self.spec).small_side + 1;
        let small =
            std::iter::from_fn(|| boards.next_if(|it| it.grid().longer_side() <= small_side));
        if let Some(failure) = self.trials.count(small).await {
            return Some(failure);
        }
        boards.peek()?;
        // Before any board on which a search that repeats itself is slow, but not slow enough.
        let on_open_board = self.trials.measure_growth().await;
        if self.settle_on_time_out(&on_open_board) {
            return on_open_board;
        }
        // Any other failure waits, since a board with walls shrinks to a clearer one.
        self.trials.count(boards).await.or(on_open_board)
    }

    /// Looks among the probes for a search that never ends, by counted work and not by waiting.
    async fn try_endless(&mut self) -> Option<Tried> {
        let probes = self.trials.observer.probes().await;
        let halted = probes.iter().filter(|it| it.ending == Ending::TimedOut);
        let suspect = halted.min_by_key(|it| it.level.answer() >= 0)?.clone();
        Probes::new(probes).replay(&suspect, None).filter(|replay| replay.is_sure)?;
        let level = shrunk_by_work(&self.trials.observer, suspect.level, self.seed).await?;
        self.runner.show(Stage::Searching, &level);
        let failure = self.trials.failure_on(level).await;
        self.settle_on_time_out(&failure);
        failure
    }

    fn settle_on_time_out(&mut self, failure: &Option<Tried>) -> bool {
        self.is_settled = failure.as_ref().is_some_and(|it| it.outcome.is_time_out());
        self.is_settled
    }

    /// Beside the budget, tries the rare boards and some that are built on the slips of its own search.
    async fn scout(&mut self, budget: usize) -> Option<Tried> {
        let seed = self.seed + 2;
        if let Some(failure) = self.first_failure(Stage::Scouting, rare_boards(self.spec)).await {
            return Some(failure);
        }
        let probes = self.trials.observer.probes().await;
        if probes.is_empty() || !self.spec.counts_moves() {
            return None;
        }
        let mut probes = Probes::new(probes);
        let planned = (budget as u64 * SCOUTED_PERCENT as u64).div_ceil(100) as usize;
        let mut wanted = planned;
        let mut repeats = false;
        let mut boards = scouting_boards(self.spec, seed);
        let mut done = 0;
        'groups: while let Some(group) = next_group(boards.by_ref().take(wanted - done)) {
            self.trials.observer.expect_glances(&group);
            for level in group {
                let Some(recording) = self.trials.observer.glance(&level).await else {
                    break 'groups;
                };
                done += 1;
                let leads = probes.leads(&recording, done as u64);
                if !leads.boards.is_empty() {
                    wanted = (wanted + SCOUTED_AFTER_SLIP).min(planned * MOST_TIMES_SCOUTED);
                }
                repeats |= leads.repeats;
                if let Some(failure) = self.first_failure(Stage::Scouting, leads.boards).await {
                    return Some(failure);
                }
            }
        }
        let crowded = repeats.then(|| crowded_boards(self.spec, seed))?;
        self.first_failure(Stage::Scouting, crowded).await
    }

    async fn first_failure(
        &mut self,
        stage: Stage,
        suspects: impl IntoIterator<Item = Level>,
    ) -> Option<Tried> {
        for level in suspects {
            self.runner.show(stage, &level);
            if let Some(failure) = self.trials.failure_on(level).await {
                return Some(failure);
            }
        }
        None
    }

    /// Code that reads outside an array may answer rightly here, and not at the judge.
    async fn sanitize(&mut self) {
        for level in Boards::new(self.spec, self.seed, SANITIZED_BOARDS) {
            self.runner.show(Stage::Sanitizing, &level);
            let job =
                Job { is_sanitized: true, ..Job::new(&level, Purpose::Test, self.trials.limit_ms) };
            // A sanitizer makes any code slower, so its time says nothing.
            let Some(outcome) = self.runner.run(job).await.filter(|it| !it.is_time_out()) else {
                return;
            };
            if outcome.ending() == Ending::Threw && !outcome.overflowed_our_stack() {
                self.shrink(Tried { level, outcome }, true).await;
                return;
            }
        }
    }

    async fn explain(&mut self, found: Tried) {
        self.fail(&found).await;
        let smallest = if self.is_settled { found } else { self.shrink(found, false).await };
        self.runner.show(Stage::Diagnosing, &smallest.level);
        self.read_search(&smallest, true).await;
        let is_elsewhere = self.runner.findings().solves.is_some();
        if smallest.outcome.is_time_out() || is_elsewhere || !self.gather_evidence(&smallest).await
        {
            return;
        }
        let mut findings = self.runner.findings();
        let entries =
            findings.replay().filter(|it| it.is_sure).into_iter().flat_map(|it| &it.entries);
        let queued: HashSet<_> =
            entries.map(|it| Piece { cell: it.state.cells[0], layer: it.state.layer }).collect();
        findings.diagnosis = findings.suspects.diagnose(&smallest.level, &queued);
    }

    async fn fail(&self, failure: &Tried) {
        self.runner.findings().failure = Some(failure.clone());
        let solves = resemblance_of(&self.runner, self.spec, &self.clues).await;
        self.runner.findings().solves = solves;
    }

    async fn read_search(&mut self, tried: &Tried, looks_for_cause: bool) {
        let observer = &mut self.trials.observer;
        let recordings = match looks_for_cause {
            true => observer.close_up_of(tried).await,
            false => observer.recordings_of(tried).await,
        };
        self.runner.findings().watch(recordings, self.roles.as_ref());
        let is_charted = self.runner.findings().cause().is_some_and(|it| it.finding.is_of_growth());
        if is_charted {
            let work = observer.chart_work().await;
            self.runner.findings().work = work;
        }
    }

    /// Shows the search of the smallest open board, if that says why the work grows too fast.
    async fn explain_slowness(&mut self) -> Option<()> {
        let level = open_boards(self.spec).into_iter().next()?;
        self.runner.show(Stage::Diagnosing, &level);
        let tried =
            self.trials.run_patiently(level).await.filter(|it| it.meaning() == Meaning::Agrees)?;
        self.read_search(&tried, true).await;
        let mut findings = self.runner.findings();
        findings.sample = findings.cause().map(|_| tried);
        Some(())
    }

    /// The findings hold the simplest confirmed failure throughout, in case the check is cancelled.
    async fn shrink(&mut self, found: Tried, is_sanitized: bool) -> Tried {
        self.runner.findings().failure = Some(found.clone());
        self.runner.findings().may_shrink_further = true;
        self.runner.show(Stage::Shrinking, &found.level);
        let is_time_out = found.outcome.is_time_out();
        let deadline =
            self.runner.now_ms() + if is_time_out { self.trials.limit_ms } else { SHRINKING_MS };
        let by_work = match is_time_out {
            true => shrunk_by_work(&self.trials.observer, found.level.clone(), self.seed).await,
            false => None,
        };
        let mut is_late = false;
        let suspect = match by_work {
            Some(level) => level,
            None => {
                let limit_ms = self.short_limit(&found);
                let attempt = async |level: &Level, smallest: &Tried| {
                    self.keep_unless_time_out(smallest);
                    is_late = self.runner.now_ms() > deadline;
                    let job = Job { is_sanitized, ..Job::new(level, Purpose::Test, limit_ms) };
                    if is_late { None } else { self.attempt(job).await.map(|it| it.outcome) }
                };
                let smallest = simplest_failure(found.clone(), self.seed, attempt).await;
                self.keep_unless_time_out(&smallest);
                smallest.level
            }
        };
        let mut smallest = self.runner.findings().failure.clone().unwrap_or(found);
        // It has passed only a short limit so far, or none.
        if suspect != smallest.level {
            smallest = self.trials.failure_on(suspect).await.unwrap_or(smallest);
        }
        let mut findings = self.runner.findings();
        findings.failure = Some(smallest.clone());
        findings.may_shrink_further = is_late;
        smallest
    }

    fn keep_unless_time_out(&self, failure: &Tried) {
        self.runner.show(Stage::Shrinking, &failure.level);
        if !failure.outcome.is_time_out() {
            self.runner.findings().failure = Some(failure.clone());
        }
    }

    /// A few failures can match a model by chance. Returns whether enough more boards were tried.
    async fn gather_evidence(&self, failure: &Tried) -> bool {
        let deadline = self.runner.now_ms() + DIAGNOSIS_MS;
        let random = Boards::new(self.spec, self.seed + 1, DIAGNOSIS_BOARDS);
        let boards = tricky_boards(self.spec).into_iter().chain(random);
        for level in boards.filter(|it| it.grid().longer_side() <= DIAGNOSIS_SIDE) {
            let tried =
                self.attempt(Job::new(&level, Purpose::Clue, self.short_limit(failure))).await;
            if tried.is_none_or(|it| it.outcome.is_time_out()) || self.runner.now_ms() > deadline {
                return false;
            }
        }
        true
    }

    /// Every time-out costs its whole limit, so boards that only refine a failure get a short one.
    fn short_limit(&self, Tried { outcome, .. }: &Tried) -> f64 {
        let slowest_ms = self.runner.findings().slowest.map_or(0.0, |it| it.ms);
        let usual_ms = outcome.ms.unwrap_or(0.0) + slowest_ms;
        let enough_ms = match outcome.is_time_out() {
            true => SHORTEST_LIMIT_MS,
            false => (4.0 * SHORTEST_LIMIT_MS).max(5.0 * usual_ms),
        };
        self.trials.limit_ms.min(enough_ms)
    }

    async fn attempt(&self, job: Job) -> Option<Tried> {
        let level = job.level.clone();
        let tried = Tried { level, outcome: self.runner.run(job).await? };
        self.runner.findings().observe(&tried);
        Some(tried)
    }
}

/// The stack is the caller's own here, so an overflow of it is a failure like any other.
pub async fn check_function(runner: &Runner, spec: &'static Spec, seed: u64, budget: usize) {
    let run = async |level: &Level| runner.run(Job::new(level, Purpose::Test, f64::INFINITY)).await;
    let rare = rare_boards(spec).into_iter().take(budget / 10);
    let mut boards = Boards::new(spec, seed, budget - rare.len());
    let small = Vec::from_iter(boards.by_ref().take((budget / 2).min(DEFAULT_BUDGET / 2)));
    for level in small.into_iter().chain(rare).chain(boards) {
        let Some(outcome) = run(&level).await else {
            runner.findings().leave_out(LeftOutBecause::Time);
            continue;
        };
        let tried = Tried { level, outcome };
        if tried.meaning() != Meaning::Agrees {
            let smallest = simplest_failure(tried, seed, async |level, _| run(level).await).await;
            runner.findings().failure = Some(smallest);
            return;
        }
        runner.findings().count(&tried);
    }
}
