//! Raceway: a road runs from corner to corner, and a step costs more where it turns.

pub(super) mod boards;
mod fast;

use crate::board::{Argument, Attempt, Dir, Grid, Judge, Layer, Order, Piece, Rules, Spec, Starts};
use crate::puzzles::shared::{Games, Solver, walking};
use crate::search::Answer;

/// The layers: the axis on which a cell was entered.
const HORIZONTAL: usize = 0;
const VERTICAL: usize = 1;

/// In hundreds.
const STEP: u32 = 1;
const TURN: u32 = 5;

const JUDGE: Judge = Judge {
    min_side: 3,
    max_side: 25,
    square: true,
    solvable: true,
    ..Judge::programmers(67_259, "board", Argument::Integers)
};

pub static SPEC: Spec = Spec {
    layers: &[Layer::PLAIN, Layer { can_start: false, ..Layer::PLAIN }],
    // The first step is no turn, whichever way it goes.
    starts: Starts::RobotInEachLayer,
    has_costs: true,
    unit: 100,
    ..Spec::corner_to_corner("raceway", JUDGE, |grid, _, order| {
        Box::new(Raceway { grid: grid.clone(), order })
    })
};

pub(super) static SOLVER: Solver = Solver {
    answer: Some(|level| Answer::Number(SPEC.count(fast::least_cost(level)))),
    searcher: None,
};

pub(super) static GAMES: Option<Games> = None;

struct Raceway {
    grid: Grid,
    order: Order,
}

impl Rules for Raceway {
    fn move_count(&self) -> usize {
        4
    }

    /// A step straight back is priced as no turn. No cheapest road has one at either price.
    fn attempt(&self, from: Piece, index: usize) -> Attempt {
        let dir = self.order.0[index];
        let layer = if matches!(dir, Dir::Left | Dir::Right) { HORIZONTAL } else { VERTICAL };
        let cost = if layer == from.layer { STEP } else { STEP + TURN };
        Attempt { cost, ..walking::step(&self.grid, Piece { layer, ..from }, dir.into()) }
    }
}
