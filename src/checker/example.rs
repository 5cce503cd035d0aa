//! A modelled mistake as a recording, so that it can be shown like a user's own search.

use std::collections::HashSet;

use super::{Boards, DEFAULT_BUDGET, Ending, Model, Outcome, Shrinker, Walk};
use crate::Level;
use crate::replay::{Kind, Recording};

/// Its run on `near` if it is wrong there, and otherwise on a small board where it is.
pub fn example_of(mistake: &str, near: Level) -> Option<Recording> {
    let model = Model::all(near.spec()).into_iter().find(|it| it.flaw.mistake() == mistake)?;
    let fails = |level: &Level| {
        let ending = model.solve(level).0;
        ending != Ending::Crashes && ending != Ending::right(level)
    };
    if fails(&near) {
        return Some(recorded(&model, near));
    }
    let mut level = Boards::new(near.spec(), 1, DEFAULT_BUDGET).find(fails)?;
    let mut shrinker = Shrinker::new(level.clone(), 1);
    while let Some(smaller) = shrinker.next() {
        if fails(&smaller) {
            shrinker.accept();
            level = smaller;
        }
    }
    Some(recorded(&model, level))
}

/// An entry is the robot's first cell and its last. Every site is in one loop, but the start's.
fn recorded(model: &Model, level: Level) -> Recording {
    const SITES: [i32; 12] = [0, 0, 0, 0, 0, 1, 0, 1, 0, 1, 0, 0];
    let mut events = Vec::new();
    let mut walk = Walk { level: &level, visited: HashSet::new() };
    let (ending, _) = model.run(&mut walk, &mut |is_taken, piece| {
        let (kind, site) = if is_taken {
            (Kind::Take, 2)
        } else {
            (Kind::Put, if events.is_empty() { 1 } else { 3 })
        };
        let cells = &level.spec().covers(piece)[..level.spec().robot_cells()];
        events.extend([kind as i32, site, 0, 0, 1, 2 * cells.len() as i32]);
        events.extend(cells.iter().flat_map(|cell| [cell.row, cell.col]));
    });
    let moves = if let Ending::Arrives(moves) = ending { Some(moves) } else { None };
    events.extend([Kind::Return as i32, if moves.is_some() { 4 } else { 5 }, 0, 0, 0, 0]);
    let outcome = Outcome::Returned(level.spec().answer(moves));
    Recording::new(level, &SITES, &events, outcome, false)
}
