//! Why a flood that reached the right cells came to the wrong answer.

use super::blame::Blame;
use super::finding::{Cause, Finding, Repeat};
use super::inquiry::Inquiry;
use super::marks::Mark;
use crate::replay::recording::Ending;
use crate::replay::user_search::UserSearch;

impl<'a> Inquiry<'a> {
    /// `node` is a state's second entry in one flood.
    pub fn taken_twice(&'a self, node: usize) -> Option<Cause> {
        let nodes = self.reading?.nodes;
        let state = nodes[node].state;
        let is_own = |&it: &usize| nodes[it].state == state && nodes[it].root == nodes[node].root;
        let first = (0..node).find(is_own)?;
        let put = self.put_step(node)?;
        let marks = self.marks();
        let is_looked_up = |mark: &&Mark| {
            let mut tests =
                self.attempt_before(put).into_iter().flat_map(|it| self.accesses_of(it..it + 1));
            is_own(&mark.node)
                && tests.any(|it| self.is_same_table(it, mark.write) && self.is_tested(it))
        };
        let mark =
            marks.iter().find(is_looked_up).filter(|it| it.write.step > put.saturating_sub(3))?;
        let mut blame = Blame::new(self);
        if nodes[first].parent.is_none() && mark.is_on_put {
            let begun = self.put_step(first)?;
            blame.step(begun, 1.0);
            blame.step(mark.write.step, 0.5);
            return blame.into_cause(Finding::UnmarkedStart { put: self.line_of(begun), state });
        }
        if mark.is_on_put || mark.write.step < put {
            return None;
        }
        let is_waiting = |&it: &usize| self.put_step(it).is_some_and(|it| it < mark.write.step);
        let times = (0..nodes.len()).filter(is_own).filter(is_waiting).count();
        blame.step(mark.write.step, 1.0);
        blame.step(put, 0.9);
        blame.into_cause(Finding::LateMarking {
            mark: self.line_of(mark.write.step),
            put: self.line_of(put),
            repeat: Repeat { state, times },
        })
    }

    /// For a list that has the right numbers.
    pub fn unsorted(&'a self, search: &UserSearch) -> Option<Cause> {
        let run = self.run;
        let right = Ending::right(&search.rules.level);
        let last = self.last_return().filter(|_| search.recording.ending.has_items_of(right))?;
        let sorts = |&step: &usize| run.site_of(step).text.to_lowercase().contains("sort");
        let sort = (0..run.steps.len()).rfind(sorts);
        let mut blame = Blame::new(self);
        blame.step(sort.unwrap_or(last), 1.0);
        blame.into_cause(Finding::Unsorted { sort: sort.map(|it| self.line_of(it)) })
    }
}
