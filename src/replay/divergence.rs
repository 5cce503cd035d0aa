//! The first step that explains a wrong answer, a crash or a time-out.
//!
//! Right solutions differ from the textbook in many harmless ways, so a difference counts only if
//! it lies on the route that gave the answer, or cuts the last of the shortest routes.

use std::collections::HashSet;

use serde::Serialize;

use super::leg::Leg;
use super::search::{Search, State};
use crate::Piece;
use crate::checker::Outcome;

/// A right solution may keep a state once for each heading that it arrives with.
const MOST_HARMLESS_EXPANSIONS: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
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
}

#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Divergence {
    pub kind: DivergenceKind,
    pub from: Option<State>,
    pub to: Option<State>,
    /// 0 where the code ended without a return.
    pub line: u32,
    /// How many entries had been taken when it happened.
    pub step: usize,
    /// For a missed move, the lines that ran for `from`, and the test that turned the move away.
    pub lines: Vec<u32>,
    pub gate: Option<u32>,
}

/// What there is to say against one search.
enum Finding {
    Nothing,
    Unclear,
    Wrong(Divergence),
}

/// `stops_short` says that the solution's habit is to return on seeing the goal, without queueing it.
pub fn first(search: &Search, stops_short: bool) -> Option<Divergence> {
    let level = &search.recording.level;
    let outcome = search.recording.outcome;
    if outcome == Outcome::Returned(level.answer()) {
        return None;
    }
    let Some(last) = search.last_dealt() else { return search.never_begun() };
    let legs = Leg::all(search);
    let misplaced =
        search.roots().find(|&root| !search.rules.may_begin_at(search.nodes[root].state.cells));
    let any_illegal = || legs.iter().flatten().find_map(|leg| leg.illegal_moves().next());
    let returned = match outcome {
        Outcome::TimedOut => {
            return repeat(search).or_else(|| Some(search.illegal(any_illegal()?)));
        }
        _ if misplaced.is_some() => return misplaced.map(|root| search.wrong_start(root)),
        Outcome::Threw => {
            return search.nodes[last].flaw.map(|it| search.illegal(it)).or_else(|| repeat(search));
        }
        Outcome::Returned(value) => Some(value),
        Outcome::ReturnedOther => None,
    };
    for (index, searches) in legs.iter().enumerate() {
        let findings =
            Vec::from_iter(searches.iter().map(|leg| examine(leg, returned, stops_short)));
        if let Some(leg) =
            searches.iter().zip(&findings).find(|it| matches!(it.1, Finding::Nothing))
        {
            // Past a walk that cannot be made, no other needs to be tried.
            if leg.0.routes.goal.is_none() {
                break;
            }
            continue;
        }
        if searches.is_empty() {
            let is_used = |root| {
                legs[..index].iter().flatten().next().is_some_and(|it| it.members[0] == root)
            };
            let spare =
                search.roots().find(|&root| !is_used(root)).filter(|_| search.roots().count() > 1);
            return spare.map(|root| search.wrong_start(root));
        }
        let wrong = findings
            .into_iter()
            .filter_map(|it| if let Finding::Wrong(it) = it { Some(it) } else { None });
        // One of several searches from a mark stops early only because it had another aim.
        return wrong.min_by_key(|it| it.kind == DivergenceKind::StoppedEarly);
    }
    if search.recording.is_cut {
        return None;
    }
    // Every route was found, so what is left is a slip that spoilt the count, or the count itself.
    let any_missed = |leg: &Leg| {
        // A solution may stop looking round a state once it has queued a mark from there.
        let is_excused = |&(node, _): &(usize, Piece)| {
            search.has_queued_a_mark(node) || stops_short && search.is_beside_a_mark(node)
        };
        leg.missed_moves().find(|it| !is_excused(it)).map(|(node, to)| search.missed(node, to))
    };
    let slip = any_illegal()
        .map(|it| search.illegal(it))
        .or_else(|| legs.iter().flatten().find_map(any_missed));
    let miscount = search.at_turn(DivergenceKind::WrongCount, search.journal.turns.len() - 1);
    slip.or(Some(Divergence { line: search.final_return().unwrap_or(0), ..miscount }))
}

fn examine(leg: &Leg, returned: Option<i32>, stops_short: bool) -> Finding {
    let (search, level, last) = (leg.search, &leg.rules.level, leg.last_dealt());
    let least = leg.routes.least_moves();
    let is_at_goal = |node: usize| {
        let State { cells, layer } = leg.node(node).state;
        cells.contains(&level.goal()) && (leg.is_part || level.spec().layers[layer].can_finish)
    };
    let gave_answer = |node: usize| match leg.is_part {
        true => least.is_none_or(|least| leg.node(node).depth < least),
        false => returned == Some(level.spec().answer(Some(leg.node(node).depth))),
    };
    let arrivals = leg.members.iter().copied().filter(|&it| is_at_goal(it) && gave_answer(it));
    let mut endings = leg.returned_in_loop().then_some(last).into_iter().chain(arrivals);
    if let Some(flaw) = endings.find_map(|node| leg.node(node).flaw) {
        return Finding::Wrong(search.illegal(flaw));
    }
    let stopped = || match search.recording.is_cut {
        true => Finding::Unclear,
        false => Finding::Wrong(search.at_return(DivergenceKind::StoppedEarly, leg.last_turn)),
    };
    let Some(least) = least else {
        return if leg.ran_out() || leg.is_part && !leg.returned_in_loop() {
            Finding::Nothing
        } else {
            stopped()
        };
    };

    // The farthest that the search got along any shortest route, in as few moves as it takes.
    let on_shortest = leg.routes.on_shortest(&leg.rules);
    let index_of = |node: usize| leg.routes.index(leg.piece(node)?);
    let is_on_track = |&node: &usize| {
        leg.node(node).flaw.is_none()
            && index_of(node)
                .is_some_and(|it| on_shortest[it] && leg.routes.found[it].1 == leg.node(node).depth)
    };
    let mut front = Vec::from_iter(leg.members.iter().copied().filter(is_on_track));
    let Some(reach) = front.iter().map(|&it| leg.node(it).depth).max() else {
        return Finding::Unclear;
    };
    front.retain(|&it| leg.node(it).depth == reach);
    front.sort_by_key(|&it| leg.node(it).turn.unwrap_or(usize::MAX));

    if reach == least {
        let is_too_deep =
            is_at_goal(last) && leg.node(last).depth > least && leg.returned_in_loop();
        let gave_up = !leg.is_part && returned.is_none_or(|value| value < 0);
        let turn = leg.node(front[0]).turn.filter(|&turn| turn < leg.last_turn);
        return match (turn, is_too_deep.then(|| disorder(leg)).flatten()) {
            (_, Some(disorder)) => Finding::Wrong(disorder),
            (Some(turn), _) if gave_up || leg.returned_in_loop() => {
                Finding::Wrong(search.passed_goal(turn))
            }
            _ => Finding::Nothing,
        };
    }
    // Calls that were still open when the goal was found have left nothing out.
    if let Some(disorder) =
        disorder(leg).filter(|_| search.journal.is_recursive && is_at_goal(last))
    {
        return Finding::Wrong(disorder);
    }
    if stops_short && reach + 1 == least && front.contains(&last) {
        return Finding::Nothing;
    }
    // A lost move makes no route shorter. A cell that was never reached may still hold a 1.
    let is_too_short = !leg.is_part
        && returned.is_some_and(|it| (2..level.answer()).contains(&it))
        && !leg.returned_in_loop();
    for &node in front.iter().filter(|&&it| leg.is_done(it)) {
        let onward = index_of(node).map(|it| leg.routes.onward(&leg.rules, it)).unwrap_or_default();
        for to in onward.into_iter().filter(|&it| on_shortest[it]).map(|it| leg.routes.found[it].0)
        {
            let is_earlier = |&it: &usize| {
                leg.node(it).parent.is_some_and(|it| leg.node(it).turn <= leg.node(node).turn)
            };
            let instead = leg.illegal_moves().find(is_earlier);
            let found = match leg.queued_by(to, node).map(|it| leg.node(it).flaw) {
                None if instead.is_none() && is_too_short => return Finding::Unclear,
                None => {
                    Some(instead.map_or_else(|| search.missed(node, to), |it| search.illegal(it)))
                }
                Some(Some(flaw)) => leg.node(flaw).has_children.then(|| search.illegal(flaw)),
                Some(None) => disorder(leg),
            };
            if let Some(divergence) = found {
                return Finding::Wrong(divergence);
            }
        }
    }
    match disorder(leg).filter(|_| is_at_goal(last) || !leg.returned_in_loop() || stops_short) {
        Some(disorder) => Finding::Wrong(disorder),
        None if leg.ran_out() => Finding::Unclear,
        None => stopped(),
    }
}

/// The first entry that was dealt with while a nearer one had yet to be.
fn disorder(leg: &Leg) -> Option<Divergence> {
    let mut sound =
        Vec::from_iter(leg.members.iter().copied().filter(|&it| leg.node(it).flaw.is_none()));
    sound.sort_by_key(|&it| leg.node(it).turn.unwrap_or(usize::MAX));
    let (mut nearest_later, mut first) = (None::<usize>, None);
    for &node in sound.iter().rev() {
        match nearest_later.filter(|&it| leg.node(it).depth < leg.node(node).depth) {
            Some(nearer) => first = leg.node(node).turn.map(|turn| (turn, nearer)).or(first),
            None => nearest_later = Some(node),
        }
    }
    let waited = first.map(|(turn, nearer)| (turn, leg.node(nearer).state));
    let (turn, nearer) = waited.or_else(|| plunge(leg, &sound))?;
    Some(Divergence { to: Some(nearer), ..leg.search.at_turn(DivergenceKind::OutOfOrder, turn) })
}

/// Recursion has nothing waiting, so its calls are held against the true distances: the first that
/// is deeper than a state which has had no call yet.
fn plunge(leg: &Leg, by_turn: &[usize]) -> Option<(usize, State)> {
    let (mut called, mut nearest) = (HashSet::new(), leg.routes.found.iter().peekable());
    by_turn.iter().filter(|_| leg.search.journal.is_recursive).find_map(|&node| {
        called.extend(leg.piece(node));
        while nearest.next_if(|it| called.contains(&it.0)).is_some() {}
        let &&(piece, _, _) = nearest.peek().filter(|it| it.1 < leg.node(node).depth)?;
        let state = State { cells: leg.rules.level.spec().covers(piece), layer: piece.pose };
        Some((leg.node(node).turn?, state))
    })
}

/// The first time that the search went on from a state again, among those that it keeps repeating.
fn repeat(search: &Search) -> Option<Divergence> {
    let (counts, mut seen) = (search.expansions(), HashSet::new());
    let turns = &search.journal.turns;
    let again = turns.iter().position(|turn| {
        let node = &search.nodes[turn.item];
        let key = (node.root, node.state);
        node.has_children && counts[&key] > MOST_HARMLESS_EXPANSIONS && !seen.insert(key)
    });
    let is_stuck = search.journal.rereads > 10 * MOST_HARMLESS_EXPANSIONS;
    let turn = again.or(is_stuck.then(|| turns.len() - 1))?;
    let node = &search.nodes[turns[turn].item];
    let (from, to) = (node.parent.map(|it| search.nodes[it].state), Some(node.state));
    Some(Divergence { from, to, ..search.at_turn(DivergenceKind::RepeatedState, turn) })
}

impl Search<'_> {
    fn at_turn(&self, kind: DivergenceKind, index: usize) -> Divergence {
        let turn = &self.journal.turns[index];
        let (from, line) = (Some(self.nodes[turn.item].state), turn.line);
        Divergence { kind, from, to: None, line, step: index + 1, lines: Vec::new(), gate: None }
    }

    fn at_return(&self, kind: DivergenceKind, turn: usize) -> Divergence {
        let divergence = self.at_turn(kind, turn);
        Divergence {
            line: self.return_after(turn).map_or(divergence.line, |it| it.0),
            ..divergence
        }
    }

    /// At the moment when an entry was queued.
    fn at_entry(&self, kind: DivergenceKind, node: usize) -> Divergence {
        let item = &self.journal.items[node];
        let from = self.nodes[node].parent.map(|parent| self.nodes[parent].state);
        let (to, line, step) = (Some(self.nodes[node].state), item.line, self.step_at(item.at + 1));
        Divergence { kind, from, to, line, step, lines: Vec::new(), gate: None }
    }

    /// A return before anything was taken.
    fn never_begun(&self) -> Option<Divergence> {
        let line = self.final_return().filter(|_| !self.recording.is_cut)?;
        let (kind, from) = (DivergenceKind::StoppedEarly, self.nodes.first().map(|it| it.state));
        Some(Divergence { kind, from, to: None, line, step: 0, lines: Vec::new(), gate: None })
    }

    fn wrong_start(&self, root: usize) -> Divergence {
        self.at_entry(DivergenceKind::WrongStart, root)
    }

    fn illegal(&self, node: usize) -> Divergence {
        self.at_entry(DivergenceKind::IllegalMove, node)
    }

    fn passed_goal(&self, turn: usize) -> Divergence {
        let divergence = self.at_turn(DivergenceKind::PassedGoal, turn);
        Divergence { to: divergence.from, ..divergence }
    }

    fn missed(&self, node: usize, to: Piece) -> Divergence {
        let cells = self.rules.level.spec().covers(to);
        let made = self.piece(node).and_then(|from| self.rules.move_to(from, cells));
        let to = Some(State { cells, layer: made.map_or(to.pose, |it| it.to.pose) });
        let turn = self.nodes[node].turn.unwrap_or(0);
        Divergence { to, ..self.at_turn(DivergenceKind::MissedMove, turn) }
    }
}
