//! Test boards for Islands.

use super::SPEC;
use crate::board::{Cell, FREE, Level, WALL};
use crate::puzzles::shared::walking::terrain;
use crate::puzzles::shared::{TestBoards, tiled};
use crate::rng::Rng;

const MIN: usize = SPEC.judge.min_side;
const MAX: usize = SPEC.judge.max_side;
const RICHEST: u8 = 9;

pub static TEST_BOARDS: TestBoards = TestBoards {
    samples: &["X591X/X1X5X/X231X/1XXX1", "XXX/XXX/XXX"],
    tricky: &[
        "X9X/991/X1X/2XX",
        "12XX3/34X45/XXX67/8XXXX",
        "XXX4X1/1X23X2/5X6XX3/789X14/XXXXXX/9X11X7",
        "X12X345/X3XXX6X/456X789/X7X1XXX/89X23X4",
    ],
    stages: &[(MIN..=5, 50), (6..=10, 30), (11..=30, 18), (31..=MAX, 2)],
    random,
    extremes,
    ..TestBoards::PLAIN
};

fn random(side: usize, rng: &mut Rng) -> Option<Level> {
    let land = terrain::random(side, MIN, rng)?;
    let more_sea = [0, 20, 40, 70][rng.below(4)];
    tiled(&SPEC, land.rows(), land.cols(), |cell| match 1 + rng.below(RICHEST.into()) as u8 {
        _ if !land.is_free(cell) || rng.percent(more_sea) => WALL,
        1 => FREE,
        food => food,
    })
}

fn extremes() -> Vec<Level> {
    let chequered = |cell: Cell| if (cell.row + cell.col) % 2 == 0 { FREE } else { WALL };
    let boards = [
        tiled(&SPEC, MIN, MAX, chequered),
        tiled(&SPEC, MAX, MIN, |_| RICHEST),
        tiled(&SPEC, MAX, MAX, chequered),
        tiled(&SPEC, MAX, MAX, |_| RICHEST),
    ];
    boards.into_iter().flatten().collect()
}
