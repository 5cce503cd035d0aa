//! The last stage: rows become cells, and cells a sketch. Nothing is dropped from here on.

use super::draft::{Draft, Layout, Note, NoteKind};
use super::fold::ELLIPSIS;
use super::part::Part;
use super::split::{Found, outer_delimiters, splitter};
use super::tally::{Tally, commonest, has_dots, spread};
use super::{Result, Wanted};
use crate::{Cause, Cell, Fault, MAX_SIDE, Reason, Sketch};

/// The draft as a whole board of any puzzle.
pub fn whole(draft: &Draft) -> Result<Sketch> {
    read(&mut draft.clone(), Wanted { whole: true, ..Wanted::default() })
}

/// Reads a draft, adding to its notes.
pub fn read(draft: &mut Draft, wanted: Wanted) -> Result<Sketch> {
    if draft.layout == Layout::Text && draft.fault.is_none() {
        spread_rows(draft);
    }
    let split = splitter(draft);
    let (mut cells, mut lengths, mut tally) = (vec![], vec![], Tally::of(draft.all.until(0)));
    for &row in &draft.rows {
        let found = split(row);
        if found.len() > MAX_SIDE || lengths.len() == MAX_SIDE {
            return Err(row.fault(Cause::TooLarge));
        }
        lengths.push(found.len());
        for (byte, part) in found {
            if byte == ELLIPSIS {
                return Err(part.fault_because(Reason::LeftOut));
            }
            tally.count(byte);
            cells.push(byte.to_ascii_uppercase());
        }
    }
    if let Some((reason, span)) = draft.fault {
        return Err(Fault::because(reason).over(span));
    }
    if cells.is_empty() {
        return Err(Fault::new(Cause::Empty));
    }
    let recognised = tally.puzzle();
    let fits = |spec| tally.cells_of(spec) >= tally.cells_of(recognised);
    let spec = wanted.spec.or(wanted.in_hand.filter(|spec| fits(spec))).unwrap_or(recognised);
    if !fits(spec) {
        let error = draft.all.fault(Cause::WrongPuzzle);
        return Err(Fault { puzzle: Some(&recognised.name), wanted: Some(&spec.name), ..error });
    }
    let (width, mut rest) = (commonest(&lengths), cells.iter());
    let wrong = lengths.iter().enumerate().find_map(|(row, &length)| {
        Some((row, rest.by_ref().take(length).position(|&cell| !spec.is_cell(cell))?))
    });
    let sketch = match (wrong, lengths.iter().position(|&length| length != width)) {
        (Some((row, col)), _) => Err(wrong_cell(draft, &split(draft.rows[row]), row, col, width)),
        (_, Some(row)) => Err(ragged(draft, &lengths, row, width)),
        _ => Sketch::from_cells(spec, cells, width),
    };
    let check = |it: Sketch| if wanted.whole { it.validate().map(Sketch::from) } else { Ok(it) };
    let sketch = sketch.and_then(check).map_err(|error| {
        let cell = |(row, col)| Some(split(*draft.rows.get(row as usize)?).get(col as usize)?.1);
        let place = error.row.zip(error.col).and_then(cell).unwrap_or(draft.all);
        Fault { puzzle: Some(&spec.name), span: error.span.or(Some(place.span())), ..error }
    })?;
    if let Some(dots) = ellipsis(draft) {
        draft.note(NoteKind::Ellipsis, dots);
    }
    if is_padded(draft, width) {
        draft.note(NoteKind::Padding, draft.all);
    }
    if tally.lower > 0 {
        draft.note(NoteKind::LowerCase, draft.all);
    }
    Ok(sketch)
}

fn spread_rows(draft: &mut Draft) {
    let rows = spread(&draft.rows);
    if let [line] = draft.rows[..]
        && let Tally { slashes: 0, tokens: 2.., size, .. } = Tally::of(line)
    {
        let span = line.span();
        draft.add(match rows.len() {
            1 => Note { kind: NoteKind::SingleRow, span, count: size },
            count => Note { kind: NoteKind::Split, span, count },
        });
    }
    draft.rows = rows;
}

/// Whether the rows may have had empty outer columns. Bars only frame a table.
fn is_padded(draft: &Draft, width: usize) -> bool {
    let last = draft.rows[draft.rows.len() - 1];
    let pads = |byte: &u8| {
        b",;".contains(byte) || *byte == b'\t' && (width == 1 || last[1..].contains(byte))
    };
    (draft.layout == Layout::Tokens || width == 1)
        && last.first().into_iter().chain(last.last()).any(pads)
}

fn ellipsis<'a>(draft: &Draft<'a>) -> Option<Part<'a>> {
    let row = draft.rows.iter().find(|row| row.contains(&ELLIPSIS))?;
    Some(row.skip(|byte| byte != ELLIPSIS).leading(|byte| byte == ELLIPSIS))
}

fn wrong_cell(draft: &Draft, cells: &[Found], row: usize, col: usize, width: usize) -> Fault {
    let (cell, is_pasted) = (cells[col].1, draft.layout != Layout::Exact);
    let (opens, closes) = (matches!(*cell, [b'[' | b'{', ..]), matches!(*cell, [.., b']' | b'}']));
    // A bracket in the place of a cell is only a typo.
    let is_extra = cell.len() > 1 || cells.len() != width;
    if is_pasted && has_dots(cell) && cell.at(cell.start + 3) != b'.' {
        cell.fault_because(Reason::LeftOut)
    } else if is_pasted && opens != closes && is_extra {
        cell.fault_because(Reason::CutOff)
    } else {
        cell.fault(Cause::UnknownCharacter).at(Cell::new(row as i32, col as i32))
    }
}

fn ragged(draft: &Draft, lengths: &[usize], row: usize, width: usize) -> Fault {
    if let Some(dots) = ellipsis(draft) {
        return dots.fault_because(Reason::Ellipsis);
    }
    // A short row with more delimiters at an end than a usual one has an empty cell there.
    let (odd, length) = (draft.rows[row], lengths[row]);
    let usual = draft.rows[lengths.iter().position(|&length| length == width).unwrap_or(0)];
    let ([leading, trailing], usual) = (outer_delimiters(odd), outer_delimiters(usual));
    if length < width && (leading > usual[0] || trailing > usual[1]) {
        let (index, col) = if leading > usual[0] { (odd.start, 0) } else { (odd.end, length) };
        let error = odd.from(index).until(index).fault(Cause::UnknownCharacter);
        return error.at(Cell::new(row as i32, col as i32));
    }
    let [row, found, width] = [row, length, width].map(|number| Some(number as i32));
    Fault { row, found, width, ..odd.fault(Cause::RaggedRows) }
}
