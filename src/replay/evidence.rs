//! How well each way to read one channel's numbers fits the rules.

use std::collections::HashSet;

use super::journal::{Channel, Journal};
use super::layout::{EntryLayout, Role, Roles};
use super::recording::{Ending, MOST_NUMBERS, Numbers, Recording};
use super::routes::LevelRules;
use crate::board::{Cell, Measure};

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
    rules: &'a [LevelRules],
    journals: Vec<Journal>,
    steps: Vec<Step>,
    strays: i32,
    /// The first few distinct values in each slot that every entry has.
    values: Vec<Vec<i32>>,
    /// Whether each slot goes up by the cost of a move with nearly every step.
    counting: Vec<bool>,
    /// Whether each slot only ever moves one way, as a count does even where it is kept wrongly.
    one_way: Vec<bool>,
    /// In how many runs the answer is each slot of the last entry taken, or one more. It is 0 where
    /// that ever fails.
    echoes: Vec<usize>,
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
    pub fn new(channel: Channel, recordings: &[&Recording], rules: &'a [LevelRules]) -> Self {
        let journals: Vec<Journal> = recordings.iter().map(|it| channel.follow(it)).collect();
        let mut steps = Vec::new();
        let mut strays = 0;
        let mut values = vec![Vec::new(); MOST_NUMBERS];
        for (recording, Journal { items, .. }) in journals.iter().enumerate() {
            let first = steps.len();
            let mut known = HashSet::new();
            let mut is_kept = vec![false; items.len()];
            items.iter().filter_map(|item| item.parent).for_each(|parent| is_kept[parent] = true);
            for (item, &is_kept) in items.iter().zip(&is_kept) {
                values.truncate(item.numbers.len());
                for (seen, value) in values.iter_mut().zip(&*item.numbers) {
                    seen.extend((seen.len() <= 4 && !seen.contains(value)).then_some(*value));
                }
                let Some(parent) = item.parent else { continue };
                let from = items[parent].numbers;
                let to = item.numbers;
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
        let spec = rules[0].level.spec();
        let is_counted = |rise: i32| match spec.has_costs {
            true => rise > 0 && rise % spec.unit as i32 == 0,
            false => rise == 1,
        };
        let ones =
            |at: usize| steps.iter().filter(|it| is_counted(it.to[at] - it.from[at])).count();
        let counting = (0..values.len()).map(|slot| ones(slot) * 5 > steps.len() * 4).collect();
        let is_one_way = |slot: usize| {
            let changes = || steps.iter().map(|it| it.to[slot] - it.from[slot]);
            values[slot].len() > 2 && (changes().all(|it| it >= 0) || changes().all(|it| it <= 0))
        };
        let one_way = (0..values.len()).map(is_one_way).collect();
        let echoes = (0..values.len()).map(|slot| echoes(slot, recordings, &journals)).collect();
        let begun = rules.iter().zip(&journals).filter(|it| !it.1.items.is_empty());
        let starts: HashSet<_> = begun.map(|it| it.0.level.start()).collect();
        let starts_vary = starts.len() > 3;
        Self {
            channel,
            rules,
            journals,
            steps,
            strays,
            values,
            counting,
            one_way,
            echoes,
            starts_vary,
        }
    }

    pub fn width(&self) -> usize {
        self.values.len()
    }

    /// The layouts that fit at all, the best first.
    pub fn ranked_layouts(&self, told: Option<&Roles>) -> Vec<(EntryLayout, Fit)> {
        let mut layouts = Vec::new();
        EntryLayout::each(&self.values, self.rules[0].level.spec(), &mut |layout| {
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

    pub fn fit(&self, layout: &EntryLayout) -> Fit {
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
    fn oddities(&self, layout: &EntryLayout) -> usize {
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
    pub fn is_whole_story(&self, layout: &EntryLayout, fit: Fit) -> bool {
        let is_plain = fit.points > 0 && fit.legal >= FIRST_TRY && self.oddities(layout) <= 1;
        is_plain && self.strays == 0 && fit.starts == self.searches()
    }

    /// Where the first recording's search begins, if it may begin there.
    pub fn origin(&self, layout: &EntryLayout) -> Option<[Cell; 2]> {
        let first = self.journals[0].items.first().filter(|item| !item.is_stray)?;
        let cells = layout.cells(&first.numbers, self.rules[0].level.grid());
        cells.filter(|&it| self.rules[0].may_begin_at(it))
    }

    pub fn roles(&self, layout: &EntryLayout) -> Roles {
        let mut numbers = layout.roles(self.width());
        let spec = self.rules[0].level.spec();
        let counts_moves = spec.counts_moves() || spec.measure == Measure::CostToFill;
        let mut spare = (0..numbers.len()).filter(|&at| numbers[at] == Role::Other);
        let count = (spare.clone().find(|&at| self.counting[at]))
            .or_else(|| spare.clone().rfind(|&at| counts_moves && self.echoes[at] > 2))
            .or_else(|| spare.find(|&at| counts_moves && self.one_way[at]));
        count.into_iter().for_each(|slot| numbers[slot] = Role::Count);
        Roles { numbers, origin: layout.origin }
    }

    /// Whether a fit can be no accident: its steps are legal, or every search begins rightly with
    /// entries of one shape, which rows of the board would not have.
    pub fn bears_out(&self, layout: &EntryLayout, fit: Fit) -> bool {
        let begins_rightly = self.begins_rightly(fit);
        let roles = layout.roles(self.width());
        let is_unexplained = |slot: usize| roles[slot] == Role::Other && self.varies(slot);
        // Where entries differ in length, another number may have slipped into a coordinate's place.
        let has_slipped = (0..self.width()).any(|it| self.counting[it] && roles[it] != Role::Other);
        if !self.is_even() && (has_slipped || !fit.is_clean()) {
            return false;
        }
        if (0..self.width()).any(is_unexplained) {
            return fit.is_clean() || begins_rightly && self.starts_vary;
        }
        // One start is all that there is to go by, so it has to read in the most usual way.
        let is_count =
            |slot: usize| self.values[slot] == [self.rules[0].level.spec().count(Some(0))];
        let is_usual = (0..self.width()).all(|slot| roles[slot] != Role::Other || is_count(slot))
            && layout.is_named_by_first_cell()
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

    /// Whether it is a search at all, and not a list that happens to hold a cell.
    pub fn makes_moves(&self, layout: &EntryLayout) -> bool {
        let fit = self.fit(layout);
        let goes_on = self.journals.iter().any(|it| it.turns.len() > 1);
        goes_on && fit.points > 0 && fit.legal > 3
    }

    /// Whether the steps show beyond doubt that the search was written for these rules.
    pub fn follows_rules(&self, layout: &EntryLayout, fit: Fit) -> bool {
        fit.legal >= MANY_STEPS && fit.illegal * 3 <= fit.legal && self.oddities(layout) == 0
    }

    fn is_regular(&self) -> bool {
        self.strays == 0 && self.is_even()
    }

    fn is_even(&self) -> bool {
        let mut items = self.journals.iter().flat_map(|journal| &journal.items);
        items.all(|item| item.numbers.len() == self.width())
    }

    fn varies(&self, slot: usize) -> bool {
        !self.counting[slot] && !self.one_way[slot] && self.values[slot].len() > 4
    }
}

fn echoes(slot: usize, recordings: &[&Recording], journals: &[Journal]) -> usize {
    let gap = |(recording, journal): (&&Recording, &Journal)| {
        let Ending::Returned(answer @ 0..) = recording.ending else { return None };
        let last = &journal.items[journal.turns.last()?.item];
        last.parent.map(|_| i64::from(answer) - i64::from(last.numbers[slot]))
    };
    let gaps = Vec::from_iter(recordings.iter().zip(journals).filter_map(gap));
    if gaps.iter().all(|&it| it == gaps[0] && (0..=1).contains(&it)) { gaps.len() } else { 0 }
}
