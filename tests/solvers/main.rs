//! Holds the answer-only solvers to the traced search, which follows the rules one move at a time.

use bfs_puzzle::board::{Dir, FaultCode, MAX_SIDE, Setup};
use bfs_puzzle::puzzles::{block, ricochet};
use bfs_puzzle::rng::Rng;
use bfs_puzzle::{Cell, Grid, Options, Piece, Spec};

/// The puzzles whose robots slide or turn. The others have tests of their own.
static TWO: [&Spec; 2] = [&ricochet::SPEC, &block::SPEC];

/// Both sides of every byte, word and tile edge. A slide reads 56 cells at a time.
const SIDES: [usize; 16] = [1, 2, 7, 8, 9, 15, 16, 17, 56, 57, 63, 64, 65, 127, 128, 129];
const WALL_PERCENTS: [usize; 9] = [0, 1, 5, 10, 20, 30, 45, 70, 100];

/// Compares the two answers and returns it, or `None` where the start does not fit.
fn agreed(spec: &'static Spec, grid: &Grid, start: Piece, goal: Cell) -> Option<Option<u32>> {
    let setup = Setup { spec, grid: grid.clone(), start: Some(start), marks: [Some(goal), None] };
    let board = setup.validate().ok()?;
    let expected = board.trace(Options::default()).answer();
    assert_eq!(
        board.least_moves(),
        expected,
        "{start:?} to {goal:?} on {:#?}",
        Setup::from(board.clone()).rows()
    );
    Some(expected)
}

fn pieces(spec: &Spec, cells: &[Cell]) -> Vec<Piece> {
    let layers = 0..spec.layers.len();
    cells.iter().flat_map(|&cell| layers.clone().map(move |layer| Piece { cell, layer })).collect()
}

/// Tries every pattern of walls, start and goal within `cells`, and counts the solvable boards.
fn exhaust(spec: &'static Spec, mut grid: Grid, cells: &[Cell]) -> usize {
    let mut solvable = 0;
    for pattern in 0..1_u32 << cells.len() {
        for (bit, &cell) in cells.iter().enumerate() {
            grid.set_wall(cell, pattern >> bit & 1 == 1);
        }
        for start in pieces(spec, cells) {
            solvable += cells.iter().filter_map(|&goal| agreed(spec, &grid, start, goal)?).count();
        }
    }
    solvable
}

fn random_cell(rng: &mut Rng, grid: &Grid) -> Cell {
    Cell::new(rng.below(grid.rows()) as i32, rng.below(grid.cols()) as i32)
}

/// Compares on one random grid, with goals all over what the start reaches and one anywhere.
/// Returns the longest answer.
fn sample(
    spec: &'static Spec,
    rng: &mut Rng,
    size: (usize, usize),
    percent: usize,
    goals: usize,
) -> u32 {
    let (rows, cols) = size;
    let walls = (0..rows * cols).map(|_| u8::from(rng.percent(percent))).collect();
    let mut grid = Grid::new(rows, cols, walls, 2).unwrap();
    let start = Piece { cell: random_cell(rng, &grid), layer: rng.below(spec.layers.len()) };
    for cell in spec.covers(start) {
        grid.set_wall(cell, false);
    }
    let anywhere = random_cell(rng, &grid);
    if agreed(spec, &grid, start, anywhere).is_none() {
        return 0;
    }
    let goal = grid.cells().find(|&cell| !grid.is_free(cell)).unwrap_or(grid.corner());
    let setup = Setup { spec, grid: grid.clone(), start: Some(start), marks: [Some(goal), None] };
    let reached = setup.validate().unwrap().trace(Options::default());
    let last = reached.entry_count() - 1;
    let entries = (1..goals).map(|_| rng.below(last + 1)).chain([last]);
    let answers = entries.map(|entry| agreed(spec, &grid, start, reached.piece(entry).cell));
    answers.map(|answer| answer.flatten().expect("the goal was reached")).max().unwrap_or(0)
}

#[test]
fn every_small_board() {
    for spec in TWO {
        for (rows, cols) in [(1, 2), (2, 1), (1, 7), (7, 1), (2, 5), (5, 2), (3, 3), (3, 4), (4, 3)]
        {
            let grid = Grid::blank(rows, cols).unwrap();
            let cells: Vec<_> = grid.cells().collect();
            assert!(exhaust(spec, grid, &cells) > 0);
        }
    }
}

#[test]
fn every_small_room_where_four_tiles_meet() {
    for spec in TWO {
        for corner in [(6, 6), (6, 7), (7, 6), (7, 7)].map(|(row, col)| Cell::new(row, col)) {
            let room: Vec<_> =
                Grid::blank(3, 3).unwrap().cells().map(|cell| cell.plus(corner)).collect();
            assert!(exhaust(spec, Grid::new(11, 11, vec![1; 121], 2).unwrap(), &room) > 0);
        }
    }
}

#[test]
fn every_density_at_sizes_around_word_and_tile_edges() {
    let mut rng = Rng::new(1);
    for spec in TWO {
        let mut longest = 0;
        for size in SIDES.into_iter().flat_map(|rows| SIDES.map(|cols| (rows, cols))) {
            for percent in WALL_PERCENTS {
                longest = longest.max(sample(spec, &mut rng, size, percent, 3));
            }
        }
        assert!(longest > 80, "the {} searches were all short", spec.name);
    }
}

#[test]
fn boards_at_the_size_limit() {
    let mut rng = Rng::new(2);
    for spec in TWO {
        for thin in [1, 2, 9] {
            for percent in WALL_PERCENTS {
                sample(spec, &mut rng, (thin, MAX_SIDE), percent, 3);
                sample(spec, &mut rng, (MAX_SIDE, thin), percent, 3);
            }
        }
        let answers =
            [0, 1, 20].map(|percent| sample(spec, &mut rng, (MAX_SIDE, MAX_SIDE), percent, 1));
        assert!(answers.iter().any(|&moves| moves > 200), "{answers:?}");
    }
}

#[test]
fn a_start_on_the_goal_is_no_moves_and_a_wall_on_it_is_no_answer() {
    let grid = Grid::new(2, 2, vec![0, 0, 0, 1], 2).unwrap();
    for spec in TWO {
        assert_eq!(agreed(spec, &grid, Piece::HOME, Cell::new(0, 0)), Some(Some(0)));
        assert_eq!(agreed(spec, &grid, Piece::HOME, Cell::new(1, 1)), Some(None));
    }
    assert_eq!(agreed(&block::SPEC, &grid, Piece::HOME, Cell::new(0, 1)), Some(Some(0)));
}

#[test]
fn a_grid_holds_only_zeros_and_ones() {
    for index in 0..20 {
        let mut walls = vec![1; 20];
        walls[index] = 2 << (index % 7);
        assert_eq!(Grid::new(4, 5, walls, 2).unwrap_err().code, FaultCode::UnknownCharacter);
    }
}

/// Lanes of random lengths, each from the end of the last. They cross, and so make loops and rooms.
fn lanes(rng: &mut Rng, side: usize, width: i32) -> (Grid, [Cell; 2]) {
    let mut grid = Grid::new(side, side, vec![1; side * side], 2).unwrap();
    let start = random_cell(rng, &grid);
    let mut here = start;
    for _ in 0..1 + rng.below(side / 2) {
        let dir = Dir::ALL[rng.below(4)];
        for _ in 0..rng.below(side / 2) {
            here = Some(here.step(dir)).filter(|&next| grid.contains(next)).unwrap_or(here);
            for at in 0..width * width {
                grid.set_wall(here.plus(Cell::new(at / width, at % width)), false);
            }
        }
    }
    (grid, [start, here])
}

#[test]
fn the_block_in_corridors() {
    let mut rng = Rng::new(3);
    let mut long_routes = 0;
    for round in 0..3_000 {
        let side = 10 + rng.below(80);
        let (mut grid, [cell, end]) = lanes(&mut rng, side, [1, 2, 2, 2, 3, 4][round % 6]);
        for _ in 0..rng.below(side) {
            grid.set_wall(random_cell(&mut rng, &grid), rng.percent(50));
        }
        let start = Piece { cell, layer: rng.below(2) };
        for goal in [end, random_cell(&mut rng, &grid)] {
            let moves = agreed(&block::SPEC, &grid, start, goal).flatten();
            long_routes += usize::from(moves > Some(30));
        }
    }
    assert!(long_routes > 250, "{long_routes}");
}
