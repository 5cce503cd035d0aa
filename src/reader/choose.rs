//! Chooses among the literals and the plain grids of a text.

use super::draft::{Draft, Note, NoteKind, Rank};
use super::part::{Part, Text, is_wordy};
use super::tally::Shape;
use super::{Result, cells, comments, edges, grid, literal, margins};
use crate::{Reason, Span};

/// A grid beside a literal counts from this many rows. A shorter one is an answer or a remark.
const LEAST_BESIDE: usize = 3;

/// The boards of the first text, in its order. The other two are room for its code and comments.
///
/// Sure literals come first, then those in comments, then plain grids, then doubtful literals.
pub fn drafts([rest, code, old_code]: &mut [Text; 3]) -> Result<Vec<Draft<'_>>> {
    (*code, *old_code) = comments::separate(rest);
    let in_program = is_program(code.all());
    let mut literals = literal::find(code, in_program, rest)?;
    let best = |literals: &[Draft]| literals.iter().map(|literal| literal.rank).max();
    if best(&literals) < Some(Rank::Sure) {
        *old_code = comments::separate(old_code).0;
        let mut old = literal::find(old_code, in_program, rest)?;
        // Only a literal that is large enough to be sure outranks a live board, however small.
        let has_live = !in_program && literals.iter().any(|draft| cells::whole(draft).is_ok());
        if best(&old) > best(&literals) && !has_live {
            old.iter_mut().for_each(|draft| draft.note(NoteKind::Commented, draft.all));
            literals = old;
        }
    }
    margins::strike_times(rest);
    let (grids, rank) = (grid::find(rest), best(&literals));
    let has_grid = !matches!(&grids, Ok(grids) if grids.is_empty());
    // A program is full of small arrays, and none of them is its board.
    if rank.is_none() || rank < Some(Rank::Sure) && (has_grid || in_program) {
        let grids = grids?;
        return grids.iter().try_for_each(|grid| check_apart(grid, &literals)).map(|()| grids);
    }
    let is_skipped = |draft: &&Draft| Some(draft.rank) != rank && draft.rows.len() > 1;
    let mut skipped = Vec::from_iter(literals.iter().filter(is_skipped).map(|it| it.all.span()));
    literals.retain(|draft| Some(draft.rank) == rank);
    match grids {
        Ok(grids) => add_grids(&mut literals, grids, in_program, &mut skipped)?,
        Err(error) => skipped.extend(error.span),
    }
    for span in skipped {
        literals[0].add(Note { kind: NoteKind::Skipped, span, count: 1 });
    }
    Ok(literals)
}

/// Every search has a loop and gives a result.
fn is_program(code: Part) -> bool {
    let has = |words: &[&[u8]]| code.pieces(|byte| !is_wordy(byte)).any(|it| words.contains(&&*it));
    has(&[b"return"]) && has(&[b"while", b"for"])
}

/// Puts the whole, live grids among the literals, but for one that only pictures its neighbour.
fn add_grids<'a>(
    drafts: &mut Vec<Draft<'a>>,
    mut grids: Vec<Draft<'a>>,
    in_program: bool,
    skipped: &mut Vec<Span>,
) -> Result<()> {
    grids.retain(|grid| grid.rank == Rank::Sure);
    let mut boards = Vec::new();
    // The last literal before the grid in hand and the first after it, each read once.
    let mut neighbours = (usize::MAX, Vec::new());
    for grid in grids {
        let (first, around) = around(&grid, drafts);
        if neighbours.0 != first + around.len() {
            neighbours = (first + around.len(), around.iter().map(cells::whole).collect());
        }
        match cells::whole(&grid) {
            // The rest of a literal that was closed too early.
            Err(error) if error.reason == Some(Reason::CutOff) && !in_program => return Err(error),
            board @ Ok(_) if neighbours.1.contains(&board) => skipped.push(grid.all.span()),
            Ok(it) if it.grid.rows() >= LEAST_BESIDE => {
                boards.push(Draft::new(grid.rows, grid.all))
            }
            _ => check_apart(&grid, drafts).map(|()| skipped.push(grid.all.span()))?,
        }
    }
    for draft in std::mem::take(drafts).into_iter().rev() {
        drafts.extend(std::iter::from_fn(|| boards.pop_if(|it| it.all.end > draft.all.end)));
        drafts.push(draft);
    }
    drafts.extend(boards.into_iter().rev());
    drafts.reverse();
    Ok(())
}

/// The literals just before and after a grid, with the index of the first.
fn around<'a, 'd>(grid: &Draft, literals: &'d [Draft<'a>]) -> (usize, &'d [Draft<'a>]) {
    let next = literals.partition_point(|literal| literal.all.end <= grid.all.start);
    let first = next.saturating_sub(1);
    (first, &literals[first..literals.len().min(next + 1)])
}

/// Refuses a grid and a literal that are on neighbouring lines, and may be parts of one board.
fn check_apart(grid: &Draft, literals: &[Draft]) -> Result<()> {
    let (all, shape) = (grid.all, Shape::of(&grid.rows));
    let is_enclosed = |it: &Draft| it.all[1..].iter().any(|byte| b"[{('\"`".contains(byte));
    let continues = |literal: &Draft| {
        let gap = all.from(all.end.min(literal.all.end)).until(all.start.max(literal.all.start));
        let is_near = gap.lines().nth(if literal.rank == Rank::Sure { 2 } else { 3 }).is_none();
        let has_row = |row: &Part| edges::runs(*row, &shape).any(|(_, size)| size == shape.width);
        is_near
            && shape.width > 2
            && is_enclosed(literal) <= is_enclosed(grid)
            && literal.rows.iter().any(has_row)
    };
    let is_apart = !around(grid, literals).1.iter().any(continues);
    if is_apart { Ok(()) } else { Err(all.fault_because(Reason::StrayLine)) }
}
