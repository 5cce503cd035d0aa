//! A board's text, and what the rules say of it.

use wasm_bindgen::prelude::*;

use super::convert::{JsPiece, JsSetup, range_error, spec_named, to_js};
use super::solving;
use crate::board::{Order, Setup, attempts};

/// Throws what keeps a setup from being a whole board.
#[wasm_bindgen]
pub fn validate(setup: &JsSetup) -> Result<(), JsValue> {
    setup.read_level().map(drop)
}

/// What the judge wants returned.
#[wasm_bindgen(unchecked_return_type = "T.Answer")]
pub fn answer(setup: &JsSetup) -> Result<JsValue, JsValue> {
    to_js(&solving::answer(setup.read_level()?))
}

/// -1 where the goal cannot be reached. The start may be in any layer.
#[cfg(feature = "edit")]
#[wasm_bindgen]
pub fn least_moves(setup: &JsSetup) -> Result<i32, JsValue> {
    let level = setup.read_level()?;
    let spec = level.spec();
    Ok(spec.cost_of(solving::answer(level).as_number()).map_or(-1, |cost| cost as i32))
}

pub fn parse_order(order: &str) -> Result<Order, JsValue> {
    Order::parse(order).ok_or_else(|| range_error("order must have each of U, D, L and R once"))
}

#[wasm_bindgen]
pub fn is_order(order: &str) -> bool {
    Order::parse(order).is_some()
}

/// Every move from a state, legal or not.
#[wasm_bindgen(unchecked_return_type = "T.Attempt[]")]
pub fn attempts_from(setup: &JsSetup, order: &str, from: &JsPiece) -> Result<JsValue, JsValue> {
    let level = setup.read_level()?;
    let from = from.read();
    if !level.has_state(from) {
        return Err(range_error("no such state"));
    }
    to_js(&attempts(&*level.rules(parse_order(order)?), from).collect::<Vec<_>>().as_slice())
}

/// The canonical rows in ASCII, joined by line feeds.
#[wasm_bindgen]
pub fn setup_text(setup: &JsSetup) -> Result<Vec<u8>, JsValue> {
    Ok(setup.read()?.text())
}

/// From canonical rows joined by `/`. There is none unless that is a board of the puzzle.
#[wasm_bindgen(unchecked_return_type = "T.Setup | undefined")]
pub fn from_canonical(puzzle: &str, text: &str) -> Result<JsValue, JsValue> {
    to_js(&Setup::from_canonical(spec_named(puzzle)?, text))
}
