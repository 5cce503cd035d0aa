//! A board as it is read or edited, which may still be incomplete.

use crate::{Cell, Grid, MOST_MARKS, Piece, Spec};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sketch {
    pub spec: &'static Spec,
    pub grid: Grid,
    pub start: Option<Piece>,
    /// In the order of [`Spec::marks`], and `None` past their end.
    pub marks: [Option<Cell>; MOST_MARKS],
}

impl Sketch {
    /// A sketch on which whatever has a home is there, and the rest is missing.
    pub fn new(spec: &'static Spec, grid: Grid) -> Self {
        Self {
            start: spec.start.home_on(&grid).map(Piece::at),
            marks: std::array::from_fn(|index| spec.marks.get(index)?.home_on(&grid)),
            spec,
            grid,
        }
    }

    /// The start, unless it is at home.
    pub fn written_start(&self) -> Option<Piece> {
        self.start
            .filter(|&start| Some(start) != self.spec.start.home_on(&self.grid).map(Piece::at))
    }

    /// A mark, unless it is at home.
    pub fn written_mark(&self, index: usize) -> Option<Cell> {
        self.marks[index].filter(|&cell| Some(cell) != self.spec.marks[index].home_on(&self.grid))
    }

    pub fn start_covers(&self, cell: Cell) -> bool {
        self.start.is_some_and(|start| self.spec.covers(start).contains(&cell))
    }

    pub fn has_mark_on(&self, cell: Cell) -> bool {
        self.marks.contains(&Some(cell))
    }

    /// Whether the start or a mark is on a cell.
    pub fn is_taken(&self, cell: Cell) -> bool {
        self.start_covers(cell) || self.has_mark_on(cell)
    }
}
