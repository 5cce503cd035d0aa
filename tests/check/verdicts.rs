//! A whole check, with a function standing in for whoever runs the solution.

use bfs_puzzle::check::{
    Check, Doubt, Job, LeftOutBecause, Mode, Outcome, Purpose, Report, RunEnd, Settings,
    SourceClues, Stage, Verdict,
};
use bfs_puzzle::puzzles::{block, lever, maze, ricochet};
use bfs_puzzle::replay::DivergenceKind;
use bfs_puzzle::{Level, Options, Spec};

use crate::recorder::{Slip, search, sites, time_out};

const BUDGET: usize = 60;
const LIVE: Mode = live(10_000.0, false);
const BATCH: Mode = Mode::Batch { room: 30_000, after: Vec::new(), is_close_up: false };
const FUNCTION: Mode = Mode::Function { seed: 1, budget: BUDGET };

const fn live(limit_ms: f64, has_sanitizer: bool) -> Mode {
    Mode::Live { seed: 1, budget: BUDGET, limit_ms, has_sanitizer }
}

fn begin(spec: &'static Spec, mode: Mode, clues: Option<SourceClues>) -> Check {
    let mut check = Check::new(spec, Settings { mode, clues, roles: None }, Vec::new());
    check.tell_sites(sites());
    check
}

/// A recorded run has no events, and so only counts its work.
fn finish(mut check: Check, mut run: impl FnMut(&Job) -> Option<Outcome>) -> Report {
    while let Some(request) = check.next_request(0.0) {
        for (index, job) in request.jobs.iter().enumerate() {
            match (run(job), job.recording) {
                (Some(outcome), None) => check.tell(index, outcome),
                (Some(outcome), Some(_)) => check.tell_recorded(index, outcome, &[], false),
                (None, _) => {}
            }
        }
    }
    check.report()
}

fn checked(spec: &'static Spec, mode: Mode, mut run: impl FnMut(&Job) -> Outcome) -> Report {
    finish(begin(spec, mode, None), |job| Some(run(job)))
}

fn right(job: &Job) -> Outcome {
    Outcome::returned(job.level.answer())
}

fn states(level: &Level) -> f64 {
    level.trace(Options::default()).entry_count() as f64
}

fn crash(is_our_stack: bool) -> Outcome {
    Outcome::of(RunEnd::Threw {
        message: "Error".into(),
        line: None,
        is_our_stack: Some(is_our_stack),
    })
}

#[test]
fn a_right_solution_passes_however_slow_the_machine_is() {
    for ms in [1.0, 9000.0] {
        let run = |job: &Job| match ms > job.limit_ms {
            true => time_out(),
            false => Outcome { ms: Some(ms), work: Some(10.0 * states(&job.level)), ..right(job) },
        };
        let report = checked(&block::SPEC, LIVE, run);
        assert_eq!((report.verdict, report.agreed), (Verdict::Passes, BUDGET));
    }
}

#[test]
fn quadratic_work_is_unsure_in_the_way_that_suits_the_judge() {
    let with_list = |job: &Job| {
        let is_counted = job.recording.is_some() || job.purpose == Purpose::Weighing;
        Outcome { work: is_counted.then(|| states(&job.level).powi(2)), ..right(job) }
    };
    let report = checked(&block::SPEC, LIVE, with_list);
    assert_eq!(
        report.doubts,
        [Doubt::LeftOut { why: LeftOutBecause::Work, count: BUDGET - report.agreed }]
    );
    assert_eq!(checked(&block::SPEC, live(3_600_000.0, false), with_list).verdict, Verdict::Passes);
    for mode in [LIVE, BATCH] {
        let report = checked(&maze::SPEC, mode, with_list);
        assert!(matches!(
            (report.verdict, &report.doubts[..]),
            (Verdict::Unsure, [Doubt::Slow { .. }])
        ));
    }
}

#[test]
fn an_overflow_is_left_out_wherever_the_stack_is_ours() {
    let deep = |job: &Job| if states(&job.level) > 500.0 { crash(true) } else { right(job) };
    for mode in [LIVE, BATCH] {
        let report = checked(&maze::SPEC, mode, deep);
        assert!(matches!(report.doubts[..], [Doubt::LeftOut { why: LeftOutBecause::Stack, .. }]));
    }
    assert_eq!(checked(&maze::SPEC, FUNCTION, deep).verdict, Verdict::Fails);
    assert_eq!(checked(&maze::SPEC, LIVE, |_| crash(true)).verdict, Verdict::Fails);
}

#[test]
fn a_wrong_answer_is_not_shrunk_to_an_overflow() {
    let run = |job: &Job| match job.level.grid().tiles().len() {
        25.. => Outcome::returned(99),
        _ => crash(true),
    };
    for mode in [LIVE, FUNCTION] {
        assert_eq!(checked(&maze::SPEC, mode, run).shown.unwrap().outcome, Outcome::returned(99));
    }
}

#[test]
fn a_crash_under_the_sanitizer_alone_is_a_failure() {
    let run = |job: &Job| {
        if job.is_sanitized && job.case.rows.len() > 2 { crash(false) } else { right(job) }
    };
    let report = checked(&maze::SPEC, live(10_000.0, true), run);
    assert_eq!((report.verdict, report.shown.unwrap().case.rows.len()), (Verdict::Fails, 3));
}

fn checked_with_recorder(slip: Slip) -> (Report, Vec<Stage>) {
    let mut check = begin(&maze::SPEC, LIVE, None);
    let mut stages = Vec::new();
    while let Some(request) = check.next_request(0.0) {
        stages.push(request.progress.stage);
        let job = &request.jobs[0];
        let most = job.recording.filter(|it| it.halts).map_or(100_000, |it| it.cap);
        let run = search(job.level.grid(), slip, most);
        match job.recording {
            None => check.tell(0, run.outcome),
            Some(_) => check.tell_recorded(0, run.outcome, &run.events, run.is_cut),
        }
    }
    stages.dedup();
    (check.report(), stages)
}

#[test]
fn a_failure_is_shrunk_read_and_named() {
    let (report, stages) = checked_with_recorder(Slip::NeverGoesLeft);
    let shown = report.shown.unwrap();
    assert_eq!(stages, [Stage::Searching, Stage::Shrinking, Stage::Diagnosing]);
    assert!(shown.case.rows.len() <= 5);
    assert_eq!(shown.replay.unwrap().divergence.unwrap().kind, DivergenceKind::MissedMove);
    assert_eq!(report.diagnosis.unwrap().mistake, "no_detour");
}

#[test]
fn an_endless_search_is_caught_on_a_tiny_board() {
    let shown = checked_with_recorder(Slip::MarksNothing).0.shown.unwrap();
    assert!(shown.outcome.is_time_out() && shown.case.setup.grid.tiles().len() <= 6);
}

#[test]
fn a_check_that_is_given_up_still_has_its_failure() {
    let mut check = begin(&ricochet::SPEC, LIVE, None);
    while check.next_request(0.0).unwrap().progress.stage != Stage::Shrinking {
        check.tell(0, Outcome::returned(0));
    }
    let report = check.report();
    assert_eq!((report.verdict, report.may_shrink_further), (Verdict::Fails, true));
}

#[test]
fn a_large_failure_in_a_batch_gets_a_batch_of_smaller_boards() {
    let wrong = |job: &Job| match job.level.grid().longer_side() {
        9.. if job.level.answer() > 20 => Outcome::returned(0),
        _ => right(job),
    };
    let mut failed = Vec::new();
    let mut index = 0..;
    let first = checked(&maze::SPEC, BATCH, |job| {
        failed.extend(index.next().filter(|_| wrong(job) != right(job)));
        wrong(job)
    });
    assert!(first.may_shrink_further);
    let next = || Mode::Batch { room: 30_000, after: failed[..1].to_vec(), is_close_up: false };
    let cells = |report: Report| report.shown.unwrap().case.rows.concat().len();
    assert!(cells(checked(&maze::SPEC, next(), wrong)) <= cells(first));
    assert_eq!(checked(&maze::SPEC, next(), right).verdict, Verdict::Unsure);
}

#[test]
fn a_batch_begins_with_the_small_ones_of_the_earlier_counterexamples() {
    let open = |rows: usize, cols: usize| vec!["1".repeat(cols); rows];
    let earlier = [open(31, 29), open(7, 13), open(3, 17)];
    let levels = earlier
        .iter()
        .map(|rows| Level::read(&rows.join("/"), Some(&maze::SPEC)).unwrap())
        .collect();
    let settings = Settings { mode: BATCH, clues: None, roles: None };
    let jobs = Check::new(&maze::SPEC, settings, levels).next_request(0.0).unwrap().jobs;
    let places = earlier.map(|rows| jobs.iter().position(|it| it.case.rows == rows).unwrap());
    assert_eq!(places[1..], [0, 1]);
    assert!(jobs[places[0] - 1].case.rows.concat().len() > 200);
}

#[test]
fn boards_that_were_not_run_are_no_pass() {
    for mode in [BATCH, Mode::ByHand] {
        let report = finish(begin(&maze::SPEC, mode, None), |job| {
            (job.case.rows.len() < 100).then(|| right(job))
        });
        assert_eq!(report.verdict, Verdict::Unsure);
    }
}

#[test]
fn code_for_another_puzzle_is_recognised_by_its_letters_or_its_answers() {
    let clues = SourceClues { letters: "SLEX".into(), ..SourceClues::default() };
    let report = finish(begin(&ricochet::SPEC, LIVE, Some(clues)), |_| Some(crash(false)));
    assert_eq!(report.solves.unwrap().puzzles, [lever::SPEC.name]);

    let one_short = |job: &Job| match job.level.spec() == &maze::SPEC {
        true => Outcome::returned(job.level.answer() - 1),
        false => Outcome::returned(-1),
    };
    assert_eq!(checked(&block::SPEC, LIVE, one_short).solves.unwrap().puzzles, [maze::SPEC.name]);
    assert_eq!(checked(&maze::SPEC, LIVE, one_short).solves, None);
}
