//! How well each way to read one channel's numbers fits the rules.

use std::collections::HashSet;

use super::journal::{Channel, Journal};
use super::layout::{Layout, Role};
use super::reading::Roles;
use super::recording::{MOST_NUMBERS, Numbers, Recording};
use super::routes::Rules;
use crate::Cell;

/// How many steps from each recording a layout is tried on.
const STEPS_EACH: usize = 48;
/// A layout that fits no start and none of so many steps is given up.
const FIRST_TRY: usize = 12;
pub const LEGAL_POINTS: i32 = 2;
const START_POINTS: i32 = 6;
/// For fitting every start, where those are in several places. Only a long clean search outweighs it.
const ALL_STARTS_POINTS: i32 = 150;
/// So many legal steps are no accident, whatever else the search does.
const MANY_STEPS: usize = 30;

/// An entry and one that was queued from it.
struct Step {
    recording: usize,
    from: Numbers,
    to: Numbers,
    /// Whether the search went on from the second. Otherwise it may have been thrown away.
    is_kept: bool,
}

/// What one channel has to show.
pub struct Evidence<'a> {
    pub channel: Channel,
    rules: &'a [Rules],
    journals: Vec<Journal>,
    steps: Vec<Step>,
    strays: i32,
    /// The first few distinct values in each slot that every entry has.
    values: Vec<Vec<i32>>,
    /// Whether each slot goes up by one with nearly every step.
    counting: Vec<bool>,
    /// Whether the searches begin in several places, on boards that do.
    starts_vary: bool,
}

#[derive(Clone, Copy, Default)]
pub struct Fit {
    pub points: i32,
    pub legal: usize,
    illegal: usize,
    pub starts: usize,
}

impl Fit {
    pub fn is_clean(self) -> bool {
        self.legal >= FIRST_TRY && self.illegal * 8 <= self.legal
    }
}

impl<'a> Evidence<'a> {
    pub fn new(channel: Channel, recordings: &[&Recording], rules: &'a [Rules]) -> Self {
        let journals: Vec<Journal> = recordings.iter().map(|it| channel.follow(it)).collect();
        let (mut steps, mut strays, mut values) = (Vec::new(), 0, vec![Vec::new(); MOST_NUMBERS]);
        for (recording, Journal { items, .. }) in journals.iter().enumerate() {
            let (first, mut known) = (steps.len(), HashSet::new());
            let mut is_kept = vec![false; items.len()];
            items.iter().filter_map(|item| item.parent).for_each(|parent| is_kept[parent] = true);
            for (item, &is_kept) in items.iter().zip(&is_kept) {
                values.truncate(item.numbers.len());
                for (seen, value) in values.iter_mut().zip(&*item.numbers) {
                    seen.extend((seen.len() <= 4 && !seen.contains(value)).then_some(*value));
                }
                let Some(parent) = item.parent else { continue };
                let (from, to) = (items[parent].numbers, item.numbers);
                if steps.len() < first + STEPS_EACH && known.insert((from, to)) {
                    steps.push(Step { recording, from, to, is_kept });
                }
            }
            // Each of two searches may begin with an entry that was never seen to enter.
            strays +=
                items.iter().filter(|item| item.is_stray).count().saturating_sub(2).min(STEPS_EACH)
                    as i32;
        }
        values.iter_mut().for_each(|seen| seen.sort_unstable());
        let ones = |slot: usize| steps.iter().filter(|it| it.to[slot] == it.from[slot] + 1).count();
        let counting = (0..values.len()).map(|slot| ones(slot) * 5 > steps.len() * 4).collect();
        let begun = rules.iter().zip(&journals).filter(|it| !it.1.items.is_empty());
        let starts: HashSet<_> = begun.map(|it| it.0.level.start()).collect();
        let starts_vary = starts.len() > 3;
        Self { channel, rules, journals, steps, strays, values, counting, starts_vary }
    }

    pub fn width(&self) -> usize {
        self.values.len()
    }

    /// The layouts that fit at all, the best first.
    pub fn ranked_layouts(&self, told: Option<&Roles>) -> Vec<(Layout, Fit)> {
        let mut layouts = Vec::new();
        Layout::each(&self.values, self.rules[0].level.spec(), &mut |layout| {
            if told.is_none_or(|told| told.allows(&layout, self.width())) {
                let fit = self.fit(&layout);
                layouts.extend(
                    (fit.legal + fit.starts > 0 || told.is_some()).then_some((layout, fit)),
                );
            }
        });
        layouts.sort_by_key(|(_, fit)| -fit.points);
        layouts
    }

    pub fn fit(&self, layout: &Layout) -> Fit {
        let mut fit = Fit::default();
        for (journal, rules) in self.journals.iter().zip(self.rules) {
            let root =
                journal.items.first().and_then(|it| layout.cells(&it.numbers, rules.level.grid()));
            fit.starts += usize::from(root.is_some_and(|cells| rules.may_begin_at(cells)));
        }
        for (index, step) in self.steps.iter().enumerate() {
            if index == FIRST_TRY && fit.legal + fit.starts == 0 {
                break;
            }
            let rules = &self.rules[step.recording];
            let [from, to] = [step.from, step.to].map(|it| layout.cells(&it, rules.level.grid()));
            let from = from.and_then(|cells| rules.piece_on(cells, 0));
            let is_legal = from.zip(to).is_some_and(|(from, to)| rules.move_to(from, to).is_some());
            fit.legal += usize::from(is_legal);
            fit.illegal += usize::from(!is_legal && step.is_kept);
        }
        let mut points = LEGAL_POINTS * fit.legal as i32 + START_POINTS * fit.starts as i32;
        if self.starts_vary && fit.starts == self.searches() {
            points += ALL_STARTS_POINTS;
        }
        if points > 0 {
            points >>= self.oddities(layout);
        }
        Fit { points: points - fit.illegal as i32 - self.strays, ..fit }
    }

    /// How much of a layout is far-fetched. Nearly any number can pass for a packed cell on a few
    /// steps, so one does not win unless it also accounts for the numbers that vary.
    fn oddities(&self, layout: &Layout) -> usize {
        let of_slot = |(slot, role): (usize, Role)| match role {
            Role::Cell | Role::Cell2 if self.counting[slot] => 4,
            Role::Cell => 1,
            Role::Other => usize::from(self.varies(slot)),
            _ => 0,
        };
        layout.roles(self.width()).into_iter().enumerate().map(of_slot).sum()
    }

    fn searches(&self) -> usize {
        self.journals.iter().filter(|journal| !journal.items.is_empty()).count()
    }

    /// Whether every entry is accounted for. A helper list may show more steps, but not the first.
    pub fn is_whole_story(&self, layout: &Layout, fit: Fit) -> bool {
        let is_plain = fit.points > 0 && fit.legal >= FIRST_TRY && self.oddities(layout) <= 1;
        is_plain && self.strays == 0 && fit.starts == self.searches()
    }

    /// Where the first recording's search begins, if it may begin there.
    pub fn origin(&self, layout: &Layout) -> Option<[Cell; 2]> {
        let first = self.journals[0].items.first().filter(|item| !item.is_stray)?;
        let cells = layout.cells(&first.numbers, self.rules[0].level.grid());
        cells.filter(|&it| self.rules[0].may_begin_at(it))
    }

    pub fn roles(&self, layout: &Layout) -> Roles {
        let mut numbers = layout.roles(self.width());
        let count = (0..numbers.len()).find(|&at| numbers[at] == Role::Other && self.counting[at]);
        count.into_iter().for_each(|slot| numbers[slot] = Role::Count);
        Roles { numbers, origin: layout.origin }
    }

    /// Whether a fit can be no accident: its steps are legal, or every search begins rightly with
    /// entries of one shape, which rows of the board would not have.
    pub fn bears_out(&self, layout: &Layout, fit: Fit) -> bool {
        let begins_rightly = self.begins_rightly(fit);
        let roles = layout.roles(self.width());
        let is_unexplained = |slot: usize| roles[slot] == Role::Other && self.varies(slot);
        if (0..self.width()).any(is_unexplained) {
            return fit.is_clean() || begins_rightly && self.starts_vary;
        }
        // One start is all that there is to go by, so it has to read in the most usual way.
        let is_count =
            |slot: usize| self.values[slot] == [self.rules[0].level.spec().answer(Some(0))];
        let is_usual = (0..self.width()).all(|slot| roles[slot] != Role::Other || is_count(slot))
            && !roles
                .windows(3)
                .any(|it| it.iter().map(|it| *it == Role::Other).eq([false, true, false]));
        begins_rightly && (self.starts_vary || is_usual || !self.steps.is_empty())
            || fit.legal > 3 && fit.legal >= fit.illegal && (self.is_regular() || fit.is_clean())
            || fit.legal >= MANY_STEPS && self.oddities(layout) == 0
    }

    pub fn begins_rightly(&self, fit: Fit) -> bool {
        self.is_regular() && self.searches() > 2 && fit.starts == self.searches()
    }

    fn is_regular(&self) -> bool {
        let mut items = self.journals.iter().flat_map(|journal| &journal.items);
        self.strays == 0 && items.all(|item| item.numbers.len() == self.width())
    }

    fn varies(&self, slot: usize) -> bool {
        !self.counting[slot] && self.values[slot].len() > 4
    }
}
