//! Builds boards on which a slip that did no harm decides the answer or the time. They are only
//! suggestions: the solution still has to fail on one.

use std::collections::HashSet;

use super::leg::Leg;
use super::routes::{LevelRules, Routes};
use super::user_search::UserSearch;
use crate::board::{Attempt, Cell, Level, Piece, Setup, Spec};
use crate::puzzles::shared::{admit, grid_of};
use crate::puzzles::test_boards_of;
use crate::rng::Rng;

/// How many slips of one run are followed up, and how many boards are tried for each.
const SLIPS: usize = 8;
const TRIES: usize = 150;
const BOARDS_EACH: usize = 4;

/// Routes by the billion, which no solution that follows them all gets through.
const CROWDED: f64 = 1e10;
const CROWDED_SIDES: [usize; 3] = [16, 30, 44];
const TOGGLES: usize = 12_000;

struct Slip {
    from: Piece,
    to: Piece,
    was_missed: bool,
}

pub fn boards(search: &UserSearch, rng: &mut Rng) -> Vec<Level> {
    let level = &search.recording.level;
    let mut boards = Vec::new();
    for leg in Leg::all(search, false).iter().flatten() {
        let missed = leg
            .missed_moves()
            .chain(leg.dropped_moves())
            .map(|(node, to)| (leg.piece(node), Some(to), true));
        let from = |node: usize| leg.piece(leg.node(node).parent?);
        let illegal = leg.illegal_moves().map(|node| (from(node), leg.piece(node), false));
        let late = leg.late_moves().map(|(from, to)| (Some(from), Some(to), true));
        let slips = late
            .chain(missed)
            .chain(illegal)
            .filter_map(|(from, to, was_missed)| Some(Slip { from: from?, to: to?, was_missed }));
        for slip in slips.filter(|slip| !leg.rules.level.is_goal(slip.to)).take(SLIPS) {
            let movable = level.spec().marks.iter().enumerate().filter(|it| it.1.home.is_none());
            let before = boards.len();
            boards.extend(movable.filter_map(|(mark, _)| {
                let mut setup = Setup::from(level.clone());
                setup.marks[mark] = Some(slip.to.cell);
                admit(setup)
            }));
            if boards.len() == before && !leg.is_part {
                boards.extend((0..TRIES).filter_map(|_| funnel(leg, &slip, rng)).take(BOARDS_EACH));
            }
        }
    }
    boards
}

/// Where the goal cannot be moved to the slip: keeps the way there and what was visited round it,
/// digs on from there to the goal, and walls up most of the rest.
fn funnel(leg: &Leg, slip: &Slip, rng: &mut Rng) -> Option<Level> {
    let spec = leg.rules.level.spec();
    let old = leg.rules.level.grid();
    let routes = &leg.routes;
    let depth = routes.depth(slip.from)?;
    let mut kept: HashSet<Cell> =
        [leg.rules.level.start(), slip.to].into_iter().flat_map(|it| spec.covers(it)).collect();
    let mut witnesses = Vec::new();
    let is_near = |piece: Piece| {
        let Cell { row, col } = piece.cell.minus(slip.from.cell);
        row.abs() + col.abs() <= 1
    };
    for (index, &(piece, its_depth, _)) in routes.found.iter().enumerate() {
        if piece == slip.from
            || is_near(piece)
                && its_depth <= depth
                && rng.percent(if piece.layer == slip.from.layer { 95 } else { 25 })
        {
            witnesses.push((piece, its_depth));
            kept.extend(routes.moves_to(index).flat_map(|it| needs(spec, it)));
        }
    }
    kept.extend(
        leg.rules
            .move_to(slip.from, spec.covers(slip.to))
            .into_iter()
            .flat_map(|it| needs(spec, it)),
    );

    let room = rng.below(4);
    let board = |is_wall: &mut dyn FnMut(Cell) -> bool| {
        let grid = grid_of(old.rows() + room, old.cols() + room, is_wall)?;
        Setup::new(spec, grid).validate().ok()
    };
    let is_old_wall = |cell| old.contains(cell) && !old.is_free(cell);
    let open = board(&mut |cell| {
        !kept.contains(&cell) && rng.percent(if is_old_wall(cell) { 50 } else { 8 })
    })?;
    let is_new = |_, to: Piece| !spec.covers(to).iter().all(|cell| kept.contains(cell));
    let onward = Routes::allowing(&LevelRules::new(&open), &[slip.to], &is_new);
    kept.extend(onward.moves_to(onward.goal?).flat_map(|it| needs(spec, it)));

    let spared = if slip.was_missed { 0 } else { rng.below(100) };
    let level =
        board(&mut |cell| !(kept.contains(&cell) || old.is_free(cell) && rng.percent(spared)))?;
    let level = admit(level.into())?;
    let (rules, is_other) =
        (LevelRules::new(&level), |from, to| (from, to) != (slip.from, slip.to));
    let without = Routes::allowing(&rules, &[level.start()], &is_other);
    let is_alike = witnesses.iter().all(|&(piece, depth)| without.depth(piece) == Some(depth));
    (is_alike && (!slip.was_missed || without.least_moves() != level.least_moves()))
        .then_some(level)
}

/// The cells that must be free for a move.
fn needs(spec: &Spec, attempt: Attempt) -> impl Iterator<Item = Cell> + use<> {
    spec.covers(attempt.to).into_iter().chain(attempt.turn.map(|turn| turn.swept))
}

/// Boards without end on which routes part round single walls and meet again, which is where a
/// search is most apt to lose a state.
pub fn scouting_boards(spec: &'static Spec, seed: u64) -> impl Iterator<Item = Level> {
    let mut rng = Rng::new(seed);
    let draw = move || {
        let side = 8 + rng.below(4);
        let density = 10 + rng.below(16);
        let mut setup = Setup::new(spec, grid_of(side, side, |_| rng.percent(density))?);
        setup.start = setup.start.or(Some(Piece::at(rng.cell_of(&setup.grid))));
        for mark in &mut setup.marks[..spec.marks.len()] {
            *mark = mark.or(Some(rng.cell_of(&setup.grid)));
        }
        admit(setup)
    };
    std::iter::repeat_with(draw).flatten()
}

/// Ever larger boards with as many routes of equal length as toggling walls can make.
pub fn crowded_boards(spec: &'static Spec, seed: u64) -> impl Iterator<Item = Level> {
    let mut rng = Rng::new(seed);
    CROWDED_SIDES.into_iter().filter(|&side| side <= spec.judge.max_side).filter_map(move |side| {
        let drawn = (0..40).map(|_| test_boards_of(spec).level(side, &mut rng));
        let square = drawn.filter(|level| level.grid().rows() == level.grid().cols());
        let (mut most, mut best) =
            square.map(|it| (route_count(&it), it)).max_by(|a, b| a.0.total_cmp(&b.0))?;
        for _ in 0..TOGGLES {
            if most > CROWDED {
                break;
            }
            let mut setup = Setup::from(best.clone());
            let cell = rng.cell_of(best.grid());
            setup.grid.set_wall(cell, best.grid().is_free(cell));
            let changed = admit(setup).map(|level| (route_count(&level), level));
            (most, best) = changed.filter(|it| it.0 >= most).unwrap_or((most, best));
        }
        Some(best)
    })
}

/// How many shortest routes there are to all the states that come before the goal.
fn route_count(level: &Level) -> f64 {
    let rules = LevelRules::new(level);
    let routes = Routes::new(&rules);
    let mut counts = vec![0.0; routes.found.len()];
    counts.iter_mut().take(1).for_each(|start| *start = 1.0);
    let end = routes.goal.unwrap_or(counts.len());
    for index in 0..end {
        routes.onward(&rules, index).into_iter().for_each(|next| counts[next] += counts[index]);
    }
    counts[..end].iter().sum()
}
