//! A puzzle's rules as the search reads them: from a state's number to those of the next.

use crate::{Attempt, Cell, Level, Piece, Puzzle, StateSpace};

pub trait Moves {
    fn is_goal(&self, state: u32) -> bool;

    /// The states that moves lead to, in the order tried. A refused move may give `state` itself.
    fn after(&mut self, state: u32) -> impl IntoIterator<Item = u32>;
}

/// Asks the rules each time.
pub struct Asked<'a> {
    level: &'a Level,
    rules: &'a dyn Puzzle,
    space: StateSpace,
    successors: Vec<Piece>,
}

impl<'a> Asked<'a> {
    pub fn new(level: &'a Level, rules: &'a dyn Puzzle) -> Self {
        Self { level, rules, space: StateSpace::new(level), successors: Vec::new() }
    }
}

impl Moves for Asked<'_> {
    #[inline]
    fn is_goal(&self, state: u32) -> bool {
        self.level.is_goal(self.space.piece(state))
    }

    #[inline]
    fn after(&mut self, state: u32) -> impl IntoIterator<Item = u32> {
        self.successors.clear();
        self.rules.successors(self.space.piece(state), &mut self.successors);
        self.successors.iter().map(|&piece| self.space.number(piece))
    }
}

const MOST_POSES: usize = 2;
const MOST_MOVES: usize = 8;
/// Where the rules are asked what each move does. It is off the board, and so beside no mark.
const PROBE: Cell = Cell::new(-4, -4);

/// The rules' answers for a whole board, where a move always adds the same to a state's number.
pub struct Strides {
    /// For each pose and then each cell, a bit for each legal move. 0 means "ask the rules".
    legal: Vec<u8>,
    added: [[u32; MOST_MOVES]; MOST_POSES],
    /// 1 where there are two poses, so that it is both the mask and the width of the pose's bits.
    pose_bit: u32,
    cells: usize,
}

impl Strides {
    pub fn new(level: &Level, rules: &dyn Puzzle) -> Self {
        let (spec, grid) = (level.spec(), level.grid());
        let (cols, cells, poses) = (grid.cols(), grid.walls().len(), spec.layers.len());
        // With a wall all round, and as much again as a robot's far end may stick out.
        let pitch = cols + 3;
        let mut free = vec![0_u8; (grid.rows() + 4) * pitch];
        for (walls, row) in grid.walls().chunks(cols).zip(free[pitch + 1..].chunks_mut(pitch)) {
            row.iter_mut().zip(walls).for_each(|(free, wall)| *free = wall.wrapping_sub(1));
        }
        let mut legal = Vec::with_capacity(poses * cells);
        let mut added = [[0; MOST_MOVES]; MOST_POSES];
        for (pose, added) in added[..poses].iter_mut().enumerate() {
            let mut bits = vec![0_u8; grid.rows() * pitch];
            for (index, added) in added[..rules.move_count()].iter_mut().enumerate() {
                let Attempt { to, turn, .. } = rules.attempt(Piece { cell: PROBE, pose }, index);
                let Cell { row, col } = to.cell.minus(PROBE);
                *added = ((row * cols as i32 + col) * poses as i32 + to.pose as i32 - pose as i32)
                    as u32;
                let [first, last] = spec.covers(to);
                let [first, last, swept] =
                    [first, last, turn.map_or(last, |turn| turn.swept)].map(|cell| {
                        let Cell { row, col } = cell.minus(PROBE);
                        &free[(row + 1) as usize * pitch + (col + 1) as usize..][..bits.len()]
                    });
                for (((bits, first), last), swept) in
                    bits.iter_mut().zip(first).zip(last).zip(swept)
                {
                    *bits |= first & last & swept & (1 << index);
                }
            }
            for mark in level.marks() {
                for row in (mark.row - 1).max(0) as usize..grid.rows().min(mark.row as usize + 2) {
                    bits[row * pitch..][(mark.col - 1).max(0) as usize..mark.col as usize + 2]
                        .fill(0);
                }
            }
            bits.chunks(pitch).for_each(|row| legal.extend_from_slice(&row[..cols]));
        }
        Self { legal, added, pose_bit: poses as u32 - 1, cells }
    }

    /// For rules of `N` moves.
    pub fn or<'a, const N: usize>(&'a self, asked: Asked<'a>) -> impl Moves {
        Looked::<N> { strides: self, asked }
    }
}

struct Looked<'a, const N: usize> {
    strides: &'a Strides,
    asked: Asked<'a>,
}

impl<const N: usize> Looked<'_, N> {
    #[inline(always)]
    fn legal(&self, state: u32) -> u8 {
        let Strides { legal, pose_bit, cells, .. } = self.strides;
        legal[(state & pose_bit) as usize * cells + (state >> pose_bit) as usize]
    }

    #[cold]
    fn ask(&mut self, state: u32) -> [u32; N] {
        let mut next = self.asked.after(state).into_iter();
        std::array::from_fn(|_| next.next().unwrap_or(state))
    }
}

impl<const N: usize> Moves for Looked<'_, N> {
    #[inline(always)]
    fn is_goal(&self, state: u32) -> bool {
        self.legal(state) == 0 && self.asked.is_goal(state)
    }

    #[inline(always)]
    fn after(&mut self, state: u32) -> impl IntoIterator<Item = u32> {
        let legal = u32::from(self.legal(state));
        if legal == 0 {
            return self.ask(state);
        }
        let added = &self.strides.added[(state & self.strides.pose_bit & 1) as usize];
        std::array::from_fn(|index| state.wrapping_add(added[index] * (legal >> index & 1)))
    }
}
