//! The editor's operations. Each leaves a setup that board text can express.

use serde::Serialize;
use ts_rs::TS;

use super::cell::Cell;
use super::grid::{FREE, Grid};
use super::piece::Piece;
use super::setup::Setup;

/// Why an edit was not made. The board is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum EditRefusal {
    /// One cell would need two letters.
    Overlap,
    /// The robot or a mark does not fit there.
    NoRoom,
    BadSize,
}

impl Setup {
    /// Puts one of the puzzle's tiles on a cell. The robot and the marks stay on free cells, except
    /// at home in a puzzle that allows a wall there.
    pub fn paint(&mut self, cell: Cell, tile: u8) {
        let is_kept_free = match self.spec.allows_blocked_ends() {
            true => self.letters().iter().any(|letter| letter.0 == cell),
            false => self.is_taken(cell),
        };
        if tile == FREE || usize::from(tile) < self.spec.tiles.len() && !is_kept_free {
            self.grid.set_tile(cell, tile);
        }
    }

    /// Puts the robot's first cell on `cell`, or as near as the edge allows, erasing walls under it.
    pub fn place_start(&mut self, cell: Cell) -> Result<(), EditRefusal> {
        let layer = self.start.map_or(0, |start| start.layer);
        let furthest = self.grid.corner().minus(self.spec.layers[layer].reach);
        let cell = Cell::new(cell.row.min(furthest.row).max(0), cell.col.min(furthest.col).max(0));
        self.put_start(Piece { cell, layer })
    }

    /// Puts one of the puzzle's marks on `cell`, erasing a wall there.
    pub fn place_mark(&mut self, index: usize, cell: Cell) -> Result<(), EditRefusal> {
        if !self.grid.contains(cell) {
            return Err(EditRefusal::NoRoom);
        }
        if self.start_covers(cell) || self.has_mark_on(cell) && self.marks[index] != Some(cell) {
            return Err(EditRefusal::Overlap);
        }
        self.grid.set_wall(cell, false);
        self.marks[index] = Some(cell);
        Ok(())
    }

    /// Puts a missing mark as near to `cell` as there is room.
    pub fn place_mark_near(&mut self, index: usize, cell: Cell) -> Result<(), EditRefusal> {
        self.place_mark(index, self.room_near(cell, Cell::new(0, 0))?)
    }

    /// Puts the robot in the next layer that it can start in, on free cells that include one of
    /// those it covers now.
    pub fn turn_start(&mut self) -> Result<(), EditRefusal> {
        let start = self.start.ok_or(EditRefusal::NoRoom)?;
        let layers = self.spec.layers;
        let mut next = (1..=layers.len()).map(|turns| (start.layer + turns) % layers.len());
        let layer = next.find(|&layer| layers[layer].can_start).ok_or(EditRefusal::NoRoom)?;
        let reach = layers[layer].reach;
        let [first, last] = self.spec.covers(start);
        let fits = |cell| self.grid.is_free(cell) && !self.has_mark_on(cell);
        let cell = [first, first.minus(reach), last, last.minus(reach)]
            .into_iter()
            .find(|&cell| fits(cell) && fits(cell.plus(reach)))
            .ok_or(EditRefusal::NoRoom)?;
        self.put_start(Piece { cell, layer })
    }

    /// Adds or removes rows at the bottom, and columns at the right. What would be cut off moves inside.
    pub fn resize(&mut self, rows: usize, cols: usize) -> Result<(), EditRefusal> {
        let mut resized = self.cropped(rows, cols)?;
        if let (Some(start), None) = (self.start, resized.start) {
            let cell = resized.room_near(start.cell, self.spec.layers[start.layer].reach)?;
            resized.put_start(Piece { cell, ..start })?;
        }
        for (index, &mark) in self.marks.iter().enumerate() {
            if let (Some(cell), None) = (mark, resized.marks[index]) {
                resized.place_mark_near(index, cell)?;
            }
        }
        *self = resized;
        Ok(())
    }

    /// A copy of another size. What is cut off goes home, or is lost where it has none. A mark at home stays at home.
    fn cropped(&self, rows: usize, cols: usize) -> Result<Self, EditRefusal> {
        let mut grid = Grid::blank(rows, cols).map_err(|_| EditRefusal::BadSize)?;
        for cell in grid.cells() {
            grid.set_tile(cell, self.grid.tile(cell).unwrap_or(FREE));
        }
        let mut cropped = Self::new(self.spec, grid);
        let Self { spec, grid, start, marks } = &mut cropped;
        *start = self.start.filter(|&start| grid.contains(spec.covers(start)[1])).or(*start);
        if let Some(start) = *start {
            for cell in spec.covers(start) {
                if !grid.contains(cell) {
                    return Err(EditRefusal::NoRoom);
                }
                if !spec.allows_blocked_ends() || Some(start) != self.start {
                    grid.set_wall(cell, false);
                }
            }
        }
        for (index, mark) in marks.iter_mut().enumerate() {
            *mark = self.written_mark(index).filter(|&cell| grid.contains(cell)).or(*mark);
            if let Some(moved) = mark.filter(|&cell| Some(cell) != self.marks[index]) {
                grid.set_wall(moved, false);
            }
        }
        Ok(cropped)
    }

    /// Makes every cell free.
    pub fn clear(&mut self) {
        for cell in self.grid.cells() {
            self.grid.set_wall(cell, false);
        }
    }

    fn put_start(&mut self, start: Piece) -> Result<(), EditRefusal> {
        let cells = self.spec.covers(start);
        if self.spec.start.is_none() || !self.grid.contains(cells[1]) {
            return Err(EditRefusal::NoRoom);
        }
        if cells.iter().any(|&cell| self.has_mark_on(cell)) {
            return Err(EditRefusal::Overlap);
        }
        for cell in cells {
            self.grid.set_wall(cell, false);
        }
        self.start = Some(start);
        Ok(())
    }

    /// The nearest place that is not taken for something of this reach. It is on walls only where
    /// no place is free, since they would be erased.
    fn room_near(&self, target: Cell, reach: Cell) -> Result<Cell, EditRefusal> {
        let is_vacant = |cell| self.grid.contains(cell) && !self.is_taken(cell);
        let mut nearest = (Err(EditRefusal::NoRoom), (true, u32::MAX));
        for cell in self.grid.cells() {
            let is_walled = !(self.grid.is_free(cell) && self.grid.is_free(cell.plus(reach)));
            let cost = (is_walled, cell.row.abs_diff(target.row) + cell.col.abs_diff(target.col));
            if cost < nearest.1 && is_vacant(cell) && is_vacant(cell.plus(reach)) {
                nearest = (Ok(cell), cost);
            }
        }
        nearest.0
    }
}
