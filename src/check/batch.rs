//! The order of a check by a test program, which runs far from here and many boards at a time.

use std::collections::HashSet;

use super::boards::{Boards, DEFAULT_BUDGET, open_boards, probe_boards, rare_boards};
use super::findings::{Meaning, Recordings, Tried, visited_states};
use super::growth::SteepGrowth;
use super::jobs::{Job, Purpose};
use super::observer::work_beside;
use super::report::LeftOutBecause;
use super::resemblance::{other_samples, recognise};
use super::runner::{Runner, Told};
use super::settings::SourceClues;
use super::shrinker::Shrinker;
use super::trials::work_on;
use crate::board::{Level, Spec};
use crate::puzzles::test_boards_of;
use crate::replay::Probes;
use crate::rng::Rng;
use crate::search::Answer;

/// The judge stops a whole program after ten seconds, so a board gets little. One of up to so many
/// cells gets the shorter time.
const SMALL_CELLS: usize = 200;
const SMALL_LIMIT_MS: f64 = 1000.0;
const LARGE_LIMIT_MS: f64 = 2000.0;
/// The user carries each batch there and back by hand.
const MOST_BATCHES: usize = 4;
const SEED: u64 = 1;
const CHECKSUM_DIGITS: usize = 5;
/// How many times the shrinker is walked, each time believing another few cuts.
const WALKS: u64 = 12;
const STEPS_EACH: usize = 400;

/// Runs one batch. The first begins with the `earlier` counterexamples. `after` is the job that failed
/// in each batch before it, and a later batch holds simpler forms of the last of those.
pub async fn check(
    runner: &Runner,
    spec: &'static Spec,
    clues: &SourceClues,
    earlier: &[Level],
    room: usize,
    after: &[usize],
    is_close_up: bool,
) {
    let others = other_samples(spec);
    // The other puzzles' samples travel as plain text.
    let room = room.saturating_sub(others.iter().map(|it| it.rows().join("/").len() + 1).sum());
    let mut failed: Option<Level> = None;
    for &index in after.iter().take(MOST_BATCHES) {
        failed = carried_boards(spec, room, earlier, failed).into_iter().nth(index);
    }
    let tests = match is_close_up {
        true => close_up_boards(spec, failed.clone()),
        false => carried_boards(spec, room, earlier, failed.clone()),
    };
    let jobs = jobs_for(spec, &tests, &others);
    let told = runner.run_all(jobs.clone()).await;
    let failure = judge(runner, spec, clues, jobs.into_iter().zip(told).collect());
    let mut findings = runner.findings();
    match failure {
        Some(Tried { level, outcome }) => {
            let cells = |level: &Level| level.grid().tiles().len();
            findings.may_shrink_further = level.grid().longer_side()
                > test_boards_of(spec).small_side
                && failed.is_none_or(|before| cells(&level) < cells(&before))
                && !is_close_up
                && !outcome.is_time_out()
                && after.len() + 1 < MOST_BATCHES;
        }
        // Forms of one board are no fair test, so such a batch is never a pass.
        None if is_close_up && findings.is_slow() => {}
        None if is_close_up || !after.is_empty() => findings.leave_out(LeftOutBecause::Time),
        None => {}
    }
}

/// The tests, and then the other puzzles' samples.
fn jobs_for(spec: &'static Spec, tests: &[Level], others: &[Level]) -> Vec<Job> {
    let probes = probe_boards(spec);
    let open = open_boards(spec);
    let test = |level: &Level| {
        let purpose = match (probes.contains(level), open.contains(level)) {
            (true, _) => Purpose::Probe,
            (_, true) => Purpose::Weighing,
            _ => Purpose::Test,
        };
        Job::new(level, purpose, if is_small(level) { SMALL_LIMIT_MS } else { LARGE_LIMIT_MS })
    };
    let clue = |level: &Level| Job::new(level, Purpose::Clue, SMALL_LIMIT_MS);
    tests.iter().map(test).chain(others.iter().map(clue)).collect()
}

fn is_small(level: &Level) -> bool {
    level.grid().tiles().len() <= SMALL_CELLS
}

/// Takes in a batch. Returns its failure.
fn judge(
    runner: &Runner,
    spec: &'static Spec,
    clues: &SourceClues,
    batch: Vec<(Job, Told)>,
) -> Option<Tried> {
    let mut findings = runner.findings();
    let mut failure = None;
    let mut works = Vec::new();
    let mut weighed = Vec::new();
    // Its runs on any puzzle's samples, and the recordings of its own puzzle's.
    let mut on_samples = Vec::new();
    let mut recorded = Vec::new();
    let mut close_up = None;
    for (Job { level, purpose, .. }, told) in batch {
        let plain = told.plain.map(|outcome| Tried { level: level.clone(), outcome });
        on_samples.extend(match (purpose, &told.recorded) {
            (Purpose::Probe, Some(it)) => Some(Tried { level, outcome: it.outcome.clone() }),
            (Purpose::Probe | Purpose::Clue, _) => plain.clone(),
            _ => None,
        });
        recorded.extend(told.recorded);
        close_up = close_up.or(told.close_up);
        match plain.map(|tried| (tried.meaning(), tried)) {
            _ if purpose == Purpose::Clue => {}
            Some((Meaning::Agrees, tried)) => {
                findings.observe(&tried);
                findings.count(&tried);
                weighed.extend((purpose == Purpose::Weighing).then(|| tried.clone()));
                works.extend(tried.outcome.work.map(|work| work_on(&tried.level, work)));
            }
            Some((Meaning::Fails, tried)) => failure = failure.or(Some(tried)),
            Some((Meaning::OurStack, _)) => findings.leave_out(LeftOutBecause::Stack),
            Some((Meaning::MaybeOnlySlow, _)) | None => findings.leave_out(LeftOutBecause::Time),
        }
    }
    findings.steep = SteepGrowth::of(&works);
    let sample = probe_boards(spec).remove(0);
    let whole_sample =
        recorded.iter().find(|it| it.recording.level == sample && !it.recording.is_cut);
    let sample = whole_sample.map(|it| Tried { level: sample, outcome: it.outcome.clone() });
    findings.sample = sample.filter(|it| it.meaning() == Meaning::Agrees);
    if findings.is_slow() && failure.is_none() && close_up.is_some() {
        findings.sample = weighed.first().cloned();
        let point = |it: &Tried| Some(work_beside(&it.level, it.outcome.work?, false));
        findings.work = weighed.iter().filter_map(point).collect();
    }
    findings.solves = failure.as_ref().and_then(|_| recognise(spec, clues, &on_samples));
    findings.failure.clone_from(&failure);
    let shown = failure.clone().or(findings.sample.clone())?;
    let (own, others): (Vec<_>, _) =
        recorded.into_iter().partition(|it| it.recording.level == shown.level);
    let probes = Probes::new(others.into_iter().map(|it| it.recording).collect());
    let subject = own.into_iter().find(|it| it.outcome.ends_like(&shown.outcome));
    // A short recording has the statements that ran, if they fitted, but none of their values.
    let close_up = close_up.or(subject.clone().filter(|_| failure.is_some()));
    let close_up = close_up.map(|it| (it.recording, shown.symptom()));
    findings.watch(subject.map(|it| Recordings { subject: it.recording, close_up, probes }), None);
    failure
}

/// The board that failed, or else those on which the work grew, and then the probes.
fn close_up_boards(spec: &'static Spec, failed: Option<Level>) -> Vec<Level> {
    let mut seen = HashSet::new();
    let first = failed.map_or_else(|| open_boards(spec), |it| vec![it]);
    first.into_iter().chain(probe_boards(spec)).filter(|it| seen.insert(it.rows())).collect()
}

/// As many as fit in `room` characters, from small to large. The program gives the shorter time to
/// those in front, so only a small one of the `earlier` goes ahead of the rest.
fn carried_boards(
    spec: &'static Spec,
    room: usize,
    earlier: &[Level],
    failed: Option<Level>,
) -> Vec<Level> {
    let mut needed = probe_boards(spec);
    let mut others = Vec::new();
    let earlier = if failed.is_some() { &[] } else { earlier };
    if let Some(failed) = failed {
        others.extend(simpler_forms(&failed));
        needed.push(failed);
    } else {
        needed.extend_from_slice(earlier);
        needed.extend(rare_boards(spec));
        needed.extend((test_boards_of(spec).extremes)());
        needed.extend(open_boards(spec));
        others.extend(Boards::new(spec, SEED, 2 * DEFAULT_BUDGET));
        // Large boards would soon use up the room, and seldom show what smaller ones do not.
        let mut rng = Rng::new(SEED);
        others.sort_by_cached_key(|level| rng.below(1000) * packed_size(level).isqrt());
    }
    let mut seen = HashSet::new();
    let mut used = 0;
    let mut boards = Vec::new();
    for level in needed.into_iter().chain(others) {
        if used + packed_size(&level) <= room && seen.insert(level.rows()) {
            used += packed_size(&level);
            boards.push(level);
        }
    }
    boards.sort_by_cached_key(|level| {
        let place = earlier.iter().position(|it| it == level && is_small(it));
        (place.unwrap_or(usize::MAX), level.grid().tiles().len(), visited_states(level))
    });
    boards
}

/// As many cells to a character as fit in six bits, and at most so many for its size, its answer and
/// its marks. A list is carried as a checksum.
fn packed_size(level: &Level) -> usize {
    let cells = level.grid().tiles().len();
    let spec = level.spec();
    let digits = |number: usize| 1 + number.max(1).ilog(32) as usize;
    let sides = digits(level.grid().rows()) + digits(level.grid().cols());
    let marks = spec.all_marks().filter(|it| it.home.is_none()).count();
    let answer = match level.whole_answer() {
        Answer::Number(number) => digits(2 * (number + 2) as usize),
        Answer::List(_) => CHECKSUM_DIGITS,
    };
    cells.div_ceil(64_usize.ilog(spec.tiles.len()) as usize)
        + sides
        + answer
        + marks * digits(cells)
}

/// Nobody says which of them fail, so the shrinker is told at random.
fn simpler_forms(failed: &Level) -> Vec<Level> {
    let mut forms = Vec::new();
    for walk in 0..WALKS {
        let mut shrinker = Shrinker::new(failed.clone(), walk);
        let mut rng = Rng::new(walk);
        for step in 0..STEPS_EACH {
            let Some(level) = shrinker.next() else { break };
            if level.grid().tiles().len() < failed.grid().tiles().len() {
                forms.push((step, level));
            }
            if rng.percent(3 * walk as usize) {
                shrinker.accept();
            }
        }
    }
    forms.sort_by_key(|it| it.0);
    forms.into_iter().map(|it| it.1).collect()
}
