//! New boards to play.

mod candidate;
pub mod daily;
mod floods;
mod generator;
mod patterns;

pub use generator::{DIFFICULTIES, Difficulty, Generator, NotFound, Request};
