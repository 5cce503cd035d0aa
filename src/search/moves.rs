//! A puzzle's rules as the quick search reads them: from a state's number to those of the next.

use crate::board::Rules;

/// The queue takes moves so many at a time.
pub const GROUP: usize = 4;

/// Where a group of a state's moves lead, in the order tried.
#[derive(Clone, Copy)]
pub struct Next {
    /// For a refused move, any number.
    pub states: [u32; GROUP],
    /// A bit for each legal move, the first lowest.
    pub legal: u32,
}

pub trait Moves {
    fn rules(&self) -> &dyn Rules;

    fn is_goal(&self, state: u32) -> bool;

    fn after(&mut self, state: u32) -> impl IntoIterator<Item = Next>;
}
