//! Why a board is refused: a code and a place, for the interface to put into words.

use std::fmt;

use serde::Serialize;

use crate::Cell;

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
}

impl BoardError {
    pub const fn new(code: Code) -> Self {
        Self { code, row: None, col: None }
    }

    #[must_use]
    pub fn at(self, cell: Cell) -> Self {
        Self { row: Some(cell.row), col: Some(cell.col), ..self }
    }
}

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "invalid board: {:?}", self.code)?;
        if let Some(row) = self.row {
            write!(f, ", row {}", row + 1)?;
        }
        if let Some(col) = self.col {
            write!(f, ", column {}", col + 1)?;
        }
        Ok(())
    }
}

impl std::error::Error for BoardError {}
