//! The WebAssembly exports, but for each puzzle's own `solve_NAME`.
//!
//! Boards cross the boundary as plain values, whose TypeScript types `typescript.rs` writes. The
//! checker's bundle has only `check` and `replay`; the widget's lacks those and what `tools` adds,
//! and the figure's also `edit` and `read`.

#[cfg(any(feature = "tools", not(feature = "check")))]
mod canonical;
#[cfg(feature = "check")]
mod check;
mod convert;
#[cfg(any(feature = "tools", not(any(feature = "check", feature = "figure"))))]
mod edit;
#[cfg(feature = "tools")]
mod generate;
#[cfg(feature = "tools")]
mod print;
#[cfg(any(feature = "tools", not(any(feature = "check", feature = "figure"))))]
mod read;
#[cfg(feature = "check")]
mod replay;
#[cfg(any(feature = "tools", not(feature = "check")))]
mod rules;
#[cfg(any(feature = "tools", not(feature = "check")))]
mod search;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type * as T from "../../www/generated/types.ts";"#;

#[cfg(feature = "small-allocator")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// The widget does without: see `bare_panics` in wasm-pack.toml.
#[cfg(any(feature = "tools", feature = "check"))]
#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
