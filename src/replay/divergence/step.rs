//! A wrong step, and how one is written down.

use std::collections::HashSet;

use serde::Serialize;
use ts_rs::TS;

use crate::board::Piece;
use crate::replay::user_search::{Footprint, UserSearch};

/// A right solution may keep a state once for each heading that it arrives with.
const MOST_HARMLESS_EXPANSIONS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "snake_case")]
pub enum DivergenceKind {
    WrongStart,
    IllegalMove,
    MissedMove,
    OutOfOrder,
    RepeatedState,
    PassedGoal,
    StoppedEarly,
    WrongCount,
    WrongIncrement,
    /// It did not go on from `to`, whose cell it had reached in another layer for no more.
    DroppedArrival,
    /// A flood had to begin at `to`, and none did.
    MissedStart,
}

#[derive(Clone, Debug, Serialize, TS)]
#[ts(optional_fields)]
pub struct Divergence {
    pub kind: DivergenceKind,
    pub from: Option<Footprint>,
    pub to: Option<Footprint>,
    /// 0 where the code ended without a return.
    pub line: u32,
    /// How many entries had been taken when it happened.
    pub step: usize,
    /// For a missed move, the lines that ran for `from`, and the test that turned the move away.
    pub lines: Vec<u32>,
    pub gate: Option<u32>,
}

/// The first time that the search went on from a state again, among those that it keeps repeating.
pub fn repeat(search: &UserSearch) -> Option<Divergence> {
    let counts = search.expansions();
    let mut seen = HashSet::new();
    let turns = &search.journal.turns;
    let again = turns.iter().position(|turn| {
        let node = &search.nodes[turn.item];
        let key = (node.root, node.state);
        node.has_children && counts[&key] > MOST_HARMLESS_EXPANSIONS && !seen.insert(key)
    });
    let is_stuck = search.journal.rereads > 10 * MOST_HARMLESS_EXPANSIONS;
    let turn = again.or(is_stuck.then(|| turns.len() - 1))?;
    Some(search.repeated(turn))
}

impl UserSearch<'_> {
    pub(super) fn at_turn(&self, kind: DivergenceKind, index: usize) -> Divergence {
        let turn = &self.journal.turns[index];
        let from = Some(self.nodes[turn.item].state);
        let line = turn.line;
        Divergence { kind, from, to: None, line, step: index + 1, lines: Vec::new(), gate: None }
    }

    /// At the moment when an entry was queued.
    pub(super) fn at_entry(&self, kind: DivergenceKind, node: usize) -> Divergence {
        let item = &self.journal.items[node];
        let from = self.nodes[node].parent.map(|parent| self.nodes[parent].state);
        let to = Some(self.nodes[node].state);
        let line = item.line;
        let step = self.step_at(item.at + 1);
        Divergence { kind, from, to, line, step, lines: Vec::new(), gate: None }
    }

    /// A return before anything was taken.
    pub(super) fn never_begun(&self) -> Option<Divergence> {
        let line = self.final_return().filter(|_| !self.recording.is_cut)?;
        let kind = DivergenceKind::StoppedEarly;
        let from = self.nodes.first().map(|it| it.state);
        Some(Divergence { kind, from, to: None, line, step: 0, lines: Vec::new(), gate: None })
    }

    /// With the line of the return that ended it.
    pub(super) fn stopped_at(&self, turn: usize) -> Divergence {
        let line = self.return_after(turn).map_or(0, |it| it.0);
        Divergence { line, ..self.at_turn(DivergenceKind::StoppedEarly, turn) }
    }

    /// For a search that did the whole of its job, which may have been nothing.
    pub(super) fn wrong_return(&self) -> Divergence {
        Divergence {
            kind: DivergenceKind::WrongCount,
            from: self.last_dealt().map(|it| self.nodes[it].state),
            to: None,
            line: self.final_return().unwrap_or(0),
            step: self.journal.turns.len(),
            lines: Vec::new(),
            gate: None,
        }
    }

    pub(super) fn repeated(&self, turn: usize) -> Divergence {
        let node = &self.nodes[self.journal.turns[turn].item];
        let from = node.parent.map(|it| self.nodes[it].state);
        let to = Some(node.state);
        Divergence { from, to, ..self.at_turn(DivergenceKind::RepeatedState, turn) }
    }

    /// The entry of a turn was taken while a `nearer` state had yet to be.
    pub(super) fn out_of_order(&self, turn: usize, nearer: Footprint) -> Divergence {
        Divergence { to: Some(nearer), ..self.at_turn(DivergenceKind::OutOfOrder, turn) }
    }

    pub(super) fn wrong_start(&self, root: usize) -> Divergence {
        self.at_entry(DivergenceKind::WrongStart, root)
    }

    pub(super) fn illegal(&self, node: usize) -> Divergence {
        self.at_entry(DivergenceKind::IllegalMove, node)
    }

    pub(super) fn passed_goal(&self, turn: usize) -> Divergence {
        let divergence = self.at_turn(DivergenceKind::PassedGoal, turn);
        Divergence { to: divergence.from, ..divergence }
    }

    pub(super) fn missed(&self, node: usize, to: Piece) -> Divergence {
        let cells = self.rules.level.spec().covers(to);
        let made = self.piece(node).and_then(|from| self.rules.move_to(from, cells));
        let to = Some(Footprint { cells, layer: made.map_or(to.layer, |it| it.to.layer) });
        let turn = self.nodes[node].turn.unwrap_or(0);
        Divergence { to, ..self.at_turn(DivergenceKind::MissedMove, turn) }
    }
}
