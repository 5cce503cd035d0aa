//! The rules' answers for a whole board at once, where a move always adds the same to a state's
//! number.
//!
//! It serves rules in which each move has the same offsets from every cell that is not next to a
//! mark, and is legal where the cells that it lands on and sweeps are free.

use crate::moves::{GROUP, Moves, Next};
use crate::{Attempt, Cell, Level, Order, Piece, Puzzle, StateSpace};

/// Where the rules are asked what each move does. It is off the board, and so beside no mark.
const PROBE: Cell = Cell::new(-4, -4);

/// For a puzzle of `GROUPS` groups of moves and `POSES` layers.
pub struct Strides<const GROUPS: usize, const POSES: usize> {
    rules: Box<dyn Puzzle>,
    /// For each state, a bit for each legal move. With none, it may be one of the `exceptions`.
    legal: Vec<u8>,
    added: [Added<GROUPS>; POSES],
    /// The states next to a mark.
    exceptions: Vec<Exception<GROUPS>>,
}

/// What each move adds to a state's number, wrapping.
type Added<const GROUPS: usize> = [[u32; GROUP]; GROUPS];

struct Exception<const GROUPS: usize> {
    state: u32,
    is_goal: bool,
    legal: u8,
    added: Added<GROUPS>,
}

impl<const GROUPS: usize> Exception<GROUPS> {
    fn new(level: &Level, rules: &dyn Puzzle, from: Piece) -> Self {
        let space = StateSpace::new(level);
        let (state, mut legal, mut added) = (space.number(from), 0, [[0; GROUP]; GROUPS]);
        for (index, added) in added.as_flattened_mut().iter_mut().enumerate() {
            if let Attempt { to, refusal: None, .. } = rules.attempt(from, index) {
                *added = space.number(to).wrapping_sub(state);
                legal |= 1 << index;
            }
        }
        Self { state, is_goal: level.is_goal(from), legal, added }
    }
}

impl<const GROUPS: usize, const POSES: usize> Strides<GROUPS, POSES> {
    pub fn new(level: &Level, order: Order) -> Self {
        let (spec, grid, rules) = (level.spec(), level.grid(), level.rules(order));
        assert_eq!((rules.move_count(), spec.layers.len()), (GROUPS * GROUP, POSES));
        let cols = grid.cols();
        // With a wall all round, and as much again as a robot's far end may stick out.
        let pitch = cols + 3;
        let mut free = vec![0_u8; (grid.rows() + 4) * pitch];
        for (walls, row) in grid.walls().chunks(cols).zip(free[pitch + 1..].chunks_mut(pitch)) {
            row.iter_mut().zip(walls).for_each(|(free, wall)| *free = wall.wrapping_sub(1));
        }
        let mut added = [[[0; GROUP]; GROUPS]; POSES];
        let layers: [Vec<u8>; POSES] = std::array::from_fn(|pose| {
            let mut bits = vec![0_u8; grid.rows() * pitch];
            for (index, added) in added[pose].as_flattened_mut().iter_mut().enumerate() {
                let Attempt { to, turn, .. } = rules.attempt(Piece { cell: PROBE, pose }, index);
                let Cell { row, col } = to.cell.minus(PROBE);
                *added = ((row * cols as i32 + col) * POSES as i32 + to.pose as i32 - pose as i32)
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
            bits
        });
        let mut legal = vec![[0; POSES]; grid.walls().len()];
        for (row, cells) in legal.chunks_exact_mut(cols).enumerate() {
            let layers = layers.each_ref().map(|bits| &bits[row * pitch..][..cols]);
            for (col, cell) in cells.iter_mut().enumerate() {
                *cell = std::array::from_fn(|pose| layers[pose][col]);
            }
        }
        let (mut legal, mut exceptions) = (legal.into_flattened(), Vec::new());
        for from in beside_marks(level) {
            let exception = Exception::new(level, &*rules, from);
            legal[exception.state as usize] = 0;
            exceptions.push(exception);
        }
        Self { rules, legal, added, exceptions }
    }

    #[inline(always)]
    fn exception(&self, state: u32) -> Option<&Exception<GROUPS>> {
        if self.legal[state as usize] != 0 {
            return None;
        }
        self.exceptions.iter().find(|exception| exception.state == state)
    }
}

fn beside_marks(level: &Level) -> impl Iterator<Item = Piece> {
    let around = |&mark: &Cell| (0..9).map(move |at| mark.plus(Cell::new(at / 3 - 1, at % 3 - 1)));
    let poses = |cell| (0..level.spec().layers.len()).map(move |pose| Piece { cell, pose });
    level.marks().iter().flat_map(around).flat_map(poses).filter(|&piece| level.has_state(piece))
}

impl<const GROUPS: usize, const POSES: usize> Moves for Strides<GROUPS, POSES> {
    fn rules(&self) -> &dyn Puzzle {
        &*self.rules
    }

    #[inline(always)]
    fn is_goal(&self, state: u32) -> bool {
        self.exception(state).is_some_and(|exception| exception.is_goal)
    }

    #[inline(always)]
    fn after(&mut self, state: u32) -> impl IntoIterator<Item = Next> {
        let (legal, added) = match self.exception(state) {
            Some(exception) => (exception.legal, &exception.added),
            None => (self.legal[state as usize], &self.added[state as usize % POSES]),
        };
        std::array::from_fn::<_, GROUPS, _>(|group| Next {
            states: added[group].map(|added| state.wrapping_add(added)),
            legal: u32::from(legal) >> (GROUP * group),
        })
    }
}
