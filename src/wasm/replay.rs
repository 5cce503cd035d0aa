//! A solution's recorded runs, read as searches.

use wasm_bindgen::prelude::*;

use super::check::{outcome_of, test_case};
use super::convert::{JsSetup, spec_named, to_js};
use crate::checker::{self, Outcome};
use crate::replay::{self, Role};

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

/// A board on which a modelled mistake is wrong, the answer that it gives, and its search.
#[wasm_bindgen(unchecked_return_type = "[T.Case, number, T.Replay] | undefined")]
pub fn example_of(mistake: &str, near: &JsSetup) -> Result<Option<Vec<JsValue>>, JsValue> {
    let Some(run) = checker::example_of(mistake, near.read_level()?) else { return Ok(None) };
    let Outcome::Returned(answer) = run.outcome else { return Ok(None) };
    let numbers = [Role::Row, Role::Col, Role::Row2, Role::Col2]
        [..2 * run.level.spec().robot_cells()]
        .to_vec();
    let replay =
        replay::Probes::default().replay(&run, Some(&replay::Roles { numbers, origin: 0 }));
    Ok(Some(vec![test_case(run.level)?, answer.into(), to_js(&replay)?]))
}

#[wasm_bindgen(unchecked_return_type = "T.Diagnosis['mistake'][]")]
pub fn modelled_mistakes(puzzle: &str) -> Result<JsValue, JsValue> {
    let mut mistakes = Vec::new();
    for flaw in checker::flaws(spec_named(puzzle)?) {
        mistakes.extend((!mistakes.contains(&flaw.mistake())).then_some(flaw.mistake()));
    }
    to_js(&mistakes)
}
