//! Refuses a board that is far too large before the other stages spend time on it.

use super::alphabet::Text;
use super::row::{Tally, is_separator};
use crate::{Cause, Fault, MAX_SIDE, Span};

/// Room for a size line and an answer. The last stage applies the exact limit.
const MOST: usize = MAX_SIDE + 8;

pub fn check(text: &Text) -> Result<(), Fault> {
    match long_side(text).or_else(|| large_grid(text)) {
        Some(span) => Err(Fault::new(Cause::TooLarge).over(span)),
        None => Ok(()),
    }
}

/// Where nothing but cells has gone on too long: in one word or list, between slashes, or as
/// the lists of bare cells in one list.
fn long_side(text: &Text) -> Option<Span> {
    let (mut cells, mut slashes, mut commas, mut lists) = (0, 0, None, None);
    for (index, &byte) in text.iter().enumerate() {
        if text.alphabet.has(byte) {
            cells += 1;
        } else {
            match byte {
                b'[' | b'{' if commas.is_some() => (commas, lists) = (Some(0), Some(0)),
                b'[' | b'{' => commas = Some(0),
                b']' | b'}' if commas.is_some() && cells <= 1 => {
                    (slashes, commas, lists) = (0, None, lists.map(|count| count + 1));
                }
                // A list of strings may be a whole board, and a list may hold any number of those.
                b'"' | b'\'' => lists = None,
                b',' => commas = commas.map(|count| count + 1),
                b'/' => slashes += usize::from(cells > 0),
                b'\n' => slashes = 0,
                _ if is_separator(byte) => {}
                _ => (slashes, commas, lists) = (0, None, None),
            }
            cells = 0;
        }
        if cells > MOST || slashes > MOST || commas.max(lists) > Some(MOST) {
            return Some(Span::new(index, index + 1));
        }
    }
    None
}

/// The line at which an unbroken stack of plain rows has too many rows or cells.
fn large_grid(text: &Text) -> Option<Span> {
    let (mut lines, mut cells) = (0, 0);
    Span::new(0, text.len()).split(text, b'\n').find(|&line| {
        let tally = Tally::of(text, line);
        let is_one_row = tally.slashes == 0 && (tally.tokens == 1 || tally.singles == tally.tokens);
        (lines, cells) =
            if is_one_row && tally.is_clean() { (lines + 1, cells + tally.size) } else { (0, 0) };
        lines > MOST || cells > MOST * MAX_SIDE
    })
}
