//! The editor's operations. Each returns a new setup, or the reason why it was refused.

use wasm_bindgen::prelude::*;

use super::convert::{JsCell, JsSetup, SetupRecord, to_js};
use crate::{Cell, EditRefusal, Setup};

fn edited(
    setup: &JsSetup,
    edit: &dyn Fn(&mut Setup) -> Result<(), EditRefusal>,
) -> Result<JsValue, JsValue> {
    let mut setup = setup.read()?;
    Ok(match edit(&mut setup) {
        Ok(()) => to_js(&SetupRecord::from(&setup)),
        Err(refusal) => to_js(&refusal),
    })
}

/// `cells` holds a row and a column for each cell.
#[wasm_bindgen(unchecked_return_type = "T.Setup")]
pub fn paint(setup: &JsSetup, cells: &[i32], wall: bool) -> Result<JsValue, JsValue> {
    edited(setup, &|setup| {
        for &[row, col] in cells.as_chunks().0 {
            setup.paint(Cell::new(row, col), wall);
        }
        Ok(())
    })
}

#[wasm_bindgen(unchecked_return_type = "T.Edited")]
pub fn place_start(setup: &JsSetup, cell: &JsCell) -> Result<JsValue, JsValue> {
    edited(setup, &|setup| setup.place_start(cell.read()))
}

#[wasm_bindgen(unchecked_return_type = "T.Edited")]
pub fn place_goal(setup: &JsSetup, cell: &JsCell) -> Result<JsValue, JsValue> {
    edited(setup, &|setup| setup.place_goal(cell.read()))
}

#[wasm_bindgen(unchecked_return_type = "T.Edited")]
pub fn turn_start(setup: &JsSetup) -> Result<JsValue, JsValue> {
    edited(setup, &Setup::turn_start)
}

#[wasm_bindgen(unchecked_return_type = "T.Edited")]
pub fn resize(setup: &JsSetup, rows: usize, cols: usize) -> Result<JsValue, JsValue> {
    edited(setup, &|setup| setup.resize(rows, cols))
}

#[wasm_bindgen(unchecked_return_type = "T.Setup")]
pub fn clear(setup: &JsSetup) -> Result<JsValue, JsValue> {
    edited(setup, &|setup| {
        setup.clear();
        Ok(())
    })
}

#[cfg(feature = "tools")]
#[wasm_bindgen]
pub fn is_writable(setup: &JsSetup) -> Result<bool, JsValue> {
    Ok(setup.read()?.is_writable())
}
