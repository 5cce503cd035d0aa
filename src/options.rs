//! The choices in which people's own searches differ.

use crate::Dir;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Options {
    pub order: Order,
    pub goal_test: GoalTest,
}

/// The order in which the four directions are tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Order(pub [Dir; 4]);

impl Default for Order {
    fn default() -> Self {
        Self([Dir::Right, Dir::Down, Dir::Left, Dir::Up])
    }
}

impl Order {
    /// Reads a permutation of `UDLR`.
    pub fn parse(text: &str) -> Option<Self> {
        if text.len() != 4 {
            return None;
        }
        let mut dirs = [Dir::Up; 4];
        for (letter, dir) in
            [(b'U', Dir::Up), (b'D', Dir::Down), (b'L', Dir::Left), (b'R', Dir::Right)]
        {
            dirs[text.bytes().position(|byte| byte == letter)?] = dir;
        }
        Some(Self(dirs))
    }
}

/// When the search notices the goal.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename_all = "snake_case"))]
pub enum GoalTest {
    /// When a goal state leaves the queue.
    #[default]
    Dequeue,
    /// When a goal state is first found.
    Discovery,
}
