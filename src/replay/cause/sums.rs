//! Why a flood that reached the right cells came to the wrong answer.

use std::collections::HashSet;

use super::blame::Blame;
use super::finding::{Cause, Finding, Repeat};
use super::inquiry::Inquiry;
use super::marks::Mark;
use crate::board::Measure;
use crate::replay::recording::Ending;
use crate::replay::site::SiteKind;
use crate::replay::user_search::UserSearch;

const APPENDS: [&str; 5] = ["append", "push", "add", "push_back", "emplace_back"];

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

    /// The mark, on taking, that let a flood queue a cell twice. That spoils a count of the cells left.
    pub fn late_mark_of_flood(&'a self, search: &UserSearch) -> Option<usize> {
        let mut seen = HashSet::new();
        let has_twins = search.nodes.iter().any(|it| !seen.insert((it.root, it.state)));
        let is_suspect = has_twins && !search.rules.level.spec().has_goal();
        let marks = is_suspect.then(|| self.marks())?;
        marks.iter().rfind(|it| !it.is_on_put).map(|it| it.write.step)
    }

    /// For an answer that is one too many, and is how often one statement ran: once for each depth.
    pub fn idle_round(&'a self, search: &UserSearch) -> Option<Cause> {
        let run = self.run;
        let level = &search.rules.level;
        let rounds = level.answer() + 1;
        let is_over = level.spec().measure == Measure::CostToFill
            && search.recording.ending == Ending::Returned(rounds)
            && search.is_drained();
        let last = self.last_return().filter(|_| is_over)?;
        let used = self.flow.uses(self.flow.whole(last)).filter_map(|it| self.flow.definition(it));
        // How many entries had been taken before each depth, and in the end.
        let turns = &search.journal.turns;
        let depth_in = |turn: usize| turns.get(turn).map(|it| search.nodes[it.item].depth);
        let is_bound = |&turn: &usize| turn == 0 || depth_in(turn) != depth_in(turn - 1);
        let bounds = Vec::from_iter((0..=turns.len()).filter(is_bound));
        let taken_before = |step: usize| {
            (0..turns.len()).filter(|&it| self.take_step(it).is_some_and(|it| it < step)).count()
        };
        let step = used.filter_map(|it| it.step).find(|&step| {
            let site = run.steps[step].site;
            let own = (0..=step).filter(|&it| run.steps[it].site == site);
            let own = Vec::from_iter(own.map(taken_before));
            // One that stands beside the take counts cells.
            let is_outside = |it: usize| run.site_of(it).parent != run.site(site).parent;
            self.adds_one(site)
                && own.len() as i32 == rounds
                && (own == bounds[1..] || own == bounds[..bounds.len() - 1])
                && self.take_step(0).is_some_and(is_outside)
        })?;
        let mut blame = Blame::new(self);
        blame.step(step, 1.0);
        blame.step(last, 0.8);
        blame.line(run.site_of(step).in_loop as u32, 0.9);
        blame.into_cause(Finding::IdleRound { line: self.line_of(step) })
    }

    /// The step that put the last flood's sum into a list.
    pub fn listed_sum(&self, search: &UserSearch) -> Option<usize> {
        let run = self.run;
        let appends = |&step: &usize| {
            let mut parts = run.parts(run.steps[step].site).into_iter().map(|it| run.site(it));
            parts.any(|it| it.kind == SiteKind::Call && APPENDS.contains(&&*it.method))
        };
        let adds_up = search.rules.level.spec().measure == Measure::SumOfEachRegion;
        let ended = |step: &usize| run.steps[*step].end();
        (0..run.steps.len()).filter(|it| adds_up && appends(it)).max_by_key(ended)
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
