//! Gathers the rows of plain text into boards.

use std::ops::Range;

use super::draft::{Draft, NoteKind, Rank};
use super::edges::{self, board_shape, bodies, numbers};
use super::lines::{self, Line};
use super::part::{Part, Text, is_separator};
use super::tally::{Shape, Tally};
use super::{Result, Wanted, cells};
use crate::{Cause, Fault, Reason};

/// The boards in a text that has no literal, each with notes about the lines dropped near it.
pub fn find(text: &Text) -> Result<Vec<Draft<'_>>> {
    let mut lines = lines::split(text)?;
    edges::settle(&mut lines);
    let (mut boards, mut start) = (Vec::new(), 0);
    for section in lines.chunk_by(|a, b| a.is_row == b.is_row) {
        for length in if section[0].is_row { divide(section)? } else { vec![section.len()] } {
            boards.extend(section[0].is_row.then_some(start..start + length));
            start += length;
        }
    }
    let (mut drafts, mut done) = (Vec::new(), 0);
    for (index, range) in boards.iter().enumerate() {
        let next = boards.get(index + 1);
        if let Some(next) = next.filter(|next| next.start > range.end) {
            check_apart(&lines, range, next)?;
        }
        let (above, board) = (&lines[done..range.start], &lines[range.clone()]);
        let shape = board_shape(board);
        let size_line = size_line(above, &board[0], &shape, done > 0)?;
        let below = &lines[range.end..next.map_or(lines.len(), |next| next.start)];
        check_end(below, &shape)?;
        edges::check_dropped(above, board, &shape, true)?;
        edges::check_dropped(below, board, &shape, false)?;
        let mut draft = draft_of(board, &shape);
        for line in above.iter().chain(if next.is_some() { &[] } else { below }) {
            let is_size = size_line == Some(line.full.start);
            draft.note(if is_size { NoteKind::SizeLine } else { NoteKind::Dropped }, line.full);
        }
        done = range.end;
        drafts.push(draft);
    }
    Ok(drafts)
}

fn extent<'a>(lines: &[Line<'a>]) -> Part<'a> {
    lines[0].full.until(lines[lines.len() - 1].full.end)
}

/// Divides rows that only blank lines interrupt into boards, and gives each one's number of lines.
fn divide(section: &[Line]) -> Result<Vec<usize>> {
    let together = board_shape(section);
    // A board with its rows run together ends with its line.
    let holds_board = |line: &Line| {
        let shape = Shape::spread(&[line.body]);
        shape.rows > 1 && (shape.is_whole() || line.body.contains(&b'/'))
    };
    if !(together.is_whole() && together.total.is_unmixed()) && section.iter().all(holds_board) {
        return Ok(vec![1; section.len()]);
    }
    let parts = || section.chunk_by(|_, line| !line.after_blank);
    let is_whole = |part: &[Line]| part.len() < section.len() && board_shape(part).is_whole();
    match parts().find(|part| !is_whole(part)) {
        None => Ok(parts().map(<[_]>::len).collect()),
        Some(part) if !together.is_whole() && parts().any(is_whole) => {
            Err(extent(part).fault_because(Reason::PartialBoard))
        }
        Some(_) => Ok(vec![section.len()]),
    }
}

/// Refuses two grids that may be one board with a damaged row or a remark in its middle.
fn check_apart(lines: &[Line], first: &Range<usize>, second: &Range<usize>) -> Result<()> {
    let [above, below] = [first, second].map(|range| board_shape(&lines[range.clone()]));
    if above.is_whole() && below.is_whole() || above.total.puzzle() != below.total.puzzle() {
        return Ok(());
    }
    let (both, stray) = (&lines[first.start..second.end], lines[first.end]);
    let is_tight = !stray.after_blank && !lines[second.start].after_blank;
    let is_damaged = above.is_near(Tally::of(stray.content()).size);
    if !board_shape(both).is_whole() && (above.width != below.width || !is_tight && !is_damaged) {
        return Ok(());
    }
    if is_damaged {
        let rows = both.iter().map(|line| line.body).collect();
        cells::read(&mut Draft::new(rows, extent(both)), Wanted::default())?;
    }
    Err(stray.full.fault_because(Reason::StrayLine))
}

fn draft_of<'a>(lines: &[Line<'a>], shape: &Shape) -> Draft<'a> {
    let is_comment = lines.iter().all(Line::is_marked);
    let mut draft = Draft::new(bodies(lines), extent(lines));
    draft.rank = if is_comment { Rank::Doubtful } else { Rank::Sure };
    for (index, line) in lines.iter().enumerate() {
        // A mark that only some rows have is a wrong cell, unless it opens a block comment.
        if line.is_marked() && !is_comment && !line.full.starts_with(b"/*") {
            draft.rows[index].start = line.full.start;
        }
        let beside = [line.content().until(line.body.start), line.full.from(line.body.end)];
        let remarks = beside.iter().map(|text| text.trim(is_separator)).filter(|it| it.len() > 1);
        remarks.for_each(|remark| draft.note(NoteKind::Dropped, remark));
    }
    if lines[1..].iter().any(|line| line.after_blank) && !shape.is_whole() {
        draft.note(NoteKind::Joined, draft.all);
    }
    draft
}

/// Where the size line starts, if the last of the lines `above` a board is one and is right.
fn size_line(above: &[Line], top: &Line, board: &Shape, is_later: bool) -> Result<Option<usize>> {
    let &Shape { rows, width, .. } = board;
    let mut lines = above.iter().rev().map(|line| Some((line, numbers(line.content())?)));
    let last = lines.next().flatten().filter(|it| it.0.is_marked() == top.is_marked());
    let Some((line, size)) = last else { return Ok(None) };
    let on_two_lines =
        size == (width, None) && matches!(lines.next(), Some(Some((_, it))) if it == (rows, None));
    if on_two_lines || [(rows, None), (rows, Some(width)), (width, Some(rows))].contains(&size) {
        return Ok(Some(line.full.start));
    }
    let (found, width) = (Some(rows as i32), Some(width as i32));
    let error = Fault { found, width, ..line.full.fault_because(Reason::SizeLine) };
    let is_earlier_answer = is_later && size.1.is_none() && top.after_blank;
    if is_earlier_answer { Ok(None) } else { Err(error) }
}

/// Refuses a number such as `11` under a grid of digits that it may be the cut-off last row of.
fn check_end(below: &[Line], board: &Shape) -> Result<()> {
    let is_open = board.total.is_of_integers() && !board.is_whole();
    let Some(line) = below.first().filter(|_| is_open) else { return Ok(()) };
    let tally = Tally::of(line.content());
    let [row, found, width] = [board.rows, tally.size, board.width].map(|it| Some(it as i32));
    let error = Fault { row, found, width, ..line.full.fault(Cause::RaggedRows) };
    if tally.tiles_of(board.total.puzzle()) == tally.size.max(1) { Err(error) } else { Ok(()) }
}
