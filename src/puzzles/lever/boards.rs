//! Test boards for Maze Escape.

use super::{LEVER, SPEC, flaws};
use crate::board::{Cell, Grid, Level, Piece, Setup};
use crate::puzzles::shared::walking::terrain;
use crate::puzzles::shared::{TestBoards, admit, direction_orders, grid_of, lengthened};
use crate::rng::Rng;

const MIN: usize = SPEC.judge.min_side;
const MAX: usize = SPEC.judge.max_side;

pub static TEST_BOARDS: TestBoards = TestBoards {
    samples: &["SOOOL/XXXXO/OOOOO/OXXXX/OOOOE", "LOOXS/OOOOX/OOOOO/OOOOO/EOOOO"],
    tricky: &[
        "OOOSL/XXOXO/OXOXO/OXEXO/OOOOO",
        "OOOXO/XOSOX/OOXXX/OOOEO/OXOXL",
        "SOOOOXE/OXXXOXO/OXLXOXO/OXOOOXO/OOOXOXO",
        "LXOOO/OXOXO/OXOXO/SXOXO/OXOXO/OOOXE",
        "OXOXXOOOXOOO/XOXOOOOXOOXO/OXXLOXOOOOOX/XXXXXXXXXOOO/XXXOOOXXOXOX/XXXOXXOXOOOO/\
         XXOOXXOXOXXO/XXOOXOXOXOOO/OSEXOOOOOOXO/OXXXOXXOXXXX/OOXXOXXXXOXX/OOOOOXXXOOXO",
    ],
    // A queue that puts one direction first takes a longer way with more steps in it.
    rare: &[
        "OOOOOLXO/OXXXXOOO/OOOOSXOO/OXXXOXOX/OOEOOOOO",
        "OXLOOOOO/OOOXXXXO/OOXSOOOO/XOXOXXXO/OOOOOEOO",
        "OOOOO/OXOXO/OXOXE/OXOXO/OXSOO/LOXXO/XOOOO/OOOXO",
        "OOOXO/XOOOO/LOXXO/OXSOO/OXOXO/OXOXE/OXOXO/OOOOO",
        "OOOOOOOOO/OOOOXXXXO/OOOXOOOOO/OOSXOXXOO/OOOXOOLXO/OOOXOOOXO/OOOXOOOOO/OXXOOOEOO/OOOOOOOOO",
    ],
    small_side: 6,
    stages: &[(MIN..=7, 67), (8..=12, 20), (13..=40, 11), (41..=MAX, 2)],
    random,
    extremes,
    legs: |level| {
        let lever = level.marks()[LEVER];
        vec![[level.start().cell, lever], [lever, level.goal()]]
    },
    flaws: flaws::all,
    orders: direction_orders,
    ..TestBoards::PLAIN
};

fn random(side: usize, rng: &mut Rng) -> Option<Level> {
    let grid = terrain::random(side, MIN, rng)?;
    let mut cells = [(); 3].map(|()| rng.cell_of(&grid));
    // Opposite corners have the most routes between them.
    if rng.percent(if side > 12 { 50 } else { 10 }) {
        let first = rng.below(2);
        cells[first..first + 2].copy_from_slice(&[Cell::new(0, 0), grid.corner()]);
    }
    let level = placed(grid, cells)?;
    Some(if side <= 12 && rng.percent(50) { lengthened(level, rng) } else { level })
}

fn extremes() -> Vec<Level> {
    let across = |grid: Option<Grid>| {
        let Cell { row, col } = grid.as_ref()?.corner();
        placed(grid?, [Cell::new(0, 0), Cell::new(row, col), Cell::new(0, col)])
    };
    // A step off one edge and on to the other would cross these walls.
    let halved = |rows, cols| grid_of(rows, cols, |cell| cell.row.max(cell.col) == MAX as i32 / 2);
    let open = |rows, cols| Grid::blank(rows, cols).ok();
    let grids = [
        halved(MIN, MAX),
        halved(MAX, MIN),
        open(MIN, MAX),
        open(MAX, MIN),
        terrain::winding(MAX),
        open(MAX, MAX),
    ];
    grids.into_iter().filter_map(across).collect()
}

fn placed(mut grid: Grid, cells @ [start, lever, exit]: [Cell; 3]) -> Option<Level> {
    cells.iter().for_each(|&cell| grid.set_wall(cell, false));
    let start = Some(Piece::at(start));
    let marks = [Some(exit), Some(lever)];
    admit(Setup { spec: &SPEC, grid, start, marks })
}
