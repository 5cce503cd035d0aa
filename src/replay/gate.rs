//! Which lines ran for a state that missed a move, and which test turned the move away.

use std::collections::BTreeSet;

use super::divergence::{Divergence, DivergenceKind};
use super::layout::Role;
use super::reading::Reading;
use super::recording::{Event, Kind, MOST_NUMBERS};
use super::search::Search;

/// `others` show how the tests work, where the search itself is too short to.
pub fn look_into(
    divergence: &mut Divergence,
    search: &Search,
    others: &[Search],
    reading: &Reading,
) {
    let all = Vec::from_iter([search].into_iter().chain(others));
    let (DivergenceKind::MissedMove, Some(to)) = (divergence.kind, divergence.to) else { return };
    let turn = divergence.step - 1;
    let ran = events_of(search, turn).iter().filter(|event| event.kind == Kind::Line);
    divergence.lines = Vec::from_iter(BTreeSet::from_iter(ran.map(|event| event.key as u32)));
    let grid = search.recording.level.grid();
    let turns_away = |test: &&Event| {
        Gate::at(test.sites[0], &all, reading).is_some_and(|gate| {
            let about = gate.places.map(|place| place.and_then(|it| test.numbers.get(it).copied()));
            let cells = reading.layout.cells(&about.map(|it| it.unwrap_or(0)), grid);
            test.key != gate.opens_on && cells == Some(to.cells)
        })
    };
    // A turn of a recursive search can be as long as all of it.
    let gate = tests_of(search, turn).take(200).find(turns_away).or_else(|| discard(search, turn));
    divergence.gate = gate.map(|test| search.recording.site(test.sites[0]).line);
    divergence.line = divergence.gate.unwrap_or(divergence.line);
}

fn events_of<'a>(search: &Search<'a>, turn: usize) -> &'a [Event] {
    let turns = &search.journal.turns;
    let events = turns[turn].events.clone();
    // The last turn runs on into whatever follows the search.
    let all = &search.recording.events[events];
    let is_exit = |event: &Event| event.kind == Kind::Return && turn + 1 == turns.len();
    &all[..all.iter().rposition(is_exit).unwrap_or(all.len())]
}

fn tests_of<'a>(search: &Search<'a>, turn: usize) -> impl DoubleEndedIterator<Item = &'a Event> {
    events_of(search, turn).iter().filter(|event| event.kind == Kind::Test)
}

/// A test that every entry passed in the same way, with the entry's own numbers among its variables.
struct Gate {
    opens_on: i32,
    /// For each number of the state, which variable of the test it is.
    places: [Option<usize>; MOST_NUMBERS],
}

impl Gate {
    fn at(site: usize, searches: &[&Search], reading: &Reading) -> Option<Self> {
        let children = searches.iter().flat_map(|search| {
            search
                .journal
                .items
                .iter()
                .filter(|item| item.parent.is_some())
                .take(50)
                .map(move |item| (search, item))
        });
        let passes = children.filter_map(|(search, item)| {
            let start = search.journal.turns[search.step_at(item.at).checked_sub(1)?].events.start;
            let before = &search.recording.events[start..item.at];
            Some((
                before.iter().rfind(|it| it.kind == Kind::Test && it.sites[0] == site)?,
                item.numbers,
            ))
        });
        let passes = Vec::from_iter(passes);
        let opens_on = passes.get(1)?.0.key;
        let mut places = [None; MOST_NUMBERS];
        for (slot, role) in reading.roles.numbers.iter().enumerate().take(MOST_NUMBERS) {
            if !matches!(role, Role::Count | Role::Other) {
                let holds = |&at: &usize| {
                    passes.iter().all(|(test, entry)| test.numbers.get(at) == entry.get(slot))
                };
                let mut holders = (0..MOST_NUMBERS).filter(holds);
                // Two variables that have always agreed may not do so this time.
                places[slot] = Some(holders.next().filter(|_| holders.next().is_none())?);
            }
        }
        passes.iter().all(|(test, _)| test.key == opens_on).then_some(Self { opens_on, places })
    }
}

/// The test that ended a turn with nothing queued, if it never came out so where anything was.
fn discard<'a>(search: &Search<'a>, turn: usize) -> Option<&'a Event> {
    let turns = &search.journal.turns;
    let is_fertile = |turn: &usize| search.nodes[turns[*turn].item].has_children;
    let last = tests_of(search, turn).next_back().filter(|_| !is_fertile(&turn))?;
    let elsewhere =
        (0..turns.len()).filter(is_fertile).take(100).flat_map(|it| tests_of(search, it));
    let outcomes =
        BTreeSet::from_iter(elsewhere.filter(|it| it.sites[0] == last.sites[0]).map(|it| it.key));
    (outcomes.len() == 1 && !outcomes.contains(&last.key)).then_some(last)
}
