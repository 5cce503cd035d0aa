//! A board under construction, with the route that it is judged by.

use super::layout::Layout;
use crate::rng::Rng;
use crate::{Board, BoardError, Cell, Code, Grid, Kind, Options, Piece, Setup};

/// The share of walls that a board drifts towards as it is varied.
const WALL_PERCENT: usize = 30;

/// Where the kind has a default start and goal they stay put, as on the judge's boards. Otherwise
/// the start moves about, and the goal is put on the longest route at the end.
#[derive(Clone)]
pub struct Candidate {
    board: Board,
    /// A shortest route to the goal, or to the furthest state while the goal is undecided. If the
    /// goal is cut off, the route to the state nearest to it.
    route: Vec<Piece>,
    is_cut_off: bool,
    states_searched: usize,
}

impl Candidate {
    /// The board without walls, which is always solvable.
    pub fn open(kind: &'static Kind, grid: Grid) -> Result<Self, BoardError> {
        if grid.walls().len() < 2 {
            return Err(BoardError::new(Code::BadStart));
        }
        let pose = kind.poses.iter().position(|&reach| grid.contains(reach)).unwrap_or(0);
        let (start, goal) = (Some(Piece { pose, ..Piece::HOME }), Some(grid.corner()));
        Ok(Self::measure(Setup { kind, grid, start, goal }.validate()?))
    }

    pub fn moves(&self) -> u32 {
        if self.is_cut_off { 0 } else { self.route.len() as u32 - 1 }
    }

    /// What it cost to make and measure. A robot with more poses has more moves to try.
    pub fn work(&self) -> usize {
        let search = self.states_searched * self.board.kind().poses.len();
        40 + search + self.board.grid().walls().len() / 6
    }

    /// A fresh board of the same kind and size.
    pub fn redrawn(&self, layout: Layout, rng: &mut Rng) -> Self {
        let (kind, mut grid) = (self.board.kind(), self.board.grid().clone());
        let start = layout.draw(kind, &mut grid, rng);
        self.with(grid, start)
    }

    /// This board with a small random change, or with a way cleared if its goal is cut off.
    pub fn varied(&self, rng: &mut Rng) -> Self {
        let (kind, mut grid) = (self.board.kind(), self.board.grid().clone());
        let mut start = self.board.start().cell;
        if self.is_cut_off {
            let stuck = self.route[self.route.len() - 1].cell;
            for (row, col) in (0..3).flat_map(|row| (0..3).map(move |col| (row, col))) {
                grid.set_wall(stuck.plus(Cell::new(row, col)), false);
            }
        } else if !kind.corner_defaults && rng.percent(5) {
            start = Cell::new(rng.below(grid.rows()) as i32, rng.below(grid.cols()) as i32);
        } else {
            self.change_walls(&mut grid, rng);
        }
        self.with(grid, start)
    }

    /// The finished board. An undecided goal is put no more than `moves` away.
    pub fn into_board(self, moves: u32) -> Board {
        if self.board.kind().corner_defaults {
            return self.board;
        }
        let goal = Some(self.route[moves.min(self.moves()) as usize].cell);
        whole(Setup { goal, ..self.board.into() })
    }

    /// Changes a few neighbouring cells, mostly beside the route, where they matter.
    fn change_walls(&self, grid: &mut Grid, rng: &mut Rng) {
        let mut changes = 1 + rng.below(3);
        let centre = if rng.percent(70) {
            self.route[rng.below(self.route.len())].cell
        } else {
            Cell::new(rng.below(grid.rows()) as i32, rng.below(grid.cols()) as i32)
        };
        while changes > 0 {
            let cell = centre.plus(Cell::new(rng.below(3) as i32 - 1, rng.below(3) as i32 - 1));
            let wall = rng.percent(WALL_PERCENT);
            if grid.contains(cell) && grid.is_free(cell) == wall {
                grid.set_wall(cell, wall);
                changes -= 1;
            }
        }
    }

    fn with(&self, mut grid: Grid, cell: Cell) -> Self {
        let (kind, start) = (self.board.kind(), Piece { cell, ..self.board.start() });
        for cell in kind.covers(start) {
            grid.set_wall(cell, false);
        }
        let mut goal = grid.corner();
        if kind.corner_defaults {
            grid.set_wall(goal, false);
        } else {
            // A goal that cannot be reached lets the search run through every state.
            goal = grid.cells().find(|&cell| !grid.is_free(cell)).unwrap_or(goal);
        }
        Self::measure(whole(Setup { kind, grid, start: Some(start), goal: Some(goal) }))
    }

    fn measure(board: Board) -> Self {
        let trace = board.trace(Options::default());
        let furthest = trace.entry_count() - 1;
        let end = if board.kind().corner_defaults { trace.goal() } else { Some(furthest) };
        let nearest = || {
            let progress = |&entry: &usize| {
                let Cell { row, col } = trace.piece(entry).cell;
                row + col
            };
            (0..=furthest).max_by_key(progress).unwrap_or(0)
        };
        let path = trace.path_to(end.unwrap_or_else(nearest));
        Self {
            route: path.into_iter().map(|entry| trace.piece(entry)).collect(),
            is_cut_off: end.is_none(),
            states_searched: trace.entry_count(),
            board,
        }
    }
}

fn whole(setup: Setup) -> Board {
    setup.validate().expect("the start is cleared of walls and the goal is on the board")
}
