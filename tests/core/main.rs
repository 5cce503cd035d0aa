//! The core against an oracle whose rules are written separately from the crate's.

mod answers;
mod boards;
mod editing;
mod maze;
mod oracle;
mod own_kind;
mod steps;
