//! What a solution does on every board. It tells a way of working from a slip.

use std::collections::{HashMap, HashSet};

use super::user_search::{Node, UserSearch};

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
    /// It floods from other cells than the puzzle's starts: from those beside them, or from each
    /// cell to its nearest start.
    pub floods_from_elsewhere: bool,
    /// It never goes on from a cell that it has reached for less, whichever way it came in.
    pub keeps_one_for_a_cell: bool,
}

impl Habits {
    pub fn of(searches: &[&UserSearch]) -> Self {
        if searches.iter().any(|it| !it.rules.level.spec().counts_moves()) {
            let mut right = searches.iter().filter(|it| it.is_right());
            return Self {
                floods_from_elsewhere: right.any(|it| it.misplaced_root().is_some())
                    || searches.iter().all(|it| begins_beside_starts(it)),
                keeps_one_for_a_cell: searches.iter().all(|it| keeps_one_for_a_cell(it)),
                ..Self::default()
            };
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
            ..Self::default()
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

fn begins_beside_starts(search: &UserSearch) -> bool {
    let rules = &search.rules;
    search.roots().all(|root| {
        let mut moves = search.piece(root).into_iter().flat_map(|it| rules.moves(it));
        !rules.may_begin_at(search.nodes[root].state.cells)
            && moves.any(|it| rules.may_begin_at([it.to.cell; 2]))
    })
}

/// It may hold an arrival against its cell's cost when it queues it, or when it takes it.
fn keeps_one_for_a_cell(search: &UserSearch) -> bool {
    let taken = search.journal.turns.iter().map(|it| &search.nodes[it.item]);
    let is_kept = |it: &&Node| it.has_children;
    only_gets_cheaper(search, search.nodes.iter().filter(is_kept))
        || only_gets_cheaper(search, taken.filter(is_kept))
}

/// Whether no entry is dearer, by the solution's own count, than an earlier one on its cell.
pub fn only_gets_cheaper<'a>(search: &UserSearch, nodes: impl Iterator<Item = &'a Node>) -> bool {
    let start = search.rules.level.start().cell;
    let mut last = HashMap::new();
    nodes.filter(|it| it.state.cells[0] != start).all(|node| {
        let cost = node.count.unwrap_or(node.depth as i32);
        last.insert((node.root, node.state.cells), cost).is_none_or(|it| cost <= it)
    })
}

fn begins_one_move_on(search: &UserSearch) -> bool {
    let level = &search.rules.level;
    let firsts = search.nodes.iter().filter(|it| it.parent.is_none() && it.root == 0);
    let firsts: HashSet<_> = firsts.map(|it| it.state.cells).collect();
    search.rules.moves(level.start()).all(|it| firsts.contains(&level.spec().covers(it.to)))
}
