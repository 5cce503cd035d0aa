//! The counterexample finder's boards, shrinker and modelled mistakes.

use serde::Serialize;
use wasm_bindgen::prelude::*;

use super::convert::{JsSetup, SetupRecord, judge_answer, kind_named, to_js};
use crate::check::mistakes::{self, Outcome};
use crate::{Board, Options, Setup, check};

#[wasm_bindgen(typescript_custom_section)]
const TYPES: &str = r#"import type * as C from "../../www/check/types.ts";"#;

/// A board with its right answer, or `undefined`.
fn test_case(board: Option<Board>) -> JsValue {
    #[derive(Serialize)]
    struct CaseRecord<'a> {
        setup: SetupRecord<'a>,
        rows: Vec<String>,
        expected: i32,
    }
    board.map_or(JsValue::UNDEFINED, |board| {
        let expected = judge_answer(board.answer());
        let setup = Setup::from(board);
        to_js(&CaseRecord { setup: SetupRecord::from(&setup), rows: setup.rows(), expected })
    })
}

#[wasm_bindgen]
pub fn default_budget() -> usize {
    check::DEFAULT_BUDGET
}

/// How many states a breadth-first search visits on a board.
#[wasm_bindgen]
pub fn visited_states(setup: &JsSetup) -> Result<usize, JsValue> {
    Ok(setup.read_board()?.trace(Options::default()).entry_count())
}

#[wasm_bindgen(unchecked_return_type = "C.Case[]")]
pub fn tricky_boards(puzzle: &str) -> Result<Vec<JsValue>, JsValue> {
    Ok(check::tricky_boards(kind_named(puzzle)?).into_iter().map(Some).map(test_case).collect())
}

#[wasm_bindgen]
pub struct Boards(check::Boards);

#[wasm_bindgen]
impl Boards {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &str, seed: u64, budget: usize) -> Result<Self, JsValue> {
        Ok(Self(check::Boards::new(kind_named(puzzle)?, seed, budget)))
    }

    #[wasm_bindgen(unchecked_return_type = "C.Case | undefined")]
    pub fn next_case(&mut self) -> JsValue {
        test_case(self.0.next())
    }
}

#[wasm_bindgen]
pub struct Shrinker(check::Shrinker);

#[wasm_bindgen]
impl Shrinker {
    #[wasm_bindgen(constructor)]
    pub fn new(failing: &JsSetup, seed: u64) -> Result<Self, JsValue> {
        Ok(Self(check::Shrinker::new(failing.read_board()?, seed)))
    }

    #[wasm_bindgen(unchecked_return_type = "C.Case | undefined")]
    pub fn next_case(&mut self) -> JsValue {
        test_case(self.0.next())
    }

    /// Says that the case last handed out fails too.
    pub fn accept(&mut self) {
        self.0.accept();
    }
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Suspects(mistakes::Suspects);

#[wasm_bindgen]
impl Suspects {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    /// `ending` is the `type` of an outcome; `answer` is what was returned, if a whole number.
    pub fn observe(
        &mut self,
        setup: &JsSetup,
        ending: &str,
        answer: Option<i32>,
    ) -> Result<(), JsValue> {
        let outcome = match ending {
            "threw" => Outcome::Threw,
            "timed_out" => Outcome::TimedOut,
            _ => answer.map_or(Outcome::ReturnedOther, Outcome::Returned),
        };
        self.0.observe(setup.read_board()?, outcome);
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "C.Diagnosis | undefined")]
    pub fn diagnose(&self, failing: &JsSetup) -> Result<JsValue, JsValue> {
        Ok(to_js(&self.0.diagnose(&failing.read_board()?)))
    }
}
