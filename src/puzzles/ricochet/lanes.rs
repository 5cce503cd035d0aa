//! Walls as bit rows and bit columns, so that a slide is a count of zeros.
//!
//! Rows and columns are all *lines*, numbered in one series with the rows first. A cell is where
//! two lines cross, and has a bit in each: `line * pitch + cross`. Changing from a row to a column,
//! or back, is then only a swap of the two numbers. Every bit outside the board is a wall.
//!
//! ```text
//!                               cross  0 1    16 17 18
//!   . . D      line 0 (row 0)                  0  0  1
//!   D . .      line 1 (row 1)                  1  0  0
//!              line 16 (column 0)      0 1
//!              line 17 (column 1)      0 0
//!              line 18 (column 2)      1 0
//! ```

use crate::puzzles::tiles::{Tiles, transposed};
use crate::{Cell, Dir, Grid};

/// Bytes of wall before the first line and after the last, so that any cell's word can be read.
const MARGIN: usize = 8;

pub struct Lanes {
    walls: Vec<u8>,
    /// Bits from one line to the next.
    pitch: usize,
    /// The line number of column 0.
    first_col: usize,
}

/// A cell, as seen from one of its two lines.
#[derive(Clone, Copy)]
pub struct Crossing {
    pub line: u32,
    pub cross: u32,
}

impl Lanes {
    pub fn new(grid: &Grid) -> Self {
        let tiles = Tiles::new(grid);
        let (down, across) = (grid.rows().div_ceil(8), grid.cols().div_ceil(8));
        // In bytes, which hold eight crossings, and in bands of eight lines. The rows' bits start
        // `first_col` late, so a spare band keeps them clear of the columns'.
        let (pitch, first_col) = (down.max(across) + 1, down + 1);
        let mut walls = vec![u8::MAX; (first_col + across) * 8 * pitch + 2 * MARGIN];
        let mut put = |band: usize, byte: usize, tile: u64| {
            let first = MARGIN + band * 8 * pitch + byte;
            for line in 0..8 {
                walls[first + line * pitch] = (tile >> (8 * line)) as u8;
            }
        };
        for row in 0..down {
            for (col, &free) in (first_col..).zip(&tiles.free[row * tiles.stride..][..across]) {
                put(row, col, transposed(!free));
                put(col, row, !free);
            }
        }
        Self { walls, pitch: 8 * pitch, first_col: 8 * first_col }
    }

    /// A cell in its row, and in its column.
    #[inline]
    pub fn crossings(&self, cell: Cell) -> [Crossing; 2] {
        let (row, col) = (cell.row as u32, self.first_col as u32 + cell.col as u32);
        [Crossing { line: row, cross: col }, Crossing { line: col, cross: row }]
    }

    /// The cell on which a slide from `from` comes to rest.
    #[inline]
    pub fn slide(&self, from: Cell, dir: Dir) -> Cell {
        let Cell { row, col } = from;
        let [in_row, in_col] = self.crossings(from).map(|crossing| self.bit(crossing));
        match dir {
            Dir::Up => Cell::new(row - self.room_before(in_col) as i32, col),
            Dir::Down => Cell::new(row + self.room_after(in_col) as i32, col),
            Dir::Left => Cell::new(row, col - self.room_before(in_row) as i32),
            Dir::Right => Cell::new(row, col + self.room_after(in_row) as i32),
        }
    }

    pub fn bit_count(&self) -> usize {
        8 * self.walls.len()
    }

    #[inline]
    pub fn bit(&self, Crossing { line, cross }: Crossing) -> usize {
        8 * MARGIN + line as usize * self.pitch + cross as usize
    }

    /// How many free cells follow a bit in its line.
    #[inline]
    pub fn room_after(&self, bit: usize) -> usize {
        let mut next = bit + 1;
        loop {
            let ahead = self.word(next / 8) >> (next % 8);
            if ahead != 0 {
                return next + ahead.trailing_zeros() as usize - bit - 1;
            }
            next += 56;
        }
    }

    /// How many free cells precede a bit in its line.
    #[inline]
    pub fn room_before(&self, bit: usize) -> usize {
        let mut next = bit - 1;
        loop {
            let behind = self.word(next / 8 - 7) << (7 - next % 8);
            if behind != 0 {
                return bit - 1 - next + behind.leading_zeros() as usize;
            }
            next -= 56;
        }
    }

    /// Words start at any byte, so that one read sees at least 56 cells wherever a slide starts.
    #[inline]
    fn word(&self, byte: usize) -> u64 {
        let bytes = self.walls.get(byte..byte + 8).and_then(|bytes| bytes.try_into().ok());
        bytes.map_or(u64::MAX, u64::from_le_bytes)
    }
}
