//! A search for a new board, which JavaScript can run in time slices.

use wasm_bindgen::prelude::*;

use super::convert::{SetupRecord, kind_named, range_error, to_js};
use crate::generate::{Difficulty, Generator, NotFound, Request};

/// Well under a millisecond.
const WORK_PER_CALL: usize = 5_000;

#[wasm_bindgen]
pub struct RunningGenerator(Generator);

#[wasm_bindgen]
impl RunningGenerator {
    #[wasm_bindgen(constructor)]
    pub fn new(
        puzzle: &str,
        rows: usize,
        cols: usize,
        min_moves: u32,
        difficulty: &str,
        seed: f64,
    ) -> Result<Self, JsValue> {
        let difficulty = match difficulty {
            "easy" => Difficulty::Easy,
            "medium" => Difficulty::Medium,
            "hard" => Difficulty::Hard,
            _ => return Err(range_error("difficulty must be \"easy\", \"medium\" or \"hard\"")),
        };
        let (kind, seed) = (kind_named(puzzle)?, seed as i64 as u64);
        Ok(Self(Generator::new(Request { kind, rows, cols, min_moves, difficulty, seed })?))
    }

    /// Searches a little further. Returns whether the search has ended.
    pub fn advance(&mut self) -> bool {
        self.0.advance(WORK_PER_CALL);
        self.0.is_done()
    }

    /// Ends the search and frees it. Returns the board, or the most moves that any board took.
    #[wasm_bindgen(unchecked_return_type = "T.Setup | number")]
    pub fn finish(self) -> JsValue {
        match self.0.finish() {
            Ok(board) => to_js(&SetupRecord::from(&board.into())),
            Err(NotFound { longest }) => longest.into(),
        }
    }
}
