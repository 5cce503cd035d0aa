//! The values that cross to JavaScript in another shape than the crate keeps them in.

use serde::{Serialize, Serializer};

use crate::reader::Note;
use crate::{Cell, Piece, Sketch};

/// A board that may lack its start or its marks. Never changed: an edit makes a new one.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Setup<'a> {
    #[cfg_attr(feature = "typescript", ts(type = "PuzzleName"))]
    puzzle: &'static str,
    rows: usize,
    cols: usize,
    /// Row by row: 1 for a wall, 0 for a free cell.
    #[serde(serialize_with = "as_typed_array")]
    #[cfg_attr(feature = "typescript", ts(type = "Uint8Array"))]
    walls: &'a [u8],
    start: Option<Piece>,
    /// In the order of the puzzle's marks, the goal first.
    #[cfg_attr(feature = "typescript", ts(type = "readonly (Cell | undefined)[]"))]
    marks: &'a [Option<Cell>],
}

impl<'a> From<&'a Sketch> for Setup<'a> {
    fn from(Sketch { spec, grid, start, marks }: &'a Sketch) -> Self {
        Self {
            puzzle: spec.name,
            rows: grid.rows(),
            cols: grid.cols(),
            walls: grid.walls(),
            start: *start,
            marks: &marks[..spec.marks.len()],
        }
    }
}

fn as_typed_array<S: Serializer>(bytes: &[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytes)
}

/// A board, with what was dropped or reinterpreted to get it.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Reading<'a> {
    pub setup: Setup<'a>,
    pub notes: &'a [Note],
}

/// A test board with its right answer.
#[cfg(feature = "check")]
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Case<'a> {
    pub setup: Setup<'a>,
    pub rows: Vec<String>,
    pub expected: i32,
    pub argument: crate::Argument,
}
