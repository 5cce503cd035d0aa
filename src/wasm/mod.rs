//! The WebAssembly exports. This is the only place that knows of bundles: each cargo feature turns
//! on some of these modules, and the linker drops whatever no export reaches.
//!
//! Values cross the boundary as plain objects, whose TypeScript types `xtask/types.rs` writes.

#[cfg(feature = "check")]
mod any;
#[cfg(feature = "check")]
mod check;
mod convert;
#[cfg(feature = "edit")]
mod edit;
#[cfg(feature = "tools")]
mod generate;
#[cfg(feature = "edit")]
mod read;
#[cfg(feature = "watch")]
mod rules;
#[cfg(feature = "watch")]
mod search;
#[cfg(feature = "tools")]
mod tools;

use wasm_bindgen::prelude::*;

/// The scripts for posts leave the puzzles' quicker solvers out, for their size.
#[cfg(all(feature = "watch", not(feature = "tools")))]
mod solving {
    use crate::board::Level;
    use crate::search::{Answer, Options, Search};

    pub fn search(level: Level, options: Options) -> Search {
        Search::new(level, options)
    }

    pub fn answer(level: Level) -> Answer {
        search(level, Options::default()).answer()
    }
}

#[cfg(feature = "tools")]
mod solving {
    use crate::board::Level;
    use crate::search::{Answer, Options, Search};

    pub fn search(level: Level, options: Options) -> Search {
        level.search(options)
    }

    pub fn answer(level: Level) -> Answer {
        level.whole_answer()
    }
}

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type * as T from "../../www/generated/types.ts";"#;

#[cfg(feature = "small-allocator")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// The scripts for posts do without: see `small` in wasm-pack.toml.
#[cfg(any(feature = "tools", feature = "check"))]
#[wasm_bindgen(start)]
fn start() {
    console_error_panic_hook::set_once();
}
