//! A solution's recorded runs, read as searches.

use wasm_bindgen::prelude::*;

use super::check::{outcome_of, test_case};
use super::convert::{JsSetup, to_js};
use crate::replay;

#[wasm_bindgen]
pub struct Recording(replay::Recording);

#[wasm_bindgen]
impl Recording {
    #[wasm_bindgen(constructor)]
    pub fn new(
        setup: &JsSetup,
        sites: &[i32],
        events: &[i32],
        ending: &str,
        answer: Option<i32>,
        is_cut: bool,
    ) -> Result<Self, JsValue> {
        let outcome = outcome_of(ending, answer);
        Ok(Self(replay::Recording::new(setup.read_level()?, sites, events, outcome, is_cut)))
    }
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Probes(replay::Probes);

#[wasm_bindgen]
impl Probes {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn add(&mut self, recording: Recording) {
        self.0.add(recording.0);
    }

    #[wasm_bindgen(unchecked_return_type = "T.Replay | undefined")]
    pub fn replay(
        &self,
        subject: Recording,
        #[wasm_bindgen(unchecked_param_type = "T.Roles | undefined")] roles: JsValue,
    ) -> Result<JsValue, JsValue> {
        let roles: Option<replay::Roles> = serde_wasm_bindgen::from_value(roles)?;
        to_js(&self.0.replay(&subject.0, roles.as_ref()))
    }

    /// The boards to try next, and whether the run repeated states.
    #[wasm_bindgen(unchecked_return_type = "[T.Case[], boolean]")]
    pub fn leads(&mut self, run: Recording, seed: u64) -> Result<Vec<JsValue>, JsValue> {
        let leads = self.0.leads(&run.0, seed);
        let boards: js_sys::Array =
            leads.boards.into_iter().map(test_case).collect::<Result<_, _>>()?;
        Ok(vec![boards.into(), leads.repeats.into()])
    }
}
