//! Puzzles that the crate has never heard of, each declared in a few lines.

use std::collections::HashMap;

use bfs_puzzle::board::{
    Argument, Attempt, Corner, Dir, Judge, Layer, Mark, Measure, Move, Order, Recognition, Refusal,
    Rules, Setup, Starts, WALL,
};
use bfs_puzzle::generate::{Difficulty, Generator, Request};
use bfs_puzzle::rng::Rng;
use bfs_puzzle::search::Answer;
use bfs_puzzle::{Cell, Grid, Level, Options, Piece, Spec};
use pathfinding::prelude::{bfs_reach, dijkstra_all};

/// Steps, of which one that leaves the third tile costs `mud_cost`.
struct Steps {
    grid: Grid,
    order: Order,
    mud_cost: u32,
}

impl Rules for Steps {
    fn move_count(&self) -> usize {
        4
    }

    fn attempt(&self, from: Piece, index: usize) -> Attempt {
        let dir = self.order.0[index];
        let to = from.cell.step(dir);
        let cost = if self.grid.tile(from.cell) == Some(2) { self.mud_cost } else { 1 };
        let step = Attempt { cost, ..Attempt::legal(dir.into(), Piece::at(to)) };
        match self.grid.tile(to) {
            None => step.refused(Refusal::OffBoard, to),
            Some(WALL) => step.refused(Refusal::LandingWall, to),
            Some(_) => step,
        }
    }
}

static MAZE: Spec = Spec {
    name: "own maze",
    tiles: ".#",
    start: Some(Mark { name: "start", letter: b'R', home: Some(Corner::TopLeft) }),
    marks: &[Mark { name: "goal", letter: b'G', home: Some(Corner::BottomRight) }],
    layers: &[Layer::PLAIN],
    starts: Starts::Robot,
    has_costs: false,
    measure: Measure::CostToGoal,
    unit: 1,
    start_count: 0,
    judge: Judge::programmers(0, "board", Argument::Strings),
    recognition: Recognition::OnlyIfAsked,
    rules: |grid, _, order| Box::new(Steps { grid: grid.clone(), order, mud_cost: 1 }),
};

/// Every `S` is a start, and a step out of the mud, `~`, costs 5.
static RESCUE: Spec = Spec {
    tiles: ".#~S",
    start: None,
    starts: Starts::Tile(3),
    has_costs: true,
    rules: |grid, _, order| Box::new(Steps { grid: grid.clone(), order, mud_cost: 5 }),
    ..MAZE
};

/// A fire spreads from every `F`, and the answer is when the last cell burns.
static FIRE: Spec = Spec {
    tiles: ".#F",
    start: None,
    marks: &[],
    starts: Starts::Tile(2),
    measure: Measure::CostToFill,
    ..MAZE
};

static FIELDS: Spec =
    Spec { tiles: "1#27", starts: Starts::EachRegion, measure: Measure::SumOfEachRegion, ..FIRE };

fn level(spec: &'static Spec, text: &str) -> Level {
    Setup::from_canonical(spec, text).unwrap().validate().unwrap()
}

fn seeded(spec: &'static Spec) -> impl Iterator<Item = Level> {
    let mut rng = Rng::new(4);
    (0..400).map(move |_| {
        let (rows, cols, kinds) = (1 + rng.below(7), 1 + rng.below(7), spec.tiles.len());
        let tiles =
            (0..rows * cols).map(|_| rng.below(kinds + 2).saturating_sub(2) as u8).collect();
        Setup::new(spec, Grid::new(rows, cols, tiles, kinds).unwrap()).validate().unwrap()
    })
}

fn neighbours(level: &Level, cell: Cell) -> impl Iterator<Item = Cell> {
    Dir::ALL.into_iter().map(move |dir| cell.step(dir)).filter(|&it| level.grid().is_free(it))
}

/// By the `pathfinding` crate, from a made-up node that leads to every start at no cost.
fn least_costs(level: &Level, start: u8, mud_cost: u32) -> HashMap<Cell, u32> {
    let grid = level.grid();
    let next = |from: &Option<Cell>| -> Vec<_> {
        let Some(cell) = *from else {
            return grid
                .cells()
                .filter(|&it| grid.tile(it) == Some(start))
                .map(|it| (Some(it), 0))
                .collect();
        };
        let cost = if grid.tile(cell) == Some(2) { mud_cost } else { 1 };
        neighbours(level, cell).map(|it| (Some(it), cost)).collect()
    };
    dijkstra_all(&None, next).into_iter().map(|(cell, (_, cost))| (cell.unwrap(), cost)).collect()
}

/// An open maze with two walls drawn in the editor.
fn winding() -> Setup {
    let mut setup = Setup::new(&MAZE, Grid::blank(3, 5).unwrap());
    for (row, col) in [(0, 1), (1, 1), (1, 3), (2, 3)] {
        setup.paint(Cell::new(row, col), WALL);
    }
    setup
}

#[test]
fn a_maze_is_edited_and_written() {
    assert_eq!(winding().rows(), [".#...", ".#.#.", "...#."]);
}

#[test]
fn a_maze_is_searched_and_explained() {
    let mut search = winding().validate().unwrap().search(Options::default());
    assert_eq!(search.answer(), Answer::Number(10));
    let first: Vec<_> =
        search.explain(0).iter().map(|it| (it.attempt.motion, it.attempt.refusal)).collect();
    let expected = [
        (Move::Right, Some(Refusal::LandingWall)),
        (Move::Down, None),
        (Move::Left, Some(Refusal::OffBoard)),
        (Move::Up, Some(Refusal::OffBoard)),
    ];
    assert_eq!(first, expected);
}

#[test]
fn a_maze_is_generated() {
    let difficulty = Difficulty::Easy;
    let request = Request { spec: &MAZE, rows: 9, cols: 9, min_moves: 30, difficulty, seed: 1 };
    assert!(Generator::new(request).unwrap().finish().unwrap().answer() >= 30);
}

#[test]
fn of_two_starts_the_cheaper_wins_and_not_the_nearer() {
    let level = level(&RESCUE, "S..../####./#S~~.");
    let trace = level.trace(Options::default());
    let route = trace.path_to(trace.goal().unwrap());
    assert_eq!((trace.queue_at(0), level.answer()), (0..2, 6));
    assert_eq!(trace.piece(route[0]).cell, Cell::new(0, 0));
}

#[test]
fn any_tile_is_painted_kept_by_a_resize_and_written() {
    let mut setup = Setup::from(level(&RESCUE, "S../..."));
    setup.paint(Cell::new(0, 1), 2);
    setup.paint(Cell::new(1, 0), 4);
    setup.resize(2, 4).unwrap();
    assert_eq!(setup.rows(), ["S~..", "...."]);
}

#[test]
fn costs_are_those_of_dijkstras_search() {
    for level in seeded(&RESCUE) {
        let costs = least_costs(&level, 3, 5);
        let trace = level.trace(Options::default());
        assert_eq!(trace.answer(), costs.get(&level.goal()).copied(), "{:?}", level.rows());
        for entry in
            (0..trace.steps()).map(|step| trace.taken(step)).filter(|&it| !trace.is_undercut(it))
        {
            assert_eq!(trace.cost(entry), costs[&trace.piece(entry).cell], "{:?}", level.rows());
        }
    }
}

#[test]
fn each_step_with_costs_is_that_of_a_sorted_list() {
    let mut undercut = 0;
    for level in seeded(&RESCUE) {
        let mut search = level.search(Options::default());
        search.advance(usize::MAX);
        let trace = search.trace();
        let mut entries = Vec::from_iter(level.starts().into_iter().map(|it| (it, 0)));
        let mut queue = Vec::from_iter(0..entries.len());
        for step in 0..trace.steps() {
            queue.sort_by_key(|&entry| (entries[entry].1, entry));
            assert_eq!(
                (trace.waiting_at(step), trace.queue_at(step).len()),
                (queue.clone(), queue.len())
            );
            let front = queue.remove(0);
            let (piece, cost) = entries[front];
            let is_undercut = entries.iter().any(|it| it.0 == piece && it.1 < cost);
            undercut += usize::from(is_undercut);
            assert_eq!(search.explain(front).is_empty(), is_undercut || level.is_goal(piece));
            for tried in search.explain(front).into_iter().filter(|it| it.attempt.refusal.is_none())
            {
                let (to, cost) = (tried.attempt.to, cost + tried.attempt.cost);
                let is_new = entries.iter().all(|it| it.0 != to || it.1 > cost);
                if is_new {
                    queue.push(entries.len());
                    entries.push((to, cost));
                }
                assert_eq!(
                    (tried.is_new, tried.entry),
                    (is_new, entries.iter().rposition(|it| it.0 == to))
                );
            }
        }
    }
    assert!(undercut > 20, "only {undercut} entries were undercut");
}

#[test]
fn a_fill_takes_as_long_as_its_farthest_cell() {
    assert_eq!(
        ["F..F", "F.#.", "#F", "#", "."].map(|it| level(&FIRE, it).answer()),
        [1, -1, 0, 0, -1]
    );
    for level in seeded(&FIRE) {
        let costs = least_costs(&level, 2, 1);
        let is_full =
            level.grid().cells().all(|it| !level.grid().is_free(it) || costs.contains_key(&it));
        let expected = if is_full { costs.into_values().max().unwrap_or(0) as i32 } else { -1 };
        assert_eq!(level.answer(), expected, "{:?}", level.rows());
    }
}

#[test]
fn one_flood_follows_another_and_the_answer_is_a_list() {
    assert_eq!(level(&FIELDS, "77#1/##2#").whole_answer(), Answer::List(vec![1, 2, 14]));
    assert_eq!(level(&FIELDS, "##").whole_answer(), Answer::List(vec![-1]));
    let trace = level(&FIELDS, "77#1/##2#").trace(Options::default());
    assert_eq!([0, 1, 2, 3, 4].map(|step| trace.queue_at(step)), [0..1, 1..2, 2..3, 3..4, 4..4]);
    assert_eq!([0, 1, 2, 3].map(|entry| trace.depth(entry)), [0, 1, 0, 0]);
    for level in seeded(&FIELDS) {
        let grid = level.grid();
        let region = |cell| Vec::from_iter(bfs_reach(cell, |&at| neighbours(&level, at)));
        let firsts =
            grid.cells().filter(|&it| grid.is_free(it) && region(it).iter().min() == Some(&it));
        let value = |cell: Cell| [1, 0, 2, 7][usize::from(grid.tile(cell).unwrap())];
        let mut sums = Vec::from_iter(firsts.map(|it| region(it).into_iter().map(value).sum()));
        sums.sort_unstable();
        assert_eq!(
            level.whole_answer(),
            Answer::List(if sums.is_empty() { vec![-1] } else { sums })
        );
    }
}

const LONGEST_JUMP: usize = 12;
const COLS: usize = 40;

/// Jumps right by 1 to 12 cells, each time into the next of three layers.
struct Jumps;

impl Rules for Jumps {
    fn move_count(&self) -> usize {
        LONGEST_JUMP
    }

    fn attempt(&self, from: Piece, index: usize) -> Attempt {
        let cell = from.cell.plus(Cell::new(0, index as i32 + 1));
        let jump = Attempt::legal(Move::Right, Piece { cell, layer: (from.layer + 1) % 3 });
        if cell.col < COLS as i32 { jump } else { jump.refused(Refusal::OffBoard, cell) }
    }
}

static JUMPER: Spec = Spec { layers: &[Layer::PLAIN; 3], rules: |_, _, _| Box::new(Jumps), ..MAZE };

#[test]
fn every_move_is_queued_and_entries_are_found_while_the_search_runs() {
    let level = level(&JUMPER, &format!("{}G{}", ".".repeat(24), ".".repeat(COLS - 25)));
    let mut search = level.search(Options::default());
    let arrived = Piece { cell: level.goal(), layer: 2 };

    search.advance(1);
    assert_eq!(search.trace().queue_at(1), 1..1 + LONGEST_JUMP);
    assert_eq!(search.trace().entry_of(arrived), None);

    let trace = search.finish();
    assert_eq!(trace.answer(), Some(2));
    assert_eq!(trace.entry_of(arrived), trace.goal());
}
