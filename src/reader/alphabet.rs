//! The characters that are a cell of some puzzle, gathered from the list of puzzles.

use crate::puzzles::SPECS;

/// One more than the number of different cells.
pub const SLOTS: usize = numbered().1;

static SLOT_OF: [u8; 256] = numbered().0;

/// A cell's number from 1, or 0 for any other byte.
pub fn slot(byte: u8) -> usize {
    usize::from(SLOT_OF[usize::from(byte)])
}

pub fn is_cell(byte: u8) -> bool {
    slot(byte) != 0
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
