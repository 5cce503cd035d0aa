//! Why a search that made the right moves came to the wrong number.

use std::collections::HashSet;

use super::accesses::{Access, AccessKind};
use super::blame::Blame;
use super::finding::{Cause, Finding};
use super::flow::Spot;
use super::inquiry::Inquiry;
use crate::board::Measure;
use crate::replay::recording::Ending;
use crate::replay::site::SiteKind;
use crate::replay::user_search::UserSearch;

/// What is behind a count is almost as likely to be wrong as the line that gives it.
const ALONG_A_COUNT: f64 = 0.9;
const HANDED_ON: f64 = 0.6;

impl<'a> Inquiry<'a> {
    /// `node` is the first entry whose count is not its parent's and the cost of the move.
    pub fn wrong_increment(&'a self, search: &UserSearch, node: usize) -> Option<Cause> {
        let own = &search.nodes[node];
        let count = own.count?;
        let parent = &search.nodes[own.parent?];
        let before = parent.count?;
        let right = before + ((own.depth - parent.depth) * search.rules.level.spec().unit) as i32;
        let put = self.put_step(node)?;
        let take = self.take_before(put)?;
        let mut blame = Blame::new(self);
        blame.follow_step(put, 0.9);
        // A price is worked out from several things, and that of the first step from how it began.
        let has_costs = search.rules.level.spec().has_costs;
        let begun = own.parent.filter(|_| has_costs && parent.depth == 0);
        begun.and_then(|it| self.put_step(it)).into_iter().for_each(|it| blame.step(it, 0.95));
        // Back through whatever only handed the count on.
        let mut spot = self.flow.whole(put);
        for _ in 0..10 {
            // A state may end in the same number by chance, so it counts only where it is handed on whole.
            let is_whole = !self.is_arithmetic(spot.site);
            let holds_count = |it: &Spot| {
                let numbers =
                    super::execution::numbers_in(&self.flow.text_of(*it).unwrap_or_default());
                numbers.last() == Some(&count) && (is_whole || numbers.len() == 1)
            };
            let definitions = self.flow.uses(spot).filter_map(|it| self.flow.definition(it));
            let is_alone = |it: &Spot| {
                has_costs && is_whole
                    || self.flow.kind_of_step(*it) != SiteKind::Statement
                    || self.flow.uses(self.flow.source(*it)).count() < 2
            };
            let Some(earlier) = definitions
                .filter(|it| it.step > Some(take))
                .filter(holds_count)
                .filter(is_alone)
                .last()
            else {
                break;
            };
            let is_worked_out_here =
                self.run.parts(spot.site).into_iter().any(|it| self.adds_one(it));
            if is_worked_out_here {
                break;
            }
            spot = self.giver(earlier);
        }
        blame.follow(spot, 1.0);
        blame.spot(spot, 1.1);
        let line = self.run.site(spot.site).line;
        blame.into_cause(Finding::WrongIncrement { line, state: own.state, count, before, right })
    }

    /// Whether a site adds a constant to something.
    pub fn adds_one(&self, site: usize) -> bool {
        let text = self.run.site(site).text.replace(' ', "");
        text.contains("++")
            || text
                .split('+')
                .skip(1)
                .any(|it| it.trim_start_matches('=').starts_with(|it: char| it.is_ascii_digit()))
    }

    /// All that the returned value was made from.
    pub fn wrong_count(&'a self, search: &UserSearch) -> Option<Cause> {
        let mut blame = Blame::new(self);
        let mut tables = Vec::new();
        let last = self.last_return()?;
        let has_goal = search.rules.level.spec().has_goal();
        let is_idle = !has_goal && search.nodes.iter().all(|it| !it.has_children);
        let has_legs = has_goal && search.beginnings().len() > 1;
        blame.step(last, if has_legs { 0.8 } else { 0.6 });
        if is_idle {
            blame.step(last, 1.05);
        }
        // A flood that rightly gave a number has come through its test of whether there is one.
        let is_miscounted = !has_goal
            && search.rules.level.answer() >= 0
            && matches!(search.recording.ending, Ending::Returned(0..));
        let mut waiting = vec![(self.flow.whole(last), 1.0)];
        waiting.extend(self.listed_sum(search).map(|it| (self.flow.whole(it), 1.0)));
        let mut seen = HashSet::new();
        while let Some((spot, weight)) = waiting.pop() {
            if !seen.insert(spot.site) {
                continue;
            }
            let share = self.share_in_count(spot, search);
            blame.spot(spot, weight * share);
            self.blame_choice_of(spot, &mut blame, weight * 0.57);
            let onward = weight * if share == HANDED_ON { 1.0 } else { ALONG_A_COUNT };
            let parts = self.run.parts(spot.site).into_iter().map(|site| Spot { site, ..spot });
            let returns = parts.filter_map(|it| self.flow.returned(it));
            waiting.extend(returns.map(|it| (self.flow.whole(it), onward)));
            for used in
                self.flow.uses(spot).filter(|it| !self.is_argument(*it) && !self.was_skipped(*it))
            {
                let onward = if is_miscounted && self.is_in_condition(used.site) {
                    onward / 2.0
                } else {
                    onward
                };
                let definition = self.flow.definition(used);
                if let Some(taken) =
                    definition.filter(|it| it.step.is_some_and(|it| self.is_take(it)))
                {
                    blame.spot(taken, 0.4);
                    self.blame_first_counts(search, &mut blame);
                    continue;
                }
                let name = &*self.run.site(used.site).name;
                let is_table = self.run.site(used.site).kind != SiteKind::Variable;
                tables.extend(is_table.then_some(name));
                waiting.extend(self.changes_of(used, is_table).into_iter().map(|it| (it, onward)));
            }
        }
        let goal = search.rules.level.goal();
        let arrival =
            search.nodes.iter().position(|it| it.turn.is_some() && it.state.cells.contains(&goal));
        let has_given_up =
            matches!(search.recording.ending, Ending::Returned(..0) | Ending::ReturnedOther);
        if let Some(arrival) = arrival.filter(|_| has_given_up) {
            self.blame_goal_tests(search, arrival, &mut blame, 0.95);
        }
        for root in search.beginnings() {
            let level = &search.rules.level;
            let is_elsewhere =
                root == 0 && level.spec().has_goal() && search.piece(root) != Some(level.start());
            self.put_step(root)
                .into_iter()
                .for_each(|it| blame.follow_step(it, if is_elsewhere { 0.97 } else { 0.3 }));
        }
        let spec = search.rules.level.spec();
        let steps_by_one = !spec.has_costs && spec.measure != Measure::SumOfEachRegion;
        let in_table = steps_by_one.then(|| self.wrong_table_increment(search, &tables));
        in_table.flatten().or_else(|| blame.into_cause(Finding::Traced))
    }

    /// How likely a spot is to have spoilt a count that passed through it.
    fn share_in_count(&self, spot: Spot, search: &UserSearch) -> f64 {
        let site = self.run.site(spot.site);
        let text = site.text.replace("-1", "").replace(' ', "");
        let is_in_turn =
            spot.step.is_some_and(|it| self.turn_at(it).is_some()) && site.in_loop != 0;
        let is_step_of_one = (text.contains("+1") || text.contains("+=1") || text.contains("++"))
            && site.kind != SiteKind::Return;
        let first = search.rules.level.spec().start_count;
        let adds_up = search.rules.level.spec().measure == Measure::SumOfEachRegion;
        match () {
            _ if self.reads_another_cell(spot, search) => 1.3,
            _ if spot.step.is_some_and(|it| self.run.is_guard(it)) => 1.0,
            _ if adds_up && spot.step.is_some_and(|it| !self.cells_read(it).is_empty()) => 1.2,
            _ if adds_up && is_in_turn && text.contains('+') && site.kind != SiteKind::Loop => 1.2,
            _ if !text.contains(|it: char| it.is_ascii_digit() || it == '-') => HANDED_ON,
            _ if is_in_turn && is_step_of_one => 0.75,
            _ if !is_in_turn
                && text.trim_end_matches([';', '}']).ends_with(&format!("={first}")) =>
            {
                0.7
            }
            _ => 1.0,
        }
    }

    /// Whether a spot after the search looks the answer up under a cell that is no mark.
    fn reads_another_cell(&self, spot: Spot, search: &UserSearch) -> bool {
        let level = &search.rules.level;
        // A search that began elsewhere may have gone backwards, to the start.
        let start = level.start().cell;
        let ends_at_start =
            search.nodes.iter().any(|it| it.depth == 0 && it.state.cells[0] != start);
        let mut ends = level.marks().to_vec();
        ends.retain(|&it| it != start);
        ends.extend(ends_at_start.then_some(start));
        let is_elsewhere = |read: &&Access| {
            let numbers = read.numbers();
            let is_cell =
                read.keys.len() == 2 && numbers.len() == 2 && numbers.iter().all(|&it| it >= 0);
            is_cell
                && !ends.iter().any(|&it| self.is_keyed_by(read, it) || self.names(&numbers, it))
        };
        level.spec().has_goal()
            && self.run.site(spot.site).in_loop == 0
            && !self.is_recursive()
            && self.reads_for(spot).iter().any(|it| Some(it.step) == spot.step && is_elsewhere(it))
    }

    /// Blames the test that led to a return.
    fn blame_choice_of(&self, spot: Spot, blame: &mut Blame, weight: f64) -> Option<()> {
        let run = self.run;
        let step = spot.step.filter(|&it| run.site_of(it).kind == SiteKind::Return)?;
        let guard = (step.saturating_sub(6)..step).rfind(|&it| self.is_own_guard(it))?;
        (run.site_of(guard).kind != SiteKind::Loop).then(|| blame.follow_step(guard, weight))
    }

    /// Whether a variable stands in a branch of an expression that was not taken.
    fn was_skipped(&self, used: Spot) -> bool {
        used.step.is_some_and(|it| {
            self.run.is_guard(it) && self.run.steps[it].value_of(used.site).is_none()
        })
    }

    /// Whether a variable only says where to look, or is passed to a function of the solution's own.
    fn is_argument(&self, used: Spot) -> bool {
        let run = self.run;
        let is_call = |site: usize| {
            run.site(site).kind == SiteKind::Call && self.flow.is_function(&run.site(site).method)
        };
        run.outward(run.site(used.site).parent)
            .any(|it| matches!(run.site(it).kind, SiteKind::Index | SiteKind::Store) || is_call(it))
    }

    /// Every spot that gave a variable a value, or stored one in it.
    fn changes_of(&self, used: Spot, is_table: bool) -> Vec<Spot> {
        let run = self.run;
        let name = &run.site(used.site).name;
        let last = self.flow.definition(used);
        let home = last.map(|it| run.function_of(it.site));
        let is_at_home = |it: &&Spot| Some(run.function_of(it.site)) == home || home == Some(0);
        let definitions = self
            .flow
            .definitions_of(name)
            .iter()
            .filter(is_at_home)
            .filter(|it| last.is_some_and(|last| it.step <= last.step));
        let mut sites = HashSet::new();
        let mut sources = Vec::from_iter(
            definitions.rev().filter(|it| sites.insert(it.site)).map(|&it| self.flow.source(it)),
        );
        // A value that was written over counts for nothing.
        let is_afresh = |it: &Spot| self.flow.uses(*it).all(|it| run.site(it.site).name != *name);
        sources.truncate(sources.iter().position(is_afresh).map_or(sources.len(), |it| it + 1));
        let is_stored = |it: &&Access| {
            is_table && it.table == name && it.kind == AccessKind::Write && it.value.is_some()
        };
        sources
            .into_iter()
            .chain(self.accesses.iter().filter(is_stored).map(|it| self.flow.whole(it.step)))
            .collect()
    }

    /// For an answer that was taken from an entry's count.
    fn blame_first_counts(&self, search: &UserSearch, blame: &mut Blame) {
        let level = &search.rules.level;
        let roots = search.beginnings();
        let firsts = roots.iter().filter_map(|&it| search.nodes[it].count);
        let excess: i32 = firsts.map(|it| it - level.spec().start_count as i32).sum();
        let explains =
            excess != 0 && search.recording.ending == Ending::Returned(level.answer() + excess);
        for put in roots.into_iter().filter_map(|it| self.put_step(it)) {
            blame.step(put, if explains { 1.1 } else { 0.58 });
        }
        search
            .last_dealt()
            .and_then(|it| self.put_step(it))
            .into_iter()
            .for_each(|it| blame.step(it, 0.45));
    }

    /// A wrong increment in one of the tables that the answer is read from.
    fn wrong_table_increment(&'a self, search: &UserSearch, tables: &[&str]) -> Option<Cause> {
        let marks = self.marks();
        let mut stored = marks.iter().filter(|it| it.is_on_put && tables.contains(&it.write.table));
        stored.find_map(|mark| {
            let state = search.nodes[mark.node].state;
            let parent = search.nodes[search.nodes[mark.node].parent?].state;
            let count = mark.write.whole_value()?;
            let is_parents = |it: &&Access| {
                it.kind == AccessKind::Read
                    && it.table == mark.write.table
                    && self.is_keyed_by(it, parent.cells[0])
                    && !it.has_key_of(mark.write)
            };
            let mut reads = self.accesses_of(mark.write.step..mark.write.step + 1).iter();
            let before = reads.rfind(is_parents)?.whole_value().filter(|&it| it + 1 != count)?;
            let mut blame = Blame::new(self);
            blame.follow_step(mark.write.step, 1.0);
            let line = self.line_of(mark.write.step);
            blame.into_cause(Finding::WrongIncrement {
                line,
                state,
                count,
                before,
                right: before + 1,
            })
        })
    }
}
