//! The checker, with modelled mistakes and made-up solutions standing in for real ones.

mod boards;
mod models;
mod one_cost;
mod recorder;
mod replay;
mod verdicts;
