//! Today's puzzle. Its boards never change between releases, so it shares nothing with the
//! generator, and `tests/frozen/daily-v1.json` guards it.

use crate::rng::Rng;
use crate::{Grid, Level, Piece, Sketch, Spec};

/// How a puzzle grows from Monday to Sunday.
#[derive(Clone, Copy)]
pub struct Week {
    pub sides: [usize; 2],
    pub moves: [usize; 2],
}

const WALL_PERCENT: usize = 22;
/// After so many changes, a board that is still too easy is begun anew.
const CHANGES: usize = 3000;

/// `day` counts from 1 January 1970, which was a Thursday.
pub fn board(spec: &'static Spec, day: u32) -> Level {
    let weekday = (day as usize + 3) % 7;
    let today = |[first, last]: [usize; 2]| first + ((last - first) * weekday + 3) / 6;
    let (side, wanted) = (today(spec.week.sides), today(spec.week.moves) as u32);
    let mut rng =
        Rng::new(spec.name.bytes().fold(u64::from(day), |seed, it| seed * 31 + u64::from(it)));
    loop {
        let Some(mut level) = scattered(spec, side, &mut rng) else { continue };
        for _ in 0..CHANGES {
            let moves = level.least_moves();
            if moves == Some(wanted) {
                return level;
            }
            let (mut sketch, cell) = (Sketch::from(level.clone()), rng.cell_of(level.grid()));
            sketch.paint(cell, level.grid().is_free(cell));
            let is_nearer = |it: &Level| (moves..=Some(wanted)).contains(&it.least_moves());
            level = sketch.validate().ok().filter(is_nearer).unwrap_or(level);
        }
    }
}

fn scattered(spec: &'static Spec, side: usize, rng: &mut Rng) -> Option<Level> {
    let mut sketch = Sketch::new(spec, Grid::blank(side, side).ok()?);
    sketch.start = sketch.start.or(Some(Piece::at(rng.cell_of(&sketch.grid))));
    for index in 0..spec.marks.len() {
        if sketch.marks[index].is_none() {
            sketch.place_mark(index, rng.cell_of(&sketch.grid)).ok()?;
        }
    }
    for cell in sketch.grid.cells() {
        sketch.paint(cell, rng.percent(WALL_PERCENT));
    }
    sketch.validate().ok().filter(|level| level.least_moves().is_some())
}
