//! What the rules say of a board, without a trace.

use wasm_bindgen::prelude::*;

use super::convert::{JsPiece, JsSetup, parse_order, range_error, to_js};
use crate::Order;
use crate::puzzle::attempts;
use crate::puzzles::SPECS;

#[wasm_bindgen(unchecked_return_type = "T.Spec[]")]
pub fn specs() -> Result<JsValue, JsValue> {
    to_js(&SPECS)
}

/// Throws what keeps a setup from being a whole board.
#[wasm_bindgen]
pub fn validate(setup: &JsSetup) -> Result<(), JsValue> {
    setup.read_level().map(drop)
}

/// What the judge wants returned.
#[wasm_bindgen]
pub fn answer(setup: &JsSetup) -> Result<i32, JsValue> {
    Ok(setup.read_level()?.answer())
}

/// -1 where the goal cannot be reached. The start may be in any layer.
#[wasm_bindgen]
pub fn least_moves(setup: &JsSetup) -> Result<i32, JsValue> {
    Ok(setup.read_level()?.least_moves().map_or(-1, |moves| moves as i32))
}

#[wasm_bindgen]
pub fn is_order(order: &str) -> bool {
    Order::parse(order).is_some()
}

/// Every move from a state, legal or not.
#[wasm_bindgen(unchecked_return_type = "T.Attempt[]")]
pub fn attempts_from(setup: &JsSetup, order: &str, from: &JsPiece) -> Result<JsValue, JsValue> {
    let (level, from) = (setup.read_level()?, from.read());
    if !level.has_state(from) {
        return Err(range_error("no such state"));
    }
    to_js(&attempts(&*level.rules(parse_order(order)?), from).collect::<Vec<_>>().as_slice())
}

/// Whether the board is whole, and these are the states after each move of a game on it.
#[cfg(feature = "tools")]
#[wasm_bindgen]
pub fn is_walk(
    setup: &JsSetup,
    #[wasm_bindgen(unchecked_param_type = "readonly T.Piece[]")] pieces: Vec<JsPiece>,
) -> bool {
    let pieces: Vec<_> = pieces.iter().map(JsPiece::read).collect();
    setup.read_level().is_ok_and(|level| level.is_walk(&pieces))
}
