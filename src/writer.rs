//! Writes a board as a literal that a solution can be called with, and that reads back the same.

use crate::{Argument, Sketch};

/// How one language writes an array of rows.
#[derive(Debug)]
pub struct Language {
    pub name: &'static str,
    quote: char,
    /// What opens an array of strings, an array of rows of numbers, and one such row.
    open_strings: &'static str,
    open_numbers: &'static str,
    open_row: &'static str,
    close: char,
    /// Empty to keep the literal on one line, as the judge's form for test cases wants it.
    indent: &'static str,
}

const JSON: Language = Language {
    name: "json",
    quote: '"',
    open_strings: "[",
    open_numbers: "[",
    open_row: "[",
    close: ']',
    indent: "",
};

pub static LANGUAGES: [Language; 6] = [
    JSON,
    Language { name: "python", indent: "    ", ..JSON },
    Language { name: "javascript", quote: '\'', indent: "  ", ..JSON },
    Language {
        name: "java",
        quote: '"',
        open_strings: "new String[]{",
        open_numbers: "new int[][]{",
        open_row: "{",
        close: '}',
        indent: "    ",
    },
    Language {
        name: "kotlin",
        quote: '"',
        open_strings: "arrayOf(",
        open_numbers: "arrayOf(",
        open_row: "intArrayOf(",
        close: ')',
        indent: "    ",
    },
    Language {
        name: "cpp",
        quote: '"',
        open_strings: "vector<string>{",
        open_numbers: "vector<vector<int>>{",
        open_row: "{",
        close: '}',
        indent: "    ",
    },
];

pub fn language(name: &str) -> Option<&'static Language> {
    LANGUAGES.iter().find(|language| language.name == name)
}

/// An expression for the board: the judge's argument, or strings where numbers could not hold
/// its letters.
pub fn literal(sketch: &Sketch, language: &Language) -> String {
    let rows = sketch.rows();
    let numbers = sketch.spec.argument == Argument::Integers
        && rows.iter().all(|row| row.bytes().all(|cell| sketch.spec.is_tile(cell)));
    let one_line = language.indent.is_empty();
    let mut text =
        String::from(if numbers { language.open_numbers } else { language.open_strings });
    for (index, row) in rows.iter().enumerate() {
        if index > 0 {
            text.push_str(if one_line { ", " } else { "," });
        }
        if !one_line {
            text.push('\n');
            text.push_str(language.indent);
        }
        if numbers {
            text.push_str(language.open_row);
            for (col, cell) in row.chars().enumerate() {
                text.push_str(if col > 0 { ", " } else { "" });
                text.push(cell);
            }
            text.push(language.close);
        } else {
            text.push(language.quote);
            text.push_str(row);
            text.push(language.quote);
        }
    }
    if !one_line {
        text.push('\n');
    }
    text.push(language.close);
    text
}
