//! A traced search that JavaScript runs in slices and copies out as typed arrays.

use js_sys::{Int32Array, Uint8Array, Uint16Array};
use wasm_bindgen::prelude::*;

use super::convert::{JsSetup, range_error, to_js};
use super::rules::parse_order;
use super::solving;
use crate::board::{Cell, Piece};
use crate::search::{GoalTest, Options, Search};

/// How many states are decoded between two copies.
const BATCH: usize = 2048;

pub fn options(order: &str, on_discovery: bool) -> Result<Options, JsValue> {
    let goal_test = if on_discovery { GoalTest::Discovery } else { GoalTest::Dequeue };
    Ok(Options { order: parse_order(order)?, goal_test })
}

#[wasm_bindgen]
pub struct RunningSearch(pub(super) Search);

#[wasm_bindgen]
impl RunningSearch {
    #[wasm_bindgen(constructor)]
    pub fn new(setup: &JsSetup, order: &str, on_discovery: bool) -> Result<Self, JsValue> {
        let options = options(order, on_discovery)?;
        Ok(Self(solving::search(setup.read_level()?, options)))
    }

    /// Takes up to `steps` more states from the queue. Returns whether the search has ended.
    pub fn advance(&mut self, steps: usize) -> bool {
        self.0.advance(steps);
        self.0.is_done()
    }

    pub fn entry_count(&self) -> usize {
        self.0.trace().entry_count()
    }

    /// How many moves are tried from every state.
    pub fn move_count(&self) -> usize {
        self.0.move_count()
    }

    pub fn steps(&self) -> usize {
        self.0.trace().steps()
    }

    /// The entry at which the search ended on the goal, or -1.
    pub fn goal(&self) -> i32 {
        self.0.trace().goal().map_or(-1, |entry| entry as i32)
    }

    /// Runs the search to its end, for what the judge wants returned.
    #[wasm_bindgen(unchecked_return_type = "T.Answer")]
    pub fn answer(&mut self) -> Result<JsValue, JsValue> {
        to_js(&self.0.answer())
    }

    /// The judge's count at an entry.
    pub fn count(&self, entry: usize) -> i32 {
        self.0.count(entry)
    }

    pub fn cost(&self, entry: usize) -> u32 {
        self.0.trace().cost(entry)
    }

    /// The entry that leaves the queue after `step` others have.
    pub fn taken(&self, step: usize) -> usize {
        self.0.trace().taken(step)
    }

    /// How many entries there are at a step.
    pub fn entered_by(&self, step: usize) -> usize {
        self.0.trace().queue_at(step).end
    }

    /// The entries in the queue at a step, from the front.
    pub fn waiting_at(&self, step: usize) -> Vec<usize> {
        self.0.trace().waiting_at(step)
    }

    /// Copies the entries from `from` on into the same places of the columns, which have room for
    /// all. A view would die when the memory grows.
    pub fn copy_entries(
        &self,
        from: usize,
        rows: &Uint16Array,
        cols: &Uint16Array,
        layers: &Uint8Array,
        parents: &Int32Array,
    ) {
        let trace = self.0.trace();
        let mut some_rows = [0; BATCH];
        let mut some_cols = [0; BATCH];
        let mut some_layers = [0; BATCH];
        for first in (from..trace.entry_count()).step_by(BATCH) {
            let count = BATCH.min(trace.entry_count() - first);
            for at in 0..count {
                let Piece { cell, layer } = trace.piece(first + at);
                (some_rows[at], some_cols[at]) = (cell.row as u16, cell.col as u16);
                some_layers[at] = layer as u8;
            }
            let start = first as u32;
            let end = (first + count) as u32;
            rows.subarray(start, end).copy_from(&some_rows[..count]);
            cols.subarray(start, end).copy_from(&some_cols[..count]);
            layers.subarray(start, end).copy_from(&some_layers[..count]);
            parents.subarray(start, end).copy_from(&trace.columns().1[first..first + count]);
        }
    }

    /// The step at which each depth begins, from `from` on.
    pub fn depth_starts(&self, from: usize) -> Vec<u32> {
        self.0.trace().columns().2.get(from..).unwrap_or_default().to_vec()
    }

    /// The cheapest of the first `known` entries that is of a state, or -1.
    pub fn entry_at(&self, row: i32, col: i32, layer: usize, known: usize) -> i32 {
        let piece = Some(Piece { cell: Cell::new(row, col), layer });
        let state = piece.filter(|&piece| self.0.level().has_state(piece));
        state
            .and_then(|state| self.0.trace().entry_among(state, known))
            .map_or(-1, |entry| entry as i32)
    }

    #[wasm_bindgen(unchecked_return_type = "T.Explained[]")]
    pub fn explain(&self, entry: usize) -> Result<JsValue, JsValue> {
        to_js(&self.0.explain(entry).as_slice())
    }

    /// The move by which `entry` was found. The start has none.
    #[wasm_bindgen(unchecked_return_type = "T.Attempt | undefined")]
    pub fn attempt_to(&self, entry: usize) -> Result<JsValue, JsValue> {
        to_js(&self.0.attempt_to(self.found(entry)?))
    }

    pub(super) fn found(&self, entry: usize) -> Result<usize, JsValue> {
        let is_found = entry < self.0.trace().entry_count();
        if is_found { Ok(entry) } else { Err(range_error("no such state")) }
    }
}
