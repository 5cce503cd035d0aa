//! The events of one run, as every language's recorder writes them: see `docs/replay.md`.

use crate::Level;
use crate::checker::Outcome;

/// An entry is cut to so many numbers.
pub const MOST_NUMBERS: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Kind {
    /// An entry went into the container `key`, which is negative for a set and 0 if unknown.
    Put,
    /// An entry was removed from the container `key`, or read in it.
    Take,
    /// A recursive function was entered, `key` calls deep.
    Call,
    /// A condition came out as `key`. The numbers are its variables.
    Test,
    Return,
    /// A statement on the line `key` ran.
    Line,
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
}

impl std::ops::Deref for Numbers {
    type Target = [i32];

    fn deref(&self) -> &[i32] {
        &self.values[..self.length]
    }
}

#[derive(Clone, Copy)]
pub struct Event {
    pub kind: Kind,
    /// Where it happened, then the two calls that led there, or 0.
    pub sites: [usize; 3],
    pub key: i32,
    pub numbers: Numbers,
}

/// A place in the source.
#[derive(Clone, Copy, Default)]
pub struct Site {
    pub line: u32,
    /// The outermost loop round it in its function, or 0.
    pub in_loop: i32,
}

pub struct Recording {
    pub level: Level,
    pub events: Vec<Event>,
    pub outcome: Outcome,
    /// Whether the recorder reached its cap.
    pub is_cut: bool,
    sites: Vec<Site>,
}

impl Recording {
    /// The numbers come from a sandbox, so whatever is malformed just ends them.
    pub fn new(
        level: Level,
        sites: &[i32],
        mut data: &[i32],
        outcome: Outcome,
        is_cut: bool,
    ) -> Self {
        const KINDS: [Kind; 6] =
            [Kind::Put, Kind::Take, Kind::Call, Kind::Test, Kind::Return, Kind::Line];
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
        let site = |&[line, in_loop]: &[i32; 2]| Site { line: line as u32, in_loop };
        Self {
            level,
            events,
            outcome,
            is_cut,
            sites: sites.as_chunks().0.iter().map(site).collect(),
        }
    }

    pub fn site(&self, index: usize) -> Site {
        self.sites.get(index).copied().unwrap_or_default()
    }

    /// The puts and takes, each with its place among the events. With `joined`, single numbers that
    /// follow each other from different sites make one entry, as in parallel queues.
    pub fn traffic(&self, joined: bool) -> Vec<(usize, Event)> {
        let mut traffic: Vec<(usize, Event)> = Vec::new();
        let mut single_before = None;
        for (index, &event) in self.events.iter().enumerate() {
            if event.kind > Kind::Call || event.numbers.is_empty() {
                continue;
            }
            let is_single = joined && event.numbers.len() == 1 && event.kind != Kind::Call;
            let (site, line) = (event.sites[0], self.site(event.sites[0]).line);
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
