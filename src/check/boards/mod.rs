//! The boards that a solution is tried on, from the samples to the judge's largest.

mod block;
mod ricochet;

use std::ops::RangeInclusive;

use super::{admit, read_all};
use crate::puzzles::BLOCK;
use crate::rng::Rng;
use crate::{Board, Cell, Grid, Kind, Setup};

/// How many boards are tried unless the caller says otherwise.
pub const DEFAULT_BUDGET: usize = 1000;

/// How the boards of one puzzle are made.
pub(super) struct Recipes {
    samples: &'static [&'static str],
    /// The side within which a mistake in the rules can be expected to show.
    pub small_side: usize,
    /// Rising ranges of sides, each with its percentage of the budget.
    stages: &'static [(RangeInclusive<usize>, usize)],
    /// A board of any style with a longer side of this length. It may be no use to the judge.
    random: fn(usize, &mut Rng) -> Option<Board>,
    /// The boards at the judge's limits that end a round, the most work last.
    pub extremes: fn() -> Vec<Board>,
}

impl Recipes {
    pub fn of(kind: &Kind) -> &'static Self {
        if *kind == BLOCK { &block::RECIPES } else { &ricochet::RECIPES }
    }

    pub fn board(&self, side: usize, rng: &mut Rng) -> Board {
        loop {
            if let Some(board) = (self.random)(side, rng) {
                return board;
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
    recipes: &'static Recipes,
    rng: Rng,
    samples: Vec<Board>,
    extremes: Vec<Board>,
    budget: usize,
    given: usize,
}

impl Boards {
    pub fn new(kind: &'static Kind, seed: u64, budget: usize) -> Self {
        let recipes = Recipes::of(kind);
        let mut extremes = (recipes.extremes)();
        extremes.truncate(budget / 10);
        let samples = read_all(kind, recipes.samples);
        Self { recipes, rng: Rng::new(seed), samples, extremes, budget, given: 0 }
    }
}

impl Iterator for Boards {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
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
            let side = self.recipes.side(index % round % random_count, random_count);
            self.recipes.board(side, &mut self.rng)
        }))
    }
}

fn grid_of(rows: usize, cols: usize, mut is_wall: impl FnMut(Cell) -> bool) -> Option<Grid> {
    let mut grid = Grid::open(rows, cols).ok()?;
    for cell in grid.cells() {
        grid.set_wall(cell, is_wall(cell));
    }
    Some(grid)
}

fn any_cell(grid: &Grid, rng: &mut Rng) -> Cell {
    Cell::new(rng.below(grid.rows()) as i32, rng.below(grid.cols()) as i32)
}

/// Toggles random cells, keeping each change that leaves the route no shorter. A long route on a
/// small board needs rare moves, and tempts a solver with illegal short cuts.
fn lengthened(mut board: Board, rng: &mut Rng) -> Board {
    let mut answer = board.answer();
    for _ in 0..(board.grid().walls().len() * 4).min(400) {
        let cell = any_cell(board.grid(), rng);
        let mut setup = Setup::from(board.clone());
        setup.grid.set_wall(cell, board.grid().is_free(cell));
        let Some(changed) = admit(setup) else { continue };
        let changed_answer = changed.answer();
        if changed_answer >= answer {
            (board, answer) = (changed, changed_answer);
        }
    }
    board
}
