//! Writes a board as a literal that a solution can be called with, and that reads back the same.

use super::{Board, Setup};
pub use crate::judge::JudgeProblem;
pub use crate::writer::{LANGUAGES, Language, language};
use crate::{judge, writer};

/// An expression for the board: rows of numbers where every cell is a digit, else strings.
pub fn literal(setup: &Setup, language: &Language) -> String {
    writer::literal(&setup.to_sketch(), language)
}

pub fn judge_problems(board: &Board) -> Vec<JudgeProblem> {
    judge::problems(&board.level)
}
