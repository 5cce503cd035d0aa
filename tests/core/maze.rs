//! A third puzzle in one file: a plain maze, which the rest of the crate has never heard of.

use bfs_puzzle::{
    Attempt, Cell, Grid, JudgeLimits, Kind, Move, Options, Order, Piece, Puzzle, Refusal, Search,
    Setup,
};

static MAZE: Kind = Kind {
    name: "maze",
    free: b'.',
    wall: b'#',
    poses: &[Cell::new(0, 0)],
    corner_defaults: true,
    judge: JudgeLimits { min_side: 1, max_side: 100, square: false, solvable: false },
    rules: |board, order| Box::new(Maze { grid: board.grid().clone(), order }),
    answer: |board| board.trace(Options::default()).answer(),
};

struct Maze {
    grid: Grid,
    order: Order,
}

impl Puzzle for Maze {
    fn move_count(&self) -> usize {
        4
    }

    fn attempt(&self, from: Piece, index: usize) -> Attempt {
        let dir = self.order.0[index];
        let to = from.cell.step(dir);
        let step = Attempt::legal(dir.into(), Piece::at(to));
        match (self.grid.contains(to), self.grid.is_free(to)) {
            (false, _) => step.refused(Refusal::OffBoard, to),
            (_, false) => step.refused(Refusal::LandingWall, to),
            _ => step,
        }
    }
}

/// An open maze with two walls drawn in the editor.
fn winding() -> Setup {
    let mut setup = Setup::new(&MAZE, Grid::open(3, 5).unwrap());
    for (row, col) in [(0, 1), (1, 1), (1, 3), (2, 3)] {
        setup.paint(Cell::new(row, col), true);
    }
    setup
}

#[test]
fn a_maze_is_edited_and_written() {
    assert_eq!(winding().rows(), [".#...", ".#.#.", "...#."]);
}

#[test]
fn a_maze_is_searched_and_explained() {
    let mut search = Search::new(winding().validate().unwrap(), Options::default());
    search.advance(usize::MAX);
    assert_eq!(search.trace().answer(), Some(10));
    let first: Vec<_> =
        search.explain(0).iter().map(|it| (it.attempt.motion, it.attempt.refusal)).collect();
    let expected = [
        (Move::Right, Some(Refusal::LandingWall)),
        (Move::Down, None),
        (Move::Left, Some(Refusal::OffBoard)),
        (Move::Up, Some(Refusal::OffBoard)),
    ];
    assert_eq!(first, expected);
}

#[cfg(feature = "tools")]
#[test]
fn a_maze_is_generated() {
    use bfs_puzzle::generate::{Difficulty, Generator, Request};

    let difficulty = Difficulty::Easy;
    let request = Request { kind: &MAZE, rows: 9, cols: 9, min_moves: 30, difficulty, seed: 1 };
    let board = Generator::new(request).unwrap().finish().unwrap();
    assert!(board.answer() >= Some(30));
}
