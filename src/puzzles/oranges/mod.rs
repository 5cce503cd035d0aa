//! Rotting Oranges: the rot spreads from every rotten orange at once, a cell a minute.

pub(super) mod boards;

use crate::board::{FREE, Judge, Level, Measure, Move, Spec, Starts, WALL};
use crate::puzzles::shared::walking::{self, Flood};
use crate::puzzles::shared::{Games, Solver};
use crate::search::{Answer, Strides};

/// The rot cannot cross an empty cell, so that is the wall.
const FRESH: u8 = FREE;
const EMPTY: u8 = WALL;
const ROTTEN: u8 = 2;

const JUDGE: Judge = Judge { max_side: 10, ..Judge::leetcode(994, "orangesRotting") };

pub static SPEC: Spec = Spec {
    tiles: "102",
    start: None,
    marks: &[],
    starts: Starts::Tile(ROTTEN),
    measure: Measure::CostToFill,
    ..Spec::corner_to_corner("oranges", JUDGE, walking::rules)
};

pub(super) static SOLVER: Solver = Solver {
    answer: Some(|level| Answer::Number(SPEC.count(minutes(level)))),
    searcher: Some(|level, order| Box::new(Strides::<1, 1>::new(level, order))),
};

pub(super) static GAMES: Option<Games> = None;

fn minutes(level: &Level) -> Option<u32> {
    // Each cell is worth the digit that it is written with.
    let mut flood = Flood::new(level.grid(), |tile| u8::from(tile != EMPTY) + tile / ROTTEN);
    let mut scanned = 0;
    while let Some(place) = flood.find(scanned, ROTTEN) {
        flood.reach(place);
        scanned = place;
    }
    let minutes = (0..).find(|_| flood.spread(Move::STRAIGHT) == 0)?;
    flood.find(0, 1).is_none().then_some(minutes)
}
