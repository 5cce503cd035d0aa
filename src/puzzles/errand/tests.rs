use serde_json::json;

use super::{KEY, SPEC, WITH_KEY};
use crate::puzzles::ricochet;
use crate::reader::{self, Wanted};
use crate::{Cell, Code, EditRefusal, Fault, GOAL, Level, Options, Piece, Sketch, parse};

fn read(text: &str, wanted: Wanted) -> Result<Sketch, Fault> {
    Ok(reader::read(text, wanted)?.remove(0).sketch)
}

fn sketch(text: &str) -> Sketch {
    read(text, Wanted::default()).unwrap()
}

fn level(text: &str) -> Level {
    sketch(text).validate().unwrap()
}

fn edited(
    text: &str,
    change: impl Fn(&mut Sketch) -> Result<(), EditRefusal>,
) -> Result<String, EditRefusal> {
    let mut changed = sketch(text);
    change(&mut changed).inspect_err(|_| assert_eq!(changed, sketch(text)))?;
    assert!(changed.is_writable());
    Ok(changed.rows().join("/"))
}

#[test]
fn it_is_recognised_in_a_paste() {
    for text in
        ["AVZ/WWV/KVV", "maps = [\"AVZ\", \"WWV\", \"KVV\"]", "Input:\na v z\nw w v\nk v v\n"]
    {
        let read = sketch(text);
        assert_eq!((read.spec, read.rows().join("/").as_str()), (&SPEC, "AVZ/WWV/KVV"), "{text}");
    }
}

#[test]
fn blank_lines_part_its_boards_only_where_each_has_every_mark() {
    let count =
        |text| reader::read(text, Wanted { several: true, ..Wanted::default() }).unwrap().len();
    assert_eq!(count("AVZ\nKVV\n\nZVA\nVVK"), 2);
    assert_eq!(count("AVZ\nVVV\n\nVVV\nVVK"), 1);
}

#[test]
fn its_faults_are_named_after_its_marks() {
    let fault = |text, spec| {
        json!(read(text, Wanted { spec, whole: true, ..Wanted::default() }).unwrap_err())
    };
    let missing = fault("AVZ/VVV", None);
    assert_eq!(
        [&missing["code"], &missing["mark"], &missing["puzzle"]],
        ["missing_key", "key", "errand"]
    );
    assert_eq!(fault("AKZ/VVK", None)["code"], "multiple_keys");
    assert_eq!(fault("AAZ/VVK", None)["code"], "multiple_starts");
    assert_eq!(fault("AKZ/VVG", None)["code"], "unknown_character");
    let wrong = fault("AKZ/VVV", Some(&ricochet::SPEC));
    assert_eq!(
        [&wrong["code"], &wrong["puzzle"], &wrong["wanted"]],
        ["wrong_puzzle", "errand", "ricochet"]
    );
}

#[test]
fn the_two_puzzle_types_never_look_for_it() {
    assert_eq!(parse::board("AKZ/VVV", None).unwrap_err().code, Code::Empty);
}

#[test]
fn no_edit_hides_its_second_mark() {
    let key = Cell::new(0, 1);
    assert_eq!(edited("AKZ/VWV", |it| it.place_mark(KEY, Cell::new(1, 1))), Ok("AVZ/VKV".into()));
    assert_eq!(edited("AKZ/VWV", |it| it.place_mark(GOAL, key)), Err(EditRefusal::Overlap));
    assert_eq!(edited("AKZ/VWV", |it| it.place_start(key)), Err(EditRefusal::Overlap));
    assert_eq!(edited("AKZ/VWV", Sketch::turn_start), Ok("AKZ/VWV".into()));
    let mut filled = sketch("AKZ/VWV");
    filled.grid.cells().for_each(|cell| filled.paint(cell, true));
    assert_eq!(filled.rows(), ["AKZ", "WWW"]);
}

#[test]
fn what_is_cut_off_moves_to_the_nearest_room() {
    let resize = |text, rows, cols| edited(text, |it| it.resize(rows, cols));
    assert_eq!(resize("VVVA/VVZK", 2, 3), Ok("VVA/VKZ".into()));
    assert_eq!(resize("VWA/ZKV", 2, 2), Ok("AW/ZK".into()));
    assert_eq!(resize("WWA/ZKV", 2, 2), Ok("WA/ZK".into()));
    assert_eq!(resize("VVA/VVV", 2, 2), Ok("VA/VV".into()));
    assert_eq!(resize("AKZ/VVV", 1, 2), Err(EditRefusal::NoRoom));
}

#[test]
fn the_search_passes_the_goal_until_it_has_the_key() {
    let level = level("AVZVK/WWWWW");
    assert_eq!((level.least_moves(), level.answer()), (Some(6), 7));
    let trace = level.trace(Options::default());
    assert_eq!(trace.piece(trace.goal().unwrap()), Piece { cell: level.goal(), pose: WITH_KEY });
}

#[test]
fn a_game_in_hand_is_solved_but_not_written() {
    let mut game = sketch("AVZVK/WWWWW");
    game.start = Some(Piece { cell: Cell::new(0, 3), pose: WITH_KEY });
    assert!(!game.is_writable());
    assert_eq!(game.validate().unwrap().least_moves(), Some(1));
}

#[test]
fn a_walk_is_legal_moves_that_end_by_the_goal() {
    let is_walk = |states: &[(i32, usize)]| {
        let pieces = states.iter().map(|&(col, pose)| Piece { cell: Cell::new(0, col), pose });
        level("AZK/WWW").is_walk(&pieces.collect::<Vec<_>>())
    };
    assert!(is_walk(&[]) && is_walk(&[(1, 0), (2, 1), (1, 1)]));
    assert!(!is_walk(&[(1, 0), (2, 1), (1, 1), (0, 1)]));
    assert!(!is_walk(&[(1, 1)]) && !is_walk(&[(2, 1)]) && !is_walk(&[(i32::MAX, 9), (1, 0)]));
}

#[cfg(feature = "tools")]
#[test]
fn it_is_printed_and_solved_in_the_judges_shape() {
    use crate::{solve, writer};

    let literal = writer::literal(&sketch("AKZ/VWV"), writer::language("json").unwrap());
    assert_eq!(literal, r#"["AKZ", "VWV"]"#);
    assert_eq!(solve::strings(&SPEC, b"AZKVWV".into(), 2, 3), Some(4));
    assert_eq!(solve::strings(&SPEC, b"AZVVWV".into(), 2, 3), None);
}

#[cfg(feature = "tools")]
#[test]
fn it_is_generated() {
    use crate::generator::{Difficulty, Generator, Request};

    for (rows, cols, min_moves) in [(1, 3, 2), (2, 2, 2), (7, 9, 25)] {
        for seed in 0..5 {
            let request =
                Request { spec: &SPEC, rows, cols, min_moves, difficulty: Difficulty::Hard, seed };
            let made = Generator::new(request).unwrap().finish().unwrap();
            assert!(made.least_moves() >= Some(min_moves), "{made:?}");
            assert_eq!(level(&Sketch::from(made.clone()).rows().join("/")), made);
        }
    }
}

#[cfg(feature = "check")]
#[test]
fn a_wrong_solution_to_it_is_named_and_shrunk() {
    use crate::checker::{Boards, Ending, Model, Outcome, Shrinker, Suspects};

    let depth_first = &Model::all(&SPEC)[0];
    let run = |level: &Level| match depth_first.solve(level).0 {
        Ending::Arrives(moves) => moves as i32 + 1,
        _ => -1,
    };
    let mut suspects = Suspects::default();
    Boards::new(&SPEC, 1, 60)
        .for_each(|level| suspects.observe(level.clone(), Outcome::Returned(run(&level))));
    let fails = |level: &Level| run(level) != level.answer();
    let mut failing = Boards::new(&SPEC, 1, 60).filter(fails).last().unwrap();
    let mut shrinker = Shrinker::new(failing.clone(), 1);
    while let Some(smaller) = shrinker.next() {
        assert!(Sketch::from(smaller.clone()).is_writable());
        if fails(&smaller) {
            shrinker.accept();
            failing = smaller;
        }
    }
    assert!(failing.grid().walls().len() <= 9, "{failing:?}");
    assert_eq!(suspects.diagnose(&failing).unwrap().mistake, "depth_first");
}
