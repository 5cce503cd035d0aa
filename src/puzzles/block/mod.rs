//! Moving Block: a robot of two cells shifts by one cell or turns about either end.

mod fast;

use crate::{
    Attempt, Cell, Dir, Grid, JudgeLimits, Kind, Move, Order, Piece, Puzzle, Refusal, Turn,
};

pub static BLOCK: Kind = Kind {
    name: "block",
    free: b'0',
    wall: b'1',
    poses: &POSES,
    corner_defaults: true,
    judge: JudgeLimits { min_side: 5, max_side: 100, square: true, solvable: true },
    rules: |board, order| Box::new(Block { grid: board.grid().clone(), order }),
    answer: fast::answer,
};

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

impl Puzzle for Block {
    fn move_count(&self) -> usize {
        8
    }

    #[inline]
    fn attempt(&self, from: Piece, index: usize) -> Attempt {
        let ends = [from.cell, from.cell.plus(POSES[from.pose])];
        if let Some(&dir) = self.order.0.get(index) {
            let shift = Attempt::legal(dir.into(), Piece { cell: from.cell.step(dir), ..from });
            return self.needing(shift, ends.map(|end| (end.step(dir), Refusal::LandingWall)));
        }
        let (pivot_end, dir, motion) = TURNS[from.pose][index - 4];
        let pivot = ends[pivot_end];
        let (landing, swept) = (pivot.step(dir), ends[1 - pivot_end].step(dir));
        let to = Piece { cell: pivot.min(landing), pose: 1 - from.pose };
        let turn = Attempt { turn: Some(Turn { pivot, swept }), ..Attempt::legal(motion, to) };
        self.needing(turn, [(landing, Refusal::LandingWall), (swept, Refusal::SweptWall)])
    }
}

impl Block {
    /// Refuses a move at the first of the cells that it needs and that is not free.
    #[inline]
    fn needing(&self, attempt: Attempt, needed: [(Cell, Refusal); 2]) -> Attempt {
        match needed.into_iter().find(|&(cell, _)| !self.grid.is_free(cell)) {
            None => attempt,
            Some((cell, wall)) if self.grid.contains(cell) => attempt.refused(wall, cell),
            Some((cell, _)) => attempt.refused(Refusal::OffBoard, cell),
        }
    }
}
