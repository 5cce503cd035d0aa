//! The TypeScript declarations of all that crosses to JavaScript.

use std::collections::BTreeSet;

use serde::Serialize;
use serde_json::json;
use ts_rs::{Config, TS};

use crate::checker::{Diagnosis, IllegalMove, SHARED_MISTAKES};
use crate::generator::DIFFICULTIES;
use crate::judge::JudgeProblem;
use crate::puzzles::SPECS;
use crate::reader::{MAX_TEXT_BYTES, Note, NoteKind};
use crate::records::{Case, Reading, Setup};
use crate::replay::{Divergence, DivergenceKind, Entry, Replay, Role, Roles, State, Take};
use crate::writer::LANGUAGES;
use crate::{
    Argument, Attempt, Cause, Cell, EditRefusal, Explained, Fault, GoalTest, JudgeLimits, Layer,
    MAX_SIDE, Mark, Move, Piece, Reason, Refusal, Span, Spec, Turn,
};

/// A module that imports nothing.
pub fn module() -> String {
    let names: Vec<_> = SPECS.iter().map(|spec| spec.name).collect();
    let declarations = [
        "// Written from the Rust source by the build. Do not edit.".into(),
        constant("PUZZLE_NAMES", names),
        constant("MAX_SIDE", MAX_SIDE),
        constant("MAX_TEXT_BYTES", MAX_TEXT_BYTES),
        constant("LITERAL_LANGUAGES", LANGUAGES.each_ref().map(|language| language.name)),
        constant("DIFFICULTIES", DIFFICULTIES.map(|(name, _)| name)),
        alias("PuzzleName", "(typeof PUZZLE_NAMES)[number]"),
        alias("Difficulty", "(typeof DIFFICULTIES)[number]"),
        alias("BoardErrorCode", &error_codes()),
        alias("SharedMistake", &union(SHARED_MISTAKES)),
        by_puzzle("OwnMistakes", own_mistakes),
        by_puzzle("Arguments", |spec| union([spec.argument])),
        derived::<Argument>(),
        derived::<Attempt>(),
        derived::<Case>(),
        derived::<Cell>(),
        derived::<Diagnosis>(),
        derived::<Divergence>(),
        derived::<DivergenceKind>(),
        derived::<EditRefusal>(),
        derived::<Entry>(),
        derived::<Explained>(),
        derived::<Fault>(),
        derived::<GoalTest>(),
        derived::<IllegalMove>(),
        derived::<JudgeLimits>(),
        derived::<JudgeProblem>(),
        derived::<Layer>(),
        derived::<Mark>(),
        derived::<Move>(),
        derived::<Note>(),
        derived::<NoteKind>(),
        derived::<Piece>(),
        derived::<Reading>(),
        derived::<Reason>(),
        derived::<Refusal>(),
        derived::<Replay>(),
        derived::<Role>(),
        derived::<Roles>(),
        derived::<Setup>(),
        derived::<Span>(),
        derived::<Spec>(),
        derived::<State>(),
        derived::<Take>(),
        derived::<Turn>(),
    ];
    declarations.join("\n\n") + "\n"
}

fn error_codes() -> String {
    let marks: BTreeSet<_> =
        SPECS.iter().flat_map(|spec| spec.all_marks()).map(|mark| &mark.name).collect();
    let of_marks = marks.into_iter().flat_map(|mark| [Cause::Missing(mark), Cause::Multiple(mark)]);
    format!("{} | {}", Cause::inline(&Config::default()), union(of_marks))
}

fn own_mistakes(spec: &Spec) -> String {
    let all: BTreeSet<_> = (spec.checker.flaws)().iter().map(|flaw| flaw.mistake()).collect();
    union(all.into_iter().filter(|mistake| !SHARED_MISTAKES.contains(mistake)))
}

fn derived<T: TS>() -> String {
    let config = Config::default();
    let mut body = T::inline(&config);
    if body.starts_with('{') {
        body = format!("Readonly<{body}>");
    }
    T::docs().unwrap_or_default() + &alias(&T::ident(&config), &body)
}

fn by_puzzle(name: &str, type_of: fn(&Spec) -> String) -> String {
    let fields = SPECS.iter().map(|spec| format!("  {}: {};\n", spec.name, type_of(spec)));
    format!("export interface {name} {{\n{}}}", fields.collect::<String>())
}

fn constant(name: &str, value: impl Serialize) -> String {
    let value = json!(value);
    let assertion = if value.is_array() { " as const" } else { "" };
    format!("export const {name} = {value}{assertion};")
}

fn alias(name: &str, body: &str) -> String {
    format!("export type {name} = {body};")
}

fn union(values: impl IntoIterator<Item = impl Serialize>) -> String {
    let literals = values.into_iter().map(|value| json!(value).to_string());
    literals.reduce(|all, next| format!("{all} | {next}")).unwrap_or_else(|| "never".into())
}
