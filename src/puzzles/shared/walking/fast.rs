//! Distances alone, from a breadth-first search that moves up to 64 cells at once.
//!
//! The board is cut into 8×8 tiles, and a step of all the frontier in a
//! tile is four shifts of one word. Bits that leave a tile are handed to its neighbour. Only tiles
//! that hold part of the frontier are queued, so a maze costs its length.

use crate::board::{Cell, Grid};
use crate::puzzles::shared::bitboard::{BOTTOM_ROW, Bitboard, TOP_ROW};
use crate::puzzles::shared::queue::BranchlessQueue;

#[derive(Clone, Copy, Default)]
struct Tile {
    /// The free cells that have not been reached.
    unseen: u64,
    /// The cells reached in an even and in an odd number of steps, until they are expanded.
    frontier: [u64; 2],
    /// The cells from which a step up or down, and a step sideways, may find a cell of another tile.
    exits: [u64; 2],
    targets: u64,
}

impl Tile {
    /// Adds those of the cells that are unseen to a frontier. Returns whether that begins it.
    #[inline(always)]
    fn reach(&mut self, cells: u64, steps: u32) -> bool {
        let new = cells & self.unseen;
        let frontier = &mut self.frontier[steps as usize % 2];
        let begins = (*frontier == 0) & (new != 0);
        *frontier |= new;
        self.unseen ^= new;
        begins
    }
}

/// The steps from one cell to each of the targets, added up, unless one cannot be reached.
pub fn total_distance(grid: &Grid, from: Cell, targets: &[Cell]) -> Option<u32> {
    if !grid.is_free(from) || !targets.iter().all(|&target| grid.is_free(target)) {
        return None;
    }
    let free = Bitboard::new(grid);
    let mut tiles = lay_out(&free);
    let stride = free.stride;
    // Cells count from (-8, -8), where the border of empty tiles begins.
    let locate = |Cell { row, col }| {
        let row = (row + 8) as usize;
        let col = (col + 8) as usize;
        (row / 8 * stride + col / 8, 1_u64 << (col % 8 * 8 + row % 8))
    };
    // A search has at most two targets, and a lone one is counted once.
    let [first, last] = [*targets.first()?, *targets.last()?].map(locate);
    let mut total = 0;
    let mut missing = targets.len();
    for (index, bit) in [first, last] {
        tiles[index].targets |= bit;
    }
    let (index, start) = locate(from);
    tiles[index].frontier[0] = start;
    tiles[index].unseen ^= start;

    let mut queue = BranchlessQueue::new((index as u32, 0_u32));
    while let Some((index, mut steps)) = queue.pop() {
        let index = index as usize;
        let tile = &mut tiles[index];
        let mut here = std::mem::take(&mut tile.frontier[steps as usize % 2]);
        let notable = tile.exits[0] | tile.exits[1] | tile.targets;
        // With all of the frontier in one tile, it can run ahead until it has something to hand on.
        if queue.is_empty() {
            while here & notable == 0 && here != 0 {
                here = beside(here) & tile.unseen;
                tile.unseen ^= here;
                steps += 1;
            }
        } else if here & notable == 0 {
            let wake = tile.reach(beside(here), steps + 1);
            queue.push_if(wake, (index as u32, steps + 1));
            continue;
        }
        if here & tile.targets != 0 {
            let is_here = |target: &&(usize, u64)| target.0 == index && here & target.1 != 0;
            let found = [first, last].iter().take(targets.len()).filter(is_here).count();
            (total, missing) = (total + steps * found as u32, missing - found);
            if missing == 0 {
                return Some(total);
            }
        }
        let within = (tile.reach(beside(here), steps + 1), (index as u32, steps + 1));
        let mut hand_on = |index: usize, cells: u64, axis: usize| {
            let tile = &mut tiles[index];
            // The step back would find nothing.
            tile.exits[axis] &= !cells;
            (tile.reach(cells, steps + 1), (index as u32, steps + 1))
        };
        queue.push_each_if([
            within,
            hand_on(index - stride, (here & TOP_ROW) << 7, 0),
            hand_on(index + stride, (here & BOTTOM_ROW) >> 7, 0),
            hand_on(index - 1, here << 56, 1),
            hand_on(index + 1, here >> 56, 1),
        ]);
    }
    None
}

/// The tiles row by row, with empty ones all round the board.
fn lay_out(Bitboard { free, stride }: &Bitboard) -> Vec<Tile> {
    let mut tiles = vec![Tile::default(); free.len() + stride + 1];
    for at in 0..free.len() - stride - 1 {
        let index = at + stride + 1;
        let above = tiles[index - stride].unseen;
        let left = tiles[index - 1].unseen;
        let below = free[at + stride];
        let right = free[at + 1];
        let exits = [(above & BOTTOM_ROW) >> 7 | (below & TOP_ROW) << 7, left >> 56 | right << 56];
        tiles[index] = Tile { unseen: free[at], exits, ..Tile::default() };
    }
    tiles
}

/// The neighbours of some cells within their tile.
#[inline(always)]
fn beside(cells: u64) -> u64 {
    (cells & !TOP_ROW) >> 1 | (cells & !BOTTOM_ROW) << 1 | cells >> 8 | cells << 8
}
