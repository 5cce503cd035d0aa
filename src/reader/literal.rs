//! Finds the arrays in a text that may be boards, and ranks them.

use super::brackets;
use super::brackets::{Form, Group, Item};
use super::characters::OTHER;
use super::draft::{Draft, Rank, RowForm};
use super::drafts::Drafts;
use super::part::{Part, Text, is_wordy};
use super::tally::{Shape, Tally, has_dots};
use super::wrappers::makes_list;
use crate::board::{Fault, Reason, Span};

/// The side from which an array is too large to be a position or a table of directions.
const BOARD_SIDE: usize = 3;

/// Finds the literals in `code`, and rewrites `rest`, a copy of the text, for the grid stage:
/// they are struck out, and brackets around a single row become quotes.
pub fn find<'a>(code: &'a Text, in_program: bool, rest: &mut Text) -> Result<Drafts<'a>, Fault> {
    let found = Drafts::default();
    let last_row = None;
    let column = None;
    let mut finder = Finder { in_program, rest, found, last_row, letter_lists: 0, column };
    brackets::walk(code.all(), &mut |group| finder.visit(group))?;
    // With no other beside it or around it, `["R", ".", "G"]` is the rows of a narrow board.
    let column = finder.column.take().filter(|_| finder.letter_lists == 1);
    let is_free = |it: &Draft| !finder.rest.bytes[it.all.start..it.all.end].contains(&OTHER);
    finder.keep(column.filter(is_free));
    Ok(finder.found)
}

struct Finder<'a, 'r> {
    in_program: bool,
    rest: &'r mut Text,
    found: Drafts<'a>,
    last_row: Option<Part<'a>>,
    /// How many lists of quoted cells there are, and the last of them read as a column.
    letter_lists: usize,
    column: Option<Draft<'a>>,
}

impl<'a> Finder<'a, '_> {
    fn visit(&mut self, group: &Group<'a>) -> Option<Item<'a>> {
        let &Group { inside, cut, .. } = group;
        let opener = inside.previous();
        let all = inside.from(inside.start - 1).until(inside.end + usize::from(!cut));
        let count = |form| group.items.iter().filter(|item| item.0 == form).count();
        let quoted = count(Form::Quoted);
        let lists = count(Form::Cells);
        let nested = count(Form::Nested);
        let is_call = opener == b'(' && !makes_list(&group.name);
        let opaque = Some((Form::Nested, all));

        if group.has_keys || group.shorthand.is_some() {
            let is_row = |&&(form, part): &&Item| {
                let tally = Tally::of(part);
                matches!(form, Form::Quoted | Form::Cells) && tally.size > 1 && tally.is_clean()
            };
            let rows: Vec<Item> = group.items.iter().filter(is_row).copied().collect();
            let is_array = !group.has_keys && !is_call && (opener == b'[' || !self.in_program);
            self.keep(self.literal(group, &rows, all).filter(|_| is_array));
            return opaque;
        }
        if nested > 0 && nested >= lists {
            for &(_, row) in group.items.iter().filter(|item| item.0 == Form::Wrapped) {
                self.keep(Tally::of(row).is_clean().then(|| Draft::new(vec![row], row)));
            }
            return opaque;
        }
        if lists + count(Form::Wrapped) == 0 {
            let Tally { tokens, singles, .. } = Tally::of(inside);
            // An index, the size in a declaration, or a call without arguments.
            let is_attached = is_wordy(all.previous()) || matches!(all.previous(), b']' | b'>');
            if is_attached && (tokens == 0 || opener == b'[' && tokens == 1 && quoted == 0) {
                return None;
            }
            // One value in parentheses is no row, or a list of them would be a column.
            if is_call && !cut && singles == 1 && tokens == 1 && !inside.contains(&b',') {
                return opaque;
            }
            let is_cell = |item: &&Item| Tally::of(item.1).size == 1;
            let opens_with_cell = inside.tokens().next().is_some_and(|it| it.len() == 1);
            let is_row = match quoted {
                0 => singles * 2 >= tokens || opens_with_cell,
                _ => group.items.iter().filter(is_cell).count() * 2 >= group.items.len(),
            };
            if is_row {
                if quoted > 1 && !is_call {
                    self.letter_lists += 1;
                    self.column = self.literal(group, &group.items, all);
                }
                // Two numbers in parentheses are a position.
                if !cut && tokens > 1 + usize::from(opener == b'(') {
                    self.requote(inside);
                }
                return Some((Form::Cells, inside));
            }
            // Bare lines are a plain grid, which may go on outside, and there a bracket that is
            // never closed is a wrong cell.
            let is_grid = cut || group.items.len() > 1 || tokens == 1;
            if is_grid && quoted == 0 && !inside.contains(&b',') {
                if !cut {
                    self.unbracket(inside);
                }
                return opaque;
            }
        }
        match group.items[..] {
            [only] if !cut && is_call => Some(only),
            [(Form::Quoted, row)] if !cut && opener != b'(' && opener == group.outer => {
                Some((Form::Wrapped, row))
            }
            _ => {
                self.keep(self.literal(group, &group.items, all));
                opaque
            }
        }
    }

    fn keep(&mut self, draft: Option<Draft<'a>>) {
        let Some(draft) = draft else { return };
        // A stray bracket in a sentence must not hide the rows that follow it.
        if draft.rank == Rank::Sure || !matches!(draft.fault, Some((Reason::CutOff, _))) {
            self.rest.fill(draft.all.span(), OTHER);
        }
        self.found.add(draft);
    }

    fn unbracket(&mut self, inside: Part) {
        (self.rest.bytes[inside.start - 1], self.rest.bytes[inside.end]) = (b'`', b'`');
    }

    /// Leaves a row of cells as a line of its own, in case it turns out to have no outer brackets.
    fn requote(&mut self, row: Part<'a>) {
        self.unbracket(row);
        let Some(last) = self.last_row.replace(row) else { return };
        let rest = &mut self.rest.bytes;
        if row.from(last.end + 1).until(row.start - 1).tokens().next().is_none() {
            for index in (last.start..last.end).chain(row.start..row.end) {
                rest[index] = if row.at(index) == b'\n' { b' ' } else { row.at(index) };
            }
            if !rest[last.end..row.start].contains(&b'\n') {
                rest[row.start - 1] = b'\n';
            }
        }
    }

    fn literal(&self, group: &Group<'a>, items: &[Item<'a>], all: Part<'a>) -> Option<Draft<'a>> {
        let mut draft = Draft::new(items.iter().map(|item| item.1).collect(), all);
        let is_bare = items.iter().all(|item| item.0 == Form::Bare);
        draft.rank = self.rank(group, is_bare, &Shape::of(&draft.rows))?;
        if items.iter().any(|item| item.0 == Form::Cells) {
            draft.form = RowForm::Lists;
        }
        let dots = items.iter().find(|&&(form, part)| {
            form == Form::Bare && has_dots(part) && !(part.len() > 3 && Tally::of(part).is_clean())
        });
        let left_out = group.shorthand.or(dots.filter(|_| !is_bare).map(|item| item.1));
        let cut = group.cut.then_some((Reason::CutOff, Span::new(all.start, all.start + 1)));
        draft.fault = left_out.map(|part| (Reason::LeftOut, part.span())).or(cut);
        Some(draft)
    }

    fn rank(&self, group: &Group, is_bare: bool, shape: &Shape) -> Option<Rank> {
        let in_parentheses = group.inside.previous() == b'(';
        // A remark such as "(10, 10)" or "[10]".
        if is_bare && (in_parentheses || shape.total.is_of_integers() && shape.total.size <= 6) {
            return None;
        }
        if !shape.total.is_mostly_cells() {
            return (shape.rows > 1 && !in_parentheses && !is_bare).then_some(Rank::Unlikely);
        }
        if is_bare && shape.total.may_be_answer() {
            return Some(Rank::Doubtful);
        }
        let judge = group.inside.text.expected.unwrap_or(shape.total.puzzle()).judge;
        let names = ["board", "maps", "solution", judge.parameter, judge.function];
        let is_named = names.iter().any(|name| group.name.starts_with(name.as_bytes()));
        let is_data = group.leads_line && !in_parentheses && !self.in_program;
        let has_offsets = group.inside.windows(2).any(|pair| pair == b"-1");
        let least_rows = if group.cut { 1 + usize::from(self.in_program) } else { BOARD_SIDE };
        let is_large = shape.width >= BOARD_SIDE && shape.rows >= least_rows && !has_offsets;
        Some(if is_named || is_data || is_large { Rank::Sure } else { Rank::Doubtful })
    }
}
