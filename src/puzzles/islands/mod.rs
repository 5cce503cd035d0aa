//! Islands: one flood after another, and the answer lists the food on each.

pub(super) mod boards;

use crate::board::{Argument, Judge, Level, Measure, Move, Spec, Starts, WALL};
use crate::puzzles::shared::walking::{self, Flood};
use crate::puzzles::shared::{Games, Solver};
use crate::search::{Answer, Strides};

const JUDGE: Judge =
    Judge { min_side: 3, ..Judge::programmers(154_540, "maps", Argument::Strings) };

pub static SPEC: Spec = Spec {
    tiles: "1X23456789",
    start: None,
    marks: &[],
    starts: Starts::EachRegion,
    measure: Measure::SumOfEachRegion,
    ..Spec::corner_to_corner("islands", JUDGE, walking::rules)
};

pub(super) static SOLVER: Solver = Solver {
    answer: Some(sums),
    searcher: Some(|level, order| Box::new(Strides::<1, 1>::new(level, order))),
};

pub(super) static GAMES: Option<Games> = None;

fn sums(level: &Level) -> Answer {
    // Past the sea, a tile's index is its digit.
    let mut flood = Flood::new(level.grid(), |tile| if tile <= WALL { WALL - tile } else { tile });
    let mut sums = Vec::new();
    let mut scanned = 0;
    while let Some(place) = flood.find(scanned, 1) {
        let mut sum = 0;
        let mut more = flood.reach(place);
        while more > 0 {
            sum += more;
            more = flood.spread(Move::STRAIGHT);
        }
        sums.push(sum as i32);
        scanned = place;
    }
    sums.sort_unstable();
    Answer::of_rising_sums(sums)
}
