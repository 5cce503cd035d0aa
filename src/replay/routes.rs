//! What the rules say of a board: its legal moves, and its shortest routes.

use crate::board::{Attempt, Cell, GOAL, Level, Order, Piece, Rules, Setup, Starts, attempts};
use crate::puzzles::test_boards_of;
use crate::search::StateSpace;

pub struct LevelRules {
    pub level: Level,
    puzzle: Box<dyn Rules>,
}

impl LevelRules {
    pub fn new(level: &Level) -> Self {
        Self { level: level.clone(), puzzle: level.rules(Order::default()) }
    }

    /// The same board with only a walk from one cell to another to be found.
    pub fn between(&self, from: Cell, to: Cell) -> Option<Self> {
        let mut setup = Setup::from(self.level.clone());
        let layer = setup.spec.layers.len() - 1;
        (setup.start, setup.marks[GOAL]) = (Some(Piece { cell: from, layer }), Some(to));
        Some(Self::new(&setup.validate().ok()?))
    }

    /// The walks that the answer adds up, each of which may be searched from either end.
    pub fn legs(&self) -> Vec<[Cell; 2]> {
        (test_boards_of(self.level.spec()).legs)(&self.level)
    }

    pub fn may_begin_at(&self, cells: [Cell; 2]) -> bool {
        let level = &self.level;
        match level.spec().starts {
            Starts::Tile(tile) => level.grid().tile(cells[0]) == Some(tile),
            Starts::EachRegion => level.grid().is_free(cells[0]),
            _ => {
                cells == level.spec().covers(level.start())
                    || self.legs().concat().contains(&cells[0])
            }
        }
    }

    /// The move that opens a search on some cells, from whichever start has the cheapest.
    pub fn first_move_to(&self, cells: [Cell; 2]) -> Option<Attempt> {
        let moves = self.level.starts().into_iter().filter_map(|it| self.move_to(it, cells));
        moves.min_by_key(|it| it.cost)
    }

    /// The state on some free cells. `layer` is taken where the cells do not tell.
    pub fn piece_on(&self, cells: [Cell; 2], layer: usize) -> Option<Piece> {
        let spec = self.level.spec();
        let grid = self.level.grid();
        if !cells.iter().all(|&cell| grid.is_free(cell)) {
            return None;
        }
        let mut pieces = [layer, 0, spec.layers.len() - 1]
            .map(|layer| Piece { cell: cells[0], layer })
            .into_iter();
        pieces.find(|&piece| spec.covers(piece) == cells)
    }

    pub fn attempts(&self, from: Piece) -> impl Iterator<Item = Attempt> {
        attempts(&*self.puzzle, from)
    }

    pub fn moves(&self, from: Piece) -> impl Iterator<Item = Attempt> {
        self.attempts(from).filter(|attempt| attempt.refusal.is_none())
    }

    pub fn move_to(&self, from: Piece, cells: [Cell; 2]) -> Option<Attempt> {
        self.moves(from).find(|attempt| self.level.spec().covers(attempt.to) == cells)
    }
}

/// The index of the state that another was found from, and the move.
type Link = Option<(usize, Attempt)>;

/// A search of all that the starts reach without passing the goal. A depth is the cost of the way.
pub struct Routes {
    space: StateSpace,
    /// From the nearest, each with its depth.
    pub found: Vec<(Piece, u32, Link)>,
    index_after: Vec<usize>,
    /// The first goal state's index.
    pub goal: Option<usize>,
}

impl Routes {
    pub fn new(rules: &LevelRules) -> Self {
        Self::allowing(rules, &rules.level.starts(), &|_, _| true)
    }

    pub fn allowing(
        rules: &LevelRules,
        starts: &[Piece],
        is_allowed: &dyn Fn(Piece, Piece) -> bool,
    ) -> Self {
        let space = StateSpace::new(&rules.level);
        let index_after = vec![0; space.count()];
        let mut routes = Self { space, found: Vec::new(), index_after, goal: None };
        let mut least = vec![u32::MAX; space.count()];
        let mut by_depth = vec![Vec::from_iter(starts.iter().map(|&start| (start, None)))];
        let mut depth = 0;
        while let Some(waiting) = by_depth.get_mut(depth as usize).map(std::mem::take) {
            for (from, link) in waiting {
                if routes.index(from).is_some() {
                    continue;
                }
                let index = routes.found.len();
                routes.found.push((from, depth, link));
                routes.index_after[space.number(from) as usize] = index + 1;
                if rules.level.is_goal(from) {
                    routes.goal.get_or_insert(index);
                    continue;
                }
                for attempt in rules.moves(from).filter(|it| is_allowed(from, it.to)) {
                    let there = depth + attempt.cost;
                    let least = &mut least[space.number(attempt.to) as usize];
                    if there < *least {
                        *least = there;
                        by_depth.resize_with(by_depth.len().max(there as usize + 1), Vec::new);
                        by_depth[there as usize].push((attempt.to, Some((index, attempt))));
                    }
                }
            }
            depth += 1;
        }
        routes
    }

    pub fn index(&self, piece: Piece) -> Option<usize> {
        self.index_after.get(self.space.number(piece) as usize)?.checked_sub(1)
    }

    pub fn depth(&self, piece: Piece) -> Option<u32> {
        Some(self.found[self.index(piece)?].1)
    }

    pub fn least_moves(&self) -> Option<u32> {
        Some(self.found[self.goal?].1)
    }

    /// The indexes of the states whose shortest routes may end with a move from another.
    pub fn onward(&self, rules: &LevelRules, index: usize) -> Vec<usize> {
        let (from, depth, _) = self.found[index];
        let next = rules.moves(from).filter(|_| !rules.level.is_goal(from));
        next.filter_map(|it| self.index(it.to).filter(|&to| self.found[to].1 == depth + it.cost))
            .collect()
    }

    /// For each state, whether a shortest route to the goal goes through it.
    pub fn on_shortest(&self, rules: &LevelRules) -> Vec<bool> {
        let mut is_on = vec![false; self.found.len()];
        for (index, &(piece, depth, _)) in self.found.iter().enumerate().rev() {
            is_on[index] = rules.level.is_goal(piece) && Some(depth) == self.least_moves()
                || self.onward(rules, index).iter().any(|&next| is_on[next]);
        }
        is_on
    }

    /// The moves that lead to a state, the last first.
    pub fn moves_to(&self, index: usize) -> impl Iterator<Item = Attempt> {
        std::iter::successors(self.found[index].2, |&(from, _)| self.found[from].2).map(|it| it.1)
    }
}
