//! A board with a wall all round, so that no step tests an edge.

use crate::board::{Cell, Grid};

/// So many bytes can be read at once from any place on the board.
pub const CHUNK: usize = 16;

pub struct Walled {
    /// For each place, the worth of its tile, or 0 for a wall.
    pub worths: Vec<u8>,
    /// From one row to the next. Two rows share the wall between them.
    pub pitch: usize,
}

impl Walled {
    #[inline(always)]
    pub fn new(grid: &Grid, worth_of: impl Fn(u8) -> u8) -> Self {
        let pitch = grid.cols() + 1;
        let mut worths = vec![0; (grid.rows() + 2) * pitch + CHUNK];
        for (tiles, row) in
            grid.tiles().chunks(grid.cols()).zip(worths[pitch + 1..].chunks_mut(pitch))
        {
            row.iter_mut().zip(tiles).for_each(|(worth, &tile)| *worth = worth_of(tile));
        }
        Self { worths, pitch }
    }

    pub fn place_of(&self, Cell { row, col }: Cell) -> usize {
        (row as usize + 1) * self.pitch + col as usize + 1
    }
}
