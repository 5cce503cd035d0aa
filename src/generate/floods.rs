//! What a board has besides its walls, where the search floods it.

use crate::board::{Cell, Level, Piece, Setup, Starts, WALL};
use crate::rng::Rng;
use crate::search::Options;

/// With a pattern's own walls, enough to cut a board into regions.
const MORE_WALLS_PERCENT: usize = 38;
const CELLS_FOR_EACH_START: usize = 30;

/// Puts the puzzle's other tiles on a pattern of walls. `is_long` asks for few starts, far apart.
pub fn furnish(setup: &mut Setup, is_long: bool, rng: &mut Rng) {
    let Setup { spec, grid, .. } = setup;
    match spec.starts {
        Starts::Tile(tile) if is_long => grid.set_tile(Cell::new(0, 0), tile),
        Starts::Tile(tile) => {
            for _ in 0..=grid.tiles().len() / CELLS_FOR_EACH_START {
                grid.set_tile(rng.cell_of(grid), tile);
            }
        }
        _ => {
            for cell in grid.cells() {
                let tiles = (0..spec.tiles.len() as u8).filter(|&tile| tile != WALL);
                let tile = tiles.clone().nth(rng.below(tiles.count())).unwrap_or(WALL);
                let is_wall = !grid.is_free(cell) || !is_long && rng.percent(MORE_WALLS_PERCENT);
                grid.set_tile(cell, if is_wall { WALL } else { tile });
            }
        }
    }
}

/// Walls up whatever no flood reaches, so that the board has an answer.
pub fn without_unreached(level: &Level) -> Setup {
    let trace = level.trace(Options::default());
    let mut setup = Setup::from(level.clone());
    for cell in setup.grid.cells() {
        if trace.entry_of(Piece::at(cell)).is_none() {
            setup.grid.set_tile(cell, WALL);
        }
    }
    setup
}
