//! The judge's answers, from the `pathfinding` crate. No code is shared with the solvers.

use pathfinding::prelude::bfs;

type Point = (usize, usize);

fn find(rows: &[&[u8]], letter: u8) -> Option<Point> {
    let in_row =
        |(row, cells): (usize, &&[u8])| Some((row, cells.iter().position(|&it| it == letter)?));
    rows.iter().enumerate().find_map(in_row)
}

/// How many cells a shortest walk has, both ends included.
fn cells_between(rows: &[&[u8]], wall: u8, from: Point, to: Point) -> Option<i32> {
    let beside = |&(row, col): &Point| {
        [(row + 1, col), (row.wrapping_sub(1), col), (row, col + 1), (row, col.wrapping_sub(1))]
            .into_iter()
            .filter(|&(row, col)| {
                rows.get(row).and_then(|it| it.get(col)).is_some_and(|&it| it != wall)
            })
    };
    Some(bfs(&from, beside, |&at| at == to)?.len() as i32)
}

pub fn maze(rows: &[&[u8]]) -> i32 {
    let goal = find(rows, b'G').unwrap_or((rows.len() - 1, rows[0].len() - 1));
    cells_between(rows, b'0', find(rows, b'R').unwrap_or((0, 0)), goal).unwrap_or(-1)
}

pub fn lever(rows: &[&[u8]]) -> i32 {
    let leg = |from, to| Some(cells_between(rows, b'X', find(rows, from)?, find(rows, to)?)? - 1);
    leg(b'S', b'L').zip(leg(b'L', b'E')).map_or(-1, |(there, back)| there + back)
}
