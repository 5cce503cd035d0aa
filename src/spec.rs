//! What a puzzle declares about itself. The rest of the crate knows a puzzle only by this.

use std::fmt;

use serde::{Serialize, Serializer};

use crate::search::Searcher;
use crate::{Cell, Grid, Level, Order, Piece, Puzzle};

/// The most marks that a puzzle may have besides its start. Boards hold them inline, so that
/// solving a small one allocates nothing for them.
pub const MOST_MARKS: usize = 2;

/// The index of the goal among a puzzle's marks.
pub const GOAL: usize = 0;

/// A puzzle. Each is the `SPEC` of its module in [`puzzles`](crate::puzzles).
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Spec {
    #[cfg_attr(feature = "typescript", ts(type = "PuzzleName"))]
    pub name: &'static str,
    /// A free cell in board text.
    #[serde(serialize_with = "as_character")]
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub(crate) free: u8,
    #[serde(serialize_with = "as_character")]
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub(crate) wall: u8,
    pub(crate) start: Mark,
    /// The single cells that have a meaning, the goal first.
    pub(crate) marks: &'static [Mark],
    /// What a piece's `pose` is an index into.
    pub(crate) layers: &'static [Layer],
    pub(crate) judge: JudgeLimits,
    pub(crate) argument: Argument,
    /// What the judge's count is at the start: 0 where it counts moves, 1 where it counts cells.
    pub(crate) start_count: u32,
    #[serde(skip)]
    pub(crate) recognition: Recognition,
    #[serde(skip)]
    pub(crate) rules: fn(&Level, Order) -> Box<dyn Puzzle>,
    /// A quicker way to the same trace than asking `rules` about every state.
    #[serde(skip)]
    pub(crate) searcher: Option<NewSearcher>,
    /// The fast solver, which keeps no trace. The start may be in any layer.
    #[serde(skip)]
    pub(crate) least_moves: fn(&Level) -> Option<u32>,
    #[cfg(feature = "tools")]
    #[serde(skip)]
    pub(crate) scale: crate::generator::Scale,
    #[cfg(feature = "tools")]
    #[serde(skip)]
    pub(crate) week: crate::daily::Week,
    #[cfg(feature = "check")]
    #[serde(skip)]
    pub(crate) checker: &'static crate::checker::Checker,
}

/// Whether this is built into a script for posts, where size comes before speed.
pub(crate) const IS_SMALL: bool = cfg!(all(feature = "small-allocator", not(feature = "tools")));

/// The scripts for posts do without the fast solvers, which would be 6 KiB of each.
pub(crate) const fn solver(fast: fn(&Level) -> Option<u32>) -> fn(&Level) -> Option<u32> {
    match IS_SMALL {
        true => |level| level.trace(crate::Options::default()).answer(),
        false => fast,
    }
}

type NewSearcher = fn(&Level, Order) -> Box<dyn Searcher>;

/// They do without these too.
pub(crate) const fn searcher(quick: NewSearcher) -> Option<NewSearcher> {
    if IS_SMALL { None } else { Some(quick) }
}

/// Something that is put on a board, and written with a letter.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Mark {
    /// Gives the codes `missing_NAME` and `multiple_NAMEs`.
    pub name: &'static str,
    #[serde(serialize_with = "as_character")]
    #[cfg_attr(feature = "typescript", ts(type = "string"))]
    pub letter: u8,
    /// Where it is when board text leaves it out. The judge's boards have it nowhere else.
    #[serde(skip)]
    pub home: Option<Corner>,
}

#[derive(Clone, Copy)]
pub enum Corner {
    TopLeft,
    BottomRight,
}

/// One of the ways in which the robot can be on a cell: how it lies, or what it has done.
#[derive(Clone, Copy, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Layer {
    /// The robot's last cell, relative to its first.
    pub reach: Cell,
    /// Whether board text and the editor can put the start in this layer.
    pub can_start: bool,
    /// The goal test: whether covering the goal in this layer ends the search.
    pub can_finish: bool,
}

/// The boards that the online judge promises to keep to.
#[derive(Clone, Copy, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct JudgeLimits {
    pub min_side: usize,
    pub max_side: usize,
    pub square: bool,
    pub solvable: bool,
}

/// What the rows are made of that the judge passes to a solution.
#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Argument {
    Strings,
    Integers,
}

/// When text is read as a puzzle that nobody asked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Recognition {
    ByItsCells,
    /// Its cells are common in words, so it is looked for only in text that has no other board.
    WhereNoOtherIs,
    /// Its cells are another puzzle's.
    OnlyIfAsked,
}

impl Spec {
    /// The first and last cell under the robot: the same cell twice for a robot of one cell.
    #[inline]
    pub(crate) fn covers(&self, piece: Piece) -> [Cell; 2] {
        [piece.cell, piece.cell.plus(self.layers[piece.pose].reach)]
    }

    /// How many cells the robot covers.
    pub(crate) fn robot_cells(&self) -> usize {
        if self.layers[0].reach == Cell::new(0, 0) { 1 } else { 2 }
    }

    /// The start, then the other marks.
    pub(crate) fn all_marks(&self) -> impl Iterator<Item = &Mark> {
        std::iter::once(&self.start).chain(self.marks)
    }

    pub(crate) fn is_tile(&self, byte: u8) -> bool {
        byte == self.free || byte == self.wall
    }

    pub(crate) fn is_cell(&self, byte: u8) -> bool {
        self.is_tile(byte) || self.all_marks().any(|mark| mark.letter == byte)
    }

    /// What the judge wants returned for a search's result: -1 where it found no route.
    pub(crate) fn answer(&self, moves: Option<u32>) -> i32 {
        moves.map_or(-1, |moves| (moves + self.start_count) as i32)
    }
}

impl PartialEq for Spec {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

impl Eq for Spec {}

impl fmt::Debug for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name)
    }
}

impl Mark {
    pub fn home_on(&self, grid: &Grid) -> Option<Cell> {
        self.home.map(|corner| match corner {
            Corner::TopLeft => Cell::new(0, 0),
            Corner::BottomRight => grid.corner(),
        })
    }
}

impl Layer {
    /// A layer in which the robot may both start and finish.
    pub const fn reaching(reach: Cell) -> Self {
        Self { reach, can_start: true, can_finish: true }
    }
}

fn as_character<S: Serializer>(byte: &u8, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_char(char::from(*byte))
}
