//! Takes out what terminals, editors and chats put beside the text: prompts, numbers and times.

use super::characters::OTHER;
use super::lines::{after_marks, is_blank, leading_number};
use super::part::{Part, Text, is_digit, is_separator, is_space};
use crate::board::Spec;

/// Fewer lines that count up, as in 0, 1, 2, may be rows with a typo.
const LEAST_NUMBERED: usize = 4;
/// Where those numbers are cells, and so no typo, it takes this many that are set off from their rows.
const LEAST_SET_OFF: usize = 2;
/// Two cells count up too often by chance to be worth a note.
const LEAST_DOUBTED: usize = 3;

/// Blanks the prompts and the numbers that count lines, and returns where the numbers were.
///
/// A column may count up by chance on the board of a puzzle `of_digits`.
pub fn clear(bytes: &mut Vec<u8>, of_digits: Option<&Spec>) -> Vec<usize> {
    let text = Text { bytes: std::mem::take(bytes), ..Text::default() };
    let mut cleared = text.clone();
    let mut statement: Option<Statement> = None;
    let mut numbers = Vec::new();
    let mut pending = Vec::new();
    let mut count = Count::default();
    let mut above = Part::default();
    for line in text.all().lines().map(|line| line.skip(is_space)) {
        if let Some(prompt) = Statement::follow(&mut statement, line) {
            cleared.fill(prompt.span(), b' ');
        }
        let content = line.from(after_marks(line));
        if is_blank(content) {
            continue;
        }
        let numbered = gutter(content);
        if numbered.is_none_or(|(number, _)| count.next != Some(number)) {
            count = Count::default();
            pending.clear();
            pending.extend(of_digits.filter(|_| is_heading(above)).map(|_| above));
        }
        above = content;
        let Some((number, gutter)) = numbered else { continue };
        pending.push(gutter);
        if count.counts_lines(number, content, of_digits) {
            for gutter in pending.drain(..) {
                cleared.fill(gutter.span(), b' ');
                numbers.push(gutter.start);
            }
        }
    }
    *bytes = cleared.bytes;
    numbers
}

/// Whether the first cells of these rows could as well be their numbers, from 0 or from 1.
pub fn look_numbered(rows: &[Part]) -> bool {
    let counts_from = |first: usize| {
        rows.iter().zip(first..).all(|(&row, next)| gutter(row).is_some_and(|it| it.0 == next))
    };
    rows.len() >= LEAST_DOUBTED && (counts_from(0) || counts_from(1))
}

/// Lines whose first numbers count up.
#[derive(Default)]
struct Count {
    next: Option<usize>,
    lines: usize,
    set_off: usize,
    /// Whether one of them cannot be a row as it stands.
    has_other: bool,
}

impl Count {
    /// Takes in the next line, and says whether the numbers are now known to be no cells.
    fn counts_lines(&mut self, number: usize, line: Part, of_digits: Option<&Spec>) -> bool {
        let is_cell = |byte: u8| of_digits.is_some_and(|it| it.is_cell(byte.to_ascii_uppercase()));
        let is_other = |byte: u8| byte.is_ascii_alphanumeric() && !is_cell(byte);
        self.next = Some(number + 1);
        self.lines += 1;
        self.set_off += usize::from(of_digits.is_some() && is_set_off(line));
        // A number alone may be the answer under a board.
        let is_other_row = line.tokens().nth(1).is_some() && line.find(is_other) < line.end;
        self.has_other |= of_digits.is_none() || is_other_row;
        self.set_off >= LEAST_SET_OFF || self.lines >= LEAST_NUMBERED && self.has_other
    }
}

/// Whether another gap follows a line's number than its first cell, as in `1 X5X` and `1: 2 1 0`.
fn is_set_off(line: Part) -> bool {
    let is_gap = |byte: u8| !byte.is_ascii_alphanumeric();
    let first = line.skip(is_gap).skip(is_digit).leading(is_gap);
    let second = line.from(first.end + 1).leading(is_gap);
    second.end < line.end && *first != *second
}

/// Whether a line numbers the columns, from 0 or from 1.
fn is_heading(line: Part) -> bool {
    let mut digits = line.iter().filter(|&&byte| !is_separator(byte)).take(9);
    let first = digits.next().filter(|&first| matches!(first, b'0' | b'1'));
    first.is_some_and(|first| digits.zip(first + 1..).all(|(&digit, next)| digit == next))
}

/// The number that a line begins with, as an editor, a spreadsheet or pandas writes it.
fn gutter(line: Part) -> Option<(usize, Part)> {
    let (number, rest) = leading_number(line.skip(is_separator))?;
    let rest = rest.from(rest.start + usize::from(matches!(*rest, [b':' | b'.' | b')', ..])));
    let bar = rest.skip(|byte| byte == b' ');
    let end = if matches!(*bar, [b'|' | b'=', ..]) { bar.start } else { rest.start };
    let is_apart = rest.first().is_none_or(|&byte| is_separator(byte));
    is_apart.then_some((number, line.until(line.end.min(end + 1))))
}

/// What is being typed at an interpreter.
struct Statement {
    open_brackets: isize,
    /// Whether only an empty line ends it.
    is_compound: bool,
}

impl Statement {
    /// Takes in the next line, and returns its prompt if it goes on with a statement.
    fn follow<'a>(open: &mut Option<Self>, line: Part<'a>) -> Option<Part<'a>> {
        let prompt = line.leading(|byte| !is_space(byte));
        let typed = line.from(prompt.end).skip(is_space);
        let count = |marks: &[u8]| typed.iter().filter(|it| marks.contains(it)).count() as isize;
        let open_brackets = count(b"[{(") - count(b"]})");
        let before = open.take();
        if matches!(*line, [b'>', ..] | [b'I', b'n', b' ', b'[', ..]) {
            let word = &*typed.leading(|byte| byte.is_ascii_lowercase());
            let is_compound = matches!(word, b"for" | b"while" | b"if" | b"def" | b"with" | b"try");
            *open = Some(Self { open_brackets, is_compound });
            return None;
        }
        let before = before?;
        // After a finished statement, `...` is output, and may be a row.
        let goes_on = before.open_brackets > 0 || before.is_compound || *line == *b"... ";
        let is_prompt = *prompt == *b"...:" || *prompt == *b"..." && goes_on;
        let after = Self { open_brackets: before.open_brackets + open_brackets, ..before };
        *open = (is_prompt && (after.open_brackets > 0 || !typed.is_empty())).then_some(after);
        is_prompt.then_some(prompt)
    }
}

/// Turns each time or date into a word and a colon, so that it can be a label but no row.
pub fn strike_times(text: &mut Text) {
    let mut index = 0;
    while index < text.bytes.len() {
        let first = text.all().from(index).skip(|byte| !is_digit(byte)).leading(is_digit);
        let mut stamp = first;
        let mut fields = 1;
        while !first.is_empty() && matches!(first.at(stamp.end), b'-' | b'.' | b'/' | b':') {
            let gap = if text.bytes[stamp.end..].starts_with(b". ") { 2 } else { 1 };
            let field = text.all().from(stamp.end + gap).leading(is_digit);
            if !matches!(field.len(), 1 | 2) || fields + first.len() > 6 {
                break;
            }
            (stamp.end, fields) = (field.end, fields + 1);
        }
        let is_time = matches!(*stamp, [_, b':', _, _, ..] | [_, _, b':', _, _, ..])
            && first.previous() != b'/'
            && first.at(stamp.end) != b'/';
        let is_date = matches!(*first, [b'2', b'0', _, _]) && fields > 2;
        let span = stamp.span();
        index = first.end + 1;
        if is_time || is_date {
            text.fill(span, OTHER);
            text.bytes[span.end - 1] = b':';
        }
    }
}
