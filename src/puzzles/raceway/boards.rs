//! Test boards for Raceway.

use super::SPEC;
use crate::puzzles::shared::TestBoards;
use crate::puzzles::shared::walking::terrain;

pub static TEST_BOARDS: TestBoards = TestBoards {
    samples: &[
        "000/000/000",
        "00000001/00000000/00000100/00001000/00010001/00100010/01000100/10000000",
        "0010/0000/0101/1000",
        "000000/011110/001000/100101/010001/000000",
    ],
    // Between them the last three expose one cost for a cell, however the search is ordered.
    tricky: &[
        "01000/01010/01010/00010/11110",
        "000001/000011/001001/001100/010000/000010",
        "0000000/0011000/1000101/0001001/0001011/1100011/0100000",
        "0110000/0100100/0100110/0000110/0100010/0111000/1100110",
    ],
    // The same three, mirrored, for a solution that breaks ties in a way of its own.
    rare: &[
        "0010010/0000011/0100000/0101100/0010000/0000110/0011110",
        "000000/000010/001100/000100/010001/111000",
        "0000001/1110111/1000010/0000010/0111001/0011101/0000000",
    ],
    small_side: 9,
    stages: &[(3..=5, 25), (6..=9, 55), (10..=15, 16), (16..=SPEC.judge.max_side, 4)],
    random: |side, rng| terrain::between_corners(&SPEC, side, rng),
    extremes: || terrain::largest_between_corners(&SPEC),
    signs: &["500", "600"],
    ..TestBoards::PLAIN
};
