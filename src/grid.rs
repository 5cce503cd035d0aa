//! Cells, directions and the rectangle of walls that every puzzle is played on.

use serde::Serialize;

use crate::{Cause, Fault};

/// The most rows, and the most columns, that a board may have.
pub const MAX_SIDE: usize = 1024;

/// A row and a column, counted from 0 at the top left. Signed, so that it can lie off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Cell {
    pub row: i32,
    pub col: i32,
}

impl Cell {
    pub const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    #[must_use]
    pub const fn plus(self, offset: Self) -> Self {
        Self::new(self.row + offset.row, self.col + offset.col)
    }

    #[must_use]
    pub const fn minus(self, offset: Self) -> Self {
        Self::new(self.row - offset.row, self.col - offset.col)
    }

    /// The neighbour in a direction.
    #[must_use]
    pub const fn step(self, dir: Dir) -> Self {
        const OFFSETS: &[Cell; 4] =
            &[Cell::new(-1, 0), Cell::new(1, 0), Cell::new(0, -1), Cell::new(0, 1)];
        self.plus(OFFSETS[dir as usize])
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dir {
    Up,
    Down,
    Left,
    Right,
}

impl Dir {
    /// Seeded boards depend on this order.
    pub(crate) const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];
}

/// A rectangle of free cells and walls, from 1 to [`MAX_SIDE`] a side.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    rows: usize,
    cols: usize,
    walls: Vec<u8>,
}

impl Grid {
    /// A grid without walls.
    pub(crate) fn blank(rows: usize, cols: usize) -> Result<Self, Fault> {
        Self::allow_size(rows, cols)?;
        Self::with_walls(rows, cols, vec![0; rows * cols])
    }

    /// A grid from one byte a cell, row by row: 1 for a wall, 0 for a free cell.
    pub(crate) fn with_walls(rows: usize, cols: usize, walls: Vec<u8>) -> Result<Self, Fault> {
        Self::allow_size(rows, cols)?;
        if walls.len() != rows * cols {
            return Err(Fault::new(Cause::RaggedRows));
        }
        // The solvers read eight cells as one word, so no other value may get in.
        let (eights, rest) = walls.as_chunks();
        let bits = eights.iter().fold(0, |bits, &eight| bits | u64::from_le_bytes(eight));
        if bits.to_le_bytes().iter().chain(rest).any(|&cell| cell > 1) {
            return Err(Fault::new(Cause::UnknownCharacter));
        }
        Ok(Self { rows, cols, walls })
    }

    /// Refuses a size before anything is allocated for it.
    pub(crate) fn allow_size(rows: usize, cols: usize) -> Result<(), Fault> {
        if rows > MAX_SIDE || cols > MAX_SIDE {
            Err(Fault::new(Cause::TooLarge))
        } else if rows == 0 || cols == 0 {
            Err(Fault::new(Cause::Empty))
        } else {
            Ok(())
        }
    }

    /// Moves the cells out without a copy. What is left has none, and must be replaced.
    pub(crate) fn take(&mut self) -> Self {
        std::mem::replace(self, Self { rows: 0, cols: 0, walls: Vec::new() })
    }

    pub fn rows(&self) -> usize {
        self.rows
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    /// One byte a cell, row by row: 1 for a wall, 0 for a free cell.
    pub fn walls(&self) -> &[u8] {
        &self.walls
    }

    /// The bottom-right cell.
    pub fn corner(&self) -> Cell {
        Cell::new(self.rows as i32 - 1, self.cols as i32 - 1)
    }

    #[inline]
    pub fn contains(&self, cell: Cell) -> bool {
        (cell.row as usize) < self.rows && (cell.col as usize) < self.cols
    }

    /// Whether a cell is on the board and not a wall.
    #[inline]
    pub fn is_free(&self, cell: Cell) -> bool {
        self.contains(cell) && self.walls[self.index(cell)] == 0
    }

    /// Draws or erases a wall. A cell off the board is ignored.
    pub fn set_wall(&mut self, cell: Cell, wall: bool) {
        if self.contains(cell) {
            let index = self.index(cell);
            self.walls[index] = u8::from(wall);
        }
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols as i32;
        (0..self.rows as i32).flat_map(move |row| (0..cols).map(move |col| Cell::new(row, col)))
    }

    #[inline]
    fn index(&self, cell: Cell) -> usize {
        cell.row as usize * self.cols + cell.col as usize
    }
}
