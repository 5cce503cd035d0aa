//! Decides which lines are rows. A damaged row stays, so that it is refused and not lost.

use std::ops::Range;

use super::alphabet::Text;
use super::lines::{Line, leading_number};
use super::row::{Shape, Tally, Tokens, is_separator, spread};
use super::text::at;
use crate::{MAX_SIDE, Span};

/// With fewer lines than this, a title or an answer could outvote the rows.
const LEAST_FOR_SHAPE: usize = 3;

pub fn bodies(lines: &[Line]) -> Vec<Span> {
    lines.iter().filter(|line| line.is_row).map(|line| line.body).collect()
}

/// The shape of the board that some lines would make.
pub fn board_shape(text: &Text, lines: &[Line]) -> Shape {
    Shape::of(text, &spread(text, &bodies(lines)))
}

/// The one or two numbers that are all of a line: `5`, `5 7` or `5x7`.
pub fn numbers(text: &Text, line: Span) -> Option<(usize, Option<usize>)> {
    let line = line.trim(text, is_separator);
    let (first, end) = leading_number(text, line)?;
    if end == line.end {
        return (first <= MAX_SIDE).then_some((first, None));
    }
    let is_between = |byte| is_separator(byte) || matches!(byte, b'x' | b'X' | b'*');
    let rest = line.from(line.from(end).find(text, |byte| !is_between(byte)));
    let (second, end) = leading_number(text, rest)?;
    (end == line.end && first > 0 && second > 0).then_some((first, Some(second)))
}

/// Settles `is_row`, which so far says only that most of a line's characters are cells.
pub fn settle(text: &Text, lines: &mut [Line]) {
    let shape_or = |lines: &[Line], wider: Option<Shape>| {
        let wider = wider.filter(|_| lines.len() < LEAST_FOR_SHAPE);
        wider.unwrap_or_else(|| Shape::of(text, &bodies(lines)))
    };
    let overall = shape_or(lines, None);
    let mut blocks = Vec::new();
    let mut start = 0;
    for section in lines.chunk_by(|a, b| a.is_row == b.is_row) {
        let around = shape_or(section, Some(overall));
        for block in section.chunk_by(|_, line| !line.after_blank) {
            if block[0].is_row {
                blocks.push((start..start + block.len(), shape_or(block, Some(around))));
            }
            start += block.len();
        }
    }
    for (block, shape) in blocks {
        settle_block(text, lines, block, &shape);
    }
    let is_alone = lines.len() == 1;
    for section in lines.chunk_by_mut(|a, b| a.is_row && b.is_row) {
        if section[0].is_row && is_chance(text, section, &overall, is_alone) {
            section.iter_mut().for_each(|line| line.is_row = false);
        }
    }
}

/// Lets go of the remarks at the edges of a block of lines, and takes in damaged rows beside it.
fn settle_block(text: &Text, lines: &mut [Line], block: Range<usize>, shape: &Shape) {
    let Range { mut start, mut end } = block;
    while start < end && !claim(text, &mut lines[start], shape, true) {
        start += 1;
    }
    while start + 1 < end && !claim(text, &mut lines[end - 1], shape, false) {
        end -= 1;
    }
    if start == end {
        return;
    }
    // Where a blank line follows every row, a neighbour is a blank line away.
    let spaced_out = end - start == 1;
    if start > 0 && !lines[start - 1].is_row && (spaced_out || !lines[start].after_blank) {
        claim(text, &mut lines[start - 1], shape, true);
    }
    if let Some(below) = lines.get_mut(end)
        && !below.is_row
        && (spaced_out || !below.after_blank)
    {
        claim(text, below, shape, false);
    }
}

/// Makes a line at the edge of a grid one of its rows or a remark, and says which.
fn claim(text: &Text, line: &mut Line, grid: &Shape, above: bool) -> bool {
    if line.labelled {
        let tally = Tally::of(text, line.body);
        let fits = tally.size == grid.width || tally.size > 3 && grid.is_near(tally.size);
        if fits && grid.cells_in(&tally) * 2 > tally.size || holds_board(text, line) {
            line.is_row = true;
            return true;
        }
        (line.body, line.labelled) = (line.content(), false);
    }
    line.is_row = is_row_of(text, line, grid, above);
    line.is_row
}

fn holds_board(text: &Text, line: &Line) -> bool {
    let shape = board_shape(text, &[Line { is_row: true, ..*line }]);
    let has_slashes = line.body.has(text, b'/') && shape.total.is_clean();
    shape.rows > 1 && (has_slashes || shape.is_whole() && shape.width > 2)
}

fn is_row_of(text: &Text, line: &Line, grid: &Shape, above: bool) -> bool {
    let tally = Tally::of(text, line.body);
    let cells = grid.cells_in(&tally);
    let is_damaged = cells * 2 > tally.size && grid.is_near(tally.size);
    if let Some((first, second)) = numbers(text, line.body) {
        let names_width = first == grid.width || second == Some(grid.width);
        let is_size = names_width && first.max(second.unwrap_or(0)) <= MAX_SIDE;
        return is_damaged && !is_size;
    }
    // The bracket that closes a literal whose start was lost.
    let closes = !above && !line.after_blank && at(text, line.margin) == b']';
    // One long cell, as in `NaN,0,0,1`.
    let has_long_cell = tally.singles.min(cells) * 2 > tally.tokens
        && tally.tokens > 2
        && grid.is_near(tally.tokens);
    let is_overlong = cells >= grid.width && cells * 4 > tally.size * 3;
    let is_number =
        leading_number(text, line.content()).is_some_and(|(_, end)| end == line.full.end);
    let is_laid_out =
        tally.size == grid.width && (tally.tokens == 1 || tally.singles == tally.size);
    tally.is_clean()
        || is_damaged
        || has_long_cell
        || is_overlong
        || closes
        || is_laid_out
            && cells > 1
            && cells * 3 >= tally.size
            && !is_number
            && !counts_up(text, line.body)
        || touches_row(text, line.body, grid, above)
}

/// Whether a line is a heading of columns, such as `0 1 2 3`.
fn counts_up(text: &Text, line: Span) -> bool {
    let mut bytes = line.of(text).iter().filter(|&&byte| !is_separator(byte));
    let first = bytes.next().copied().unwrap_or(0);
    bytes.zip(1..).all(|(&byte, step)| usize::from(byte) == usize::from(first) + step)
}

/// Whether a line begins with a whole row or, above a grid, ends with one.
fn touches_row(text: &Text, line: Span, grid: &Shape, above: bool) -> bool {
    let (mut run, mut first_run) = (0, None);
    for token in Tokens(text, line) {
        let tally = Tally::of(text, token);
        if grid.cells_in(&tally) == tally.size {
            run += tally.size;
        } else {
            first_run.get_or_insert(run);
            run = 0;
        }
    }
    grid.width > 2 && (first_run == Some(grid.width) || above && run == grid.width)
}

/// Whether lines look like rows only by chance, as `MAX = 100`, an answer or a lone `...` does.
fn is_chance(text: &Text, section: &[Line], overall: &Shape, is_alone: bool) -> bool {
    let shape = board_shape(text, section);
    if section.iter().all(|line| line.labelled) {
        let is_board = shape.is_whole() && shape.width > 2 && (shape.rows > 1 || is_alone);
        return !is_board && !section.iter().any(|line| holds_board(text, line));
    }
    let [line] = section else { return false };
    let is_odd = shape.rows == 1 && !shape.is_whole() && !overall.is_near(shape.width);
    !is_alone && (is_odd || numbers(text, line.body).is_some())
}
