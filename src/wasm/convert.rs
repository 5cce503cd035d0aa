//! Plain JavaScript values to and from the crate's types.

use serde::{Serialize, Serializer};
use wasm_bindgen::prelude::*;

use crate::{Board, BoardError, Cell, Grid, Kind, Piece, Setup, puzzles};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(typescript_type = "T.Setup")]
    pub type JsSetup;
    #[wasm_bindgen(method, getter)]
    fn puzzle(this: &JsSetup) -> String;
    #[wasm_bindgen(method, getter)]
    fn rows(this: &JsSetup) -> usize;
    #[wasm_bindgen(method, getter)]
    fn cols(this: &JsSetup) -> usize;
    #[wasm_bindgen(method, getter)]
    fn walls(this: &JsSetup) -> Vec<u8>;
    #[wasm_bindgen(method, getter)]
    fn start(this: &JsSetup) -> Option<JsPiece>;
    #[wasm_bindgen(method, getter)]
    fn goal(this: &JsSetup) -> Option<JsCell>;

    #[wasm_bindgen(typescript_type = "T.Piece")]
    pub type JsPiece;
    #[wasm_bindgen(method, getter)]
    fn cell(this: &JsPiece) -> JsCell;
    #[wasm_bindgen(method, getter)]
    fn pose(this: &JsPiece) -> usize;

    #[wasm_bindgen(typescript_type = "T.Cell")]
    pub type JsCell;
    #[wasm_bindgen(method, getter)]
    fn row(this: &JsCell) -> i32;
    #[wasm_bindgen(method, getter)]
    fn col(this: &JsCell) -> i32;
}

impl JsCell {
    pub fn read(&self) -> Cell {
        Cell::new(self.row(), self.col())
    }
}

impl JsPiece {
    pub fn read(&self) -> Piece {
        Piece { cell: self.cell().read(), pose: self.pose() }
    }
}

impl JsSetup {
    pub fn read(&self) -> Result<Setup, JsValue> {
        Ok(Setup {
            kind: kind_named(&self.puzzle())?,
            grid: Grid::from_walls(self.rows(), self.cols(), self.walls())?,
            start: self.start().map(|start| start.read()),
            goal: self.goal().map(|goal| goal.read()),
        })
    }

    pub fn read_board(&self) -> Result<Board, JsValue> {
        Ok(self.read()?.validate()?)
    }
}

/// A setup in the shape that [`JsSetup`] reads.
#[derive(Serialize)]
pub struct SetupRecord<'a> {
    puzzle: &'static str,
    rows: usize,
    cols: usize,
    #[serde(serialize_with = "as_typed_array")]
    walls: &'a [u8],
    start: Option<Piece>,
    goal: Option<Cell>,
}

impl<'a> From<&'a Setup> for SetupRecord<'a> {
    fn from(Setup { kind, grid, start, goal }: &'a Setup) -> Self {
        Self {
            puzzle: kind.name,
            rows: grid.rows(),
            cols: grid.cols(),
            walls: grid.walls(),
            start: *start,
            goal: *goal,
        }
    }
}

fn as_typed_array<S: Serializer>(bytes: &&[u8], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_bytes(bytes)
}

/// Thrown as a plain record, which the engine words and rethrows as a `BoardError`.
impl From<BoardError> for JsValue {
    fn from(error: BoardError) -> Self {
        to_js(&error)
    }
}

pub fn to_js(value: &impl Serialize) -> JsValue {
    // Only maps and 64-bit numbers can fail to convert, and no record has either.
    serde_wasm_bindgen::to_value(value).unwrap_or(JsValue::UNDEFINED)
}

pub fn kind_named(name: &str) -> Result<&'static Kind, JsValue> {
    puzzles::named(name).ok_or_else(|| range_error("puzzle must be \"ricochet\" or \"block\""))
}

pub fn range_error(message: &str) -> JsValue {
    js_sys::RangeError::new(message).into()
}

/// An answer as the judge writes it: -1 where the goal cannot be reached.
pub fn judge_answer(answer: Option<u32>) -> i32 {
    answer.map_or(-1, |moves| moves as i32)
}
