//! How much a stretch of text looks like a row, and a stack of them like a board.

use super::alphabet::Alphabet;
use super::characters::ELLIPSIS;
use super::part::{Part, is_delimiter, is_separator};
use crate::board::{Argument, MAX_SIDE, Measure, Spec};
use crate::puzzles::SPECS;

/// Whether a token is a cell as a float is printed: `0.`, `1.0` or `1.000e+00`.
pub fn is_float(token: &Part) -> bool {
    let is_cell = |digit: &u8| digit.is_ascii_digit() && token.text.alphabet.has(*digit);
    let mantissa = token.strip_suffix(b"e+00").or(token.strip_suffix(b"E+00")).unwrap_or(token);
    match mantissa {
        [digit] => is_cell(digit) && token.len() > 1,
        [digit, b'.', zeros @ ..] => is_cell(digit) && zeros.iter().all(|&zero| zero == b'0'),
        _ => false,
    }
}

/// Whether text begins with the mark of something left out.
pub fn has_dots(part: Part) -> bool {
    matches!(*part.until(part.text.bytes.len()), [ELLIPSIS, ..] | [b'.', b'.', b'.', ..])
}

/// Counts of the characters in some text, separators aside.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    alphabet: Alphabet,
    pub size: usize,
    /// The cells of any puzzle that is looked for: in all, and of each kind.
    pub cells: usize,
    counts: [[u32; 32]; 2],
    /// How many of the cells are letters of each case.
    pub upper: usize,
    pub lower: usize,
    pub slashes: usize,
    pub tokens: usize,
    /// The tokens that are one character.
    pub singles: usize,
}

impl Tally {
    pub fn of(part: Part) -> Self {
        let mut tally = Self { alphabet: part.text.alphabet, ..Self::default() };
        tally.add(part);
        tally
    }

    fn add(&mut self, part: Part) {
        let all = part.trim(is_separator);
        for token in all.tokens() {
            // Alone on its line, `0.000` is a row with a typo.
            let is_one_cell = token.span() != all.span() && is_float(&token);
            let bytes = if is_one_cell { &token[..1] } else { &token };
            self.tokens += 1;
            self.singles += usize::from(bytes.len() == 1 && bytes[0] != ELLIPSIS);
            // More than any board has would change no verdict.
            if self.size > MAX_SIDE * MAX_SIDE * 9 / 8 {
                return;
            }
            bytes.iter().take(MAX_SIDE * MAX_SIDE * 9 / 8).for_each(|&byte| self.count(byte));
        }
    }

    pub fn count(&mut self, byte: u8) {
        let (cell, weight) = match byte {
            b'/' => return self.slashes += 1,
            ELLIPSIS => (b'.', 3),
            _ => (byte.to_ascii_uppercase(), 1),
        };
        self.size += weight;
        if self.alphabet.has(cell) {
            self.cells += weight;
            self.counts.as_flattened_mut()[usize::from(cell % 64)] += weight as u32;
            self.upper += usize::from(byte.is_ascii_uppercase());
            self.lower += usize::from(byte.is_ascii_lowercase());
        }
    }

    fn count_of(&self, cell: u8) -> usize {
        self.counts.as_flattened()[usize::from(cell % 64)] as usize
    }

    /// How many tiles of a puzzle there are.
    pub fn tiles_of(&self, spec: &Spec) -> usize {
        spec.tiles.bytes().map(|letter| self.count_of(letter)).sum()
    }

    pub fn cells_of(&self, spec: &Spec) -> usize {
        self.tiles_of(spec) + spec.all_marks().map(|mark| self.count_of(mark.letter)).sum::<usize>()
    }

    /// The puzzle that has the most cells here, the first of equals. A board that is nothing but
    /// a robot goes to the puzzle whose robot is that long.
    pub fn puzzle(&self) -> &'static Spec {
        let is_robot = |spec: &Spec| {
            [self.size, spec.start.map_or(0, |it| self.count_of(it.letter))]
                == [spec.robot_cells(); 2]
        };
        let doubt = |spec: &&Spec| (self.cells - self.cells_of(spec), !is_robot(spec));
        self.alphabet.specs().min_by_key(doubt).unwrap_or(SPECS[0])
    }

    /// The expected puzzle if it has as many cells here as any, and otherwise the one that has.
    pub fn puzzle_or(&self, expected: Option<&'static Spec>) -> &'static Spec {
        let recognised = self.puzzle();
        let fits = |spec: &&Spec| self.cells_of(spec) >= self.cells_of(recognised);
        expected.filter(fits).unwrap_or(recognised)
    }

    /// Whether one puzzle has all of the cells.
    pub fn is_unmixed(&self) -> bool {
        self.cells_of(self.puzzle()) == self.cells
    }

    /// Whether there is nothing but the cells of one puzzle.
    pub fn is_clean(&self) -> bool {
        self.size > 0 && self.cells == self.size && self.is_unmixed()
    }

    /// In lower case it takes more than three quarters, or "grid" would be a row.
    pub fn is_mostly_cells(&self) -> bool {
        self.cells * 4 > self.size * 3 || (self.cells - self.lower) * 2 > self.size
    }

    /// Whether this is only digits, of a puzzle whose answer is a list of numbers: `[12, 27]`.
    pub fn may_be_answer(&self) -> bool {
        self.puzzle().measure == Measure::SumOfEachRegion && self.upper + self.lower == 0
    }

    pub fn is_of_integers(&self) -> bool {
        self.puzzle().judge.argument == Argument::Integers
    }
}

/// What some rows have in common.
#[derive(Clone, Copy)]
pub struct Shape {
    pub rows: usize,
    /// The length of most rows.
    pub width: usize,
    pub total: Tally,
}

impl Shape {
    pub fn of(rows: &[Part]) -> Self {
        let mut total = Tally::of(rows.first().map(|row| row.until(0)).unwrap_or_default());
        let length = |&row| {
            let earlier = total.size;
            total.add(row);
            total.size - earlier
        };
        let width = commonest(&rows.iter().map(length).collect::<Vec<_>>());
        Self { rows: rows.len(), width, total }
    }

    /// Of lines, each of which may hold several rows.
    pub fn spread(lines: &[Part]) -> Self {
        Self::of(&spread(lines))
    }

    /// Whether nothing seems to be missing: there is one of each mark that has no home, and the
    /// rows make a square if the judge's do. One row without marks may be any number.
    pub fn is_whole(&self) -> bool {
        let spec = self.total.puzzle();
        let mut marks = spec.all_marks().filter(|mark| mark.home.is_none());
        (self.rows > 1 || spec.has_movable_start())
            && (!spec.judge.square || self.rows == self.width)
            && marks.all(|mark| self.total.count_of(mark.letter) == 1)
    }

    /// Whether any rectangle of these cells is a board, so that neither marks nor a square show
    /// where one ends.
    pub fn is_open_ended(&self, expected: Option<&'static Spec>) -> bool {
        let spec = self.total.puzzle_or(expected);
        !spec.judge.square && spec.all_marks().all(|mark| mark.home.is_some())
    }

    /// Whether a length is within one cell of a row's.
    pub fn is_near(&self, size: usize) -> bool {
        size.abs_diff(self.width) <= 1
    }

    /// Whether a line has as many cells as a row, in as many groups.
    pub fn is_like_a_row(&self, line: &Tally) -> bool {
        [line.size, self.cells_in(line)] == [self.width; 2]
            && line.tokens * self.rows == self.total.tokens
    }

    /// A test of whether a byte is a cell as these rows write them.
    pub fn cell_test(&self) -> impl Fn(u8) -> bool + use<> {
        let spec = self.total.puzzle();
        let is_lower = self.total.lower > self.total.upper;
        move |byte| match byte {
            ELLIPSIS => spec.is_cell(b'.'),
            _ => spec.is_cell(if is_lower { byte.to_ascii_uppercase() } else { byte }),
        }
    }

    pub fn cells_in(&self, line: &Tally) -> usize {
        let foreign = if self.total.lower <= self.total.upper { line.lower } else { 0 };
        line.cells_of(self.total.puzzle()).saturating_sub(foreign)
    }
}

/// The length that most rows have, the earliest of equals. Those past the limit count as one.
pub fn commonest(lengths: &[usize]) -> usize {
    let slot = |length: &usize| (MAX_SIDE + 1).min(*length);
    let mut counts = vec![0_usize; lengths.iter().map(slot).max().unwrap_or(0) + 1];
    lengths.iter().for_each(|length| counts[slot(length)] += 1);
    lengths.iter().rev().max_by_key(|length| counts[slot(length)]).copied().unwrap_or(0)
}

/// Splits lines that hold several rows: at slashes, or a lone line between its groups of cells.
pub fn spread<'a>(lines: &[Part<'a>]) -> Vec<Part<'a>> {
    let mut rows = Vec::new();
    if lines.iter().all(|line| line.contains(&b'/')) {
        for line in lines {
            let line = line.trim(|byte| byte == b'/' || is_separator(byte));
            rows.extend(line.pieces(|byte| byte == b'/').take(MAX_SIDE + 1));
        }
    } else if let &[mut row] = lines {
        let Tally { singles, tokens, .. } = Tally::of(row);
        // Between separate cells, rows end where the delimiter changes: `0,0;0,0` or `0,0 0,0`.
        let mut usual = None;
        for (last, next) in row.tokens().zip(row.tokens().skip(1)).take(2 * MAX_SIDE * MAX_SIDE) {
            let delimiter = next.from(last.end).iter().copied().find(|&byte| is_delimiter(byte));
            if singles * 2 < tokens || *usual.get_or_insert(delimiter) != delimiter {
                rows.push(row.until(last.end));
                row.start = next.start;
            }
        }
        rows.push(row);
    } else {
        rows.extend_from_slice(lines);
    }
    rows
}
