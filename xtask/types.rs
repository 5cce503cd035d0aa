//! Writes the TypeScript declarations of all that crosses to JavaScript.
//!
//! Its output is committed, so that a first build need not compile the crate natively.

use std::collections::BTreeSet;

use serde::Serialize;
use serde_json::{Value, json};
use ts_rs::{Config, TS};

use bfs_puzzle::board::{self, FaultCode, Spec};
use bfs_puzzle::generate::DIFFICULTIES;
use bfs_puzzle::puzzles::shared::flaw::SHARED_MISTAKES;
use bfs_puzzle::puzzles::shared::judge::JudgeProblem;
use bfs_puzzle::puzzles::{SPECS, test_boards_of};
use bfs_puzzle::{any, check, reader, replay, search};

const FILE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/www/generated/types.ts");

fn main() -> std::io::Result<()> {
    std::fs::write(FILE, module())
}

#[test]
fn the_committed_types_are_those_of_the_source() {
    // Git may have changed the ends of the lines.
    let committed = std::fs::read_to_string(FILE).unwrap();
    assert!(committed.lines().eq(module().lines()), "run `cargo run --example types`");
}

/// A module that imports nothing.
fn module() -> String {
    let names: Vec<_> = SPECS.iter().map(|spec| spec.name).collect();
    let declarations = [
        "// Written from the Rust source by the build. Do not edit.".into(),
        constant("PUZZLE_NAMES", names),
        constant("MAX_SIDE", board::MAX_SIDE),
        constant("MAX_TEXT_BYTES", reader::MAX_TEXT_BYTES),
        constant("DEFAULT_BUDGET", check::DEFAULT_BUDGET),
        constant("MOST_EXAMPLES", any::MOST_EXAMPLES),
        constant("MOST_EXAMPLE_BYTES", any::MOST_EXAMPLE_BYTES),
        constant("DIFFICULTIES", DIFFICULTIES.map(|(name, _)| name)),
        format!("export const SPECS: Spec[] = {};", without_nulls(json!(SPECS))),
        alias("PuzzleName", "(typeof PUZZLE_NAMES)[number]"),
        alias("Difficulty", "(typeof DIFFICULTIES)[number]"),
        alias("BoardErrorCode", &error_codes()),
        alias("SharedMistake", &union(SHARED_MISTAKES)),
        by_puzzle("OwnMistakes", own_mistakes),
        by_puzzle("Arguments", |spec| union([spec.judge.argument])),
        by_puzzle("Answers", answer_type),
        derived::<board::Argument>(),
        derived::<board::Attempt>(),
        derived::<board::Cell>(),
        derived::<board::EditRefusal>(),
        derived::<board::Fault>(),
        derived::<board::Judge>(),
        derived::<board::Layer>(),
        derived::<board::Mark>(),
        derived::<board::Measure>(),
        derived::<board::Move>(),
        derived::<board::Piece>(),
        derived::<board::Reason>(),
        derived::<board::Refusal>(),
        derived::<board::Setup>(),
        derived::<board::JudgeSite>(),
        derived::<board::Span>(),
        derived::<board::Spec>(),
        derived::<board::Starts>(),
        derived::<board::Turn>(),
        derived::<search::Answer>(),
        derived::<search::Explained>(),
        derived::<search::GoalTest>(),
        derived::<JudgeProblem>(),
        derived::<reader::Note>(),
        derived::<reader::NoteKind>(),
        derived::<reader::Reading>(),
        derived::<replay::Divergence>(),
        derived::<replay::DivergenceKind>(),
        derived::<replay::Entry>(),
        derived::<replay::Footprint>(),
        derived::<replay::Replay>(),
        derived::<replay::Site>(),
        derived::<replay::SiteKind>(),
        derived::<replay::Usage>(),
        derived::<replay::Cause>(),
        derived::<replay::Finding>(),
        derived::<replay::Repeat>(),
        derived::<replay::Shown>(),
        derived::<replay::WorkBeside>(),
        derived::<replay::Role>(),
        derived::<replay::Roles>(),
        derived::<replay::Take>(),
        derived::<any::Choices>(),
        derived::<any::ExampleText>(),
        derived::<any::ExamplesFault>(),
        derived::<any::Follows>(),
        derived::<any::Limits>(),
        derived::<any::Understood>(),
        derived::<check::AnyDoubt>(),
        derived::<check::AnyReport>(),
        derived::<check::AnyRun>(),
        derived::<check::AnySettings>(),
        derived::<check::AnyTask>(),
        derived::<check::AnyTrial>(),
        derived::<check::Call>(),
        derived::<check::Case>(),
        derived::<check::Diagnosis>(),
        derived::<check::Doubt>(),
        derived::<check::Growth>(),
        derived::<check::IllegalMove>(),
        derived::<check::Job>(),
        derived::<check::LeftOutBecause>(),
        derived::<check::Mode>(),
        derived::<check::NewerFeature>(),
        derived::<check::Outcome>(),
        derived::<check::Progress>(),
        derived::<check::Purpose>(),
        derived::<check::RecordingLimits>(),
        derived::<check::Report>(),
        derived::<check::Request>(),
        derived::<check::Resemblance>(),
        derived::<check::Settings>(),
        derived::<check::Shows>(),
        derived::<check::Slowest>(),
        derived::<check::SourceClues>(),
        derived::<check::Stage>(),
        derived::<check::Trial>(),
        derived::<check::Value>(),
        derived::<check::Verdict>(),
        derived::<check::Work>(),
    ];
    declarations.join("\n\n") + "\n"
}

fn error_codes() -> String {
    let marks: BTreeSet<_> =
        SPECS.iter().flat_map(|spec| spec.all_marks()).map(|mark| &mark.name).collect();
    let of_marks =
        marks.into_iter().flat_map(|mark| [FaultCode::Missing(mark), FaultCode::Multiple(mark)]);
    format!("{} | {}", FaultCode::inline(&Config::default()), union(of_marks))
}

fn own_mistakes(spec: &Spec) -> String {
    let all: BTreeSet<_> =
        (test_boards_of(spec).flaws)().iter().map(|flaw| flaw.mistake()).collect();
    union(all.into_iter().filter(|mistake| !SHARED_MISTAKES.contains(mistake)))
}

fn answer_type(spec: &Spec) -> String {
    if spec.measure == board::Measure::SumOfEachRegion { "number[]" } else { "number" }.into()
}

/// An absent field is left out, as when a value crosses from WebAssembly.
fn without_nulls(mut specs: Value) -> Value {
    for fields in specs.as_array_mut().into_iter().flatten().filter_map(Value::as_object_mut) {
        fields.retain(|_, value| !value.is_null());
    }
    specs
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
