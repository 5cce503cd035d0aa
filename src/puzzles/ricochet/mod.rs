//! Ricochet Robot: the robot slides until a wall or the edge stops it, and must stop on the goal.

pub(super) mod boards;
mod fast;
mod flaws;
mod lanes;

use crate::board::{
    Argument, Attempt, Cell, GOAL, Grid, Judge, Layer, Mark, Measure, Order, Piece, Recognition,
    Refusal, Rules, Spec, Starts,
};
use crate::puzzles::shared::{Games, Solver};
use crate::search::{Answer, Moves, Next};
use lanes::Lanes;

pub static SPEC: Spec = Spec {
    name: "ricochet",
    tiles: ".D",
    start: Some(Mark { name: "start", letter: b'R', home: None }),
    marks: &[Mark { name: "goal", letter: b'G', home: None }],
    layers: &[Layer::PLAIN],
    starts: Starts::Robot,
    has_costs: false,
    measure: Measure::CostToGoal,
    unit: 1,
    start_count: 0,
    judge: Judge { min_side: 3, ..Judge::programmers(169_199, "board", Argument::Strings) },
    recognition: Recognition::ByItsCells,
    rules: |grid, marks, order| Box::new(Ricochet::new(grid, marks[GOAL], order)),
};

pub(super) static SOLVER: Solver = Solver {
    answer: Some(|level| Answer::Number(SPEC.count(fast::least_moves(level)))),
    searcher: Some(|level, order| Box::new(Ricochet::new(level.grid(), level.goal(), order))),
};

pub(super) static GAMES: Option<Games> = Some(Games {
    unit: |rows, cols| (rows * cols).isqrt(),
    percents: [20, 60, 120],
    extra: [2, 3, 4],
    daily_sides: [6, 9],
    daily_moves: [4, 14],
});

struct Ricochet {
    lanes: Lanes,
    goal: Cell,
    order: Order,
    cols: u32,
}

impl Ricochet {
    fn new(grid: &Grid, goal: Cell, order: Order) -> Self {
        Self { lanes: Lanes::new(grid), goal, order, cols: grid.cols() as u32 }
    }

    #[inline(always)]
    fn number(&self, cell: Cell) -> u32 {
        cell.row as u32 * self.cols + cell.col as u32
    }
}

impl Rules for Ricochet {
    fn move_count(&self) -> usize {
        4
    }

    #[inline]
    fn attempt(&self, from: Piece, index: usize) -> Attempt {
        let dir = self.order.0[index];
        let stop = self.lanes.stops(from.cell)[dir as usize];
        let slide = Attempt::legal(dir.into(), Piece::at(stop));
        if stop == from.cell {
            slide.refused(Refusal::CannotMove, stop.step(dir))
        } else {
            Attempt { passes_goal: lies_between(self.goal, from.cell, stop), ..slide }
        }
    }
}

/// With one layer, a state's number is its cell's. A refused slide leads to the state that it
/// starts from, which is visited.
impl Moves for Ricochet {
    fn rules(&self) -> &dyn Rules {
        self
    }

    #[inline(always)]
    fn is_goal(&self, state: u32) -> bool {
        state == self.number(self.goal)
    }

    #[inline(always)]
    fn after(&mut self, state: u32) -> impl IntoIterator<Item = Next> {
        let from = Cell::new((state / self.cols) as i32, (state % self.cols) as i32);
        let stops = self.lanes.stops(from).map(|stop| self.number(stop));
        [Next { states: self.order.0.map(|dir| stops[dir as usize]), legal: 0b1111 }]
    }
}

/// Whether `cell` is on the straight line from `a` to `b`, and is neither end.
fn lies_between(cell: Cell, a: Cell, b: Cell) -> bool {
    let within = |x: i32, a: i32, b: i32| a.min(b) <= x && x <= a.max(b);
    within(cell.row, a.row, b.row) && within(cell.col, a.col, b.col) && cell != a && cell != b
}
