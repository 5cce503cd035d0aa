//! A [`Fault`] with a closed list of codes.

use std::fmt;

use serde::Serialize;

use crate::{Cause, Cell, Fault, Reason, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Code {
    Empty,
    UnknownCharacter,
    RaggedRows,
    MissingStart,
    MissingGoal,
    MultipleStarts,
    MultipleGoals,
    BadStart,
    WrongPuzzle,
    SeveralBoards,
    Ambiguous,
    TooLarge,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct BoardError {
    pub code: Code,
    pub row: Option<i32>,
    pub col: Option<i32>,
    pub reason: Option<Reason>,
    pub span: Option<Span>,
    /// The length of a ragged row, the number of boards, or the rows under a size line.
    pub found: Option<i32>,
    /// The length of most rows.
    pub width: Option<i32>,
    /// Which board is at fault, where the text has several.
    pub board: Option<i32>,
    /// The puzzle that the cells belong to.
    pub puzzle: Option<&'static str>,
}

impl BoardError {
    pub const fn new(code: Code) -> Self {
        Self {
            code,
            row: None,
            col: None,
            reason: None,
            span: None,
            found: None,
            width: None,
            board: None,
            puzzle: None,
        }
    }

    pub const fn because(reason: Reason) -> Self {
        let is_limit = matches!(Fault::because(reason).code, Cause::TooLarge);
        let code = if is_limit { Code::TooLarge } else { Code::Ambiguous };
        Self { reason: Some(reason), ..Self::new(code) }
    }

    #[must_use]
    pub fn at(self, cell: Cell) -> Self {
        Self { row: Some(cell.row), col: Some(cell.col), ..self }
    }

    #[must_use]
    pub fn over(self, span: Span) -> Self {
        Self { span: Some(span), ..self }
    }
}

impl From<Fault> for BoardError {
    fn from(fault: Fault) -> Self {
        let Fault { code, row, col, reason, span, found, width, board, puzzle, .. } = fault;
        let code = match code {
            Cause::Empty => Code::Empty,
            Cause::UnknownCharacter => Code::UnknownCharacter,
            Cause::RaggedRows => Code::RaggedRows,
            Cause::Missing(&"start") => Code::MissingStart,
            Cause::Missing(&"goal") => Code::MissingGoal,
            Cause::Multiple(&"start") => Code::MultipleStarts,
            Cause::Multiple(&"goal") => Code::MultipleGoals,
            Cause::BadStart => Code::BadStart,
            // Only a puzzle that has no `Kind` has other marks.
            Cause::WrongPuzzle | Cause::Missing(_) | Cause::Multiple(_) => Code::WrongPuzzle,
            Cause::SeveralBoards => Code::SeveralBoards,
            Cause::Ambiguous => Code::Ambiguous,
            Cause::TooLarge => Code::TooLarge,
        };
        Self { code, row, col, reason, span, found, width, board, puzzle: puzzle.copied() }
    }
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let &Self { row, col, reason, .. } = self;
        Fault { row, col, reason, ..Fault::new(Cause::Empty) }.describe(&self.code, f)
    }
}

impl std::error::Error for BoardError {}

/// Lets a user's own export return this error, as a plain record.
#[cfg(target_arch = "wasm32")]
impl From<BoardError> for wasm_bindgen::JsValue {
    fn from(error: BoardError) -> Self {
        serde_wasm_bindgen::to_value(&error).unwrap_or_else(Self::from)
    }
}
