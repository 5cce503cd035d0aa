//! The puzzles that one reading looks for. Only their characters are cells to it.

use std::ops::Deref;

use crate::puzzles::SPECS;
use crate::{Recognition, Spec};

/// Some of the listed puzzles, a bit for each.
#[derive(Clone, Copy, Default)]
pub struct Alphabet(u8);

/// Bytes, with the puzzles that are looked for in them.
#[derive(Clone)]
pub struct Text {
    pub bytes: Vec<u8>,
    pub alphabet: Alphabet,
}

impl Deref for Text {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.bytes
    }
}

impl Alphabet {
    pub fn of(recognition: Recognition) -> Self {
        let specs = SPECS.iter().rev();
        Self(specs.fold(0, |bits, spec| bits << 1 | u8::from(spec.recognition == recognition)))
    }

    pub fn specs(self) -> impl Iterator<Item = &'static Spec> {
        (0..).zip(SPECS).filter(move |(bit, _)| self.0 >> bit & 1 == 1).map(|(_, spec)| *spec)
    }

    pub fn has(self, byte: u8) -> bool {
        slot(byte) != 0 && self.specs().any(|spec| spec.is_cell(byte))
    }
}

/// One more than the number of different cells.
pub const SLOTS: usize = numbered().1;

static SLOT_OF: [u8; 256] = numbered().0;

/// A cell's number from 1, or 0 for any other byte.
pub fn slot(byte: u8) -> usize {
    usize::from(SLOT_OF[usize::from(byte)])
}

const fn numbered() -> ([u8; 256], usize) {
    let (mut slots, mut count) = ([0; 256], 1);
    let mut specs = SPECS;
    while let [spec, later @ ..] = specs {
        let mut index = 0;
        while index < 3 + spec.marks.len() {
            let cell = match index {
                0 => spec.free,
                1 => spec.wall,
                2 => spec.start.letter,
                _ => spec.marks[index - 3].letter,
            };
            if slots[cell as usize] == 0 {
                slots[cell as usize] = count as u8;
                count += 1;
            }
            index += 1;
        }
        specs = later;
    }
    (slots, count)
}
