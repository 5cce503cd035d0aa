//! The patterns of walls that a search for a board starts from.

use crate::board::{Cell, Dir, GOAL, Grid, Spec};
use crate::rng::Rng;

#[derive(Clone, Copy)]
pub enum WallPattern {
    /// Single walls on this percentage of the cells.
    Scatter(usize),
    /// A maze of which this percentage of the walls is knocked out again.
    Maze(usize),
    /// One corridor that winds through most of the board.
    Corridor,
}

/// From the one that looks most like a puzzle to the one with the longest routes.
pub const PATTERNS: [WallPattern; 5] = [
    WallPattern::Scatter(17),
    WallPattern::Scatter(27),
    WallPattern::Maze(8),
    WallPattern::Maze(0),
    WallPattern::Corridor,
];

const ORIGIN: Cell = Cell::new(0, 0);

impl WallPattern {
    /// Replaces every cell of the grid. Returns where the robot should start.
    pub fn draw(self, spec: &Spec, grid: &mut Grid, rng: &mut Rng) -> Cell {
        match self {
            Self::Scatter(percent) => {
                grid.cells().for_each(|cell| grid.set_wall(cell, rng.percent(percent)));
                if spec.has_movable_start() {
                    return rng.cell_of(grid);
                }
            }
            Self::Maze(percent) => {
                Rooms::new(spec, grid).dig_maze(rng);
                for cell in grid.cells().filter(|_| rng.percent(percent)) {
                    grid.set_wall(cell, false);
                }
            }
            Self::Corridor => Rooms::new(spec, grid).dig_corridor(rng),
        }
        ORIGIN
    }
}

/// A solid grid seen as square rooms, each just wide enough for the robot to turn in.
struct Rooms<'a> {
    grid: &'a mut Grid,
    width: i32,
    /// Whether the last rooms take in the cells left over, so as to reach the goal's corner.
    reach_corner: bool,
    /// A cell for each room, which is free until the room is used.
    unused: Grid,
}

impl<'a> Rooms<'a> {
    fn new(spec: &Spec, grid: &'a mut Grid) -> Self {
        grid.cells().for_each(|cell| grid.set_wall(cell, true));
        let width = 1 + spec
            .layers
            .iter()
            .map(|layer| layer.reach.row.max(layer.reach.col))
            .max()
            .unwrap_or(0);
        let count = |side: usize| ((side + 1) / (width as usize + 1)).max(1);
        let mut unused = Grid::blank(count(grid.rows()), count(grid.cols()))
            .expect("there are no more rooms than cells");
        unused.set_wall(ORIGIN, true);
        let reach_corner = spec.marks.get(GOAL).is_none_or(|goal| goal.home.is_some());
        let mut rooms = Self { grid, width, reach_corner, unused };
        rooms.join(ORIGIN, ORIGIN);
        rooms
    }

    /// Frees two neighbouring rooms and the wall between them.
    fn join(&mut self, a: Cell, b: Cell) {
        let first = a.min(b);
        let last = a.max(b);
        let span = |first: i32, last: i32, last_room: i32, last_cell: i32| {
            let to_edge = self.reach_corner && last == last_room;
            let pitch = self.width + 1;
            first * pitch..=if to_edge { last_cell } else { last * pitch + self.width - 1 }
        };
        let last_room = self.unused.corner();
        let last_cell = self.grid.corner();
        let cols = span(first.col, last.col, last_room.col, last_cell.col);
        for row in span(first.row, last.row, last_room.row, last_cell.row) {
            cols.clone().for_each(|col| self.grid.set_wall(Cell::new(row, col), false));
        }
    }

    /// A random depth-first walk through every room.
    fn dig_maze(mut self, rng: &mut Rng) {
        let mut trail = vec![ORIGIN];
        while let Some(&room) = trail.last() {
            match random_dir(rng, |dir| self.unused.is_free(room.step(dir))) {
                Some(dir) => {
                    self.unused.set_wall(room.step(dir), true);
                    self.join(room, room.step(dir));
                    trail.push(room.step(dir));
                }
                None => drop(trail.pop()),
            }
        }
    }

    /// Lays a path from corner to corner, then pushes its links sideways while there is room.
    fn dig_corridor(mut self, rng: &mut Rng) {
        let mut links = Vec::new();
        let mut room = ORIGIN;
        while room != self.unused.corner() {
            let Cell { row, col } = self.unused.corner().minus(room);
            let down = rng.below((row + col) as usize) < row as usize;
            let next = room.step(if down { Dir::Down } else { Dir::Right });
            self.unused.set_wall(next, true);
            links.push((room, next));
            room = next;
        }
        while !links.is_empty() {
            let (a, b) = links.swap_remove(rng.below(links.len()));
            let has_room = |dir| [a, b].iter().all(|end| self.unused.is_free(end.step(dir)));
            if let Some(dir) = random_dir(rng, has_room) {
                let beside_a = a.step(dir);
                let beside_b = b.step(dir);
                self.unused.set_wall(beside_a, true);
                self.unused.set_wall(beside_b, true);
                links.extend([(a, beside_a), (beside_a, beside_b), (beside_b, b)]);
            } else {
                self.join(a, b);
            }
        }
    }
}

fn random_dir(rng: &mut Rng, is_allowed: impl Fn(Dir) -> bool) -> Option<Dir> {
    let allowed = || Dir::ALL.into_iter().filter(|&dir| is_allowed(dir));
    allowed().nth(rng.below(allowed().count()))
}
