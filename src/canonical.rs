//! A board's canonical text, in which a letter is written only for what is not at home.

use crate::{Cause, Cell, Fault, Grid, MOST_MARKS, Piece, Sketch, Spec};

impl Sketch {
    /// From rows of `width` cells, run together. Every byte must be one of the puzzle's cells.
    pub fn from_cells(
        spec: &'static Spec,
        mut cells: Vec<u8>,
        width: usize,
    ) -> Result<Self, Fault> {
        let mut starts_left = spec.robot_cells();
        let (mut first, mut last, mut marks) = (None, Cell::new(0, 0), [None; MOST_MARKS]);
        for (index, byte) in cells.iter_mut().enumerate() {
            let cell = || Cell::new((index / width) as i32, (index % width) as i32);
            if *byte == spec.start.letter {
                if starts_left == 0 {
                    return Err(Fault::new(Cause::Multiple(&spec.start.name)).at(cell()));
                }
                starts_left -= 1;
                last = cell();
                first.get_or_insert(last);
            } else if let Some(mark) = spec.marks.iter().position(|mark| mark.letter == *byte)
                && marks[mark].replace(cell()).is_some()
            {
                return Err(Fault::new(Cause::Multiple(&spec.marks[mark].name)).at(cell()));
            }
            *byte = u8::from(*byte == spec.wall);
        }
        let mut sketch = Self::new(spec, Grid::with_walls(cells.len() / width, width, cells)?);
        if let Some(cell) = first {
            let mut layers = spec.layers.iter();
            let pose = layers.position(|layer| layer.can_start && cell.plus(layer.reach) == last);
            let pose = pose.ok_or_else(|| Fault::new(Cause::BadStart).at(last))?;
            sketch.start = Some(Piece { cell, pose });
        }
        for (mark, written) in sketch.marks.iter_mut().zip(marks) {
            *mark = written.or(*mark);
        }
        Ok(sketch)
    }

    pub fn rows(&self) -> Vec<String> {
        self.text()
            .split(|&byte| byte == b'\n')
            .map(|row| row.iter().map(|&byte| char::from(byte)).collect())
            .collect()
    }

    /// The rows in ASCII, joined by line feeds.
    pub fn text(&self) -> Vec<u8> {
        let Self { spec, grid, .. } = self;
        let mut text = Vec::with_capacity(grid.walls().len() + grid.rows());
        for row in grid.walls().chunks(grid.cols()) {
            text.extend(row.iter().map(|&wall| if wall == 0 { spec.free } else { spec.wall }));
            text.push(b'\n');
        }
        text.pop();
        for (cell, letter) in self.letters() {
            if grid.contains(cell) {
                text[cell.row as usize * (grid.cols() + 1) + cell.col as usize] = letter;
            }
        }
        text
    }

    /// Whether the text loses nothing: no letter hides a wall or another letter, nothing that has
    /// a home is missing, and the start is in a layer that text can put it in.
    pub fn is_writable(&self) -> bool {
        let Self { spec, grid, start, marks } = self;
        let letters = self.letters();
        let hides_nothing = |&(cell, letter): &(Cell, u8)| {
            grid.is_free(cell) && letters.iter().all(|other| other.0 != cell || other.1 == letter)
        };
        letters.iter().all(hides_nothing)
            && start.map_or(spec.start.home.is_none(), |start| spec.layers[start.pose].can_start)
            && spec
                .marks
                .iter()
                .zip(marks)
                .all(|(mark, cell)| cell.is_some() || mark.home.is_none())
    }

    fn letters(&self) -> Vec<(Cell, u8)> {
        let mut letters = Vec::new();
        if let Some(start) = self.written_start() {
            for cell in self.spec.covers(start) {
                letters.push((cell, self.spec.start.letter));
            }
        }
        for (index, mark) in self.spec.marks.iter().enumerate() {
            if let Some(cell) = self.written_mark(index) {
                letters.push((cell, mark.letter));
            }
        }
        letters
    }
}
