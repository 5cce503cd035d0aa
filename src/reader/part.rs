//! Folded text, and the stretches of it that every stage passes around.

use std::ops::Deref;

use super::alphabet::Alphabet;
use super::characters::OTHER;
use crate::board::{Fault, FaultCode, Reason, Span, Spec};

/// Bytes, with the cells that are looked for in them.
#[derive(Clone, Default)]
pub struct Text {
    pub bytes: Vec<u8>,
    pub alphabet: Alphabet,
    /// The puzzle that the caller expects, which wins where cells fit several equally.
    pub expected: Option<&'static Spec>,
}

impl Text {
    pub fn all(&self) -> Part<'_> {
        Part { text: self, start: 0, end: self.bytes.len() }
    }

    pub fn fill(&mut self, Span { start, end }: Span, byte: u8) {
        self.bytes.get_mut(start..end).unwrap_or_default().fill(byte);
    }
}

/// A stretch of a text. Its methods take and give indices into the whole text.
#[derive(Clone, Copy)]
pub struct Part<'a> {
    pub text: &'a Text,
    pub start: usize,
    pub end: usize,
}

impl Deref for Part<'_> {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        self.text.bytes.get(self.start..self.end).unwrap_or_default()
    }
}

impl Default for Part<'_> {
    fn default() -> Self {
        const { &Text { bytes: Vec::new(), alphabet: Alphabet::EMPTY, expected: None } }.all()
    }
}

impl Part<'_> {
    pub fn from(self, start: usize) -> Self {
        Self { start, ..self }
    }

    pub fn until(self, end: usize) -> Self {
        Self { end, ..self }
    }

    /// The byte at an index, or 0 past either end of the text.
    pub fn at(self, index: usize) -> u8 {
        self.text.bytes.get(index).copied().unwrap_or(0)
    }

    /// The byte before this part.
    pub fn previous(self) -> u8 {
        self.at(self.start.wrapping_sub(1))
    }

    /// The index of the first byte that passes a test, or else the end.
    pub fn find(self, test: impl Fn(u8) -> bool) -> usize {
        self.iter().position(|&byte| test(byte)).map_or(self.end, |at| self.start + at)
    }

    pub fn leading(self, test: impl Fn(u8) -> bool) -> Self {
        self.until(self.find(|byte| !test(byte)))
    }

    pub fn skip(self, test: impl Fn(u8) -> bool) -> Self {
        self.from(self.leading(test).end)
    }

    pub fn trim(self, test: fn(u8) -> bool) -> Self {
        let rest = self.skip(test);
        rest.until(rest.end - rest.iter().rev().take_while(|&&byte| test(byte)).count())
    }

    /// The pieces between the bytes that pass a test.
    pub fn pieces(mut self, test: impl Fn(u8) -> bool) -> impl Iterator<Item = Self> {
        std::iter::from_fn(move || {
            let piece = self.until(self.find(&test));
            self.start = piece.end + 1;
            (piece.start <= piece.end).then_some(piece)
        })
    }

    pub fn lines(self) -> impl Iterator<Item = Self> {
        self.pieces(|byte| byte == b'\n')
    }

    pub fn tokens(self) -> impl Iterator<Item = Self> {
        self.pieces(is_separator).filter(|token| token.start < token.end)
    }

    pub fn span(self) -> Span {
        Span::new(self.start, self.end)
    }

    pub fn fault(self, cause: FaultCode) -> Fault {
        Fault::new(cause).over(self.span())
    }

    pub fn fault_because(self, reason: Reason) -> Fault {
        Fault::because(reason).over(self.span())
    }
}

pub fn is_quote(byte: u8) -> bool {
    matches!(byte, b'"' | b'\'' | b'`')
}

pub fn is_space(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t')
}

pub fn is_digit(byte: u8) -> bool {
    byte.is_ascii_digit()
}

/// Whether a byte can be part of a name or a word.
pub fn is_wordy(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | OTHER)
}

/// Whether a byte ends a cell even where that leaves the cell empty.
pub fn is_delimiter(byte: u8) -> bool {
    matches!(byte, b',' | b';' | b'|')
}

pub fn is_separator(byte: u8) -> bool {
    is_space(byte) || is_quote(byte) || is_delimiter(byte) || byte == b'\n'
}
