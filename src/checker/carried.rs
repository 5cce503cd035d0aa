//! The boards that a test program carries, for a solution that is run once and far from here.

use std::collections::HashSet;

use super::boards::{Boards, DEFAULT_BUDGET, probe_boards, read_all};
use super::shrink::Shrinker;
use crate::rng::Rng;
use crate::{Level, Options, Spec};

const SEED: u64 = 1;
/// How many times the shrinker is walked, each time believing another few cuts.
const WALKS: u64 = 12;
const STEPS_EACH: usize = 400;

/// Smallest first, and at most `room` characters once packed. After a failure, its simpler forms.
pub fn carried_boards(spec: &'static Spec, room: usize, failed: Option<Level>) -> Vec<Level> {
    let (mut needed, mut others) = (probe_boards(spec), Vec::new());
    if let Some(failed) = failed {
        others.extend(simpler_forms(&failed));
        needed.push(failed);
    } else {
        needed.extend(read_all(spec, spec.checker.rare));
        needed.extend((spec.checker.extremes)());
        others.extend(Boards::new(spec, SEED, 2 * DEFAULT_BUDGET));
        // Large boards would soon use up the room, and seldom show what smaller ones do not.
        let mut rng = Rng::new(SEED);
        others.sort_by_cached_key(|level| rng.below(1000) * packed_size(level).isqrt());
    }
    let (mut seen, mut used, mut boards) = (HashSet::new(), 0, Vec::new());
    for level in needed.into_iter().chain(others) {
        if used + packed_size(&level) <= room && seen.insert(level.rows()) {
            used += packed_size(&level);
            boards.push(level);
        }
    }
    let work = |level: &Level| level.trace(Options::default()).entry_count();
    boards.sort_by_cached_key(|level| (level.grid().walls().len(), work(level)));
    boards
}

/// Six cells to a character, and at most so many for its size, its answer and its marks.
fn packed_size(level: &Level) -> usize {
    let (cells, spec) = (level.grid().walls().len(), level.spec());
    let digits = |number: usize| 1 + number.max(1).ilog(32) as usize;
    let sides = digits(level.grid().rows()) + digits(level.grid().cols());
    let marks = spec.marks.iter().chain([&spec.start]).filter(|it| it.home.is_none()).count();
    cells.div_ceil(6) + sides + digits(2 * (level.answer() + 2) as usize) + marks * digits(cells)
}

/// Nobody says which of them fail, so the shrinker is told at random.
fn simpler_forms(failed: &Level) -> Vec<Level> {
    let mut forms = Vec::new();
    for walk in 0..WALKS {
        let (mut shrinker, mut rng) = (Shrinker::new(failed.clone(), walk), Rng::new(walk));
        for step in 0..STEPS_EACH {
            let Some(level) = shrinker.next() else { break };
            if level.grid().walls().len() < failed.grid().walls().len() {
                forms.push((step, level));
            }
            if rng.percent(3 * walk as usize) {
                shrinker.accept();
            }
        }
    }
    forms.sort_by_key(|it| it.0);
    forms.into_iter().map(|it| it.1).collect()
}
