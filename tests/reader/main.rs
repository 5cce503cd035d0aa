//! The reader, against written examples and against boards printed and damaged at random.

mod cases;
mod decoration;
mod forms;
mod mutation;
mod property;

use bfs_puzzle::parse;

/// What the reader makes of a text, in a form that is short to write: boards as rows joined by
/// `/`, with ` + ` between them, or an error's code or reason and its place.
fn outcome(text: &str) -> String {
    match parse::boards(text, None) {
        Ok(boards) => {
            boards.iter().map(|board| board.setup.rows().join("/")).collect::<Vec<_>>().join(" + ")
        }
        Err(error) => {
            let cause = error.reason.map_or(format!("{:?}", error.code), |why| format!("{why:?}"));
            let place = [error.row, error.col].into_iter().flatten();
            place.fold(cause, |text, number| format!("{text} {number}"))
        }
    }
}

/// How many random cases to try: `READER_CASES` asks for a long run.
fn case_count(quick: u64) -> u64 {
    std::env::var("READER_CASES").map_or(quick, |count| count.parse().expect("READER_CASES"))
}
