//! Gathers the rows of plain text into boards.

use std::ops::Range;

use super::alphabet::Text;
use super::cells::{self, Draft};
use super::edges::{self, board_shape, bodies, numbers};
use super::lines::{self, Line};
use super::note::NoteKind;
use super::row::{Shape, Tally, is_separator};
use crate::{Cause, Fault, Reason, Span};

/// The boards in a text that has no literal, each with notes about the lines dropped near it.
pub fn find(text: &Text) -> Result<Vec<Draft>, Fault> {
    let mut lines = lines::split(text);
    edges::settle(text, &mut lines);
    let mut boards = Vec::new();
    let mut start = 0;
    for section in lines.chunk_by(|a, b| a.is_row == b.is_row) {
        if section[0].is_row {
            divide(text, section, start, &mut boards)?;
        }
        start += section.len();
    }
    let mut drafts = Vec::new();
    let mut done = 0;
    for (index, board) in boards.iter().enumerate() {
        let next = boards.get(index + 1);
        if let Some(next) = next.filter(|next| next.start > board.end) {
            check_apart(text, &lines, board, next)?;
        }
        let mut draft = draft_of(text, &lines[board.clone()]);
        let shape = board_shape(text, &lines[board.clone()]);
        let size_line = size_line(text, &lines, done..board.start, &shape)?;
        check_end(text, lines.get(board.end), &shape)?;
        let after = if next.is_some() { board.end } else { lines.len() };
        for index in (done..board.start).chain(board.end..after) {
            let kind =
                if Some(index) == size_line { NoteKind::SizeLine } else { NoteKind::Dropped };
            draft.notes.add(kind, lines[index].full);
        }
        done = board.end;
        drafts.push(draft);
    }
    Ok(drafts)
}

fn extent(lines: &[Line]) -> Span {
    lines.first().zip(lines.last()).map_or(Span::default(), |(a, b)| a.full.until(b.full.end))
}

/// Divides rows that only blank lines interrupt into boards, given as ranges of all the lines.
fn divide(
    text: &Text,
    section: &[Line],
    mut start: usize,
    boards: &mut Vec<Range<usize>>,
) -> Result<(), Fault> {
    let together = board_shape(text, section);
    // A board with its rows run together ends with its line.
    let one_a_line = section.len() > 1
        && !(together.is_whole() && together.total.is_unmixed())
        && section.chunks(1).all(|line| {
            let shape = board_shape(text, line);
            shape.rows > 1 && (shape.is_whole() || line[0].body.has(text, b'/'))
        });
    let parts = || section.chunk_by(move |_, line| !line.after_blank && !one_a_line);
    let (mut any_whole, mut partial) = (false, None);
    for part in parts() {
        if part.len() < section.len() && board_shape(text, part).is_whole() {
            any_whole = true;
        } else {
            partial.get_or_insert(extent(part));
        }
    }
    match partial.filter(|_| !one_a_line) {
        None => {
            for part in parts() {
                boards.push(start..start + part.len());
                start += part.len();
            }
        }
        Some(part) if any_whole && !together.is_whole() => {
            return Err(Fault::because(Reason::PartialBoard).over(part));
        }
        Some(_) => boards.push(start..start + section.len()),
    }
    Ok(())
}

/// Refuses two grids that may be one board with a damaged row or a remark in its middle.
fn check_apart(
    text: &Text,
    lines: &[Line],
    first: &Range<usize>,
    second: &Range<usize>,
) -> Result<(), Fault> {
    let [above, below] = [first, second].map(|range| board_shape(text, &lines[range.clone()]));
    if above.is_whole() && below.is_whole() || above.total.puzzle() != below.total.puzzle() {
        return Ok(());
    }
    let both = &lines[first.start..second.end];
    let stray = lines[first.end];
    let is_tight = !stray.after_blank && !lines[second.start].after_blank;
    let is_damaged = above.is_near(Tally::of(text, stray.content()).size);
    if !board_shape(text, both).is_whole()
        && (above.width != below.width || !is_tight && !is_damaged)
    {
        return Ok(());
    }
    if is_damaged {
        let rows = both.iter().map(|line| line.body).collect();
        cells::read(text, &mut Draft::new(rows, extent(both)), Default::default())?;
    }
    Err(Fault::because(Reason::StrayLine).over(stray.full))
}

fn draft_of(text: &Text, lines: &[Line]) -> Draft {
    let mut draft = Draft::new(bodies(lines), extent(lines));
    draft.commented = lines.iter().all(|line| line.marked);
    for (row, line) in draft.rows.iter_mut().zip(lines) {
        // A mark that only some rows have is a wrong cell, unless it opens a block comment.
        if line.marked && !draft.commented && !line.full.starts_with(text, b"/*") {
            row.start = line.full.start;
        }
        for beside in [line.content().until(line.body.start), line.full.from(line.body.end)] {
            let beside = beside.trim(text, is_separator);
            if beside.len() > 1 {
                draft.notes.add(NoteKind::Dropped, beside);
            }
        }
    }
    if lines.iter().any(|line| line.numbered) {
        draft.notes.add(NoteKind::RowNumbers, draft.span);
    }
    if lines.iter().skip(1).any(|line| line.after_blank) && !board_shape(text, lines).is_whole() {
        draft.notes.add(NoteKind::Joined, draft.span);
    }
    draft
}

/// The index of the size line, if the last of the lines `above` a board is one and is right.
fn size_line(
    text: &Text,
    lines: &[Line],
    above: Range<usize>,
    board: &Shape,
) -> Result<Option<usize>, Fault> {
    let Some(index) = above.clone().next_back() else { return Ok(None) };
    let (line, first_row) = (lines[index], lines[above.end]);
    let Some(size) = numbers(text, line.content()).filter(|_| line.marked == first_row.marked)
    else {
        return Ok(None);
    };
    let &Shape { rows, width, .. } = board;
    let on_two_lines = index > above.start
        && size == (width, None)
        && numbers(text, lines[index - 1].content()) == Some((rows, None));
    if on_two_lines || [(rows, None), (rows, Some(width)), (width, Some(rows))].contains(&size) {
        return Ok(Some(index));
    }
    let is_earlier_answer = above.start > 0 && size.1.is_none() && first_row.after_blank;
    if is_earlier_answer {
        return Ok(None);
    }
    let error = Fault::because(Reason::SizeLine).over(line.full);
    Err(Fault { found: Some(rows as i32), width: Some(width as i32), ..error })
}

/// Refuses a number such as `11` under a grid of digits that it may be the cut-off last row of.
fn check_end(text: &Text, below: Option<&Line>, board: &Shape) -> Result<(), Fault> {
    let Some(line) = below.filter(|line| !line.is_row) else { return Ok(()) };
    let tally = Tally::of(text, line.content());
    let is_number = tally.tiles_of(board.total.puzzle()) == tally.size;
    if board.is_of_integers() && !board.is_whole() && is_number {
        let (found, width) = (Some(tally.size as i32), Some(board.width as i32));
        let error = Fault::new(Cause::RaggedRows).over(line.full);
        return Err(Fault { row: Some(board.rows as i32), found, width, ..error });
    }
    Ok(())
}
