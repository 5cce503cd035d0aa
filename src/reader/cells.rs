//! The last stage: rows become cells, and cells a setup. Nothing is dropped from here on.

use super::characters::ELLIPSIS;
use super::draft::{Draft, Note, NoteKind, RowForm};
use super::part::{Part, is_separator};
use super::split::{Found, outer_delimiters, splitter};
use super::tally::{Tally, commonest, has_dots, spread};
use super::wanted::Wanted;
use crate::board::{Cell, Fault, FaultCode, MAX_SIDE, Reason, Setup};

/// The draft as a whole board of any puzzle.
pub fn whole(draft: &Draft) -> Result<Setup, Fault> {
    let in_hand = draft.all.text.expected;
    read(&mut draft.clone(), Wanted { in_hand, whole: true, ..Wanted::default() })
}

/// Reads a draft, adding to its notes.
pub fn read(draft: &mut Draft, wanted: Wanted) -> Result<Setup, Fault> {
    if draft.form == RowForm::Text && draft.fault.is_none() {
        spread_rows(draft);
    }
    let split = splitter(draft);
    let mut cells = vec![];
    let mut lengths = vec![];
    let mut tally = Tally::of(draft.all.until(0));
    for &row in &draft.rows {
        let found = split(row);
        if found.len() > MAX_SIDE || lengths.len() == MAX_SIDE {
            return Err(row.fault(FaultCode::TooLarge));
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
        return Err(Fault::new(FaultCode::Empty));
    }
    let recognised = tally.puzzle_or(wanted.expected());
    let spec = wanted.spec.unwrap_or(recognised);
    if spec != recognised {
        let error = draft.all.fault(FaultCode::WrongPuzzle);
        return Err(Fault { puzzle: Some(&recognised.name), wanted: Some(&spec.name), ..error });
    }
    let width = commonest(&lengths);
    let mut rest = cells.iter();
    let wrong = lengths.iter().enumerate().find_map(|(row, &length)| {
        Some((row, rest.by_ref().take(length).position(|&cell| !spec.is_cell(cell))?))
    });
    let setup = match (wrong, lengths.iter().position(|&length| length != width)) {
        (Some((row, col)), _) => Err(wrong_cell(draft, &split(draft.rows[row]), row, col, width)),
        (_, Some(row)) => Err(ragged(draft, &lengths, row, width)),
        _ => Setup::from_cells(spec, cells, width),
    };
    let check = |it: Setup| if wanted.whole { it.validate().map(Setup::from) } else { Ok(it) };
    let setup = setup.and_then(check).map_err(|error| {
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
    Ok(setup)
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

/// Whether the rows may have had empty outer columns. One bar at an end only frames a table.
fn is_padded(draft: &Draft, width: usize) -> bool {
    let last = draft.rows[draft.rows.len() - 1];
    let cells = last.trim(is_separator);
    let has_tabs = width == 1 || cells.contains(&b'\t');
    let pads = |end: &Part| {
        end.iter().any(|byte| b",;".contains(byte) || *byte == b'\t' && has_tabs)
            || end.iter().filter(|&&byte| byte == b'|').count() > 1
    };
    (draft.form == RowForm::Tokens || width == 1)
        && [last.until(cells.start), last.from(cells.end)].iter().any(pads)
}

fn ellipsis<'a>(draft: &Draft<'a>) -> Option<Part<'a>> {
    let row = draft.rows.iter().find(|row| row.contains(&ELLIPSIS))?;
    Some(row.skip(|byte| byte != ELLIPSIS).leading(|byte| byte == ELLIPSIS))
}

fn wrong_cell(draft: &Draft, cells: &[Found], row: usize, col: usize, width: usize) -> Fault {
    let cell = cells[col].1;
    let is_pasted = draft.form != RowForm::Exact;
    let (opens, closes) = (matches!(*cell, [b'[' | b'{', ..]), matches!(*cell, [.., b']' | b'}']));
    // A bracket in the place of a cell is only a typo.
    let is_extra = cell.len() > 1 || cells.len() != width;
    if is_pasted && has_dots(cell) && cell.at(cell.start + 3) != b'.' {
        cell.fault_because(Reason::LeftOut)
    } else if is_pasted && opens != closes && is_extra {
        cell.fault_because(Reason::CutOff)
    } else {
        cell.fault(FaultCode::UnknownCharacter).at(Cell::new(row as i32, col as i32))
    }
}

fn ragged(draft: &Draft, lengths: &[usize], row: usize, width: usize) -> Fault {
    if let Some(dots) = ellipsis(draft) {
        return dots.fault_because(Reason::Ellipsis);
    }
    // A short row with more delimiters at an end than a usual one has an empty cell there.
    let odd = draft.rows[row];
    let length = lengths[row];
    let usual = draft.rows[lengths.iter().position(|&length| length == width).unwrap_or(0)];
    let [leading, trailing] = outer_delimiters(odd);
    let usual = outer_delimiters(usual);
    if length < width && (leading > usual[0] || trailing > usual[1]) {
        let (index, col) = if leading > usual[0] { (odd.start, 0) } else { (odd.end, length) };
        let error = odd.from(index).until(index).fault(FaultCode::UnknownCharacter);
        return error.at(Cell::new(row as i32, col as i32));
    }
    let [row, found, width] = [row, length, width].map(|number| Some(number as i32));
    Fault { row, found, width, ..odd.fault(FaultCode::RaggedRows) }
}
