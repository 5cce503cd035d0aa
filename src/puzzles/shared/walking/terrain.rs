//! Patterns of walls for the checker's boards.

use crate::board::{Cell, Dir, Grid, Level, Setup, Spec};
use crate::puzzles::shared::test_boards::{admit, grid_of, lengthened};
use crate::rng::Rng;

/// Past this side only corridors are drawn: a slow but right solution meets few large open boards.
const LARGEST_OPEN: usize = 40;

/// Any pattern, crossable or not, with a longer side of `side` and none under `least`.
pub fn random(side: usize, least: usize, rng: &mut Rng) -> Option<Grid> {
    let other = if rng.percent(40) { side } else { least + rng.below(side - least + 1) };
    let (rows, cols) = if rng.percent(50) { (side, other) } else { (other, side) };
    let mut grid = if side > LARGEST_OPEN || rng.percent(if side > 8 { 35 } else { 10 }) {
        dug(rows, cols, rng)?
    } else {
        // Routes of equal length multiply on an open board, and so does the work of repeating them.
        let density = if rng.percent(if side > 12 { 30 } else { 4 }) { 0 } else { rng.below(40) };
        grid_of(rows, cols, |_| rng.percent(density))?
    };
    if rng.percent(10) {
        let row = rng.below(rows) as i32;
        (0..cols as i32).for_each(|col| grid.set_wall(Cell::new(row, col), true));
    }
    Some(grid)
}

/// A board of any pattern for a puzzle whose start and goal are in the corners.
pub fn between_corners(spec: &'static Spec, side: usize, rng: &mut Rng) -> Option<Level> {
    let grid = random(side, if spec.judge.square { side } else { spec.judge.min_side }, rng)?;
    if spec.allows_blocked_ends() && rng.percent(15) {
        return admit(Setup::new(spec, grid));
    }
    let level = with_free_corners(spec, grid)?;
    Some(if side <= 12 && rng.percent(50) { lengthened(level, rng) } else { level })
}

/// Those of its boards at the judge's limits that the judge could have, the most work last.
pub fn largest_between_corners(spec: &'static Spec) -> Vec<Level> {
    let side = spec.judge.max_side;
    let sealed = grid_of(side, side, |cell| cell.row == side as i32 - 3);
    let open = |rows, cols| Grid::blank(rows, cols).ok();
    let grids = [open(1, side), open(side, 1), winding(side), sealed, open(side, side)];
    grids.into_iter().flatten().filter_map(|grid| with_free_corners(spec, grid)).collect()
}

fn with_free_corners(spec: &'static Spec, mut grid: Grid) -> Option<Level> {
    for corner in [Cell::new(0, 0), grid.corner()] {
        grid.set_wall(corner, false);
    }
    admit(Setup::new(spec, grid))
}

/// Lanes from side to side, joined at alternate ends.
pub fn winding(side: usize) -> Option<Grid> {
    let last = side as i32 - 1;
    grid_of(side, side, |Cell { row, col }| match row % 4 {
        _ if row == last => false,
        1 => col < last,
        3 => col > 0,
        _ => false,
    })
}

/// Corridors dug depth first, with long detours and dead ends.
fn dug(rows: usize, cols: usize, rng: &mut Rng) -> Option<Grid> {
    let mut grid = grid_of(rows, cols, |cell| cell != Cell::new(0, 0))?;
    let mut route = vec![Cell::new(0, 0)];
    while let Some(&here) = route.last() {
        let ways = Dir::ALL.into_iter();
        let undug: Vec<[Cell; 2]> = (ways.map(|dir| [here.step(dir), here.step(dir).step(dir)]))
            .filter(|&[_, next]| grid.contains(next) && !grid.is_free(next))
            .collect();
        if undug.is_empty() {
            route.pop();
            continue;
        }
        let cells = undug[rng.below(undug.len())];
        cells.iter().for_each(|&cell| grid.set_wall(cell, false));
        route.push(cells[1]);
    }
    let corner = grid.corner();
    for cell in [corner, Cell::new(corner.row & !1, corner.col)] {
        grid.set_wall(cell, false);
    }
    Some(grid)
}
