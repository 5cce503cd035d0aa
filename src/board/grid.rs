//! The rectangle of tiles that every puzzle is played on.

use super::cell::Cell;
use super::fault::{Fault, FaultCode};

/// The most rows, and the most columns, that a board may have.
pub const MAX_SIDE: usize = 1024;

/// Every puzzle's first tile, of which a blank board is made.
pub const FREE: u8 = 0;
/// Every puzzle's second tile, and the only one that cannot be entered.
pub const WALL: u8 = 1;

/// A rectangle from 1 to [`MAX_SIDE`] a side. Each cell holds an index into its puzzle's tiles.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    rows: usize,
    cols: usize,
    tiles: Vec<u8>,
}

impl Grid {
    /// A grid of free cells.
    pub fn blank(rows: usize, cols: usize) -> Result<Self, Fault> {
        allow_size(rows, cols)?;
        Ok(Self { rows, cols, tiles: vec![FREE; rows * cols] })
    }

    /// A grid from one byte a cell, row by row, for a puzzle that has so many `kinds` of tile.
    pub fn new(rows: usize, cols: usize, tiles: Vec<u8>, kinds: usize) -> Result<Self, Fault> {
        allow_size(rows, cols)?;
        if tiles.len() != rows * cols {
            return Err(Fault::new(FaultCode::RaggedRows));
        }
        if usize::from(tiles.iter().copied().fold(FREE, u8::max)) >= kinds {
            return Err(Fault::new(FaultCode::UnknownCharacter));
        }
        Ok(Self { rows, cols, tiles })
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    pub fn longer_side(&self) -> usize {
        self.rows.max(self.cols)
    }

    /// One byte a cell, row by row.
    pub fn tiles(&self) -> &[u8] {
        &self.tiles
    }

    /// The bottom-right cell.
    pub fn corner(&self) -> Cell {
        Cell::new(self.rows as i32 - 1, self.cols as i32 - 1)
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        (cell.row as usize) < self.rows && (cell.col as usize) < self.cols
    }

    /// There is none off the board.
    #[inline]
    pub fn tile(&self, cell: Cell) -> Option<u8> {
        self.contains(cell).then(|| self.tiles[self.index(cell)])
    }

    /// Whether a cell is on the board and not a wall.
    #[inline]
    pub fn is_free(&self, cell: Cell) -> bool {
        self.tile(cell).is_some_and(|tile| tile != WALL)
    }

    /// A cell off the board is ignored.
    pub(crate) fn set_tile(&mut self, cell: Cell, tile: u8) {
        if self.contains(cell) {
            let index = self.index(cell);
            self.tiles[index] = tile;
        }
    }

    /// Makes a cell a wall or a free cell. A cell off the board is ignored.
    pub fn set_wall(&mut self, cell: Cell, wall: bool) {
        self.set_tile(cell, if wall { WALL } else { FREE });
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols as i32;
        (0..self.rows as i32).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
    }

    /// The cell that is so far on, counting row by row.
    pub fn cell_at(&self, index: usize) -> Cell {
        Cell::new((index / self.cols) as i32, (index % self.cols) as i32)
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        cell.row as usize * self.cols + cell.col as usize
    }
}

/// Refuses a size before anything is allocated for it.
fn allow_size(rows: usize, cols: usize) -> Result<(), Fault> {
    if rows > MAX_SIDE || cols > MAX_SIDE {
        Err(Fault::new(FaultCode::TooLarge))
    } else if rows == 0 || cols == 0 {
        Err(Fault::new(FaultCode::Empty))
    } else {
        Ok(())
    }
}
