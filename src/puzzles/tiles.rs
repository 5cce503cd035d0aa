//! A grid's free cells as tiles of 8×8 bits, from which both fast solvers start.
//!
//! A tile is a `u64` with a byte for each column, so the cell at (row, col) is bit `8 * col + row`:
//!
//! ```text
//!   0   8  16  …  56
//!   1   9  17  …  57      one row down:        << 1
//!   ⋮                     one column right:    << 8
//!   7  15  23  …  63
//! ```

use crate::Grid;

pub const TOP_ROW: u64 = 0x0101_0101_0101_0101;
pub const BOTTOM_ROW: u64 = TOP_ROW << 7;

/// Row by row, with an empty tile after each row and an empty row below, so that every tile on the
/// board has a neighbour to its right and below it. Cells off the board are not free.
pub struct Tiles {
    pub free: Vec<u64>,
    /// Tiles from one row to the next.
    pub stride: usize,
}

impl Tiles {
    pub fn new(grid: &Grid) -> Self {
        let (rows, cols) = (grid.rows(), grid.cols());
        let across = cols.div_ceil(8);
        let stride = across + 1;
        let mut free = vec![0; (rows.div_ceil(8) + 1) * stride];
        for row in 0..rows {
            // Eight cells of a byte each are already a tile's top row. The last eight may run on
            // into the next row of the grid; that excess is cut off afterwards.
            let (eights, rest) = grid.walls()[row * cols..].as_chunks();
            let band = &mut free[row / 8 * stride..][..across];
            let in_row = |walls: u64| (walls ^ TOP_ROW) << (row % 8);
            for (tile, &eight) in band.iter_mut().zip(eights) {
                *tile |= in_row(u64::from_le_bytes(eight));
            }
            if let Some(tile) = band.get_mut(eights.len()) {
                *tile |= in_row(rest.iter().rfold(0, |walls, &wall| walls << 8 | u64::from(wall)));
            }
            band[across - 1] &= u64::MAX >> (8 * (8 * across - cols));
        }
        Self { free, stride }
    }
}

/// Mirrors a tile in its diagonal, by swapping ever larger blocks across it.
#[inline]
pub fn transposed(tile: u64) -> u64 {
    let swap = |tile: u64, distance: u32, blocks: u64| {
        let differing = (tile ^ tile >> distance) & blocks;
        tile ^ differing ^ differing << distance
    };
    let tile = swap(tile, 7, 0x00aa_00aa_00aa_00aa);
    let tile = swap(tile, 14, 0x0000_cccc_0000_cccc);
    swap(tile, 28, 0x0000_0000_f0f0_f0f0)
}
