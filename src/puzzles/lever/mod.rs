//! Maze Escape: the robot walks to the lever, and only then does the exit count.

pub(super) mod boards;
mod flaws;

use crate::board::{
    Argument, Attempt, Cell, GOAL, Grid, Judge, Layer, Level, Mark, Measure, Order, Piece,
    Recognition, Rules, Spec, Starts,
};
use crate::puzzles::shared::{Games, Solver, walking};
use crate::search::{Answer, Strides};

/// The lever's place among the marks.
pub const LEVER: usize = 1;
/// The layer of the states in which the lever has been pulled.
pub const PULLED: usize = 1;

pub static SPEC: Spec = Spec {
    name: "lever",
    tiles: "OX",
    start: Some(Mark { name: "start", letter: b'S', home: None }),
    marks: &[
        Mark { name: "goal", letter: b'E', home: None },
        Mark { name: "lever", letter: b'L', home: None },
    ],
    layers: &[
        Layer { can_finish: false, ..Layer::PLAIN },
        Layer { can_start: false, ..Layer::PLAIN },
    ],
    starts: Starts::Robot,
    has_costs: false,
    measure: Measure::CostToGoal,
    unit: 1,
    start_count: 0,
    judge: Judge { min_side: 5, ..Judge::programmers(159_993, "maps", Argument::Strings) },
    recognition: Recognition::WhereNoOtherIs,
    rules: |grid, marks, order| {
        Box::new(Lever { grid: grid.clone(), exit: marks[GOAL], lever: marks[LEVER], order })
    },
};

pub(super) static SOLVER: Solver = Solver {
    answer: Some(|level| Answer::Number(SPEC.count(least_moves(level)))),
    searcher: Some(|level, order| Box::new(Strides::<1, 2>::new(level, order))),
};

pub(super) static GAMES: Option<Games> = Some(Games {
    unit: |rows, cols| rows + cols,
    percents: [80, 150, 250],
    extra: [2, 3, 4],
    daily_sides: [6, 11],
    daily_moves: [16, 58],
});

/// A walk is as long either way, so one search from the lever measures both legs.
fn least_moves(level: &Level) -> Option<u32> {
    let grid = level.grid();
    let start = level.start();
    let exit = level.goal();
    if start.layer == PULLED {
        walking::total_distance(grid, start.cell, &[exit])
    } else {
        walking::total_distance(grid, level.marks()[LEVER], &[start.cell, exit])
    }
}

struct Lever {
    grid: Grid,
    exit: Cell,
    lever: Cell,
    order: Order,
}

impl Rules for Lever {
    fn move_count(&self) -> usize {
        4
    }

    #[inline]
    fn attempt(&self, from: Piece, index: usize) -> Attempt {
        let mut step = walking::step(&self.grid, from, self.order.0[index].into());
        if step.refusal.is_none() && from.layer != PULLED {
            step.passes_goal = step.to.cell == self.exit;
            if step.to.cell == self.lever {
                step.to.layer = PULLED;
            }
        }
        step
    }
}
