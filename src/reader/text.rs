//! The first stage: every character becomes one byte, so that later stages know only ASCII.

use crate::Span;

/// The byte for `…`.
pub const ELLIPSIS: u8 = 0x80;
/// The byte for every character that has no meaning here, such as a Korean syllable.
pub const OTHER: u8 = 0x81;

pub struct Folded {
    pub bytes: Vec<u8>,
    /// For each UTF-16 unit that has no byte, the index of the byte after it.
    dropped: Vec<usize>,
    /// The indices of bytes that were full-width letters, digits or dots.
    wide: Vec<usize>,
}

impl Folded {
    /// Folds a paste: invisible characters go, and line ends and escapes are resolved.
    pub fn paste(text: &str) -> Self {
        let mut folded = Self::with_capacity(text.len());
        let mut previous = '\0';
        for character in text.chars() {
            let escaped = match character {
                _ if previous != '\\' => None,
                'n' => Some(b'\n'),
                'r' => Some(b' '),
                't' => Some(b'\t'),
                '"' | '\'' | '[' | ']' => Some(character as u8),
                _ => None,
            };
            if let (Some(byte), Some(backslash)) = (escaped, folded.bytes.last_mut()) {
                *backslash = byte;
                folded.drop_unit();
            } else if is_invisible(character) || (previous, character) == ('\r', '\n') {
                folded.drop_unit();
            } else {
                folded.push(character, fold(character));
            }
            previous = character;
        }
        folded
    }

    /// Folds rows in which every character is a cell, and only a line feed ends a row.
    pub fn exact(text: &str) -> Self {
        let mut folded = Self::with_capacity(text.len());
        for character in text.chars() {
            let byte = fold(character);
            folded.push(character, if byte == b'\n' && character != '\n' { OTHER } else { byte });
        }
        folded
    }

    fn with_capacity(bytes: usize) -> Self {
        Self { bytes: Vec::with_capacity(bytes), dropped: Vec::new(), wide: Vec::new() }
    }

    fn push(&mut self, character: char, byte: u8) {
        if character > '\u{ff00}' && (byte.is_ascii_alphanumeric() || byte == b'.') {
            self.wide.push(self.bytes.len());
        }
        if character.len_utf16() == 2 {
            // Its first unit stands for it, and its second counts as dropped.
            self.dropped.push(self.bytes.len() + 1);
        }
        self.bytes.push(byte);
    }

    fn drop_unit(&mut self) {
        self.dropped.push(self.bytes.len());
    }

    /// Where a stretch of the bytes lies in the original text.
    pub fn original(&self, span: Span) -> Span {
        let offset = |index| index + count_below(&self.dropped, index + 1);
        Span::new(offset(span.start), offset(span.end))
    }

    pub fn has_full_width(&self, span: Span) -> bool {
        count_below(&self.wide, span.end) > count_below(&self.wide, span.start)
    }
}

fn count_below(sorted: &[usize], bound: usize) -> usize {
    sorted.partition_point(|&index| index < bound)
}

fn is_invisible(character: char) -> bool {
    matches!(character,
        '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}'
        | '\u{2060}'..='\u{2069}' | '\u{fe0f}' | '\u{feff}')
}

fn fold(character: char) -> u8 {
    match character {
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => b'\n',
        '\u{1}'..='\u{7f}' => character as u8,
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => b' ',
        '！'..='～' => (character as u32 - '！' as u32) as u8 + b'!',
        '‘'..='‛' | '′' => b'\'',
        '“'..='‟' | '″' | '«' | '»' => b'"',
        '…' | '⋯' => ELLIPSIS,
        '×' => b'x',
        '〉' => b'>',
        '│' | '┃' | '║' => b'|',
        '─'..='╿' => b'+',
        _ => OTHER,
    }
}

/// The byte at an index, or 0 past either end.
pub fn at(text: &[u8], index: usize) -> u8 {
    text.get(index).copied().unwrap_or(0)
}

pub fn before(text: &[u8], index: usize) -> u8 {
    at(text, index.wrapping_sub(1))
}

pub fn is_quote(byte: u8) -> bool {
    matches!(byte, b'"' | b'\'' | b'`')
}

pub fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t')
}

/// Whether a byte can be part of a name or a word.
pub fn is_wordy(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | OTHER)
}

// What has a loop stays out of line: the widget would pay for each of dozens of copies.
impl Span {
    pub const fn new(start: usize, end: usize) -> Self {
        Self { start, end }
    }

    pub(super) fn of(self, text: &[u8]) -> &[u8] {
        text.get(self.start..self.end).unwrap_or_default()
    }

    pub(super) fn len(self) -> usize {
        self.end.saturating_sub(self.start)
    }

    pub(super) fn from(self, start: usize) -> Self {
        Self { start, ..self }
    }

    pub(super) fn until(self, end: usize) -> Self {
        Self { end, ..self }
    }

    /// The index of the first byte that passes a test, or else the end.
    pub(super) fn find(self, text: &[u8], test: impl Fn(u8) -> bool) -> usize {
        self.of(text).iter().position(|&byte| test(byte)).map_or(self.end, |at| self.start + at)
    }

    #[inline(never)]
    pub(super) fn has(self, text: &[u8], byte: u8) -> bool {
        self.of(text).contains(&byte)
    }

    pub(super) fn starts_with(self, text: &[u8], prefix: &[u8]) -> bool {
        self.of(text).starts_with(prefix)
    }

    #[inline(never)]
    pub(super) fn trim(mut self, text: &[u8], test: fn(u8) -> bool) -> Self {
        self.start = self.find(text, |byte| !test(byte));
        while self.end > self.start && test(before(text, self.end)) {
            self.end -= 1;
        }
        self
    }

    /// The pieces between the occurrences of a byte.
    pub(super) fn split(self, text: &[u8], separator: u8) -> impl Iterator<Item = Self> {
        let mut rest = self;
        std::iter::from_fn(move || {
            let piece = rest.until(rest.find(text, |byte| byte == separator));
            rest.start = piece.end + 1;
            (piece.start <= piece.end).then_some(piece)
        })
    }

    #[inline(never)]
    pub(super) fn fill(self, text: &mut [u8], byte: u8) {
        text.get_mut(self.start..self.end).unwrap_or_default().fill(byte);
    }
}
