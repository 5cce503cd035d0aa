//! The events of one run, as every language's recorder writes them: see `docs/checker-internals.md`.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::rc::Rc;
use std::sync::LazyLock;

use super::site::Site;
use crate::board::Level;
use crate::search::Answer;

/// An entry is cut to so many numbers.
pub const MOST_NUMBERS: usize = 8;

/// A number that is not whole is written as this plus twice its value.
const HALVES: i32 = 1 << 28;

/// Whether a number of an entry stands for a whole number and a half.
pub fn is_half(number: i32) -> bool {
    (number - HALVES).abs() < 1 << 16
}

/// Twice what a number of an entry stands for.
pub fn doubled(number: i32) -> i32 {
    if is_half(number) { number - HALVES } else { 2 * number }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum EventKind {
    /// An entry went into the container `key`, which is negative for a set and 0 if unknown.
    Put,
    /// An entry was removed from the container `key`, or read in it.
    Take,
    /// A recursive function was entered, `key` calls deep.
    Call,
    /// An expression had a value. The numbers are its text: see [`Numbers::as_text`].
    Value,
    Return,
    /// A statement began. `key` is the work that was counted since the one before.
    Step,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Numbers {
    values: [i32; MOST_NUMBERS],
    length: usize,
}

impl Numbers {
    pub fn of(values: impl IntoIterator<Item = i32>) -> Self {
        let mut numbers = Self::default();
        for (slot, value) in numbers.values.iter_mut().zip(values) {
            (*slot, numbers.length) = (value, numbers.length + 1);
        }
        numbers
    }

    /// Each number holds four ASCII characters, the first in its lowest seven bits. A text that was
    /// too long ends in DEL.
    pub fn as_text(&self) -> String {
        let codes =
            self.iter().flat_map(|number| (0..4).map(move |at| (number >> (7 * at)) as u8 & 127));
        codes
            .filter(|&code| code != 0)
            .map(|code| if code == 127 { '…' } else { code.into() })
            .collect()
    }
}

impl std::ops::Deref for Numbers {
    type Target = [i32];

    fn deref(&self) -> &[i32] {
        &self.values[..self.length]
    }
}

#[derive(Clone, Copy)]
pub struct Event {
    pub kind: EventKind,
    /// Where it happened, then the two calls that led there, or 0.
    pub sites: [usize; 3],
    pub key: i32,
    pub numbers: Numbers,
}

/// How a solution's run on one board ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Returned(i32),
    /// A list of whole numbers, by a hash of it as it is and one of it sorted.
    ReturnedList {
        as_given: u64,
        sorted: u64,
    },
    /// It returned something else.
    ReturnedOther,
    Threw,
    TimedOut,
}

impl Ending {
    pub fn with(answer: Answer) -> Self {
        let hash = |list: &[i32]| BuildHasherDefault::<DefaultHasher>::default().hash_one(list);
        match answer {
            Answer::Number(number) => Self::Returned(number),
            Answer::List(mut list) => {
                let as_given = hash(&list);
                list.sort_unstable();
                Self::ReturnedList { as_given, sorted: hash(&list) }
            }
        }
    }

    /// How a right solution ends on a board.
    pub fn right(level: &Level) -> Self {
        Self::with(level.whole_answer())
    }

    /// Whether both are lists of the same numbers, in any order.
    pub fn has_items_of(self, other: Self) -> bool {
        use Ending::ReturnedList as List;
        matches!((self, other), (List { sorted: a, .. }, List { sorted: b, .. }) if a == b)
    }
}

/// A run on a board whose rules we know.
#[derive(Clone)]
pub struct Recording {
    pub level: Level,
    pub log: Log,
}

impl Recording {
    pub fn new(
        level: Level,
        sites: Rc<[Site]>,
        data: &[i32],
        ending: Ending,
        is_cut: bool,
    ) -> Self {
        Self { level, log: Log::new(sites, data, ending, is_cut) }
    }
}

impl std::ops::Deref for Recording {
    type Target = Log;

    fn deref(&self) -> &Log {
        &self.log
    }
}

/// A run, whatever it was given.
#[derive(Clone)]
pub struct Log {
    pub events: Vec<Event>,
    pub ending: Ending,
    /// Whether the recorder reached its cap.
    pub is_cut: bool,
    sites: Rc<[Site]>,
}

impl Log {
    /// The numbers come from a sandbox, so whatever is malformed just ends them.
    pub fn new(sites: Rc<[Site]>, mut data: &[i32], ending: Ending, is_cut: bool) -> Self {
        const KINDS: [EventKind; 6] = [
            EventKind::Put,
            EventKind::Take,
            EventKind::Call,
            EventKind::Value,
            EventKind::Return,
            EventKind::Step,
        ];
        let mut events = Vec::new();
        while let &[kind, site, caller, outer, key, count, ref rest @ ..] = data
            && let Some(&kind) = KINDS.get(kind as usize)
            && let Some((numbers, rest)) = rest.split_at_checked(count as usize)
        {
            // Far from overflowing, whatever is added to them.
            let numbers = Numbers::of(numbers.iter().map(|it| *it.clamp(&-(1 << 29), &(1 << 29))));
            events.push(Event {
                kind,
                sites: [site, caller, outer].map(|it| it as usize),
                key,
                numbers,
            });
            data = rest;
        }
        Self { events, ending, is_cut, sites }
    }

    pub fn site(&self, index: usize) -> &Site {
        static NOWHERE: LazyLock<Site> = LazyLock::new(Site::default);
        self.sites.get(index).unwrap_or(&NOWHERE)
    }

    pub fn sites(&self) -> &[Site] {
        &self.sites
    }

    /// The puts and takes, each with its place among the events. With `joined`, single numbers that
    /// follow each other from different sites make one entry, as in parallel queues.
    pub fn traffic(&self, joined: bool) -> Vec<(usize, Event)> {
        let mut traffic: Vec<(usize, Event)> = Vec::new();
        let mut single_before = None;
        for (index, &event) in self.events.iter().enumerate() {
            if event.kind > EventKind::Call || event.numbers.is_empty() {
                continue;
            }
            let is_single = joined && event.numbers.len() == 1 && event.kind != EventKind::Call;
            let site = event.sites[0];
            let line = self.site(event.sites[0]).line;
            let goes_on = |(last, last_line): (usize, u32)| site > last && line <= last_line + 1;
            match traffic.last_mut() {
                Some((_, last))
                    if is_single
                        && last.kind == event.kind
                        && single_before.is_some_and(goes_on) =>
                {
                    last.numbers = Numbers::of(last.numbers.iter().chain(&*event.numbers).copied());
                }
                _ => traffic.push((index, event)),
            }
            single_before = is_single.then_some((site, line));
        }
        // The cut may have fallen between the numbers of one entry.
        traffic.truncate(traffic.len() - usize::from(self.is_cut && single_before.is_some()));
        traffic
    }
}
