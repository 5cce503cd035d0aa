//! The list of mistakes, and the ways in which each gets written.

use serde::Serialize;

use crate::puzzles::BLOCK;
use crate::{Dir, Kind};

/// A mistake as the user is told of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Mistake {
    PassingGoal,
    GoalAsWall,
    StartAsWall,
    MarksPassedCells,
    StopsAtVisited,
    NegativeIndex,
    ShortSlide,
    DepthFirst,
    SweptCorner,
    NoOrientation,
    MarksCells,
    /// A turn that ends in the wrong place often answers just as one that is left out.
    WrongTurn,
    MissingShift,
    OneArrival,
    AmbiguousKey,
    // These have no model. They are recognised by which boards fail.
    SwappedSides,
    UnreachableValue,
    DepthCap,
    SmallArrays,
    Revisits,
}

/// Some of the block's 16 moves: bit `pose * 8 + index`, with indexes in the default order.
pub type Moves = u16;

const TURNS: Moves = 0xf0f0;
const TURNS_ABOUT_FIRST_CELL: Moves = 0x3030;
const SHIFTS_RIGHT: Moves = 0x0101;
const SHIFTS_UP_AND_LEFT: Moves = 0x0c0c;
const SIDEWAYS_SHIFTS: Moves = 0x050a;

/// One exact way in which a solver departs from the rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flaw {
    StopsOnGoal,
    GoalAsWall,
    StartAsWall,
    MarksPassedCells,
    StopsAtVisited,
    /// Has no test for the top and left edges, in a language where index -1 is the last.
    /// `in_visited` says whether the visited set wraps too, as an array does.
    WrapsRound {
        in_visited: bool,
    },
    /// No slide is longer than the longer side less two or, `per_axis`, its own side less two.
    ShortSlide {
        per_axis: bool,
    },
    Recursive,
    Stack,
    /// Makes these turns without looking at the corner that they sweep.
    Unswept(Moves),
    /// Remembers one end of the robot, and not how it lies.
    VisitsEnd(usize),
    /// Remembers single cells, and refuses a state whose two cells have both been covered.
    MarksCells,
    Omits(Moves),
    /// Ends this turn one cell from where it should.
    Misplaces(Moves, Dir),
    ArrivesOnlyInPose(usize),
    /// Joins the coordinates of the first cell, or of both, with nothing between them.
    JoinsDigits {
        both_cells: bool,
    },
}

impl Flaw {
    pub fn all(kind: &Kind) -> Vec<Self> {
        let mut flaws = vec![Self::Recursive, Self::Stack, Self::JoinsDigits { both_cells: false }];
        if *kind != BLOCK {
            flaws.extend([Self::StopsOnGoal, Self::GoalAsWall, Self::StartAsWall]);
            flaws.extend([Self::MarksPassedCells, Self::StopsAtVisited]);
            flaws.extend([false, true].map(|in_visited| Self::WrapsRound { in_visited }));
            flaws.extend([false, true].map(|per_axis| Self::ShortSlide { per_axis }));
            return flaws;
        }
        flaws.extend([Self::Unswept(TURNS), Self::MarksCells]);
        flaws.extend([0, 1].map(Self::VisitsEnd));
        flaws.extend([0, 1].map(Self::ArrivesOnlyInPose));
        flaws.push(Self::JoinsDigits { both_cells: true });
        flaws.extend((0..4).map(|shift| Self::Omits(SHIFTS_RIGHT << shift)));
        flaws.extend([SHIFTS_UP_AND_LEFT, SIDEWAYS_SHIFTS].map(Self::Omits));
        flaws.extend([TURNS_ABOUT_FIRST_CELL, TURNS ^ TURNS_ABOUT_FIRST_CELL].map(Self::Omits));
        for turn in (0..16).map(|bit| 1 << bit).filter(|turn| turn & TURNS != 0) {
            flaws.extend([Self::Omits(turn), Self::Unswept(turn)]);
            let dirs = [Dir::Up, Dir::Down, Dir::Left, Dir::Right];
            flaws.extend(dirs.map(|dir| Self::Misplaces(turn, dir)));
        }
        flaws
    }

    pub fn mistake(self) -> Mistake {
        match self {
            Self::StopsOnGoal => Mistake::PassingGoal,
            Self::GoalAsWall => Mistake::GoalAsWall,
            Self::StartAsWall => Mistake::StartAsWall,
            Self::MarksPassedCells => Mistake::MarksPassedCells,
            Self::StopsAtVisited => Mistake::StopsAtVisited,
            Self::WrapsRound { .. } => Mistake::NegativeIndex,
            Self::ShortSlide { .. } => Mistake::ShortSlide,
            Self::Recursive | Self::Stack => Mistake::DepthFirst,
            Self::Unswept(_) => Mistake::SweptCorner,
            Self::VisitsEnd(_) => Mistake::NoOrientation,
            Self::MarksCells => Mistake::MarksCells,
            Self::Omits(moves) if moves & TURNS != 0 => Mistake::WrongTurn,
            Self::Omits(_) => Mistake::MissingShift,
            Self::Misplaces(..) => Mistake::WrongTurn,
            Self::ArrivesOnlyInPose(_) => Mistake::OneArrival,
            Self::JoinsDigits { .. } => Mistake::AmbiguousKey,
        }
    }

    /// Whether the answers depend on the order in which moves are tried.
    pub fn depends_on_order(self) -> bool {
        use Mistake::*;
        matches!(
            self.mistake(),
            MarksPassedCells
                | StopsAtVisited
                | DepthFirst
                | NoOrientation
                | MarksCells
                | AmbiguousKey
                | NegativeIndex
        )
    }
}
