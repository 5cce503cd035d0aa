//! Stands in for `ts-rs` in WebAssembly, where nothing asks for a type's declaration.

use proc_macro::TokenStream;

/// Derives nothing, and accepts the real macro's attributes.
#[proc_macro_derive(TS, attributes(ts))]
pub fn derive_ts(_: TokenStream) -> TokenStream {
    TokenStream::new()
}
