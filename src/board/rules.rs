//! The rules of a puzzle, as the search sees them.

use serde::Serialize;
use ts_rs::TS;

use super::cell::{Cell, Dir};
use super::piece::Piece;

/// The moves of one puzzle on one board.
pub trait Rules {
    /// How many moves are tried from every state.
    fn move_count(&self) -> usize;

    /// Tries move number `index` from a state.
    fn attempt(&self, from: Piece, index: usize) -> Attempt;
}

/// Every move from a state on the board, legal or not.
pub fn attempts(rules: &dyn Rules, from: Piece) -> impl Iterator<Item = Attempt> {
    (0..rules.move_count()).map(move |index| rules.attempt(from, index))
}

/// One move tried, with all that is needed to explain it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[ts(optional_fields)]
pub struct Attempt {
    #[serde(rename = "move")]
    pub motion: Move,
    /// Where the robot comes to rest, or would if the move were legal.
    pub to: Piece,
    pub cost: u32,
    pub refusal: Option<Refusal>,
    /// The cell, on the board or off it, that refused the move.
    pub blocker: Option<Cell>,
    pub turn: Option<Turn>,
    /// Whether the robot crosses the goal without stopping on it.
    pub passes_goal: bool,
}

impl Attempt {
    /// It costs 1.
    pub const fn legal(motion: Move, to: Piece) -> Self {
        Self { motion, to, cost: 1, refusal: None, blocker: None, turn: None, passes_goal: false }
    }

    #[must_use]
    pub const fn refused(self, refusal: Refusal, blocker: Cell) -> Self {
        Self { refusal: Some(refusal), blocker: Some(blocker), ..self }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Turn {
    pub pivot: Cell,
    /// The corner that the moving end passes through.
    pub swept: Cell,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Up,
    Down,
    Left,
    Right,
    UpLeft,
    UpRight,
    DownLeft,
    DownRight,
    Cw,
    Ccw,
}

impl Move {
    /// Clockwise, from the one that leads towards the bottom right.
    pub const DIAGONALS: [Self; 4] = [Self::DownRight, Self::DownLeft, Self::UpLeft, Self::UpRight];
    pub const STRAIGHT: [Self; 4] = [Self::Right, Self::Down, Self::Left, Self::Up];

    /// From a cell to the neighbour that lies this way. A turn leads to none.
    pub const fn offset(self) -> Cell {
        let here = Cell::new(0, 0);
        match self {
            Self::Up => here.step(Dir::Up),
            Self::Down => here.step(Dir::Down),
            Self::Left => here.step(Dir::Left),
            Self::Right => here.step(Dir::Right),
            Self::UpLeft => here.step(Dir::Up).step(Dir::Left),
            Self::UpRight => here.step(Dir::Up).step(Dir::Right),
            Self::DownLeft => here.step(Dir::Down).step(Dir::Left),
            Self::DownRight => here.step(Dir::Down).step(Dir::Right),
            Self::Cw | Self::Ccw => here,
        }
    }
}

impl From<Dir> for Move {
    fn from(dir: Dir) -> Self {
        match dir {
            Dir::Up => Self::Up,
            Dir::Down => Self::Down,
            Dir::Left => Self::Left,
            Dir::Right => Self::Right,
        }
    }
}

/// Why a move is not legal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Refusal {
    /// A slide that is stopped before it starts.
    CannotMove,
    LandingWall,
    SweptWall,
    OffBoard,
}
