//! A grid's free cells as tiles of 8×8 bits, from which the fast solvers start.
//!
//! A tile is a `u64` with a byte for each column, so the cell at (row, col) is bit `8 * col + row`:
//!
//! ```text
//!   0   8  16  …  56
//!   1   9  17  …  57      one row down:        << 1
//!   ⋮                     one column right:    << 8
//!   7  15  23  …  63
//! ```

use wide::bytemuck::cast;
use wide::u8x16;

use crate::board::{Cell, Grid};

pub const TOP_ROW: u64 = 0x0101_0101_0101_0101;
pub const BOTTOM_ROW: u64 = TOP_ROW << 7;

/// Row by row, with an empty tile after each row and an empty row below, so that every tile on the
/// board has a neighbour to its right and below it. Cells off the board are not free.
pub struct Bitboard {
    pub free: Vec<u64>,
    /// Bitboard from one row to the next.
    pub stride: usize,
}

impl Bitboard {
    pub fn new(grid: &Grid) -> Self {
        let rows = grid.rows();
        let cols = grid.cols();
        let stride = cols.div_ceil(8) + 1;
        let mut free = vec![0; (rows.div_ceil(8) + 1) * stride];
        let length = 8 * cols + 16;
        for (top, band) in (0..rows).step_by(8).zip(free.chunks_exact_mut(stride)) {
            let walls = &grid.tiles()[top * cols..];
            if walls.len() >= length {
                pack_band(walls, cols, band);
            } else {
                let mut padded = vec![1; length];
                padded[..walls.len()].copy_from_slice(walls);
                pack_band(&padded, cols, band);
            }
        }
        Self { free, stride }
    }

    /// The 8×8 cells from any corner on, as a tile. The corner is less than a tile off the board.
    #[inline(always)]
    pub fn window(&self, corner: Cell) -> u64 {
        let first = corner.row.div_euclid(8) as isize * self.stride as isize
            + corner.col.div_euclid(8) as isize;
        let [row, col] = [corner.row, corner.col].map(|it| it.rem_euclid(8) as u32);
        let tile = |index: isize| self.free.get(index as usize).copied().unwrap_or(0);
        let band = |at| tile(at) >> (8 * col) | tile(at + 1) << 8 << (56 - 8 * col);
        let upper_rows = (0xff >> row) * TOP_ROW;
        band(first) >> row & upper_rows
            | band(first + self.stride as isize) << (8 - row) & !upper_rows
    }
}

/// Moves a tile's cells by up to eight rows and columns. Those that leave it are lost.
#[inline(always)]
pub fn shifted(tile: u64, Cell { row, col }: Cell) -> u64 {
    let [down, up, right, left] = [row, -row, col, -col].map(|by| by.max(0) as u32);
    let staying = u64::from((0xff_u32 >> down << up) as u8) * TOP_ROW;
    ((tile & staying) << down >> up).unbounded_shl(8 * right).unbounded_shr(8 * left)
}

/// Packs eight rows into a row of tiles. It reads up to 15 cells past the end of each row.
fn pack_band(walls: &[u8], cols: usize, band: &mut [u64]) {
    let count = cols.div_ceil(16);
    let row = |row: usize| &walls[row * cols..].as_chunks().0[..count];
    let rows = [row(7), row(6), row(5), row(4), row(3), row(2), row(1), row(0)];
    for (index, pair) in band.as_chunks_mut::<2>().0[..count].iter_mut().enumerate() {
        // Sixteen cells of a byte each are already the top row of two tiles. Doubling a byte moves
        // it down a row, so the rows are stacked from the bottom one up.
        let mut walls = u8x16::splat(0);
        for row in &rows {
            walls = walls + walls + u8x16::from_array(row[index]);
        }
        *pair = cast::<_, [u64; 2]>(!walls).map(u64::from_le);
    }
    band[cols / 8] &= (1 << (8 * (cols % 8))) - 1;
    band[band.len() - 1] = 0;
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

/// Mirrors a square of 8×8 bytes in its diagonal. Three perfect shuffles of 64 bytes do that.
#[inline]
pub fn bytes_transposed(words: [u64; 8]) -> [u64; 8] {
    let shuffle = |[a, b, c, d]: [u8x16; 4]| {
        [a.interleave_low(c), a.interleave_high(c), b.interleave_low(d), b.interleave_high(d)]
    };
    cast::<_, [u64; 8]>(shuffle(shuffle(shuffle(cast(words.map(u64::to_le)))))).map(u64::from_le)
}
