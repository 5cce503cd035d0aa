//! The first wrong step of a search for the shortest route.
//!
//! A difference counts only if it lies on the route that gave the answer, or cuts the last of the
//! shortest routes.

use std::collections::HashSet;

use super::step::{Divergence, DivergenceKind, repeat};
use crate::board::Piece;
use crate::replay::counts::first_miscount;
use crate::replay::habits::Habits;
use crate::replay::leg::Leg;
use crate::replay::recording::Ending;
use crate::replay::user_search::{Footprint, UserSearch};

/// What there is to say against one search.
enum Finding {
    Nothing,
    Unclear,
    Wrong(Divergence),
}

pub fn first(search: &UserSearch, habits: Habits) -> Option<Divergence> {
    let Some(last) = search.last_dealt() else { return search.never_begun() };
    // Its depths are all one short of the rules', so nothing below would be true of it.
    if habits.skips_start {
        return None;
    }
    let legs = Leg::all(search, habits.searches_in_parts);
    // A slide of no length is listed by many right solutions, and thrown away as visited.
    let moves = |&node: &usize| {
        search.nodes[node]
            .parent
            .is_some_and(|it| search.nodes[it].state != search.nodes[node].state)
    };
    let any_illegal = || legs.iter().flatten().find_map(|leg| leg.illegal_moves().find(moves));
    let misplaced =
        search.roots().find(|&root| !search.rules.may_begin_at(search.nodes[root].state.cells));
    let returned = match search.recording.ending {
        Ending::TimedOut => {
            return repeat(search).or_else(|| Some(search.illegal(any_illegal()?)));
        }
        _ if misplaced.is_some_and(|root| search.nodes[root].root == 0) => {
            return misplaced.map(|root| search.wrong_start(root));
        }
        Ending::Threw => {
            let flaw = search.nodes[last].flaw.map(|it| search.illegal(it));
            return flaw.or_else(|| repeat(search));
        }
        Ending::Returned(value) => Some(value),
        Ending::ReturnedList { .. } | Ending::ReturnedOther => None,
    };
    let miscount =
        first_miscount(search).map(|it| search.at_entry(DivergenceKind::WrongIncrement, it));
    match examine_walks(search, &legs, returned, habits) {
        Finding::Wrong(found) => Some(miscount.filter(|it| it.step < found.step).unwrap_or(found)),
        Finding::Unclear => miscount,
        Finding::Nothing if search.recording.is_cut => miscount,
        // Every route was found, so what is left is the count, or a slip that spoilt it.
        Finding::Nothing => miscount
            .or_else(|| Some(search.illegal(any_illegal()?)))
            .or_else(|| legs.iter().flatten().find_map(|leg| harmless_slip(leg, habits)))
            .or_else(|| wrong_return(search, &legs, returned, habits)),
    }
}

/// The walks that the answer adds up, in order, as far as the first that was not found rightly.
fn examine_walks(
    search: &UserSearch,
    legs: &[Vec<Leg>],
    returned: Option<i32>,
    habits: Habits,
) -> Finding {
    for (index, searches) in legs.iter().enumerate() {
        if searches.is_empty() {
            let is_used = |root| legs[..index].iter().flatten().any(|it| it.members[0] == root);
            let spare = search.beginnings().into_iter().skip(1).find(|&root| !is_used(root));
            return spare.map_or(Finding::Unclear, |root| Finding::Wrong(search.wrong_start(root)));
        }
        let findings = Vec::from_iter(searches.iter().map(|leg| examine(leg, returned, habits)));
        match findings.iter().position(|it| matches!(it, Finding::Nothing)) {
            // Past a walk that cannot be made, no other needs to be tried.
            Some(sound) if searches[sound].routes.goal.is_none() => break,
            Some(_) => continue,
            None => {}
        }
        let wrong = findings
            .into_iter()
            .filter_map(|it| if let Finding::Wrong(it) = it { Some(it) } else { None });
        // One of several searches from a mark stops early only because it had another aim.
        let first = wrong.min_by_key(|it| it.kind == DivergenceKind::StoppedEarly);
        return first.map_or(Finding::Unclear, Finding::Wrong);
    }
    Finding::Nothing
}

/// A departure from the rules that cut no shortest route.
fn harmless_slip(leg: &Leg, habits: Habits) -> Option<Divergence> {
    let search = leg.search;
    // A solution may stop looking round a state once it has queued a mark from there.
    let is_excused = |&(node, _): &(usize, Piece)| {
        search.has_queued_a_mark(node) || habits.stops_short && search.is_beside_a_mark(node)
    };
    let missed = leg.missed_moves().find(|it| !is_excused(it));
    // A search that floods may take states in any order, and again whenever it gets there sooner.
    let is_unordered = !habits.floods && (!leg.ran_out() || leg.late_moves().next().is_some());
    missed
        .map(|(node, to)| search.missed(node, to))
        .or_else(|| disorder(leg).filter(|_| is_unordered))
        .or_else(|| repeat(search).filter(|_| !habits.floods))
}

fn examine(leg: &Leg, returned: Option<i32>, habits: Habits) -> Finding {
    let search = leg.search;
    // A search that another follows was not cut short by accident.
    let is_followed =
        leg.is_part && leg.returned_in_loop() && leg.last_turn + 1 < search.journal.turns.len();
    let stops_short = habits.stops_short || is_followed;
    let level = &leg.rules.level;
    let last = leg.last_dealt();
    let least = leg.routes.least_moves();
    let is_at_goal = |node: usize| {
        let Footprint { cells, layer } = leg.node(node).state;
        cells.contains(&level.goal()) && (leg.is_part || level.spec().layers[layer].can_finish)
    };
    let gave_answer = |node: usize| match leg.is_part {
        true => least.is_none_or(|least| leg.node(node).depth < least),
        false => returned == Some(level.spec().count(Some(leg.node(node).depth))),
    };
    let arrivals = leg.members.iter().copied().filter(|&it| is_at_goal(it) && gave_answer(it));
    let mut endings = leg.returned_in_loop().then_some(last).into_iter().chain(arrivals);
    if let Some(flaw) = endings.find_map(|node| leg.node(node).flaw) {
        return Finding::Wrong(search.illegal(flaw));
    }
    let stopped = || match search.recording.is_cut {
        true => Finding::Unclear,
        false => Finding::Wrong(stopped_early(leg)),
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
        let gave_up = returned.is_none_or(|value| value < 0);
        if let Some(disorder) = is_too_deep.then(|| disorder(leg)).flatten() {
            return Finding::Wrong(disorder);
        }
        let goal = leg.node(front[0]);
        let Some(turn) = goal.turn else {
            // The goal was queued. Stopping there is sound only for the state that queued it.
            let is_last = front.iter().any(|&it| leg.node(it).parent == Some(last));
            let has_noticed = is_last && (stops_short || !gave_up);
            let is_level_done = !gave_up && leg.node(last).depth + 1 >= least;
            return if has_noticed || is_level_done { Finding::Nothing } else { stopped() };
        };
        let went_deeper = leg.returned_in_loop() && leg.node(last).depth > least;
        let overlooked = gave_up && !leg.is_part && !habits.floods;
        let went_on =
            if search.journal.is_recursive { goal.has_children } else { turn < leg.last_turn };
        return match went_on && (went_deeper || overlooked) {
            true => Finding::Wrong(search.passed_goal(turn)),
            false => Finding::Nothing,
        };
    }
    // A search that floods may yet put its order right, past the end of the recording.
    let disorder = |leg| disorder(leg).filter(|_| !(habits.floods && search.recording.is_cut));
    // Calls that were still open when the goal was found have left nothing out.
    if let Some(disorder) =
        disorder(leg).filter(|_| search.journal.is_recursive && is_at_goal(last))
    {
        return Finding::Wrong(disorder);
    }
    if stops_short && reach + 1 == least && front.contains(&last) && !leg.ran_out() {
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

/// `to` is the mark that the search was for, where that is only a part of the way.
fn stopped_early(leg: &Leg) -> Divergence {
    let search = leg.search;
    let aim = Footprint { cells: [leg.rules.level.goal(); 2], layer: 0 };
    Divergence { to: leg.is_part.then_some(aim), ..search.stopped_at(leg.last_turn) }
}

/// The first entry that was dealt with while a nearer one had yet to be.
fn disorder(leg: &Leg) -> Option<Divergence> {
    let mut sound =
        Vec::from_iter(leg.members.iter().copied().filter(|&it| leg.node(it).flaw.is_none()));
    sound.sort_by_key(|&it| leg.node(it).turn.unwrap_or(usize::MAX));
    let mut nearest_later = None::<usize>;
    let mut first = None;
    for &node in sound.iter().rev() {
        match nearest_later.filter(|&it| leg.node(it).depth < leg.node(node).depth) {
            Some(nearer) => first = leg.node(node).turn.map(|turn| (turn, nearer)).or(first),
            None => nearest_later = Some(node),
        }
    }
    let waited = first.map(|(turn, nearer)| (turn, leg.node(nearer).state));
    let (turn, nearer) = waited.or_else(|| plunge(leg, &sound))?;
    Some(leg.search.out_of_order(turn, nearer))
}

/// Recursion has nothing waiting, so its calls are held against the true distances: the first that
/// is deeper than a state which has had no call yet.
fn plunge(leg: &Leg, by_turn: &[usize]) -> Option<(usize, Footprint)> {
    let mut called = HashSet::new();
    let mut nearest = leg.routes.found.iter().peekable();
    by_turn.iter().filter(|_| leg.search.journal.is_recursive).find_map(|&node| {
        called.extend(leg.piece(node));
        while nearest.next_if(|it| called.contains(&it.0)).is_some() {}
        let &&(piece, _, _) = nearest.peek().filter(|it| it.1 < leg.node(node).depth)?;
        let state = Footprint { cells: leg.rules.level.spec().covers(piece), layer: piece.layer };
        Some((leg.node(node).turn?, state))
    })
}

/// All that is left to blame, once every search has been seen to do the whole of its job.
fn wrong_return(
    search: &UserSearch,
    legs: &[Vec<Leg>],
    returned: Option<i32>,
    habits: Habits,
) -> Option<Divergence> {
    let is_sound = |root: usize| {
        let mut own = legs.iter().flatten().filter(|leg| leg.members[0] == root);
        own.any(|leg| matches!(examine(leg, returned, habits), Finding::Nothing))
    };
    search.beginnings().into_iter().all(is_sound).then(|| search.wrong_return())
}
