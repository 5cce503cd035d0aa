//! A whole board, which can be searched.

use super::cell::Cell;
use super::fault::{Fault, FaultCode};
use super::grid::{Grid, WALL};
use super::order::Order;
use super::piece::Piece;
use super::rules::{Rules, attempts};
use super::setup::Setup;
use super::spec::{GOAL, MOST_MARKS, Spec, Starts};

/// Where a mark is that the puzzle does not have. No state covers it.
const NOWHERE: Cell = Cell::new(i32::MIN, i32::MIN);

/// The robot and every mark are on the board, the robot on free cells unless the puzzle allows others.
///
/// The start may be in any layer, so that a game in hand can be solved from where it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    spec: &'static Spec,
    grid: Grid,
    start: Piece,
    marks: [Cell; MOST_MARKS],
}

impl Setup {
    pub fn validate(self) -> Result<Level, Fault> {
        let Self { spec, grid, start, marks: placed } = self;
        let fault = |code| Fault { puzzle: Some(&spec.name), ..Fault::new(code) };
        let start = match &spec.start {
            Some(robot) => Some(start.ok_or_else(|| fault(FaultCode::Missing(&robot.name)))?),
            None => None,
        };
        let mut marks = [NOWHERE; MOST_MARKS];
        for (index, mark) in spec.marks.iter().enumerate() {
            let cell = placed[index].filter(|&cell| grid.contains(cell));
            marks[index] = cell.ok_or_else(|| fault(FaultCode::Missing(&mark.name)))?;
        }
        if let Some(start) = start {
            if start.layer >= spec.layers.len() || !grid.contains(start.cell) {
                return Err(fault(FaultCode::BadStart));
            }
            let walled = spec.covers(start).into_iter().find(|&cell| !grid.is_free(cell));
            if let Some(cell) = walled.filter(|_| !spec.allows_blocked_ends()) {
                return Err(fault(FaultCode::BadStart).at(cell));
            }
        }
        Ok(Level { spec, grid, start: start.unwrap_or(Piece::at(NOWHERE)), marks })
    }
}

impl Level {
    /// The board in its canonical form.
    pub fn rows(&self) -> Vec<String> {
        Setup::from(self.clone()).rows()
    }

    pub fn spec(&self) -> &'static Spec {
        self.spec
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    /// The robot. It is off the board in a puzzle that has none.
    pub fn start(&self) -> Piece {
        self.start
    }

    /// The states that are in the queue when the search begins.
    pub fn starts(&self) -> Vec<Piece> {
        let Self { spec, grid, start, .. } = self;
        let mut starts = Vec::new();
        match spec.starts {
            Starts::RobotUnlessWalled if !grid.is_free(start.cell) => {}
            Starts::Robot | Starts::RobotUnlessWalled => starts.push(*start),
            Starts::RobotInEachLayer => {
                (0..spec.layers.len()).for_each(|layer| starts.push(Piece { layer, ..*start }));
            }
            Starts::Tile(wanted) => {
                let places = grid.tiles().iter().enumerate().filter(|it| *it.1 == wanted);
                places.for_each(|(index, _)| starts.push(Piece::at(grid.cell_at(index))));
            }
            Starts::EachRegion => {
                let first = grid.tiles().iter().position(|&tile| tile != WALL);
                first.into_iter().for_each(|index| starts.push(Piece::at(grid.cell_at(index))));
            }
        }
        starts
    }

    /// In the order of the puzzle's marks, the goal first.
    pub fn marks(&self) -> &[Cell] {
        &self.marks[..self.spec.marks.len()]
    }

    /// It is off the board in a puzzle that has none.
    pub fn goal(&self) -> Cell {
        self.marks[GOAL]
    }

    /// The digit that a cell's tile is written with, or 0.
    pub fn digit_on(&self, cell: Cell) -> i32 {
        let letter = self.grid.tile(cell).map(|tile| self.spec.letter_of(tile));
        letter.filter(u8::is_ascii_digit).map_or(0, |digit| i32::from(digit - b'0'))
    }

    #[inline]
    pub fn is_goal(&self, piece: Piece) -> bool {
        let [first, last] = self.spec.covers(piece);
        (first == self.goal() || last == self.goal()) && self.spec.layers[piece.layer].can_finish
    }

    /// Whether a piece is in one of the puzzle's layers, with its first cell on the board.
    pub fn has_state(&self, piece: Piece) -> bool {
        piece.layer < self.spec.layers.len() && self.grid.contains(piece.cell)
    }

    pub fn rules(&self, order: Order) -> Box<dyn Rules> {
        (self.spec.rules)(&self.grid, self.marks(), order)
    }

    /// Whether legal moves lead from the start through these states, and none leaves the goal.
    pub fn is_walk(&self, pieces: &[Piece]) -> bool {
        let rules = self.rules(Order::default());
        std::iter::once(&self.start).chain(pieces).zip(pieces).all(|(&from, &to)| {
            let mut moves = attempts(&*rules, from);
            self.has_state(from)
                && !self.is_goal(from)
                && moves.any(|it| it.refusal.is_none() && it.to == to)
        })
    }
}

impl From<Level> for Setup {
    fn from(level: Level) -> Self {
        let start = level.spec.start.map(|_| level.start);
        let marks = std::array::from_fn(|index| level.marks().get(index).copied());
        Self { spec: level.spec, grid: level.grid, start, marks }
    }
}
