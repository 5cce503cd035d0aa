//! Splits one row into its cells.

use super::alphabet::Text;
use super::row::{Tokens, has_dots, is_delimiter, is_float, is_separator};
use super::text::{ELLIPSIS, OTHER, is_quote, is_space};
use crate::{MAX_SIDE, Span};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Split {
    /// Every character is a cell.
    Exact,
    /// Every character is a cell, but for spaces, and for separators at the ends.
    Characters,
    /// Separators stand between cells, so `10` is one wrong cell.
    Tokens,
    /// As `Tokens`, and an empty cell at an end is no padding.
    List,
}

/// A cell as it is written. Its byte is `OTHER` where it is not one character, and `ELLIPSIS`
/// where it stands for cells that were left out.
pub struct Found {
    pub byte: u8,
    pub span: Span,
}

/// The cells of a row, up to the first past the limit.
pub fn split(text: &Text, row: Span, how: Split) -> Vec<Found> {
    match how {
        Split::Exact => characters(text, row, |_| false),
        Split::Characters => characters(text, row.trim(text, is_separator), is_space),
        Split::Tokens | Split::List => tokens(text, row, how == Split::List),
    }
}

fn characters(text: &Text, row: Span, is_ignored: fn(u8) -> bool) -> Vec<Found> {
    let mut cells = Vec::new();
    for (index, &byte) in (row.start..).zip(row.of(text)) {
        let (byte, times) =
            if byte == ELLIPSIS { (b'.', 3) } else { (byte, usize::from(!is_ignored(byte))) };
        for _ in 0..times {
            cells.push(Found { byte, span: Span::new(index, index + 1) });
        }
        if cells.len() > MAX_SIDE {
            break;
        }
    }
    cells
}

fn tokens(text: &Text, row: Span, is_list: bool) -> Vec<Found> {
    let mut cells = Vec::new();
    let empty = |index| Found { byte: OTHER, span: Span::new(index, index) };
    let mut gap = row;
    for span in Tokens(text, row).take(MAX_SIDE + 1) {
        let allowed = if cells.is_empty() { 0 } else { 1 };
        if (is_list || allowed > 0) && delimiters(text, gap.until(span.start)) > allowed {
            let delimiter = gap.find(text, |byte| is_delimiter(byte) || byte == b'\t');
            cells.push(empty(delimiter + allowed));
        }
        let byte = match span.of(text) {
            _ if has_dots(text, span.start) => ELLIPSIS,
            &[byte] => byte,
            token if is_float(token) => token[0],
            _ => OTHER,
        };
        cells.push(Found { byte, span });
        gap.start = span.end;
    }
    let after_comma = gap.from(gap.find(text, is_delimiter) + 1);
    if is_list && after_comma.of(text).iter().any(|&byte| is_quote(byte) || is_delimiter(byte)) {
        cells.push(empty(after_comma.start));
    }
    cells
}

/// How many cells end in a gap. Tabs count only where nothing else does.
fn delimiters(text: &Text, gap: Span) -> usize {
    let (mut marks, mut tabs) = (0, 0);
    for &byte in gap.of(text) {
        marks += usize::from(is_delimiter(byte));
        tabs += usize::from(byte == b'\t');
    }
    if marks > 0 { marks } else { tabs }
}

/// Where a short row has more delimiters at an end than a usual row: an empty cell, and whether
/// it is the row's first.
pub fn empty_end(text: &Text, row: Span, usual: Span) -> Option<(bool, Span)> {
    let ends = |row: Span| {
        let cells = row.trim(text, is_separator);
        (delimiters(text, row.until(cells.start)), delimiters(text, row.from(cells.end)))
    };
    let ((leading, trailing), usual) = (ends(row), ends(usual));
    let is_first = leading > usual.0;
    let index = if is_first { row.start } else { row.end };
    (is_first || trailing > usual.1).then_some((is_first, Span::new(index, index)))
}
