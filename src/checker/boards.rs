//! The boards that a solution is tried on, from the samples to the judge's largest.

use super::Checker;
use crate::rng::Rng;
use crate::{Cell, Grid, Level, Sketch, Spec, judge};

/// How many boards are tried unless the caller says otherwise.
pub const DEFAULT_BUDGET: usize = 1000;

impl Checker {
    pub(crate) fn level(&self, side: usize, rng: &mut Rng) -> Level {
        loop {
            if let Some(level) = (self.random)(side, rng) {
                return level;
            }
        }
    }

    /// The side that is due when `done` of `total` random boards have been made.
    fn side(&self, done: usize, total: usize) -> usize {
        let mut progress = done * 100;
        for (sides, percent) in self.stages {
            if progress < percent * total {
                return sides.start() + progress * sides.clone().count() / (percent * total);
            }
            progress -= percent * total;
        }
        self.small_side
    }
}

/// `budget` boards that depend only on the seed and the budget. A small budget still reaches
/// large boards, and one above the default goes from small to large several times.
pub struct Boards {
    checker: &'static Checker,
    rng: Rng,
    samples: Vec<Level>,
    extremes: Vec<Level>,
    budget: usize,
    given: usize,
}

impl Boards {
    pub fn new(spec: &'static Spec, seed: u64, budget: usize) -> Self {
        let checker = spec.checker;
        let mut extremes = (checker.extremes)();
        extremes.truncate(budget / 10);
        let samples = read_all(spec, checker.samples);
        Self { checker, rng: Rng::new(seed), samples, extremes, budget, given: 0 }
    }
}

impl Iterator for Boards {
    type Item = Level;

    fn next(&mut self) -> Option<Level> {
        if self.given == self.budget {
            return None;
        }
        let index = self.given;
        self.given += 1;
        let round = self.budget.min(DEFAULT_BUDGET);
        let random_count = round - self.extremes.len();
        let fixed = match index.checked_sub(random_count) {
            Some(extreme) => self.extremes.get(extreme),
            None => self.samples.get(index),
        };
        Some(fixed.cloned().unwrap_or_else(|| {
            let side = self.checker.side(index % round % random_count, random_count);
            self.checker.level(side, &mut self.rng)
        }))
    }
}

/// A few boards to try by hand, for a solution that cannot be run here.
pub fn tricky_boards(spec: &'static Spec) -> Vec<Level> {
    let mut levels = read_all(spec, spec.checker.tricky);
    levels.extend((spec.checker.extremes)().pop());
    levels
}

/// The small boards that show how a solution works: the samples and the tricky ones.
pub fn probe_boards(spec: &'static Spec) -> Vec<Level> {
    [read_all(spec, spec.checker.samples), read_all(spec, spec.checker.tricky)].concat()
}

/// The board that a sketch makes, if the judge could have it as a test. A right solution may rely
/// on the judge's limits, so it is never shown anything else.
pub fn admit(sketch: Sketch) -> Option<Level> {
    let level = sketch.validate().ok()?;
    let (spec, start, marks) = (level.spec(), level.start(), level.marks());
    let has_own_cell = |(index, cell): (usize, &Cell)| {
        level.grid().is_free(*cell)
            && !spec.covers(start).contains(cell)
            && !marks[..index].contains(cell)
    };
    let is_fair = spec.layers[start.pose].can_start
        && marks.iter().enumerate().all(has_own_cell)
        && judge::problems(&level).is_empty();
    is_fair.then_some(level)
}

/// Reads canonical rows without the reader, which the finder's bundle has no other use for.
pub fn read_all(spec: &'static Spec, texts: &[&str]) -> Vec<Level> {
    let read = |text: &&str| {
        let width = text.find('/').unwrap_or(text.len());
        let cells = text.bytes().filter(|&byte| byte != b'/');
        let cells = cells.map(|cell| spec.is_cell(cell).then_some(cell)).collect::<Option<_>>()?;
        Sketch::from_cells(spec, cells, width).ok()?.validate().ok()
    };
    texts.iter().filter_map(read).collect()
}

pub fn grid_of(rows: usize, cols: usize, mut is_wall: impl FnMut(Cell) -> bool) -> Option<Grid> {
    let mut grid = Grid::blank(rows, cols).ok()?;
    for cell in grid.cells() {
        grid.set_wall(cell, is_wall(cell));
    }
    Some(grid)
}

/// Toggles random cells, keeping each change that leaves the route no shorter. A long route on a
/// small board needs rare moves, and tempts a solver with illegal short cuts.
pub fn lengthened(mut level: Level, rng: &mut Rng) -> Level {
    let mut moves = level.least_moves();
    for _ in 0..(level.grid().walls().len() * 4).min(400) {
        let cell = rng.cell_of(level.grid());
        let mut sketch = Sketch::from(level.clone());
        sketch.grid.set_wall(cell, level.grid().is_free(cell));
        let Some(changed) = admit(sketch) else { continue };
        let changed_moves = changed.least_moves();
        if changed_moves >= moves {
            (level, moves) = (changed, changed_moves);
        }
    }
    level
}
