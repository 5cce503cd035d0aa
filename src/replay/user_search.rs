//! A journal read as states on the board.

use std::collections::HashMap;

use serde::Serialize;
use ts_rs::TS;

use super::journal::Journal;
use super::layout::EntryLayout;
use super::recording::{Ending, EventKind, Recording};
use super::routes::{LevelRules, Routes};
use crate::board::{Attempt, Cell, Piece};

/// Where a solution has the robot, which may be on a wall, off the board or in two parts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, TS)]
pub struct Footprint {
    /// The top or left cell first, and the same twice for a robot of one cell.
    pub cells: [Cell; 2],
    pub layer: usize,
}

/// A state that entered the solution's queue.
#[derive(Clone, Serialize, TS)]
#[ts(optional_fields)]
pub struct Entry {
    pub state: Footprint,
    /// The entry that it was queued from, or -1 where a search begins.
    pub parent: i32,
    /// The cost of its own route: its moves, where each costs 1. A search that begins where another
    /// arrived counts on from there.
    pub depth: u32,
    /// The count that the entry itself held, if the solution keeps one there.
    pub count: Option<i32>,
    /// Where the problem is not known: all its numbers that are not its cell.
    pub others: Option<Vec<i32>>,
    pub line: u32,
    /// How many entries had been taken before it entered.
    pub step: usize,
}

#[derive(Clone, Serialize, TS)]
pub struct Take {
    pub entry: usize,
    pub line: u32,
}

pub struct Node {
    pub state: Footprint,
    pub parent: Option<usize>,
    /// The entry that its own search began with, and the cost of its own route from there.
    pub root: usize,
    pub depth: u32,
    pub count: Option<i32>,
    /// The first entry on the way to it, or itself, that no legal move leads to.
    pub flaw: Option<usize>,
    pub turn: Option<usize>,
    pub has_children: bool,
}

pub struct UserSearch<'a> {
    pub recording: &'a Recording,
    pub rules: LevelRules,
    pub journal: Journal,
    pub nodes: Vec<Node>,
    is_legible: bool,
}

impl<'a> UserSearch<'a> {
    /// `count_slot` says which number of an entry is its count.
    pub fn new(
        recording: &'a Recording,
        journal: Journal,
        layout: &EntryLayout,
        count_slot: Option<usize>,
    ) -> Self {
        let level = &recording.level;
        let rules = LevelRules::new(&recording.level);
        let routes = (level.spec().layers.len() > 1).then(|| Routes::new(&rules));
        let stops = rules.legs().concat();
        let mut nodes = Vec::<Node>::new();
        let mut is_legible = true;
        for (index, item) in journal.items.iter().enumerate() {
            let cells = layout.cells(&item.numbers, level.grid());
            is_legible &= cells.is_some();
            let cells = cells.unwrap_or([Cell::new(-1, -1); 2]);
            // A search that is begun anew where two legs meet puts that cell in again.
            let is_junction = stops.iter().filter(|&&stop| stop == cells[0]).count() > 1;
            let parent = item.parent.filter(|&it| !(is_junction && nodes[it].state.cells == cells));
            let lying = |layer| {
                (level.spec().layers.iter())
                    .position(|it| cells[0].plus(it.reach) == cells[1] && cells[0] != cells[1])
                    .unwrap_or(layer)
            };
            let turn = None;
            let has_children = false;
            let count = count_slot.and_then(|slot| item.numbers.get(slot).copied());
            let node = match parent {
                None => {
                    // Entries that wait together from the outset begin one search.
                    let is_first_batch =
                        journal.turns.first().is_none_or(|it| item.at < it.events.start);
                    let root = if is_first_batch { 0 } else { index };
                    let first =
                        routes.iter().flat_map(|it| &it.found).find(|it| it.0.cell == cells[0]);
                    let state = Footprint { cells, layer: lying(first.map_or(0, |it| it.0.layer)) };
                    // Where the first step has its own price, a search may begin with that made.
                    let made = level.spec().has_costs.then(|| rules.first_move_to(cells)).flatten();
                    let state = made.map_or(state, |it| Footprint { cells, layer: it.to.layer });
                    let depth = made.map_or(0, |it| it.cost);
                    Node { state, parent, root, depth, count, flaw: None, turn, has_children }
                }
                Some(above) => {
                    nodes[above].has_children = true;
                    let &Node { state: from, root, depth, flaw, .. } = &nodes[above];
                    let piece = rules.piece_on(from.cells, from.layer);
                    let made = match level.spec().has_costs && piece == Some(level.start()) {
                        true if depth == 0 => rules.first_move_to(cells),
                        _ => piece.and_then(|it| rules.move_to(it, cells)),
                    };
                    let depth = depth + made.map_or(1, |it| it.cost);
                    let state = Footprint {
                        cells,
                        layer: made.map_or(lying(from.layer), |it| it.to.layer),
                    };
                    let flaw = flaw.or(made.is_none().then_some(index));
                    Node { state, parent, root, depth, count, flaw, turn, has_children }
                }
            };
            nodes.push(node);
        }
        for (index, turn) in journal.turns.iter().enumerate() {
            nodes[turn.item].turn = Some(index);
        }
        Self { recording, rules, journal, nodes, is_legible }
    }

    pub fn piece(&self, node: usize) -> Option<Piece> {
        let Footprint { cells, layer } = self.nodes[node].state;
        self.rules.piece_on(cells, layer)
    }

    /// Every move that the rules try from an entry, legal or not.
    pub fn attempts_from(&self, node: usize) -> Vec<Attempt> {
        self.piece(node).into_iter().flat_map(|it| self.rules.attempts(it)).collect()
    }

    /// The entries that have no parent, and were taken.
    pub fn roots(&self) -> impl Iterator<Item = usize> {
        (0..self.nodes.len())
            .filter(|&it| self.nodes[it].parent.is_none() && self.nodes[it].turn.is_some())
    }

    /// The first entry of each search that took anything.
    pub fn beginnings(&self) -> Vec<usize> {
        let mut roots = Vec::from_iter(self.roots().map(|it| self.nodes[it].root));
        roots.dedup();
        roots
    }

    /// The first entry that a search went on from although none may begin there.
    pub fn misplaced_root(&self) -> Option<usize> {
        let is_misplaced = |node: &Node| !self.rules.may_begin_at(node.state.cells);
        self.roots().find(|&it| self.nodes[it].has_children && is_misplaced(&self.nodes[it]))
    }

    pub fn is_right(&self) -> bool {
        self.recording.ending == Ending::right(&self.recording.level)
    }

    /// Whether every entry is understood, and has a known source.
    pub fn is_connected(&self) -> bool {
        let is_lost = |root: &usize| {
            self.journal.items[*root].is_stray
                && !self.rules.may_begin_at(self.nodes[*root].state.cells)
        };
        // A search from both ends at once is no one tree.
        let is_other_end = |root: usize| {
            let Node { state, root: search, .. } = self.nodes[root];
            search == 0
                && self.rules.level.spec().has_goal()
                && state != self.nodes[0].state
                && self.rules.may_begin_at(state.cells)
                && self.rules.may_begin_at(self.nodes[0].state.cells)
        };
        !(0..self.nodes.len()).any(|it| self.nodes[it].parent.is_none() && is_other_end(it))
            && self.is_legible
            && (!self.journal.turns.is_empty() || self.nodes.len() <= 2)
            && !self.roots().skip(1).any(|root| is_lost(&root))
    }

    pub fn last_dealt(&self) -> Option<usize> {
        self.journal.turns.last().map(|turn| turn.item)
    }

    pub fn is_drained(&self) -> bool {
        let root = self.last_dealt().map(|it| self.nodes[it].root);
        self.nodes.iter().all(|node| Some(node.root) != root || node.turn.is_some())
    }

    /// Whether the last search ended because nothing was left, and not by a return in its loop.
    pub fn ran_out(&self) -> bool {
        let last = self.journal.turns.len().checked_sub(1);
        self.is_drained() && !last.and_then(|it| self.return_after(it)).is_some_and(|it| it.1)
    }

    /// The line of the return that followed a turn, and whether it is inside the search's loop.
    pub fn return_after(&self, turn: usize) -> Option<(u32, bool)> {
        let turn = &self.journal.turns[turn];
        let returns = self.recording.events[turn.events.clone()]
            .iter()
            .filter(|it| it.kind == EventKind::Return);
        let sites = Vec::from_iter(returns.map(|event| self.recording.site(event.sites[0])));
        let is_inside = |in_loop| in_loop == turn.in_loop && in_loop != 0;
        let inside = sites.iter().find(|site| is_inside(site.in_loop));
        inside.or(sites.last()).map(|site| (site.line, is_inside(site.in_loop)))
    }

    /// The line on which `solution` itself returned.
    pub fn final_return(&self) -> Option<u32> {
        let last = self.recording.events.iter().rfind(|it| it.kind == EventKind::Return)?;
        (last.sites[1] == 0).then(|| self.recording.site(last.sites[0]).line)
    }

    fn is_on_a_mark(&self, cells: [Cell; 2]) -> bool {
        let marks = [self.rules.level.marks(), &self.rules.legs().concat()].concat();
        cells.iter().any(|cell| marks.contains(cell))
    }

    pub fn is_beside_a_mark(&self, node: usize) -> bool {
        let mut moves = self.piece(node).into_iter().flat_map(|piece| self.rules.moves(piece));
        moves.any(|it| self.is_on_a_mark(self.rules.level.spec().covers(it.to)))
    }

    /// Whether the last entry that another queued is on a mark.
    pub fn has_queued_a_mark(&self, node: usize) -> bool {
        let last = self.nodes.iter().rfind(|it| it.parent == Some(node));
        last.is_some_and(|it| self.is_on_a_mark(it.state.cells))
    }

    /// Whether it ends one move short of a mark, as one that tests a state before queueing it does.
    pub fn ends_beside_a_mark(&self) -> bool {
        self.last_dealt().is_some_and(|node| self.is_beside_a_mark(node))
    }

    /// How often the search went on from each state, within one search.
    pub fn expansions(&self) -> HashMap<(usize, Footprint), usize> {
        let mut counts = HashMap::new();
        for node in self.nodes.iter().filter(|node| node.has_children) {
            *counts.entry((node.root, node.state)).or_default() += 1;
        }
        counts
    }

    /// Whether, by the end of a turn, a state's cell had been reached in another layer for no more.
    pub fn has_rival(&self, state: Footprint, cost: u32, turn: usize) -> bool {
        self.nodes.iter().zip(&self.journal.items).any(|(it, item)| {
            let is_across = it.state.cells == state.cells && it.state.layer != state.layer;
            let is_known = item.at < self.journal.turns[turn].events.end;
            is_across && is_known && it.flaw.is_none() && it.depth <= cost
        })
    }

    pub fn most_expansions(&self) -> usize {
        self.expansions().into_values().max().unwrap_or(0)
    }

    /// How many entries had been taken before an event.
    pub fn step_at(&self, event: usize) -> usize {
        self.journal.turns.partition_point(|turn| turn.events.start < event)
    }

    /// How far the searches before a later one had got, when they came to the cell where it begins.
    fn depth_before(&self, root: usize, depths: &[u32]) -> u32 {
        let cells = self.nodes[root].state.cells;
        let junctions = self.rules.legs().into_iter().skip(1).map(|[from, _]| from);
        if !Vec::from_iter(junctions).contains(&cells[0]) {
            return 0;
        }
        let arrival = self.nodes[..root].iter().position(|it| it.state.cells == cells);
        let last = self.step_at(self.journal.items[root].at).checked_sub(1);
        let beside = last.map(|turn| self.journal.turns[turn].item).filter(|&node| {
            self.piece(node).is_some_and(|from| self.rules.move_to(from, cells).is_some())
        });
        arrival.map(|it| depths[it]).or(beside.map(|it| depths[it] + 1)).unwrap_or(0)
    }

    pub fn into_tables(self) -> (Vec<Entry>, Vec<Take>) {
        let mut depths = Vec::with_capacity(self.nodes.len());
        for (index, node) in self.nodes.iter().enumerate() {
            depths.push(match node.parent {
                Some(parent) => depths[parent] + node.depth - self.nodes[parent].depth,
                None if node.root > 0 => node.depth + self.depth_before(index, &depths),
                None => node.depth,
            });
        }
        let entry = |(index, node): (usize, &Node)| {
            let item = &self.journal.items[index];
            Entry {
                state: node.state,
                parent: node.parent.map_or(-1, |parent| parent as i32),
                depth: depths[index],
                count: node.count,
                others: None,
                line: item.line,
                step: self.step_at(item.at),
            }
        };
        let takes =
            self.journal.turns.iter().map(|turn| Take { entry: turn.item, line: turn.line });
        (self.nodes.iter().enumerate().map(entry).collect(), takes.collect())
    }
}
