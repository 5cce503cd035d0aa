//! The tables that follow from the list of puzzles.
//!
//! Each tool has a table of its own, so that a WebAssembly bundle holds only the tools that it
//! exports.

use crate::board::Spec;
use crate::puzzles::shared::{Games, Solver, TestBoards};

macro_rules! tables {
    ($($name:ident: $export:ident -> $result:ty,)*) => {
        pub static SPECS: &[&Spec] = &[$(&super::$name::SPEC),*];
        static SOLVERS: &[&Solver] = &[$(&super::$name::SOLVER),*];
        static GAMES: &[&Option<Games>] = &[$(&super::$name::GAMES),*];
        static TEST_BOARDS: &[&TestBoards] = &[$(&super::$name::boards::TEST_BOARDS),*];
    };
}
with_puzzles!(tables);

pub fn named(name: &str) -> Option<&'static Spec> {
    SPECS.iter().copied().find(|spec| spec.name == name)
}

fn index_of(spec: &Spec) -> Option<usize> {
    SPECS.iter().position(|&listed| std::ptr::eq(listed, spec))
}

pub fn solver_of(spec: &Spec) -> &'static Solver {
    index_of(spec).map_or(&Solver::NONE, |index| SOLVERS[index])
}

pub fn games_of(spec: &Spec) -> Option<&'static Games> {
    GAMES[index_of(spec)?].as_ref()
}

pub fn test_boards_of(spec: &Spec) -> &'static TestBoards {
    TEST_BOARDS[index_of(spec).expect("only a listed puzzle is checked")]
}
