//! The short way in, for boards exactly as the judge writes them.
//!
//! The cells come row by row. Anything else is not read, so that the reader alone decides what
//! is wrong with it. Always inlined, so that each puzzle's export has its letters as constants.

use wide::u8x16;

use crate::{Cell, Grid, Level, MOST_MARKS, Piece, Sketch, Spec};

/// `cells` are the puzzle's characters, in ASCII.
#[inline(always)]
pub fn strings(spec: &'static Spec, mut cells: Vec<u8>, rows: usize, cols: usize) -> Option<Level> {
    let [start, marks @ ..] = letters_to_walls(spec, &mut cells)?;
    let grid = Grid::with_walls(rows, cols, cells).ok()?;
    let cell = |index: usize| Cell::new((index / cols) as i32, (index % cols) as i32);
    let (start, marks) = (start.map(cell).map(Piece::at), marks.map(|mark| mark.map(cell)));
    Sketch { spec, grid, start, marks }.validate().ok()
}

/// `cells` are the numbers 0 and 1, either of which may be the puzzle's wall.
#[inline(always)]
pub fn integers(
    spec: &'static Spec,
    mut cells: Vec<u8>,
    rows: usize,
    cols: usize,
) -> Option<Level> {
    let free = spec.free - b'0';
    if free != 0 {
        cells.iter_mut().for_each(|cell| *cell ^= free);
    }
    Sketch::new(spec, Grid::with_walls(rows, cols, cells).ok()?).validate().ok()
}

/// Rewrites each letter as 1 for a wall or 0, and returns where the start and each mark were.
#[inline(always)]
fn letters_to_walls(spec: &Spec, cells: &mut [u8]) -> Option<[Option<usize>; 1 + MOST_MARKS]> {
    let &Spec { free, wall, .. } = spec;
    let mut places = [None; _];
    let mut at = 0;
    while at < cells.len() {
        at += convert_tiles(&mut cells[at..], free, wall);
        let end = cells.len().min(at + 16);
        for (index, cell) in (at..).zip(&mut cells[at..end]) {
            if (*cell != free) & (*cell != wall) {
                let mark = spec.all_marks().position(|mark| mark.letter == *cell)?;
                if places[mark].replace(index).is_some() {
                    return None;
                }
            }
            *cell = u8::from(*cell == wall);
        }
        at = end;
    }
    Some(places)
}

/// Rewrites sixteen letters at a time for as long as all are free cells or walls. Returns how
/// many that was.
#[inline(never)]
fn convert_tiles(cells: &mut [u8], free: u8, wall: u8) -> usize {
    let mut count = 0;
    for chunk in cells.as_chunks_mut().0 {
        let letters = u8x16::from_array(*chunk);
        let walls = letters.simd_eq(u8x16::splat(wall));
        if !(walls | letters.simd_eq(u8x16::splat(free))).all() {
            break;
        }
        *chunk = (-walls).to_array();
        count += 16;
    }
    count
}
