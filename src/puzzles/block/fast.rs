//! The answer alone, from a breadth-first search that moves up to 128 states at once.
//!
//! The board is cut into 8×8 [tiles](crate::puzzles::shared::bitboard). A tile's states are one vector of two
//! words, each state being the bit of its top or left cell:
//!
//! ```text
//!     flat (horizontal)       upright (vertical)
//!      0   8  …  56            0   8  …  56
//!      ⋮                       ⋮
//!      7  15  …  63            7  15  …  63
//! ```
//!
//! A shift of the robot is a shift of both words. A turn needs a free 2×2 square, and leads from
//! either flat side of that square to either upright side, or back:
//!
//! ```text
//!      ■─·                     ■ ■
//!                  ⇄           │ │
//!      ■─·                     · ·
//! ```
//!
//! Bits that leave a tile are handed to its neighbour. Only tiles that hold part of the frontier
//! are queued, so a maze costs its length, and not its length times its area. A lone, small
//! frontier is left to a [`Window`].

use wide::u64x2;

use super::corridor::Window;
use crate::board::{Cell, Layer, Level, Piece};
use crate::puzzles::shared::bitboard::{BOTTOM_ROW, Bitboard, TOP_ROW, shifted};
use crate::puzzles::shared::queue::BranchlessQueue;

/// Flat states, then upright ones, as in [`Piece::layer`].
type States = u64x2;

const NONE: States = States::splat(0);
const TOP: States = States::splat(TOP_ROW);
const BOTTOM: States = States::splat(BOTTOM_ROW);
/// The states from which a turn can lead into a tile that only touches this one at a corner.
const CORNERS: States = States::from_array([1 << 7, 1 << 56]);

#[derive(Clone, Copy, Default)]
struct Tile {
    /// The states that fit between the walls and have not been reached.
    unseen: States,
    /// The states reached in an even and in an odd number of moves, until they are expanded.
    frontier: [States; 2],
    goal: States,
    /// Where there is a free square to turn through on each side. Each is in the half of the layer
    /// that the turn ends in.
    turn_up: States,
    turn_down: States,
    turn_left: States,
    turn_right: States,
}

pub fn least_moves(level: &Level) -> Option<u32> {
    let free = Bitboard::new(level.grid());
    let mut tiles = lay_out(&free);
    let stride = free.stride;
    // Cells count from (-8, -8), where the border of empty tiles begins.
    let locate = |Piece { cell: Cell { row, col }, layer }| {
        let row = (row + 8) as usize;
        let col = (col + 8) as usize;
        let mut states = [0; 2];
        states[layer] = 1 << (col % 8 * 8 + row % 8);
        (row / 8 * stride + col / 8, States::from_array(states))
    };
    for (layer, &Layer { reach, .. }) in level.spec().layers.iter().enumerate() {
        for cell in [level.goal(), level.goal().minus(reach)] {
            let (index, state) = locate(Piece { cell, layer });
            tiles[index].goal |= state;
        }
    }
    let (index, start) = locate(level.start());
    tiles[index].frontier[0] = start;
    tiles[index].unseen ^= start;
    spread(&mut tiles, &free, index, level.goal())
}

/// The tiles row by row, with empty ones all round the board.
fn lay_out(Bitboard { free, stride }: &Bitboard) -> Vec<Tile> {
    let mut tiles = vec![Tile::default(); free.len() + stride + 1];
    // Each cell's neighbour to the right, or below, given the next tile that way.
    let beside = |cells: u64, next: u64| cells >> 8 | next << 56;
    let below = |cells: u64, next: u64| (cells & !TOP_ROW) >> 1 | (next & TOP_ROW) << 7;
    let flat_in = |at: usize| free[at] & beside(free[at], free[at + 1]);
    for at in 0..free.len() - stride - 1 {
        let flat = flat_in(at);
        let upright = free[at] & below(free[at], free[at + stride]);
        let squares = flat & below(flat, flat_in(at + stride));
        let turn_down = States::from_array([0, squares]);
        let turn_right = States::from_array([squares, 0]);
        let index = at + stride + 1;
        tiles[index] = Tile {
            unseen: States::from_array([flat, upright]),
            turn_up: down(turn_down) | (tiles[index - stride].turn_down & BOTTOM) >> 7,
            turn_left: right(turn_right) | tiles[index - 1].turn_right >> 56,
            turn_down,
            turn_right,
            ..Tile::default()
        };
    }
    tiles
}

/// Expands one tile's frontier at a time, until one holds a goal state.
fn spread(tiles: &mut [Tile], free: &Bitboard, first: usize, goal: Cell) -> Option<u32> {
    let stride = free.stride;
    let mut queue = BranchlessQueue::new((first as u32, 0));
    while let Some((index, moves)) = queue.pop() {
        let index = index as usize;
        let parity = moves as usize % 2;
        let tile = &mut tiles[index];
        let here = std::mem::take(&mut tile.frontier[parity]);
        if here & tile.goal != NONE {
            return Some(moves);
        }
        if queue.is_empty() && tile.goal == NONE {
            let corner =
                Cell::new((index / stride) as i32 * 8 - 8, (index % stride) as i32 * 8 - 8);
            let seen = (!tile.unseen).to_array();
            let mut window = Window { corner, frontier: here.to_array(), seen };
            if window.has_room() {
                let moves = moves + window.follow(free, goal);
                queue.push_each_if(put_back(&window, tiles, stride, moves));
                continue;
            }
        }
        // A turn swaps the layer, and then carries the state's bit at most one cell each way.
        let turned = here.shuffle_consts::<1, 0>();
        let turn_up = turned & tile.turn_up;
        let turn_down = turned & tile.turn_down;
        let turn_left = turned & tile.turn_left;
        let turn_right = turned & tile.turn_right;
        let going_up = here | turn_up | right(turn_up);
        let going_left = here | turn_left | down(turn_left);
        let going_down = here | turn_right | left(turn_left);
        let going_right = here | turn_down | up(turn_up);
        let within = up(going_up) | down(going_down) | left(going_left) | right(going_right);

        // Whether the tile's own frontier goes on is too hard to predict for a branch.
        let new = (within | turn_down | turn_right) & tile.unseen;
        let waiting = &mut tile.frontier[1 - parity];
        queue.push_if((*waiting == NONE) & (new != NONE), (index as u32, moves + 1));
        *waiting |= new;
        tile.unseen ^= new;
        let mut reach = |index: usize, states: States| {
            let tile = &mut tiles[index];
            let new = states & tile.unseen;
            if new != NONE {
                let waiting = &mut tile.frontier[1 - parity];
                queue.push_if(*waiting == NONE, (index as u32, moves + 1));
                *waiting |= new;
                tile.unseen ^= new;
            }
        };
        reach(index - stride, (going_up & TOP) << 7);
        reach(index + stride, (going_down & BOTTOM) >> 7);
        reach(index - 1, going_left << 56);
        reach(index + 1, going_right >> 56);
        if (turn_up | turn_left) & CORNERS != NONE {
            reach(index - stride + 1, (turn_up & CORNERS) >> 49);
            reach(index + stride - 1, (turn_left & CORNERS) << 49);
        }
    }
    None
}

/// Writes a window into the tiles under it, and says of each whether it is to be queued.
#[inline(always)]
fn put_back(
    window: &Window,
    tiles: &mut [Tile],
    stride: usize,
    moves: u32,
) -> [(bool, (u32, u32)); 4] {
    let Cell { row, col } = window.corner.plus(Cell::new(8, 8));
    [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, right)| {
        let index = (row / 8 + down) as usize * stride + (col / 8 + right) as usize;
        let back = Cell::new(row % 8 - 8 * down, col % 8 - 8 * right);
        let [frontier, seen] = [window.frontier, window.seen]
            .map(|states| States::from_array(states.map(|layer| shifted(layer, back))));
        tiles[index].frontier[moves as usize % 2] = frontier;
        tiles[index].unseen &= !seen;
        (frontier != NONE, (index as u32, moves))
    })
}

#[inline(always)]
fn up(states: States) -> States {
    (states & !TOP) >> 1
}

#[inline(always)]
fn down(states: States) -> States {
    (states & !BOTTOM) << 1
}

#[inline(always)]
fn left(states: States) -> States {
    states >> 8
}

#[inline(always)]
fn right(states: States) -> States {
    states << 8
}
