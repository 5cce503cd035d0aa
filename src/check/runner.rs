//! The solution, as the order of a check sees it: something that can be asked for runs.
//!
//! The orders are `async` only so that they read from top to bottom. Nothing waits: asking leaves a
//! request in the mailbox and pauses the order, until [`Check`](super::Check) has been told the
//! results and polls it again.

use std::cell::{RefCell, RefMut};
use std::collections::VecDeque;
use std::rc::Rc;
use std::task::Poll;

use super::any_report::AnyReport;
use super::findings::Findings;
use super::jobs::{Call, Job, Progress, RecordingLimits, Stage};
use super::outcome::Outcome;
use crate::board::Level;
use crate::replay::{Log, Recording};

/// What came of one job. A batch may hold both a plain and a recorded run of a board.
#[derive(Default)]
pub struct Told {
    pub plain: Option<Outcome>,
    pub recorded: Option<Recorded>,
    /// A second recording, which is the one in detail.
    pub close_up: Option<Recorded>,
}

#[derive(Clone)]
pub struct Recorded {
    pub outcome: Outcome,
    pub recording: Recording,
}

/// What came of one call. A recorded run has a log.
pub struct Reply {
    pub outcome: Outcome,
    pub log: Option<Log>,
}

#[derive(Default)]
pub struct Mailbox {
    pub jobs: Vec<Job>,
    /// One for each job.
    pub told: Vec<Told>,
    /// The jobs that are likely to be asked for next, each with its result if it has been run already.
    ahead: VecDeque<(Job, Option<Told>)>,
    pub calls: Vec<Call>,
    /// One for each call.
    pub replies: Vec<Option<Reply>>,
    pub progress: Progress,
    pub now_ms: f64,
    pub findings: Findings,
    /// In the place of the findings, where the problem is not known.
    pub any_report: AnyReport,
}

#[derive(Clone, Default)]
pub struct Runner(Rc<RefCell<Mailbox>>);

impl Runner {
    pub fn mailbox(&self) -> RefMut<'_, Mailbox> {
        self.0.borrow_mut()
    }

    pub fn findings(&self) -> RefMut<'_, Findings> {
        RefMut::map(self.mailbox(), |mailbox| &mut mailbox.findings)
    }

    /// The time of day. It limits how long a failure is shrunk and explained, and never a verdict.
    pub fn now_ms(&self) -> f64 {
        self.mailbox().now_ms
    }

    pub fn show(&self, stage: Stage, level: &Level) {
        let progress = &mut self.mailbox().progress;
        progress.stage = stage;
        progress.rows = level.grid().rows();
        progress.cols = level.grid().cols();
    }

    pub async fn run_all(&self, jobs: Vec<Job>) -> Vec<Told> {
        self.mailbox().told = jobs.iter().map(|_| Told::default()).collect();
        self.mailbox().jobs = jobs;
        pause().await;
        std::mem::take(&mut self.mailbox().told)
    }

    pub async fn call_all(&self, calls: Vec<Call>) -> Vec<Option<Reply>> {
        self.mailbox().replies = calls.iter().map(|_| None).collect();
        self.mailbox().calls = calls;
        pause().await;
        std::mem::take(&mut self.mailbox().replies)
    }

    /// Names the jobs that will be asked for next, in order, if all goes well. A driver may run those
    /// early and side by side, which changes no result: the order still takes them one at a time.
    pub fn expect(&self, jobs: impl IntoIterator<Item = Job>) {
        self.mailbox().ahead = jobs.into_iter().map(|it| (it, None)).collect();
    }

    async fn run_one(&self, job: Job) -> Option<Told> {
        let place = self.mailbox().ahead.iter().position(|it| it.0.is_like(&job));
        let Some(place) = place else { return self.run_all(vec![job]).await.pop() };
        let mut ahead = std::mem::take(&mut self.mailbox().ahead).split_off(place);
        if ahead[0].1.is_none() {
            let waiting = Vec::from_iter(ahead.iter_mut().filter(|it| it.1.is_none()));
            let all = self.run_all(waiting.iter().map(|it| it.0.clone()).collect()).await;
            for ((_, slot), told) in waiting.into_iter().zip(all) {
                *slot = Some(told).filter(|it| it.plain.is_some() || it.recorded.is_some());
            }
        }
        let (_, told) = ahead.pop_front()?;
        self.mailbox().ahead = ahead;
        told
    }

    /// There is no outcome if the job could not be run.
    pub async fn run(&self, job: Job) -> Option<Outcome> {
        self.run_one(job).await?.plain
    }

    /// There is none unless the rewritten solution ended by itself or at its cap.
    pub async fn record(
        &self,
        level: &Level,
        limits: RecordingLimits,
        limit_ms: f64,
    ) -> Option<Recorded> {
        self.run_one(Job::recorded(level, limits, limit_ms)).await?.recorded
    }
}

async fn pause() {
    let mut has_paused = false;
    let poll = |_: &mut std::task::Context| match std::mem::replace(&mut has_paused, true) {
        true => Poll::Ready(()),
        false => Poll::Pending,
    };
    std::future::poll_fn(poll).await;
}
