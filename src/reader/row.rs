//! How much a stretch of text looks like a row, and a stack of them like a board.

use super::alphabet::{Alphabet, SLOTS, Text, slot};
use super::text::{ELLIPSIS, at, is_quote, is_space};
use crate::puzzles::SPECS;
use crate::{Argument, MAX_SIDE, Span, Spec};

/// Whether a byte ends a cell even where that leaves the cell empty.
pub fn is_delimiter(byte: u8) -> bool {
    matches!(byte, b',' | b';' | b'|')
}

pub fn is_separator(byte: u8) -> bool {
    is_space(byte) || is_quote(byte) || is_delimiter(byte) || byte == b'\n'
}

/// The stretches between separators.
#[derive(Clone)]
pub struct Tokens<'a>(pub &'a [u8], pub Span);

impl Iterator for Tokens<'_> {
    type Item = Span;

    fn next(&mut self) -> Option<Span> {
        let Self(text, rest) = self;
        let start = rest.find(text, |byte| !is_separator(byte));
        rest.start = rest.from(start).find(text, is_separator);
        (start < rest.start).then_some(Span::new(start, rest.start))
    }
}

/// Whether a token is a cell as a float is printed: `0.`, `1.0` or `1.000e+00`.
pub fn is_float(token: &[u8]) -> bool {
    let mantissa = match token {
        [mantissa @ .., b'e' | b'E', b'+', b'0', b'0'] => mantissa,
        _ => token,
    };
    let [digit, fraction @ ..] = mantissa else { return false };
    let is_whole = match fraction {
        [] => token.len() > 1,
        [b'.', zeros @ ..] => zeros.iter().all(|&zero| zero == b'0'),
        _ => false,
    };
    is_whole && digit.is_ascii_digit() && slot(*digit) != 0
}

/// Whether the text has the mark of something left out at an index.
pub fn has_dots(text: &Text, index: usize) -> bool {
    at(text, index) == ELLIPSIS || Span::new(index, index + 3).starts_with(text, b"...")
}

/// Counts of the characters in some text, separators aside.
#[derive(Clone, Copy, Default)]
pub struct Tally {
    alphabet: Alphabet,
    pub size: usize,
    /// The cells of any puzzle: in all, and by their slot in the alphabet.
    cells: usize,
    counts: [u32; SLOTS],
    /// How many of the cells are letters of each case.
    pub upper: usize,
    pub lower: usize,
    pub slashes: usize,
    pub tokens: usize,
    /// The tokens that are one character.
    pub singles: usize,
}

impl Tally {
    pub fn new(alphabet: Alphabet) -> Self {
        Self { alphabet, ..Self::default() }
    }

    #[inline(never)]
    pub fn of(text: &Text, span: Span) -> Self {
        let mut tally = Self::new(text.alphabet);
        tally.add(text, span);
        tally
    }

    fn add(&mut self, text: &Text, span: Span) {
        let whole = span.trim(text, is_separator);
        // More tokens than any board has cells would change no verdict.
        for token in Tokens(text, whole).take(MAX_SIDE * MAX_SIDE * 9 / 8) {
            let mut bytes = token.of(text);
            // Alone on its line, `0.000` is a row with a typo.
            if token != whole && is_float(bytes) {
                bytes = &bytes[..1];
            }
            self.tokens += 1;
            self.singles += usize::from(bytes.len() == 1 && bytes[0] != ELLIPSIS);
            bytes.iter().for_each(|&byte| self.count(byte));
        }
    }

    pub fn count(&mut self, byte: u8) {
        if byte == b'/' {
            self.slashes += 1;
            return;
        }
        let (cell, weight) =
            if byte == ELLIPSIS { (b'.', 3) } else { (byte.to_ascii_uppercase(), 1) };
        self.size += weight;
        if self.alphabet.has(cell) {
            self.cells += weight;
            self.counts[slot(cell)] += weight as u32;
            self.upper += usize::from(byte.is_ascii_uppercase());
            self.lower += usize::from(byte.is_ascii_lowercase());
        }
    }

    fn count_of(&self, cell: u8) -> usize {
        self.counts[slot(cell)] as usize
    }

    /// How many free cells and walls of a puzzle there are.
    pub fn tiles_of(&self, spec: &Spec) -> usize {
        self.count_of(spec.free) + self.count_of(spec.wall)
    }

    pub fn cells_of(&self, spec: &Spec) -> usize {
        let marks: usize = spec.marks.iter().map(|mark| self.count_of(mark.letter)).sum();
        self.tiles_of(spec) + self.count_of(spec.start.letter) + marks
    }

    /// The puzzle that has the most cells here, the first of equals.
    #[inline(never)]
    pub fn puzzle(&self) -> &'static Spec {
        let mut best = self.alphabet.specs().next().unwrap_or(SPECS[0]);
        for spec in self.alphabet.specs() {
            if self.cells_of(spec) > self.cells_of(best) {
                best = spec;
            }
        }
        best
    }

    /// Whether one puzzle has all of the cells.
    pub fn is_unmixed(&self) -> bool {
        self.alphabet.specs().any(|spec| self.cells_of(spec) == self.cells)
    }

    /// Whether there is nothing but the cells of one puzzle.
    pub fn is_clean(&self) -> bool {
        self.size > 0 && self.cells == self.size && self.is_unmixed()
    }

    /// In lower case it takes more than three quarters, or "grid" would be a row.
    pub fn is_mostly_cells(&self) -> bool {
        self.cells * 4 > self.size * 3 || (self.cells - self.lower) * 2 > self.size
    }

    pub fn has_integers(&self) -> bool {
        self.alphabet
            .specs()
            .any(|spec| spec.argument == Argument::Integers && self.tiles_of(spec) > 0)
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
    pub fn of(text: &Text, rows: &[Span]) -> Self {
        let mut total = Tally::new(text.alphabet);
        let mut lengths = Vec::new();
        for &row in rows {
            let earlier = total.size;
            total.add(text, row);
            lengths.push(total.size - earlier);
        }
        Self { rows: rows.len(), width: commonest(&lengths), total }
    }

    /// Whether nothing seems to be missing: there is one of each mark that has no home, and the
    /// rows make a square if the judge's do.
    pub fn is_whole(&self) -> bool {
        let spec = self.total.puzzle();
        (!spec.judge.square || self.rows == self.width && self.rows > 1)
            && spec
                .all_marks()
                .all(|mark| mark.home.is_some() || self.total.count_of(mark.letter) == 1)
    }

    pub fn is_of_integers(&self) -> bool {
        self.total.puzzle().argument == Argument::Integers
    }

    /// Whether a length is within one cell of a row's.
    pub fn is_near(&self, size: usize) -> bool {
        size.abs_diff(self.width) <= 1
    }

    /// How many characters of a line are cells as these rows write them.
    pub fn cells_in(&self, line: &Tally) -> usize {
        let foreign = if self.total.lower <= self.total.upper { line.lower } else { 0 };
        line.cells_of(self.total.puzzle()).saturating_sub(foreign)
    }
}

/// The length that most rows have, the earliest of equals. Those past the limit count as one.
pub fn commonest(lengths: &[usize]) -> usize {
    let slot = |length: usize| length.min(MAX_SIDE + 1);
    let mut counts = vec![0; slot(lengths.iter().copied().max().unwrap_or(0)) + 1];
    for &length in lengths {
        counts[slot(length)] += 1;
    }
    let (mut best, mut most) = (0, 0_usize);
    for &length in lengths {
        if counts[slot(length)] > most {
            (best, most) = (length, counts[slot(length)]);
        }
    }
    best
}

/// Splits lines that hold several rows: at slashes, or a lone line between its groups of cells.
pub fn spread(text: &Text, lines: &[Span]) -> Vec<Span> {
    let mut rows = Vec::new();
    if lines.iter().all(|line| line.has(text, b'/')) {
        for line in lines {
            for row in line.trim(text, |byte| byte == b'/' || is_separator(byte)).split(text, b'/')
            {
                rows.push(row);
            }
        }
    } else if let &[line] = lines {
        let tally = Tally::of(text, line);
        let groups = tally.singles * 2 < tally.tokens;
        // Between separate cells, rows end where the delimiter changes: `0,0;0,0` or `0,0 0,0`.
        let mut usual = None;
        let mut row = line;
        let mut previous: Option<Span> = None;
        for token in Tokens(text, line) {
            if let Some(previous) = previous {
                let gap = Span::new(previous.end, token.start);
                let delimiter = gap.of(text).iter().find(|&&byte| is_delimiter(byte));
                if groups || *usual.get_or_insert(delimiter) != delimiter {
                    rows.push(row.until(gap.start));
                    row.start = gap.end;
                }
            }
            previous = Some(token);
        }
        rows.push(row);
    } else {
        rows.extend_from_slice(lines);
    }
    rows
}
