//! Moving Block: a robot of two cells shifts by one cell or turns about either end.

#[cfg(feature = "check")]
mod boards;
mod fast;
#[cfg(feature = "check")]
pub(crate) mod flaws;
#[cfg(feature = "check")]
mod lane_maze;

use crate::spec::{searcher, solver};
use crate::strides::Strides;
use crate::{
    Argument, Attempt, Cell, Corner, Dir, Grid, JudgeLimits, Layer, Mark, Move, Order, Piece,
    Puzzle, Recognition, Refusal, Spec, Turn,
};

pub use crate::compat::puzzles::BLOCK;

pub static SPEC: Spec = Spec {
    name: "block",
    free: b'0',
    wall: b'1',
    start: Mark { name: "start", letter: b'R', home: Some(Corner::TopLeft) },
    marks: &[Mark { name: "goal", letter: b'G', home: Some(Corner::BottomRight) }],
    layers: &[Layer::reaching(POSES[0]), Layer::reaching(POSES[1])],
    judge: JUDGE,
    argument: Argument::Integers,
    start_count: 0,
    recognition: Recognition::ByItsCells,
    rules: |level, order| Box::new(Block { grid: level.grid().clone(), order }),
    searcher: searcher(|level, order| Box::new(Strides::<2, 2>::new(level, order))),
    least_moves: solver(fast::least_moves),
    #[cfg(feature = "tools")]
    scale: crate::generator::Scale {
        // What it takes to cross an open board.
        unit: |rows, cols| (rows + cols).saturating_sub(3),
        percents: [100, 130, 175],
        extra: [1, 2, 3],
    },
    #[cfg(feature = "tools")]
    week: crate::daily::Week { sides: [5, 8], moves: [10, 28] },
    #[cfg(feature = "check")]
    checker: &boards::CHECKER,
};

const JUDGE: JudgeLimits = JudgeLimits { min_side: 5, max_side: 100, square: true, solvable: true };

/// `cells` are the numbers 0 and 1, row by row. Any other board gets no answer.
#[cfg(all(target_arch = "wasm32", feature = "tools"))]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn solve_block(cells: Vec<u8>, rows: usize, cols: usize) -> Option<i32> {
    Some(crate::solve::integers(&SPEC, cells, rows, cols)?.answer())
}

/// Horizontal, then vertical.
const POSES: [Cell; 2] = [Cell::new(0, 1), Cell::new(1, 0)];

/// For each pose, in the order tried: which end is the pivot, and where the other end swings.
const TURNS: [[(usize, Dir, Move); 4]; 2] = [
    [
        (0, Dir::Up, Move::Ccw),
        (0, Dir::Down, Move::Cw),
        (1, Dir::Up, Move::Cw),
        (1, Dir::Down, Move::Ccw),
    ],
    [
        (0, Dir::Left, Move::Cw),
        (0, Dir::Right, Move::Ccw),
        (1, Dir::Right, Move::Cw),
        (1, Dir::Left, Move::Ccw),
    ],
];

struct Block {
    grid: Grid,
    order: Order,
}

/// Where a move leads, and the two cells that must be free for it.
struct Step {
    motion: Move,
    to: Piece,
    turn: Option<Turn>,
    needs: [(Cell, Refusal); 2],
}

impl Block {
    fn step(&self, from: Piece, index: usize) -> Step {
        let ends = [from.cell, from.cell.plus(POSES[from.pose])];
        if let Some(&dir) = self.order.0.get(index) {
            let (first, last) = (ends[0].step(dir), ends[1].step(dir));
            let needs = [(first, Refusal::LandingWall), (last, Refusal::LandingWall)];
            return Step {
                motion: dir.into(),
                to: Piece { cell: first, ..from },
                turn: None,
                needs,
            };
        }
        let (pivot_end, dir, motion) = TURNS[from.pose][index - 4];
        let pivot = ends[pivot_end];
        let (landing, swept) = (pivot.step(dir), ends[1 - pivot_end].step(dir));
        let cell = Cell::new(pivot.row.min(landing.row), pivot.col.min(landing.col));
        Step {
            motion,
            to: Piece { cell, pose: 1 - from.pose },
            turn: Some(Turn { pivot, swept }),
            needs: [(landing, Refusal::LandingWall), (swept, Refusal::SweptWall)],
        }
    }
}

impl Puzzle for Block {
    fn move_count(&self) -> usize {
        8
    }

    fn attempt(&self, from: Piece, index: usize) -> Attempt {
        let Step { motion, to, turn, needs } = self.step(from, index);
        let attempt = Attempt { turn, ..Attempt::legal(motion, to) };
        match needs.into_iter().find(|&(cell, _)| !self.grid.is_free(cell)) {
            None => attempt,
            Some((cell, wall)) if self.grid.contains(cell) => attempt.refused(wall, cell),
            Some((cell, _)) => attempt.refused(Refusal::OffBoard, cell),
        }
    }
}
