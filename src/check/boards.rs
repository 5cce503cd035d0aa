//! The boards that a solution is tried on, from the samples to the judge's largest.

use super::findings::visited_states;
use crate::board::{Cell, Grid, Level, Piece, Setup, Spec};
use crate::puzzles::shared::{TestBoards, admit};
use crate::puzzles::test_boards_of;
use crate::rng::Rng;

/// How many boards are tried unless the caller says otherwise.
pub const DEFAULT_BUDGET: usize = 1000;

/// `budget` boards that depend only on the seed and the budget. A small budget still reaches
/// large boards, and one above the default goes from small to large several times.
pub struct Boards {
    declared: &'static TestBoards,
    rng: Rng,
    samples: Vec<Level>,
    extremes: Vec<Level>,
    budget: usize,
    given: usize,
}

impl Boards {
    pub fn new(spec: &'static Spec, seed: u64, budget: usize) -> Self {
        let declared = test_boards_of(spec);
        let mut extremes = (declared.extremes)();
        extremes.truncate(budget / 10);
        let samples = read_all(spec, declared.samples);
        Self { declared, rng: Rng::new(seed), samples, extremes, budget, given: 0 }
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
            let side = self.declared.side(index % round % random_count, random_count);
            self.declared.level(side, &mut self.rng)
        }))
    }
}

/// A few boards to try by hand, for a solution that cannot be run here.
pub fn tricky_boards(spec: &'static Spec) -> Vec<Level> {
    let mut levels = read_all(spec, test_boards_of(spec).tricky);
    levels.extend((test_boards_of(spec).extremes)().pop());
    levels
}

/// The boards that expose what random ones hardly ever do.
pub fn rare_boards(spec: &'static Spec) -> Vec<Level> {
    let declared = test_boards_of(spec);
    [read_all(spec, declared.tricky), read_all(spec, declared.rare)].concat()
}

/// The small boards that show how a solution works: the samples and the tricky ones.
pub fn probe_boards(spec: &'static Spec) -> Vec<Level> {
    [read_all(spec, test_boards_of(spec).samples), read_all(spec, test_boards_of(spec).tricky)]
        .concat()
}

/// Boards with no walls, each twice the side of the last, on which a search has to go everywhere.
pub fn open_boards(spec: &'static Spec) -> Vec<Level> {
    let mut boards = Vec::from_iter([10, 20, 40].into_iter().filter_map(|it| open_board(spec, it)));
    // A robot that slides has the same few states on any open board.
    if boards.first().map(visited_states) == boards.last().map(visited_states) {
        boards.clear();
    }
    boards
}

pub fn open_board(spec: &'static Spec, side: usize) -> Option<Level> {
    let mut setup = Setup::new(spec, Grid::blank(side, side).ok()?);
    setup.start = Some(Piece::at(Cell::new(0, 0)));
    let far = setup.grid.corner();
    // The mark that is listed last is reached first.
    let corners = [far, Cell::new(0, far.col)];
    for (mark, corner) in setup.marks[..spec.marks.len()].iter_mut().rev().zip(corners) {
        *mark = Some(corner);
    }
    admit(setup)
}

pub fn read_all(spec: &'static Spec, texts: &[&str]) -> Vec<Level> {
    texts.iter().filter_map(|text| Setup::from_canonical(spec, text)?.validate().ok()).collect()
}
