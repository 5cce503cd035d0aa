//! The WebAssembly exports: the only part of the crate that knows JavaScript exists.
//!
//! Boards cross the boundary as plain values, so the one object that JavaScript has to free is a
//! running search. The types named here are declared in `www/engine/types.ts`.

#[cfg(feature = "check")]
mod check;
mod convert;
mod edit;
#[cfg(feature = "tools")]
mod generate;
#[cfg(feature = "tools")]
mod print;
mod read;
mod search;
mod solve;

use serde::Serialize;
use wasm_bindgen::prelude::*;

use crate::{Cell, JudgeLimits, puzzles};
use convert::to_js;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type * as T from "../../www/engine/types.ts";"#;

#[cfg(all(target_arch = "wasm32", feature = "small-allocator"))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// The widget does without: see `bare_panics` in wasm-pack.toml.
#[cfg(any(feature = "tools", feature = "check"))]
#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}

/// What the interface needs to know about each puzzle.
#[wasm_bindgen(unchecked_return_type = "T.Kind[]")]
pub fn kinds() -> JsValue {
    #[derive(Serialize)]
    struct KindRecord {
        name: &'static str,
        poses: &'static [Cell],
        judge: JudgeLimits,
    }
    let records = puzzles::ALL.map(|kind| KindRecord {
        name: kind.name,
        poses: kind.poses,
        judge: kind.judge,
    });
    to_js(&records.as_slice())
}
