//! Game Map: the robot walks from corner to corner, and the answer counts the cells on its way.

pub(super) mod boards;
mod flaws;

use crate::board::{Argument, Judge, Level, Spec};
use crate::puzzles::shared::{Games, Solver, walking};
use crate::search::{Answer, Strides};

const JUDGE: Judge =
    Judge { tests_speed: true, ..Judge::programmers(1844, "maps", Argument::Integers) };

pub static SPEC: Spec =
    Spec { tiles: "10", start_count: 1, ..Spec::corner_to_corner("maze", JUDGE, walking::rules) };

pub(super) static SOLVER: Solver = Solver {
    answer: Some(|level| Answer::Number(SPEC.count(least_moves(level)))),
    searcher: Some(|level, order| Box::new(Strides::<1, 1>::new(level, order))),
};

pub(super) static GAMES: Option<Games> = Some(Games {
    // What it takes to cross an open board.
    unit: |rows, cols| rows + cols - 2,
    percents: [100, 140, 200],
    extra: [1, 2, 3],
    daily_sides: [7, 12],
    daily_moves: [18, 54],
});

fn least_moves(level: &Level) -> Option<u32> {
    walking::total_distance(level.grid(), level.start().cell, &[level.goal()])
}
