//! Raceway solvers that keep one cost for a cell, in every form that people write.

use std::collections::VecDeque;

use bfs_puzzle::check::rare_boards;
use bfs_puzzle::puzzles::raceway;
use bfs_puzzle::puzzles::shared::direction_orders;
use bfs_puzzle::{Cell, Level};

const STEPS: [Cell; 4] = [Cell::new(0, 1), Cell::new(1, 0), Cell::new(0, -1), Cell::new(-1, 0)];

#[derive(Clone, Copy, Debug, PartialEq)]
enum Frontier {
    Queue,
    Stack,
    Heap,
    Recursion,
}

/// When an arrival is held against its cell's cost.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Test {
    OnPut,
    OnTake,
    Both,
}

#[derive(Clone, Debug)]
struct Solver {
    frontier: Frontier,
    test: Test,
    keeps_equal: bool,
    /// The first headings of each search. `None` lets the first step go anywhere.
    searches: &'static [&'static [Option<usize>]],
    order: Vec<usize>,
}

type Arrival = (i32, Cell, Option<usize>);

impl Solver {
    fn all() -> Vec<Self> {
        use {Frontier::*, Test::*};
        let beginnings: [&[&[_]]; 4] =
            [&[&[None]], &[&[Some(0), Some(1)]], &[&[Some(1), Some(0)]], &[&[Some(0)], &[Some(1)]]];
        let forms = [Queue, Stack, Heap].map(|it| [(it, OnPut), (it, OnTake), (it, Both)]).concat();
        let mut all = Vec::new();
        for (frontier, test) in forms.into_iter().chain([(Recursion, OnTake)]) {
            for (searches, keeps_equal) in
                beginnings.iter().flat_map(|&it| [(it, true), (it, false)])
            {
                let in_order = |order| Self { frontier, test, keeps_equal, searches, order };
                all.extend(direction_orders().into_iter().map(in_order));
            }
        }
        all
    }

    fn is_wrong_on(&self, level: &Level) -> bool {
        self.searches.iter().map(|it| self.search(level, it)).min() != Some(level.answer())
    }

    fn search(&self, level: &Level, headings: &[Option<usize>]) -> i32 {
        let grid = level.grid();
        let mut best = vec![i32::MAX; grid.tiles().len()];
        let place = |cell: Cell| cell.row as usize * grid.cols() + cell.col as usize;
        let passes = |cost, best| cost < best || self.keeps_equal && cost == best;
        let mut waiting = VecDeque::from_iter(headings.iter().map(|&it| (0, Cell::new(0, 0), it)));
        while let Some((cost, cell, heading)) = self.take(&mut waiting) {
            let is_dropped = match self.test {
                Test::OnPut => false,
                Test::OnTake => cost > 0 && !passes(cost, best[place(cell)]),
                Test::Both => cost > best[place(cell)],
            };
            if is_dropped {
                continue;
            }
            best[place(cell)] = best[place(cell)].min(cost);
            let mut order = self.order.clone();
            if self.frontier == Frontier::Recursion {
                order.reverse();
            }
            for way in order.into_iter().filter(|&way| grid.is_free(cell.plus(STEPS[way]))) {
                let next = cell.plus(STEPS[way]);
                let cost = cost + if heading.is_none_or(|it| it == way) { 100 } else { 600 };
                if self.test == Test::OnTake {
                    waiting.push_back((cost, next, Some(way)));
                } else if passes(cost, best[place(next)]) {
                    best[place(next)] = cost;
                    waiting.push_back((cost, next, Some(way)));
                }
            }
        }
        best[place(grid.corner())]
    }

    fn take(&self, waiting: &mut VecDeque<Arrival>) -> Option<Arrival> {
        match self.frontier {
            Frontier::Queue => waiting.pop_front(),
            Frontier::Stack | Frontier::Recursion => waiting.pop_back(),
            Frontier::Heap => waiting.remove((0..waiting.len()).min_by_key(|&it| waiting[it])?),
        }
    }
}

#[test]
fn every_solver_with_one_cost_for_a_cell_fails_on_a_fixed_board() {
    let boards = rare_boards(&raceway::SPEC);
    let mut uncaught = Solver::all();
    assert_eq!(uncaught.len(), 1920);
    uncaught.retain(|solver| !boards.iter().any(|level| solver.is_wrong_on(level)));
    assert_eq!(uncaught.len(), 0, "such as {:?}", uncaught.first());
}
