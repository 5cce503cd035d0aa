//! Finds the arrays in a text that may be boards, and ranks them.

use super::alphabet::Text;
use super::brackets::{self, Form, Group, Item};
use super::cells::{Draft, Layout};
use super::row::{Shape, Tally, Tokens, has_dots};
use super::text::{OTHER, before, is_wordy};
use crate::{Fault, Reason, Span};

/// The side from which an array is too large to be a position or a table of directions.
const BOARD_SIDE: usize = 3;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Rank {
    /// Few of its characters are cells. It is read only to say which one is wrong.
    Unlikely,
    /// Made of cells, but so are `[(0, 0), (0, 1)]` and `[[0, 1], [0, -1]]`.
    Doubtful,
    Sure,
}

pub struct Literal {
    pub rank: Rank,
    pub draft: Draft,
}

/// Finds the literals in `code`, and rewrites `rest`, a copy of the text, for the grid stage:
/// they are struck out, and brackets around a single row become quotes.
pub fn find(code: &Text, in_program: bool, rest: &mut [u8]) -> Result<Vec<Literal>, Fault> {
    let (found, last_row, column) = (Vec::new(), None, None);
    let mut finder = Finder { code, in_program, rest, found, last_row, letter_lists: 0, column };
    brackets::walk(code, &mut |group| finder.visit(group))?;
    // With no other beside it or around it, `["R", ".", "G"]` is the rows of a narrow board.
    if let Some(column) = finder.column.take().filter(|_| finder.letter_lists == 1)
        && !column.draft.span.has(finder.rest, OTHER)
    {
        finder.keep(column);
    }
    Ok(finder.found)
}

struct Finder<'a> {
    code: &'a Text,
    in_program: bool,
    rest: &'a mut [u8],
    found: Vec<Literal>,
    last_row: Option<Span>,
    /// How many lists of quoted cells there are, and the last of them read as a column.
    letter_lists: usize,
    column: Option<Literal>,
}

impl Finder<'_> {
    fn visit(&mut self, group: &Group) -> Option<Item> {
        let code = self.code;
        let &Group { opener, inside, .. } = group;
        let outside = Span::new(inside.start - 1, inside.end + usize::from(!group.cut));
        let count = |form| group.items.iter().filter(|item| item.form == form).count();
        let (quoted, lists, nested) =
            (count(Form::Quoted), count(Form::Cells), count(Form::Nested));
        let previous = before(code, outside.start);
        let is_attached = is_wordy(previous) || matches!(previous, b']' | b'>');
        let is_call = opener == b'(' && !matches!(group.name.of(code), [.., b'O' | b'o', b'f']);
        let opaque = Some(Item { form: Form::Nested, span: outside });

        if group.computed || nested > 0 && nested >= lists {
            for item in
                group.items.iter().filter(|item| item.form == Form::Wrapped && !group.computed)
            {
                if Tally::of(code, item.span).is_clean() {
                    self.keep(Literal {
                        rank: Rank::Sure,
                        draft: Draft::new(vec![item.span], item.span),
                    });
                }
            }
            return opaque;
        }
        if lists + count(Form::Wrapped) == 0 {
            let tally = Tally::of(code, inside);
            let first = Tokens(code, inside).next().unwrap_or_default();
            // An index, the size in a declaration, or a call without arguments.
            if is_attached
                && (tally.tokens == 0 || opener == b'[' && tally.tokens == 1 && quoted == 0)
            {
                return None;
            }
            let has_cells = if quoted > 0 {
                let is_cell = |item: &&Item| Tally::of(code, item.span).size == 1;
                group.items.iter().filter(is_cell).count() * 2 >= group.items.len()
            } else {
                tally.singles * 2 >= tally.tokens || first.len() == 1
            };
            if has_cells {
                if quoted > 1 && !is_call {
                    self.letter_lists += 1;
                    self.column = self.literal(group, outside);
                }
                self.requote(group, &tally);
                return Some(Item { form: Form::Cells, span: inside });
            }
            // In a plain grid, a bracket that is never closed is a wrong cell.
            if group.cut && quoted == 0 && !inside.has(code, b',') {
                return opaque;
            }
        }
        if let [only] = group.items[..]
            && !group.cut
        {
            if is_call {
                return Some(only);
            }
            if only.form == Form::Quoted && opener != b'(' && opener == group.outer {
                return Some(Item { form: Form::Wrapped, ..only });
            }
        }
        if let Some(literal) = self.literal(group, outside) {
            self.keep(literal);
        }
        opaque
    }

    fn keep(&mut self, literal: Literal) {
        let span = literal.draft.span;
        span.fill(self.rest, OTHER);
        let place = self.found.partition_point(|earlier| earlier.draft.span.end <= span.end);
        self.found.insert(place, literal);
    }

    fn adjoins(&self, earlier: Span, later: Span) -> bool {
        Tokens(self.code, Span::new(earlier.end + 1, later.start - 1)).next().is_none()
    }

    /// Leaves a row of cells as a line of its own, in case it turns out to have no outer brackets.
    fn requote(&mut self, group: &Group, tally: &Tally) {
        let row = group.inside;
        // Two numbers in parentheses are a position.
        if group.cut || tally.tokens < 2 + usize::from(group.opener == b'(') {
            return;
        }
        self.rest[row.start - 1] = b'`';
        self.rest[row.end] = b'`';
        if let Some(last) = self.last_row.replace(row).filter(|&last| self.adjoins(last, row)) {
            for index in (last.start..last.end).chain(row.start..row.end) {
                self.rest[index] = if self.code[index] == b'\n' { b' ' } else { self.code[index] };
            }
            if !Span::new(last.end, row.start).has(self.rest, b'\n') {
                self.rest[row.start - 1] = b'\n';
            }
        }
    }

    fn literal(&self, group: &Group, span: Span) -> Option<Literal> {
        let code = self.code;
        let rows: Vec<Span> = group.items.iter().map(|item| item.span).collect();
        let rank = self.rank(group, &Shape::of(code, &rows))?;
        let has = |form| group.items.iter().any(|item| item.form == form);
        let mut draft = Draft::new(rows, span);
        if has(Form::Cells) {
            draft.layout = Layout::Lists;
        }
        let left_out = group.items.iter().find(|item| {
            let is_row = item.span.len() > 3 && Tally::of(code, item.span).is_clean();
            item.form == Form::Bare && has_dots(code, item.span.start) && !is_row
        });
        if let Some(item) = left_out.filter(|_| has(Form::Quoted) || has(Form::Cells)) {
            draft.fault = Some((Reason::LeftOut, item.span));
        } else if group.cut {
            draft.fault = Some((Reason::CutOff, span.until(span.start + 1)));
        }
        Some(Literal { rank, draft })
    }

    fn rank(&self, group: &Group, shape: &Shape) -> Option<Rank> {
        let code = self.code;
        let in_parentheses = group.opener == b'(';
        let all_bare = group.items.iter().all(|item| item.form == Form::Bare);
        // A remark such as "(10, 10)" or "[10]".
        if all_bare && (in_parentheses || shape.is_of_integers() && shape.total.size <= 6) {
            return None;
        }
        if !shape.total.is_mostly_cells() {
            let is_table = shape.rows > 1 && !in_parentheses && !all_bare;
            return is_table.then_some(Rank::Unlikely);
        }
        let is_named = [&b"board"[..], b"solution"].iter().any(|n| group.name.starts_with(code, n));
        let is_data = group.leads_line && !in_parentheses && !self.in_program;
        let has_offsets = group.inside.of(code).windows(2).any(|pair| pair == b"-1");
        let least_rows = if group.cut { 1 + usize::from(self.in_program) } else { BOARD_SIDE };
        let is_large = shape.width >= BOARD_SIDE && shape.rows >= least_rows && !has_offsets;
        Some(if is_named || is_data || is_large { Rank::Sure } else { Rank::Doubtful })
    }
}
