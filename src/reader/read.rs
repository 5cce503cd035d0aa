//! Runs the stages in order, once for each alphabet that is tried.

use super::alphabet::Alphabet;
use super::draft::{Draft, Note, RowForm};
use super::drafts::Drafts;
use super::fold::Folded;
use super::part::Text;
use super::tally::Shape;
use super::wanted::Wanted;
use super::{cells, choose};
use crate::board::{Fault, FaultCode, Level, Reason, Setup, Spec};
use serde::Serialize;
use ts_rs::TS;

/// For each alphabet, the copies of a text that its drafts point into.
type Room = [[Text; 3]; 3];

/// The most text that is read, in UTF-8 bytes.
pub const MAX_TEXT_BYTES: usize = 16 << 20;
/// With this many boards in so many bytes at its head, a text is not read on to count the rest.
const COUNTLESS: (usize, usize) = (1000, 1 << 18);

/// A board, with what was dropped or reinterpreted to get it.
#[derive(Debug, PartialEq, Serialize, TS)]
pub struct Reading {
    pub setup: Setup,
    pub notes: Vec<Note>,
}

impl Level {
    /// Reads one board from text as people paste it. Without `puzzle`, that is recognised.
    pub fn read(text: &str, puzzle: Option<&'static Spec>) -> Result<Self, Fault> {
        let mut found = None;
        let wanted = Wanted { spec: puzzle, whole: true, ..Wanted::default() };
        read(text, wanted, &mut |reading| found = Some(reading.setup))?;
        found.ok_or(Fault::new(FaultCode::Empty))?.validate()
    }
}

/// Hands over each board as it is read, which is at least one.
pub fn read(text: &str, wanted: Wanted, take: &mut dyn FnMut(Reading)) -> Result<(), Fault> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Fault::because(Reason::Text));
    }
    let (count, bytes) = COUNTLESS;
    if wanted.more < count && text.len() > bytes {
        let head = (0..=bytes).rev().find_map(|end| text.get(..end)).unwrap_or_default();
        let head = read(head, wanted, &mut drop);
        if let Some(error) = head.err().filter(|error| error.code == FaultCode::SeveralBoards)
            && error.found >= Some(count as i32)
        {
            return Err(Fault { found: None, ..error });
        }
    }
    let folded = Folded::new(text, wanted);
    let mut copies = Default::default();
    let placed = |error: Fault| Fault { span: error.span.map(|it| folded.original(it)), ..error };
    let drafts = recognise(&folded.bytes, wanted, &mut copies).map_err(placed)?;
    let found = Some(drafts.len() as i32);
    for (index, mut draft) in drafts.iter().enumerate() {
        let board = (found > Some(1)).then_some(index as i32);
        let setup = cells::read(&mut draft, wanted).map_err(|it| placed(Fault { board, ..it }))?;
        if index > wanted.more {
            return Err(placed(Fault { found, ..draft.all.fault(FaultCode::SeveralBoards) }));
        }
        take(Reading { setup, notes: folded.notes_on(draft) });
    }
    if found == Some(0) { Err(Fault::new(FaultCode::Empty)) } else { Ok(()) }
}

/// Looks for the puzzles that are expected, and only then for the others.
fn recognise<'a>(bytes: &[u8], wanted: Wanted, room: &'a mut Room) -> Result<Drafts<'a>, Fault> {
    let expected = wanted.expected();
    let mut best = None::<Result<Drafts, Fault>>;
    for (alphabet, copies) in Alphabet::to_try(wanted.spec, expected).into_iter().zip(room) {
        let Some(alphabet) = alphabet else { continue };
        let first = best.as_ref().and_then(|it| it.as_ref().ok()?.get(0));
        let shape = first.as_ref().map(|draft| Shape::spread(&draft.rows));
        // Any digits make a board of such a puzzle, even those beside another puzzle's board.
        let is_doubtful = wanted.spec.is_none() && shape.is_some_and(|it| it.is_open_ended(None));
        let is_board = !is_doubtful && first.is_some_and(|draft| cells::whole(&draft).is_ok());
        if is_board || matches!(&best, Some(Err(error)) if error.code == FaultCode::TooLarge) {
            break;
        }
        let cells = shape.map_or(0, |shape| shape.total.cells);
        copies[0] = Text { bytes: bytes.to_vec(), alphabet, expected };
        let found = drafts_in(copies, wanted.exact);
        let is_better = match &found {
            _ if best.is_none() => true,
            Ok(others) => others.get(0).is_some_and(|other| outweighs(&other, cells, wanted)),
            Err(_) => cells == 0 && matches!(best, Some(Ok(_))),
        };
        if is_better {
            best = Some(found);
        }
    }
    best.unwrap_or(Ok(Drafts::default()))
}

fn drafts_in(copies: &mut [Text; 3], is_exact: bool) -> Result<Drafts<'_>, Fault> {
    if !is_exact {
        return choose::drafts(copies);
    }
    let all = copies[0].all();
    let mut drafts = Drafts::default();
    drafts.add(Draft { form: RowForm::Exact, ..Draft::new(all.lines().collect(), all) });
    Ok(drafts)
}

/// Whether a draft is more of a board than one of so many cells, and not just words.
fn outweighs(draft: &Draft, cells: usize, wanted: Wanted) -> bool {
    let Shape { rows, total, .. } = Shape::spread(&draft.rows);
    let is_capitals = total.is_mostly_cells() && total.lower == 0;
    let is_tiled = total.tiles_of(total.puzzle()) * 2 >= total.size;
    let is_plain = draft.notes.is_empty() && is_capitals && total.is_clean();
    // With fewer of its digits for cells, what was refused could lose a row and pass.
    let is_read_again = wanted.of_digits().is_some_and(|it| total.cells_of(it) == total.cells);
    total.cells > cells
        && !is_read_again
        && (is_plain || rows > 1 && (is_capitals || is_tiled || cells::whole(draft).is_ok()))
}
