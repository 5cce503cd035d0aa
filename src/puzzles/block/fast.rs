//! The answer alone, from a breadth-first search that moves up to 128 states at once.
//!
//! The board is cut into 8×8 [tiles](crate::puzzles::tiles). A tile has one word for the flat
//! (horizontal) states and one for the upright states, each state being the bit of its top or left
//! cell. A shift of the robot is a shift of the word. A turn needs a free 2×2 square, and leads
//! from either flat side of that square to either upright side, or back:
//!
//! ```text
//!    square     flat      upright        bit 8 * col + row of a tile
//!     ■ ·       ■─·        ■ ■             0   8  …  56
//!     · ·       ■─·        │ │             ⋮
//!                          · ·             7  15  …  63
//! ```
//!
//! Bits that leave a tile are handed to its neighbour. Only tiles that hold part of the frontier
//! are queued, so a maze costs its length, and not its length times its area.

use crate::puzzles::tiles::{BOTTOM_ROW, TOP_ROW, Tiles};
use crate::{Board, Cell, Piece};

/// Flat states, then upright ones, as in [`Piece::pose`].
type States = [u64; 2];

#[derive(Clone, Copy, Default)]
struct Tile {
    /// The states that fit between the walls and have not been reached.
    unseen: States,
    /// The states reached after an even and after an odd number of moves, until they are expanded.
    frontier: [States; 2],
    goal: States,
    /// The cells that are the top-left, bottom-left and top-right corner of a free square.
    square: u64,
    square_above: u64,
    square_left: u64,
}

struct Wave {
    /// Row by row, with empty tiles all round the board.
    tiles: Vec<Tile>,
    stride: usize,
}

pub fn answer(board: &Board) -> Option<u32> {
    let mut wave = Wave::new(&Tiles::new(board.grid()));
    for (pose, &reach) in board.kind().poses.iter().enumerate() {
        for cell in [board.goal(), board.goal().minus(reach)] {
            let (index, bit) = wave.locate(cell);
            wave.tiles[index].goal[pose] |= bit;
        }
    }
    let Piece { cell, pose } = board.start();
    let (index, bit) = wave.locate(cell);
    wave.tiles[index].frontier[0][pose] = bit;
    wave.tiles[index].unseen[pose] ^= bit;

    let mut queue = vec![index as u32; wave.tiles.len()];
    let mut next = queue.clone();
    let (mut count, mut moves) = (1, 0);
    while count > 0 {
        let mut level = Level {
            tiles: &mut wave.tiles,
            parity: (moves as usize + 1) % 2,
            queue: &mut next,
            count: 0,
        };
        for &index in &queue[..count] {
            if level.expand(index as usize, wave.stride) {
                return Some(moves);
            }
        }
        count = level.count;
        moves += 1;
        std::mem::swap(&mut queue, &mut next);
    }
    None
}

impl Wave {
    fn new(Tiles { free, stride }: &Tiles) -> Self {
        let stride = *stride;
        let mut tiles = vec![Tile::default(); free.len() + stride + 1];
        for at in 0..free.len() - stride - 1 {
            let flat_at = |at: usize| free[at] & (left(free[at]) | free[at + 1] << 56);
            let (flat, flat_below) = (flat_at(at), flat_at(at + stride));
            let upright = free[at] & (up(free[at]) | (free[at + stride] & TOP_ROW) << 7);
            let square = flat & (up(flat) | (flat_below & TOP_ROW) << 7);
            let index = at + stride + 1;
            let square_above = down(square) | (tiles[index - stride].square & BOTTOM_ROW) >> 7;
            let square_left = right(square) | tiles[index - 1].square >> 56;
            tiles[index] = Tile {
                unseen: [flat, upright],
                square,
                square_above,
                square_left,
                ..Tile::default()
            };
        }
        Self { tiles, stride }
    }

    /// The tile and the bit of a cell, which may be just above or left of the board.
    fn locate(&self, cell: Cell) -> (usize, u64) {
        let (row, col) = ((cell.row + 8) as usize, (cell.col + 8) as usize);
        (row / 8 * self.stride + col / 8, 1 << (col % 8 * 8 + row % 8))
    }
}

struct Level<'a> {
    tiles: &'a mut [Tile],
    parity: usize,
    queue: &'a mut [u32],
    count: usize,
}

impl Level<'_> {
    #[inline(always)]
    fn expand(&mut self, index: usize, stride: usize) -> bool {
        let tile = &mut self.tiles[index];
        let [flat, upright] = std::mem::take(&mut tile.frontier[1 - self.parity]);
        if flat & tile.goal[0] | upright & tile.goal[1] != 0 {
            return true;
        }
        let (turn_up, turn_left) = (flat & tile.square_above, upright & tile.square_left);
        // The squares in this tile that a turn goes through, by the pose that it ends in.
        let to_upright = flat & tile.square | up(turn_up);
        let to_flat = upright & tile.square | left(turn_left);
        let (flat_down, upright_right) = (flat | to_flat, upright | to_upright);
        self.reach(
            index,
            [
                up(flat) | down(flat_down) | left(flat) | right(flat) | to_flat,
                up(upright) | down(upright) | left(upright) | right(upright_right) | to_upright,
            ],
        );

        let (above, beside) = ((turn_up & TOP_ROW) << 7, turn_left << 56);
        self.reach(
            index - stride,
            [(flat & TOP_ROW) << 7, (upright & TOP_ROW) << 7 | above | right(above)],
        );
        self.reach(index + stride, [(flat_down & BOTTOM_ROW) >> 7, (upright & BOTTOM_ROW) >> 7]);
        self.reach(index - 1, [flat << 56 | beside | down(beside), upright << 56]);
        self.reach(index + 1, [flat >> 56, upright_right >> 56]);
        if (above | beside) >> 63 != 0 {
            self.reach(index - stride + 1, [0, above >> 56]);
            self.reach(index + stride - 1, [(beside & BOTTOM_ROW) >> 7, 0]);
        }
        false
    }

    #[inline(always)]
    fn reach(&mut self, index: usize, [flat, upright]: States) {
        let tile = &mut self.tiles[index];
        let (flat, upright) = (flat & tile.unseen[0], upright & tile.unseen[1]);
        if flat | upright != 0 {
            tile.unseen = [tile.unseen[0] ^ flat, tile.unseen[1] ^ upright];
            let waiting = &mut tile.frontier[self.parity];
            self.queue[self.count] = index as u32;
            self.count += usize::from(waiting[0] | waiting[1] == 0);
            *waiting = [waiting[0] | flat, waiting[1] | upright];
        }
    }
}

const fn up(cells: u64) -> u64 {
    (cells & !TOP_ROW) >> 1
}

const fn down(cells: u64) -> u64 {
    (cells & !BOTTOM_ROW) << 1
}

const fn left(cells: u64) -> u64 {
    cells >> 8
}

const fn right(cells: u64) -> u64 {
    cells << 8
}
