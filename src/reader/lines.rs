//! Cuts plain text into lines, and takes off what is written around a row.

use super::alphabet::Text;
use super::row::{Tally, Tokens, is_separator};
use super::text::{at, before, is_quote, is_space, is_wordy};
use crate::Span;

/// Fewer lines that count up, as in 0, 1, 2, may be rows with a typo.
const LEAST_NUMBERED: usize = 4;

/// A line that is not blank.
#[derive(Clone, Copy)]
pub struct Line {
    /// All of it but the spaces at its ends.
    pub full: Span,
    /// What may be a row.
    pub body: Span,
    /// Where it goes on after any comment marks and row number.
    pub margin: usize,
    pub after_blank: bool,
    /// Whether it begins with a comment mark or a Markdown quote.
    pub marked: bool,
    pub numbered: bool,
    /// Whether words such as `board =` come before its body.
    pub labelled: bool,
    pub is_row: bool,
}

impl Line {
    pub fn content(&self) -> Span {
        self.full.from(self.margin)
    }
}

pub fn split(text: &Text) -> Vec<Line> {
    let mut lines = Vec::new();
    let mut after_blank = false;
    for mut line in Span::new(0, text.len()).split(text, b'\n') {
        let mut full = line.trim(text, is_space);
        if full.of(text).ends_with(b"*/") {
            full.end -= 2;
            line.end = full.end;
        }
        let margin = after_marks(text, full);
        let marked = margin > full.start;
        // A tab at either end may stand beside an empty cell.
        let body = if marked { line.from(margin) } else { line };
        if is_blank(text, full.from(margin)) {
            after_blank = true;
            continue;
        }
        let (numbered, labelled, is_row) = (false, false, false);
        lines.push(Line { full, body, margin, after_blank, marked, numbered, labelled, is_row });
        after_blank = false;
    }
    take_off_numbers(text, &mut lines);
    for line in &mut lines {
        find_body(text, line);
    }
    lines
}

fn after_marks(text: &Text, mut line: Span) -> usize {
    loop {
        let end = line.find(text, |byte| !matches!(byte, b'#' | b'/' | b'*' | b'>' | b'-' | b'%'));
        let is_mark = match line.until(end).of(text) {
            b"" => false,
            b"#" | b"//" | b"///" | b"/*" | b"/**" | b"*" | b">" => true,
            _ => end < line.end && is_space(at(text, end)),
        };
        if !is_mark {
            return line.start;
        }
        line.start = line.from(end).find(text, |byte| !is_space(byte));
    }
}

/// Whether a line has only separators, or is a Markdown fence or a rule in a table.
fn is_blank(text: &Text, line: Span) -> bool {
    let only = |test: fn(u8) -> bool| line.of(text).iter().all(|&b| is_separator(b) || test(b));
    let is_fence = line.starts_with(text, b"```") || line.starts_with(text, b"~~~");
    only(|_| false)
        || (line.has(text, b'|') || line.has(text, b'+'))
            && only(|byte| matches!(byte, b'-' | b'=' | b'+' | b':'))
        || is_fence && only(|b| b.is_ascii_lowercase() || matches!(b, b'~' | b'+'))
}

/// The number at the start of some text, and where it ends. A leading zero makes it cells.
pub fn leading_number(text: &Text, span: Span) -> Option<(usize, usize)> {
    let end = span.find(text, |byte| !byte.is_ascii_digit());
    let digits = span.until(end).of(text);
    let is_number = matches!(digits, [_] | [b'1'..=b'9', ..]) && digits.len() < 10;
    is_number.then(|| (digits.iter().fold(0, |n, digit| n * 10 + usize::from(digit - b'0')), end))
}

fn row_number(text: &Text, line: &Line) -> Option<(usize, usize)> {
    let (number, end) = leading_number(text, line.body.trim(text, is_separator))?;
    let end = end + usize::from(matches!(at(text, end), b':' | b'.' | b')'));
    (end < line.full.end && is_separator(at(text, end))).then_some((number, end + 1))
}

/// Takes off numbers that count the lines, as an editor, a spreadsheet or pandas writes them.
fn take_off_numbers(text: &Text, lines: &mut [Line]) {
    let counts_on = |a: &Line, b: &Line| {
        row_number(text, a).zip(row_number(text, b)).is_some_and(|(a, b)| a.0 + 1 == b.0)
    };
    for run in lines.chunk_by_mut(counts_on).filter(|run| run.len() >= LEAST_NUMBERED) {
        for line in run {
            line.margin = row_number(text, line).map_or(line.margin, |(_, end)| end);
            line.body.start = line.margin;
            line.numbered = true;
        }
    }
}

/// Narrows a line to its cells, where a label comes before them or a remark after.
fn find_body(text: &Text, line: &mut Line) {
    let tally = Tally::of(text, line.body);
    line.is_row = tally.is_mostly_cells();
    if tally.is_clean() && tally.slashes == 0 {
        return;
    }
    let whole = line.body.until(remark_start(text, line.body));
    let mut cells: Option<Span> = None;
    let mut rest = whole;
    while rest.start < rest.end {
        let is_break =
            |byte| is_quote(byte) || cells.is_none() && matches!(byte, b':' | b'=' | b'>');
        let piece = rest.until(rest.find(text, is_break));
        if Tally::of(text, piece).is_mostly_cells() {
            let start = cells.map_or(piece.start, |cells| cells.start);
            cells = Some(piece.from(start));
        }
        rest.start = piece.end + 1;
    }
    let Some(cells) = cells else { return };
    let (head, tail) = (whole.until(cells.start), whole.from(cells.end));
    // One character is a wrong cell, and a closing bracket shows that a literal lost its start.
    let labelled = Tally::of(text, head).size > usize::from(!line.numbered);
    let tail = tail.trim(text, is_separator);
    let has_tail = match tail.of(text) {
        [b']' | b'}', ..] | [] => false,
        [only] => *only == b')',
        _ => Tally::of(text, whole.from(cells.end)).size > 1 && is_quote(at(text, cells.end)),
    };
    let body = Span::new(
        if labelled { cells.start } else { whole.start },
        if has_tail { cells.end } else { whole.end },
    );
    let tally = Tally::of(text, body);
    if tally.is_mostly_cells() && tally.size > 1 {
        (line.body, line.labelled, line.is_row) = (body, labelled, true);
    }
}

/// Where a comment begins after a row, or else the end. In `0 0 # 0`, the `#` is a wrong cell.
fn remark_start(text: &Text, line: Span) -> usize {
    let is_word =
        |token: Span| token.len() > 1 && token.of(text).iter().any(|&byte| is_wordy(byte));
    let Some(mark) = Tokens(text, line).find(|token| {
        token.start > line.start && matches!(token.of(text), [b'#', ..] | [b'/', b'/' | b'*', ..])
    }) else {
        return line.end;
    };
    let is_set_apart = is_space(before(text, mark.start - 1)) && mark.end < line.end;
    let is_remark = at(text, mark.start) == b'/'
        || mark.len() == 1 && (is_set_apart || Tokens(text, line.from(mark.end)).any(is_word));
    if is_remark { mark.start } else { line.end }
}
