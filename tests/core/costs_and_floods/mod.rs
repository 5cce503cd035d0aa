//! The raceway, the islands, the oranges and the diagonal walk: every way to the answer gives the
//! oracle's.

mod oracle;

use bfs_puzzle::puzzles::{diagonal, islands, oranges, raceway};
use bfs_puzzle::rng::Rng;
use bfs_puzzle::search::{Answer, GoalTest, Options, Search};
use bfs_puzzle::{Level, Spec};

use crate::boards::point;
use crate::oracle::Point;
use oracle::Letters;

struct Puzzle {
    spec: &'static Spec,
    oracle: fn(&Letters) -> Answer,
    wall: u8,
    /// The other cells, each as often as a random board should have it.
    open: &'static [u8],
}

const RACEWAY: Puzzle = Puzzle {
    spec: &raceway::SPEC,
    oracle: |board| Answer::Number(oracle::raceway(board)),
    wall: b'1',
    open: b"0",
};
const ISLANDS: Puzzle = Puzzle {
    spec: &islands::SPEC,
    oracle: |board| Answer::List(oracle::islands(board)),
    wall: b'X',
    open: b"123456789",
};
const ORANGES: Puzzle = Puzzle {
    spec: &oranges::SPEC,
    oracle: |board| Answer::Number(oracle::oranges(board)),
    wall: b'0',
    open: b"21111111111111111111",
};
const DIAGONAL: Puzzle = Puzzle {
    spec: &diagonal::SPEC,
    oracle: |board| Answer::Number(oracle::diagonal(board)),
    wall: b'1',
    open: b"0",
};

impl Puzzle {
    /// Holds the fast solver and both searches to the oracle, and returns its answer.
    fn check(&self, text: &str) -> Answer {
        let letters = Letters::new(text);
        let expected = (self.oracle)(&letters);
        let level = Level::read(text, Some(self.spec)).expect(text);
        assert_eq!(level.whole_answer(), expected, "{text}");
        for goal_test in [GoalTest::Dequeue, GoalTest::Discovery] {
            let options = Options { goal_test, ..Options::default() };
            for mut search in [level.search(options), Search::new(level.clone(), options)] {
                assert_eq!(search.answer(), expected, "{text}");
                if let Some(route) = route(&search) {
                    assert_eq!(Answer::Number(self.count(&route, &letters)), expected, "{text}");
                }
            }
        }
        expected
    }

    /// The judge's count for a route, which must lead over free cells from corner to corner.
    fn count(&self, route: &[Point], letters: &Letters) -> i32 {
        assert_eq!([route[0], route[route.len() - 1]], [(0, 0), letters.corner()]);
        assert!(route.iter().all(|&at| letters.at(at) == Some(b'0')));
        let steps = route.windows(2).map(|pair| (pair[1].0 - pair[0].0, pair[1].1 - pair[0].1));
        if self.spec == &diagonal::SPEC {
            assert!(steps.clone().all(|(down, right)| down.abs().max(right.abs()) == 1));
            return route.len() as i32;
        }
        assert!(steps.clone().all(|(down, right)| down.abs() + right.abs() == 1));
        let before = std::iter::once(None).chain(steps.clone().map(Some));
        before.zip(steps).map(|(before, step)| oracle::price(before, step)).sum()
    }

    /// Checks rows that are run together, with the raceway's start freed as the judge promises.
    fn check_cells(&self, mut cells: Vec<u8>, cols: usize) -> Answer {
        if self.spec == &raceway::SPEC {
            cells[0] = b'0';
        }
        let rows: Vec<_> = cells.chunks(cols).map(String::from_utf8_lossy).collect();
        self.check(&rows.join("/"))
    }

    /// Every board of these letters that has at most so many cells.
    fn check_every(&self, letters: &[u8], most_cells: usize) {
        for size in 1..=most_cells {
            for number in 0..letters.len().pow(size as u32) {
                let digit = |place| number / letters.len().pow(place) % letters.len();
                let cells: Vec<u8> = (0..size as u32).map(|place| letters[digit(place)]).collect();
                for cols in (1..=size).filter(|cols| size % cols == 0) {
                    self.check_cells(cells.clone(), cols);
                }
            }
        }
    }

    fn check_random(&self, rng: &mut Rng, rows: usize, cols: usize, percent: usize) -> Answer {
        let cell = |_| match rng.percent(percent) {
            true => self.wall,
            false => self.open[rng.below(self.open.len())],
        };
        self.check_cells((0..rows * cols).map(cell).collect(), cols)
    }
}

fn route(search: &Search) -> Option<Vec<Point>> {
    let trace = search.trace();
    Some(trace.path_to(trace.goal()?).into_iter().map(|it| point(trace.piece(it).cell)).collect())
}

#[test]
fn the_judges_examples_have_their_answers() {
    for (puzzle, text, answer) in [
        (RACEWAY, "000/000/000", 900),
        (RACEWAY, "0010/0000/0101/1000", 2100),
        (RACEWAY, "000000/011110/001000/100101/010001/000000", 3200),
        (ORANGES, "211/110/011", 4),
        (ORANGES, "211/011/101", -1),
        (ORANGES, "02", 0),
        (ORANGES, "0", 0),
        (ORANGES, "1", -1),
        (DIAGONAL, "01/10", 2),
        (DIAGONAL, "000/110/110", 4),
        (DIAGONAL, "100/110/110", -1),
        (DIAGONAL, "0", 1),
    ] {
        assert_eq!(puzzle.check(text), Answer::Number(answer), "{text}");
    }
    assert_eq!(ISLANDS.check("X591X/X1X5X/X231X/1XXX1"), Answer::List(vec![1, 1, 27]));
    assert_eq!(ISLANDS.check("XXX/XXX/XXX"), Answer::List(vec![-1]));
}

#[test]
fn every_raceway_of_up_to_12_cells() {
    RACEWAY.check_every(b"01", 12);
}

#[test]
fn every_diagonal_board_of_up_to_12_cells() {
    DIAGONAL.check_every(b"01", 12);
}

#[test]
fn every_box_of_up_to_9_oranges() {
    ORANGES.check_every(b"012", 9);
}

#[test]
fn every_map_of_up_to_9_cells_with_two_kinds_of_land() {
    ISLANDS.check_every(b"X19", 9);
}

#[test]
fn seeded_boards() {
    let mut rng = Rng::new(3);
    for puzzle in [RACEWAY, ISLANDS, ORANGES, DIAGONAL] {
        let mut answers = Vec::new();
        for (count, side) in [(2_000, 18), (30, 140)] {
            for _ in 0..count {
                let [rows, cols, percent] = [side, side, 50].map(|bound| rng.below(bound));
                answers.push(puzzle.check_random(&mut rng, 1 + rows, 1 + cols, percent));
            }
        }
        answers.dedup();
        assert!(answers.len() > 1_000, "the {} boards were too much alike", puzzle.spec.name);
    }
}

#[test]
fn thin_boards_at_the_size_limit() {
    let mut rng = Rng::new(4);
    for puzzle in [RACEWAY, ISLANDS, ORANGES, DIAGONAL] {
        for (thin, percent) in [(1, 0), (2, 1), (9, 10)] {
            puzzle.check_random(&mut rng, thin, 1024, percent);
            puzzle.check_random(&mut rng, 1024, thin, percent);
        }
    }
}
