//! Ricochet Robot: the robot slides until a wall or the edge stops it, and must stop on the goal.

#[cfg(feature = "check")]
mod boards;
mod fast;
#[cfg(feature = "check")]
pub(crate) mod flaws;
mod lanes;

use crate::moves::{Moves, Next};
use crate::spec::{searcher, solver};
use crate::{
    Argument, Attempt, Cell, JudgeLimits, Layer, Level, Mark, Order, Piece, Puzzle, Recognition,
    Refusal, Spec,
};
use lanes::Lanes;

pub use crate::compat::puzzles::RICOCHET;

pub static SPEC: Spec = Spec {
    name: "ricochet",
    free: b'.',
    wall: b'D',
    start: Mark { name: "start", letter: b'R', home: None },
    marks: &[Mark { name: "goal", letter: b'G', home: None }],
    layers: &[Layer::reaching(Cell::new(0, 0))],
    judge: JUDGE,
    argument: Argument::Strings,
    start_count: 0,
    recognition: Recognition::ByItsCells,
    rules: |level, order| Box::new(Ricochet::new(level, order)),
    searcher: searcher(|level, order| Box::new(Ricochet::new(level, order))),
    least_moves: solver(fast::least_moves),
    #[cfg(feature = "tools")]
    scale: crate::generator::Scale {
        unit: |rows, cols| (rows * cols).isqrt(),
        percents: [20, 60, 120],
        extra: [2, 3, 4],
    },
    #[cfg(feature = "tools")]
    week: crate::daily::Week { sides: [6, 9], moves: [4, 14] },
    #[cfg(feature = "check")]
    checker: &boards::CHECKER,
};

const JUDGE: JudgeLimits =
    JudgeLimits { min_side: 3, max_side: 100, square: false, solvable: false };

/// `cells` are the characters `.DRG` in ASCII, row by row. Any other board gets no answer.
#[cfg(all(target_arch = "wasm32", feature = "tools"))]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn solve_ricochet(cells: Vec<u8>, rows: usize, cols: usize) -> Option<i32> {
    Some(crate::solve::strings(&SPEC, cells, rows, cols)?.answer())
}

struct Ricochet {
    lanes: Lanes,
    goal: Cell,
    order: Order,
    cols: u32,
}

impl Ricochet {
    fn new(level: &Level, order: Order) -> Self {
        let grid = level.grid();
        Self { lanes: Lanes::new(grid), goal: level.goal(), order, cols: grid.cols() as u32 }
    }

    #[inline(always)]
    fn number(&self, cell: Cell) -> u32 {
        cell.row as u32 * self.cols + cell.col as u32
    }
}

impl Puzzle for Ricochet {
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
    fn rules(&self) -> &dyn Puzzle {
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
