//! Board text in and out.

use wasm_bindgen::prelude::*;

use super::convert::{JsSetup, spec_named, to_js};
use crate::reader::{self, Reading, Wanted};
use crate::records;

/// Reads at least one board. The flags are those of [`Wanted`].
#[wasm_bindgen(unchecked_return_type = "T.Reading[]")]
pub fn read(
    text: &str,
    puzzle: Option<String>,
    in_hand: Option<String>,
    whole: bool,
    several: bool,
    exact: bool,
) -> Result<js_sys::Array, JsValue> {
    let spec = puzzle.as_deref().map(spec_named).transpose()?;
    let in_hand = in_hand.as_deref().map(spec_named).transpose()?;
    let wanted = Wanted { spec, in_hand, by_cells_only: false, whole, several, exact };
    let readings = js_sys::Array::new();
    for Reading { sketch, notes } in &reader::read(text, wanted)? {
        readings.push(&to_js(&records::Reading { setup: sketch.into(), notes })?);
    }
    Ok(readings)
}

/// The canonical rows in ASCII, joined by line feeds.
#[wasm_bindgen]
pub fn setup_text(setup: &JsSetup) -> Result<Vec<u8>, JsValue> {
    Ok(setup.read()?.text())
}
