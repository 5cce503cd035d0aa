//! Has a solution's runs recorded, so that its search can be read.

use super::boards::{open_board, open_boards, probe_boards};
use super::findings::{Recordings, Tried, visited_states};
use super::jobs::{Job, RecordingLimits};
use super::outcome::Outcome;
use super::runner::{Recorded, Runner};
use crate::board::{Level, Spec};
use crate::replay::{Ending, Probes, Recording, WorkBeside};

/// The most events that are kept of a run, and of one that does not end.
pub const EVENT_CAP: usize = 300_000;
pub const ENDLESS_CAP: usize = 20_000;
/// The same for a recording in detail.
pub const CLOSE_UP_CAP: usize = 600_000;
/// A close-up has at least so many events for each of a plain recording's.
const LEAST_DETAIL: usize = 10;
pub const SHORT_CLOSE_UP_CAP: usize = 60_000;
/// The sides of the open boards on which work is charted.
const CHARTED_SIDES: [usize; 7] = [3, 4, 5, 6, 8, 10, 12];
/// Recording makes a run many times slower.
const SLOWDOWN: f64 = 50.0;
const LEAST_LIMIT_MS: f64 = 5000.0;
const GLANCE_MS: f64 = 2500.0;

pub struct Observer {
    runner: Runner,
    spec: &'static Spec,
    probes: Option<Vec<Recording>>,
}

impl Observer {
    pub fn new(runner: &Runner, spec: &'static Spec) -> Self {
        Self { runner: runner.clone(), spec, probes: None }
    }

    /// Its runs on the boards that show how it works.
    pub async fn probes(&mut self) -> Vec<Recording> {
        if self.probes.is_none() {
            let mut recordings = Vec::new();
            for level in probe_boards(self.spec) {
                let Some(recording) = self.glance(&level).await else { break };
                recordings.push(recording);
            }
            self.probes = Some(recordings);
        }
        self.probes.clone().unwrap_or_default()
    }

    /// A run that is ended once it has done several times the work of a right search.
    pub async fn glance(&self, level: &Level) -> Option<Recording> {
        Some(self.runner.record(level, glance_limits(level), GLANCE_MS).await?.recording)
    }

    pub fn expect_glances(&self, levels: &[Level]) {
        self.runner.expect(levels.iter().map(|it| Job::recorded(it, glance_limits(it), GLANCE_MS)));
    }

    /// Whether a glance at a board ends at its cap.
    pub async fn runs_on(&self, level: &Level) -> bool {
        self.glance(level).await.is_some_and(|it| it.ending == Ending::TimedOut)
    }

    pub async fn count_work(&self, tried: &Tried) -> Option<f64> {
        self.again(tried, RecordingLimits { cap: 0, detail: false, halts: false })
            .await?
            .outcome
            .work
    }

    /// The search behind an outcome.
    pub async fn recordings_of(&mut self, tried: &Tried) -> Option<Recordings> {
        let halts = tried.outcome.is_time_out();
        let probes = Probes::new(self.probes().await);
        let cap = if halts { ENDLESS_CAP } else { EVENT_CAP };
        let limits = RecordingLimits { cap, detail: false, halts };
        Some(Recordings {
            subject: self.again(tried, limits).await?.recording,
            close_up: None,
            probes,
        })
    }

    /// The same, with all that is needed to find the cause.
    pub async fn close_up_of(&mut self, tried: &Tried) -> Option<Recordings> {
        let recordings = self.recordings_of(tried).await?;
        // Slowness shows from the start. Any other cause needs the run as far as its wrong step.
        let is_too_long = recordings.subject.events.len() * LEAST_DETAIL > CLOSE_UP_CAP;
        let cap = if tried.outcome.is_time_out() || is_too_long {
            SHORT_CLOSE_UP_CAP
        } else {
            CLOSE_UP_CAP
        };
        let limits = RecordingLimits { cap, detail: true, halts: true };
        let close_up = self.runner.record(&tried.level, limits, limit_ms(&tried.outcome)).await;
        let close_up =
            close_up.filter(|it| it.recording.is_cut || it.outcome.ends_like(&tried.outcome));
        Some(Recordings {
            close_up: close_up.map(|it| (it.recording, tried.symptom())),
            ..recordings
        })
    }

    /// Its work on open boards, until that is too much to count.
    pub async fn chart_work(&self) -> Vec<WorkBeside> {
        let mut points = Vec::<WorkBeside>::new();
        let is_growing = !open_boards(self.spec).is_empty();
        for level in CHARTED_SIDES
            .into_iter()
            .filter(|_| is_growing)
            .filter_map(|it| open_board(self.spec, it))
        {
            let limits = RecordingLimits { cap: ENDLESS_CAP, detail: false, halts: true };
            let Some(Recorded { outcome, recording }) =
                self.runner.record(&level, limits, LEAST_LIMIT_MS).await
            else {
                break;
            };
            points.extend(outcome.work.map(|work| work_beside(&level, work, recording.is_cut)));
            if recording.is_cut {
                break;
            }
        }
        points
    }

    /// A recorded run that ends otherwise than the plain one is discarded. It has more time, so it
    /// may come to the right answer that a slow one did not reach.
    async fn again(&self, tried: &Tried, limits: RecordingLimits) -> Option<Recorded> {
        let recorded = self.runner.record(&tried.level, limits, limit_ms(&tried.outcome)).await;
        let has_finished =
            |it: &Outcome| tried.outcome.is_time_out() && it.is_right_on(&tried.level);
        recorded.filter(|it| it.outcome.ends_like(&tried.outcome) || has_finished(&it.outcome))
    }
}

/// A right search turns its loop once for each state, and once for each move from it.
pub fn work_beside(level: &Level, theirs: f64, is_cut: bool) -> WorkBeside {
    let right = visited_states(level) * (1 + level.rules(Default::default()).move_count());
    WorkBeside { side: level.grid().rows(), theirs, right: right as f64, is_cut }
}

fn glance_limits(level: &Level) -> RecordingLimits {
    let cap = ENDLESS_CAP.min(1000 + 100 * visited_states(level));
    RecordingLimits { cap, detail: false, halts: true }
}

fn limit_ms(plain: &Outcome) -> f64 {
    LEAST_LIMIT_MS.max(SLOWDOWN * plain.ms.unwrap_or(0.0))
}
