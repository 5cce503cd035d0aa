//! A slide as solutions write it, a cell at a time, which is where most of their flaws are.

use super::flaw::Flaw;
use super::model::{OutOfRange, Walk};
use crate::{Cell, Dir, Piece};

pub(super) fn slide(walk: &mut Walk, from: Cell, dir: Dir) -> Result<Cell, OutOfRange> {
    let (board, flaw) = (walk.board, walk.flaw);
    let (rows, cols) = (board.grid().rows() as i32, board.grid().cols() as i32);
    let longest = match (flaw, dir) {
        (Flaw::ShortSlide { per_axis: false }, _) => rows.max(cols) - 2,
        (Flaw::ShortSlide { .. }, Dir::Up | Dir::Down) => rows - 2,
        (Flaw::ShortSlide { .. }, _) => cols - 2,
        _ => i32::MAX,
    };
    let mut at = from;
    for _ in 0..longest {
        let next = at.step(dir);
        let looked_at = match flaw {
            Flaw::WrapsRound { .. } if next.row < -rows || next.col < -cols => {
                return Err(OutOfRange);
            }
            Flaw::WrapsRound { .. } if next.row < rows && next.col < cols => {
                walk.wrapped(Piece::at(next)).cell
            }
            _ => next,
        };
        let is_taken_for_a_wall = match flaw {
            Flaw::GoalAsWall => next == board.goal(),
            Flaw::StartAsWall => next == board.start().cell,
            Flaw::StopsAtVisited => walk.visited.contains(&Piece::at(next)),
            _ => false,
        };
        if is_taken_for_a_wall || !board.grid().is_free(looked_at) {
            break;
        }
        if flaw == Flaw::MarksPassedCells {
            walk.visited.insert(Piece::at(at));
        }
        at = next;
        if flaw == Flaw::StopsOnGoal && at == board.goal() {
            break;
        }
    }
    Ok(at)
}
