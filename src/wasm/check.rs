//! The counterexample finder's boards, shrinker and modelled mistakes.

use wasm_bindgen::prelude::*;

use super::convert::{JsSetup, spec_named, to_js};
use crate::checker::{self, Outcome};
use crate::records::Case;
use crate::{Cell, Level, Options, Piece, Sketch};

pub fn test_case(level: Level) -> Result<JsValue, JsValue> {
    let (expected, argument) = (level.answer(), level.spec().argument);
    let sketch = &Sketch::from(level);
    to_js(&Case { setup: sketch.into(), rows: sketch.rows(), expected, argument })
}

#[wasm_bindgen]
pub fn default_budget() -> usize {
    checker::DEFAULT_BUDGET
}

#[wasm_bindgen]
pub fn tests_speed(puzzle: &str) -> Result<bool, JsValue> {
    Ok(spec_named(puzzle)?.checker.tests_speed)
}

/// How many states a breadth-first search visits on a board.
#[wasm_bindgen]
pub fn visited_states(setup: &JsSetup) -> Result<usize, JsValue> {
    Ok(setup.read_level()?.trace(Options::default()).entry_count())
}

#[wasm_bindgen(unchecked_return_type = "T.Case[]")]
pub fn tricky_boards(puzzle: &str) -> Result<Vec<JsValue>, JsValue> {
    checker::tricky_boards(spec_named(puzzle)?).into_iter().map(test_case).collect()
}

#[wasm_bindgen(unchecked_return_type = "T.Case[]")]
pub fn probe_boards(puzzle: &str) -> Result<Vec<JsValue>, JsValue> {
    checker::probe_boards(spec_named(puzzle)?).into_iter().map(test_case).collect()
}

#[wasm_bindgen]
pub fn small_side(puzzle: &str) -> Result<usize, JsValue> {
    Ok(spec_named(puzzle)?.checker.small_side)
}

#[wasm_bindgen(unchecked_return_type = "T.Case[]")]
pub fn carried_boards(
    puzzle: &str,
    room: usize,
    failed: Option<JsSetup>,
) -> Result<Vec<JsValue>, JsValue> {
    let failed = failed.map(|setup| setup.read_level()).transpose()?;
    checker::carried_boards(spec_named(puzzle)?, room, failed).into_iter().map(test_case).collect()
}

#[wasm_bindgen(unchecked_return_type = "T.Diagnosis['mistake'][][]")]
pub fn tricky_purposes(puzzle: &str) -> Result<JsValue, JsValue> {
    to_js(&checker::tricky_purposes(spec_named(puzzle)?))
}

#[wasm_bindgen(unchecked_return_type = "T.Case")]
pub fn case_of(setup: &JsSetup) -> Result<JsValue, JsValue> {
    test_case(setup.read_level()?)
}

/// `ending` is the `type` of an outcome; `answer` is what was returned, if a whole number.
pub fn outcome_of(ending: &str, answer: Option<i32>) -> Outcome {
    match ending {
        "threw" => Outcome::Threw,
        "timed_out" => Outcome::TimedOut,
        _ => answer.map_or(Outcome::ReturnedOther, Outcome::Returned),
    }
}

#[wasm_bindgen]
pub struct Boards(Box<dyn Iterator<Item = Level>>);

#[wasm_bindgen]
impl Boards {
    #[wasm_bindgen(constructor)]
    pub fn new(puzzle: &str, seed: u64, budget: usize) -> Result<Self, JsValue> {
        Ok(Self(Box::new(checker::Boards::new(spec_named(puzzle)?, seed, budget))))
    }

    pub fn scouting(puzzle: &str, seed: u64) -> Result<Self, JsValue> {
        Ok(Self(Box::new(crate::replay::scouting_boards(spec_named(puzzle)?, seed))))
    }

    pub fn crowded(puzzle: &str, seed: u64) -> Result<Self, JsValue> {
        Ok(Self(Box::new(crate::replay::crowded_boards(spec_named(puzzle)?, seed))))
    }

    #[wasm_bindgen(unchecked_return_type = "T.Case | undefined")]
    pub fn next_case(&mut self) -> Result<JsValue, JsValue> {
        self.0.next().map_or(Ok(JsValue::UNDEFINED), test_case)
    }
}

#[wasm_bindgen]
pub struct Shrinker(checker::Shrinker);

#[wasm_bindgen]
impl Shrinker {
    #[wasm_bindgen(constructor)]
    pub fn new(failing: &JsSetup, seed: u64) -> Result<Self, JsValue> {
        Ok(Self(checker::Shrinker::new(failing.read_level()?, seed)))
    }

    #[wasm_bindgen(unchecked_return_type = "T.Case | undefined")]
    pub fn next_case(&mut self) -> Result<JsValue, JsValue> {
        self.0.next().map_or(Ok(JsValue::UNDEFINED), test_case)
    }

    /// Says that the case last handed out fails too.
    pub fn accept(&mut self) {
        self.0.accept();
    }
}

#[wasm_bindgen]
#[derive(Default)]
pub struct Suspects(checker::Suspects);

#[wasm_bindgen]
impl Suspects {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        Self::default()
    }

    pub fn observe(
        &mut self,
        setup: &JsSetup,
        ending: &str,
        answer: Option<i32>,
    ) -> Result<(), JsValue> {
        self.0.observe(setup.read_level()?, outcome_of(ending, answer));
        Ok(())
    }

    #[wasm_bindgen(unchecked_return_type = "T.Diagnosis['mistake'][]")]
    pub fn candidates(&self) -> Result<JsValue, JsValue> {
        to_js(&self.0.candidates())
    }

    /// `queued` has the row, the column and the layer of each state that was queued there.
    #[wasm_bindgen(unchecked_return_type = "T.Diagnosis | undefined")]
    pub fn diagnose(&self, failing: &JsSetup, queued: &[i32]) -> Result<JsValue, JsValue> {
        let piece =
            |&[row, col, pose]: &[i32; 3]| Piece { cell: Cell::new(row, col), pose: pose as usize };
        let queued = queued.as_chunks().0.iter().map(piece).collect();
        to_js(&self.0.diagnose_with(&failing.read_level()?, &queued))
    }
}
