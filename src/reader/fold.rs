//! The first stage: every character becomes one byte or none, so that later stages know only ASCII.

use super::characters::{OTHER, fold};
use super::draft::{Draft, Note, NoteKind, RowForm};
use super::wanted::Wanted;
use super::{entities, margins, wrappers};
use crate::board::Span;

/// Escapes, each followed by the character that it stands for.
const SPELLED: &[u8] = b"\r\n\n~\\n\n~\\r ~\\t\t~\\\"\"~\\''~\\[[~\\]]";
const BLOCK_TAGS: [&[u8]; 8] = [b"br", b"p", b"div", b"pre", b"li", b"tr", b"h2", b"h3"];

#[derive(Default)]
pub struct Folded {
    pub bytes: Vec<u8>,
    /// For each UTF-16 unit that has no byte, the index of the byte after it.
    dropped: Vec<usize>,
    /// The indices of bytes that were full-width letters, digits or dots.
    wide: Vec<usize>,
    line_numbers: Vec<usize>,
    /// The cells that were written inside the name of their type.
    wrapped: Vec<Span>,
    in_table_cell: bool,
}

impl Folded {
    /// In `exact` text, every character is a cell, and only a line feed ends a row.
    pub fn new(text: &str, wanted: Wanted) -> Self {
        let exact = wanted.exact;
        let mut folded = Self { bytes: Vec::with_capacity(text.len()), ..Self::default() };
        let is_mark = |it: &[u8]| matches!(it, [b'<', b'/', _] | b"<br" | b"<p>");
        let is_html = text.as_bytes().windows(3).any(is_mark);
        let mut markup_end = 0;
        for (index, character) in text.char_indices() {
            let mut byte = fold(character).filter(|_| index >= markup_end);
            if exact {
                byte = byte.filter(|&byte| byte != b'\n' || character == '\n').or(Some(OTHER));
            } else if index >= markup_end
                && let Some(markup) = folded.markup(&text.as_bytes()[index..], is_html)
            {
                (markup_end, byte) = (index + markup.0, markup.1);
            }
            if character > '\u{ff00}' && matches!(byte, Some(b'.' | b'0'..=b'9' | b'A'..=b'z')) {
                folded.wide.push(folded.bytes.len());
            }
            folded.bytes.extend(byte);
            for _ in usize::from(byte.is_some())..character.len_utf16() {
                folded.dropped.push(folded.bytes.len());
            }
        }
        if !exact {
            folded.line_numbers = margins::clear(&mut folded.bytes, wanted.of_digits());
            folded.wrapped = wrappers::clear(&mut folded.bytes);
        }
        folded
    }

    /// The length of the escape, entity, colour or tag that a text starts with, and its byte.
    fn markup(&mut self, text: &[u8], is_html: bool) -> Option<(usize, Option<u8>)> {
        match text {
            [b'&', ..] => entities::read(text),
            [b'\r' | b'\\', ..] => SPELLED.split(|&byte| byte == b'~').find_map(|entry| {
                let (&byte, spelling) = entry.split_last()?;
                text.starts_with(spelling).then_some((spelling.len(), Some(byte)))
            }),
            [0x1b, b'[' | b'(', code @ ..] => {
                Some((3 + code.iter().take(64).position(u8::is_ascii_alphabetic)?, None))
            }
            [b'<', rest @ ..] if is_html => {
                self.tag(rest).map(|it| (text.len() - it.0.len(), it.1))
            }
            _ => None,
        }
    }

    /// What comes after a tag, and the byte that the tag stands for.
    fn tag<'a>(&mut self, text: &'a [u8]) -> Option<(&'a [u8], Option<u8>)> {
        let (inside, after) = text.split_at(text.iter().position(|it| b"<>[{\n".contains(it))?);
        let after = after.strip_prefix(b">")?;
        let end = inside.strip_prefix(b"/");
        let name = end.unwrap_or(inside).split(|byte| b" /".contains(byte)).next()?;
        let (name, rest) = (&name.to_ascii_lowercase()[..], &inside[name.len()..]);
        let is_tag = name.first()?.is_ascii_lowercase() && (rest.len() < 3 || rest.contains(&b'='));
        // Our own snippets have the board in an attribute.
        if !is_tag || rest.windows(6).any(|window| window == b"board=") {
            return None;
        }
        let byte = if matches!(name, b"td" | b"th") {
            // A bar goes on both sides of a cell, as in Markdown. The closing tag may be left out.
            let has_bar = !self.in_table_cell && self.bytes.last() == Some(&b'|');
            self.in_table_cell = end.is_none();
            (!has_bar).then_some(b'|')
        } else if BLOCK_TAGS.contains(&name) {
            self.in_table_cell &= name != b"tr";
            let is_needed = name == b"br" || self.bytes.last() != Some(&b'\n');
            (is_needed && !self.in_table_cell).then_some(b'\n')
        } else {
            return Some((after, None));
        };
        // The source's own line breaks after these tags are not shown.
        Some((if name == b"pre" { after } else { after.trim_ascii_start() }, byte))
    }

    /// Where a stretch of the bytes lies in the original text.
    pub fn original(&self, span: Span) -> Span {
        let offset = |index| index + count_below(&self.dropped, index + 1);
        Span::new(offset(span.start), offset(span.end))
    }

    /// A draft's notes and those of this stage, placed in the original text.
    pub fn notes_on(&self, mut draft: Draft) -> Vec<Note> {
        let any_in =
            |sorted, Span { start, end }| count_below(sorted, end) > count_below(sorted, start);
        if any_in(&self.line_numbers, draft.all.span()) {
            draft.note(NoteKind::RowNumbers, draft.all);
        } else if draft.form == RowForm::Tokens && margins::look_numbered(&draft.rows) {
            draft.note(NoteKind::CountingColumn, draft.all);
        }
        let next = self.wrapped.partition_point(|cell| cell.end <= draft.all.start);
        if let Some(&span) = self.wrapped.get(next).filter(|cell| cell.start < draft.all.end) {
            draft.add(Note { kind: NoteKind::Unwrapped, span, count: 1 });
        }
        if draft.rows.iter().any(|row| any_in(&self.wide, row.span())) {
            draft.note(NoteKind::FullWidth, draft.all);
        }
        draft.notes.iter_mut().for_each(|note| note.span = self.original(note.span));
        draft.notes
    }
}

fn count_below(sorted: &[usize], bound: usize) -> usize {
    sorted.partition_point(|&index| index < bound)
}
