//! What a solution's text alone says of the puzzle that it was written for.

use super::report::{Resemblance, Shows};
use super::settings::SourceClues;
use crate::board::{Argument, JudgeSite, Spec};
use crate::puzzles::{SPECS, test_boards_of};

/// The puzzles that it may be for. There is none where it has no judge's function.
pub fn candidates(clues: &SourceClues) -> Resemblance {
    let (specs, by) = candidate_specs(clues);
    Resemblance { puzzles: specs.iter().map(|it| it.name).collect(), by }
}

pub fn candidate_specs(clues: &SourceClues) -> (Vec<&'static Spec>, Shows) {
    let (mut named, mut specs): (Vec<_>, Vec<_>) =
        SPECS.iter().copied().partition(|it| it.judge.site == JudgeSite::LeetCode);
    named.retain(|spec| clues.words.iter().any(|word| word == spec.judge.function));
    if !named.is_empty() {
        return (named, Shows::Name);
    }
    specs.retain(|spec| clues.words.iter().any(|word| word.starts_with(spec.judge.function)));
    if let Some(&spec) = specs.iter().find(|it| uses_letters(it, clues)) {
        return (vec![spec], Shows::Letters);
    }
    let argument = clues.argument.or(reads_numbers(clues).then_some(Argument::Integers));
    let tests: [&dyn Fn(&Spec) -> bool; 5] = [
        &|spec| argument.is_none_or(|it| it == spec.judge.argument),
        &|spec| clues.remarks.contains(&spec.judge.number.to_string()),
        &|spec| has_signs(spec, clues) == Some(true) && has_parameter(spec, clues),
        &|spec| has_signs(spec, clues) != Some(false),
        &|spec| has_parameter(spec, clues),
    ];
    for test in tests {
        if specs.iter().any(|it| test(it)) {
            specs.retain(|it| test(it));
        }
    }
    (specs, Shows::Signature)
}

pub fn has_parameter(spec: &Spec, clues: &SourceClues) -> bool {
    clues.parameters.iter().any(|name| name == spec.judge.parameter)
}

/// There is no saying for a puzzle that has no signs.
pub fn has_signs(spec: &Spec, clues: &SourceClues) -> Option<bool> {
    let signs = test_boards_of(spec).signs;
    (!signs.is_empty()).then(|| clues.words.iter().any(|word| signs.contains(&&**word)))
}

/// Whether it looks for two of a puzzle's letters, or for its only one, and for more of them than of
/// any other's.
pub fn uses_letters(spec: &Spec, clues: &SourceClues) -> bool {
    let hits = |spec: &Spec| {
        let hits = clues.letters.bytes().filter(|&it| spec.is_cell(it)).count();
        let is_all = hits == (b'A'..=b'Z').filter(|&it| spec.is_cell(it)).count();
        let is_enough = hits >= 2 || is_all && hits == clues.letters.len();
        if spec.judge.argument == Argument::Strings && is_enough { hits } else { 0 }
    };
    hits(spec) > 0 && SPECS.iter().all(|&it| it == spec || hits(it) < hits(spec))
}

/// Code that names none of a board's letters sees no wall on it, and may still come near its answers.
pub fn may_read(spec: &Spec, clues: &SourceClues) -> bool {
    let sees_cells = spec.judge.argument == Argument::Integers
        || clues.letters.bytes().any(|it| spec.is_cell(it));
    sees_cells && has_signs(spec, clues) != Some(false)
}

/// Whether it holds cells against 0 or 1, and looks for no puzzle's start.
pub fn reads_numbers(clues: &SourceClues) -> bool {
    let mut starts = SPECS.iter().filter(|it| it.has_movable_start()).flat_map(|it| it.start);
    clues.compares_numbers && !starts.any(|it| clues.letters.contains(char::from(it.letter)))
}
