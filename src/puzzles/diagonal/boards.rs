//! Test boards for Shortest Path in Binary Matrix.

use super::SPEC;
use crate::puzzles::shared::TestBoards;
use crate::puzzles::shared::walking::terrain;

pub static TEST_BOARDS: TestBoards = TestBoards {
    samples: &["01/10", "000/110/110", "100/110/110"],
    tricky: &[
        "0",
        "1",
        "00/01",
        // Without any one of the eight directions, its answer changes.
        "010000100/010111000/011011010/011001110/011101010/011101010/000011001/101110111/100111000",
    ],
    stages: &[(1..=4, 20), (5..=8, 50), (9..=14, 20), (15..=40, 8), (41..=SPEC.judge.max_side, 2)],
    random: |side, rng| terrain::between_corners(&SPEC, side, rng),
    extremes: || terrain::largest_between_corners(&SPEC),
    legs: |level| vec![[level.start().cell, level.goal()]],
    ..TestBoards::PLAIN
};
