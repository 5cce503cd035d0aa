//! The answer alone, from a breadth-first search over *runs* instead of cells.
//!
//! A run is a stretch of free cells between two walls, in a row or a column. From anywhere in it,
//! one move reaches either of its ends and nothing else. So each run is worth entering once, and
//! all that can follow is to enter the two runs that cross its ends: two slides for each state,
//! where a search over cells makes four.
//!
//! ```text
//!   cells    D  .  .  R  .  .  D
//!   walls    1  0  0  0  0  0  1     the ends are a count of zeros away, on either side
//!   entered  0  1  0  0  0  0  0     a run is marked at its first bit
//!               ↕           ↕        the runs to enter with the next move
//! ```
//!
//! [`Lanes`] lays out the bits so that rows and columns need no separate code.

use super::lanes::{Crossing, Lanes};
use crate::Board;

pub fn answer(board: &Board) -> Option<u32> {
    let (start, goal) = (board.start().cell, board.goal());
    if start == goal {
        return Some(0);
    }
    if !board.grid().is_free(goal) {
        return None;
    }
    let lanes = Lanes::new(board.grid());
    let goal_runs = lanes.crossings(goal).map(|crossing| run_ending_at(&lanes, crossing));
    if goal_runs == [None, None] {
        return None;
    }

    let mut entered = vec![0_u32; lanes.bit_count().div_ceil(32)];
    let mut frontier = vec![Crossing { line: 0, cross: 0 }; 64];
    let mut next = frontier.clone();
    frontier[..2].copy_from_slice(&lanes.crossings(start));
    let (mut count, mut moves) = (2, 0);
    while count > 0 {
        if next.len() < 2 * count {
            next.resize(4 * count, frontier[0]);
        }
        count = enter_runs(&lanes, &frontier[..count], &mut entered, &mut next);
        moves += 1;
        if goal_runs.iter().flatten().any(|run| entered[run / 32] >> (run % 32) & 1 != 0) {
            return Some(moves);
        }
        std::mem::swap(&mut frontier, &mut next);
    }
    None
}

/// The first bit of a cell's run, if the cell is one of its ends.
fn run_ending_at(lanes: &Lanes, cell: Crossing) -> Option<usize> {
    let bit = lanes.bit(cell);
    let before = lanes.room_before(bit);
    (before == 0 || lanes.room_after(bit) == 0).then_some(bit - before)
}

/// Makes one move from each place in `frontier`. Returns how many places it wrote to `next`.
#[inline]
fn enter_runs(
    lanes: &Lanes,
    frontier: &[Crossing],
    entered: &mut [u32],
    next: &mut [Crossing],
) -> usize {
    let mut count = 0;
    for &from in frontier {
        let bit = lanes.bit(from);
        let (before, after) = (lanes.room_before(bit), lanes.room_after(bit));
        let run = bit - before;
        let (marks, mark) = (&mut entered[run / 32], 1 << (run % 32));
        let is_new = *marks & mark == 0;
        *marks |= mark;
        // Always written, and kept by counting it: a branch here would be a coin toss.
        next[count] = Crossing { line: from.cross - before as u32, cross: from.line };
        count += usize::from(is_new & (before != 0));
        next[count] = Crossing { line: from.cross + after as u32, cross: from.line };
        count += usize::from(is_new & (after != 0));
    }
    count
}
