//! Answers without a trace.

use wasm_bindgen::prelude::*;

use super::convert::{JsSetup, judge_answer};
#[cfg(feature = "tools")]
use crate::{parse, puzzles};

#[wasm_bindgen]
pub fn answer(setup: &JsSetup) -> Result<i32, JsValue> {
    Ok(judge_answer(setup.read_board()?.answer()))
}

#[cfg(feature = "tools")]
#[wasm_bindgen]
pub fn solve_ricochet(text: &str) -> Result<i32, JsValue> {
    Ok(judge_answer(parse::board(text, Some(&puzzles::RICOCHET))?.answer()))
}

#[cfg(feature = "tools")]
#[wasm_bindgen]
pub fn solve_block(text: &str) -> Result<i32, JsValue> {
    Ok(judge_answer(parse::board(text, Some(&puzzles::BLOCK))?.answer()))
}
