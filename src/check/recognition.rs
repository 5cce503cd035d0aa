//! What a solution's text alone says of the puzzle that it was written for.

use super::report::{Resemblance, Shows};
use super::settings::SourceClues;
use crate::board::{Argument, JudgeSite, Spec};
use crate::puzzles::{SPECS, test_boards_of};

/// Code that has all four of these as letters may mean directions by them.
const COMPASSES: [&str; 2] = ["UDLR", "NESW"];

/// The puzzles that it may be for. There is none where it has no judge's function. What goes by the
/// signature is only likely, and a run may show otherwise.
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
        let has_all = letters_of_marks(spec).all(|it| letters_in(clues).contains(&it));
        return (
            vec![spec],
            if has_all && spec.has_goal() { Shows::Letters } else { Shows::Signature },
        );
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

/// Whether it looks for two of a puzzle's letters, one of them a mark's, or for its only one, and for
/// more of them than of any other's.
pub fn uses_letters(spec: &Spec, clues: &SourceClues) -> bool {
    let letters = letters_in(clues);
    let hits = |spec: &Spec| {
        let hits = letters.iter().filter(|&&it| spec.is_cell(it)).count();
        let is_all = hits == (b'A'..=b'Z').filter(|&it| spec.is_cell(it)).count();
        let has_mark = letters_of_marks(spec).any(|it| letters.contains(&it));
        let is_enough = hits >= 2 && has_mark || is_all && hits == letters.len();
        let takes_text =
            spec.judge.argument == Argument::Strings && clues.argument != Some(Argument::Integers);
        if takes_text && is_enough { hits } else { 0 }
    };
    hits(spec) > 0 && SPECS.iter().all(|&it| it == spec || hits(it) < hits(spec))
}

fn letters_of_marks(spec: &Spec) -> impl Iterator<Item = u8> {
    spec.start.iter().chain(spec.marks).map(|it| it.letter)
}

/// Its letters that cannot be names of directions.
fn letters_in(clues: &SourceClues) -> Vec<u8> {
    let is_whole = |compass: &&str| compass.chars().all(|it| clues.letters.contains(it));
    let directions = String::from_iter(COMPASSES.into_iter().filter(is_whole));
    clues.letters.bytes().filter(|&it| !directions.contains(char::from(it))).collect()
}

/// Code that names none of a board's letters sees no wall on it, and may still come near its answers.
pub fn sees_cells(spec: &Spec, clues: &SourceClues) -> bool {
    spec.judge.argument == Argument::Integers || clues.letters.bytes().any(|it| spec.is_cell(it))
}

pub fn may_read(spec: &Spec, clues: &SourceClues) -> bool {
    sees_cells(spec, clues) && has_signs(spec, clues) != Some(false)
}

/// Whether it holds cells against 0 or 1, and looks for no puzzle's start.
pub fn reads_numbers(clues: &SourceClues) -> bool {
    let mut starts = SPECS.iter().filter(|it| it.has_movable_start()).flat_map(|it| it.start);
    clues.compares_numbers && !starts.any(|it| letters_in(clues).contains(&it.letter))
}
