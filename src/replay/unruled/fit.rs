//! How well a layout makes a queue's entries a walk over a grid.
//!
//! Steps to a neighbour show which two numbers are the cell, but not which is the row nor where they
//! count from. The letters under the entries do: a true reading keeps to some and off others.

use std::collections::{HashMap, HashSet};

use crate::any::{Datum, Letters};
use crate::board::{Cell, Grid};
use crate::replay::journal::Journal;
use crate::replay::layout::EntryLayout;
use crate::replay::recording::Log;

/// So many entries of each run are looked at.
const ENTRIES_EACH: usize = 600;
const LEAST_STEPS: usize = 4;
const LEAST_NEAR_SHARE: f64 = 0.75;
/// What each of these costs, in nats like the evidence of the letters.
const FAR_STEP: f64 = 2.0;
const DIAGONAL_STEP: f64 = 0.5;
const CELL_BESIDE: f64 = 0.5;
const CELL_WRAPPED: f64 = 1.0;
const CELL_AWAY: f64 = 2.0;

/// A run, and the grid that it was on.
pub struct Sample {
    pub log: Log,
    pub letters: Letters,
}

pub struct Fit {
    /// The greater, the likelier.
    pub score: f64,
    pub near_steps: usize,
    /// Whether it walks along both axes, by steps to a neighbour.
    pub is_walk: bool,
    /// Whether next to no entry lies off the grid by more than a step.
    pub is_on_grid: bool,
}

/// Only its size is used.
pub fn blank_grid(letters: &Letters) -> Grid {
    Grid::blank(letters.rows, letters.cols)
        .expect("a problem's grids are within the size of a board")
}

/// Whether a cell is on a grid, one step off it, or on it as Python wraps a negative index round.
pub fn is_in_reach(letters: &Letters, Cell { row, col }: Cell) -> bool {
    let reaches = |at: i32, side: usize| (-1 - side as i32..=side as i32).contains(&at);
    reaches(row, letters.rows) && reaches(col, letters.cols)
}

impl Fit {
    /// `journals` has one for each sample.
    pub fn of(layout: &EntryLayout, journals: &[Journal], samples: &[&Sample]) -> Option<Self> {
        let mut ways = HashMap::<Cell, usize>::new();
        let mut score = 0.0;
        let (mut places, mut away) = (0, 0);
        for (journal, Sample { letters, .. }) in journals.iter().zip(samples) {
            let grid = blank_grid(letters);
            let items = &journal.items[..journal.items.len().min(ENTRIES_EACH)];
            let cells = items.iter().map(|it| Some(layout.cells(&it.numbers, &grid)?[0]));
            let cells: Vec<Cell> = cells.collect::<Option<_>>()?;
            let (mut starts, mut parents) = (HashSet::new(), HashSet::new());
            for (item, &cell) in items.iter().zip(&cells) {
                match item.parent {
                    Some(parent) => {
                        *ways.entry(cell.minus(cells[parent])).or_default() += 1;
                        parents.extend(items[parent].parent.map(|_| cells[parent]));
                    }
                    None => drop(starts.insert(cell)),
                }
            }
            score += selectivity(letters, &starts) + selectivity(letters, &parents);
            for cell in HashSet::<&Cell>::from_iter(&cells) {
                let is_away = !is_in_reach(letters, *cell);
                (places, away) = (places + 1, away + usize::from(is_away));
                score -= match () {
                    _ if is_away => CELL_AWAY,
                    _ if cell.row.min(cell.col) < -1 => CELL_WRAPPED,
                    _ if !grid.contains(*cell) => CELL_BESIDE,
                    _ => 0.0,
                };
            }
        }
        let steps_where = |is_so: &dyn Fn(Cell) -> bool| -> usize {
            ways.iter().filter(|it| is_so(*it.0)).map(|it| it.1).sum()
        };
        let is_step = |way: Cell| way.is_beside(Cell::new(0, 0));
        let near_steps = steps_where(&is_step);
        let far_steps = steps_where(&|way| !is_step(way));
        let along_rows = steps_where(&|way| is_step(way) && way.row == 0);
        let along_cols = steps_where(&|way| is_step(way) && way.col == 0);
        let diagonal = near_steps - along_rows - along_cols;
        Some(Self {
            score: score - FAR_STEP * far_steps as f64 - DIAGONAL_STEP * diagonal as f64,
            near_steps,
            is_walk: near_steps >= LEAST_STEPS
                && near_steps as f64 >= LEAST_NEAR_SHARE * (near_steps + far_steps) as f64
                && along_rows.min(along_cols) * 20 > near_steps,
            is_on_grid: away * 50 <= places,
        })
    }
}

/// How much likelier the letters on some cells are by their own shares than by the whole grid's.
fn selectivity(letters: &Letters, cells: &HashSet<Cell>) -> f64 {
    let mut counts = HashMap::<&Datum, [f64; 2]>::new();
    let under = Vec::from_iter(cells.iter().filter_map(|&it| letters.at(it)));
    under.iter().for_each(|it| counts.entry(it).or_default()[0] += 1.0);
    for letter in &letters.cells {
        counts.entry(letter).and_modify(|it| it[1] += 1.0);
    }
    let mut gains = Vec::from_iter(counts.into_values().map(|[own, all]| {
        own * (own / under.len() as f64 / (all / letters.cells.len() as f64)).ln()
    }));
    // A sum in a fixed order is the same in every run.
    gains.sort_by(f64::total_cmp);
    gains.iter().sum()
}
