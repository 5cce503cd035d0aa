//! The core against an oracle whose rules are written separately from the crate's.

mod answers;
mod boards;
mod costs_and_floods;
mod editing;
mod lever;
mod oracle;
mod own_puzzles;
mod steps;
