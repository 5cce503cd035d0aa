//! Answers without a trace.

use wasm_bindgen::prelude::*;

use super::convert::{JsSetup, judge_answer};

#[wasm_bindgen]
pub fn answer(setup: &JsSetup) -> Result<i32, JsValue> {
    Ok(judge_answer(setup.read_board()?.answer()))
}

/// The short way in for boards exactly as the judge writes them. These exports take the cells row
/// by row and give no answer for anything else, so the reader alone decides what is wrong with it.
#[cfg(feature = "tools")]
mod judge {
    use wasm_bindgen::prelude::*;

    use super::judge_answer;
    use crate::puzzles::{BLOCK, RICOCHET};
    use crate::{Cell, Grid, Piece, Setup};

    /// `cells` are the characters `.DRG`, in ASCII.
    #[wasm_bindgen]
    pub fn solve_ricochet(mut cells: Vec<u8>, rows: usize, cols: usize) -> Option<i32> {
        let [start, goal] = letters_to_walls(&mut cells)?;
        let grid = Grid::from_walls(rows, cols, cells).ok()?;
        let cell = |index: usize| Cell::new((index / cols) as i32, (index % cols) as i32);
        let start = start.map(cell).map(Piece::at);
        solve(Setup { kind: &RICOCHET, grid, start, goal: goal.map(cell) })
    }

    /// `cells` are the numbers 0 and 1.
    #[wasm_bindgen]
    pub fn solve_block(cells: Vec<u8>, rows: usize, cols: usize) -> Option<i32> {
        solve(Setup::new(&BLOCK, Grid::from_walls(rows, cols, cells).ok()?))
    }

    fn solve(setup: Setup) -> Option<i32> {
        Some(judge_answer(setup.validate().ok()?.answer()))
    }

    /// Rewrites each letter as 1 for a wall or 0, and returns where `R` and `G` were.
    fn letters_to_walls(cells: &mut [u8]) -> Option<[Option<usize>; 2]> {
        let mut marks = [None; 2];
        let mut one_by_one = |cells: &mut [u8], first: usize| {
            for (index, cell) in (first..).zip(cells) {
                match *cell {
                    b'R' if marks[0].is_none() => marks[0] = Some(index),
                    b'G' if marks[1].is_none() => marks[1] = Some(index),
                    letter if (letter == RICOCHET.free) | (letter == RICOCHET.wall) => {}
                    _ => return None,
                }
                *cell = u8::from(*cell == RICOCHET.wall);
            }
            Some(())
        };
        let (eights, rest) = cells.as_chunks_mut();
        for (index, eight) in eights.iter_mut().enumerate() {
            match plain_walls(*eight) {
                Some(walls) => *eight = walls,
                None => one_by_one(eight, 8 * index)?,
            }
        }
        one_by_one(rest, 8 * eights.len())?;
        Some(marks)
    }

    /// Eight letters at once, if each is a free cell or a wall. One bit tells those two apart, and
    /// spelling the letters out again from that bit shows whether there was any other.
    fn plain_walls(letters: [u8; 8]) -> Option<[u8; 8]> {
        let difference = RICOCHET.free ^ RICOCHET.wall;
        let changes = u64::from_le_bytes(letters) ^ u64::from_le_bytes([RICOCHET.free; 8]);
        let walls = changes >> difference.trailing_zeros() & u64::from_le_bytes([1; 8]);
        (walls * u64::from(difference) == changes).then_some(walls.to_le_bytes())
    }
}
