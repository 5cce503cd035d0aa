//! Board text in and out.

use wasm_bindgen::prelude::*;

use super::convert::{JsSetup, SetupRecord, kind_named, to_js};
use crate::parse;

/// Reads one board, which may lack its start or its goal.
#[wasm_bindgen(unchecked_return_type = "T.Setup")]
pub fn read_setup(text: &str, puzzle: Option<String>) -> Result<JsValue, JsValue> {
    let kind = puzzle.as_deref().map(kind_named).transpose()?;
    Ok(to_js(&SetupRecord::from(&parse::setup(text, kind)?)))
}

/// The canonical rows in ASCII, joined by line feeds.
#[wasm_bindgen]
pub fn setup_text(setup: &JsSetup) -> Result<Vec<u8>, JsValue> {
    Ok(setup.read()?.text())
}

/// Throws what keeps a setup from being a whole board.
#[wasm_bindgen]
pub fn validate(setup: &JsSetup) -> Result<(), JsValue> {
    setup.read_board().map(drop)
}
