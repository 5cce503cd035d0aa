//! What can be seen to be right or wrong in itself: a table of directions, a size, a helper that
//! tests a cell. It moves blame about, and is never a finding.

use std::collections::{HashMap, HashSet};

use super::accesses::AccessKind;
use super::execution::numbers_in;
use super::flow::Spot;
use super::inquiry::Inquiry;
use crate::board::Cell;
use crate::replay::site::SiteKind;

#[derive(Clone, Copy, PartialEq)]
pub enum Directions {
    Sound,
    /// With the line of the entry that is not.
    Unsound(u32),
}

impl Inquiry<'_> {
    /// Whether a table lists each direction once, by itself or with the table beside it. There is no
    /// saying for one that does not look like directions.
    pub fn directions_in(&self, table: usize) -> Option<Directions> {
        let run = self.run;
        let own = self.offsets_in(table)?;
        let site = run.site(table);
        let rows = run.children(table);
        if !rows.is_empty() {
            let pairs = own.as_chunks().0.iter().map(|&[a, b]| (a, b));
            let flaw = first_flaw(&Vec::from_iter(pairs));
            let line_of = |at: usize| rows.get(at).map_or(site.line, |&it| run.site(it).line);
            let is_pairs = own.len() == 2 * rows.len() && [3, 4, 7, 8].contains(&rows.len());
            return is_pairs
                .then(|| flaw.map_or(Directions::Sound, |at| Directions::Unsound(line_of(at))));
        }
        let is_balanced = |it: &[i32]| {
            let moving = it.iter().map(|it| it.abs()).sum::<i32>();
            it.iter().sum::<i32>() == 0 && moving == it.len() as i32 - 2
        };
        let others = (0..run.recording.sites().len()).filter(|&it| it != table);
        let mut others = Vec::from_iter(others.filter_map(|it| self.offsets_in(it)));
        others.retain(|it| it.len() == own.len() && [3, 4, 7, 8].contains(&it.len()));
        let fits = |other: &Vec<i32>| {
            let pairs = Vec::from_iter(own.iter().copied().zip(other.iter().copied()));
            !is_balanced(other) || first_flaw(&pairs).is_none()
        };
        let is_sound = is_balanced(&own) && others.iter().any(fits);
        (!others.is_empty()).then_some(if is_sound {
            Directions::Sound
        } else {
            Directions::Unsound(site.line)
        })
    }

    /// The numbers of a whole table of small constants that nothing changes.
    fn offsets_in(&self, table: usize) -> Option<Vec<i32>> {
        let run = self.run;
        let site = run.site(table);
        if site.kind != SiteKind::Table || run.site(site.parent).kind == SiteKind::Table {
            return None;
        }
        let names = Vec::from_iter(run.children(site.parent).iter().map(|&it| run.site(it)));
        let is_changed = self.accesses.iter().take(2000).any(|access| {
            let is_own =
                names.iter().any(|it| it.kind == SiteKind::Defined && it.name == access.table);
            is_own && access.kind != AccessKind::Read
        });
        let numbers = numbers_in(&site.text.replace("- ", "-"));
        let is_small = numbers.iter().all(|it| it.abs() <= 2)
            && numbers.contains(&0)
            && !site.text.contains(['"', '\'']);
        (is_small && !is_changed && run.site(site.parent).kind != SiteKind::Call).then_some(numbers)
    }

    /// Whether a variable that is set before the search holds a side of the board.
    pub fn is_size(&self, definition: Spot) -> bool {
        let value = self.flow.text_of(definition).and_then(|it| it.parse().ok());
        let is_side = |(value, it): (usize, super::inquiry::Reading)| {
            [it.grid.rows(), it.grid.cols()].contains(&value)
        };
        value.zip(self.reading).is_some_and(is_side)
    }

    /// Whether all that a helper ever said of a cell follows from whether that cell is free, or from
    /// whether it is on the board.
    pub fn tells_cells_rightly(&self, helper: &str) -> bool {
        let run = self.run;
        let Some(reading) = self.reading else { return false };
        let mut answers = HashSet::new();
        for (index, step) in run.steps.iter().enumerate().take(20_000) {
            for seen in step.seen.iter().filter(|it| run.site(it.site).method == helper) {
                let keys = run.keys_of(seen.site).filter_map(|it| run.text_at(index, it));
                let numbers =
                    Vec::from_iter(keys.filter(|it| it.len() < 12).flat_map(|it| numbers_in(&it)));
                let [.., row, col] = numbers[..] else { return false };
                answers.insert((Cell::new(row, col), &*seen.text));
            }
        }
        let origin = reading.layout.origin;
        let follows = |is_so: &dyn Fn(Cell) -> bool| {
            let mut said = HashMap::new();
            let is_steady = answers.iter().all(|&(cell, answer)| {
                *said.entry(is_so(cell.minus(Cell::new(origin, origin)))).or_insert(answer)
                    == answer
            });
            is_steady && said.len() == 2 && said[&true] != said[&false]
        };
        let has_walls =
            answers.iter().any(|it| reading.grid.contains(it.0) && !reading.grid.is_free(it.0));
        follows(&|it| reading.grid.is_free(it))
            || has_walls && !self.reads_board(helper) && follows(&|it| reading.grid.contains(it))
    }

    fn reads_board(&self, helper: &str) -> bool {
        let is_inside = |site: usize| self.run.site(self.run.function_of(site)).name == helper;
        self.accesses.iter().any(|it| it.keys.len() > 1 && is_inside(it.site))
    }
}

/// The first pair that is no direction or repeats one, or the end of a list that lacks one.
fn first_flaw(pairs: &[(i32, i32)]) -> Option<usize> {
    let reach = if pairs.len() > 4 { 2 } else { 1 };
    let is_flawed = |&at: &usize| {
        let (a, b) = pairs[at];
        a.abs().max(b.abs()) != 1 || a.abs() + b.abs() > reach || pairs[..at].contains(&(a, b))
    };
    (0..pairs.len()).find(is_flawed).or((pairs.len() < 4 * reach as usize).then_some(pairs.len()))
}
