//! The usual mistakes, modelled so that a wrong solution's answers can be matched against them.
//! The search for a failing board does not use them.

mod flaw;
mod model;
mod slide;
mod suspects;

pub use flaw::{Flaw, Mistake};
pub use model::{Ending, IllegalMove, Model};
pub use suspects::{Diagnosis, Outcome, Suspects};
