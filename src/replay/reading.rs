//! Finds the queue, and the meaning of its numbers, that make the most legal moves.

use std::collections::HashSet;

use serde::{Deserialize, Serialize};

use super::journal::{Channel, Journal};
use super::layout::{Layout, Role};
use super::recording::{MOST_NUMBERS, Numbers, Recording};
use super::routes::Rules;
use super::search::Search;

/// How many steps from each recording a layout is tried on.
const STEPS_EACH: usize = 48;
/// A layout that fits no start and none of so many steps is given up.
const FIRST_TRY: usize = 12;
const LEGAL_POINTS: i32 = 2;
const START_POINTS: i32 = 6;

/// How a solution's entries are understood.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Roles {
    pub numbers: Vec<Role>,
    /// What the first row and column are called: 0 or 1.
    pub origin: i32,
}

pub struct Reading {
    channel: Channel,
    pub layout: Layout,
    pub roles: Roles,
    pub is_sure: bool,
}

/// An entry and one that was queued from it.
struct Step {
    recording: usize,
    from: Numbers,
    to: Numbers,
    /// Whether the search went on from the second. Otherwise it may have been thrown away.
    is_kept: bool,
}

/// What one channel has to show.
struct Evidence<'a> {
    channel: Channel,
    rules: &'a [Rules],
    journals: Vec<Journal>,
    steps: Vec<Step>,
    strays: i32,
    /// The first few distinct values in each slot that every entry has.
    values: Vec<Vec<i32>>,
    /// Whether each slot goes up by one with nearly every step.
    counting: Vec<bool>,
}

#[derive(Clone, Copy, Default)]
struct Fit {
    points: i32,
    legal: usize,
    illegal: usize,
    starts: usize,
}

impl Reading {
    /// Doubt is about the first recording: another reading fits as well, and differs there.
    pub fn best(recordings: &[&Recording], told: Option<&Roles>) -> Option<Self> {
        let rules: Vec<Rules> = recordings.iter().map(|it| Rules::new(&it.level)).collect();
        let has_joins =
            recordings.iter().any(|it| it.traffic(true).len() < it.traffic(false).len());
        let channels = [false, true].into_iter().filter(|&joined| has_joins || !joined);
        let channels = channels.flat_map(|joined| Channel::candidates(recordings, joined));
        let all: Vec<Evidence> = channels.map(|it| Evidence::new(it, recordings, &rules)).collect();
        let ranked = all.iter().map(|evidence| (evidence, evidence.ranked_layouts(told)));
        let points = |it: &(&Evidence, Vec<(Layout, Fit)>)| it.1.first().map(|best| best.1.points);
        let (evidence, layouts) = ranked.rev().max_by_key(points)?;
        let (layout, fit) =
            layouts.first().filter(|best| best.1.points > 0 || told.is_some())?.clone();

        let (mut channel, mut has_two_ends) = (evidence.channel.clone(), false);
        for other in all.iter().filter(|other| other.channel.joined == channel.joined) {
            let is_apart = recordings.iter().all(|it| channel.is_apart_from(&other.channel, it));
            let origin = |it: &Evidence| {
                let first = it.journals[0].items.first().filter(|item| !item.is_stray)?;
                layout
                    .cells(&first.numbers, recordings[0].level.grid())
                    .filter(|&it| rules[0].may_begin_at(it))
            };
            let is_elsewhere = origin(other).zip(origin(evidence)).is_some_and(|(a, b)| a != b);
            has_two_ends |= !is_apart && is_elsewhere && other.fit(&layout).legal * 4 > fit.legal;
            if is_apart && other.width() == evidence.width() && other.fit(&layout).points > 0 {
                channel.takes.extend(&other.channel.takes);
                channel.puts.extend(&other.channel.puts);
            }
        }
        let (subject, grid) = (channel.follow(recordings[0]), recordings[0].level.grid());
        let differs = |rival: &Layout| {
            subject
                .items
                .iter()
                .any(|it| rival.cells(&it.numbers, grid) != layout.cells(&it.numbers, grid))
        };
        let margin = (fit.points / 16).max(2 * LEGAL_POINTS);
        let mut rivals = layouts.iter().take_while(|rival| rival.1.points > fit.points - margin);
        // A search that walks on the walls can look legal from one cell aside, but would begin aside too.
        let is_shifted = |(other, its): &(Layout, Fit)| {
            its.starts > fit.starts
                && other.roles(evidence.width()) == layout.roles(evidence.width())
        };
        let has_rival = layouts.iter().any(is_shifted) || rivals.any(|rival| differs(&rival.0));
        let is_sure = !has_rival && !has_two_ends && (told.is_some() || evidence.bears_out(fit));
        let mut numbers = layout.roles(evidence.width());
        if let Some(slot) =
            (0..numbers.len()).find(|&at| numbers[at] == Role::Other && evidence.counting[at])
        {
            numbers[slot] = Role::Count;
        }
        let roles = told.cloned().unwrap_or(Roles { numbers, origin: layout.origin });
        Some(Self { channel, layout, roles, is_sure })
    }

    pub fn search<'a>(&self, recording: &'a Recording) -> Search<'a> {
        Search::new(recording, self.channel.follow(recording), &self.layout)
    }
}

impl<'a> Evidence<'a> {
    fn new(channel: Channel, recordings: &[&Recording], rules: &'a [Rules]) -> Self {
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
        Self { channel, rules, journals, steps, strays, values, counting }
    }

    fn width(&self) -> usize {
        self.values.len()
    }

    /// The layouts that fit at all, the best first.
    fn ranked_layouts(&self, told: Option<&Roles>) -> Vec<(Layout, Fit)> {
        let mut layouts = Vec::new();
        Layout::each(&self.values, self.rules[0].level.spec().robot_cells() > 1, &mut |layout| {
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

    fn fit(&self, layout: &Layout) -> Fit {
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
            Role::Other => usize::from(!self.counting[slot] && self.values[slot].len() > 4),
            _ => 0,
        };
        layout.roles(self.width()).into_iter().enumerate().map(of_slot).sum()
    }

    /// Whether a fit can be no accident: most steps are legal, or every search begins rightly with
    /// entries of one shape, which rows of the board would not have.
    fn bears_out(&self, fit: Fit) -> bool {
        let mut items = self.journals.iter().flat_map(|journal| &journal.items);
        let searches = self.journals.iter().filter(|journal| !journal.items.is_empty()).count();
        let is_regular = items.all(|item| !item.is_stray && item.numbers.len() == self.width());
        fit.legal > 3 && fit.legal >= fit.illegal
            || is_regular && searches > 2 && fit.starts == searches
    }
}

impl Roles {
    fn allows(&self, layout: &Layout, width: usize) -> bool {
        let of_state = |role: &Role| if *role == Role::Count { Role::Other } else { *role };
        let told = self.numbers.iter().map(of_state).chain(std::iter::repeat(Role::Other));
        layout.origin == self.origin && told.take(width).eq(layout.roles(width))
    }
}
