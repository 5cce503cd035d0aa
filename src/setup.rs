//! A board that may still be incomplete ([`Setup`]) and one that can be searched ([`Board`]).

use crate::{BoardError, Cell, Code, Grid, Kind, Options, Piece, Search, Trace};

/// A board as it is read or edited. It may lack its start or its goal.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Setup {
    pub kind: &'static Kind,
    pub grid: Grid,
    pub start: Option<Piece>,
    pub goal: Option<Cell>,
}

impl Setup {
    /// A setup with the start and the goal where its kind has them by default, if anywhere.
    pub fn new(kind: &'static Kind, grid: Grid) -> Self {
        Self {
            start: kind.corner_defaults.then_some(Piece::HOME),
            goal: kind.corner_defaults.then_some(grid.corner()),
            kind,
            grid,
        }
    }

    pub fn validate(self) -> Result<Board, BoardError> {
        let Self { kind, grid, start, goal } = self;
        let start = start.ok_or(BoardError::new(Code::MissingStart))?;
        let goal =
            goal.filter(|&goal| grid.contains(goal)).ok_or(BoardError::new(Code::MissingGoal))?;
        if start.pose >= kind.poses.len() || !grid.contains(start.cell) {
            return Err(BoardError::new(Code::BadStart));
        }
        match kind.covers(start).into_iter().find(|&cell| !grid.is_free(cell)) {
            Some(cell) => Err(BoardError::new(Code::BadStart).at(cell)),
            None => Ok(Board { kind, grid, start, goal }),
        }
    }

    /// The canonical text: `R` and `G` are written only where they differ from the default.
    pub fn rows(&self) -> Vec<String> {
        self.text()
            .split(|&byte| byte == b'\n')
            .map(|row| row.iter().map(|&byte| char::from(byte)).collect())
            .collect()
    }

    /// The canonical rows in ASCII, joined by line feeds.
    pub fn text(&self) -> Vec<u8> {
        let Self { kind, grid, .. } = self;
        let mut text = Vec::with_capacity(grid.walls().len() + grid.rows());
        for row in grid.walls().chunks(grid.cols()) {
            text.extend(row.iter().map(|&wall| if wall == 0 { kind.free } else { kind.wall }));
            text.push(b'\n');
        }
        text.pop();
        let mut mark = |cell: Cell, letter| {
            if grid.contains(cell) {
                text[cell.row as usize * (grid.cols() + 1) + cell.col as usize] = letter;
            }
        };
        for cell in self.marked_start().into_iter().flat_map(|start| kind.covers(start)) {
            mark(cell, b'R');
        }
        if let Some(goal) = self.marked_goal() {
            mark(goal, b'G');
        }
        text
    }

    /// Whether [`Setup::text`] loses nothing: no mark hides a wall or another mark, and none that
    /// has a default is missing.
    pub fn is_writable(&self) -> bool {
        let marked_start = self.marked_start().map(|start| self.kind.covers(start));
        let mut marks = marked_start.into_iter().flatten().chain(self.marked_goal());
        let overlap =
            marked_start.zip(self.marked_goal()).is_some_and(|(start, goal)| start.contains(&goal));
        let lacks_default =
            self.kind.corner_defaults && (self.start.is_none() || self.goal.is_none());
        marks.all(|cell| self.grid.is_free(cell)) && !overlap && !lacks_default
    }

    /// The start, unless it goes without saying.
    pub fn marked_start(&self) -> Option<Piece> {
        self.start.filter(|&start| !(self.kind.corner_defaults && start == Piece::HOME))
    }

    /// The goal, unless it goes without saying.
    pub fn marked_goal(&self) -> Option<Cell> {
        self.goal.filter(|&goal| !(self.kind.corner_defaults && goal == self.grid.corner()))
    }
}

/// A whole board: the robot stands on free cells, and the goal is on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    kind: &'static Kind,
    grid: Grid,
    start: Piece,
    goal: Cell,
}

impl Board {
    pub fn kind(&self) -> &'static Kind {
        self.kind
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn start(&self) -> Piece {
        self.start
    }

    pub fn goal(&self) -> Cell {
        self.goal
    }

    #[inline]
    pub fn is_goal(&self, piece: Piece) -> bool {
        let [first, last] = self.kind.covers(piece);
        first == self.goal || last == self.goal
    }

    /// The least number of moves, or `None` where the goal cannot be reached.
    pub fn answer(&self) -> Option<u32> {
        (self.kind.answer)(self)
    }

    /// Runs the whole search and returns its record.
    pub fn trace(&self, options: Options) -> Trace {
        Search::new(self.clone(), options).finish()
    }
}

impl From<Board> for Setup {
    fn from(Board { kind, grid, start, goal }: Board) -> Self {
        Self { kind, grid, start: Some(start), goal: Some(goal) }
    }
}
