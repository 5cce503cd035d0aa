//! Breadth-first search for the grid puzzles of coding tests.
//!
//! Text is read into a [`Level`], which gives its answer at once, or a [`Trace`] from which every
//! step of the search can be read.
//!
//! ```
//! use bfs_puzzle::{Level, Options, puzzles};
//!
//! let level = Level::read("...D..R/.D.G.../....D.D/D....D./..D....", None)?;
//! assert_eq!(level.answer(), 7);
//!
//! let trace = level.trace(Options::default());
//! assert_eq!(trace.queue_at(1), 1..3); // the start has two new neighbours
//!
//! // Game Map has Moving Block's cells, so it must be named.
//! let maze = Level::read("10111/10101/10111/11101/00001", Some(&puzzles::maze::SPEC))?;
//! assert_eq!((maze.answer(), maze.least_moves()), (11, Some(10)));
//! # Ok::<(), bfs_puzzle::Fault>(())
//! ```
//!
//! Each module uses only those that are listed before it in `docs/architecture.md`. The hidden ones
//! serve the page and the command, and may change in any release.

#![forbid(unsafe_code)]
// Only the checker's bundle compiles `any`, `check` and `replay`, for which some helpers exist.
#![cfg_attr(all(target_arch = "wasm32", not(feature = "check")), allow(dead_code))]

#[cfg(target_arch = "wasm32")]
extern crate no_ts as ts_rs;

#[cfg(any(feature = "check", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod any;
pub mod board;
#[cfg(any(feature = "check", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod check;
#[doc(hidden)]
pub mod generate;
#[macro_use]
pub mod puzzles;
#[doc(hidden)]
pub mod reader;
#[cfg(any(feature = "check", not(target_arch = "wasm32")))]
#[doc(hidden)]
pub mod replay;
#[doc(hidden)]
pub mod rng;
pub mod search;
#[cfg(target_arch = "wasm32")]
mod wasm;

pub use board::{Cell, Fault, Grid, Level, Piece, Spec};
pub use search::{Options, Trace};
