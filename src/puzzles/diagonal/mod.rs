//! Shortest Path in Binary Matrix: Game Map in eight directions, where a corner may be a wall.

pub(super) mod boards;

use crate::board::{Attempt, FREE, Grid, Judge, Level, Move, Order, Piece, Rules, Spec, Starts};
use crate::puzzles::shared::walking::{self, Flood};
use crate::puzzles::shared::{Games, Solver};
use crate::search::Answer;

const JUDGE: Judge = Judge { square: true, ..Judge::leetcode(1091, "shortestPathBinaryMatrix") };

pub static SPEC: Spec = Spec {
    starts: Starts::RobotUnlessWalled,
    start_count: 1,
    ..Spec::corner_to_corner("diagonal", JUDGE, |grid, _, order| {
        Box::new(Diagonal { grid: grid.clone(), moves: moves(order) })
    })
};

pub(super) static SOLVER: Solver =
    Solver { answer: Some(|level| Answer::Number(SPEC.count(least_moves(level)))), searcher: None };

pub(super) static GAMES: Option<Games> = None;

/// The reader's order is of the straight steps, and the diagonal ones follow them.
fn moves(order: Order) -> [Move; 8] {
    std::array::from_fn(|at| order.0.get(at).map_or(Move::DIAGONALS[at % 4], |&dir| dir.into()))
}

struct Diagonal {
    grid: Grid,
    moves: [Move; 8],
}

impl Rules for Diagonal {
    fn move_count(&self) -> usize {
        self.moves.len()
    }

    /// Only the landing cell is looked at, so a step may pass between two walls.
    fn attempt(&self, from: Piece, index: usize) -> Attempt {
        walking::step(&self.grid, from, self.moves[index])
    }
}

fn least_moves(level: &Level) -> Option<u32> {
    let mut flood = Flood::new(level.grid(), |tile| u8::from(tile == FREE));
    let goal = Some(flood.place_of(level.goal())).filter(|&it| flood.is_open(it))?;
    let mut reached = flood.reach(flood.place_of(level.start().cell));
    let mut count = 0;
    while reached > 0 && flood.is_open(goal) {
        reached = flood.spread(moves(Order::default()));
        count += 1;
    }
    (reached > 0).then_some(count)
}
