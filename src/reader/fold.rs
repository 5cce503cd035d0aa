//! The first stage: every character becomes one byte or none, so that later stages know only ASCII.

use super::draft::{Draft, Note, NoteKind};
use super::margins;
use crate::Span;

/// The byte for `…`.
pub const ELLIPSIS: u8 = 0x80;
/// The byte for every character that has no meaning here, such as a Korean syllable.
pub const OTHER: u8 = 0x81;

/// Escapes and entities, each followed by the character that it stands for.
const SPELLED: &str = "\r\n\n~\\n\n~\\r ~\\t\t~\\\"\"~\\''~\\[[~\\]]~&nbsp; ~&quot;\"~&#39;'~&gt;>";
const BLOCK_TAGS: [&[u8]; 7] = [b"p", b"div", b"pre", b"li", b"tr", b"h2", b"h3"];

#[derive(Default)]
pub struct Folded {
    pub bytes: Vec<u8>,
    /// For each UTF-16 unit that has no byte, the index of the byte after it.
    dropped: Vec<usize>,
    /// The indices of bytes that were full-width letters, digits or dots.
    wide: Vec<usize>,
    line_numbers: Vec<usize>,
    in_table_cell: bool,
}

impl Folded {
    /// With `exact`, every character is a cell, and only a line feed ends a row.
    pub fn new(mut text: &str, exact: bool) -> Self {
        let mut folded = Self { bytes: Vec::with_capacity(text.len()), ..Self::default() };
        let is_html = ["</", "<br", "<p>"].iter().any(|mark| text.contains(mark));
        while let Some(character) = text.chars().next() {
            let (mut length, mut units) = (character.len_utf8(), character.len_utf16());
            let mut byte = fold(character);
            if exact {
                byte = byte.filter(|&byte| byte != b'\n' || character == '\n').or(Some(OTHER));
            } else if let Some(markup) = folded.markup(text, is_html) {
                (length, byte) = markup;
                units = text[..length].encode_utf16().count();
            }
            if character > '\u{ff00}' && matches!(byte, Some(b'.' | b'0'..=b'9' | b'A'..=b'z')) {
                folded.wide.push(folded.bytes.len());
            }
            folded.bytes.extend(byte);
            let dropped = folded.dropped.len() + units - usize::from(byte.is_some());
            folded.dropped.resize(dropped, folded.bytes.len());
            text = &text[length..];
        }
        if !exact {
            folded.line_numbers = margins::clear(&mut folded.bytes);
        }
        folded
    }

    /// The length of the escape, terminal colour or tag that a text starts with, and its byte.
    fn markup(&mut self, text: &str, is_html: bool) -> Option<(usize, Option<u8>)> {
        match text.as_bytes() {
            [b'\r' | b'\\' | b'&', ..] => SPELLED.split('~').find_map(|entry| {
                let (&byte, spelling) = entry.as_bytes().split_last()?;
                text.as_bytes().starts_with(spelling).then_some((spelling.len(), Some(byte)))
            }),
            [0x1b, b'[' | b'(', code @ ..] => {
                Some((3 + code.iter().take(64).position(u8::is_ascii_alphabetic)?, None))
            }
            [b'<', ..] if is_html => self.tag(text),
            _ => None,
        }
    }

    fn tag(&mut self, text: &str) -> Option<(usize, Option<u8>)> {
        let (inside, after) = text[1..].split_at(text[1..].find(['<', '>', '[', '{', '\n'])?);
        let after = after.strip_prefix('>')?;
        let (name, rest) = inside.split_once(' ').unwrap_or((inside, ""));
        let (is_end, name) = (name.starts_with('/'), name.trim_matches('/').to_ascii_lowercase());
        let is_tag = name.starts_with(char::is_lowercase) && (rest.len() < 2 || rest.contains('='));
        // Our own snippets have the board in an attribute.
        if !is_tag || rest.contains("board=") {
            return None;
        }
        let byte = if name == "td" || name == "th" {
            self.in_table_cell = !is_end;
            is_end.then_some(b'|')
        } else if name == "br" || BLOCK_TAGS.contains(&name.as_bytes()) {
            let is_needed = name == "br" || self.bytes.last() != Some(&b'\n');
            (is_needed && !self.in_table_cell).then_some(b'\n')
        } else {
            return Some((text.len() - after.len(), None));
        };
        // The source's own line breaks after these tags are not shown.
        Some((
            text.len() - if name == "pre" { after } else { after.trim_ascii_start() }.len(),
            byte,
        ))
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

/// Nothing for a character that is invisible.
fn fold(character: char) -> Option<u8> {
    Some(match character {
        '\u{1a}' | '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => return None,
        '\u{2060}'..='\u{2069}' | '\u{fe0f}' | '\u{feff}' => return None,
        '\r' | '\u{b}' | '\u{c}' | '\u{85}' | '\u{2028}' | '\u{2029}' => b'\n',
        '\u{1}'..='\u{7f}' => character as u8,
        '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => b' ',
        '！'..='～' => (character as u32 - '！' as u32) as u8 + b'!',
        '‘'..='‛' | '′' => b'\'',
        '“'..='‟' | '″' | '«' | '»' => b'"',
        '…' | '⋯' => ELLIPSIS,
        '×' => b'x',
        '〉' => b'>',
        '│' | '┃' | '║' => b'|',
        '─'..='╿' => b'+',
        // Shapes and emoji may be somebody's cells, so they are kept apart from letters.
        '·' | '•' | '▀'..='⯿' | '🀀'..='🫿' => b'@',
        _ => OTHER,
    })
}
