//! Walks source code of any language and hands over each pair of brackets with what it holds.

use super::alphabet::Text;
use super::comments::string_at;
use super::row::Tally;
use super::text::{at, before, is_space, is_wordy};
use crate::{Fault, MAX_SIDE, Reason, Span};

/// How deep brackets may nest within one statement.
pub const MAX_DEPTH: usize = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    /// Text without quotes.
    Bare,
    Quoted,
    /// Brackets around one string: a row, or a board of one row.
    Wrapped,
    /// Brackets around single cells.
    Cells,
    /// Brackets around anything else.
    Nested,
}

/// One element of a list. Its span leaves out its quotes, or the brackets around cells.
#[derive(Clone, Copy)]
pub struct Item {
    pub form: Form,
    pub span: Span,
}

/// A pair of brackets.
pub struct Group {
    pub opener: u8,
    /// The opener of the group around this one, or 0.
    pub outer: u8,
    pub inside: Span,
    pub items: Vec<Item>,
    /// The last word before it, unless a comma came since: `board` or `arrayOf`.
    pub name: Span,
    /// Whether no word comes before it on its line.
    pub leads_line: bool,
    /// Whether it has keys, arithmetic or a loop, so that its items are not all that it means.
    pub computed: bool,
    /// Whether its closing bracket is missing.
    pub cut: bool,
}

/// Is given each group as it closes, and says what item that makes in the group around it.
pub type Visit<'a> = &'a mut dyn FnMut(&Group) -> Option<Item>;

pub fn walk(code: &Text, visit: Visit) -> Result<(), Fault> {
    let mut walker = Walker { code, visit, open: Vec::new(), bare: None, after_item: false };
    let mut name = Span::default();
    let mut leads_line = true;
    let mut index = 0;
    while let Some(&byte) = code.get(index) {
        let start = index;
        index += 1;
        match byte {
            b' ' => {}
            b'[' | b'{' | b'(' => {
                if walker.open.len() == MAX_DEPTH {
                    return Err(Fault::because(Reason::Depth).over(Span::new(start, index)));
                }
                walker.end_bare(true);
                walker.after_item = false;
                walker.open.push(Group {
                    opener: byte,
                    outer: walker.open.last().map_or(0, |group| group.opener),
                    inside: Span::new(index, index),
                    items: Vec::new(),
                    name,
                    leads_line,
                    computed: false,
                    cut: false,
                });
            }
            b']' | b'}' | b')' => walker.close(start, byte),
            // No literal has these, so the blocks of a program never add to the depth.
            b';' | b'=' => walker.close_all(start),
            b',' | b'\n' => {
                walker.end_bare(false);
                walker.after_item = false;
                leads_line |= byte == b'\n';
                if byte == b',' {
                    name = Span::default();
                }
            }
            _ => {
                if let Some(span) = string_at(code, start) {
                    walker.end_bare(true);
                    walker.push(Item { form: Form::Quoted, span });
                    index = span.end + 1;
                    continue;
                }
                if is_wordy(byte) {
                    index = Span::new(start, code.len()).find(code, |byte| !is_wordy(byte));
                }
                let token = Span::new(start, index);
                if byte.is_ascii_alphabetic() {
                    (name, leads_line) = (token, false);
                }
                walker.extend_bare(token);
            }
        }
    }
    walker.close_all(code.len());
    Ok(())
}

struct Walker<'a> {
    code: &'a Text,
    visit: Visit<'a>,
    open: Vec<Group>,
    /// The unquoted text since the last item or comma.
    bare: Option<Span>,
    after_item: bool,
}

impl Walker<'_> {
    fn extend_bare(&mut self, token: Span) {
        let Some(group) = self.open.last_mut() else { return };
        let (previous, next) = (before(self.code, token.start), at(self.code, token.end));
        group.computed |= match token.of(self.code) {
            b"*" | b"for" => true,
            b"+" => !matches!(previous, b'e' | b'E'),
            b":" => previous != b':' && next != b':',
            _ => false,
        };
        self.bare = Some(self.bare.unwrap_or(token).until(token.end));
    }

    /// A word that leans on an item, as `new int` or `.toCharArray` does, is no item itself.
    fn end_bare(&mut self, before_item: bool) {
        let Some(span) = self.bare.take() else { return };
        if !(before_item || self.after_item) || Tally::of(self.code, span).is_mostly_cells() {
            self.push(Item { form: Form::Bare, span });
        }
    }

    fn push(&mut self, item: Item) {
        self.after_item = true;
        // One item past the limit is enough to be refused.
        if let Some(group) = self.open.last_mut().filter(|group| group.items.len() <= MAX_SIDE) {
            group.items.push(item);
        }
    }

    fn close(&mut self, index: usize, closer: u8) {
        self.end_bare(false);
        let Some(mut group) = self.open.pop() else { return };
        group.inside.end = index;
        group.cut = !matches!(&[group.opener, closer], b"[]" | b"{}" | b"()");
        group.computed |= !group.cut && is_operand(self.code, index + 1);
        if let Some(item) = (self.visit)(&group) {
            self.push(item);
        }
        self.after_item = true;
    }

    fn close_all(&mut self, index: usize) {
        while !self.open.is_empty() {
            self.close(index, 0);
        }
    }
}

/// Whether `* 3` or `+ rows` follows.
fn is_operand(code: &Text, index: usize) -> bool {
    let skip_spaces = |from| Span::new(from, code.len()).find(code, |byte| !is_space(byte));
    let operator = skip_spaces(index);
    matches!(at(code, operator), b'*' | b'+') && {
        let operand = at(code, skip_spaces(operator + 1));
        operand.is_ascii_alphanumeric() || matches!(operand, b'[' | b'(')
    }
}
