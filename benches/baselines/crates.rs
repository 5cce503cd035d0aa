//! Times this crate or the `pathfinding` crate natively, by the protocol in `../native.ts`.

use std::hint::black_box;
use std::time::{Duration, Instant};

use bfs_puzzle::{Cell, Level, puzzles};
use pathfinding::prelude::bfs;

type Solver = fn(&Level) -> Option<u32>;

const STEPS: [(i32, i32); 4] = [(0, 1), (1, 0), (0, -1), (-1, 0)];

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let args: Vec<String> = std::env::args().skip(1).collect();
    let (spec, theirs): (_, Solver) = match args.get(1).map(String::as_str) {
        Some("ricochet") => (&puzzles::ricochet::SPEC, ricochet),
        Some("block") => (&puzzles::block::SPEC, block),
        Some("maze") => (&puzzles::maze::SPEC, maze),
        Some("lever") => (&puzzles::lever::SPEC, lever),
        _ => return Err("this program is run by `npm run bench -- native`".into()),
    };
    let solve = if args[0] == "ours" { Level::least_moves } else { theirs };
    let text = std::io::read_to_string(std::io::stdin())?;
    let boards: Vec<_> =
        text.lines().map(|line| Level::read(line, Some(spec))).collect::<Result<_, _>>()?;
    time_passes(solve, &boards); // Warms the caches.
    print!("{}", time_passes(solve, &boards));
    for board in &boards {
        print!(" {}", solve(board).map_or(-1, i64::from));
    }
    Ok(())
}

/// Microseconds a board.
fn time_passes(solve: Solver, boards: &[Level]) -> f64 {
    let (start, mut solved) = (Instant::now(), 0);
    while start.elapsed() < Duration::from_millis(20) {
        for board in boards {
            black_box(solve(black_box(board)));
        }
        solved += boards.len();
    }
    start.elapsed().as_secs_f64() * 1e6 / solved as f64
}

fn is_free(board: &Level, row: i32, col: i32) -> bool {
    board.grid().is_free(Cell::new(row, col))
}

fn ricochet(board: &Level) -> Option<u32> {
    let (start, goal) = (board.start().cell, board.goal());
    let slides = |&from: &(i32, i32)| {
        STEPS.map(|(dr, dc)| {
            let (mut row, mut col) = from;
            while is_free(board, row + dr, col + dc) {
                (row, col) = (row + dr, col + dc);
            }
            (row, col)
        })
    };
    let path = bfs(&(start.row, start.col), slides, |&at| at == (goal.row, goal.col))?;
    Some(path.len() as u32 - 1)
}

fn block(board: &Level) -> Option<u32> {
    let end = |&(row, col, upright): &(i32, i32, i32)| (row + upright, col + 1 - upright);
    let moves = |state: &(i32, i32, i32)| {
        let (&(row, col, upright), (end_row, end_col)) = (state, end(state));
        let mut next = Vec::with_capacity(8);
        for (dr, dc) in STEPS {
            if is_free(board, row + dr, col + dc) && is_free(board, end_row + dr, end_col + dc) {
                next.push((row + dr, col + dc, upright));
                if (dr == 0) == (upright == 1) {
                    next.push((row + dr.min(0), col + dc.min(0), 1 - upright));
                    next.push((end_row + dr.min(0), end_col + dc.min(0), 1 - upright));
                }
            }
        }
        next
    };
    let goal = (board.goal().row, board.goal().col);
    Some(bfs(&(0, 0, 0), moves, |state| end(state) == goal)?.len() as u32 - 1)
}

fn walk(board: &Level, from: Cell, to: Cell) -> Option<u32> {
    let steps = |&(row, col): &(i32, i32)| {
        let beside = STEPS.into_iter().map(move |(dr, dc)| (row + dr, col + dc));
        beside.filter(|&(row, col)| is_free(board, row, col))
    };
    Some(bfs(&(from.row, from.col), steps, |&at| at == (to.row, to.col))?.len() as u32 - 1)
}

fn maze(board: &Level) -> Option<u32> {
    walk(board, board.start().cell, board.goal())
}

fn lever(board: &Level) -> Option<u32> {
    let lever = board.marks()[1];
    Some(walk(board, board.start().cell, lever)? + walk(board, lever, board.goal())?)
}
