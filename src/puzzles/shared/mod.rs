//! What a puzzle may declare besides its `Spec`, and the parts that several are made with.

pub(crate) mod bitboard;
mod extras;
pub mod flaw;
pub mod judge;
pub(crate) mod queue;
mod test_boards;
pub(crate) mod walking;

pub use extras::{Games, Solver};
pub use test_boards::{TestBoards, admit, direction_orders, grid_of, lengthened, tiled};
