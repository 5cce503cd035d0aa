//! The first wrong step of a search that floods the board.
//!
//! A right one may visit the cells in any order that gives each its nearest start, and may queue what
//! it then throws away.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::step::{Divergence, DivergenceKind};
use crate::board::{Cell, Measure, Piece, Starts};
use crate::replay::counts::first_miscount;
use crate::replay::recording::Ending;
use crate::replay::routes::Routes;
use crate::replay::user_search::{Footprint, Node, UserSearch};
use crate::search::Answer;

struct Flooded<'a> {
    search: &'a UserSearch<'a>,
    /// The entries of each free cell, in order.
    entries_of: HashMap<Cell, Vec<usize>>,
}

pub fn first(search: &UserSearch) -> Option<Divergence> {
    let flooded = Flooded::new(search);
    if search.last_dealt().is_none() {
        let is_idle = flooded.needed_starts().next().is_none() && !search.recording.is_cut;
        return if is_idle { Some(search.wrong_return()) } else { search.never_begun() };
    }
    let misplaced = search.misplaced_root().map(|root| search.wrong_start(root));
    let wrong = misplaced.or_else(|| flooded.illegal_move());
    if wrong.is_some() || search.recording.is_cut {
        return wrong;
    }
    if let Some(left_out) = flooded.left_out() {
        return Some(left_out);
    }
    let miscounted = match search.rules.level.spec().measure {
        Measure::SumOfEachRegion => flooded.added_twice(),
        _ => flooded.late_arrival().or_else(|| flooded.filled_twice()).or_else(|| {
            first_miscount(search).map(|it| search.at_entry(DivergenceKind::WrongIncrement, it))
        }),
    };
    miscounted.or_else(|| Some(search.wrong_return()))
}

fn cell_of(node: &Node) -> Cell {
    node.state.cells[0]
}

fn on(cell: Cell) -> Footprint {
    Footprint { cells: [cell; 2], layer: 0 }
}

impl<'a> Flooded<'a> {
    fn new(search: &'a UserSearch) -> Self {
        let mut entries_of = HashMap::<_, Vec<_>>::new();
        for (index, node) in search.nodes.iter().enumerate() {
            if search.piece(index).is_some() {
                entries_of.entry(cell_of(node)).or_default().push(index);
            }
        }
        Self { search, entries_of }
    }

    fn has_regions(&self) -> bool {
        self.search.rules.level.spec().starts == Starts::EachRegion
    }

    /// The cells that a flood has to step to from another. A start needs no step.
    fn onward(&self, from: Cell) -> impl Iterator<Item = Cell> {
        let rules = &self.search.rules;
        let cells = rules.moves(Piece::at(from)).map(|it| it.to.cell);
        cells.filter(|&it| self.has_regions() || !rules.may_begin_at([it; 2]))
    }

    /// The cells at which a flood may begin, and that make a difference to the answer.
    fn needed_starts(&self) -> impl Iterator<Item = Cell> {
        let rules = &self.search.rules;
        let starts = rules.level.grid().cells().filter(|&it| rules.may_begin_at([it; 2]));
        starts.filter(|&it| self.has_regions() || self.onward(it).next().is_some())
    }

    /// Whether it queues a cell's neighbours without looking, and looks when it takes them.
    fn is_blind(&self) -> bool {
        let nodes = &self.search.nodes;
        let mut children = vec![0; nodes.len()];
        nodes.iter().filter_map(|it| it.parent).for_each(|parent| children[parent] += 1);
        let is_full = |node: usize| children[node] == self.search.attempts_from(node).len();
        (0..nodes.len())
            .all(|node| children[node] == 0 || nodes[node].flaw.is_some() || is_full(node))
    }

    fn illegal_move(&self) -> Option<Divergence> {
        let search = self.search;
        let is_blind = self.is_blind();
        let counts = |&it: &usize| {
            let node = &search.nodes[it];
            node.flaw == Some(it) && (node.has_children || search.piece(it).is_some() || !is_blind)
        };
        (0..search.nodes.len()).find(counts).map(|it| search.illegal(it))
    }

    /// A cell that no flood came to, or not the one that should have.
    fn left_out(&self) -> Option<Divergence> {
        let search = self.search;
        let nodes = &search.nodes;
        let last_turn = search.journal.turns.len() - 1;
        let firsts = BTreeMap::from_iter(self.entries_of.iter().map(|(&cell, it)| (it[0], cell)));
        let gap = firsts.into_iter().find_map(|(from, cell)| {
            let is_in_time = |to: &Vec<usize>| nodes[to[0]].root <= nodes[from].root;
            let is_reached = |to: &Cell| {
                self.entries_of.get(to).is_some_and(|it| !self.has_regions() || is_in_time(it))
            };
            Some((from, self.onward(cell).find(|to| !is_reached(to))?))
        });
        if let Some((from, to)) = gap {
            let own_turns = nodes.iter().filter(|it| it.root == nodes[from].root);
            let ended = own_turns.filter_map(|it| it.turn).max().unwrap_or(last_turn);
            let is_done = |turn| turn < last_turn || search.is_drained();
            return Some(match nodes[from].turn.is_some_and(is_done) {
                true => search.missed(from, Piece::at(to)),
                false => search.stopped_at(ended),
            });
        }
        let start = self.needed_starts().find(|it| !self.entries_of.contains_key(it))?;
        let first = search.at_entry(DivergenceKind::MissedStart, 0);
        let step = if self.has_regions() { last_turn + 1 } else { 0 };
        Some(Divergence { to: Some(on(start)), step, ..first })
    }

    /// The nearest cell that it reached only by a longer way than there is.
    fn late_arrival(&self) -> Option<Divergence> {
        let search = self.search;
        let routes = Routes::new(&search.rules);
        let is_blind = self.is_blind();
        let nearest = |cell: Cell| {
            let entries = self.entries_of.get(&cell)?.iter().map(|&it| &search.nodes[it]);
            entries.filter(|it| it.has_children || !is_blind).min_by_key(|it| it.depth)
        };
        routes.found.iter().find_map(|&(piece, depth, link)| {
            let late = nearest(piece.cell).filter(|it| it.depth > depth)?;
            let turn = search.nodes[late.parent?].turn?;
            let before = routes.found[link?.0].0.cell;
            let had_waited = nearest(before).and_then(|it| it.turn).is_none_or(|it| it > turn);
            if had_waited {
                return Some(search.out_of_order(turn, on(before)));
            }
            // A call may come to the cell by a long way before its caller tries the short one.
            late.turn
                .filter(|_| search.journal.is_recursive)
                .map(|it| search.out_of_order(it, late.state))
        })
    }

    /// The turns in which it took a free cell that the same flood had taken before.
    fn repeats(&self) -> impl Iterator<Item = usize> {
        let search = self.search;
        let mut seen = HashSet::new();
        (0..search.journal.turns.len()).filter(move |&turn| {
            let entry = search.journal.turns[turn].item;
            let node = &search.nodes[entry];
            search.piece(entry).is_some() && !seen.insert((node.root, node.state))
        })
    }

    /// A repeat, if the answer is just what comes of adding every entry that was taken.
    fn added_twice(&self) -> Option<Divergence> {
        let search = self.search;
        let mut sums = BTreeMap::<usize, i32>::new();
        for node in search.nodes.iter().filter(|it| it.turn.is_some()) {
            *sums.entry(node.root).or_default() += search.rules.level.digit_on(cell_of(node));
        }
        let added = Ending::with(Answer::of_regions(sums.into_values().filter(|&sum| sum > 0)));
        let turn = self.repeats().next().filter(|_| added.has_items_of(search.recording.ending))?;
        Some(search.repeated(turn))
    }

    /// A repeat that came later than any cell should, or that can have spoilt a count of the cells left.
    fn filled_twice(&self) -> Option<Divergence> {
        let search = self.search;
        let level = &search.rules.level;
        let Ending::Returned(answer) = search.recording.ending else { return None };
        let depth_at = |turn: usize| search.nodes[search.journal.turns[turn].item].depth as i32;
        let explains = |&turn: &usize| match level.answer() {
            right if (answer < 0) != (right < 0) => true,
            right => depth_at(turn) > right && depth_at(turn) == answer,
        };
        let steps_back = search.nodes.iter().any(|node| {
            let before = node.parent.and_then(|it| search.nodes[it].parent);
            before.is_some_and(|it| search.nodes[it].state == node.state)
        });
        let is_one_flood = search.beginnings().len() == 1;
        let turn = self.repeats().find(explains).filter(|_| is_one_flood && !steps_back)?;
        Some(search.repeated(turn))
    }
}
