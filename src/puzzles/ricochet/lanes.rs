//! Walls as bit rows and bit columns, so that a slide skips 64 cells at a time.

use crate::{Cell, Dir, Grid};

pub struct Lanes {
    rows: BitLines,
    cols: BitLines,
}

impl Lanes {
    pub fn new(grid: &Grid) -> Self {
        let mut rows = BitLines::new(grid.rows(), grid.cols());
        let mut cols = BitLines::new(grid.cols(), grid.rows());
        for (row, walls) in grid.walls().chunks(grid.cols()).enumerate() {
            for (col, &wall) in walls.iter().enumerate() {
                rows.mark(row, col + 1, wall != 0);
                cols.mark(col, row + 1, wall != 0);
            }
        }
        Self { rows, cols }
    }

    /// The cell on which a slide from `from` comes to rest.
    #[inline]
    pub fn slide(&self, from: Cell, dir: Dir) -> Cell {
        let Cell { row, col } = from;
        match dir {
            Dir::Up => Cell::new(self.cols.stop_before(col, row), col),
            Dir::Down => Cell::new(self.cols.stop_after(col, row), col),
            Dir::Left => Cell::new(row, self.rows.stop_before(row, col)),
            Dir::Right => Cell::new(row, self.rows.stop_after(row, col)),
        }
    }
}

/// Cell `i` of a line is bit `i + 1`. The bits at both ends are set, as the board's edges.
struct BitLines {
    words_per_line: usize,
    words: Vec<u64>,
}

impl BitLines {
    fn new(count: usize, length: usize) -> Self {
        let words_per_line = (length + 2).div_ceil(64);
        let mut lines = Self { words_per_line, words: vec![0; count * words_per_line] };
        for line in 0..count {
            lines.mark(line, 0, true);
            lines.mark(line, length + 1, true);
        }
        lines
    }

    fn mark(&mut self, line: usize, bit: usize, wall: bool) {
        self.words[line * self.words_per_line + bit / 64] |= u64::from(wall) << (bit % 64);
    }

    fn stop_after(&self, line: i32, at: i32) -> i32 {
        let (base, bit) = (line as usize * self.words_per_line, at as usize + 1);
        let mut word = bit / 64;
        let mut walls = self.words[base + word] & (u64::MAX << (bit % 64));
        while walls == 0 {
            word += 1;
            walls = self.words[base + word];
        }
        (word as u32 * 64 + walls.trailing_zeros()) as i32 - 2
    }

    fn stop_before(&self, line: i32, at: i32) -> i32 {
        let (base, bit) = (line as usize * self.words_per_line, at as usize + 1);
        let mut word = bit / 64;
        let mut walls = self.words[base + word] & (u64::MAX >> (63 - bit % 64));
        while walls == 0 {
            word -= 1;
            walls = self.words[base + word];
        }
        (word as u32 * 64 + walls.ilog2()) as i32
    }
}
