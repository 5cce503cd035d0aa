//! The boards that the tests run on.

use bfs_puzzle::puzzles::{BLOCK, RICOCHET};
use bfs_puzzle::rng::Rng;
use bfs_puzzle::{Board, Cell, Kind, Piece, parse};

use crate::oracle::{Oracle, Point, Robot};

/// One board as text, as the crate reads it, and as the oracle does.
pub struct Case {
    pub text: String,
    pub board: Board,
    pub oracle: Oracle,
}

impl Case {
    pub fn new(kind: &'static Kind, text: String) -> Self {
        let board = parse::board(&text, Some(kind)).expect(&text);
        Self { board, oracle: Oracle::new(&text), text }
    }

    fn from_cells(kind: &'static Kind, cells: &[u8], cols: usize) -> Self {
        let rows: Vec<_> = cells.chunks(cols).map(String::from_utf8_lossy).collect();
        Self::new(kind, rows.join("/"))
    }

    /// A state in the oracle's terms.
    pub fn robot(&self, piece: Piece) -> Robot {
        let mut cells = self.board.kind().covers(piece).map(point).to_vec();
        cells.dedup();
        cells
    }
}

pub fn point(cell: Cell) -> Point {
    (cell.row, cell.col)
}

/// Every board of up to `side` rows and columns, with every start and goal. For the block,
/// `unmarked` gives only those with the judge's start and goal.
pub fn for_every(kind: &'static Kind, side: usize, unmarked: bool, check: impl Fn(&Case)) {
    for (rows, cols) in (1..=side).flat_map(|rows| (1..=side).map(move |cols| (rows, cols))) {
        let templates = if unmarked { judges_marks(rows, cols) } else { marks(kind, rows, cols) };
        for mut cells in templates {
            let blanks: Vec<usize> = (0..cells.len()).filter(|&i| cells[i] == BLANK).collect();
            for walls in 0..1_u32 << blanks.len() {
                for (bit, &index) in blanks.iter().enumerate() {
                    cells[index] = if walls >> bit & 1 == 1 { kind.wall } else { kind.free };
                }
                check(&Case::from_cells(kind, &cells, cols));
            }
        }
    }
}

/// A cell that may be free or a wall.
const BLANK: u8 = b'?';

fn judges_marks(rows: usize, cols: usize) -> Vec<Vec<u8>> {
    let cells = (0..rows * cols).map(|index| if index < 2 { BLOCK.free } else { BLANK });
    if cols > 1 { vec![cells.collect()] } else { Vec::new() }
}

fn marks(kind: &Kind, rows: usize, cols: usize) -> Vec<Vec<u8>> {
    let mut templates = Vec::new();
    for start in starts(kind, rows, cols) {
        for goal in (0..rows * cols).filter(|goal| !start.contains(goal)) {
            let mut cells = vec![BLANK; rows * cols];
            [cells[start[0]], cells[start[1]], cells[goal]] = *b"RRG";
            templates.push(cells);
        }
    }
    templates
}

/// The indices of the robot's first and last cell, wherever it fits.
fn starts(kind: &Kind, rows: usize, cols: usize) -> Vec<[usize; 2]> {
    let cells = 0..rows * cols;
    if kind == &RICOCHET {
        return cells.map(|index| [index, index]).collect();
    }
    let lying = cells.clone().filter(|index| (index + 1) % cols > 0).map(|i| [i, i + 1]);
    lying.chain(cells.take((rows - 1) * cols).map(|i| [i, i + cols])).collect()
}

/// Random boards of both kinds. Half of the block boards have a start and a goal of their own.
pub fn seeded(seed: u64, count: usize, max_side: usize) -> impl Iterator<Item = Case> {
    let mut rng = Rng::new(seed);
    (0..count).map(move |index| {
        let kind = [&RICOCHET, &BLOCK][index % 2];
        let (rows, cols) = (1 + rng.below(max_side), 3 + rng.below(max_side - 2));
        let density = rng.below(35);
        let mut cells: Vec<u8> = (0..rows * cols)
            .map(|_| if rng.percent(density) { kind.wall } else { kind.free })
            .collect();
        if kind == &BLOCK && rng.percent(50) {
            cells[..2].fill(kind.free);
        } else {
            let starts = starts(kind, rows, cols);
            let [first, last] = starts[rng.below(starts.len())];
            let mut anywhere = std::iter::repeat_with(|| rng.below(rows * cols));
            let goal = anywhere.find(|&goal| goal != first && goal != last).unwrap();
            [cells[first], cells[last], cells[goal]] = *b"RRG";
        }
        Case::from_cells(kind, &cells, cols)
    })
}
