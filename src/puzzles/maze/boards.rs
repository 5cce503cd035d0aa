//! Test boards for Game Map.

use super::{SPEC, flaws};
use crate::puzzles::shared::walking::terrain;
use crate::puzzles::shared::{TestBoards, direction_orders};

const MAX: usize = SPEC.judge.max_side;

pub static TEST_BOARDS: TestBoards = TestBoards {
    samples: &["10111/10101/10111/11101/00001", "10111/10101/10111/11100/00001"],
    tricky: &[
        "11011/11011",
        "1/1/1",
        "11000/01101/11000/10111/11101",
        "111011/111111/111111/111111/111110/111011",
        "1111111111101/0000000000101/1111111110111/1010000000001/1011101111111/1000101000000/\
         1011101110111/0010000010100/1110111110111/1000100000001/1111101111111/1000000000101/\
         1111111111101",
    ],
    small_side: 6,
    stages: &[(2..=4, 15), (5..=7, 52), (8..=12, 20), (13..=40, 11), (41..=MAX, 2)],
    random: |side, rng| terrain::between_corners(&SPEC, side, rng),
    extremes: || terrain::largest_between_corners(&SPEC),
    legs: |level| vec![[level.start().cell, level.goal()]],
    flaws: flaws::all,
    orders: direction_orders,
    ..TestBoards::PLAIN
};
