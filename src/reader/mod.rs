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

use crate::{Cause, Fault, Reason, Recognition, Sketch, Span, Spec};
use alphabet::{Alphabet, Text};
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
    /// The puzzle that wins where cells fit several equally and none is asked for.
    pub in_hand: Option<&'static Spec>,
    /// Whether to look only for the puzzles that are recognised by their cells.
    pub by_cells_only: bool,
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
    recognise(&folded, wanted)
        .map_err(|error| Fault { span: error.span.map(|span| folded.original(span)), ..error })
}

/// Looks for the puzzles of the kind that is asked for, and only then for the others.
fn recognise(folded: &Folded, wanted: Wanted) -> Result<Vec<Reading>, Fault> {
    let mut alphabets = [Recognition::ByItsCells, Recognition::WhereNoOtherIs].map(Alphabet::of);
    if wanted.spec.is_some_and(|spec| spec.recognition == Recognition::WhereNoOtherIs) {
        alphabets.reverse();
    }
    let (mut first, mut second) = (Evidence::default(), Evidence::default());
    let result = read_folded(folded, alphabets[0], wanted, &mut first);
    if result.is_ok() || wanted.by_cells_only {
        return result;
    }
    let other = read_folded(folded, alphabets[1], wanted, &mut second);
    let is_plain = other.as_ref().is_ok_and(|boards| boards[0].notes.is_empty());
    let is_board = is_plain || second.rows > 1 && (other.is_ok() || second.is_tiled);
    if is_board && second.cells > first.cells { other } else { result }
}

/// How much of a board a reading found, whether or not it was refused.
#[derive(Default)]
struct Evidence {
    rows: usize,
    cells: usize,
    /// Whether it is half free cells and walls, or mostly cells in capitals, as words are not.
    is_tiled: bool,
}

fn read_folded(
    folded: &Folded,
    alphabet: Alphabet,
    wanted: Wanted,
    evidence: &mut Evidence,
) -> Result<Vec<Reading>, Fault> {
    let text = Text { bytes: folded.bytes.clone(), alphabet };
    let (text, drafts) = if wanted.exact {
        let all = Span::new(0, text.len());
        let rows = all.split(&text, b'\n').collect();
        (text, vec![Draft { layout: Layout::Exact, ..Draft::new(rows, all) }])
    } else {
        limits::check(&text)?;
        choose::drafts(&text)?
    };
    if let Some(draft) = drafts.first() {
        let row::Shape { rows, total, .. } =
            row::Shape::of(&text, &row::spread(&text, &draft.rows));
        let is_tiled = total.tiles_of(total.puzzle()) * 2 >= total.size
            || total.is_mostly_cells() && total.lower == 0;
        *evidence = Evidence { rows, cells: total.cells_of(total.puzzle()), is_tiled };
    }
    let count = drafts.len() as i32;
    let mut readings = Vec::new();
    for (index, mut draft) in (0..).zip(drafts) {
        let sketch = cells::read(&text, &mut draft, wanted)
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
