//! Whether a board keeps the judge's promises.

use serde::Serialize;

use crate::{Level, Piece};

/// A way in which a board breaks the judge's promises, which a correct solution may rely on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum JudgeProblem {
    TooSmall,
    TooLarge,
    NotSquare,
    OwnMarks,
    Unsolvable,
}

pub fn problems(level: &Level) -> Vec<JudgeProblem> {
    let (spec, grid) = (level.spec(), level.grid());
    let (limits, rows, cols) = (spec.judge, grid.rows(), grid.cols());
    let has_own_start =
        spec.start.home_on(grid).is_some_and(|home| level.start() != Piece::at(home));
    let has_own_mark = (spec.marks.iter().zip(level.marks()))
        .any(|(mark, &cell)| mark.home_on(grid).is_some_and(|home| cell != home));
    [
        (rows.min(cols) < limits.min_side, JudgeProblem::TooSmall),
        (rows.max(cols) > limits.max_side, JudgeProblem::TooLarge),
        (limits.square && rows != cols, JudgeProblem::NotSquare),
        (has_own_start || has_own_mark, JudgeProblem::OwnMarks),
        (limits.solvable && level.least_moves().is_none(), JudgeProblem::Unsolvable),
    ]
    .into_iter()
    .filter_map(|(broken, problem)| broken.then_some(problem))
    .collect()
}
