//! A [`Kind`], and the [`Spec`] that stands behind it.

use std::ptr;
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::Board;
use super::puzzles::{BLOCK, RICOCHET};
use crate::puzzles::{block, ricochet};
use crate::{Argument, Cell, JudgeLimits, Layer, Order, Piece, Puzzle, Spec};

/// A kind of puzzle: its board text, its robot's shape and its rules.
#[derive(Debug)]
pub struct Kind {
    pub name: &'static str,
    /// The characters of a free cell and of a wall in board text.
    pub free: u8,
    pub wall: u8,
    /// For each way that the robot can lie, its last cell relative to its first.
    pub poses: &'static [Cell],
    /// Whether board text may leave out `R` and `G`, which then stand in opposite corners.
    pub corner_defaults: bool,
    pub judge: JudgeLimits,
    pub rules: fn(&Board, Order) -> Box<dyn Puzzle>,
    /// The least number of moves, without a trace.
    pub answer: fn(&Board) -> Option<u32>,
}

impl Kind {
    /// The first and last cell under the robot: the same cell twice for a robot of one cell.
    #[inline]
    pub fn covers(&self, piece: Piece) -> [Cell; 2] {
        [piece.cell, piece.cell.plus(self.poses[piece.pose])]
    }

    pub(super) fn spec(&'static self) -> &'static Spec {
        let find = |pairs: &[Pair]| Some(pairs.iter().find(|pair| ptr::eq(pair.0, self))?.1);
        find(&BUILT_IN).unwrap_or_else(|| {
            let mut pairs = user_made();
            find(&pairs).unwrap_or_else(|| {
                let spec = Box::leak(Box::new(self.declare()));
                pairs.push((self, spec));
                spec
            })
        })
    }

    /// `None` for a puzzle that is newer than this type.
    pub(super) fn of(spec: &Spec) -> Option<&'static Self> {
        let find = |pairs: &[Pair]| Some(pairs.iter().find(|pair| ptr::eq(pair.1, spec))?.0);
        find(&BUILT_IN).or_else(|| find(&user_made()))
    }

    /// The puzzle whose marks and scale of difficulty this kind has.
    pub(super) fn marked_like(&self) -> &'static Spec {
        if self.corner_defaults { &block::SPEC } else { &ricochet::SPEC }
    }

    /// The puzzle whose test boards and mistakes this kind has.
    #[cfg(feature = "check")]
    pub(super) fn checked_like(&self) -> &'static Spec {
        if *self == BLOCK { &block::SPEC } else { &ricochet::SPEC }
    }

    fn declare(&self) -> Spec {
        let has_digits = self.free.is_ascii_digit() && self.wall.is_ascii_digit();
        Spec {
            name: self.name,
            free: self.free,
            wall: self.wall,
            layers: Vec::leak(self.poses.iter().copied().map(Layer::reaching).collect()),
            judge: self.judge,
            argument: if has_digits { Argument::Integers } else { Argument::Strings },
            rules: |level, order| {
                let board = Board::new(level.clone());
                (board.kind().rules)(&board, order)
            },
            searcher: None,
            least_moves: |level| Board::new(level.clone()).answer(),
            #[cfg(feature = "check")]
            checker: self.checked_like().checker,
            ..*self.marked_like()
        }
    }
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Kind {}

type Pair = (&'static Kind, &'static Spec);

static BUILT_IN: [Pair; 2] = [(&RICOCHET, &ricochet::SPEC), (&BLOCK, &block::SPEC)];

/// Each of these specs is leaked once, to live as long as its kind does.
fn user_made() -> MutexGuard<'static, Vec<Pair>> {
    static PAIRS: Mutex<Vec<Pair>> = Mutex::new(Vec::new());
    PAIRS.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Grid, Options, Setup};

    static BORROWER: Kind = Kind { name: "borrower", ..BLOCK };

    #[test]
    fn a_kind_that_borrows_the_rules_of_another_has_one_spec_of_its_own() {
        assert!(ptr::eq(BORROWER.spec(), BORROWER.spec()));
        let board = Setup::new(&BORROWER, Grid::open(3, 3).unwrap()).validate().unwrap();
        assert_eq!(board.kind().name, "borrower");
        assert_eq!([board.answer(), board.trace(Options::default()).answer()], [Some(3); 2]);
    }
}
