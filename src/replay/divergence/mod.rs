//! The first step that explains a wrong answer, a crash or a time-out.
//!
//! Right solutions differ from the textbook in many harmless ways, so a difference counts only if the
//! answer depends on it. `walks`, `costs` and `floods` each know one way in which an answer is made.

mod costs;
mod floods;
mod step;
mod walks;

pub use step::{Divergence, DivergenceKind};

use super::habits::Habits;
use super::recording::Ending;
use super::user_search::UserSearch;

pub fn first(search: &UserSearch, habits: Habits) -> Option<Divergence> {
    let level = &search.rules.level;
    let spec = level.spec();
    if search.is_right() {
        return None;
    }
    if spec.counts_moves() && !level.starts().is_empty() {
        return walks::first(search, habits);
    }
    match search.recording.ending {
        Ending::TimedOut => step::repeat(search),
        Ending::Threw => {
            let flaw = search.nodes[search.last_dealt()?].flaw;
            flaw.map(|it| search.illegal(it)).or_else(|| step::repeat(search))
        }
        _ if spec.counts_moves() => Some(begun_on_a_wall(search)),
        _ if spec.has_costs => costs::first(search, habits),
        _ => floods::first(search).filter(|_| !habits.floods_from_elsewhere),
    }
}

/// For a board on which no search may begin.
fn begun_on_a_wall(search: &UserSearch) -> Divergence {
    let nodes = &search.nodes;
    // A search may queue a wall and throw it away.
    let has_arrived = matches!(search.recording.ending, Ending::Returned(1..));
    let counts = |&node: &usize| has_arrived || nodes[node].has_children;
    let on_wall = search.roots().filter(counts).find(|&it| search.piece(it).is_none());
    let kept_wall = || nodes.iter().filter_map(|it| it.flaw).find(counts);
    let begun = on_wall.map(|root| search.wrong_start(root));
    (begun.or_else(|| Some(search.illegal(kept_wall()?)))).unwrap_or_else(|| search.wrong_return())
}
