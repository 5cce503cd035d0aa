//! A check as its driver sees it: ask for the next jobs, run them, tell what happened.

use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Waker};

use super::any_report::AnyReport;
use super::jobs::{Progress, Request};
use super::live::Live;
use super::outcome::Outcome;
use super::report::{NewerFeature, Report};
use super::runner::{Recorded, Reply, Runner};
use super::settings::{AnySettings, Mode, Settings};
use super::{any, batch, by_hand, live, resemblance};
use crate::any::Problem;
use crate::board::{JudgeSite, Level, Spec};
use crate::replay::{Log, Recording, Roles, Site};

pub struct Check {
    runner: Runner,
    /// Of the solution, and of the one that it is compared with.
    sites: [Rc<[Site]>; 2],
    /// What is left to do.
    order: Option<Pin<Box<dyn Future<Output = ()>>>>,
}

impl Check {
    /// `boards` are tried before all others. [`Mode::OneBoard`] has the first alone.
    pub fn new(spec: &'static Spec, settings: Settings, boards: Vec<Level>) -> Self {
        let Settings { mode, clues, roles } = settings;
        let clues = clues.unwrap_or_default();
        let own = Runner::default();
        own.findings().is_speed_tested = spec.judge.tests_speed;
        own.findings().is_judge_current = spec.judge.site == JudgeSite::LeetCode;
        let runner = own.clone();
        let order = async move {
            match mode {
                Mode::Live { seed, budget, limit_ms, has_sanitizer } => {
                    let live = Live::new(runner, spec, clues, roles, limit_ms);
                    live.check(boards, seed, budget, has_sanitizer).await;
                }
                Mode::OneBoard { limit_ms } => {
                    let Some(level) = boards.into_iter().next() else { return };
                    Live::new(runner, spec, clues, roles, limit_ms).watch(level).await;
                }
                Mode::Function { seed, budget } => {
                    live::check_function(&runner, spec, seed, budget).await
                }
                Mode::Batch { room, after, is_close_up } => {
                    batch::check(&runner, spec, &clues, &boards, room, &after, is_close_up).await
                }
                Mode::ByHand => by_hand::check(&runner, spec).await,
                Mode::Recognise => {
                    let found = resemblance::among_candidates(&runner, &clues).await;
                    runner.findings().solves = found;
                }
            }
        };
        Self { runner: own, sites: Default::default(), order: Some(Box::pin(order)) }
    }

    /// A check without rules. It asks for calls, and comes to an [`AnyReport`].
    pub fn for_any(problem: Problem, settings: AnySettings) -> Self {
        let runner = Runner::default();
        let order = Box::pin(any::check(runner.clone(), problem, settings));
        Self { runner, sites: Default::default(), order: Some(order) }
    }

    /// The next jobs, or `None` once the check is over. A job of the last request about which nothing
    /// was told counts as not run.
    pub fn next_request(&mut self, now_ms: f64) -> Option<Request> {
        self.runner.mailbox().now_ms = now_ms;
        if self.order.as_mut()?.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_ready() {
            self.order = None;
            return None;
        }
        let mailbox = self.runner.mailbox();
        let done = mailbox.findings.agreed + mailbox.any_report.agreed;
        let progress = Progress { done, ..mailbox.progress };
        Some(Request { jobs: mailbox.jobs.clone(), calls: mailbox.calls.clone(), progress })
    }

    /// `job` is an index into the last request.
    pub fn tell(&mut self, job: usize, outcome: Outcome) {
        let mailbox = &mut *self.runner.mailbox();
        if let Some(told) = mailbox.told.get_mut(job) {
            told.plain = Some(outcome);
        } else if let Some(reply) = mailbox.replies.get_mut(job) {
            *reply = Some(Reply { outcome, log: None });
        }
    }

    /// Tells of the places in the rewritten solution, before any of its runs.
    pub fn tell_sites(&mut self, sites: Vec<Site>) {
        self.sites[0] = Site::checked(sites);
    }

    /// The same for the solution that it is compared with.
    pub fn tell_other_sites(&mut self, sites: Vec<Site>) {
        self.sites[1] = Site::checked(sites);
    }

    /// Tells of a run of the rewritten solution. `docs/checker-internals.md` has the form of its numbers.
    pub fn tell_recorded(&mut self, job: usize, outcome: Outcome, events: &[i32], is_cut: bool) {
        let mailbox = &mut *self.runner.mailbox();
        let is_other = mailbox.calls.get(job).is_some_and(|it| it.is_other);
        let sites = self.sites[usize::from(is_other)].clone();
        let log = Log::new(sites, events, outcome.ending(), is_cut);
        if let Some((job, told)) = mailbox.jobs.get(job).zip(mailbox.told.get_mut(job)) {
            let slot =
                if told.recorded.is_none() { &mut told.recorded } else { &mut told.close_up };
            *slot =
                Some(Recorded { outcome, recording: Recording { level: job.level.clone(), log } });
        } else if let Some(reply) = mailbox.replies.get_mut(job) {
            *reply = Some(Reply { outcome, log: Some(log) });
        }
    }

    pub fn tell_newer(&mut self, feature: NewerFeature) {
        self.runner.findings().newer.push(feature);
    }

    /// Reads the run that is shown with the user's roles. Returns whether those fit.
    pub fn reread(&mut self, roles: &Roles) -> bool {
        self.runner.findings().reread(roles)
    }

    /// Until the check is over, only a failure in it counts.
    pub fn report(&self) -> Report {
        self.runner.findings().report()
    }

    /// The same for a check without rules.
    pub fn any_report(&self) -> AnyReport {
        self.runner.mailbox().any_report.clone()
    }
}
