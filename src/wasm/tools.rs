//! What only the page, the API and the command need.

use js_sys::Int32Array;
use wasm_bindgen::prelude::*;

use super::convert::{JsPiece, JsSetup, spec_named, to_js};
use super::search::{RunningSearch, options};
use crate::board::Recognition;
use crate::puzzles::shared::judge;
use crate::puzzles::{SPECS, plain};

macro_rules! export_solvers {
    ($($name:ident: $export:ident -> $result:ty,)*) => {$(
        /// `cells` are the letters in ASCII or the numbers, as the judge passes them, row by row.
        /// Any other board gets no answer.
        #[wasm_bindgen]
        pub fn $export(cells: Vec<u8>, rows: usize, cols: usize) -> Option<$result> {
            Some(plain::read(&crate::puzzles::$name::SPEC, cells, rows, cols)?.whole_answer().into())
        }
    )*};
}
with_puzzles!(export_solvers);

#[wasm_bindgen]
pub fn is_writable(setup: &JsSetup) -> Result<bool, JsValue> {
    Ok(setup.read()?.is_writable())
}

#[wasm_bindgen(unchecked_return_type = "T.JudgeProblem[]")]
pub fn judge_problems(setup: &JsSetup) -> Result<JsValue, JsValue> {
    to_js(&judge::problems(&setup.read_level()?))
}

/// Whether the board is whole, and these are the states after each move of a game on it.
#[wasm_bindgen]
pub fn is_walk(
    setup: &JsSetup,
    #[wasm_bindgen(unchecked_param_type = "readonly T.Piece[]")] pieces: Vec<JsPiece>,
) -> bool {
    let pieces: Vec<_> = pieces.iter().map(JsPiece::read).collect();
    setup.read_level().is_ok_and(|level| level.is_walk(&pieces))
}

/// The moves from the start to `entry`.
#[wasm_bindgen(unchecked_return_type = "T.Move[]")]
pub fn path_moves(search: &RunningSearch, entry: usize) -> Result<JsValue, JsValue> {
    let path = search.0.trace().path_to(search.found(entry)?).into_iter();
    let moves = path.filter_map(|entry| Some(search.0.attempt_to(entry)?.motion));
    to_js(&moves.collect::<Vec<_>>())
}

/// What `trace` in the JavaScript API needs.
#[wasm_bindgen]
impl RunningSearch {
    /// For a board exactly as the judge writes it, a byte a cell. There is none for any other.
    pub fn of_plain(
        puzzle: &str,
        cells: Vec<u8>,
        rows: usize,
        cols: usize,
        order: &str,
        on_discovery: bool,
    ) -> Result<Option<Self>, JsValue> {
        let options = options(order, on_discovery)?;
        let level = plain::read(spec_named(puzzle)?, cells, rows, cols);
        Ok(level.map(|level| Self(level.search(options))))
    }

    pub fn cols(&self) -> usize {
        self.0.level().grid().cols()
    }

    /// Each entry's state, as `StateSpace` numbers it.
    pub fn states(&self) -> js_sys::Uint32Array {
        self.0.trace().columns().0.into()
    }

    /// The judge's count at each entry.
    pub fn counts(&self) -> Vec<i32> {
        (0..self.0.trace().entry_count()).map(|entry| self.0.count(entry)).collect()
    }

    pub fn parents(&self) -> Int32Array {
        self.0.trace().columns().1.into()
    }
}

/// The puzzles that a board may be of when nobody has named one.
#[wasm_bindgen(unchecked_return_type = "T.PuzzleName[]")]
pub fn recognised_puzzles() -> Vec<String> {
    let specs = SPECS.iter();
    specs.filter(|it| it.recognition != Recognition::OnlyIfAsked).map(|it| it.name.into()).collect()
}
