//! The letters that count as cells while a text is read.

use crate::board::{FREE, Recognition, Spec};
use crate::puzzles::SPECS;

/// The cells of the puzzles that one reading looks for.
#[derive(Clone, Copy, Default)]
pub struct Alphabet {
    /// A bit for each byte from the space on.
    bits: u64,
    /// The one puzzle that is looked for, where its cells count only because it is expected.
    only: Option<&'static Spec>,
}

impl Alphabet {
    pub const EMPTY: Self = Self { bits: 0, only: None };

    /// The alphabets to read a text with, the likeliest first.
    pub fn to_try(asked: Option<&Spec>, expected: Option<&'static Spec>) -> [Option<Self>; 3] {
        let [common, rare] = [Recognition::ByItsCells, Recognition::WhereNoOtherIs]
            .map(|kind| Self::of(&|spec| spec.recognition == kind));
        let own = expected
            .map(|only| Self { only: Some(only), ..Self::of(&|spec| spec == only) })
            .filter(|own| [common, rare].iter().all(|it| own.bits & !it.bits != 0));
        match asked.is_some_and(|spec| spec.recognition == Recognition::WhereNoOtherIs) {
            true => [own, Some(rare), Some(common)],
            false => [own, Some(common), Some(rare)],
        }
    }

    fn of(is_looked_for: &dyn Fn(&Spec) -> bool) -> Self {
        let is_cell = |byte| SPECS.iter().any(|spec| is_looked_for(spec) && spec.is_cell(byte));
        let bits = (0..64).fold(0, |bits, bit| bits | u64::from(is_cell(b' ' + bit)) << bit);
        Self { bits, only: None }
    }

    pub fn has(self, byte: u8) -> bool {
        matches!(byte, b' '..=b'_') && self.bits >> (byte - b' ') & 1 == 1
    }

    pub fn specs(self) -> impl Iterator<Item = &'static Spec> {
        let is_looked_for = move |spec: &&Spec| match self.only {
            Some(only) => only == *spec,
            None => self.has(spec.letter_of(FREE)),
        };
        SPECS.iter().copied().filter(is_looked_for)
    }
}
