//! Why a search ended too soon or too late, or gave nothing back.

use super::blame::Blame;
use super::finding::{Cause, Finding};
use super::inquiry::Inquiry;
use crate::replay::recording::EventKind;
use crate::replay::site::SiteKind;
use crate::replay::user_search::UserSearch;

const NO_VALUE: [&str; 2] = ["None", "undefined"];
/// A run that took no more entries than this has hardly begun to search.
const FEW_TAKES: usize = 2;

impl<'a> Inquiry<'a> {
    /// The return of `solution` itself, which is the last to get its value.
    pub fn last_return(&self) -> Option<usize> {
        let run = self.run;
        let returns = (0..run.steps.len()).filter(|&it| run.site_of(it).kind == SiteKind::Return);
        returns.max_by_key(|&it| run.steps[it].end()).filter(|_| !run.recording.is_cut)
    }

    /// The end of a function that should have returned a value, if the result or a `crash` came from there.
    pub fn missing_return(&'a self, crash: Option<usize>) -> Option<Cause> {
        let run = self.run;
        let gives_values = |function: usize| {
            let mut returns = (0..run.recording.sites().len())
                .filter(|&it| run.site(it).kind == SiteKind::Return);
            returns.any(|it| run.function_of(it) == function && !run.children(it).is_empty())
        };
        let last = run.steps.len().checked_sub(1).filter(|_| !run.recording.is_cut)?;
        let is_end = |&step: &usize| run.site_of(step).kind == SiteKind::End;
        let end = (0..=last)
            .filter(is_end)
            .rfind(|&it| it == last || gives_values(run.site_of(it).parent))?;
        let function = run.site(run.site_of(end).parent);
        let mut results =
            run.steps.iter().flat_map(|it| &it.seen).filter(|it| it.at > run.steps[end].at);
        let is_used = end == last && crash.is_none_or(|it| it == end)
            || results.any(|it| {
                run.site(it.site).method == function.name && NO_VALUE.contains(&&*it.text)
            });
        let mut blame = Blame::new(self);
        blame.step(end, 1.0);
        blame.line(function.line, 0.5);
        let finding = Finding::NoReturn { function: function.name.clone(), end: self.line_of(end) };
        blame.into_cause(finding).filter(|_| is_used)
    }

    /// Whatever ended the search in a turn: a return or a `break` with its test, or the loop's head.
    pub fn early_stop(&'a self, search: &UserSearch, turn: usize) -> Option<Cause> {
        let run = self.run;
        let steps = self.own_steps_of(turn);
        let take = *steps.first()?;
        let inside = steps.iter().copied().take_while(|&it| self.is_in_search(it, take));
        let exit = inside.clone().find(|&it| self.is_exit(run.steps[it].site, take));
        let is_head = |&it: &usize| {
            run.site_of(it).kind == SiteKind::Loop && !self.is_inner_loop(run.steps[it].site, take)
        };
        let mut blame = Blame::new(self);
        let head = inside.filter(is_head).last();
        head.into_iter()
            .for_each(|it| blame.follow_step(it, if exit.is_none() { 1.0 } else { 0.3 }));
        match exit {
            Some(exit) => self.blame_exit(exit, &mut blame),
            None => head.into_iter().for_each(|it| blame.show_test(it)),
        }
        self.late_mark_of_flood(search).into_iter().for_each(|it| blame.step(it, 0.95));
        blame.into_cause(Finding::Traced)
    }

    /// For a run that returned having taken next to nothing, so that there is no search to read.
    pub fn hardly_begun(&'a self) -> Option<Cause> {
        let run = self.run;
        let is_entry =
            |it: &&crate::replay::recording::Event| it.kind == EventKind::Put && it.key >= 0;
        let turns = |site: usize| {
            run.steps
                .iter()
                .filter(|it| {
                    run.site(it.site).kind == SiteKind::Turn && run.site(it.site).parent == site
                })
                .count()
        };
        let fills = |&site: &usize| {
            run.site(site).kind == SiteKind::Loop
                && run.site(site).in_loop as u32 == run.site(site).line
                && run
                    .children(site)
                    .iter()
                    .any(|&it| run.site(it).usage == crate::replay::site::Usage::Condition)
        };
        let last_loop = run.steps.iter().map(|it| it.site).rfind(fills)?;
        let has_queue = run.recording.events.iter().any(|it| is_entry(&it));
        if !has_queue || turns(last_loop) > FEW_TAKES {
            return None;
        }
        let exit = self.last_return()?;
        let mut blame = Blame::new(self);
        if run.site_of(exit).in_loop == run.site(last_loop).in_loop {
            self.blame_exit(exit, &mut blame);
        } else {
            let is_inside = |&it: &usize| {
                run.is_guard(it) && run.site_of(it).in_loop == run.site(last_loop).in_loop
            };
            let (heads, guards): (Vec<_>, Vec<_>) =
                (0..exit).filter(is_inside).partition(|&it| run.steps[it].site == last_loop);
            let decided = guards.last().or(heads.last()).copied()?;
            blame.follow_step(decided, 1.0);
            blame.show_decision(decided);
        }
        blame.into_cause(Finding::Traced)
    }

    /// Blames a return or a `break`, and the test that it stands under.
    pub fn blame_exit(&self, exit: usize, blame: &mut Blame) {
        let run = self.run;
        let parent = run.site_of(exit).parent;
        let guard =
            (0..exit).rfind(|&it| run.steps[it].site == parent).filter(|&it| run.is_guard(it));
        blame.step(exit, if guard.is_some() { 0.7 } else { 1.0 });
        if let Some(guard) = guard {
            blame.follow_step(guard, 1.0);
            blame.show_test(guard);
        }
    }

    /// Whether a statement leaves the search that the step `take` is in.
    fn is_exit(&self, site: usize, take: usize) -> bool {
        let run = self.run;
        let own = run.site(site);
        let innermost = run.outward(site).find(|&it| run.site(it).kind == SiteKind::Loop);
        let leaves_search = innermost.is_some_and(|it| !self.is_inner_loop(it, take));
        run.function_of(site) == run.function_of(run.steps[take].site)
            && (own.kind == SiteKind::Return
                || own.kind == SiteKind::Jump && own.text.starts_with("break") && leaves_search)
    }

    /// The tests that should have ended the search at an entry: in its turn, or as it was queued.
    pub fn blame_goal_tests(
        &self,
        search: &UserSearch,
        node: usize,
        blame: &mut Blame,
        weight: f64,
    ) -> Option<()> {
        let run = self.run;
        let own = self.own_steps_of(search.nodes[node].turn?);
        let take = *own.first()?;
        let on_take = own.into_iter().take_while(|&it| {
            self.is_in_search(it, take) && !self.is_inner_loop(run.steps[it].site, take)
        });
        let on_put = self.put_step(node).into_iter().flat_map(|it| self.attempt_before(it));
        let mut shown = None;
        for guard in on_take
            .chain(on_put)
            .filter(|&it| self.is_own_guard(it) && run.site_of(it).kind != SiteKind::Loop)
        {
            let mut inside = (run.steps[guard].site..run.recording.sites().len())
                .take_while(|&it| run.outward(it).any(|it| it == run.steps[guard].site));
            let exit = inside.find(|&it| self.is_exit(it, take));
            blame.follow_step(guard, weight * if exit.is_some() { 1.0 } else { 0.45 });
            exit.into_iter().for_each(|it| blame.line(run.site(it).line, weight * 0.4));
            shown = shown.or(exit.map(|_| guard));
        }
        shown.into_iter().for_each(|it| blame.show_test(it));
        Some(())
    }

    /// The goal may have been passed because the code never noticed a mark on the way, such as a lever.
    pub fn blame_layer_change(
        &self,
        search: &UserSearch,
        node: usize,
        blame: &mut Blame,
    ) -> Option<()> {
        let nodes = &search.nodes;
        let mut route = std::iter::successors(Some(node), |&it| nodes[it].parent);
        let change = route.find(|&it| {
            nodes[it]
                .parent
                .is_some_and(|parent| nodes[parent].state.layer != nodes[it].state.layer)
        })?;
        if search.rules.level.spec().robot_cells() > 1 {
            return None;
        }
        let on_take = nodes[change].turn.map(|it| self.own_steps_of(it)).unwrap_or_default();
        let take = on_take.first().copied();
        let on_take = on_take.into_iter().take_while(|&it| {
            take.is_some_and(|take| !self.is_inner_loop(self.run.steps[it].site, take))
        });
        let steps = self.attempt_before(self.put_step(change)?).into_iter().chain(on_take);
        let reads_mark = |&it: &usize| {
            self.cells_read(it).contains(&nodes[change].state.cells[0]) || self.run.is_guard(it)
        };
        let sets_flag = |&it: &usize| {
            let mut sites =
                (self.run.steps[it].site..self.run.recording.sites().len()).take_while(|&site| {
                    self.run.outward(site).any(|site| site == self.run.steps[it].site)
                });
            let is_near = |site: usize| self.run.site(site).line <= self.line_of(it) + 1;
            sites.any(|site| self.run.site(site).kind == SiteKind::Defined && is_near(site))
                && self.run.site_of(it).kind == SiteKind::Statement
        };
        steps.filter(reads_mark).filter(sets_flag).for_each(|it| blame.follow_step(it, 0.95));
        Some(())
    }
}
