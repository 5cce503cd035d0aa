//! A few boards to try by hand, for a solution that cannot be run here.

use super::boards::Recipes;
use super::read_all;
use crate::puzzles::BLOCK;
use crate::{Board, Kind};

const RICOCHET_BOARDS: &[&str] = &[
    "R.G./..../....",
    "R../..D/.../D../..G",
    ".D../..../G.../R.DD",
    "....D./....DD/....../D.D.../D.R.../...G..",
    "D.D....DD.D./.D.........G/D..DDDDDD.../..D.D..DDDD./.....D..D.DD/.DD......DDD/\
     D....DRD.DD./.DDDDD...DDD/...D......../.DD...D.DDDD/.DD.D.D..DD./D...D....D.D",
];

const BLOCK_BOARDS: &[&str] = &[
    "00001001/11001001/00101001/00000001/10100011/00111111/00000010/11110000",
    "0000110110/1100000100/0000100110/0011001010/1000010010/\
     0001100100/0000100000/0110001100/0000001001/0001010000",
    "0010011001/0010001011/1000100111/1001111101/0010100111/\
     0010000010/0110010010/0111010000/0011001000/0000000010",
    "000001001100/001000000000/111111111110/000000001100/001001001100/011111111101/\
     001000001100/000001000000/011111111111/011111111111/001000001100/000001000000",
];

/// Boards that between them expose every modelled mistake, from small to large.
pub fn tricky_boards(kind: &'static Kind) -> Vec<Board> {
    let mut boards = read_all(kind, if *kind == BLOCK { BLOCK_BOARDS } else { RICOCHET_BOARDS });
    // For the block an open board of the largest size; for ricochet the longest route.
    boards.extend((Recipes::of(kind).extremes)().pop());
    boards
}
