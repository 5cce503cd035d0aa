//! A textbook search with one flaw in it.

use std::collections::{HashSet, VecDeque};

use serde::Serialize;

use super::flaw::Flaw;
use super::slide::slide;
use crate::puzzles::BLOCK;
use crate::{Attempt, Board, Cell, Kind, Order, Piece, Puzzle, Refusal};

/// A wrong solver: a flaw, and the order in which it tries the moves.
#[derive(Clone, Debug)]
pub struct Model {
    pub flaw: Flaw,
    order: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Arrives(u32),
    /// The queue ran empty.
    GivesUp,
    /// An index went out of range.
    Crashes,
}

/// A move that a wrong solver makes, with what the true rules say of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct IllegalMove {
    pub from: Piece,
    pub attempt: Attempt,
}

impl Model {
    /// Every flaw of a puzzle, in each of the usual orders where the order matters.
    pub fn all(kind: &Kind) -> Vec<Self> {
        let orders = usual_orders(kind);
        let in_each_order = |flaw: Flaw| {
            let count = if flaw.depends_on_order() { orders.len() } else { 1 };
            orders[..count].iter().map(move |order| Self { flaw, order: order.clone() })
        };
        Flaw::all(kind).into_iter().flat_map(in_each_order).collect()
    }

    /// How the solver ends on a board and, if it arrives, the first illegal move on its route.
    pub fn solve(&self, board: &Board) -> (Ending, Option<IllegalMove>) {
        let rules = (board.kind().rules)(board, Order::default());
        let mut walk = Walk { board, rules, flaw: self.flaw, visited: HashSet::new() };
        // Recursion marks a state as it enters it; a queue or a stack, as it stores it.
        let is_recursive = self.flaw == Flaw::Recursive;
        if !is_recursive {
            walk.visit(board.start());
        }
        let mut waiting = VecDeque::from([(board.start(), 0, None)]);
        while let Some((from, depth, illegal)) = if is_recursive || self.flaw == Flaw::Stack {
            waiting.pop_back()
        } else {
            waiting.pop_front()
        } {
            if walk.has_arrived(from) {
                return (Ending::Arrives(depth), illegal);
            }
            if is_recursive && !walk.visit(from) {
                continue;
            }
            for &index in &self.order {
                let attempt = walk.rules.attempt(walk.wrapped(from), index);
                let Ok(to) = walk.step(from, index, attempt) else {
                    return (Ending::Crashes, None);
                };
                if let Some(to) = to.filter(|&to| is_recursive || walk.visit(to)) {
                    let is_illegal =
                        attempt.refusal.is_some() || (attempt.passes_goal && board.is_goal(to));
                    let first_illegal =
                        illegal.or(is_illegal.then_some(IllegalMove { from, attempt }));
                    waiting.push_back((to, depth + 1, first_illegal));
                }
            }
        }
        (Ending::GivesUp, None)
    }
}

/// Every order of the four directions; for the block, with its turns before or after them.
fn usual_orders(kind: &Kind) -> Vec<Vec<usize>> {
    let shifts = (0..256)
        .map(|digits| [digits >> 6, digits >> 4 & 3, digits >> 2 & 3, digits & 3])
        .filter(|order| (0..4).all(|index| order.contains(&index)));
    if *kind != BLOCK {
        return shifts.map(Vec::from).collect();
    }
    let with_turns = |shifts| {
        [[4, 5, 6, 7], [7, 6, 5, 4]]
            .into_iter()
            .flat_map(move |turns| [[shifts, turns].concat(), [turns, shifts].concat()])
    };
    shifts.flat_map(with_turns).collect()
}

pub(super) struct OutOfRange;

/// One run of a wrong solver.
pub(super) struct Walk<'a> {
    pub board: &'a Board,
    pub flaw: Flaw,
    pub visited: HashSet<Piece>,
    rules: Box<dyn Puzzle>,
}

impl Walk<'_> {
    /// Where the solver thinks that a move leads, if it makes it.
    fn step(
        &mut self,
        from: Piece,
        index: usize,
        attempt: Attempt,
    ) -> Result<Option<Piece>, OutOfRange> {
        if *self.board.kind() != BLOCK {
            return Ok(Some(Piece::at(slide(self, from.cell, Order::default().0[index])?)));
        }
        let is_among = |moves: u16| moves >> (from.pose * 8 + index) & 1 == 1;
        let legal = attempt.refusal.is_none().then_some(attempt.to);
        Ok(match self.flaw {
            Flaw::Omits(moves) if is_among(moves) => None,
            Flaw::Unswept(turns)
                if is_among(turns) && attempt.refusal == Some(Refusal::SweptWall) =>
            {
                Some(attempt.to)
            }
            Flaw::Misplaces(turn, dir) if is_among(turn) => {
                legal.map(|to| Piece { cell: to.cell.step(dir), ..to }).filter(|&to| {
                    BLOCK.covers(to).iter().all(|&cell| self.board.grid().contains(cell))
                })
            }
            _ => legal,
        })
    }

    /// Marks a state as visited. Returns whether the solver takes it for new.
    fn visit(&mut self, piece: Piece) -> bool {
        let cells = self.board.kind().covers(piece);
        let key = match self.flaw {
            Flaw::MarksCells => {
                return cells.map(|cell| self.visited.insert(Piece::at(cell))).contains(&true);
            }
            Flaw::VisitsEnd(end) => Piece::at(cells[end]),
            Flaw::JoinsDigits { both_cells: false } => Piece { cell: joined(&cells[..1]), ..piece },
            Flaw::JoinsDigits { both_cells: true } => Piece::at(joined(&cells)),
            Flaw::WrapsRound { in_visited: true } => self.wrapped(piece),
            _ => piece,
        };
        self.visited.insert(key)
    }

    fn has_arrived(&self, piece: Piece) -> bool {
        let is_noticed = !matches!(self.flaw, Flaw::ArrivesOnlyInPose(pose) if pose != piece.pose);
        is_noticed && self.board.is_goal(self.wrapped(piece))
    }

    /// The state that a negative index stands for.
    pub fn wrapped(&self, piece: Piece) -> Piece {
        let (rows, cols) = (self.board.grid().rows() as i32, self.board.grid().cols() as i32);
        let cell = Cell::new(piece.cell.row.rem_euclid(rows), piece.cell.col.rem_euclid(cols));
        Piece { cell, ..piece }
    }
}

/// The text of some coordinates written side by side, as its value and its length.
fn joined(cells: &[Cell]) -> Cell {
    let numbers = cells.iter().flat_map(|cell| [cell.row, cell.col]);
    numbers.fold(Cell::new(0, 0), |text, number| {
        let digits = number.checked_ilog10().unwrap_or(0) + 1;
        let value = text.row.wrapping_mul(10_i32.pow(digits)).wrapping_add(number);
        Cell::new(value, text.col + digits as i32)
    })
}
