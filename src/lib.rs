//! Breadth-first search for four grid puzzles: Ricochet Robot, Moving Block, Game Map and Maze
//! Escape.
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
//! [`Kind`], [`Setup`], [`Board`] and [`parse`] know only the first two puzzles.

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
#[cfg(feature = "tools")]
mod daily;
mod edit;
mod fault;
mod frontier;
#[cfg(feature = "tools")]
mod generator;
mod grid;
#[cfg(any(feature = "tools", feature = "check"))]
mod judge;
mod level;
mod moves;
mod options;
mod puzzle;
pub mod puzzles;
mod reader;
#[cfg(any(target_arch = "wasm32", feature = "typescript"))]
mod records;
#[cfg(all(feature = "check", any(target_arch = "wasm32", feature = "typescript")))]
mod replay;
pub mod rng;
mod search;
mod sketch;
#[cfg(feature = "tools")]
mod solve;
mod spec;
mod state;
mod strides;
mod trace;
#[cfg(feature = "typescript")]
#[doc(hidden)]
pub mod typescript;
#[cfg(target_arch = "wasm32")]
mod wasm;
#[cfg(any(feature = "tools", feature = "check"))]
mod writer;

use sketch::Sketch;
use spec::{Argument, Corner, GOAL, Layer, MOST_MARKS, Mark, Recognition};

pub use edit::EditRefusal;
pub use fault::{Cause, Fault, Reason, Span};
pub use grid::{Cell, Dir, Grid, MAX_SIDE};
pub use level::Level;
pub use options::{GoalTest, Options, Order};
pub use puzzle::{Attempt, Move, Puzzle, Refusal, Turn};
pub use search::Explained;
pub use spec::{JudgeLimits, Spec};
pub use state::{Piece, StateSpace};
pub use trace::Trace;

#[cfg(feature = "check")]
pub use compat::check;
#[cfg(feature = "tools")]
pub use compat::generate;
#[cfg(any(feature = "tools", feature = "check"))]
pub use compat::print;
pub use compat::{Board, BoardError, Code, Kind, Search, Setup, parse};
