//! The least cost alone. There are only two prices, so one plain queue stands in for a heap.
//!
//! Costs never fall along the queue. What costs `c` is found by a step from what costs `c - 1`, or
//! by a turn on the spot from what costs `c -` [`TURN`]. So a state is marked when it is queued, and
//! never queued again.

use super::{HORIZONTAL, STEP, TURN, VERTICAL};
use crate::board::{Cell, Level, WALL};
use crate::puzzles::shared::walking::Walled;

const _: () = assert!(STEP == 1 && HORIZONTAL ^ 1 == VERTICAL);

/// A state is twice its place on the [`Walled`] board, plus its axis.
pub fn least_cost(level: &Level) -> Option<u32> {
    let grid = level.grid();
    let free = Walled::new(grid, |tile| u8::from(tile != WALL));
    let states_on = |cell: Cell| [0, 1].map(|axis| 2 * free.place_of(cell) + axis);
    let [starts, goals] = [level.start().cell, level.goal()].map(states_on);
    if starts == goals {
        return Some(0);
    }
    let mut unseen = passable(&free);
    let mut queue = vec![0; 2 * grid.tiles().len() + 1];
    for (slot, start) in queue.iter_mut().zip(starts) {
        (*slot, unseen[start]) = (start as u32, 0);
    }
    let goals_unseen = |unseen: &[u8]| unseen[goals[0]] + unseen[goals[1]];
    let all_goals = goals_unseen(&unseen);
    // Where in the queue each of the last costs begins, the dearest first.
    let mut firsts = [0; TURN as usize];
    let mut tail = starts.len();
    let mut cost = 0;
    while let [stepping, .., turned, turning] = firsts
        && turning < tail
    {
        let end = tail;
        let mut reach = |queue: &mut [u32], state: usize| {
            queue[tail] = state as u32;
            tail += usize::from(std::mem::take(&mut unseen[state]));
        };
        for at in stepping..end {
            let state = queue[at] as usize;
            let stride = if state % 2 == HORIZONTAL { 2 } else { 2 * free.pitch };
            reach(&mut queue, state + stride);
            reach(&mut queue, state - stride);
        }
        for at in turning..turned {
            let across = queue[at] as usize ^ 1;
            reach(&mut queue, across);
        }
        firsts = std::array::from_fn(|age| if age == 0 { end } else { firsts[age - 1] });
        cost += 1;
        if goals_unseen(&unseen) < all_goals {
            return Some(cost);
        }
    }
    None
}

/// For each state, 1 if its cell is free and so is a neighbour on its axis. No road needs any other,
/// and in a corridor that is every second one.
fn passable(&Walled { worths: ref free, pitch }: &Walled) -> Vec<u8> {
    let mut states = vec![[0; 2]; free.len()];
    let count = free.len() - 2 * pitch;
    let [above, left, here, right, below] =
        [0, pitch - 1, pitch, pitch + 1, 2 * pitch].map(|first| &free[first..][..count]);
    for (at, axes) in states[pitch..][..count].iter_mut().enumerate() {
        axes[HORIZONTAL] = here[at] & (left[at] | right[at]);
        axes[VERTICAL] = here[at] & (above[at] | below[at]);
    }
    states.into_flattened()
}
