//! A kind of one's own may have more moves and poses than any that is built in.

use bfs_puzzle::puzzles::RICOCHET;
use bfs_puzzle::{Attempt, Cell, Grid, Kind, Move, Options, Piece, Puzzle, Refusal, Search, Setup};

const LONGEST_JUMP: usize = 12;
const COLS: usize = 40;

/// Jumps right by 1 to 12 cells, each time into the next of three poses.
struct Jumps;

impl Puzzle for Jumps {
    fn move_count(&self) -> usize {
        LONGEST_JUMP
    }

    fn attempt(&self, from: Piece, index: usize) -> Attempt {
        let cell = from.cell.plus(Cell::new(0, index as i32 + 1));
        let jump = Attempt::legal(Move::Right, Piece { cell, pose: (from.pose + 1) % 3 });
        if cell.col < COLS as i32 { jump } else { jump.refused(Refusal::OffBoard, cell) }
    }
}

static JUMPER: Kind = Kind {
    name: "jumper",
    poses: &[Cell::new(0, 0); 3],
    rules: |_, _| Box::new(Jumps),
    ..RICOCHET
};

#[test]
fn every_move_is_queued_and_entries_are_found_while_the_search_runs() {
    let (grid, goal) = (Grid::open(1, COLS).unwrap(), Cell::new(0, 24));
    let setup = Setup { kind: &JUMPER, grid, start: Some(Piece::HOME), goal: Some(goal) };
    let mut search = Search::new(setup.validate().unwrap(), Options::default());
    let arrived = Piece { cell: goal, pose: 2 };

    search.advance(1);
    assert_eq!(search.trace().queue_at(1), 1..1 + LONGEST_JUMP);
    assert_eq!(search.trace().entry_of(arrived), None);

    let trace = search.finish();
    assert_eq!(trace.answer(), Some(2));
    assert_eq!(trace.entry_of(arrived), trace.goal());
}
