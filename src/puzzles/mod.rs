//! The puzzles. Each folder has all that is particular to one, and declares it in a `Spec`.

pub mod block;
pub mod lever;
pub mod maze;
mod queue;
pub mod ricochet;
mod tiles;
mod walking;

use crate::Spec;

pub use crate::compat::puzzles::{ALL, BLOCK, RICOCHET, named};

/// Text that fits several puzzles equally well is read as the first of them.
pub(crate) const SPECS: &[&Spec] = &[&ricochet::SPEC, &block::SPEC, &maze::SPEC, &lever::SPEC];
