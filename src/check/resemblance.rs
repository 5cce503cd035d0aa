//! Whether a solution that fails was written for another puzzle. It need not be right for that one.

use super::boards::probe_boards;
use super::findings::Tried;
use super::jobs::{Job, Purpose};
use super::observer::Observer;
use super::recognition::{
    candidate_specs, has_parameter, has_signs, may_read, reads_numbers, sees_cells, uses_letters,
};
use super::report::{Resemblance, Shows};
use super::runner::Runner;
use super::settings::SourceClues;
use crate::board::{Argument, Level, Spec};
use crate::puzzles::SPECS;
use crate::replay::{Ending, Probes};
use crate::search::Answer;

const LIMIT_MS: f64 = 1000.0;
/// An answer that is off by no more than this is a slip in counting.
const NEAR: u32 = 2;
/// Small numbers are hit by chance.
const LEAST_TELLING_ANSWER: i32 = 4;

/// Runs it on every puzzle's samples, unless its source leaves no doubt.
pub async fn resemblance_of(
    runner: &Runner,
    spec: &'static Spec,
    clues: &SourceClues,
) -> Option<Resemblance> {
    if is_own(spec, clues) {
        return None;
    }
    if let Some(found) = by_name(clues) {
        return Some(found);
    }
    let mut runs = runs_on(runner, spec).await;
    if follows_answers(spec, &runs) || follows_rules(runner, spec).await {
        return None;
    }
    if let Some(found) = by_letters(spec, clues) {
        return Some(found);
    }
    let callable = Vec::from_iter(others(spec).filter(|it| !clues.is_typed || is_alike(it, spec)));
    for other in &callable {
        runs.extend(runs_on(runner, other).await);
    }
    let found = recognise(spec, clues, &runs);
    if found.as_ref().is_some_and(|it| it.by == Shows::Answers) {
        return found;
    }
    let mut walked = Vec::new();
    for other in callable.into_iter().filter(|it| may_read(it, clues)) {
        walked.extend(follows_rules(runner, other).await.then_some(other));
    }
    the_only(walked, Shows::Moves).or(found)
}

/// Runs it on the samples of each puzzle that it can be called for. Its answers outweigh its text, and
/// its moves only choose among those that the text allows.
pub async fn among_candidates(runner: &Runner, clues: &SourceClues) -> Option<Resemblance> {
    let likely = candidate_specs(clues).0;
    let first = *likely.first()?;
    let callable = others(first).chain([first]).filter(|it| !clues.is_typed || is_alike(it, first));
    let mut answered = Vec::new();
    for spec in callable.filter(|it| sees_cells(it, clues) || likely.contains(it)) {
        answered.extend(follows_answers(spec, &runs_on(runner, spec).await).then_some(spec));
    }
    let mut walked = Vec::new();
    for &spec in likely.iter().filter(|it| answered.len() != 1 && may_read(it, clues)) {
        walked.extend(follows_rules(runner, spec).await.then_some(spec));
    }
    the_only(answered, Shows::Answers).or_else(|| the_only(walked, Shows::Moves))
}

/// From the letters in its source, and from its `runs` on the samples of any puzzle.
pub fn recognise(spec: &'static Spec, clues: &SourceClues, runs: &[Tried]) -> Option<Resemblance> {
    if follows_answers(spec, runs) || is_own(spec, clues) {
        return None;
    }
    let is_answered = |it: &&Spec| may_read(it, clues) && follows_answers(it, runs);
    let wants_numbers = spec.judge.argument == Argument::Strings && reads_numbers(clues);
    by_name(clues)
        .or_else(|| by_letters(spec, clues))
        .or_else(|| the_only(others(spec).filter(is_answered), Shows::Answers))
        .or_else(|| wants_numbers.then(|| by_parameter(spec, clues)))
}

/// For a typed solution that has no function for this puzzle's board.
pub fn resemblance_of_unfit(spec: &'static Spec, clues: &SourceClues) -> Option<Resemblance> {
    let takes_another = clues.argument.is_some_and(|it| it != spec.judge.argument);
    let by_type = || by_letters(spec, clues).unwrap_or_else(|| by_parameter(spec, clues));
    by_name(clues).filter(|it| it.puzzles != [spec.name]).or_else(|| takes_another.then(by_type))
}

/// The samples of the other puzzles that a function with this one's signature can take.
pub fn other_samples(spec: &'static Spec) -> Vec<Level> {
    others(spec).filter(|it| is_alike(it, spec)).flat_map(probe_boards).collect()
}

/// The other puzzles whose judge calls a function of the same name.
fn others(spec: &'static Spec) -> impl Iterator<Item = &'static Spec> {
    SPECS.iter().copied().filter(move |&it| it != spec && it.judge.function == spec.judge.function)
}

fn is_alike(a: &Spec, b: &Spec) -> bool {
    a.judge.argument == b.judge.argument
}

fn the_only(specs: impl IntoIterator<Item = &'static Spec>, by: Shows) -> Option<Resemblance> {
    let puzzles = Vec::from_iter(specs.into_iter().map(|it| it.name));
    (puzzles.len() == 1).then_some(Resemblance { puzzles, by })
}

fn by_name(clues: &SourceClues) -> Option<Resemblance> {
    let (specs, by) = candidate_specs(clues);
    the_only(specs, by).filter(|_| by == Shows::Name)
}

fn by_letters(spec: &'static Spec, clues: &SourceClues) -> Option<Resemblance> {
    the_only(others(spec).filter(|it| uses_letters(it, clues)), Shows::Letters)
}

/// The puzzles with the other type of board, or just the one whose judge names the parameter so.
fn by_parameter(spec: &'static Spec, clues: &SourceClues) -> Resemblance {
    let is_unlike = |it: &&Spec| !is_alike(it, spec) && has_signs(it, clues) != Some(false);
    let unlike = || others(spec).filter(is_unlike);
    let candidates = candidate_specs(clues).0;
    let named = unlike().filter(|it| has_parameter(it, clues) && candidates.contains(it));
    the_only(named, Shows::Signature).unwrap_or_else(|| Resemblance {
        puzzles: unlike().map(|it| it.name).collect(),
        by: Shows::Signature,
    })
}

/// Whether its text leaves no doubt that it is for this puzzle.
fn is_own(spec: &'static Spec, clues: &SourceClues) -> bool {
    let (specs, by) = candidate_specs(clues);
    uses_letters(spec, clues)
        || specs == [spec] && (by == Shows::Name || has_signs(spec, clues) == Some(true))
}

/// Whether its answers rise and fall with the right ones on most of a puzzle's samples.
fn follows_answers(spec: &Spec, runs: &[Tried]) -> bool {
    let is_telling = |it: &&Tried| {
        let is_small = |answer| matches!(answer, Answer::Number(..LEAST_TELLING_ANSWER));
        it.level.spec() == spec && !is_small(it.level.whole_answer())
    };
    let is_near = |it: &&Tried| match (it.outcome.ending(), Ending::right(&it.level)) {
        (Ending::Returned(answer), Ending::Returned(right)) => answer.abs_diff(right) <= NEAR,
        (ending, right) => ending.has_items_of(right),
    };
    let near = runs.iter().filter(is_telling).filter(is_near).map(|it| it.outcome.ending());
    let near = Vec::from_iter(near);
    near.iter().any(|it| *it != near[0]) && near.len() * 2 >= runs.iter().filter(is_telling).count()
}

async fn runs_on(runner: &Runner, spec: &'static Spec) -> Vec<Tried> {
    let mut runs = Vec::new();
    for level in probe_boards(spec) {
        let outcome = runner.run(Job::new(&level, Purpose::Clue, LIMIT_MS)).await;
        let Some(outcome) = outcome.filter(|it| !it.is_time_out()) else { break };
        runs.push(Tried { level, outcome });
    }
    runs
}

async fn follows_rules(runner: &Runner, spec: &'static Spec) -> bool {
    Probes::new(Observer::new(runner, spec).probes().await).follow_rules()
}
