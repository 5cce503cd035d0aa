//! Canonical rows in and out.

use wasm_bindgen::prelude::*;

use super::convert::JsSetup;

/// The canonical rows in ASCII, joined by line feeds.
#[wasm_bindgen]
pub fn setup_text(setup: &JsSetup) -> Result<Vec<u8>, JsValue> {
    Ok(setup.read()?.text())
}

/// From rows of `width` cells, run together. There is none unless that is a board of the puzzle.
#[cfg(any(feature = "figure", feature = "tools"))]
#[wasm_bindgen(unchecked_return_type = "T.Setup | undefined")]
pub fn from_cells(puzzle: &str, cells: Vec<u8>, width: usize) -> Result<JsValue, JsValue> {
    let spec = super::convert::spec_named(puzzle)?;
    let is_plain =
        width > 0 && cells.len().is_multiple_of(width) && cells.iter().all(|&it| spec.is_cell(it));
    let sketch = is_plain.then(|| crate::Sketch::from_cells(spec, cells, width).ok()).flatten();
    sketch.map_or(Ok(JsValue::UNDEFINED), |it| super::convert::setup_to_js(&it))
}
