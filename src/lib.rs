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

#[cfg(feature = "check")]
pub mod check;
mod edit;
mod error;
#[cfg(feature = "tools")]
pub mod generate;
mod grid;
mod kind;
#[cfg(feature = "check")]
mod lane_maze;
mod options;
pub mod parse;
#[cfg(any(feature = "tools", feature = "check"))]
pub mod print;
mod puzzle;
pub mod puzzles;
pub mod rng;
mod search;
mod setup;
mod trace;
mod wasm;

pub use edit::EditRefusal;
pub use error::{BoardError, Code, Reason, Span};
pub use grid::{Cell, Dir, Grid, MAX_SIDE};
pub use kind::{JudgeLimits, Kind, Piece, StateSpace};
pub use options::{GoalTest, Options, Order};
pub use puzzle::{Attempt, Move, Puzzle, Refusal, Turn};
pub use search::{Explained, Search};
pub use setup::{Board, Setup};
pub use trace::Trace;
