//! Follows a frontier that is small enough for one 8×8 window, which moves along with it.
//!
//! In a corridor each move waits for the one before, so what counts is how short one is. Here it is
//! a few shifts of two words, with no queue and no store.

use crate::board::Cell;
use crate::puzzles::shared::bitboard::{BOTTOM_ROW, Bitboard, TOP_ROW, shifted};

const LEFT_COLUMN: u64 = 0xff;
const RIGHT_COLUMN: u64 = LEFT_COLUMN << 56;
/// A move from a state that covers one of these cells may leave the window.
const RIM: u64 = TOP_ROW | BOTTOM_ROW | LEFT_COLUMN | RIGHT_COLUMN;

/// Its pairs of words are flat states, then upright ones, laid out as in a tile.
#[derive(Clone, Copy)]
pub struct Window {
    /// Its top-left cell, which may be off the board.
    pub corner: Cell,
    /// All of the search's frontier.
    pub frontier: [u64; 2],
    /// It has the frontier and all that was reached beside it. Every move can be taken back, so the
    /// search comes no further back than that, and the rest of the trail may be forgotten.
    pub seen: [u64; 2],
}

impl Window {
    /// Whether every move from the frontier stays inside.
    #[inline(always)]
    pub fn has_room(&self) -> bool {
        self.covered() & RIM == 0
    }

    /// Moves until the frontier dies out, outgrows a window or comes near the goal. Returns how often.
    #[inline(always)]
    pub fn follow(&mut self, free: &Bitboard, goal: Cell) -> u32 {
        let mut moves = 0;
        while self.has_room() && !self.contains(goal) {
            let before = *self;
            let cells = free.window(self.corner);
            let made = self.advance(cells);
            moves += made;
            if self.frontier == [0; 2] {
                break;
            }
            self.move_on();
            // Along a straight lane the same comes of each window, so it is only looked at.
            if (self.frontier, self.seen) == (before.frontier, before.seen) {
                let stride = self.corner.minus(before.corner);
                while free.window(self.corner) == cells && !self.contains(goal) {
                    self.corner = self.corner.plus(stride);
                    moves += made;
                }
            }
        }
        moves
    }

    #[inline(always)]
    fn covered(&self) -> u64 {
        let [flat, upright] = self.frontier;
        flat | flat << 8 | upright | upright << 1
    }

    #[inline(always)]
    fn contains(&self, cell: Cell) -> bool {
        let Cell { row, col } = cell.minus(self.corner);
        (0..8).contains(&row) && (0..8).contains(&col)
    }

    /// Moves over these free cells for as long as there is room, and returns how often.
    #[inline(always)]
    fn advance(&mut self, free: u64) -> u32 {
        let fits = [free & free >> 8, free & free >> 1 & !BOTTOM_ROW];
        let squares = fits[1] & fits[1] >> 8;
        let mut moves = 0;
        while self.has_room() && self.frontier != [0; 2] {
            // Any side of a free square leads to all the others: by a sideways shift, or a turn.
            let [flat, upright] = self.frontier;
            let beside = (flat | flat >> 1 | upright | upright >> 8) & squares;
            let reached = [
                beside | beside << 1 | flat << 8 | flat >> 8,
                beside | beside << 8 | upright << 1 | upright >> 1,
            ];
            for layer in 0..2 {
                self.frontier[layer] = reached[layer] & fits[layer] & !self.seen[layer];
                self.seen[layer] |= self.frontier[layer];
            }
            moves += 1;
        }
        moves
    }

    /// Makes the most room ahead of the frontier, on each side where that is on the rim.
    #[inline(always)]
    fn move_on(&mut self) {
        let covered = self.covered();
        let rows = [32, 16, 8].iter().fold(covered, |rows, bits| rows | rows >> bits) as u8;
        let ahead = |before: u32, after: u32| match (before, after) {
            (0, 1..) => 1 - after as i32,
            (1.., 0) => before as i32 - 1,
            _ => 0,
        };
        let by = Cell::new(
            ahead(rows.trailing_zeros(), rows.leading_zeros()),
            ahead(covered.trailing_zeros() / 8, covered.leading_zeros() / 8),
        );
        let carried = |states| shifted(states, Cell::new(-by.row, -by.col));
        self.corner = self.corner.plus(by);
        self.frontier = self.frontier.map(carried);
        self.seen = self.seen.map(carried);
    }
}
