//! The puzzles. Each folder has all that is particular to one, and `shared` what they are made with.

pub mod block;
pub mod diagonal;
pub mod islands;
pub mod lever;
pub mod maze;
pub mod oranges;
pub mod raceway;
pub mod ricochet;

/// The one list of puzzles. It hands a macro each one's folder, with the name and the result of its
/// export. Text that fits several puzzles equally well is read as the first of them.
macro_rules! with_puzzles {
    ($then:ident) => {
        $then! {
            ricochet: solve_ricochet -> i32,
            block: solve_block -> i32,
            maze: solve_maze -> i32,
            lever: solve_lever -> i32,
            raceway: solve_raceway -> i32,
            islands: solve_islands -> Vec<i32>,
            oranges: solve_oranges -> i32,
            diagonal: solve_diagonal -> i32,
        }
    };
}

mod answers;
#[doc(hidden)]
pub mod plain;
#[doc(hidden)]
pub mod shared;
mod tables;

pub use tables::{SPECS, named};
#[doc(hidden)]
pub use tables::{games_of, test_boards_of};
