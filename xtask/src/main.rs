//! Writes what JavaScript needs of the crate: a compiled module's bindings.
//!
//! Running the bindings' generator as a workspace member keeps it at the version of
//! `wasm-bindgen` in `Cargo.lock`, with nothing installed globally.

use std::path::Path;

use anyhow::{Result, bail, ensure};
use walrus::{Function, FunctionId, Module};
use wasm_bindgen_cli_support::Bindgen;

fn main() -> Result<()> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    match args.iter().map(String::as_str).collect::<Vec<_>>()[..] {
        [input, out_dir] => write_bindings(input, out_dir, false),
        [input, out_dir, "--small"] => write_bindings(input, out_dir, true),
        _ => bail!("usage: xtask INPUT.wasm OUT_DIR [--small]"),
    }
}

fn write_bindings(input: &str, out_dir: &str, is_small: bool) -> Result<()> {
    let mut output = Bindgen::new()
        .input_path(input)
        .out_name("bindings")
        .web(true)?
        .typescript(true)
        .omit_default_module_path(true)
        .remove_name_section(true)
        .remove_producers_section(true)
        .generate_output()?;
    if is_small {
        trap_on_panic(output.wasm_mut())?;
        drop_closure_shims(output.wasm_mut());
    }
    let renamed = if is_small { shorten_imports(output.wasm_mut()) } else { Vec::new() };
    output.emit(out_dir)?;
    let script = Path::new(out_dir).join("bindings.js");
    let text = std::fs::read_to_string(&script)?;
    let text = renamed.iter().fold(text, |text, (long, short)| text.replace(long, short));
    Ok(std::fs::write(script, text)?)
}

/// Each import's name ends in a hash, which no compression shortens. Returns the names, old and new.
fn shorten_imports(module: &mut Module) -> Vec<(String, String)> {
    let imports = module.imports.iter_mut().enumerate();
    let renamed = imports.map(|(index, import)| {
        let short = format!("i{index}");
        (std::mem::replace(&mut import.name, short.clone()), short)
    });
    renamed.collect()
}

/// Makes a panic trap at once, as it would in the end anyway, so that the code which formats its
/// message is left out. Every check that leads to a panic stays.
fn trap_on_panic(module: &mut Module) -> Result<()> {
    let panics = named(module, |name| name.starts_with("core") && name.contains("::panicking::"));
    ensure!(!panics.is_empty(), "the module names no panic function");
    // The messages' arguments keep their formatters in the function table. Where there is nothing
    // to write to, those cannot run.
    let can_write = !named(module, |name| name.contains("fmt::Write")).is_empty();
    let formatters = named(module, |name| !can_write && name.ends_with(">::fmt"));
    trap_in(module, panics.into_iter().chain(formatters));
    Ok(())
}

/// `js-sys` leaves the shims of its own closures in the function table. We hand JavaScript none.
fn drop_closure_shims(module: &mut Module) {
    let shims = named(module, |name| name.contains("wasm_bindgen::convert::closures"));
    trap_in(module, shims);
}

fn trap_in(module: &mut Module, functions: impl IntoIterator<Item = FunctionId>) {
    for id in functions {
        let mut body = module.funcs.get_mut(id).kind.unwrap_local_mut().builder_mut().func_body();
        body.instrs_mut().clear();
        body.unreachable();
    }
}

fn named(module: &Module, matches: impl Fn(&str) -> bool) -> Vec<FunctionId> {
    let functions = module.funcs.iter();
    functions.filter(|it| it.name.as_deref().is_some_and(&matches)).map(Function::id).collect()
}
