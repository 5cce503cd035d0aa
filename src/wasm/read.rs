//! Board text in and out.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::convert::{JsSetup, SetupRecord, kind_named, to_js};
use crate::parse::{self, Note, Reading, Wanted};

/// Reads at least one board. The flags are those of [`Wanted`].
#[wasm_bindgen(unchecked_return_type = "T.Reading[]")]
pub fn read(
    text: &str,
    puzzle: Option<String>,
    whole: bool,
    several: bool,
    exact: bool,
) -> Result<js_sys::Array, JsValue> {
    #[derive(Serialize)]
    struct ReadingRecord<'a> {
        setup: SetupRecord<'a>,
        notes: &'a [Note],
    }
    let kind = puzzle.as_deref().map(kind_named).transpose()?;
    let records = js_sys::Array::new();
    for Reading { setup, notes } in &parse::read(text, Wanted { kind, whole, several, exact })? {
        records.push(&to_js(&ReadingRecord { setup: setup.into(), notes }));
    }
    Ok(records)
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
