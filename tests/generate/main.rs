//! The generator's boards are solvable, long enough, and decided by the seed alone.

#![cfg(feature = "tools")]

use std::collections::HashSet;

use bfs_puzzle::generate::{Difficulty, Generator, NotFound, Request};
use bfs_puzzle::puzzles::{ALL, BLOCK, RICOCHET};
use bfs_puzzle::{Board, Kind, Setup, parse};

fn request(kind: &'static Kind, rows: usize, cols: usize) -> Request {
    Request { kind, rows, cols, min_moves: 0, difficulty: Difficulty::Easy, seed: 0 }
}

fn generate(request: Request) -> Result<Board, NotFound> {
    Generator::new(request).unwrap().finish()
}

fn text(board: &Board) -> String {
    Setup::from(board.clone()).rows().join("/")
}

/// The answer of the board as a user gets it: written out and read again.
fn moves(request: Request) -> u32 {
    let board = generate(request).unwrap_or_else(|failure| panic!("{failure:?}: {request:?}"));
    assert_eq!((board.grid().rows(), board.grid().cols()), (request.rows, request.cols));
    let text = text(&board);
    parse::board(&text, Some(request.kind)).unwrap().answer().expect(&text)
}

#[test]
fn every_small_size_gives_a_solvable_board_that_needs_a_move() {
    for kind in ALL {
        for (rows, cols) in (1..=6).flat_map(|rows| (1..=6).map(move |cols| (rows, cols))) {
            if rows * cols > 1 {
                let fills_the_board = kind == &BLOCK && rows * cols == 2;
                assert_eq!(moves(request(kind, rows, cols)) == 0, fills_the_board);
            }
        }
    }
}

#[test]
fn ten_by_ten_boards_are_hard_for_every_seed() {
    for (kind, min_moves) in [(&RICOCHET, 15), (&BLOCK, 30)] {
        for seed in 0..150 {
            let base = Request { seed, ..request(kind, 10, 10) };
            assert!(moves(Request { min_moves, ..base }) >= min_moves);
            assert!(moves(Request { difficulty: Difficulty::Hard, ..base }) >= min_moves);
        }
    }
}

#[test]
fn far_longer_routes_are_within_reach() {
    for (kind, rows, cols, min_moves) in [
        (&RICOCHET, 10, 10, 35),
        (&BLOCK, 10, 10, 45),
        (&RICOCHET, 100, 100, 1_000),
        (&BLOCK, 100, 100, 2_000),
        (&RICOCHET, 3, 1024, 300),
        (&BLOCK, 1024, 3, 1_100),
        (&RICOCHET, 1024, 1024, 100_000),
    ] {
        assert!(moves(Request { min_moves, ..request(kind, rows, cols) }) >= min_moves);
    }
}

#[test]
fn harder_boards_take_more_moves() {
    for kind in ALL {
        let [easy, medium, hard] = [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard]
            .map(|difficulty| moves(Request { difficulty, ..request(kind, 20, 20) }));
        assert!(easy < medium && medium < hard, "{easy}, {medium}, {hard}");
    }
}

#[test]
fn seeds_give_different_boards_with_both_walls_and_room() {
    for kind in ALL {
        let mut seen = HashSet::new();
        for seed in 0..50 {
            let board = generate(Request { seed, ..request(kind, 12, 12) }).unwrap();
            let walls = board.grid().walls().iter().filter(|&&wall| wall == 1).count();
            assert!((10..72).contains(&walls), "{}", text(&board));
            assert!(seen.insert(text(&board)));
        }
    }
}

#[test]
fn block_boards_keep_the_judges_start_and_goal() {
    for seed in 0..20 {
        let board = generate(Request { seed, min_moves: 20, ..request(&BLOCK, 8, 8) }).unwrap();
        assert!(!text(&board).contains(['R', 'G']), "{}", text(&board));
    }
}

#[test]
fn slicing_does_not_change_the_board() {
    for kind in ALL {
        let request = Request { difficulty: Difficulty::Hard, seed: 7, ..request(kind, 14, 9) };
        let mut sliced = Generator::new(request).unwrap();
        while !sliced.is_done() {
            sliced.advance(1);
        }
        assert_eq!(sliced.finish(), generate(request));
    }
}

#[test]
fn an_impossible_length_reports_the_longest_found() {
    let too_long = |kind| generate(Request { min_moves: 50, ..request(kind, 1, 6) });
    assert_eq!(too_long(&RICOCHET), Err(NotFound { longest: 1 }));
    assert_eq!(too_long(&BLOCK), Err(NotFound { longest: 4 }));
}

#[test]
fn sizes_out_of_range_are_refused() {
    for (rows, cols) in [(0, 5), (1, 1), (1025, 5), (5, usize::MAX)] {
        assert!(Generator::new(request(&RICOCHET, rows, cols)).is_err());
    }
}
