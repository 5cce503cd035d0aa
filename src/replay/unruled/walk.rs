//! One queue of one run, as states on its grid.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use crate::board::Grid;
use crate::replay::journal::Journal;
use crate::replay::layout::{EntryLayout, Role};
use crate::replay::recording::Log;
use crate::replay::user_search::{Footprint, Node};

pub struct Walk {
    pub journal: Journal,
    /// A node's layer stands for its other numbers, so that states which differ in those stay apart.
    pub nodes: Vec<Node>,
    /// For each node, the numbers that are neither its cell nor its count.
    pub others: Vec<Vec<i32>>,
}

impl Walk {
    /// There is none if the layout cannot read every entry.
    pub fn new(
        log: &Log,
        journal: Journal,
        layout: &EntryLayout,
        roles: &[Role],
        grid: &Grid,
    ) -> Option<Self> {
        let items = &journal.items;
        let cells = items.iter().map(|it| layout.cells(&it.numbers, grid));
        let cells: Vec<_> = cells.collect::<Option<_>>()?;
        // A statement whose entries seldom lie beside the one in hand is putting starts.
        let mut balance = HashMap::<[usize; 3], i32>::new();
        for (item, cell) in items.iter().zip(&cells) {
            let is_step = item.parent.map(|it| cells[it][0].is_beside(cell[0]));
            *balance.entry(log.events[item.at].sites).or_default() +=
                is_step.map_or(0, |it| if it { 1 } else { -1 });
        }
        let mut turns = vec![None; items.len()];
        journal.turns.iter().enumerate().for_each(|(turn, it)| turns[it.item] = Some(turn));
        let taken_at =
            |node: usize| turns[node].map_or(0, |it: usize| journal.turns[it].events.start);

        let mut walk = Self { journal: Journal::default(), nodes: Vec::new(), others: Vec::new() };
        let mut layers = HashMap::new();
        // The present search, and the last event at which one of its entries so far is taken.
        let (mut root, mut busy_until) = (0, 0);
        for (index, item) in items.iter().enumerate() {
            let parent = item.parent.filter(|_| balance[&log.events[item.at].sites] >= 0);
            if parent.is_none() && busy_until < item.at {
                root = index;
            }
            busy_until = busy_until.max(taken_at(index));
            let numbers_as = |wanted: &[Role]| {
                let slots = roles.iter().zip(item.numbers.iter());
                Vec::from_iter(slots.filter(|it| wanted.contains(it.0)).map(|it| *it.1))
            };
            let unused = layers.len();
            let layer = *layers.entry(numbers_as(&[Role::Other])).or_insert(unused);
            parent.into_iter().for_each(|it| walk.nodes[it].has_children = true);
            walk.nodes.push(Node {
                state: Footprint { cells: cells[index], layer },
                parent,
                root: parent.map_or(root, |it| walk.nodes[it].root),
                depth: parent.map_or(0, |it| walk.nodes[it].depth + 1),
                count: numbers_as(&[Role::Count]).first().copied(),
                flaw: None,
                turn: turns[index],
                has_children: false,
            });
            walk.others.push(numbers_as(&[Role::Other]));
        }
        Some(Self { journal, ..walk })
    }

    /// By the first entry of each search, the events from its first take to its last.
    pub fn spans(&self) -> HashMap<usize, RangeInclusive<usize>> {
        let mut spans = HashMap::<usize, RangeInclusive<usize>>::new();
        for turn in &self.journal.turns {
            let at = turn.events.start;
            let span = spans.entry(self.nodes[turn.item].root).or_insert(at..=at);
            *span = *span.start()..=at;
        }
        spans
    }

    /// Whether neither takes an entry in the middle of one of the other's searches.
    pub fn is_apart_from(&self, other: &Self) -> bool {
        let mut spans = Vec::from_iter(self.spans().into_values().map(|it| (it, true)));
        spans.extend(other.spans().into_values().map(|it| (it, false)));
        spans.sort_by_key(|it| *it.0.start());
        spans.windows(2).all(|it| it[0].1 == it[1].1 || it[0].0.end() < it[1].0.start())
    }
}
