//! Every puzzle's boards, with its modelled mistakes standing in for wrong solutions.

use bfs_puzzle::Level;
use bfs_puzzle::board::WALL;
use bfs_puzzle::check::{Boards, DEFAULT_BUDGET, Model, read_all, tricky_boards};
use bfs_puzzle::puzzles::shared::admit;
use bfs_puzzle::puzzles::{SPECS, test_boards_of};

use crate::models::exposes;

#[test]
fn boards_are_the_judges_and_reach_its_limits() {
    for &spec in SPECS.iter() {
        let levels: Vec<Level> = Boards::new(spec, 7, DEFAULT_BUDGET).collect();
        assert!(levels.iter().all(|level| admit(level.clone().into()).is_some()));
        assert!(levels.iter().any(|level| level.grid().cols() == spec.judge.min_side));
        let cells = spec.judge.max_side.pow(2);
        let is_open = |tiles: &[u8]| tiles.len() == cells && !tiles.contains(&WALL);
        assert!(levels.iter().any(|level| is_open(level.grid().tiles())));
        assert!(levels.iter().any(|level| level.least_moves() > Some(cells as u32 * 3 / 10)));
        let is_solvable = |level: &Level| Vec::from(level.whole_answer()) != [-1];
        assert_eq!(levels.iter().all(is_solvable), spec.judge.solvable);
    }
}

#[test]
fn the_rare_boards_are_the_judges() {
    for &spec in SPECS.iter() {
        let rare = read_all(spec, test_boards_of(spec).rare);
        assert_eq!(
            rare.into_iter().filter_map(|it| admit(it.into())).count(),
            test_boards_of(spec).rare.len()
        );
    }
}

#[test]
fn the_boards_of_a_round_and_the_tricky_ones_each_expose_every_model() {
    for &spec in SPECS.iter() {
        let (round, tricky) = (Vec::from_iter(Boards::new(spec, 3, 400)), tricky_boards(spec));
        assert_eq!(tricky.len(), test_boards_of(spec).tricky.len() + 1);
        assert!(tricky.len() <= 7 && tricky.iter().all(|it| admit(it.clone().into()).is_some()));
        for model in Model::all(spec) {
            let name = (spec.name, model.flaw.mistake(), &model.order);
            assert!(tricky.iter().any(|level| exposes(level, &model)), "tricky: {name:?}");
            assert!(round.iter().any(|level| exposes(level, &model)), "round: {name:?}");
        }
    }
}
