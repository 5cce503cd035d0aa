//! What each of the tricky boards is for.

use super::flaw::{self, Mistake};
use super::{Ending, Model, tricky_boards};
use crate::{Level, Spec};

/// For each tricky board, the mistakes that it is the first to expose in some form.
pub fn tricky_purposes(spec: &'static Spec) -> Vec<Vec<Mistake>> {
    let boards = tricky_boards(spec);
    let mut purposes = vec![Vec::new(); boards.len()];
    let mut assign = |mistake: Mistake, exposes: &dyn Fn(&Level) -> bool| {
        if let Some(own) = boards.iter().position(exposes).map(|index| &mut purposes[index]) {
            own.extend((!own.contains(&mistake)).then_some(mistake));
        }
    };
    for model in Model::all(spec) {
        assign(model.flaw.mistake(), &|level| model.solve(level).0 != Ending::right(level));
    }
    assign(flaw::UNREACHABLE_VALUE, &|level| level.least_moves().is_none());
    assign(flaw::SWAPPED_SIDES, &|level| level.grid().rows() < level.grid().cols());
    assign(flaw::SWAPPED_SIDES, &|level| level.grid().rows() > level.grid().cols());
    assign(flaw::SMALL_ARRAYS, &|level| level.grid().rows() == spec.judge.max_side);
    // What an earlier board has named is named again only by a board that has nothing else.
    for index in 1..purposes.len() {
        let earlier = purposes[..index].concat();
        if purposes[index].iter().any(|it| !earlier.contains(it)) {
            purposes[index].retain(|it| !earlier.contains(it));
        }
    }
    purposes
}
