//! Reads boards as people paste them, and refuses what has two readings. `docs/boards.md` has
//! examples of what is forgiven.

use super::{Board, BoardError, Code, Kind, Setup};
use crate::reader;
pub use crate::reader::{MAX_TEXT_BYTES, Note, NoteKind};

/// A board, with what was dropped or reinterpreted to get it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    pub setup: Setup,
    pub notes: Vec<Note>,
}

/// What a caller accepts.
#[derive(Clone, Copy, Debug, Default)]
pub struct Wanted {
    /// The puzzle, which is otherwise recognised from the cells.
    pub kind: Option<&'static Kind>,
    /// Whether a board must have its start and its goal.
    pub whole: bool,
    pub several: bool,
    /// Whether the text is an array's rows joined by line feeds, with every character a cell.
    pub exact: bool,
}

/// Reads one whole board.
pub fn board(text: &str, kind: Option<&'static Kind>) -> Result<Board, BoardError> {
    read(text, Wanted { kind, whole: true, ..Wanted::default() })?.remove(0).setup.validate()
}

/// Reads one board, which may lack its start or its goal.
pub fn setup(text: &str, kind: Option<&'static Kind>) -> Result<Setup, BoardError> {
    Ok(read(text, Wanted { kind, ..Wanted::default() })?.remove(0).setup)
}

/// Reads every board in a text. Each is whole.
pub fn boards(text: &str, kind: Option<&'static Kind>) -> Result<Vec<Reading>, BoardError> {
    read(text, Wanted { kind, whole: true, several: true, exact: false })
}

/// Reads at least one board.
pub fn read(text: &str, wanted: Wanted) -> Result<Vec<Reading>, BoardError> {
    let Wanted { kind, whole, several, exact } = wanted;
    let wanted = reader::Wanted {
        spec: kind.map(Kind::spec),
        in_hand: None,
        by_cells_only: true,
        whole,
        more: if several { usize::MAX } else { 0 },
        exact,
    };
    let mut readings = Vec::new();
    reader::read(text, wanted, &mut |reading| readings.push(reading))?;
    let released = |reader::Reading { sketch, notes }| match Kind::of(sketch.spec) {
        Some(kind) => Ok(Reading { setup: Setup::of(kind, sketch), notes }),
        None => {
            Err(BoardError { puzzle: Some(sketch.spec.name), ..BoardError::new(Code::WrongPuzzle) })
        }
    };
    readings.into_iter().map(released).collect()
}
