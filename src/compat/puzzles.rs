//! The two puzzles that have a [`Kind`].

use super::Kind;
use crate::puzzles::{block, ricochet};

pub static RICOCHET: Kind = Kind {
    name: ricochet::SPEC.name,
    free: ricochet::SPEC.free,
    wall: ricochet::SPEC.wall,
    poses: &[ricochet::SPEC.layers[0].reach],
    corner_defaults: false,
    judge: ricochet::SPEC.judge,
    // Not by way of the board's own spec, which would call back a kind that borrows these.
    rules: |board, order| (ricochet::SPEC.rules)(&board.level, order),
    answer: |board| (ricochet::SPEC.least_moves)(&board.level),
};

pub static BLOCK: Kind = Kind {
    name: block::SPEC.name,
    free: block::SPEC.free,
    wall: block::SPEC.wall,
    poses: &[block::SPEC.layers[0].reach, block::SPEC.layers[1].reach],
    corner_defaults: true,
    judge: block::SPEC.judge,
    rules: |board, order| (block::SPEC.rules)(&board.level, order),
    answer: |board| (block::SPEC.least_moves)(&board.level),
};

pub static ALL: [&Kind; 2] = [&RICOCHET, &BLOCK];

pub fn named(name: &str) -> Option<&'static Kind> {
    ALL.into_iter().find(|kind| kind.name == name)
}
