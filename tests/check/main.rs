//! The counterexample finder, with the modelled mistakes standing in for wrong solutions.

use bfs_puzzle::check::mistakes::{Ending, Flaw, Mistake, Model, Outcome, Suspects};
use bfs_puzzle::check::{Boards, DEFAULT_BUDGET, Shrinker, admit, tricky_boards};
use bfs_puzzle::puzzles::{ALL, BLOCK, RICOCHET};
use bfs_puzzle::{Board, Kind, Refusal, Setup, parse};

fn exposes(board: &Board, model: &Model) -> bool {
    model.solve(board).0 != board.answer().map_or(Ending::GivesUp, Ending::Arrives)
}

fn longer_side(board: &Board) -> usize {
    board.grid().rows().max(board.grid().cols())
}

fn one_model_per_flaw(kind: &Kind) -> Vec<Model> {
    let mut models = Model::all(kind);
    models.dedup_by_key(|model| model.flaw);
    assert!(!models.is_empty());
    models
}

fn shrunk(mut board: Board, fails: impl Fn(&Board) -> bool) -> Board {
    let mut shrinker = Shrinker::new(board.clone(), 0);
    while let Some(candidate) = shrinker.next() {
        assert!(admit(candidate.clone().into()).is_some());
        if fails(&candidate) {
            shrinker.accept();
            board = candidate;
        }
    }
    board
}

/// Every board that lacks a row, a column, one of each, or a wall, made from the text alone.
fn one_step_smaller(board: &Board) -> Vec<Board> {
    let (kind, rows) = (board.kind(), Setup::from(board.clone()).rows());
    let without = |row: usize, col: usize| {
        let kept = rows.iter().enumerate().filter(|&(index, _)| index != row);
        let cut = |text: &str| text.char_indices().filter(|c| c.0 != col).map(|c| c.1).collect();
        kept.map(|(_, text)| cut(text)).collect::<Vec<String>>().join("/")
    };
    let mut texts: Vec<String> = (0..=rows.len())
        .flat_map(|row| (0..=rows[0].len()).map(move |col| (row, col)))
        .map(|(row, col)| without(row, col))
        .collect();
    let whole = rows.join("/");
    for (at, _) in whole.match_indices(char::from(kind.wall)) {
        texts.push(format!("{}{}{}", &whole[..at], char::from(kind.free), &whole[at + 1..]));
    }
    let boards = texts.iter().filter_map(|text| parse::board(text, Some(kind)).ok());
    boards.filter_map(|smaller| admit(smaller.into())).filter(|smaller| smaller != board).collect()
}

#[test]
fn boards_keep_to_the_judges_limits_and_reach_them() {
    for kind in ALL {
        let boards: Vec<Board> = Boards::new(kind, 7, DEFAULT_BUDGET).collect();
        assert_eq!(boards.len(), DEFAULT_BUDGET);
        assert!(boards.iter().all(|board| admit(board.clone().into()).is_some()));
        assert!(boards.iter().any(|board| longer_side(board) == kind.judge.min_side));
        assert!(boards.iter().any(|board| board.grid().walls().len() == 100 * 100));
        assert!(boards.iter().any(|board| board.answer() > Some(3000)));
        assert_eq!(boards.iter().all(|board| board.answer().is_some()), kind.judge.solvable);
    }
}

#[test]
fn boards_depend_on_the_seed_and_fill_any_budget() {
    let boards = |seed, budget| Boards::new(&RICOCHET, seed, budget).collect::<Vec<_>>();
    assert_eq!(boards(1, 40), boards(1, 40));
    assert_ne!(boards(1, 40), boards(2, 40));
    for budget in [0, 1, 2, 3, 10, 11, DEFAULT_BUDGET + 5] {
        assert_eq!(boards(1, budget).len(), budget);
    }
}

#[test]
fn every_flaw_is_found_and_shrunk_to_a_small_board_from_which_nothing_can_be_removed() {
    for (kind, small) in [(&RICOCHET, 6), (&BLOCK, 10)] {
        let boards: Vec<Board> = Boards::new(kind, 3, DEFAULT_BUDGET).collect();
        for model in one_model_per_flaw(kind) {
            let fails = |board: &Board| exposes(board, &model);
            let found = boards.iter().find(|board| fails(board));
            let board = shrunk(found.unwrap_or_else(|| panic!("{model:?} escaped")).clone(), fails);
            let needs_two_digits = model.flaw.mistake() == Mistake::AmbiguousKey;
            assert!(longer_side(&board) <= if needs_two_digits { 14 } else { small }, "{model:?}");
            assert!(!one_step_smaller(&board).iter().any(fails), "{model:?}");
        }
    }
}

#[test]
fn a_failure_first_seen_on_a_large_maze_still_comes_out_small() {
    let mazes: Vec<Board> = Boards::new(&BLOCK, 5, 100).filter(|b| longer_side(b) > 20).collect();
    let mut models = one_model_per_flaw(&BLOCK);
    models.retain(|model| model.flaw.mistake() == Mistake::WrongTurn);
    assert!(!models.is_empty());
    for model in models {
        let fails = |board: &Board| exposes(board, &model);
        let large = mazes.iter().find(|board| fails(board)).unwrap();
        assert!(longer_side(&shrunk(large.clone(), fails)) <= 10, "{model:?}");
    }
}

#[test]
fn the_tricky_boards_expose_every_modelled_mistake() {
    for kind in ALL {
        let boards = tricky_boards(kind);
        assert!(boards.len() <= 6);
        assert!(boards.iter().all(|board| admit(board.clone().into()).is_some()));
        for model in Model::all(kind) {
            assert!(boards.iter().any(|board| exposes(board, &model)), "{model:?}");
        }
        // The mistakes that are known by which boards fail.
        assert!(boards.iter().any(|board| board.grid().walls().len() == 100 * 100));
        assert!(boards.iter().any(|board| board.answer() > Some(150)));
    }
    let boards = tricky_boards(&RICOCHET);
    assert!(boards.iter().any(|board| board.answer().is_none()));
    assert!(boards.iter().any(|board| board.grid().rows() > board.grid().cols()));
    assert!(boards.iter().any(|board| board.grid().rows() < board.grid().cols()));
}

/// Shows the suspects a solution's answers on small boards, and asks about the first failure.
fn diagnose(
    kind: &'static Kind,
    solve: impl Fn(&Board) -> i32,
) -> Option<(Mistake, Option<Refusal>)> {
    let mut suspects = Suspects::default();
    let mut failing = None;
    for board in Boards::new(kind, 9, 150).filter(|board| longer_side(board) <= 12) {
        let answer = solve(&board);
        suspects.observe(board.clone(), Outcome::Returned(answer));
        if answer != right(&board) {
            failing.get_or_insert(board);
        }
    }
    let diagnosis = suspects.diagnose(&failing.unwrap())?;
    Some((diagnosis.mistake, diagnosis.illegal.and_then(|illegal| illegal.attempt.refusal)))
}

fn right(board: &Board) -> i32 {
    board.answer().map_or(-1, |moves| moves as i32)
}

#[test]
fn an_unchecked_corner_is_named_with_the_move_that_sweeps_a_wall() {
    let models = Model::all(&BLOCK);
    let model = models.iter().find(|model| matches!(model.flaw, Flaw::Unswept(_))).unwrap();
    let solve = |board: &Board| match model.solve(board).0 {
        Ending::Arrives(moves) => moves as i32,
        _ => 0,
    };
    assert_eq!(diagnose(&BLOCK, solve), Some((Mistake::SweptCorner, Some(Refusal::SweptWall))));
}

#[test]
fn mistakes_without_a_model_are_named_by_the_boards_that_fail() {
    let named = |solve: fn(&Board) -> i32| diagnose(&RICOCHET, solve).map(|found| found.0);
    assert_eq!(named(|board| right(board).max(0)), Some(Mistake::UnreachableValue));
    assert_eq!(named(|board| right(board).min(8)), Some(Mistake::DepthCap));
}

#[test]
fn nothing_is_said_of_a_mistake_that_is_not_modelled() {
    assert_eq!(diagnose(&BLOCK, |_| -1), None);
    for kind in ALL {
        assert_eq!(diagnose(kind, |_| 7), None);
        assert_eq!(diagnose(kind, |board| right(board) + 1), None);
        assert_eq!(diagnose(kind, |board| right(board) + i32::from(right(board) == 7)), None);
    }
}
