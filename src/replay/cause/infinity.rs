//! A first value that stands for "no route yet", but that a real count reaches.

use super::accesses::{Access, AccessKind};
use super::blame::Blame;
use super::execution::words_in;
use super::finding::{Cause, Finding};
use super::flow::Spot;
use super::inquiry::Inquiry;
use crate::replay::recording::Ending;
use crate::replay::site::SiteKind;
use crate::replay::user_search::UserSearch;

/// Nobody means a smaller number for infinity.
const LEAST_INFINITY: i32 = 3;

impl<'a> Inquiry<'a> {
    /// A "best so far" that decided the answer, and that kept its first value although the search got
    /// that far.
    pub fn small_infinity(&'a self, search: &UserSearch) -> Option<Cause> {
        let run = self.run;
        let answer = search.rules.level.answer();
        let unit = search.rules.level.spec().unit;
        let deepest = search.nodes.iter().map(|it| (it.depth * unit) as i32).max()?;
        let first_take = self.take_step(0)?;
        let last = self.last_return()?;
        let guard = (last.saturating_sub(2)..last).rfind(|&it| run.is_guard(it));
        let mut ending =
            [last].into_iter().chain(guard).flat_map(|it| self.flow.uses(self.flow.whole(it)));
        ending.find_map(|used| {
            let name = &run.site(used.site).name;
            let value = self
                .whole_at(used)
                .filter(|it| (LEAST_INFINITY..=answer.min(deepest + 2)).contains(it))?;
            let definitions = self.flow.definitions_of(name);
            let made = *definitions.iter().rfind(|it| it.step < Some(first_take))?;
            let is_kept = definitions
                .iter()
                .filter_map(|&it| self.whole_at(it))
                .all(|it| it == value || it == -1);
            let is_returned =
                [value - 1, value, -1, 0].map(Ending::Returned).contains(&search.recording.ending);
            if !is_kept || !is_returned || !self.is_lowered_in_search(name, first_take) {
                return None;
            }
            let mut blame = Blame::new(self);
            let made = self.blame_constant(self.flow.source(made), value, &mut blame);
            blame.step(last, 0.6);
            blame.into_cause(Finding::SmallInfinity { made, variable: name.clone(), value, answer })
        })
    }

    /// Whether the search's own loop or function has a statement that gives a variable a new value.
    fn is_lowered_in_search(&self, name: &str, take: usize) -> bool {
        let run = self.run;
        let home = run.function_of(run.steps[take].site);
        run.recording.sites().iter().enumerate().any(|(index, it)| {
            let is_assigned = it.kind == SiteKind::Defined
                && it.name == name
                && run.site(it.parent).kind == SiteKind::Statement;
            let is_under_test =
                run.site(it.parent).parent != home || run.site(it.parent).text.contains("min");
            is_assigned
                && is_under_test
                && run.function_of(index) == home
                && (self.is_recursive() || it.in_loop == run.site_of(take).in_loop)
        })
    }

    /// The same, for a table of distances in which a lookup has just found such a first value.
    pub fn small_start(
        &self,
        search: &UserSearch,
        read: &Access,
        blame: &mut Blame,
    ) -> Option<Finding> {
        let run = self.run;
        let depth = search.nodes[search.journal.turns[self.turn_at(read.step)?].item].depth as i32;
        let value = read
            .whole_value()
            .filter(|&it| it >= LEAST_INFINITY && (depth..=depth + 2).contains(&it))?;
        let writes = self
            .accesses
            .iter()
            .filter(|it| it.kind == AccessKind::Write && it.table == read.table);
        writes.filter_map(Access::whole_value).find(|&it| it == value - 1)?;
        let fills = |&step: &usize| {
            let seen = run.steps[step].seen.iter().map(|it| &*it.text);
            let has_value =
                seen.chain(words_in(&run.site_of(step).text)).any(|it| it.parse() == Ok(value));
            has_value
                && run.parts(run.steps[step].site).iter().any(|&it| run.site(it).name == read.table)
        };
        let filled = (0..self.take_step(0)?).rfind(fills).map(|it| self.flow.whole(it));
        let made = self.blame_constant(filled.or(self.flow.origin(read.spot()))?, value, blame);
        let answer = search.rules.level.answer();
        Some(Finding::SmallInfinity { made, variable: read.table.into(), value, answer })
    }

    /// Blames a statement, and first the constant that it took a value from. Returns the line of that.
    fn blame_constant(&self, statement: Spot, value: i32, blame: &mut Blame) -> u32 {
        let mut constants =
            self.flow.uses(statement).filter(|&it| self.whole_at(it) == Some(value));
        let constant = constants.find_map(|it| self.flow.definition(it));
        blame.spot(statement, 1.3);
        constant.into_iter().for_each(|it| blame.spot(it, 1.4));
        self.run.site(constant.unwrap_or(statement).site).line
    }

    fn whole_at(&self, spot: Spot) -> Option<i32> {
        self.flow.text_of(spot)?.parse().ok()
    }
}
