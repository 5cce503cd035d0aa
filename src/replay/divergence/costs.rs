//! The first wrong step of a search whose moves differ in cost.
//!
//! A right one may take states in any order, and again whenever it reaches them for less. So all that
//! is asked is how far it got along a cheapest route, and why it got no further.

use super::step::{Divergence, DivergenceKind};
use crate::board::Cell;
use crate::replay::habits::{Habits, only_gets_cheaper};
use crate::replay::recording::Ending;
use crate::replay::routes::Routes;
use crate::replay::user_search::{Footprint, Node, UserSearch};

struct Priced<'a> {
    search: &'a UserSearch<'a>,
    habits: Habits,
    routes: Routes,
    is_on_cheapest: Vec<bool>,
    /// By how much its counts run above the costs. A solution may take that off at the end.
    excess: i32,
    /// For each entry, the first on its route whose count is not the cost of the way there.
    slips: Vec<Option<usize>>,
}

pub fn first(search: &UserSearch, habits: Habits) -> Option<Divergence> {
    if search.last_dealt().is_none() {
        return search.never_begun();
    }
    let priced = Priced::new(search, habits);
    let misplaced = search.misplaced_root().filter(|&it| search.nodes[it].depth == 0);
    if misplaced.is_some() {
        // A route is as dear from the goal as from the start.
        let is_backwards = |it: usize| search.nodes[it].state.cells[0] == search.rules.level.goal();
        return misplaced.filter(|&it| !is_backwards(it)).map(|it| search.wrong_start(it));
    }
    // A route that was lost cannot have made the answer too cheap.
    let is_too_cheap =
        priced.answer().is_some_and(|it| (1..search.rules.level.answer()).contains(&it));
    let explains = |it: &Divergence| {
        let is_of_count =
            matches!(it.kind, DivergenceKind::WrongCount | DivergenceKind::WrongIncrement);
        !search.recording.is_cut && (is_of_count || !is_too_cheap)
    };
    priced.spoilt_answer().or_else(|| priced.lost_route().filter(explains))
}

impl<'a> Priced<'a> {
    fn new(search: &'a UserSearch, habits: Habits) -> Self {
        let routes = Routes::new(&search.rules);
        let is_on_cheapest = routes.on_shortest(&search.rules);
        let spec = search.rules.level.spec();
        let excess_of = |node: &Node| Some(node.count? - spec.count(Some(node.depth)));
        let firsts = search.nodes.iter().filter(|it| it.depth == 1 && it.flaw.is_none());
        let excess = firsts.filter_map(excess_of).min().unwrap_or(0);
        let mut slips = Vec::<Option<usize>>::new();
        for (index, node) in search.nodes.iter().enumerate() {
            let is_astray = node.depth > 0 && excess_of(node).is_some_and(|it| it != excess);
            slips.push(node.parent.and_then(|it| slips[it]).or(is_astray.then_some(index)));
        }
        Self { search, habits, routes, is_on_cheapest, excess, slips }
    }

    fn node(&self, index: usize) -> &'a Node {
        &self.search.nodes[index]
    }

    fn is_at_goal(&self, node: usize) -> bool {
        self.node(node).state.cells[0] == self.search.rules.level.goal()
    }

    fn answer(&self) -> Option<i32> {
        match self.search.recording.ending {
            Ending::Returned(answer) => Some(answer),
            _ => None,
        }
    }

    /// A wrong count is told only against its parent's, and never that of a step straight back,
    /// which a solution may price as it likes.
    fn miscount(&self, node: usize) -> Option<Divergence> {
        let own = self.node(node);
        let parent = self.node(own.parent?);
        let is_back = parent.parent.is_some_and(|it| self.node(it).state.cells == own.state.cells);
        let cost = (own.depth - parent.depth) * self.search.rules.level.spec().unit;
        (!is_back && own.count? - parent.count? != cost as i32)
            .then(|| self.search.at_entry(DivergenceKind::WrongIncrement, node))
    }

    /// An illegal move or a wrong count, on the way to an entry that the answer can have come from.
    fn spoilt_answer(&self) -> Option<Divergence> {
        let search = self.search;
        let level = &search.rules.level;
        let answer = self.answer()?;
        let cost_of = |node: usize| level.spec().count(Some(self.node(node).depth));
        let arrivals = || (0..search.nodes.len()).filter(|&it| self.is_at_goal(it));
        let gave_answer = |&it: &usize| self.node(it).count.unwrap_or(cost_of(it)) == answer;
        let is_too_cheap = (0..level.answer()).contains(&answer);
        let spoilt = |node: usize| match self.node(node).flaw {
            Some(flaw) => Some(search.illegal(flaw)),
            None if cost_of(node) == answer => None,
            None => self.miscount(self.slips[node].or_else(|| self.first_step_to(node))?),
        };
        // Where another route has that very cost, the answer need not have come from a spoilt one.
        let sources = Option::<Vec<_>>::from_iter(arrivals().filter(gave_answer).map(spoilt));
        let kept = || search.nodes.iter().filter(|it| it.has_children).find_map(|it| it.flaw);
        let illegal = || kept().filter(|_| is_too_cheap).map(|it| search.illegal(it));
        sources.and_then(|it| it.into_iter().next()).or_else(illegal)
    }

    fn first_step_to(&self, node: usize) -> Option<usize> {
        let mut route = std::iter::successors(Some(node), |&it| self.node(it).parent);
        route.find(|&it| self.node(it).depth == 1 && self.excess != 0)
    }

    /// The indexes among the routes that an entry stands for, if it is on a cheapest one.
    fn on_track(&self, node: usize) -> Vec<usize> {
        let own = self.node(node);
        let pieces = match own.depth {
            _ if own.flaw.is_some() || self.slips[node].is_some() => Vec::new(),
            0 => self.search.rules.level.starts(),
            _ => Vec::from_iter(self.search.piece(node)),
        };
        let own_pieces = pieces.into_iter().filter(|it| it.cell == own.state.cells[0]);
        let indexes = own_pieces.filter_map(|it| self.routes.index(it));
        indexes
            .filter(|&it| self.is_on_cheapest[it] && self.routes.found[it].1 == own.depth)
            .collect()
    }

    /// Why the search got no further along the cheapest routes than it did.
    fn lost_route(&self) -> Option<Divergence> {
        let search = self.search;
        let last_turn = search.journal.turns.len() - 1;
        let last = search.last_dealt()?;
        let tracked = (0..search.nodes.len()).filter(|&it| !self.on_track(it).is_empty());
        let merit = |&it: &usize| {
            let node = self.node(it);
            (node.depth, node.has_children, node.turn.is_some(), std::cmp::Reverse(it))
        };
        let Some(front) = tracked.max_by_key(merit) else { return self.missed_opening() };
        let Some(turn) = self.node(front).turn else {
            let is_hasty = self.is_at_goal(last) && self.node(last).depth > self.node(front).depth;
            return Some(match is_hasty {
                true => search.out_of_order(last_turn, self.node(front).state),
                false if self.is_at_goal(front) => search.wrong_return(),
                false => search.stopped_at(last_turn),
            });
        };
        let onward = self.on_track(front).into_iter();
        let mut onward = onward.flat_map(|it| self.routes.onward(&search.rules, it));
        let queues_goal = (0..search.nodes.len()).any(|it| self.is_at_goal(it));
        let next = onward.find(|&it| self.is_on_cheapest[it]).map(|it| self.routes.found[it]);
        let Some((to, cost, _)) =
            next.filter(|it| queues_goal || !search.rules.level.is_goal(it.0))
        else {
            return Some(search.wrong_return());
        };
        let is_child = |&it: &usize| self.node(it).parent == Some(front);
        let mut children = (0..search.nodes.len()).filter(is_child);
        if let Some(child) = children.find(|&it| self.node(it).state.cells[0] == to.cell) {
            return self.miscount(child);
        }
        if turn == last_turn && !search.ran_out() {
            return Some(search.stopped_at(turn));
        }
        let missed = search.missed(front, to);
        let is_dropped = self.is_dropped(front, missed.to?, cost);
        Some(Divergence {
            kind: if is_dropped { DivergenceKind::DroppedArrival } else { missed.kind },
            ..missed
        })
    }

    /// For a search that begins with its first step made, and lacks that of every cheapest route.
    fn missed_opening(&self) -> Option<Divergence> {
        let search = self.search;
        let mut found = self.routes.found.iter().zip(&self.is_on_cheapest);
        let (&(to, ..), _) = found.find(|&(it, &is_on)| is_on && it.1 > 0)?;
        let to = Footprint { cells: [to.cell; 2], layer: to.layer };
        let first = search.at_entry(DivergenceKind::MissedStart, 0);
        let is_missing = search.roots().all(|it| self.node(it).state.cells != to.cells);
        is_missing.then_some(Divergence { to: Some(to), step: 0, ..first })
    }

    /// Whether the move from `front` came to `to`, and lost there to another way into that cell.
    fn is_dropped(&self, front: usize, to: Footprint, cost: u32) -> bool {
        let search = self.search;
        let own = self.node(front);
        // One that queues whatever it reaches may have dropped `front` on taking it.
        let has_moved = own.has_children || only_gets_cheaper(search, search.nodes.iter());
        self.habits.keeps_one_for_a_cell
            && has_moved
            && own.turn.is_some_and(|it| search.has_rival(to, cost, it))
            && self.ever_steps(to.cells[0].minus(own.state.cells[0]))
    }

    fn ever_steps(&self, way: Cell) -> bool {
        let way_to =
            |it: &Node| Some(it.state.cells[0].minus(self.node(it.parent?).state.cells[0]));
        self.search.nodes.iter().any(|it| way_to(it) == Some(way))
    }
}
