//! A check, and the modelled mistakes.

use serde::Serialize;
use serde_wasm_bindgen::{Serializer, from_value};
use wasm_bindgen::prelude::*;

use super::convert::{JsSetup, spec_named};
use crate::check;

/// Flattened fields make serde write a map, which is to arrive as a plain object too.
pub fn to_js(value: &impl Serialize) -> Result<JsValue, JsValue> {
    Ok(value.serialize(&Serializer::new().serialize_maps_as_objects(true))?)
}

#[wasm_bindgen]
pub struct Check(pub(super) check::Check);

#[wasm_bindgen]
impl Check {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "T.PuzzleName")] puzzle: &str,
        #[wasm_bindgen(unchecked_param_type = "T.Settings")] settings: JsValue,
        boards: Option<Vec<JsSetup>>,
    ) -> Result<Self, JsValue> {
        let boards = boards.iter().flatten().map(JsSetup::read_level).collect::<Result<_, _>>()?;
        Ok(Self(check::Check::new(spec_named(puzzle)?, from_value(settings)?, boards)))
    }

    #[wasm_bindgen(unchecked_return_type = "T.Request | undefined")]
    pub fn next_request(&mut self) -> Result<JsValue, JsValue> {
        to_js(&self.0.next_request(js_sys::Date::now()))
    }

    pub fn tell(
        &mut self,
        job: usize,
        #[wasm_bindgen(unchecked_param_type = "T.Outcome")] outcome: JsValue,
    ) -> Result<(), JsValue> {
        self.0.tell(job, from_value(outcome)?);
        Ok(())
    }

    pub fn tell_sites(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "readonly T.Site[]")] sites: JsValue,
    ) -> Result<(), JsValue> {
        self.0.tell_sites(from_value(sites)?);
        Ok(())
    }

    pub fn tell_other_sites(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "readonly T.Site[]")] sites: JsValue,
    ) -> Result<(), JsValue> {
        self.0.tell_other_sites(from_value(sites)?);
        Ok(())
    }

    pub fn tell_recorded(
        &mut self,
        job: usize,
        #[wasm_bindgen(unchecked_param_type = "T.Outcome")] outcome: JsValue,
        events: &[i32],
        is_cut: bool,
    ) -> Result<(), JsValue> {
        self.0.tell_recorded(job, from_value(outcome)?, events, is_cut);
        Ok(())
    }

    pub fn tell_newer(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "T.NewerFeature")] feature: JsValue,
    ) -> Result<(), JsValue> {
        self.0.tell_newer(from_value(feature)?);
        Ok(())
    }

    pub fn reread(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "T.Roles")] roles: JsValue,
    ) -> Result<bool, JsValue> {
        Ok(self.0.reread(&from_value(roles)?))
    }

    #[wasm_bindgen(unchecked_return_type = "T.Report")]
    pub fn report(&self) -> Result<JsValue, JsValue> {
        to_js(&self.0.report())
    }

    #[wasm_bindgen(unchecked_return_type = "T.AnyReport")]
    pub fn any_report(&self) -> Result<JsValue, JsValue> {
        to_js(&self.0.any_report())
    }
}

#[wasm_bindgen(unchecked_return_type = "T.Resemblance | undefined")]
pub fn resemblance_of_unfit(
    puzzle: &str,
    #[wasm_bindgen(unchecked_param_type = "T.SourceClues")] clues: JsValue,
) -> Result<JsValue, JsValue> {
    to_js(&check::resemblance_of_unfit(spec_named(puzzle)?, &from_value(clues)?))
}

/// The puzzles that a solution may be for, by its text alone.
#[wasm_bindgen(unchecked_return_type = "T.Resemblance")]
pub fn candidates(
    #[wasm_bindgen(unchecked_param_type = "T.SourceClues")] clues: JsValue,
) -> Result<JsValue, JsValue> {
    to_js(&check::candidates(&from_value(clues)?))
}

/// The problem's first sample.
#[wasm_bindgen(unchecked_return_type = "T.Setup")]
pub fn first_sample(puzzle: &str) -> Result<JsValue, JsValue> {
    to_js(&check::Case::from(&check::probe_boards(spec_named(puzzle)?)[0]).setup)
}

/// A modelled mistake's run on a board where it is wrong.
#[wasm_bindgen(unchecked_return_type = "T.Trial | undefined")]
pub fn example_of(mistake: &str, near: &JsSetup) -> Result<JsValue, JsValue> {
    to_js(&check::example_of(mistake, near.read_level()?))
}

#[wasm_bindgen(unchecked_return_type = "T.Diagnosis['mistake'][]")]
pub fn modelled_mistakes(puzzle: &str) -> Result<JsValue, JsValue> {
    let mut mistakes = Vec::new();
    for flaw in check::flaws(spec_named(puzzle)?) {
        mistakes.extend((!mistakes.contains(&flaw.mistake())).then_some(flaw.mistake()));
    }
    to_js(&mistakes)
}
