//! The editor's operations. Each returns a new setup, or the reason why it was refused.

use wasm_bindgen::prelude::*;

use super::convert::{JsCell, JsSetup, range_error, setup_to_js, spec_named, to_js};
use crate::{Cell, EditRefusal, Grid, Sketch};

fn edited(
    setup: &JsSetup,
    edit: &dyn Fn(&mut Sketch) -> Result<(), EditRefusal>,
) -> Result<JsValue, JsValue> {
    let mut sketch = setup.read()?;
    match edit(&mut sketch) {
        Ok(()) => setup_to_js(&sketch),
        Err(refusal) => to_js(&refusal),
    }
}

/// A board without walls, on which whatever has a home is there.
#[wasm_bindgen(unchecked_return_type = "T.Setup")]
pub fn blank(puzzle: &str, rows: usize, cols: usize) -> Result<JsValue, JsValue> {
    setup_to_js(&Sketch::new(spec_named(puzzle)?, Grid::blank(rows, cols)?))
}

/// `cells` holds a row and a column for each cell.
#[wasm_bindgen(unchecked_return_type = "T.Setup")]
pub fn paint(setup: &JsSetup, cells: &[i32], wall: bool) -> Result<JsValue, JsValue> {
    edited(setup, &|sketch| {
        for &[row, col] in cells.as_chunks().0 {
            sketch.paint(Cell::new(row, col), wall);
        }
        Ok(())
    })
}

#[wasm_bindgen(unchecked_return_type = "T.Setup | T.EditRefusal")]
pub fn place_start(setup: &JsSetup, cell: &JsCell) -> Result<JsValue, JsValue> {
    edited(setup, &|sketch| sketch.place_start(cell.read()))
}

#[wasm_bindgen(unchecked_return_type = "T.Setup | T.EditRefusal")]
pub fn place_mark(setup: &JsSetup, index: usize, cell: &JsCell) -> Result<JsValue, JsValue> {
    if index >= spec_named(&setup.puzzle())?.marks.len() {
        return Err(range_error("no such mark"));
    }
    edited(setup, &|sketch| sketch.place_mark(index, cell.read()))
}

#[wasm_bindgen(unchecked_return_type = "T.Setup | T.EditRefusal")]
pub fn turn_start(setup: &JsSetup) -> Result<JsValue, JsValue> {
    edited(setup, &Sketch::turn_start)
}

#[wasm_bindgen(unchecked_return_type = "T.Setup | T.EditRefusal")]
pub fn resize(setup: &JsSetup, rows: usize, cols: usize) -> Result<JsValue, JsValue> {
    edited(setup, &|sketch| sketch.resize(rows, cols))
}

#[wasm_bindgen(unchecked_return_type = "T.Setup")]
pub fn clear(setup: &JsSetup) -> Result<JsValue, JsValue> {
    edited(setup, &|sketch| {
        sketch.clear();
        Ok(())
    })
}

#[cfg(feature = "tools")]
#[wasm_bindgen]
pub fn is_writable(setup: &JsSetup) -> Result<bool, JsValue> {
    Ok(setup.read()?.is_writable())
}
