//! Breadth-first search for two grid puzzles, Ricochet Robot and Moving Block.
//!
//! Text is read into a [`Setup`], which validates into a [`Board`]. A board gives its answer at
//! once, or a [`Trace`] from which every step of the search can be read.
//!
//! ```
//! use bfs_puzzle::{Options, parse};
//!
//! let board = parse::board("...D..R/.D.G.../....D.D/D....D./..D....", None)?;
//! assert_eq!(board.answer(), Some(7));
//!
//! let trace = board.trace(Options::default());
//! assert_eq!(trace.answer(), Some(7));
//! assert_eq!(trace.queue_at(1), 1..3); // the start has two new neighbours
//! # Ok::<(), bfs_puzzle::BoardError>(())
//! ```

#![forbid(unsafe_code)]
// Some private items serve only the WebAssembly exports, so only a build with all of those can
// tell what is unused.
#![cfg_attr(
    not(all(target_arch = "wasm32", feature = "tools", feature = "check")),
    allow(dead_code)
)]

mod canonical;
#[cfg(feature = "check")]
mod checker;
mod compat;
mod edit;
mod fault;
#[cfg(feature = "tools")]
mod generator;
mod grid;
#[cfg(any(feature = "tools", feature = "check"))]
mod judge;
mod level;
mod options;
mod puzzle;
pub mod puzzles;
mod reader;
#[cfg(any(target_arch = "wasm32", feature = "typescript"))]
mod records;
pub mod rng;
mod search;
mod sketch;
#[cfg(feature = "tools")]
mod solve;
mod spec;
mod state;
mod trace;
#[cfg(feature = "typescript")]
#[doc(hidden)]
pub mod typescript;
#[cfg(target_arch = "wasm32")]
mod wasm;
#[cfg(any(feature = "tools", feature = "check"))]
mod writer;

use fault::{Cause, Fault};
use level::Level;
use sketch::Sketch;
use spec::{Argument, Corner, GOAL, Layer, MOST_MARKS, Mark, Recognition, Spec};

pub use edit::EditRefusal;
pub use fault::{Reason, Span};
pub use grid::{Cell, Dir, Grid, MAX_SIDE};
pub use options::{GoalTest, Options, Order};
pub use puzzle::{Attempt, Move, Puzzle, Refusal, Turn};
pub use search::Explained;
pub use spec::JudgeLimits;
pub use state::{Piece, StateSpace};
pub use trace::Trace;

#[cfg(feature = "check")]
pub use compat::check;
#[cfg(feature = "tools")]
pub use compat::generate;
#[cfg(any(feature = "tools", feature = "check"))]
pub use compat::print;
pub use compat::{Board, BoardError, Code, Kind, Search, Setup, parse};
