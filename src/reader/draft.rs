//! A board that has been found but not yet read, and what was dropped or reinterpreted for it.

use serde::Serialize;
use ts_rs::TS;

use super::part::Part;
use crate::board::{Reason, Span};

/// A board's notes about dropped text stop here, and one more counts the rest.
const MAX_LISTED: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum NoteKind {
    /// A title, a sentence, or a label or remark beside a row.
    Dropped,
    /// `count` more of those than are listed.
    DroppedMore,
    /// An array or a grid that was not taken for a board.
    Skipped,
    SizeLine,
    RowNumbers,
    /// The first column counts up as row numbers do, and was read as cells.
    CountingColumn,
    /// The rows begin or end with a delimiter, which may be an empty column.
    Padding,
    /// A row of a table that has only empty cells, among the rows or next to them.
    EmptyRow,
    /// Rows between blank lines were joined, though nothing shows that they make a whole board.
    Joined,
    /// A blank line was taken for the end of the board before, which could go on with these rows.
    Divided,
    /// One line was split into `count` rows.
    Split,
    /// One line of `count` separate cells was read as a single row.
    SingleRow,
    /// The only literal is in a comment.
    Commented,
    /// Cells were written inside the name of their type, as the first of them shows.
    Unwrapped,
    Ellipsis,
    LowerCase,
    FullWidth,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Note {
    pub kind: NoteKind,
    pub span: Span,
    pub count: usize,
}

/// How a board's rows are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RowForm {
    /// Lines or strings. Every character is a cell but for spaces, and separators at the ends.
    Text,
    /// Text with separators between its cells, so that `10` is one wrong cell.
    Tokens,
    /// The insides of brackets: as `Tokens`, and an empty cell at an end is no padding.
    Lists,
    /// The rows of an array, in which every character is a cell.
    Exact,
}

/// How likely it is that a literal is meant as a board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// Few of its characters are cells. It is read only to say which one is wrong.
    Unlikely,
    /// Made of cells, but so are `[(0, 0), (0, 1)]`, `[[0, 1], [0, -1]]` and a grid in a comment.
    Doubtful,
    Sure,
}

#[derive(Clone)]
pub struct Draft<'a> {
    pub rows: Vec<Part<'a>>,
    pub all: Part<'a>,
    pub form: RowForm,
    pub rank: Rank,
    /// Why part of it is known to be lost, and where.
    pub fault: Option<(Reason, Span)>,
    pub notes: Vec<Note>,
}

impl<'a> Draft<'a> {
    pub fn new(rows: Vec<Part<'a>>, all: Part<'a>) -> Self {
        Self { rows, all, form: RowForm::Text, rank: Rank::Sure, fault: None, notes: Vec::new() }
    }

    pub fn note(&mut self, kind: NoteKind, part: Part) {
        self.add(Note { kind, span: part.span(), count: 1 });
    }

    #[inline(never)]
    pub fn add(&mut self, note: Note) {
        let notes = &mut self.notes;
        let kind = NoteKind::DroppedMore;
        if notes.len() < MAX_LISTED || !matches!(note.kind, NoteKind::Dropped | NoteKind::Skipped) {
            notes.push(note);
        } else if let Some(more) = notes.iter_mut().rfind(|note| note.kind == kind) {
            more.count += note.count;
        } else {
            notes.push(Note { kind, ..note });
        }
    }
}
