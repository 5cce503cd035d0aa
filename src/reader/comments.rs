//! Tells source code from its comments.

use super::text::{at, before, is_quote, is_wordy};
use crate::Span;

/// The code and the comments of a text: two copies of it, each with the other part blanked out.
pub fn separate(text: &[u8]) -> (Vec<u8>, Vec<u8>) {
    let mut code = text.to_vec();
    let mut comments = vec![b'\n'; text.len()];
    let mut index = 0;
    let mut in_margin = true;
    while let Some(&byte) = text.get(index) {
        let start = index;
        index += 1;
        if byte == b'\t' || in_margin && matches!(byte, b' ' | b'*' | b'>') {
            // The margin of a Javadoc comment or a Markdown quote.
            code[start] = b' ';
            continue;
        }
        in_margin = byte == b'\n';
        if let Some((body, end)) = comment_at(text, start) {
            comments[body.start..body.end].copy_from_slice(body.of(text));
            Span::new(start, end).fill(&mut code, b' ');
            index = end;
        } else if let Some(string) = string_at(text, start) {
            index = string.end + 1;
        }
    }
    (code, comments)
}

/// The inside and the end of the comment that opens at an index. A docstring is a comment.
fn comment_at(text: &[u8], index: usize) -> Option<(Span, usize)> {
    let previous = before(text, index);
    let (opener, closer): (usize, &[u8]) = match text.get(index..)? {
        // Neither "test #1" nor a wrong cell.
        [b'#', b'0'..=b'9' | b',' | b']', ..] => return None,
        [b'#', ..] if previous != b'.' && !is_wordy(previous) => (1, b"\n"),
        [b'/', b'/', ..] if previous != b':' => (2, b"\n"),
        [b'/', b'*', ..] => (2, b"*/"),
        [b'"', b'"', b'"', ..] => (3, b"\"\"\""),
        [b'\'', b'\'', b'\'', ..] => (3, b"'''"),
        _ => return None,
    };
    let rest = Span::new(index + opener, text.len());
    let start = rest.find(text, |byte| opener == 3 || byte != text[index]);
    let mut end = start;
    while end < text.len() && !rest.from(end).starts_with(text, closer) {
        end += 1;
    }
    let after = if closer == b"\n" { end } else { text.len().min(end + closer.len()) };
    Some((Span::new(start, end), after))
}

/// The inside of the string that opens at an index and closes on the same line.
///
/// An apostrophe opens none, and neither do quotes around a whole literal.
pub fn string_at(text: &[u8], index: usize) -> Option<Span> {
    let quote = at(text, index);
    if !is_quote(quote) {
        return None;
    }
    let previous = before(text, index);
    let has_prefix =
        matches!(previous, b'u' | b'b' | b'L') && !is_wordy(before(text, index.wrapping_sub(1)));
    if is_wordy(previous) && !has_prefix
        || matches!(previous, b']' | b'}' | b')')
        || matches!(at(text, index + 1), b'[' | b'{')
    {
        return None;
    }
    let rest = Span::new(index + 1, text.len());
    let end = rest.find(text, |byte| byte == quote || byte == b'\n');
    // Backticks quote code far more often than they make a string.
    let is_code = quote == b'`' && [b',', b'['].iter().any(|&mark| rest.until(end).has(text, mark));
    (at(text, end) == quote && !is_code).then_some(rest.until(end))
}
