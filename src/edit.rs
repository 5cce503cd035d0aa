//! The editor's operations. Each leaves a setup that board text can express.

use serde::Serialize;

use crate::{Cell, Grid, Piece, Setup};

/// Why an edit was not made. The setup is unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum EditRefusal {
    /// One cell would be both `R` and `G`.
    Overlap,
    /// The robot or the goal does not fit there.
    NoRoom,
    BadSize,
}

impl Setup {
    /// Draws or erases a wall. None is drawn on the robot or the goal.
    pub fn paint(&mut self, cell: Cell, wall: bool) {
        if !wall || !(self.start_covers(cell) || self.goal == Some(cell)) {
            self.grid.set_wall(cell, wall);
        }
    }

    /// Puts the robot's first cell on `cell`, or as near as the edge allows, erasing walls under it.
    pub fn place_start(&mut self, cell: Cell) -> Result<(), EditRefusal> {
        let pose = self.start.map_or(0, |start| start.pose);
        let furthest = self.grid.corner().minus(self.kind.poses[pose]);
        let cell = Cell::new(cell.row.min(furthest.row).max(0), cell.col.min(furthest.col).max(0));
        self.put_start(Piece { cell, pose })
    }

    /// Puts the goal on `cell`, erasing a wall there.
    pub fn place_goal(&mut self, cell: Cell) -> Result<(), EditRefusal> {
        if !self.grid.contains(cell) {
            return Err(EditRefusal::NoRoom);
        }
        if self.start_covers(cell) {
            return Err(EditRefusal::Overlap);
        }
        self.grid.set_wall(cell, false);
        self.goal = Some(cell);
        Ok(())
    }

    /// Gives the robot its next pose, on free cells that include one of those it covers now.
    pub fn turn_start(&mut self) -> Result<(), EditRefusal> {
        let start = self.start.ok_or(EditRefusal::NoRoom)?;
        let pose = (start.pose + 1) % self.kind.poses.len();
        let reach = self.kind.poses[pose];
        let [first, last] = self.kind.covers(start);
        let fits = |cell| self.grid.is_free(cell) && self.goal != Some(cell);
        let cell = [first, first.minus(reach), last, last.minus(reach)]
            .into_iter()
            .find(|&cell| fits(cell) && fits(cell.plus(reach)))
            .ok_or(EditRefusal::NoRoom)?;
        self.put_start(Piece { cell, pose })
    }

    /// Adds or removes rows at the bottom and columns at the right.
    ///
    /// A start or goal that is cut off goes back to its default, or is lost where there is none.
    /// A goal in its default corner stays in the corner.
    pub fn resize(&mut self, rows: usize, cols: usize) -> Result<(), EditRefusal> {
        let mut grid = Grid::open(rows, cols).map_err(|_| EditRefusal::BadSize)?;
        for cell in grid.cells() {
            grid.set_wall(cell, self.grid.contains(cell) && !self.grid.is_free(cell));
        }
        let mut resized = Self::new(self.kind, grid);
        let grid = &resized.grid;
        let kept_start = self.start.filter(|&start| grid.contains(self.kind.covers(start)[1]));
        resized.start = kept_start.or(resized.start);
        resized.goal = self.marked_goal().filter(|&goal| grid.contains(goal)).or(resized.goal);
        for cell in resized.start.into_iter().flat_map(|start| self.kind.covers(start)) {
            if !resized.grid.contains(cell) {
                return Err(EditRefusal::NoRoom);
            }
            resized.grid.set_wall(cell, false);
        }
        if let Some(goal) = resized.goal.filter(|&goal| Some(goal) != self.goal) {
            resized.grid.set_wall(goal, false);
        }
        *self = resized;
        Ok(())
    }

    /// Erases every wall.
    pub fn clear(&mut self) {
        for cell in self.grid.cells() {
            self.grid.set_wall(cell, false);
        }
    }

    fn put_start(&mut self, start: Piece) -> Result<(), EditRefusal> {
        let cells = self.kind.covers(start);
        if !self.grid.contains(cells[1]) {
            return Err(EditRefusal::NoRoom);
        }
        if self.goal.is_some_and(|goal| cells.contains(&goal)) {
            return Err(EditRefusal::Overlap);
        }
        for cell in cells {
            self.grid.set_wall(cell, false);
        }
        self.start = Some(start);
        Ok(())
    }

    fn start_covers(&self, cell: Cell) -> bool {
        self.start.is_some_and(|start| self.kind.covers(start).contains(&cell))
    }
}
