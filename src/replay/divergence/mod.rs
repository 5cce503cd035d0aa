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
        _ if spec.has_costs => costs::first(search),
        _ => floods::first(search).filter(|_| !habits.floods_backwards),
    }
}

/// For a board on which no search may begin.
fn begun_on_a_wall(search: &UserSearch) -> Divergence {
    let level = &search.rules.level;
    let on_wall = search.roots().find(|&it| !level.grid().is_free(search.nodes[it].state.cells[0]));
    let kept_wall = || search.nodes.iter().find_map(|it| it.flaw).map(|it| search.illegal(it));
    let begun = on_wall.map(|root| search.wrong_start(root));
    begun.or_else(kept_wall).unwrap_or_else(|| search.wrong_return())
}
