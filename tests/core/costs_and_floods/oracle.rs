//! The raceway, the islands, the oranges and the diagonal walk again, on characters, sharing no code
//! with the crate. Each takes a board's rows and gives what the judge wants returned.

use pathfinding::prelude::{bfs, bfs_reach, dijkstra};

use crate::oracle::Point;

const STRAIGHT: [Point; 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

pub struct Letters(Vec<Vec<u8>>);

impl Letters {
    /// Reads rows joined by `/`.
    pub fn new(text: &str) -> Self {
        Self(text.split('/').map(Vec::from).collect())
    }

    pub fn at(&self, (row, col): Point) -> Option<u8> {
        self.0.get(row as usize)?.get(col as usize).copied()
    }

    pub fn corner(&self) -> Point {
        (self.0.len() as i32 - 1, self.0[0].len() as i32 - 1)
    }

    fn points(&self) -> impl Iterator<Item = Point> + use<> {
        let (bottom, right) = self.corner();
        (0..=bottom).flat_map(move |row| (0..=right).map(move |col| (row, col)))
    }
}

fn beside((row, col): Point) -> [Point; 4] {
    STRAIGHT.map(|(down, right)| (row + down, col + right))
}

/// A step's price, given the direction of the one before it. The first has none.
pub fn price(before: Option<Point>, direction: Point) -> i32 {
    if before.is_some_and(|before| before != direction) { 600 } else { 100 }
}

/// A state has one of all four directions, so a step straight back is a turn.
pub fn raceway(board: &Letters) -> i32 {
    let steps = |&(at, before): &(Point, Option<Point>)| {
        let all = beside(at).into_iter().zip(STRAIGHT);
        let open = all.filter(|&(next, _)| board.at(next) == Some(b'0'));
        open.map(move |(next, direction)| ((next, Some(direction)), price(before, direction)))
    };
    dijkstra(&((0, 0), None), steps, |&(at, _)| at == board.corner()).map_or(-1, |(_, cost)| cost)
}

pub fn islands(board: &Letters) -> Vec<i32> {
    let food = |at: Point| char::from(board.at(at)?).to_digit(10);
    let mut counted = std::collections::HashSet::new();
    let mut sums = Vec::new();
    for first in board.points() {
        if food(first).is_some() && !counted.contains(&first) {
            let land = |&at: &Point| beside(at).into_iter().filter(|&next| food(next).is_some());
            let island: Vec<Point> = bfs_reach(first, land).collect();
            sums.push(island.iter().filter_map(|&at| food(at)).sum::<u32>() as i32);
            counted.extend(island);
        }
    }
    sums.sort_unstable();
    if sums.is_empty() { vec![-1] } else { sums }
}

/// Lets the minutes pass as the problem tells it, with no queue.
pub fn oranges(board: &Letters) -> i32 {
    let mut now = Letters(board.0.clone());
    let mut fresh: Vec<Point> = now.points().filter(|&at| now.at(at) == Some(b'1')).collect();
    let mut minutes = 0;
    while !fresh.is_empty() {
        let rots = |&at: &Point| beside(at).iter().any(|&next| now.at(next) == Some(b'2'));
        let rotting: Vec<Point>;
        (rotting, fresh) = fresh.into_iter().partition(rots);
        if rotting.is_empty() {
            return -1;
        }
        rotting.into_iter().for_each(|(row, col)| now.0[row as usize][col as usize] = b'2');
        minutes += 1;
    }
    minutes
}

pub fn diagonal(board: &Letters) -> i32 {
    let is_clear = |at: &Point| board.at(*at) == Some(b'0');
    let around = |&(row, col): &Point| {
        (0..9).map(move |index| (row + index / 3 - 1, col + index % 3 - 1)).filter(is_clear)
    };
    let path = bfs(&(0, 0), around, |&at| at == board.corner());
    path.filter(|path| is_clear(&path[0])).map_or(-1, |path| path.len() as i32)
}
