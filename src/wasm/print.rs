//! Boards as literals, for copying into a solution or the judge.

use wasm_bindgen::prelude::*;

use super::convert::{JsSetup, range_error, to_js};
use crate::{judge, writer};

#[wasm_bindgen]
pub fn write_literal(setup: &JsSetup, language: &str) -> Result<String, JsValue> {
    let language = writer::language(language).ok_or_else(|| range_error("unknown language"))?;
    Ok(writer::literal(&setup.read()?, language))
}

#[wasm_bindgen(unchecked_return_type = "T.JudgeProblem[]")]
pub fn judge_problems(setup: &JsSetup) -> Result<JsValue, JsValue> {
    to_js(&judge::problems(&setup.read_level()?))
}
