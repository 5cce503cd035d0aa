//! Reads board text: plain lines, or one line with rows joined by `/`.

use crate::puzzles::{BLOCK, RICOCHET};
use crate::{Board, BoardError, Cell, Code, Grid, Kind, Piece, Setup};

/// Reads one whole board.
pub fn board(text: &str, kind: Option<&'static Kind>) -> Result<Board, BoardError> {
    setup(text, kind)?.validate()
}

/// Reads one board, which may lack its start or its goal.
pub fn setup(text: &str, kind: Option<&'static Kind>) -> Result<Setup, BoardError> {
    let rows: Vec<&str> =
        text.split(['/', '\n']).map(str::trim).filter(|row| !row.is_empty()).collect();
    let count =
        |kind: &Kind| text.bytes().filter(|&byte| byte == kind.free || byte == kind.wall).count();
    let found = if count(&BLOCK) > count(&RICOCHET) { &BLOCK } else { &RICOCHET };
    let kind = kind.unwrap_or(found);
    let cols = rows.first().map_or(0, |row| row.chars().count());
    let mut setup = Setup::new(kind, Grid::open(rows.len(), cols)?);
    if kind != found && count(found) > 0 {
        return Err(BoardError::new(Code::WrongPuzzle));
    }
    let (mut starts, mut goals) = (Vec::new(), Vec::new());
    for (row, line) in (0..).zip(rows) {
        if line.chars().count() != cols {
            return Err(BoardError { row: Some(row), ..BoardError::new(Code::RaggedRows) });
        }
        for (col, byte) in (0..).zip(line.bytes()) {
            let cell = Cell::new(row, col);
            match byte {
                b'R' => starts.push(cell),
                b'G' => goals.push(cell),
                _ if byte == kind.wall => setup.grid.set_wall(cell, true),
                _ if byte == kind.free => {}
                _ => return Err(BoardError::new(Code::UnknownCharacter).at(cell)),
            }
        }
    }
    if let Some(&extra) = starts.get(kind.poses.len()) {
        return Err(BoardError::new(Code::MultipleStarts).at(extra));
    }
    if let Some(&extra) = goals.get(1) {
        return Err(BoardError::new(Code::MultipleGoals).at(extra));
    }
    if let (Some(&cell), Some(&last)) = (starts.first(), starts.last()) {
        let pose = kind.poses.iter().position(|&reach| cell.plus(reach) == last);
        setup.start =
            Some(Piece { cell, pose: pose.ok_or(BoardError::new(Code::BadStart).at(last))? });
    }
    setup.goal = goals.pop().or(setup.goal);
    Ok(setup)
}
