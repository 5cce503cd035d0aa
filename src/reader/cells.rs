//! The last stage: rows become cells, and cells a sketch. Nothing is dropped from here on.

use super::Wanted;
use super::alphabet::Text;
use super::note::{NoteKind, Notes};
use super::row::{Shape, Tally, commonest, has_dots, is_delimiter, is_separator, spread};
use super::split::{Found, Split, empty_end, split};
use super::text::{ELLIPSIS, at, before};
use crate::{Cause, Cell, Fault, MAX_SIDE, Reason, Sketch, Span, Spec};

/// What is known about how a board's rows are written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layout {
    /// Lines or strings, whose cells may or may not have separators.
    Text,
    /// The insides of brackets.
    Lists,
    /// The rows of an array, in which every character is a cell.
    Exact,
}

/// The rows of one board, found but not yet read.
#[derive(Clone)]
pub struct Draft {
    pub rows: Vec<Span>,
    pub span: Span,
    pub layout: Layout,
    pub commented: bool,
    /// Why part of it is known to be lost.
    pub fault: Option<(Reason, Span)>,
    pub notes: Notes,
}

impl Draft {
    pub fn new(rows: Vec<Span>, span: Span) -> Self {
        let notes = Notes::default();
        Self { rows, span, layout: Layout::Text, commented: false, fault: None, notes }
    }
}

/// Reads a draft, adding to its notes. With `whole`, the sketch must also validate.
pub fn read(
    text: &Text,
    draft: &mut Draft,
    Wanted { spec, in_hand, whole, .. }: Wanted,
) -> Result<Sketch, Fault> {
    if draft.layout == Layout::Text && draft.fault.is_none() {
        spread_rows(text, draft);
    }
    let too_large = |span| Fault::new(Cause::TooLarge).over(span);
    if let Some(&row) = draft.rows.get(MAX_SIDE) {
        return Err(too_large(row));
    }
    let table = Table::new(text, draft);
    let mut cells = Vec::new();
    let mut lengths = Vec::new();
    let mut tally = Tally::new(text.alphabet);
    for (index, &row) in draft.rows.iter().enumerate() {
        let found = table.row(index);
        if found.len() > MAX_SIDE {
            return Err(too_large(row));
        }
        lengths.push(found.len());
        for Found { byte, span } in found {
            if byte == ELLIPSIS {
                return Err(Fault::because(Reason::LeftOut).over(span));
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
    let in_hand = in_hand.filter(|spec| tally.cells_of(spec) >= tally.cells_of(recognised));
    let spec = spec.or(in_hand).unwrap_or(recognised);
    if tally.cells_of(spec) < tally.cells_of(recognised) {
        let error = Fault::new(Cause::WrongPuzzle).over(draft.span);
        return Err(Fault { puzzle: Some(&recognised.name), wanted: Some(&spec.name), ..error });
    }
    let width = table.check(spec, &cells, &lengths);
    let sketch = width.and_then(|width| Sketch::from_cells(spec, cells, width));
    let sketch =
        if whole { sketch.and_then(|sketch| sketch.validate().map(Sketch::from)) } else { sketch };
    let sketch =
        sketch.map_err(|error| Fault { puzzle: Some(&spec.name), ..table.locate(error) })?;
    let is_padded = table.is_padded();
    if let Some(span) = table.ellipsis() {
        draft.notes.add(NoteKind::Ellipsis, span);
    }
    if is_padded {
        draft.notes.add(NoteKind::Padding, draft.span);
    }
    if tally.lower > 0 {
        draft.notes.add(NoteKind::LowerCase, draft.span);
    }
    Ok(sketch)
}

fn spread_rows(text: &Text, draft: &mut Draft) {
    let rows = spread(text, &draft.rows);
    if let [line] = draft.rows[..]
        && !line.has(text, b'/')
    {
        let tokens = Tally::of(text, line).tokens;
        if rows.len() > 1 {
            draft.notes.add_count(NoteKind::Split, line, rows.len());
        } else if tokens > 1 {
            draft.notes.add_count(NoteKind::SingleRow, line, Tally::of(text, line).size);
        }
    }
    draft.rows = rows;
}

/// A draft's rows, with the way to split them.
struct Table<'a> {
    text: &'a Text,
    draft: &'a Draft,
    how: Split,
    width: usize,
}

impl<'a> Table<'a> {
    fn new(text: &'a Text, draft: &'a Draft) -> Self {
        let is_separated = |&&row: &&Span| {
            let Tally { tokens, singles, .. } = Tally::of(text, row);
            tokens > 1 && (singles == tokens || singles * 2 > tokens && has_delimiter(text, row))
        };
        let how = match draft.layout {
            Layout::Exact => Split::Exact,
            Layout::Lists => Split::List,
            Layout::Text
                if draft.rows.iter().filter(is_separated).count() * 2 >= draft.rows.len() =>
            {
                Split::Tokens
            }
            Layout::Text => Split::Characters,
        };
        Self { text, draft, how, width: Shape::of(text, &draft.rows).width }
    }

    fn row(&self, index: usize) -> Vec<Found> {
        let Some(&row) = self.draft.rows.get(index) else { return Vec::new() };
        // A lost space in `. .D` leaves no doubt, but `10` is one number.
        let lost_space = self.how == Split::Tokens && !has_delimiter(self.text, row) && {
            let tally = Tally::of(self.text, row);
            !tally.has_integers() && tally.size == self.width
        };
        split(self.text, row, if lost_space { Split::Characters } else { self.how })
    }

    fn is_padded(&self) -> bool {
        let last = self.draft.rows.last().map_or(&[][..], |row| row.of(self.text));
        self.how == Split::Tokens && matches!(last, [b',' | b';', ..] | [.., b',' | b';'])
    }

    fn ellipsis(&self) -> Option<Span> {
        let row = self.draft.rows.iter().find(|row| row.has(self.text, ELLIPSIS))?;
        let index = row.find(self.text, |byte| byte == ELLIPSIS);
        Some(Span::new(index, index + 1))
    }

    /// Checks that every cell is the puzzle's and every row as long as most, and gives that length.
    fn check(&self, spec: &Spec, cells: &[u8], lengths: &[usize]) -> Result<usize, Fault> {
        let text = self.text;
        let mut rest = cells.iter();
        for (row, &length) in lengths.iter().enumerate() {
            let is_wrong = |&cell: &u8| !spec.is_cell(cell);
            if let Some(col) = rest.by_ref().take(length).position(is_wrong) {
                return Err(self.wrong_cell(row, col));
            }
        }
        let width = commonest(lengths);
        let Some(row) = lengths.iter().position(|&length| length != width) else {
            return Ok(width);
        };
        let span = self.draft.rows[row];
        if let Some(span) = self.ellipsis() {
            return Err(Fault::because(Reason::Ellipsis).over(span));
        }
        let usual =
            self.draft.rows[lengths.iter().position(|&length| length == width).unwrap_or(0)];
        if lengths[row] < width
            && let Some((is_first, span)) = empty_end(text, span, usual)
        {
            let cell = Cell::new(row as i32, if is_first { 0 } else { lengths[row] as i32 });
            return Err(Fault::new(Cause::UnknownCharacter).at(cell).over(span));
        }
        let (found, width) = (Some(lengths[row] as i32), Some(width as i32));
        let error = Fault::new(Cause::RaggedRows).over(span);
        Err(Fault { row: Some(row as i32), found, width, ..error })
    }

    fn wrong_cell(&self, row: usize, col: usize) -> Fault {
        let cells = self.row(row);
        let span = cells[col].span;
        let is_pasted = self.how != Split::Exact;
        let opens = matches!(at(self.text, span.start), b'[' | b'{');
        let closes = matches!(before(self.text, span.end), b']' | b'}');
        // A bracket in the place of a cell is only a typo.
        let is_extra = span.len() > 1 || cells.len() != self.width;
        if is_pasted && has_dots(self.text, span.start) && at(self.text, span.start + 3) != b'.' {
            Fault::because(Reason::LeftOut).over(span)
        } else if is_pasted && opens != closes && is_extra {
            Fault::because(Reason::CutOff).over(span)
        } else {
            Fault::new(Cause::UnknownCharacter).at(Cell::new(row as i32, col as i32))
        }
    }

    /// Gives an error the span of its cell, or else of the board.
    fn locate(&self, error: Fault) -> Fault {
        let cell = error.row.zip(error.col).and_then(|(row, col)| {
            self.row(row as usize).get(col as usize).map(|found| found.span)
        });
        let span = error.span.or(cell).unwrap_or(self.draft.span);
        error.over(span)
    }
}

fn has_delimiter(text: &Text, row: Span) -> bool {
    let inner = row.trim(text, is_separator);
    inner.of(text).iter().any(|&byte| is_delimiter(byte) || byte == b'\t')
}
