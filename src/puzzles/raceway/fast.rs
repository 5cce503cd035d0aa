//! The least cost alone. There are only two prices, so plain queues stand in for a heap.
//!
//! Each axis has one queue, in which costs never fall. A state is first reached either by a step
//! along its axis, or by a turn on the spot from the state across it, which has left the other
//! queue exactly [`TURN`] earlier. So it is marked when it is queued, and never queued again.

use super::{STEP, TURN};
use crate::board::{Cell, Level, WALL};

const _: () = assert!(STEP == 1);

struct Axis {
    /// For each place, 1 while it is free and has not been reached on this axis.
    unseen: Vec<u8>,
    /// From a place to the next along the axis.
    stride: usize,
    /// The places reached, from the cheapest, and one slot more.
    queue: Vec<u32>,
    /// Where in the queue each cost begins, and last how many places it holds.
    bounds: Vec<usize>,
}

impl Axis {
    /// The places that cost so much.
    fn costing(&self, cost: Option<usize>) -> std::ops::Range<usize> {
        cost.map_or(0..0, |cost| self.bounds[cost]..self.bounds[cost + 1])
    }

    /// Queues all that costs one more than the last did.
    fn advance(&mut self, turning: &[u32]) {
        let cost = self.bounds.len() - 1;
        let stepping = self.costing(Some(cost - 1));
        let mut tail = stepping.end;
        let (unseen, queue) = (&mut self.unseen[..], &mut self.queue[..]);
        let mut reach = |queue: &mut [u32], place: usize| {
            queue[tail] = place as u32;
            tail += usize::from(std::mem::take(&mut unseen[place]));
        };
        for at in stepping {
            let place = queue[at] as usize;
            reach(queue, place + self.stride);
            reach(queue, place - self.stride);
        }
        turning.iter().for_each(|&place| reach(queue, place as usize));
        self.bounds.push(tail);
    }
}

pub fn least_cost(level: &Level) -> Option<u32> {
    let grid = level.grid();
    // With a wall all round.
    let pitch = grid.cols() + 1;
    let place_of = |Cell { row, col }| (row as usize + 1) * pitch + col as usize;
    let mut unseen = vec![0; (grid.rows() + 2) * pitch];
    for (tiles, row) in grid.tiles().chunks(grid.cols()).zip(unseen[pitch..].chunks_mut(pitch)) {
        row.iter_mut().zip(tiles).for_each(|(unseen, &tile)| *unseen = u8::from(tile != WALL));
    }
    let start = place_of(level.start().cell);
    let goal = Some(place_of(level.goal())).filter(|&goal| unseen[goal] == 1)?;
    unseen[start] = 0;
    let axis = |stride| {
        let mut queue = vec![0; grid.tiles().len() + 1];
        queue[0] = start as u32;
        Axis { unseen: unseen.clone(), stride, queue, bounds: vec![0, 1] }
    };
    let (mut along_rows, mut along_cols) = (axis(1), axis(pitch));
    let mut last_news = 0;
    for cost in 1_usize.. {
        if along_rows.unseen[goal] & along_cols.unseen[goal] == 0 {
            return Some(cost as u32 - 1);
        }
        if cost > last_news + TURN as usize {
            break;
        }
        let turned = cost.checked_sub(TURN as usize);
        along_rows.advance(&along_cols.queue[along_cols.costing(turned)]);
        along_cols.advance(&along_rows.queue[along_rows.costing(turned)]);
        if !along_rows.costing(Some(cost)).is_empty() || !along_cols.costing(Some(cost)).is_empty()
        {
            last_news = cost;
        }
    }
    None
}
