//! Cells, and the four directions between them.

use serde::Serialize;
use ts_rs::TS;

/// A row and a column, counted from 0 at the top left. Signed, so that it can lie off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, TS)]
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

    /// Whether another cell is one of its eight neighbours.
    pub fn is_beside(self, other: Self) -> bool {
        self.row.abs_diff(other.row).max(self.col.abs_diff(other.col)) == 1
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
    pub const ALL: [Self; 4] = [Self::Up, Self::Down, Self::Left, Self::Right];
}
