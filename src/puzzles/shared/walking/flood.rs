//! A flood that keeps no trace, on a board with a wall all round so that no step tests an edge.

use crate::board::{Cell, Grid, Move};

pub struct Flood {
    /// For each place, the worth of its tile, or 0 for a wall or once it has been reached.
    worths: Vec<u8>,
    /// From one row to the next.
    pitch: usize,
    /// The places that have been reached, and one slot more.
    queue: Vec<u32>,
    head: usize,
    tail: usize,
}

impl Flood {
    /// A tile that is worth 0 cannot be entered.
    #[inline(always)]
    pub fn new(grid: &Grid, worth_of: impl Fn(u8) -> u8) -> Self {
        let pitch = grid.cols() + 1;
        let mut worths = vec![0; (grid.rows() + 2) * pitch + 1];
        for (tiles, row) in
            grid.tiles().chunks(grid.cols()).zip(worths[pitch + 1..].chunks_mut(pitch))
        {
            row.iter_mut().zip(tiles).for_each(|(worth, &tile)| *worth = worth_of(tile));
        }
        Self { worths, pitch, queue: vec![0; grid.tiles().len() + 1], head: 0, tail: 0 }
    }

    pub fn place_of(&self, Cell { row, col }: Cell) -> usize {
        (row as usize + 1) * self.pitch + col as usize + 1
    }

    /// Whether a place can be entered, and has not been.
    #[inline(always)]
    pub fn is_open(&self, place: usize) -> bool {
        self.worths[place] != 0
    }

    /// The first place from `from` on that has not been reached, and whose worth is wanted.
    #[inline(always)]
    pub fn find(&self, from: usize, is_wanted: impl Fn(u8) -> bool) -> Option<usize> {
        self.worths[from..].iter().position(|&worth| is_wanted(worth)).map(|at| from + at)
    }

    /// Queues a place if it can be entered, and returns its worth. There is no branch, since no
    /// processor can predict which places those are.
    #[inline(always)]
    pub fn reach(&mut self, place: usize) -> u32 {
        let worth = std::mem::take(&mut self.worths[place]);
        self.queue[self.tail] = place as u32;
        self.tail += usize::from(worth != 0);
        worth.into()
    }

    /// Takes each of the steps from every place that is waiting. Returns the worth of all that it reaches.
    #[inline(always)]
    pub fn spread<const N: usize>(&mut self, steps: [Move; N]) -> u32 {
        let pitch = self.pitch as isize;
        let offsets = steps.map(Move::offset).map(|it| it.row as isize * pitch + it.col as isize);
        let mut worth = 0;
        for at in std::mem::replace(&mut self.head, self.tail)..self.tail {
            let place = self.queue[at] as usize;
            for offset in offsets {
                worth += self.reach(place.wrapping_add_signed(offset));
            }
        }
        worth
    }
}
