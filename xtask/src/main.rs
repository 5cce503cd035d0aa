//! Writes the JavaScript bindings for a compiled module: `xtask INPUT.wasm OUT_DIR`.
//!
//! Running the generator as a workspace member keeps it at the version of `wasm-bindgen` in
//! `Cargo.lock`, with nothing installed globally.

use anyhow::{Result, bail};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let [input, out_dir] = args.as_slice() else {
        bail!("usage: xtask INPUT.wasm OUT_DIR");
    };
    Bindgen::new()
        .input_path(input)
        .out_name("bindings")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .generate(out_dir)
}
