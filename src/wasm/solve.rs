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
    use wide::u8x16;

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
        let mut at = 0;
        while at < cells.len() {
            at += convert_plain(&mut cells[at..]);
            let end = cells.len().min(at + 16);
            for (index, cell) in (at..).zip(&mut cells[at..end]) {
                if (*cell != RICOCHET.free) & (*cell != RICOCHET.wall) {
                    let mark = b"RG".iter().position(|letter| letter == cell)?;
                    if marks[mark].replace(index).is_some() {
                        return None;
                    }
                }
                *cell = u8::from(*cell == RICOCHET.wall);
            }
            at = end;
        }
        Some(marks)
    }

    /// Rewrites sixteen letters at a time for as long as all are free cells or walls. Returns how
    /// many that was.
    #[inline(never)]
    fn convert_plain(cells: &mut [u8]) -> usize {
        let mut count = 0;
        for chunk in cells.as_chunks_mut().0 {
            let letters = u8x16::from_array(*chunk);
            let walls = letters.simd_eq(u8x16::splat(RICOCHET.wall));
            if !(walls | letters.simd_eq(u8x16::splat(RICOCHET.free))).all() {
                break;
            }
            *chunk = (-walls).to_array();
            count += 16;
        }
        count
    }
}
