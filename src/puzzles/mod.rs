//! The puzzles. Each has its rules in `mod.rs` and its answer-only solver in `fast.rs`.

pub mod block;
mod queue;
pub mod ricochet;
mod tiles;

use crate::Kind;

pub use block::BLOCK;
pub use ricochet::RICOCHET;

pub static ALL: [&Kind; 2] = [&RICOCHET, &BLOCK];

pub fn named(name: &str) -> Option<&'static Kind> {
    ALL.into_iter().find(|kind| kind.name == name)
}
