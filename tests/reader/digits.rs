//! The puzzles that are read only where they are expected. Sizes, line numbers and answers are
//! written with their cells.

use bfs_puzzle::Spec;
use bfs_puzzle::puzzles::{diagonal, islands, oranges, raceway};
use bfs_puzzle::reader::{NoteKind, Wanted};
use bfs_puzzle::rng::Rng;

use crate::cases::examples;
use crate::forms::{literal, pick, retyped};
use crate::{case_count, outcome, outcome_for, read};

/// Each text has its outcome, whether the puzzle is asked for or only in hand.
fn expect(spec: &'static Spec, cases: &[(&str, &str)]) {
    let asked = Wanted { spec: Some(spec), ..Wanted::default() };
    let in_hand = Wanted { in_hand: Some(spec), ..Wanted::default() };
    let mut failures = Vec::new();
    for (text, expected) in cases {
        let actual = [asked, in_hand].map(|wanted| outcome_for(text, wanted));
        if actual != [*expected; 2] {
            failures.push(format!("{text:?}: {actual:?}, not {expected}"));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn the_judges_pages_are_read_without_their_answers() {
    let table = "board\tresult\n[[0,0,0],[0,0,0],[0,0,0]]\t900\n[[0,0,1],[0,0,0],[1,0,0]]\t1400";
    expect(&raceway::SPEC, &[(table, "000/000/000 + 001/000/100")]);
    expect(
        &islands::SPEC,
        &[
            (
                "maps\tresult\n[\"X591X\",\"X1X5X\",\"X231X\",\"1XXX1\"]\t[1, 1, 27]\n[\"XXX\",\"XXX\",\"XXX\"]\t[-1]",
                "X591X/X1X5X/X231X/1XXX1 + XXX/XXX/XXX",
            ),
            ("[\"9X9\",\"3X9\"]\t[12, 18]", "9X9/3X9"),
            ("입력값 〉\t[\"9X9\", \"3X9\"]\n기댓값 〉\t[12, 18]", "9X9/3X9"),
            (
                "[\"1X2X3\"]\t[1, 2, 3]\n[\"2X2X2\"]\t[2, 2, 2]\n[\"3X4X5\"]\t[3, 4, 5]",
                "1X2X3 + 2X2X2 + 3X4X5",
            ),
            ("[123, 456, 789]", "123/456/789"),
            ("1 X 2\nX 3 X\nOutput: [1, 2, 3]", "UnknownCharacter 2 0"),
        ],
    );
    expect(
        &oranges::SPEC,
        &[
            (
                "Input: grid = [[2,1,1],[1,1,0],[0,1,1]]\nOutput: 4\n\nInput: grid = [[0,2]]\nOutput: 0",
                "211/110/011 + 02",
            ),
            ("def f(g):\n  for a in g:\n    return 0\nSolution().orangesRotting([[1],[2]])", "1/2"),
        ],
    );
    expect(
        &diagonal::SPEC,
        &[(
            "Input: grid = [[0,1],[1,0]]\nOutput: 2\nInput: grid = [[1,0,0],[1,1,0],[1,1,0]]\nOutput: -1",
            "01/10 + 100/110/110",
        )],
    );
}

#[test]
fn cells_that_count_up_are_no_line_numbers() {
    expect(
        &islands::SPEC,
        &[
            ("1 X 2\n2 X 4\n3 X 1\n4 X X", "1X2/2X4/3X1/4XX"),
            ("9,9,9\n5,X,2\n6,X,4\n7,X,1\n8,X,X", "999/5X2/6X4/7X1/8XX"),
            ("111\n112\n113\n114", "111/112/113/114"),
        ],
    );
    expect(&oranges::SPEC, &[("0 1 1 1\n1 2 1 1\n2 0 0 1\n3", "0111/1211/2001")]);
}

#[test]
fn cells_that_could_be_line_numbers_are_noted() {
    let wanted = Wanted { spec: Some(&islands::SPEC), whole: true, ..Wanted::default() };
    let is_noted = |text| {
        read(text, wanted).unwrap()[0].notes.iter().any(|it| it.kind == NoteKind::CountingColumn)
    };
    for text in ["1 X 2\n2 X 4\n3 X 1", "1,X,2\n2,X,4\n3,X,1\n4,1,1", "1\tX\n2\t5\n3\tX"] {
        assert!(is_noted(text), "{text}");
    }
    for text in ["1X2\n2X4\n3X1", "1 X 2\n2 X 4\n4 X 1", "[[1,5],[2,5],[3,5]]", "1 X5\n2 11\n3 XX"]
    {
        assert!(!is_noted(text), "{text}");
    }
}

#[test]
fn line_numbers_and_headings_are_no_cells() {
    expect(
        &islands::SPEC,
        &[
            ("1 X5X\n2 111\n3 x2x", "X5X/111/X2X"),
            ("1 | X 5 X\n2 | 1 1 1", "X5X/111"),
            ("   0  1  2\n0  X  5  X\n1  1  1  1\n2  X  2  X\n3  7  7  7", "X5X/111/X2X/777"),
            ("    1 2 3\n1:  X 5 X\n2:  1 1 1", "X5X/111"),
        ],
    );
    expect(
        &oranges::SPEC,
        &[
            ("0  2 1 1\n1  1 1 0\n2  0 1 1", "211/110/011"),
            ("   0  1  2\n0  2  1  1\n1  1  1  0\n2  0  1  1\n3  0  0  1", "211/110/011/001"),
        ],
    );
}

#[test]
fn a_size_line_is_told_from_a_row_or_refused() {
    expect(&diagonal::SPEC, &[("1", "1"), ("2\n0 1\n1 0", "01/10")]);
    expect(
        &oranges::SPEC,
        &[
            ("1", "1"),
            ("1 2", "12"),
            ("1\n2", "1/2"),
            ("2 1\n1 1", "21/11"),
            ("2 1\n1 0\n0 1", "21/10/01"),
            ("2 2\n21\n11", "21/11"),
            ("2 3\n2 1 1\n1 1 0", "211/110"),
            ("2 2\n1 0\n0 1", "StrayLine 0"),
        ],
    );
    expect(
        &islands::SPEC,
        &[
            ("2X3\n111\n1X1", "2X3/111/1X1"),
            ("2x3\nX11\n1X1", "X11/1X1"),
            ("3 3\n123\n456\n789", "123/456/789"),
            ("4 3\n123\n456\n789", "SizeLine"),
        ],
    );
}

#[test]
fn one_row_between_blank_lines_is_no_board_of_its_own() {
    expect(
        &oranges::SPEC,
        &[("211\n\n110\n\n011", "211/110/011"), ("21\n11\n\n22\n10", "21/11 + 22/10")],
    );
    expect(&islands::SPEC, &[("123\n456\n789\n\n[45]", "RaggedRows 3")]);
}

#[test]
fn another_puzzles_board_is_read_as_before() {
    for spec in [&islands::SPEC, &oranges::SPEC] {
        let in_hand = Wanted { in_hand: Some(spec), ..Wanted::default() };
        let is_ricochet = |boards: &str| boards.split(" + ").all(|it| it.contains('.'));
        for example in examples().filter(|it| is_ricochet(&it.expected)) {
            assert_eq!(outcome_for(example.text, in_hand), example.expected, "{}", example.name);
        }
    }
    assert_eq!(outcome("211\n110\n011"), "UnknownCharacter 0 0");
}

#[test]
fn a_random_board_reads_back() {
    for seed in 0..case_count(4_000) {
        let rng = &mut Rng::new(seed);
        let spec = pick(rng, &[&raceway::SPEC, &islands::SPEC, &oranges::SPEC, &diagonal::SPEC]);
        let [height, width] = [3 + rng.below(10), 3 + rng.below(10)];
        let mut cell = |at| match at == 0 && spec == &raceway::SPEC {
            true => '0',
            false => char::from(pick(rng, spec.tiles.as_bytes())),
        };
        let rows: Vec<String> =
            (0..height).map(|row| (0..width).map(|col| cell(row + col)).collect()).collect();
        let text = if rng.percent(40) {
            literal(rng, &rows)
        } else {
            let gap = pick(rng, &["", " ", "\t", ",", " | "]);
            let line = |row: &String| row.chars().map(String::from).collect::<Vec<_>>().join(gap);
            let size = format!("{height} {width}\n");
            let above = pick(rng, &["", "Example\n", &size]);
            above.to_owned() + &rows.iter().map(line).collect::<Vec<_>>().join("\n")
        };
        expect(spec, &[(&retyped(rng, &text), &rows.join("/"))]);
    }
}
