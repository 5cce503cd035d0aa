//! What a puzzle declares for the checker, and the helpers that its boards are drawn with.

use std::ops::RangeInclusive;
use std::rc::Rc;

use super::flaw::Flaw;
use super::judge;
use crate::board::{Cell, Grid, Level, Setup, Spec};
use crate::rng::Rng;

/// What a puzzle declares for the checker.
pub struct TestBoards {
    /// The problem's own examples, as canonical rows joined by `/`.
    pub samples: &'static [&'static str],
    /// Boards that, with the last extreme, expose every modelled mistake. From small to large.
    pub tricky: &'static [&'static str],
    /// Boards that expose what random ones hardly ever do.
    pub rare: &'static [&'static str],
    /// The side within which a mistake in the rules can be expected to show.
    pub small_side: usize,
    /// Rising ranges of sides, each with its percentage of the budget.
    pub stages: &'static [(RangeInclusive<usize>, usize)],
    /// A board of any style with a longer side of this length. It may be no use to the judge.
    pub random: fn(usize, &mut Rng) -> Option<Level>,
    /// The boards at the judge's limits that end a round, the most work last.
    pub extremes: fn() -> Vec<Level>,
    /// The walks that the answer adds up, where a solution may search them one by one and from
    /// either end.
    pub legs: fn(&Level) -> Vec<[Cell; 2]>,
    /// The flaws that only this puzzle's solutions have, if any are modelled.
    pub flaws: fn() -> Vec<Rc<dyn Flaw>>,
    /// The usual orders of trying the moves, as indexes into the default order. Without any, no
    /// mistake is modelled.
    pub orders: fn() -> Vec<Vec<usize>>,
    /// Words or numbers of which every solution has one, and a solution to another puzzle hardly any.
    pub signs: &'static [&'static str],
}

impl TestBoards {
    /// No board and no model. A puzzle needs at least its `samples`, `stages` and `random`.
    pub const PLAIN: Self = Self {
        samples: &[],
        tricky: &[],
        rare: &[],
        small_side: 6,
        stages: &[],
        random: |_, _| None,
        extremes: Vec::new,
        legs: |_| Vec::new(),
        flaws: Vec::new,
        orders: Vec::new,
        signs: &[],
    };

    pub fn level(&self, side: usize, rng: &mut Rng) -> Level {
        loop {
            if let Some(level) = (self.random)(side, rng) {
                return level;
            }
        }
    }

    /// The side that is due when `done` of `total` random boards have been made.
    pub fn side(&self, done: usize, total: usize) -> usize {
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

/// The board that a setup makes, if the judge could have it as a test. A right solution may rely
/// on the judge's limits, so it is never shown anything else.
pub fn admit(setup: Setup) -> Option<Level> {
    let level = setup.validate().ok()?;
    let spec = level.spec();
    let start = level.start();
    let marks = level.marks();
    let has_own_cell = |(index, cell): (usize, &Cell)| {
        level.grid().is_free(*cell)
            && !spec.covers(start).contains(cell)
            && !marks[..index].contains(cell)
    };
    let is_fair = spec.layers[start.layer].can_start
        && (spec.allows_blocked_ends() || marks.iter().enumerate().all(has_own_cell))
        && judge::problems(&level).is_empty();
    is_fair.then_some(level)
}

pub fn grid_of(rows: usize, cols: usize, mut is_wall: impl FnMut(Cell) -> bool) -> Option<Grid> {
    let mut grid = Grid::blank(rows, cols).ok()?;
    for cell in grid.cells() {
        grid.set_wall(cell, is_wall(cell));
    }
    Some(grid)
}

pub fn tiled(
    spec: &'static Spec,
    rows: usize,
    cols: usize,
    tile_on: impl FnMut(Cell) -> u8,
) -> Option<Level> {
    let tiles = Grid::blank(rows, cols).ok()?.cells().map(tile_on).collect();
    admit(Setup::new(spec, Grid::new(rows, cols, tiles, spec.tiles.len()).ok()?))
}

/// Toggles random cells, keeping each change that leaves the route no shorter. A long route on a
/// small board needs rare moves, and tempts a solver with illegal short cuts.
pub fn lengthened(mut level: Level, rng: &mut Rng) -> Level {
    let mut moves = level.least_moves();
    for _ in 0..(level.grid().tiles().len() * 4).min(400) {
        let cell = rng.cell_of(level.grid());
        let mut setup = Setup::from(level.clone());
        setup.grid.set_wall(cell, level.grid().is_free(cell));
        let Some(changed) = admit(setup) else { continue };
        let changed_moves = changed.least_moves();
        if changed_moves >= moves {
            (level, moves) = (changed, changed_moves);
        }
    }
    level
}

/// Every order of the four directions, as indexes into the default one.
pub fn direction_orders() -> Vec<Vec<usize>> {
    (0..256)
        .map(|digits| vec![digits >> 6, digits >> 4 & 3, digits >> 2 & 3, digits & 3])
        .filter(|order| (0..4).all(|index| order.contains(&index)))
        .collect()
}
