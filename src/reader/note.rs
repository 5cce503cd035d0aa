//! What the reader dropped or reinterpreted.

use serde::Serialize;

use crate::Span;

/// A board's notes about dropped text stop here, and one more counts the rest.
const MAX_LISTED: usize = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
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
    /// The rows begin or end with a delimiter, which may be an empty column.
    Padding,
    /// Rows between blank lines were joined, though they make no whole board.
    Joined,
    /// One line was split into `count` rows.
    Split,
    /// One line of `count` separate cells was read as a single row.
    SingleRow,
    /// The only literal is in a comment.
    Commented,
    Ellipsis,
    LowerCase,
    FullWidth,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Note {
    pub kind: NoteKind,
    pub span: Span,
    pub count: usize,
}

#[derive(Clone, Default)]
pub struct Notes(pub Vec<Note>);

impl Notes {
    pub fn add(&mut self, kind: NoteKind, span: Span) {
        self.add_count(kind, span, 1);
    }

    #[inline(never)]
    pub fn add_count(&mut self, kind: NoteKind, span: Span, count: usize) {
        let notes = &mut self.0;
        if notes.len() < MAX_LISTED || !matches!(kind, NoteKind::Dropped | NoteKind::Skipped) {
            notes.push(Note { kind, span, count });
        } else if let Some(more) = notes.iter_mut().rfind(|note| note.kind == NoteKind::DroppedMore)
        {
            more.count += 1;
        } else {
            notes.push(Note { kind: NoteKind::DroppedMore, span, count });
        }
    }
}
