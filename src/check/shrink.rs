//! Makes a failing board as small as it will go.

use std::collections::HashSet;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use super::admit;
use super::boards::Recipes;
use crate::rng::Rng;
use crate::{Board, Cell, Grid, Options, Piece, Setup};

/// How many unrelated small boards are tried when cutting alone leaves a large one.
const FRESH_BOARDS: usize = 600;

/// Hands out simpler boards than the simplest that is known to fail, all within the judge's
/// limits. Call [`accept`](Self::accept) after each one that fails too.
///
/// When it runs out, no row, no column, no row with a column and no wall can be removed.
pub struct Shrinker {
    best: Board,
    offered: Option<Board>,
    /// The cuts left in this pass, the next one last. A pass goes on after a success, where
    /// starting again would retry every cut that has just failed.
    cuts: Vec<Cut>,
    pass: Pass,
    has_improved: bool,
    /// Different cuts can give one board, and a solution need not be asked twice.
    tried: HashSet<u64>,
    rng: Rng,
    has_tried_fresh: bool,
}

/// A pass is reached only when those before it have nothing more to remove.
#[derive(Clone, Copy, PartialEq)]
enum Pass {
    /// Runs of lines and of walls, halving down to single ones.
    Runs,
    /// Every row with every column.
    Pairs,
    /// Cutting can stall on a large board although some other small one fails.
    Fresh,
}

enum Cut {
    Lines {
        rows: Range<i32>,
        cols: Range<i32>,
    },
    /// The walls among these cells, counted row by row.
    Walls(Range<usize>),
    /// Puts the start that many moves along the route, which frees the lines behind it.
    Advance(usize),
    /// Puts the goal that many moves back along the route.
    Retreat(usize),
    Fresh,
}

impl Shrinker {
    pub fn new(board: Board, seed: u64) -> Self {
        Self {
            cuts: run_cuts(&board),
            best: board,
            offered: None,
            pass: Pass::Runs,
            has_improved: false,
            tried: HashSet::new(),
            rng: Rng::new(!seed),
            has_tried_fresh: false,
        }
    }

    /// Says that the board last handed out fails too.
    pub fn accept(&mut self) {
        let Some(board) = self.offered.take() else { return };
        self.best = board;
        self.has_improved = true;
        if self.pass != Pass::Runs {
            self.cuts.clear();
        }
    }

    fn begin_pass(&mut self) -> Option<()> {
        let grid = self.best.grid();
        let is_large = grid.rows().max(grid.cols()) > Recipes::of(self.best.kind()).small_side;
        (self.pass, self.cuts) = if std::mem::take(&mut self.has_improved) {
            (Pass::Runs, run_cuts(&self.best))
        } else if self.pass == Pass::Runs {
            (Pass::Pairs, pair_cuts(&self.best))
        } else if is_large && !std::mem::replace(&mut self.has_tried_fresh, true) {
            (Pass::Fresh, (0..FRESH_BOARDS).map(|_| Cut::Fresh).collect())
        } else {
            return None;
        };
        Some(())
    }

    fn apply(&mut self, cut: Cut) -> Option<Setup> {
        if let Cut::Walls(cells) = &cut
            && !self
                .best
                .grid()
                .walls()
                .iter()
                .take(cells.end)
                .skip(cells.start)
                .any(|&wall| wall != 0)
        {
            return None;
        }
        let mut setup = Setup::from(self.best.clone());
        match cut {
            Cut::Lines { rows, cols } => return without_lines(&self.best, &rows, &cols),
            Cut::Walls(cells) => {
                for cell in setup.grid.cells().take(cells.end).skip(cells.start) {
                    setup.grid.set_wall(cell, false);
                }
            }
            Cut::Advance(moves) => setup.start = Some(*route(&self.best).get(moves)?),
            Cut::Retreat(moves) => {
                setup.goal = Some(route(&self.best).iter().nth_back(moves)?.cell);
            }
            Cut::Fresh => {
                let recipes = Recipes::of(setup.kind);
                let side = recipes.small_side - self.rng.below(2);
                setup = recipes.board(side, &mut self.rng).into();
            }
        }
        Some(setup)
    }
}

impl Iterator for Shrinker {
    type Item = Board;

    fn next(&mut self) -> Option<Board> {
        self.offered = None;
        while self.offered.is_none() {
            let Some(cut) = self.cuts.pop() else {
                self.begin_pass()?;
                continue;
            };
            self.offered = (self.apply(cut).and_then(admit))
                .filter(|board| *board != self.best && self.tried.insert(fingerprint(board)));
        }
        self.offered.clone()
    }
}

/// The cuts of a [`Pass::Runs`], the first to be tried last.
fn run_cuts(board: &Board) -> Vec<Cut> {
    let (rows, cols) = (board.grid().rows(), board.grid().cols());
    let mut cuts = Vec::new();
    for run in halving_runs(rows.max(cols)) {
        let run = run.start as i32..run.end as i32;
        cuts.push(Cut::Lines { rows: run.clone(), cols: run.clone() });
        cuts.push(Cut::Lines { rows: run.clone(), cols: 0..0 });
        cuts.push(Cut::Lines { rows: 0..0, cols: run });
    }
    if !board.kind().corner_defaults {
        for moves in halves(board.answer().unwrap_or(0) as usize) {
            cuts.extend([Cut::Advance(moves), Cut::Retreat(moves)]);
        }
    }
    cuts.extend(halving_runs(rows * cols).map(Cut::Walls));
    cuts.reverse();
    cuts
}

/// Every row with every column, but for lines that equal the one before: those cut the same.
fn pair_cuts(board: &Board) -> Vec<Cut> {
    let text = Setup::from(board.clone()).rows();
    let differs = |line: &str, col: usize| line.as_bytes()[col] != line.as_bytes()[col - 1];
    let rows = (0..text.len()).filter(|&row| row == 0 || text[row] != text[row - 1]);
    let cols: Vec<usize> = (0..board.grid().cols())
        .filter(|&col| col == 0 || text.iter().any(|line| differs(line, col)))
        .collect();
    let line = |at: usize| at as i32..at as i32 + 1;
    rows.flat_map(|row| {
        cols.iter().map(move |&col| Cut::Lines { rows: line(row), cols: line(col) })
    })
    .collect()
}

/// `length`, its half, its quarter and so on, down to 1.
fn halves(length: usize) -> impl Iterator<Item = usize> {
    std::iter::successors(Some(length.max(1)), |&size| (size > 1).then_some(size / 2))
}

/// Runs of each of those sizes, from the far end: removing one does not move those still to come.
fn halving_runs(length: usize) -> impl Iterator<Item = Range<usize>> {
    halves(length).flat_map(move |size| {
        (0..length).step_by(size).rev().map(move |start| start..length.min(start + size))
    })
}

fn without_lines(board: &Board, rows: &Range<i32>, cols: &Range<i32>) -> Option<Setup> {
    let (grid, kind) = (board.grid(), board.kind());
    let moved_along = |at: i32, cut: &Range<i32>| {
        (!cut.contains(&at)).then(|| if at < cut.start { at } else { at - cut.len() as i32 })
    };
    let moved =
        |cell: Cell| Some(Cell::new(moved_along(cell.row, rows)?, moved_along(cell.col, cols)?));
    let kept = |side: usize, cut| (0..side as i32).filter_map(|at| moved_along(at, cut)).count();
    let walls =
        (grid.cells().zip(grid.walls())).filter_map(|(cell, &wall)| moved(cell).and(Some(wall)));
    let smaller =
        Grid::from_walls(kept(grid.rows(), rows), kept(grid.cols(), cols), walls.collect());
    let mut setup = Setup::new(kind, smaller.ok()?);
    if !kind.corner_defaults {
        setup.start = moved(board.start().cell).map(Piece::at);
        setup.goal = moved(board.goal());
    }
    Some(setup)
}

fn route(board: &Board) -> Vec<Piece> {
    let trace = board.trace(Options::default());
    let entries = trace.goal().map(|goal| trace.path_to(goal)).unwrap_or_default();
    entries.into_iter().map(|entry| trace.piece(entry)).collect()
}

fn fingerprint(board: &Board) -> u64 {
    let mut hasher = DefaultHasher::new();
    (board.grid().cols(), board.grid().walls(), board.start(), board.goal()).hash(&mut hasher);
    hasher.finish()
}
