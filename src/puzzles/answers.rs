//! A board's answer and its search, each by the quickest way that its puzzle has.

use super::tables::solver_of;
use crate::board::Level;
use crate::search::{Answer, Options, Search, Trace};

impl Level {
    /// What the judge wants returned, where that is one number. Of a list, it is the length.
    pub fn answer(&self) -> i32 {
        self.whole_answer().as_number()
    }

    /// What the judge wants returned.
    pub fn whole_answer(&self) -> Answer {
        match solver_of(self.spec()).answer {
            Some(answer) => answer(self),
            None => self.search(Options::default()).answer(),
        }
    }

    /// The cost that the answer counts: its moves, where each costs 1. `None` if it is -1.
    pub fn least_moves(&self) -> Option<u32> {
        self.spec().cost_of(self.answer())
    }

    /// A search that has not yet begun.
    pub fn search(&self, options: Options) -> Search {
        match solver_of(self.spec()).searcher {
            Some(new) => Search::with_searcher(self.clone(), options, new(self, options.order)),
            None => Search::new(self.clone(), options),
        }
    }

    /// Runs the whole search and returns its record.
    pub fn trace(&self, options: Options) -> Trace {
        self.search(options).finish()
    }
}
