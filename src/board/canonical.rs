//! A board's canonical text, in which a letter is written only for what is not at home.

use super::cell::Cell;
use super::fault::{Fault, FaultCode};
use super::grid::{FREE, Grid};
use super::piece::Piece;
use super::setup::Setup;
use super::spec::{MOST_MARKS, Spec};

impl Setup {
    /// From canonical rows joined by `/`. There is none for any other text.
    pub fn from_canonical(spec: &'static Spec, text: &str) -> Option<Self> {
        let width = text.find('/').unwrap_or(text.len());
        let is_row = |row: &str| row.len() == width && row.bytes().all(|it| spec.is_cell(it));
        let cells = text.bytes().filter(|&byte| byte != b'/').collect();
        (width > 0 && text.split('/').all(is_row))
            .then(|| Self::from_cells(spec, cells, width).ok())?
    }

    /// From rows of `width` cells, run together. Every byte must be one of the puzzle's cells.
    pub fn from_cells(
        spec: &'static Spec,
        mut cells: Vec<u8>,
        width: usize,
    ) -> Result<Self, Fault> {
        let mut starts_left = spec.robot_cells();
        let mut first = None;
        let mut last = Cell::new(0, 0);
        let mut marks = [None; MOST_MARKS];
        for (index, byte) in cells.iter_mut().enumerate() {
            let cell = || Cell::new((index / width) as i32, (index % width) as i32);
            if let Some(robot) = spec.start.as_ref().filter(|robot| robot.letter == *byte) {
                if starts_left == 0 {
                    return Err(Fault::new(FaultCode::Multiple(&robot.name)).at(cell()));
                }
                starts_left -= 1;
                last = cell();
                first.get_or_insert(last);
            } else if let Some(mark) = spec.marks.iter().position(|mark| mark.letter == *byte)
                && marks[mark].replace(cell()).is_some()
            {
                return Err(Fault::new(FaultCode::Multiple(&spec.marks[mark].name)).at(cell()));
            }
            *byte = spec.tile_of(*byte).unwrap_or(FREE);
        }
        let grid = Grid::new(cells.len() / width, width, cells, spec.tiles.len())?;
        let mut setup = Self::new(spec, grid);
        if let Some(cell) = first {
            let mut layers = spec.layers.iter();
            let layer = layers.position(|layer| layer.can_start && cell.plus(layer.reach) == last);
            let layer = layer.ok_or_else(|| Fault::new(FaultCode::BadStart).at(last))?;
            setup.start = Some(Piece { cell, layer });
        }
        for (mark, written) in setup.marks.iter_mut().zip(marks) {
            *mark = written.or(*mark);
        }
        Ok(setup)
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
        let mut text = Vec::with_capacity(grid.tiles().len() + grid.rows());
        for row in grid.tiles().chunks(grid.cols()) {
            text.extend(row.iter().map(|&tile| spec.letter_of(tile)));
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

    /// Whether the text loses nothing: no letter hides a tile or another letter, nothing that has
    /// a home is missing, and the start is in a layer that text can put it in.
    pub fn is_writable(&self) -> bool {
        let Self { spec, grid, start, marks } = self;
        let letters = self.letters();
        let hides_nothing = |&(cell, letter): &(Cell, u8)| {
            grid.tile(cell) == Some(FREE)
                && letters.iter().all(|other| other.0 != cell || other.1 == letter)
        };
        letters.iter().all(hides_nothing)
            && start.map_or(spec.start.is_none_or(|it| it.home.is_none()), |start| {
                spec.layers[start.layer].can_start
            })
            && spec
                .marks
                .iter()
                .zip(marks)
                .all(|(mark, cell)| cell.is_some() || mark.home.is_none())
    }

    pub(super) fn letters(&self) -> Vec<(Cell, u8)> {
        let mut letters = Vec::new();
        if let Some((start, robot)) = self.written_start().zip(self.spec.start) {
            for cell in self.spec.covers(start) {
                letters.push((cell, robot.letter));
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
