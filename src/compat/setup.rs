//! A [`Sketch`] whose only mark is its goal.

use super::{Board, BoardError, Kind};
use crate::{Cell, EditRefusal, GOAL, Grid, Piece, Sketch};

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
        Self::of(kind, Sketch::new(kind.spec(), grid))
    }

    pub fn validate(self) -> Result<Board, BoardError> {
        let level = self.into_sketch().validate();
        level.map(Board::new).map_err(|fault| BoardError { puzzle: None, ..fault.into() })
    }

    /// The canonical text: `R` and `G` are written only where they differ from the default.
    pub fn rows(&self) -> Vec<String> {
        self.to_sketch().rows()
    }

    /// The canonical rows in ASCII, joined by line feeds.
    pub fn text(&self) -> Vec<u8> {
        self.to_sketch().text()
    }

    /// Whether [`Setup::text`] loses nothing: no mark hides a wall or another mark, and none that
    /// has a default is missing.
    pub fn is_writable(&self) -> bool {
        self.to_sketch().is_writable()
    }

    /// The start, unless it goes without saying.
    pub fn marked_start(&self) -> Option<Piece> {
        self.to_sketch().written_start()
    }

    /// The goal, unless it goes without saying.
    pub fn marked_goal(&self) -> Option<Cell> {
        self.to_sketch().written_mark(GOAL)
    }

    /// Draws or erases a wall. None is drawn on the robot or the goal.
    pub fn paint(&mut self, cell: Cell, wall: bool) {
        self.edit(|sketch| sketch.paint(cell, wall));
    }

    /// Puts the robot's first cell on `cell`, or as near as the edge allows, erasing walls under it.
    pub fn place_start(&mut self, cell: Cell) -> Result<(), EditRefusal> {
        self.edit(|sketch| sketch.place_start(cell))
    }

    /// Puts the goal on `cell`, erasing a wall there.
    pub fn place_goal(&mut self, cell: Cell) -> Result<(), EditRefusal> {
        self.edit(|sketch| sketch.place_mark(GOAL, cell))
    }

    /// Gives the robot its next pose, on free cells that include one of those it covers now.
    pub fn turn_start(&mut self) -> Result<(), EditRefusal> {
        self.edit(Sketch::turn_start)
    }

    /// Adds or removes rows at the bottom and columns at the right.
    ///
    /// A start or goal that is cut off goes back to its default, or is lost where there is none.
    /// A goal in its default corner stays in the corner.
    pub fn resize(&mut self, rows: usize, cols: usize) -> Result<(), EditRefusal> {
        self.edit(|sketch| sketch.cropped(rows, cols).map(|cropped| *sketch = cropped))
    }

    /// Erases every wall.
    pub fn clear(&mut self) {
        self.edit(Sketch::clear);
    }

    pub(super) fn of(kind: &'static Kind, Sketch { grid, start, marks, .. }: Sketch) -> Self {
        Self { kind, grid, start, goal: marks[GOAL] }
    }

    pub(super) fn into_sketch(self) -> Sketch {
        let mut sketch = Sketch::new(self.kind.spec(), self.grid);
        (sketch.start, sketch.marks[GOAL]) = (self.start, self.goal);
        sketch
    }

    pub(super) fn to_sketch(&self) -> Sketch {
        self.clone().into_sketch()
    }

    /// Lends the grid, so that painting a cell does not copy the board.
    fn edit<T>(&mut self, change: impl FnOnce(&mut Sketch) -> T) -> T {
        let mut sketch = Self { grid: self.grid.take(), ..*self }.into_sketch();
        let result = change(&mut sketch);
        *self = Self::of(self.kind, sketch);
        result
    }
}
