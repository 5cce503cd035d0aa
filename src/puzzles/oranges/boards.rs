//! Test boards for Rotting Oranges.

use super::{EMPTY, FRESH, ROTTEN, SPEC};
use crate::board::{Cell, Level};
use crate::puzzles::shared::walking::terrain;
use crate::puzzles::shared::{TestBoards, tiled};
use crate::rng::Rng;

const MAX: usize = SPEC.judge.max_side;

pub static TEST_BOARDS: TestBoards = TestBoards {
    samples: &["211/110/011", "211/011/101", "02"],
    tricky: &[
        "0",
        "1",
        "1111/1011/1112",
        "112111/011110/111101/101121",
        "01111/11011/12101/11111/10111/11112",
        "1111111/1011101/1112101/1000001/1111111",
    ],
    stages: &[(1..=3, 25), (4..=6, 45), (7..=MAX, 30)],
    random,
    extremes,
    ..TestBoards::PLAIN
};

fn random(side: usize, rng: &mut Rng) -> Option<Level> {
    let tray = terrain::random(side, 1, rng)?;
    let first = Some(rng.cell_of(&tray)).filter(|_| rng.percent(90));
    let rotten_percent = [0, 3, 10, 30][rng.below(4)];
    tiled(&SPEC, tray.rows(), tray.cols(), |cell| match tray.is_free(cell) {
        _ if first == Some(cell) => ROTTEN,
        false => EMPTY,
        true if rng.percent(rotten_percent) => ROTTEN,
        true => FRESH,
    })
}

fn extremes() -> Vec<Level> {
    let lanes = terrain::winding(MAX);
    let from_corner = |is_fresh: &dyn Fn(Cell) -> bool| {
        tiled(&SPEC, MAX, MAX, |cell| match is_fresh(cell) {
            _ if cell == Cell::new(0, 0) => ROTTEN,
            true => FRESH,
            false => EMPTY,
        })
    };
    let filled = [EMPTY, FRESH, ROTTEN].map(|tile| tiled(&SPEC, MAX, MAX, |_| tile));
    let winding = from_corner(&|cell| lanes.as_ref().is_some_and(|it| it.is_free(cell)));
    filled.into_iter().chain([winding, from_corner(&|_| true)]).flatten().collect()
}
