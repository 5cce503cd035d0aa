//! One search after another over the same cells. This needs no rules.

use std::collections::{BTreeMap, BTreeSet};

use super::blame::Blame;
use super::finding::{Cause, Finding, Repeat};
use super::inquiry::Inquiry;

/// A problem may well need a search from each of two sides.
const LEAST_SEARCHES: usize = 3;

impl<'a> Inquiry<'a> {
    pub fn searches_again(&'a self) -> Option<Cause> {
        let nodes = self.reading?.nodes;
        let mut by_cell = BTreeMap::<_, BTreeSet<usize>>::new();
        for node in nodes.iter().filter(|it| it.has_children) {
            by_cell.entry(node.state.cells).or_default().insert(node.root);
        }
        let visits: usize = by_cell.values().map(BTreeSet::len).sum();
        let is_wasteful = visits >= 2 * by_cell.len();
        let (cells, roots) = by_cell.into_iter().rev().max_by_key(|it| it.1.len())?;
        let last = *roots.last().filter(|_| is_wasteful && roots.len() >= LEAST_SEARCHES)?;
        let (begun, blame) = self.blame_beginning(last)?;
        let state = nodes.iter().find(|it| it.state.cells == cells)?.state;
        let repeat = Repeat { state, times: roots.len() };
        blame.into_cause(Finding::SearchesAgain { begun, repeat })
    }

    /// `root` begins the second of the searches that should have been one.
    pub fn one_start_at_a_time(&'a self, root: usize) -> Option<Cause> {
        let (begun, blame) = self.blame_beginning(root)?;
        blame.into_cause(Finding::OneStartAtATime { begun })
    }

    /// Returns the line that begins a search, too.
    fn blame_beginning(&'a self, root: usize) -> Option<(u32, Blame<'a>)> {
        let put = self.put_step(root)?;
        // Where a helper makes the search, it is the call that is made too often.
        let function = self.run.function_of(self.run.steps[put].site);
        let entered = (0..=put).rfind(|&it| self.run.steps[it].site == function);
        let is_in_loop = self.run.site_of(put).in_loop != 0;
        let call = entered.filter(|_| !is_in_loop).and_then(|it| self.flow.caller(it)?.step);
        let begun = call.unwrap_or(put);
        let mut blame = Blame::new(self);
        blame.step(begun, 1.0);
        blame.step(put, 0.8);
        Some((self.line_of(begun), blame))
    }
}
