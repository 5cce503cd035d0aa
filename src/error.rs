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

/// Which of its causes a [`Code::Ambiguous`] or a [`Code::TooLarge`] has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    /// `…` stands for an unknown number of dots.
    Ellipsis,
    /// A literal lacks its beginning or its end.
    CutOff,
    /// An array was printed with `...` for some of it.
    LeftOut,
    /// The size line disagrees with the grid.
    SizeLine,
    /// Of the parts between blank lines, only some are whole boards.
    PartialBoard,
    /// Other text stands between the rows of what may be one board.
    StrayLine,
    /// The limit on the bytes of text.
    Text,
    /// The limit on the depth of brackets.
    Depth,
}

/// A stretch of text. The reader reports these in UTF-16 units, as editors and JavaScript count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Span {
    pub start: usize,
    pub end: usize,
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
        let limit = matches!(reason, Reason::Text | Reason::Depth);
        let code = if limit { Code::TooLarge } else { Code::Ambiguous };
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

impl fmt::Display for BoardError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "invalid board: {:?}", self.code)?;
        if let Some(reason) = self.reason {
            write!(f, " ({reason:?})")?;
        }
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
