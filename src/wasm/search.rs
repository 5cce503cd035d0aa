//! A traced search that JavaScript runs in time slices and copies out as typed arrays.

use js_sys::{Int32Array, Reflect, Uint32Array};
use wasm_bindgen::prelude::*;
use web_sys::Performance;

use super::convert::{JsPiece, JsSetup, range_error, to_js};
use crate::{GoalTest, Options, Order, Search};

const STEPS_BETWEEN_CLOCK_READS: usize = 4096;

fn parse_order(order: &str) -> Result<Order, JsValue> {
    Order::parse(order).ok_or_else(|| range_error("order must have each of U, D, L and R once"))
}

#[wasm_bindgen]
pub fn is_order(order: &str) -> bool {
    Order::parse(order).is_some()
}

#[wasm_bindgen]
pub struct RunningSearch(Search);

#[wasm_bindgen]
impl RunningSearch {
    #[wasm_bindgen(constructor)]
    pub fn new(setup: &JsSetup, order: &str, on_discovery: bool) -> Result<Self, JsValue> {
        let goal_test = if on_discovery { GoalTest::Discovery } else { GoalTest::Dequeue };
        let options = Options { order: parse_order(order)?, goal_test };
        Ok(Self(Search::new(setup.read_board()?, options)))
    }

    /// Searches on for about `milliseconds`. Returns whether the search has ended.
    pub fn advance(&mut self, milliseconds: f64) -> Result<bool, JsValue> {
        // Taken from the global scope, since Node and workers have no `window`.
        let clock: Performance =
            Reflect::get(&js_sys::global(), &"performance".into())?.unchecked_into();
        let deadline = clock.now() + milliseconds;
        loop {
            self.0.advance(STEPS_BETWEEN_CLOCK_READS);
            if self.0.is_done() || clock.now() >= deadline {
                return Ok(self.0.is_done());
            }
        }
    }

    pub fn steps(&self) -> usize {
        self.0.trace().steps()
    }

    /// The entry at which the search ended on the goal, or -1.
    pub fn goal(&self) -> i32 {
        self.0.trace().goal().map_or(-1, |entry| entry as i32)
    }

    /// Copies the entries from `from` on into the same places of the two columns, which have room
    /// for every state. Returns the number of entries. A view would die when the memory grows.
    pub fn copy_entries(&self, from: usize, states: &Uint32Array, parents: &Int32Array) -> usize {
        let (all_states, all_parents, _) = self.0.trace().columns();
        let end = all_states.len();
        states.subarray(from as u32, end as u32).copy_from(&all_states[from..]);
        parents.subarray(from as u32, end as u32).copy_from(&all_parents[from..]);
        end
    }

    /// The first entry of each depth from `from` on.
    pub fn depth_starts(&self, from: usize) -> Vec<u32> {
        self.0.trace().columns().2[from..].to_vec()
    }

    #[wasm_bindgen(unchecked_return_type = "T.Explained[]")]
    pub fn explain(&self, entry: usize) -> JsValue {
        to_js(&self.0.explain(entry))
    }

    /// The moves from the start to `entry`.
    #[cfg(feature = "tools")]
    #[wasm_bindgen(unchecked_return_type = "T.Move[]")]
    pub fn moves_to(&self, entry: usize) -> JsValue {
        let path = self.0.trace().path_to(entry).into_iter();
        let moves = path.filter_map(|entry| Some(self.0.attempt_to(entry)?.motion));
        to_js(&moves.collect::<Vec<_>>())
    }

    #[wasm_bindgen(unchecked_return_type = "T.Attempt | undefined")]
    pub fn attempt_to(&self, entry: usize) -> JsValue {
        to_js(&self.0.attempt_to(entry))
    }

    #[wasm_bindgen(unchecked_return_type = "T.Attempt[]")]
    pub fn attempts_from(&self, from: &JsPiece) -> JsValue {
        to_js(&self.0.attempts_from(from.read()).collect::<Vec<_>>())
    }
}
