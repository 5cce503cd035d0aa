//! Reads boards as people paste them, and refuses what has two readings.
//!
//! The stages are `text` (one byte a character), then `comments`, `brackets` and `literal` (arrays
//! in source code), then `lines`, `edges` and `grid` (plain rows in what is left), then `choose`,
//! and last `split` and `cells`. Each takes time and memory linear in the text. `docs/boards.md`
//! has examples of the leniencies, which are:
//!
//! - **Characters:** any line ends; a byte-order mark; non-breaking and zero-width spaces; curly
//!   quotes; `\n` and `\"`; and, with a note, lower case, full-width forms, and `…` for three dots
//!   where that makes every row the same length.
//! - **Literals:** any brackets and quotes, or no quotes; trailing or missing commas; comments;
//!   types, calls and a whole program around them; rows as strings or as lists; `0.` and `1.0`.
//!   A small or signed array beside a board is skipped with a note. A literal in a comment counts
//!   only where there is no live one.
//! - **Plain grids:** cells apart by spaces, tabs, `,`, `;` or `|`; stray spaces; quoted cells or
//!   rows; rows in brackets; blank lines; indentation; Markdown fences, quotes and tables; comment
//!   marks before every row; rows joined by `/`; and, with a note, a size line, titles, sentences,
//!   row numbers, empty outer columns, labels and remarks beside rows, and rows run together.

mod alphabet;
mod brackets;
mod cells;
mod choose;
mod comments;
mod edges;
mod grid;
mod limits;
mod lines;
mod literal;
mod note;
mod row;
mod split;
mod text;

use crate::{Cause, Fault, Reason, Sketch, Span, Spec};
use cells::{Draft, Layout};
pub use note::{Note, NoteKind};
use text::Folded;

/// The most text that is read, in UTF-8 bytes.
pub const MAX_TEXT_BYTES: usize = 16 << 20;

/// A board, with what was dropped or reinterpreted to get it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub sketch: Sketch,
    pub notes: Vec<Note>,
}

/// What a caller accepts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wanted {
    /// The puzzle, which is otherwise recognised from the cells.
    pub spec: Option<&'static Spec>,
    /// Whether a board must have its start and its marks.
    pub whole: bool,
    pub several: bool,
    /// Whether the text is an array's rows joined by line feeds, with every character a cell.
    pub exact: bool,
}

/// Reads at least one board.
pub fn read(text: &str, wanted: Wanted) -> Result<Vec<Reading>, Fault> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Fault::because(Reason::Text));
    }
    let folded = if wanted.exact { Folded::exact(text) } else { Folded::paste(text) };
    read_folded(&folded, wanted)
        .map_err(|error| Fault { span: error.span.map(|span| folded.original(span)), ..error })
}

fn read_folded(folded: &Folded, wanted: Wanted) -> Result<Vec<Reading>, Fault> {
    let (text, drafts) = if wanted.exact {
        let all = Span::new(0, folded.bytes.len());
        let rows = all.split(&folded.bytes, b'\n').collect();
        (folded.bytes.clone(), vec![Draft { layout: Layout::Exact, ..Draft::new(rows, all) }])
    } else {
        limits::check(&folded.bytes)?;
        choose::drafts(&folded.bytes)?
    };
    let count = drafts.len() as i32;
    let mut readings = Vec::new();
    for (index, mut draft) in (0..).zip(drafts) {
        let sketch = cells::read(&text, &mut draft, wanted.spec, wanted.whole)
            .map_err(|error| Fault { board: (count > 1).then_some(index), ..error })?;
        if index > 0 && !wanted.several {
            let error = Fault::new(Cause::SeveralBoards).over(draft.span);
            return Err(Fault { found: Some(count), ..error });
        }
        if draft.rows.iter().any(|&row| folded.has_full_width(row)) {
            draft.notes.add(NoteKind::FullWidth, draft.span);
        }
        let mut notes = draft.notes.0;
        for note in &mut notes {
            note.span = folded.original(note.span);
        }
        readings.push(Reading { sketch, notes });
    }
    if readings.is_empty() { Err(Fault::new(Cause::Empty)) } else { Ok(readings) }
}
