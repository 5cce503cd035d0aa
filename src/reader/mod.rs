//! Reads boards as people paste them, and refuses what has two readings.
//!
//! The stages are `fold` (one byte a character) and `margins` (prompts and line numbers), then
//! `comments`, `brackets` and `literal` (arrays in source code), then `lines`, `edges` and `grid`
//! (plain rows in what is left), then `choose`, and last `split` and `cells`. Each takes time and
//! memory linear in the text.
//!
//! One rule holds throughout: only text that cannot be part of the board is dropped. `edges` keeps
//! it round a grid, and `literal` inside brackets. `docs/boards.md` has examples.

mod brackets;
mod cells;
mod choose;
mod comments;
mod draft;
mod edges;
mod fold;
mod grid;
mod lines;
mod literal;
mod margins;
mod part;
mod split;
mod tally;

use crate::{Cause, Fault, Reason, Recognition, Sketch, Spec};
use draft::{Draft, Layout};
pub use draft::{Note, NoteKind};
use fold::Folded;
use part::Text;
use tally::{Alphabet, Shape};

type Result<T> = std::result::Result<T, Fault>;
/// For each kind of puzzle, the copies of a text that its drafts point into.
type Room = [[Text; 3]; 2];

/// The most text that is read, in UTF-8 bytes.
pub const MAX_TEXT_BYTES: usize = 16 << 20;
/// With this many boards in so many bytes at its head, a text is not read on to count the rest.
const COUNTLESS: (usize, usize) = (1000, 1 << 18);

/// A board, with what was dropped or reinterpreted to get it.
pub struct Reading {
    pub sketch: Sketch,
    pub notes: Vec<Note>,
}

/// What a caller accepts.
#[derive(Clone, Copy, Default)]
pub struct Wanted {
    /// The puzzle, which is otherwise recognised from the cells.
    pub spec: Option<&'static Spec>,
    /// The puzzle that wins where cells fit several equally and none is asked for.
    pub in_hand: Option<&'static Spec>,
    /// Whether to look only for the puzzles that are recognised by their cells.
    pub by_cells_only: bool,
    /// Whether a board must have its start and its marks.
    pub whole: bool,
    /// How many boards there may be after the first.
    pub more: usize,
    /// Whether the text is an array's rows joined by line feeds, with every character a cell.
    pub exact: bool,
}

/// Hands over each board as it is read, which is at least one.
pub fn read(text: &str, wanted: Wanted, take: &mut dyn FnMut(Reading)) -> Result<()> {
    if text.len() > MAX_TEXT_BYTES {
        return Err(Fault::because(Reason::Text));
    }
    let (count, bytes) = COUNTLESS;
    if wanted.more < count && text.len() > bytes {
        let head = (0..=bytes).rev().find_map(|end| text.get(..end)).unwrap_or_default();
        let head = read(head, wanted, &mut drop);
        if let Some(error) = head.err().filter(|error| error.code == Cause::SeveralBoards)
            && error.found >= Some(count as i32)
        {
            return Err(Fault { found: None, ..error });
        }
    }
    let (folded, mut copies) = (Folded::new(text, wanted.exact), Default::default());
    let placed = |error: Fault| Fault { span: error.span.map(|it| folded.original(it)), ..error };
    let drafts = recognise(&folded.bytes, wanted, &mut copies).map_err(placed)?;
    let found = Some(drafts.len() as i32);
    for (index, mut draft) in drafts.into_iter().enumerate() {
        let board = (found > Some(1)).then_some(index as i32);
        let sketch = cells::read(&mut draft, wanted).map_err(|it| placed(Fault { board, ..it }))?;
        if index > wanted.more {
            return Err(placed(Fault { found, ..draft.all.fault(Cause::SeveralBoards) }));
        }
        take(Reading { sketch, notes: folded.notes_on(draft) });
    }
    if found == Some(0) { Err(Fault::new(Cause::Empty)) } else { Ok(()) }
}

/// Looks for the puzzles of the kind that is asked for, and only then for the others.
fn recognise<'a>(bytes: &[u8], wanted: Wanted, room: &'a mut Room) -> Result<Vec<Draft<'a>>> {
    let [copies, other_copies] = room;
    let mut kinds = [Recognition::ByItsCells, Recognition::WhereNoOtherIs];
    if wanted.spec.is_some_and(|spec| spec.recognition == kinds[1]) {
        kinds.reverse();
    }
    let find = |kind, copies: &'a mut [Text; 3]| {
        copies[0] = Text { bytes: bytes.to_vec(), alphabet: Alphabet::of(kind) };
        if !wanted.exact {
            return choose::drafts(copies);
        }
        let all = copies[0].all();
        Ok(vec![Draft { layout: Layout::Exact, ..Draft::new(all.lines().collect(), all) }])
    };
    let drafts = find(kinds[0], copies);
    let first = drafts.as_ref().ok().and_then(|drafts| drafts.first());
    let is_board = first.is_some_and(|draft| cells::whole(draft).is_ok());
    let is_too_large = drafts.as_ref().is_err_and(|error| error.code == Cause::TooLarge);
    if is_board || is_too_large || wanted.by_cells_only {
        return drafts;
    }
    let cells = first.map_or(0, |draft| Shape::spread(&draft.rows).total.cells);
    match find(kinds[1], other_copies) {
        Ok(others) if others.first().is_some_and(|other| outweighs(other, cells)) => Ok(others),
        Err(error) if cells == 0 && drafts.is_ok() => Err(error),
        _ => drafts,
    }
}

/// Whether a draft is more of a board than one of so many cells, and not just words.
fn outweighs(draft: &Draft, cells: usize) -> bool {
    let Shape { rows, total, .. } = Shape::spread(&draft.rows);
    let is_capitals = total.is_mostly_cells() && total.lower == 0;
    let is_tiled = total.tiles_of(total.puzzle()) * 2 >= total.size;
    let is_plain = draft.notes.is_empty() && is_capitals && total.is_clean();
    total.cells > cells
        && (is_plain || rows > 1 && (is_capitals || is_tiled || cells::whole(draft).is_ok()))
}
