//! Ricochet Robot: the robot slides until a wall or the edge stops it, and must stop on the goal.

mod fast;
mod lanes;

use crate::{Attempt, Cell, JudgeLimits, Kind, Order, Piece, Puzzle, Refusal};
use lanes::Lanes;

pub static RICOCHET: Kind = Kind {
    name: "ricochet",
    free: b'.',
    wall: b'D',
    poses: &[Cell::new(0, 0)],
    corner_defaults: false,
    judge: JudgeLimits { min_side: 3, max_side: 100, square: false, solvable: false },
    rules: |board, order| {
        Box::new(Ricochet { lanes: Lanes::new(board.grid()), goal: board.goal(), order })
    },
    answer: fast::answer,
};

struct Ricochet {
    lanes: Lanes,
    goal: Cell,
    order: Order,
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

    fn successors(&self, from: Piece, out: &mut Vec<Piece>) {
        let stops = self.lanes.stops(from.cell);
        for dir in self.order.0 {
            if stops[dir as usize] != from.cell {
                out.push(Piece::at(stops[dir as usize]));
            }
        }
    }
}

/// Whether `cell` is on the straight line from `a` to `b`, and is neither end.
fn lies_between(cell: Cell, a: Cell, b: Cell) -> bool {
    let within = |x: i32, a: i32, b: i32| a.min(b) <= x && x <= a.max(b);
    within(cell.row, a.row, b.row) && within(cell.col, a.col, b.col) && cell != a && cell != b
}
