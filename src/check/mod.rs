//! The parts of the counterexample finder that know the rules.
//!
//! The solution under test runs elsewhere, and may answer late, so nothing here calls it: each
//! part hands out a board and is told afterwards how the solution fared.

mod boards;
pub mod mistakes;
mod shrink;
mod tricky;

pub use boards::{Boards, DEFAULT_BUDGET};
pub use shrink::Shrinker;
pub use tricky::tricky_boards;

use crate::print::judge_problems;
use crate::{Board, Kind, Setup, parse};

/// The board that a setup makes, if the judge could have it as a test. A right solution may rely
/// on the judge's limits, so it is never shown anything else.
pub fn admit(setup: Setup) -> Option<Board> {
    setup.validate().ok().filter(|board| {
        board.grid().is_free(board.goal())
            && !board.is_goal(board.start())
            && judge_problems(board).is_empty()
    })
}

fn read_all(kind: &'static Kind, texts: &[&str]) -> Vec<Board> {
    texts.iter().filter_map(|text| parse::board(text, Some(kind)).ok()).collect()
}
