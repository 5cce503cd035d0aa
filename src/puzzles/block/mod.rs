//! Moving Block: a robot of two cells shifts by one cell or turns about either end.

pub(super) mod boards;
mod corridor;
mod fast;
mod flaws;
mod lane_maze;

use crate::board::{
    Argument, Attempt, Cell, Dir, Grid, Judge, Layer, Move, Order, Piece, Recognition, Refusal,
    Rules, Spec, Turn,
};
use crate::puzzles::shared::{Games, Solver};
use crate::search::{Answer, Strides};

const JUDGE: Judge = Judge {
    min_side: 5,
    square: true,
    solvable: true,
    ..Judge::programmers(60_063, "board", Argument::Integers)
};

pub static SPEC: Spec = Spec {
    layers: &[
        Layer { reach: REACHES[0], ..Layer::PLAIN },
        Layer { reach: REACHES[1], ..Layer::PLAIN },
    ],
    recognition: Recognition::ByItsCells,
    ..Spec::corner_to_corner("block", JUDGE, |grid, _, order| {
        Box::new(Block { grid: grid.clone(), order })
    })
};

pub(super) static SOLVER: Solver = Solver {
    answer: Some(|level| Answer::Number(SPEC.count(fast::least_moves(level)))),
    searcher: Some(|level, order| Box::new(Strides::<2, 2>::new(level, order))),
};

pub(super) static GAMES: Option<Games> = Some(Games {
    // What it takes to cross an open board.
    unit: |rows, cols| (rows + cols).saturating_sub(3),
    percents: [100, 130, 175],
    extra: [1, 2, 3],
    daily_sides: [5, 8],
    daily_moves: [10, 28],
});

/// Horizontal, then vertical.
const REACHES: [Cell; 2] = [Cell::new(0, 1), Cell::new(1, 0)];

/// For each layer, in the order tried: which end is the pivot, and where the other end swings.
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
        let ends = [from.cell, from.cell.plus(REACHES[from.layer])];
        if let Some(&dir) = self.order.0.get(index) {
            let first = ends[0].step(dir);
            let last = ends[1].step(dir);
            let needs = [(first, Refusal::LandingWall), (last, Refusal::LandingWall)];
            return Step {
                motion: dir.into(),
                to: Piece { cell: first, ..from },
                turn: None,
                needs,
            };
        }
        let (pivot_end, dir, motion) = TURNS[from.layer][index - 4];
        let pivot = ends[pivot_end];
        let landing = pivot.step(dir);
        let swept = ends[1 - pivot_end].step(dir);
        let cell = Cell::new(pivot.row.min(landing.row), pivot.col.min(landing.col));
        Step {
            motion,
            to: Piece { cell, layer: 1 - from.layer },
            turn: Some(Turn { pivot, swept }),
            needs: [(landing, Refusal::LandingWall), (swept, Refusal::SweptWall)],
        }
    }
}

impl Rules for Block {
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
