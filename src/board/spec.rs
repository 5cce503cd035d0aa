//! What a puzzle declares about itself. The rest of the crate knows its rules only by this.

use std::fmt;

use serde::{Serialize, Serializer};
use ts_rs::TS;

use super::cell::Cell;
use super::grid::Grid;
use super::order::Order;
use super::piece::Piece;
use super::rules::Rules;

/// The most marks that a puzzle may have besides its start. Boards hold them inline, so that
/// solving a small one allocates nothing for them.
pub const MOST_MARKS: usize = 2;

/// The index of the goal among a puzzle's marks.
pub const GOAL: usize = 0;

/// A puzzle: a graph of states over a grid of tiles. Each is the `SPEC` of its module in
/// [`puzzles`](crate::puzzles).
#[derive(Serialize, TS)]
#[ts(optional_fields)]
pub struct Spec {
    #[ts(type = "PuzzleName")]
    pub name: &'static str,
    /// The letter of each tile in board text: the free cell, the wall, and then any others.
    pub tiles: &'static str,
    /// The robot, where the puzzle has one.
    pub start: Option<Mark>,
    /// The single cells that have a meaning, the goal first. Without a goal, the search floods.
    pub marks: &'static [Mark],
    /// What a piece's `layer` is an index into.
    pub layers: &'static [Layer],
    pub starts: Starts,
    /// Whether moves differ in cost, so that the cheapest state has to leave the queue first.
    pub has_costs: bool,
    pub measure: Measure,
    /// What the judge counts for a cost of 1.
    pub unit: u32,
    /// What the judge's count is at the start: 0 where it counts moves, 1 where it counts cells.
    pub start_count: u32,
    pub judge: Judge,
    #[serde(skip)]
    pub recognition: Recognition,
    /// The moves on a grid with these marks.
    #[serde(skip)]
    pub rules: NewRules,
}

type NewRules = fn(&Grid, &[Cell], Order) -> Box<dyn Rules>;

/// What is in the queue when a search begins.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Starts {
    Robot,
    /// The same, but the judge's boards may have a wall under the robot, and then nothing starts.
    RobotUnlessWalled,
    /// The robot's cell, once in each layer.
    RobotInEachLayer,
    /// Every cell of this tile.
    Tile(u8),
    /// The first cell that is no wall. Each time the queue runs out, the next that is unvisited.
    EachRegion,
}

/// How the answer is counted.
#[derive(Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum Measure {
    /// The least cost of a route to the goal, or -1.
    CostToGoal,
    /// The cost at which the last cell that is no wall is reached, or -1 if one never is.
    CostToFill,
    /// A list: for each flood, the sum of the digits that its tiles are written with, in rising
    /// order. Without a flood it is `[-1]`.
    SumOfEachRegion,
}

/// Something that is put on a board, and written with a letter.
#[derive(Clone, Copy, Serialize, TS)]
pub struct Mark {
    /// Gives the codes `missing_NAME` and `multiple_NAMEs`.
    pub name: &'static str,
    #[serde(serialize_with = "as_character")]
    #[ts(type = "string")]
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
#[derive(Clone, Copy, Serialize, TS)]
pub struct Layer {
    /// The robot's last cell, relative to its first.
    pub reach: Cell,
    /// Whether board text and the editor can put the start in this layer.
    pub can_start: bool,
    /// The goal test: whether covering the goal in this layer ends the search.
    pub can_finish: bool,
}

/// How the online judge calls a solution, and the boards that it promises to keep to.
#[derive(Clone, Copy, Serialize, TS)]
pub struct Judge {
    pub site: JudgeSite,
    /// The problem's number there.
    pub number: u32,
    pub function: &'static str,
    pub parameter: &'static str,
    pub argument: Argument,
    pub min_side: usize,
    pub max_side: usize,
    pub square: bool,
    pub solvable: bool,
    /// Whether it has tests of speed, so that no board is too much work to be fair.
    pub tests_speed: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "lowercase")]
pub enum JudgeSite {
    Programmers,
    LeetCode,
}

/// What the rows are made of that the judge passes to a solution.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, serde::Deserialize, TS)]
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
    /// Its cells are another puzzle's, or digits, which any text may have.
    OnlyIfAsked,
}

impl Spec {
    /// What many puzzles have in common: a robot goes from the top left to the bottom right of a
    /// board of 0 and 1, by moves that each count 1. A puzzle says only where it differs.
    pub const fn corner_to_corner(name: &'static str, judge: Judge, rules: NewRules) -> Self {
        Self {
            name,
            tiles: "01",
            start: Some(Mark { name: "start", letter: b'R', home: Some(Corner::TopLeft) }),
            marks: &[Mark { name: "goal", letter: b'G', home: Some(Corner::BottomRight) }],
            layers: &[Layer::PLAIN],
            starts: Starts::Robot,
            has_costs: false,
            measure: Measure::CostToGoal,
            unit: 1,
            start_count: 0,
            judge,
            recognition: Recognition::OnlyIfAsked,
            rules,
        }
    }

    /// Whether the answer comes from a route. Otherwise the search floods the board.
    pub fn has_goal(&self) -> bool {
        self.measure == Measure::CostToGoal
    }

    /// Whether the answer is the length of a shortest route.
    pub fn counts_moves(&self) -> bool {
        self.has_goal() && !self.has_costs
    }

    /// Whether the start and the marks may lie on walls, and on one cell.
    pub fn allows_blocked_ends(&self) -> bool {
        self.starts == Starts::RobotUnlessWalled
    }

    /// The first and last cell under the robot: the same cell twice for a robot of one cell.
    #[inline]
    pub fn covers(&self, piece: Piece) -> [Cell; 2] {
        [piece.cell, piece.cell.plus(self.layers[piece.layer].reach)]
    }

    /// How many cells the robot covers.
    pub fn robot_cells(&self) -> usize {
        if self.layers[0].reach == Cell::new(0, 0) { 1 } else { 2 }
    }

    /// The start, then the other marks.
    pub fn all_marks(&self) -> impl Iterator<Item = &Mark> {
        self.start.iter().chain(self.marks)
    }

    /// Whether the robot has no home, so that each board says where it is.
    pub fn has_movable_start(&self) -> bool {
        self.start.is_some_and(|start| start.home.is_none())
    }

    #[inline]
    pub const fn letter_of(&self, tile: u8) -> u8 {
        self.tiles.as_bytes()[tile as usize]
    }

    pub fn tile_of(&self, letter: u8) -> Option<u8> {
        self.tiles.bytes().position(|it| it == letter).map(|tile| tile as u8)
    }

    /// Whether board text may have this letter.
    pub fn is_cell(&self, letter: u8) -> bool {
        self.tile_of(letter).is_some() || self.all_marks().any(|mark| mark.letter == letter)
    }

    /// The judge's count for a cost: -1 where there is no route.
    pub fn count(&self, cost: Option<u32>) -> i32 {
        cost.map_or(-1, |cost| (cost * self.unit + self.start_count) as i32)
    }

    /// The cost that the judge's count stands for.
    pub fn cost_of(&self, count: i32) -> Option<u32> {
        u32::try_from(count).ok().map(|count| (count - self.start_count) / self.unit)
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
    /// For a robot of one cell that may start and finish in it.
    pub const PLAIN: Self = Self { reach: Cell::new(0, 0), can_start: true, can_finish: true };
}

impl Judge {
    /// What most problems of Programmers have in common.
    pub const fn programmers(number: u32, parameter: &'static str, argument: Argument) -> Self {
        Self {
            site: JudgeSite::Programmers,
            number,
            function: "solution",
            parameter,
            argument,
            min_side: 1,
            max_side: 100,
            square: false,
            solvable: false,
            tests_speed: false,
        }
    }

    /// The same for LeetCode, which calls a method of `Solution` and stops any that is slow.
    pub const fn leetcode(number: u32, function: &'static str) -> Self {
        Self {
            site: JudgeSite::LeetCode,
            function,
            tests_speed: true,
            ..Self::programmers(number, "grid", Argument::Integers)
        }
    }
}

fn as_character<S: Serializer>(byte: &u8, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_char(char::from(*byte))
}
