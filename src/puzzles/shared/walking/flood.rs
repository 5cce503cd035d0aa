//! A flood that keeps no trace.

use wide::u8x16;

use super::walled::{CHUNK, Walled};
use crate::board::{Cell, Grid, Move};

/// So many steps are tried at once.
const GROUP: usize = 4;

pub struct Flood {
    /// A place is worth 0 once it has been reached.
    board: Walled,
    /// The places that have been reached, and room to try the steps from the last.
    queue: Vec<u32>,
    head: usize,
    tail: usize,
}

impl Flood {
    /// A tile that is worth 0 cannot be entered.
    #[inline(always)]
    pub fn new(grid: &Grid, worth_of: impl Fn(u8) -> u8) -> Self {
        let queue = vec![0; grid.tiles().len() + GROUP];
        Self { board: Walled::new(grid, worth_of), queue, head: 0, tail: 0 }
    }

    pub fn place_of(&self, cell: Cell) -> usize {
        self.board.place_of(cell)
    }

    /// Whether a place can be entered, and has not been.
    #[inline(always)]
    pub fn is_open(&self, place: usize) -> bool {
        self.board.worths[place] != 0
    }

    /// The first place from `from` on that has not been reached, and is worth at least so much.
    #[inline(always)]
    pub fn find(&self, from: usize, least: u8) -> Option<usize> {
        let chunks = self.board.worths[from..].as_chunks::<CHUNK>().0;
        chunks.iter().enumerate().find_map(|(index, &chunk)| {
            let found = u8x16::from_array(chunk).simd_ge(u8x16::splat(least)).to_bitmask();
            (found != 0).then(|| from + index * CHUNK + found.trailing_zeros() as usize)
        })
    }

    /// Queues a place if it can be entered, and returns its worth.
    #[inline(always)]
    pub fn reach(&mut self, place: usize) -> u32 {
        self.reach_each([place])
    }

    /// There is no branch, since no processor can predict which places can be entered.
    #[inline(always)]
    fn reach_each<const N: usize>(&mut self, places: [usize; N]) -> u32 {
        let worths = places.map(|place| std::mem::take(&mut self.board.worths[place]));
        let room = &mut self.queue[self.tail..][..N];
        let mut kept = 0;
        for (place, worth) in places.into_iter().zip(worths) {
            room[kept] = place as u32;
            kept += usize::from(worth != 0);
        }
        self.tail += kept;
        worths.into_iter().map(u32::from).sum()
    }

    /// Takes each of the steps from every place that is waiting. Returns the worth of all that it reaches.
    #[inline(always)]
    pub fn spread<const N: usize>(&mut self, steps: [Move; N]) -> u32 {
        const { assert!(N.is_multiple_of(GROUP)) };
        let pitch = self.board.pitch as isize;
        let offsets = steps.map(Move::offset).map(|it| it.row as isize * pitch + it.col as isize);
        let mut worth = 0;
        for at in std::mem::replace(&mut self.head, self.tail)..self.tail {
            let place = self.queue[at] as usize;
            for group in offsets.as_chunks::<GROUP>().0 {
                worth += self.reach_each(group.map(|offset| place.wrapping_add_signed(offset)));
            }
        }
        worth
    }
}
