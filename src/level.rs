//! A whole board, which can be searched.

use crate::reader::{self, Wanted};
use crate::search::Bfs;
use crate::{
    Cause, Cell, Fault, GOAL, Grid, MOST_MARKS, Options, Order, Piece, Puzzle, Sketch, Spec, Trace,
};

/// The robot stands on free cells, and every mark is on the board.
///
/// The start may be in any layer, so that a game in hand can be solved from where it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    spec: &'static Spec,
    grid: Grid,
    start: Piece,
    marks: [Cell; MOST_MARKS],
}

impl Sketch {
    pub fn validate(self) -> Result<Level, Fault> {
        let Self { spec, grid, start, marks: placed } = self;
        let fault = |cause| Fault { puzzle: Some(&spec.name), ..Fault::new(cause) };
        let start = start.ok_or_else(|| fault(Cause::Missing(&spec.start.name)))?;
        let mut marks = [Cell::new(0, 0); MOST_MARKS];
        for (index, mark) in spec.marks.iter().enumerate() {
            let cell = placed[index].filter(|&cell| grid.contains(cell));
            marks[index] = cell.ok_or_else(|| fault(Cause::Missing(&mark.name)))?;
        }
        if start.pose >= spec.layers.len() || !grid.contains(start.cell) {
            return Err(fault(Cause::BadStart));
        }
        match spec.covers(start).into_iter().find(|&cell| !grid.is_free(cell)) {
            Some(cell) => Err(fault(Cause::BadStart).at(cell)),
            None => Ok(Level { spec, grid, start, marks }),
        }
    }
}

impl Level {
    /// Reads one board from text as people paste it. Without `puzzle`, that is recognised.
    pub fn read(text: &str, puzzle: Option<&'static Spec>) -> Result<Self, Fault> {
        let (wanted, mut found) = (Wanted { spec: puzzle, whole: true, ..Wanted::default() }, None);
        reader::read(text, wanted, &mut |reading| found = Some(reading.sketch))?;
        found.ok_or(Fault::new(Cause::Empty))?.validate()
    }

    /// The board in its canonical form.
    pub fn rows(&self) -> Vec<String> {
        Sketch::from(self.clone()).rows()
    }

    pub fn spec(&self) -> &'static Spec {
        self.spec
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn start(&self) -> Piece {
        self.start
    }

    /// In the order of the puzzle's marks, the goal first.
    pub fn marks(&self) -> &[Cell] {
        &self.marks[..self.spec.marks.len()]
    }

    pub fn goal(&self) -> Cell {
        self.marks[GOAL]
    }

    #[inline]
    pub(crate) fn is_goal(&self, piece: Piece) -> bool {
        let [first, last] = self.spec.covers(piece);
        (first == self.goal() || last == self.goal()) && self.spec.layers[piece.pose].can_finish
    }

    /// Whether a piece is in one of the puzzle's layers, with its first cell on the board.
    pub(crate) fn has_state(&self, piece: Piece) -> bool {
        piece.pose < self.spec.layers.len() && self.grid.contains(piece.cell)
    }

    pub fn rules(&self, order: Order) -> Box<dyn Puzzle> {
        (self.spec.rules)(self, order)
    }

    /// `None` where the goal cannot be reached.
    pub fn least_moves(&self) -> Option<u32> {
        (self.spec.least_moves)(self)
    }

    /// What the judge wants returned.
    pub fn answer(&self) -> i32 {
        self.spec.answer(self.least_moves())
    }

    /// Runs the whole search and returns its record.
    pub fn trace(&self, options: Options) -> Trace {
        Bfs::new(self.clone(), options).finish()
    }

    /// Whether legal moves lead from the start through these states, and none leaves the goal.
    pub(crate) fn is_walk(&self, pieces: &[Piece]) -> bool {
        let rules = self.rules(Order::default());
        let mut successors = Vec::new();
        std::iter::once(&self.start).chain(pieces).zip(pieces).all(|(&from, to)| {
            successors.clear();
            rules.successors(from, &mut successors);
            !self.is_goal(from) && successors.contains(to)
        })
    }
}

impl From<Level> for Sketch {
    fn from(level: Level) -> Self {
        let marks = std::array::from_fn(|index| level.marks().get(index).copied());
        Self { spec: level.spec, grid: level.grid, start: Some(level.start), marks }
    }
}
