//! Reads the search that a user's solution made from a recording of its lists, in any language.
//!
//! `recording` unpacks the events. `journal` follows one place in the code that takes entries out
//! of a list, and `layout` is one way to read an entry as a state. `evidence` scores such pairs,
//! and `reading` picks one. `search` is the result, and `leg` holds it against the rules.
//! `divergence` is its first wrong step, `gate` the test behind a missed move, and `provoke` builds
//! boards on which a slip matters.

mod divergence;
mod evidence;
mod gate;
mod journal;
mod layout;
mod leg;
mod provoke;
mod reading;
mod recording;
mod routes;
mod search;

use serde::Serialize;

pub use divergence::Divergence;
#[cfg(target_arch = "wasm32")]
pub use provoke::{crowded_boards, scouting_boards};
pub use reading::Roles;
pub use recording::Recording;
pub use search::{Entry, Take};
#[cfg(all(feature = "typescript", not(target_arch = "wasm32")))]
pub use {divergence::DivergenceKind, layout::Role, search::State};
#[cfg(target_arch = "wasm32")]
pub use {layout::Role, recording::Kind};

use crate::Level;
use crate::rng::Rng;
use reading::Reading;
use search::Search;

/// A solution's search on one board.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(optional_fields))]
pub struct Replay {
    pub roles: Roles,
    /// Without it, the entries are a best guess and nothing is claimed about them.
    pub is_sure: bool,
    pub entries: Vec<Entry>,
    pub takes: Vec<Take>,
    /// Whether the recording ends before the run did.
    pub is_cut: bool,
    /// Whether nothing was left to take when it ended.
    pub is_drained: bool,
    /// Whether the function that searched had returned.
    pub has_ended: bool,
    pub divergence: Option<Divergence>,
}

/// Recordings of one solution on several boards, which between them show how to read it.
#[derive(Default)]
pub struct Probes {
    recordings: Vec<Recording>,
    /// How the probes alone are read, once it has been asked for.
    reading: Option<Option<Reading>>,
}

/// What a run that gave the right answer says about other boards.
#[derive(Default)]
pub struct Leads {
    /// Boards on which a move that it missed, or should not have made, decides the answer.
    pub boards: Vec<Level>,
    /// Whether it dealt with a state several times.
    pub repeats: bool,
}

impl Probes {
    pub fn add(&mut self, recording: Recording) {
        self.recordings.push(recording);
        self.reading = None;
    }

    /// `roles` is the user's own word on what an entry holds.
    pub fn replay(&self, subject: &Recording, roles: Option<&Roles>) -> Option<Replay> {
        let all: Vec<&Recording> = [subject].into_iter().chain(&self.recordings).collect();
        let reading = Reading::best(&all, roles)?;
        let search = reading.search(subject);
        let others = Vec::from_iter(self.recordings.iter().map(|it| reading.search(it)));
        let is_telling =
            |it: &&Search| !it.recording.is_cut && it.recording.level.least_moves().is_some();
        let telling = Vec::from_iter(others.iter().chain([&search]).filter(is_telling));
        let stops_short = telling.len() > 1 && telling.iter().all(|it| it.ends_beside_a_mark());
        let is_sure = reading.is_sure && search.is_connected();
        let mut divergence = is_sure.then(|| divergence::first(&search, stops_short)).flatten();
        if let Some(divergence) = &mut divergence {
            gate::look_into(divergence, &search, &others, &reading);
        }
        let (is_cut, is_drained, has_ended) =
            (subject.is_cut, search.is_drained(), search.has_ended());
        let (entries, takes) = search.into_tables();
        let roles = reading.roles;
        Some(Replay { roles, is_sure, entries, takes, is_cut, is_drained, has_ended, divergence })
    }

    pub fn leads(&mut self, run: &Recording, seed: u64) -> Leads {
        let learn = || Reading::best(&Vec::from_iter(&self.recordings), None);
        let Some(reading) = self.reading.get_or_insert_with(learn) else { return Leads::default() };
        let search = reading.search(run);
        Leads {
            boards: provoke::boards(&search, &mut Rng::new(seed)),
            repeats: search.most_expansions() > 2,
        }
    }
}
