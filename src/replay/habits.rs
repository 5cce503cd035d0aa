//! What a solution does on every board. It tells a way of working from a slip.

use std::collections::HashSet;

use super::user_search::UserSearch;

#[derive(Clone, Copy, Default)]
pub struct Habits {
    /// It returns on seeing the goal, without taking it from the queue.
    pub stops_short: bool,
    /// It goes on past the goal until nothing is left, and can answer rightly that way.
    pub floods: bool,
    /// It makes one search for each walk that the answer adds up.
    pub searches_in_parts: bool,
    /// It begins with the states that are one move from the start.
    pub skips_start: bool,
    /// It floods from other cells than the puzzle's starts, as from each cell to its nearest start.
    pub floods_backwards: bool,
}

impl Habits {
    pub fn of(searches: &[&UserSearch]) -> Self {
        if searches.iter().any(|it| !it.rules.level.spec().counts_moves()) {
            let mut right = searches.iter().filter(|it| it.is_right());
            let floods_backwards = right.any(|it| it.misplaced_root().is_some());
            return Self { floods_backwards, ..Self::default() };
        }
        let is_telling =
            |it: &&UserSearch| !it.recording.is_cut && it.recording.level.least_moves().is_some();
        let telling = Vec::from_iter(searches.iter().copied().filter(is_telling));
        // A search that ran out never came to the test for the goal.
        let stopped = Vec::from_iter(telling.iter().filter(|it| !it.ran_out()));
        Self {
            stops_short: stopped.len() > 1 && stopped.iter().all(|it| it.ends_beside_a_mark()),
            floods: telling.iter().any(|it| it.is_right() && it.ran_out() && passes_goal(it)),
            searches_in_parts: searches.iter().any(|it| it.beginnings().len() > 1),
            skips_start: telling.len() > 1 && telling.iter().all(|it| begins_one_move_on(it)),
            floods_backwards: false,
        }
    }
}

/// Whether the last search took the goal, and then something else.
fn passes_goal(search: &UserSearch) -> bool {
    let Some(last) = search.last_dealt() else { return false };
    let goal = search.rules.level.goal();
    search.nodes.iter().enumerate().any(|(index, node)| {
        index != last
            && node.turn.is_some()
            && node.root == search.nodes[last].root
            && node.state.cells.contains(&goal)
    })
}

fn begins_one_move_on(search: &UserSearch) -> bool {
    let level = &search.rules.level;
    let firsts = search.nodes.iter().filter(|it| it.parent.is_none() && it.root == 0);
    let firsts: HashSet<_> = firsts.map(|it| it.state.cells).collect();
    search.rules.moves(level.start()).all(|it| firsts.contains(&level.spec().covers(it.to)))
}
