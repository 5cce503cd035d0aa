//! The parts of the counterexample finder that know the rules.
//!
//! The solution under test runs elsewhere, and may answer late, so nothing here calls it: each
//! part hands out a board and is told afterwards how the solution fared.

mod boards;
#[cfg(target_arch = "wasm32")]
mod by_hand;
#[cfg(target_arch = "wasm32")]
mod carried;
#[cfg(target_arch = "wasm32")]
mod example;
mod flaw;
mod model;
mod shrink;
mod suspects;
#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;
use std::rc::Rc;

#[cfg(target_arch = "wasm32")]
pub use boards::probe_boards;
pub use boards::{Boards, DEFAULT_BUDGET, admit, grid_of, lengthened, tricky_boards};
#[cfg(feature = "typescript")]
pub use flaw::SHARED_MISTAKES;
pub use flaw::{AMBIGUOUS_KEY, Flaw, Mistake, OutOfRange, SharedFlaw, Walk, joined};
pub use model::{Ending, IllegalMove, Model, direction_orders, flaws};
pub use shrink::Shrinker;
pub use suspects::{Diagnosis, Outcome, Suspects};
#[cfg(target_arch = "wasm32")]
pub use {by_hand::tricky_purposes, carried::carried_boards, example::example_of};

use crate::rng::Rng;
use crate::{Cell, Level};

/// What a puzzle declares for the finder.
pub struct Checker {
    /// The problem's own examples, as canonical rows joined by `/`.
    pub samples: &'static [&'static str],
    /// Boards that, with the last extreme, expose every modelled mistake. From small to large.
    pub tricky: &'static [&'static str],
    /// Boards that expose what random ones hardly ever do, for where no search can be scouted.
    pub rare: &'static [&'static str],
    /// The side within which a mistake in the rules can be expected to show.
    pub small_side: usize,
    /// Rising ranges of sides, each with its percentage of the budget.
    pub stages: &'static [(RangeInclusive<usize>, usize)],
    /// A board of any style with a longer side of this length. It may be no use to the judge.
    pub random: fn(usize, &mut Rng) -> Option<Level>,
    /// The boards at the judge's limits that end a round, the most work last.
    pub extremes: fn() -> Vec<Level>,
    /// Whether the judge has tests of speed, so that no board is too much work to be fair.
    pub tests_speed: bool,
    /// The walks that the answer adds up, where a solution may search them one by one and from
    /// either end.
    pub legs: fn(&Level) -> Vec<[Cell; 2]>,
    /// The flaws that only this puzzle's solutions have.
    pub flaws: fn() -> Vec<Rc<dyn Flaw>>,
    /// The usual orders of trying the moves, as indexes into the default order.
    pub orders: fn() -> Vec<Vec<usize>>,
}
