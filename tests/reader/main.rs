//! The reader, against written examples and against boards printed and damaged at random.

mod cases;
mod decoration;
mod digits;
mod forms;
mod mutation;
mod property;

use bfs_puzzle::Fault;
use bfs_puzzle::board::FaultCode;
use bfs_puzzle::reader::{self, Reading, Wanted};

fn read(text: &str, wanted: Wanted) -> Result<Vec<Reading>, Fault> {
    let mut readings = Vec::new();
    reader::read(text, wanted, &mut |reading| readings.push(reading))?;
    Ok(readings)
}

fn boards(text: &str) -> Result<Vec<Reading>, Fault> {
    read(text, Wanted { whole: true, more: usize::MAX, ..Wanted::default() })
}

/// What the reader makes of a text, in a form that is short to write: boards as rows joined by
/// `/`, with ` + ` between them, or an error's code or reason and its place.
fn outcome(text: &str) -> String {
    outcome_for(text, Wanted::default())
}

fn outcome_for(text: &str, wanted: Wanted) -> String {
    match read(text, Wanted { whole: true, more: usize::MAX, ..wanted }) {
        Ok(boards) => {
            boards.iter().map(|board| board.setup.rows().join("/")).collect::<Vec<_>>().join(" + ")
        }
        Err(error) => {
            let cause = match (error.reason, error.code) {
                (Some(why), _) => format!("{why:?}"),
                (_, FaultCode::Missing(mark)) => format!("Missing{}", capitalised(mark)),
                (_, FaultCode::Multiple(mark)) => format!("Multiple{}s", capitalised(mark)),
                (_, code) => format!("{code:?}"),
            };
            let place = [error.row, error.col].into_iter().flatten();
            place.fold(cause, |text, number| format!("{text} {number}"))
        }
    }
}

fn capitalised(word: &str) -> String {
    word[..1].to_uppercase() + &word[1..]
}

/// How many random cases to try: `READER_CASES` asks for a long run.
fn case_count(quick: u64) -> u64 {
    std::env::var("READER_CASES").map_or(quick, |count| count.parse().expect("READER_CASES"))
}
