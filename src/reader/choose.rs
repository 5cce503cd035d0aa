//! Chooses among the literals and the plain grids of a text.

use super::alphabet::Text;
use super::cells::{self, Draft};
use super::literal::{self, Literal, Rank};
use super::note::NoteKind;
use super::text::{at, is_wordy};
use super::{comments, grid};
use crate::{Fault, Reason, Span};

/// A grid beside a literal counts from this many rows. A shorter one is an answer or a remark.
const LEAST_ROWS_BESIDE: usize = 3;

/// The boards of a text in its order, and the copy of it that their rows are to be read from.
///
/// Sure literals come first, then those in comments, then plain grids, then doubtful literals.
pub fn drafts(text: &Text) -> Result<(Text, Vec<Draft>), Fault> {
    let (code, comments) = comments::separate(text);
    let mut code = Text { bytes: code, ..*text };
    let in_program = is_program(&code);
    let mut rest = text.clone();
    let mut literals = literal::find(&code, in_program, &mut rest.bytes)?;
    let best = |literals: &[Literal]| literals.iter().map(|literal| literal.rank).max();
    let mut commented = false;
    if best(&literals) < Some(Rank::Sure) {
        let old_code = Text { bytes: comments::separate(&comments).0, ..*text };
        let old = literal::find(&old_code, in_program, &mut rest.bytes)?;
        // Only a literal that is large enough to be sure outranks a live board, however small.
        let has_live = !in_program && best(&literals) == Some(Rank::Doubtful) && {
            literals.iter().any(|literal| is_board(&code, &literal.draft))
        };
        if best(&old) > best(&literals) && !has_live {
            (code, literals, commented) = (old_code, old, true);
        }
    }
    let grids = grid::find(&rest);
    let rank = best(&literals);
    let has_grid = !matches!(&grids, Ok(grids) if grids.is_empty());
    // A program is full of small arrays, and none of them is its board.
    if rank.is_none() || rank < Some(Rank::Sure) && (has_grid || in_program) {
        return Ok((rest, grids?));
    }

    let (mut drafts, mut skipped) = (Vec::new(), Vec::new());
    for Literal { rank: own, mut draft } in literals {
        if Some(own) == rank {
            if commented {
                draft.notes.add(NoteKind::Commented, draft.span);
            }
            rest.bytes[draft.span.start..draft.span.end].copy_from_slice(draft.span.of(&code));
            drafts.push(draft);
        } else if draft.rows.len() > 1 {
            skipped.push(draft.span);
        }
    }
    let grids = grids.unwrap_or_else(|error| {
        skipped.extend(error.span);
        Vec::new()
    });
    let mut drafts = add_grids(&rest, drafts, grids, in_program, &mut skipped)?;
    for span in skipped {
        drafts[0].notes.add(NoteKind::Skipped, span);
    }
    Ok((rest, drafts))
}

/// Every search has a loop and gives a result.
fn is_program(code: &Text) -> bool {
    let has = |word: &[u8]| {
        (0..code.len()).any(|index| {
            code[index] == word[0]
                && Span::new(index, code.len()).starts_with(code, word)
                && !is_wordy(at(code, index + word.len()))
        })
    };
    has(b"return") && (has(b"while") || has(b"for"))
}

fn read(text: &Text, draft: &Draft) -> Result<crate::Sketch, Fault> {
    cells::read(text, &mut draft.clone(), super::Wanted { whole: true, ..Default::default() })
}

fn is_board(text: &Text, draft: &Draft) -> bool {
    read(text, draft).is_ok()
}

/// Puts the whole, live grids among the literals, but for one that only pictures its neighbour.
fn add_grids(
    text: &Text,
    literals: Vec<Draft>,
    grids: Vec<Draft>,
    in_program: bool,
    skipped: &mut Vec<Span>,
) -> Result<Vec<Draft>, Fault> {
    let mut drafts = Vec::new();
    let mut literals = literals.into_iter().peekable();
    // The last literal before the grid in hand and the first after it, each read once.
    let mut neighbours = [None, literals.peek().and_then(|draft| read(text, draft).ok())];
    for grid in grids.into_iter().filter(|grid| !grid.commented) {
        while let Some(literal) = literals.next_if(|literal| literal.span.start < grid.span.start) {
            drafts.push(literal);
            neighbours.swap(0, 1);
            neighbours[1] = literals.peek().and_then(|draft| read(text, draft).ok());
        }
        match read(text, &grid) {
            // The rest of a literal that was closed too early.
            Err(error) if error.reason == Some(Reason::CutOff) && !in_program => return Err(error),
            Ok(sketch)
                if sketch.grid.rows() >= LEAST_ROWS_BESIDE
                    && !neighbours.iter().flatten().any(|literal| *literal == sketch) =>
            {
                drafts.push(Draft::new(grid.rows, grid.span));
            }
            _ => skipped.push(grid.span),
        }
    }
    drafts.extend(literals);
    Ok(drafts)
}
