//! The public types that know only two puzzles, as thin adapters over those that know any.
//!
//! They are closed to new fields and variants, so later puzzles are not reached through them.
//! Nothing else in the crate calls them, which keeps them out of the WebAssembly bundles.

mod board;
#[cfg(feature = "check")]
pub mod check;
mod error;
#[cfg(feature = "tools")]
pub mod generate;
mod kind;
pub mod parse;
#[cfg(any(feature = "tools", feature = "check"))]
pub mod print;
pub mod puzzles;
mod search;
mod setup;

pub use board::Board;
pub use error::{BoardError, Code};
pub use kind::Kind;
pub use search::Search;
pub use setup::Setup;
