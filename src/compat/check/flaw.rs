//! The mistakes and flaws of both puzzles, as two closed lists.

use std::any::Any;
use std::rc::Rc;

use serde::de::value::{Error, StrDeserializer};
use serde::{Deserialize, Serialize};

use crate::checker::{self, SharedFlaw};
use crate::puzzles::block::flaws::{BlockFlaw, Moves};
use crate::puzzles::ricochet::flaws::RicochetFlaw;
use crate::{Dir, Kind};

/// A mistake as the user is told of it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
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

impl Mistake {
    pub(super) fn named(code: checker::Mistake) -> Option<Self> {
        Self::deserialize(StrDeserializer::<Error>::new(code)).ok()
    }
}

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
        let flaws = checker::flaws(kind.checked_like());
        flaws.filter_map(|flaw| Self::listed(&*flaw)).collect()
    }

    pub fn mistake(self) -> Mistake {
        Mistake::named(self.modelled().mistake()).expect("a listed flaw makes a listed mistake")
    }

    /// Whether the answers depend on the order in which moves are tried.
    pub fn depends_on_order(self) -> bool {
        self.modelled().depends_on_order()
    }
}

/// Converts both ways from one table, each side of which is a pattern as well as an expression.
macro_rules! same_flaws {
    ($([$($listed:tt)+] = [$($modelled:tt)+],)+) => {
        impl Flaw {
            pub(super) fn modelled(self) -> Rc<dyn checker::Flaw> {
                match self {
                    $(Self::$($listed)+ => Rc::new($($modelled)+),)+
                }
            }

            pub(super) fn listed(flaw: &dyn checker::Flaw) -> Option<Self> {
                $(if let Some(&$($modelled)+) = (flaw as &dyn Any).downcast_ref() {
                    return Some(Self::$($listed)+);
                })+
                None
            }
        }
    };
}

same_flaws! {
    [Recursive] = [SharedFlaw::Recursive],
    [Stack] = [SharedFlaw::Stack],
    [JoinsDigits { both_cells: false }] = [SharedFlaw::JoinsDigits],
    [StopsOnGoal] = [RicochetFlaw::StopsOnGoal],
    [GoalAsWall] = [RicochetFlaw::GoalAsWall],
    [StartAsWall] = [RicochetFlaw::StartAsWall],
    [MarksPassedCells] = [RicochetFlaw::MarksPassedCells],
    [StopsAtVisited] = [RicochetFlaw::StopsAtVisited],
    [WrapsRound { in_visited }] = [RicochetFlaw::WrapsRound { in_visited }],
    [ShortSlide { per_axis }] = [RicochetFlaw::ShortSlide { per_axis }],
    [Unswept(turns)] = [BlockFlaw::Unswept(turns)],
    [VisitsEnd(end)] = [BlockFlaw::VisitsEnd(end)],
    [MarksCells] = [BlockFlaw::MarksCells],
    [Omits(moves)] = [BlockFlaw::Omits(moves)],
    [Misplaces(turn, dir)] = [BlockFlaw::Misplaces(turn, dir)],
    [ArrivesOnlyInPose(pose)] = [BlockFlaw::ArrivesOnlyInPose(pose)],
    [JoinsDigits { both_cells: true }] = [BlockFlaw::JoinsBothCells],
}
