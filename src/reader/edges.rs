//! Decides which lines are rows. A line beside a grid is dropped only if it cannot be one:
//!
//! - laid out like a row, it is one, and its wrong cells are pointed at;
//! - with a row among its words, that row is read if no sentence has it by chance, and otherwise
//!   the paste is refused.

use std::ops::Range;

use super::characters::{ELLIPSIS, OTHER};
use super::lines::{Line, leading_number};
use super::part::{Part, is_separator};
use super::tally::{Shape, Tally, is_float};
use crate::board::{Fault, MAX_SIDE, Reason};

/// With fewer lines than this, a title or an answer could outvote the rows.
const LEAST_FOR_SHAPE: usize = 3;
/// Sentences are full of runs of cells up to this long, as in `10` and `...`.
const SHORT_RUN: usize = 3;
/// How many lines away from a grid a row is still looked for.
const REACH: usize = 4;

pub fn bodies<'a>(lines: &[Line<'a>]) -> Vec<Part<'a>> {
    lines.iter().filter(|line| line.is_row).map(|line| line.body).collect()
}

/// The shape of the board that some lines would make.
pub fn board_shape(lines: &[Line]) -> Shape {
    Shape::spread(&bodies(lines))
}

/// The one or two numbers that are all of a line: `5`, `5 7` or `5x7`.
pub fn numbers(line: Part) -> Option<(usize, Option<usize>)> {
    let (first, rest) = leading_number(line.trim(is_separator))?;
    if rest.is_empty() {
        return (first <= MAX_SIDE).then_some((first, None));
    }
    let (second, rest) = leading_number(rest.skip(|it| is_separator(it) || b"xX*".contains(&it)))?;
    (rest.is_empty() && first > 0 && second > 0).then_some((first, Some(second)))
}

/// Settles `is_row`, which so far says only that most of a line's characters are cells.
pub fn settle(lines: &mut [Line]) {
    let shape_or = |lines: &[Line], wider: Shape| match lines.len() {
        ..LEAST_FOR_SHAPE => wider,
        _ => Shape::of(&bodies(lines)),
    };
    let overall = Shape::of(&bodies(lines));
    let before = lines.to_vec();
    let mut start = 0;
    for section in before.chunk_by(|a, b| a.is_row == b.is_row) {
        let around = shape_or(section, overall);
        for block in section.chunk_by(|_, line| !line.after_blank) {
            if block[0].is_row {
                settle_block(lines, start..start + block.len(), &shape_or(block, around));
            }
            start += block.len();
        }
    }
    let is_alone = lines.len() == 1;
    for section in lines.chunk_by_mut(|a, b| a.is_row && b.is_row) {
        if section[0].is_row && is_chance(section, &overall, is_alone) {
            section.iter_mut().for_each(|line| line.is_row = false);
        }
    }
}

/// Lets go of the remarks at the edges of a block of lines, and takes in the rows beside it.
fn settle_block(lines: &mut [Line], Range { mut start, mut end }: Range<usize>, grid: &Shape) {
    while start < end && !claim(&mut lines[start], grid, true) {
        start += 1;
    }
    while start + 1 < end && !claim(&mut lines[end - 1], grid, false) {
        end -= 1;
    }
    for (index, below) in [(start.wrapping_sub(1), start), (end, end)] {
        // Where a blank line follows every row, a neighbour is a blank line away.
        let is_beside = |line: &Line| end - start == 1 || !line.after_blank;
        if start < end && lines.get(index).is_some_and(|it| !it.is_row && is_beside(&lines[below]))
        {
            claim(&mut lines[index], grid, index < start);
        }
    }
}

/// Makes a line at the edge of a grid one of its rows or a remark, and says which.
fn claim(line: &mut Line, grid: &Shape, above: bool) -> bool {
    let tally = Tally::of(line.body);
    if line.labelled {
        let fits = tally.size == grid.width || tally.size > SHORT_RUN && grid.is_near(tally.size);
        let is_number = tally.size <= SHORT_RUN && numbers(line.body).is_some();
        let is_answer = !above && (is_number || tally.may_be_answer());
        line.is_row =
            fits && !is_answer && grid.cells_in(&tally) * 2 > tally.size || holds_board(line);
        if line.is_row {
            return true;
        }
        (line.body, line.labelled) = (line.content(), false);
    }
    let tally = Tally::of(line.body);
    let touching = runs(line.body, grid).find(|&(run, size)| {
        let is_all_there = size == grid.width && tally.size > size + 1 && !tally.is_clean();
        is_all_there && size > SHORT_RUN && faces(run, line.body, above) && !is_prose(run)
    });
    line.body = touching.map_or(line.body, |(run, _)| run);
    line.is_row = is_laid_out_as_row(line, grid, above);
    line.is_row
}

fn holds_board(line: &Line) -> bool {
    let shape = Shape::spread(&[line.body]);
    let has_slashes = line.body.contains(&b'/') && shape.total.is_clean();
    shape.rows > 1 && (has_slashes || shape.is_whole() && shape.width > 2)
}

fn is_laid_out_as_row(line: &Line, grid: &Shape, above: bool) -> bool {
    let tally = Tally::of(line.body);
    let cells = grid.cells_in(&tally);
    let is_damaged = cells * 2 > tally.size && grid.is_near(tally.size);
    if let Some((first, second)) = numbers(line.body) {
        let names_width = first == grid.width || second == Some(grid.width);
        let is_size = names_width && first.max(second.unwrap_or(0)) <= MAX_SIDE;
        // `2 2` over two rows of two has both readings, and is refused once it has been dropped.
        let is_right_size = tally.upper == 0
            && grid.rows > 2
            && second
                .is_some_and(|second| first.saturating_mul(second) == (grid.rows - 1) * grid.width);
        let is_row =
            if above { grid.is_like_a_row(&tally) && !is_right_size } else { cells == grid.width };
        return is_damaged && (!is_size || is_row);
    }
    // The bracket that closes a literal whose start was lost.
    let closes = !above && !line.after_blank && line.content().starts_with(b"]");
    // One long cell, as in `NaN,0,0,1`.
    let has_long_cell = tally.singles.min(cells) * 2 > tally.tokens
        && tally.tokens > 2
        && grid.is_near(tally.tokens);
    let is_overlong = cells >= grid.width && cells * 4 > tally.size * 3;
    tally.is_clean()
        || is_damaged
        || has_long_cell
        || is_overlong
        || closes
        || [line.body, line.full].iter().any(|&text| has_foreign_cells(text, grid))
}

/// Whether text is a row in somebody else's characters, such as `#.#.#`. It has a character for
/// each column, and is no word, number, heading or rule: those have many kinds of character, or few
/// cells.
fn has_foreign_cells(text: Part, grid: &Shape) -> bool {
    let tally = Tally::of(text);
    let is_cell = grid.cell_test();
    if tally.size != grid.width || tally.tokens > 1 && tally.singles < tally.size {
        return false;
    }
    let bytes: Vec<u8> = text.iter().copied().filter(|&byte| !is_separator(byte)).collect();
    let foreign = || bytes.iter().enumerate().filter(|&(_, &byte)| !is_cell(byte));
    let kinds =
        foreign().filter(|&(at, byte)| *byte == OTHER || !bytes[..at].contains(byte)).count();
    let cells = grid.cells_in(&tally);
    let text = text.trim(is_separator);
    let is_number =
        leading_number(text.skip(|byte| byte == b'-')).is_some_and(|it| it.1.is_empty());
    let is_heading = bytes.windows(2).all(|pair| pair[0] + 1 == pair[1]);
    let is_rule = bytes.iter().all(|byte| b"-=~*_".contains(byte));
    let is_repetitive = kinds * 4 <= foreign().count() + 3 && bytes.len() > 2 && !is_rule;
    is_repetitive && !bytes.contains(&OTHER)
        || cells > 1 && cells * 3 >= tally.size && !is_number && !is_heading
}

/// The stretches of a line that have only a grid's cells, each with their number.
pub fn runs<'a>(line: Part<'a>, grid: &Shape) -> impl Iterator<Item = (Part<'a>, usize)> + use<'a> {
    let is_cell = grid.cell_test();
    // A dot between digits may belong to a float.
    let has_floats = grid.total.is_of_integers() && line.tokens().any(|it| is_float(&it));
    let pieces =
        line.pieces(move |it| !(is_cell(it) || is_separator(it) || has_floats && it == b'.'));
    let dots = move |run: Part| run.iter().filter(|&&byte| has_floats && byte == b'.').count();
    let pieces = pieces.filter(|run| run.start < run.end);
    pieces.map(move |run| (run.trim(is_separator), Tally::of(run).size.saturating_sub(dots(run))))
}

/// Whether a run is at the end of its line that is next to the grid in reading order.
fn faces(run: Part, line: Part, above: bool) -> bool {
    let is_gap = |byte: &u8| is_separator(*byte);
    let before = line.until(run.start);
    let after = line.from(run.end);
    if above { after.iter().all(is_gap) } else { before.iter().rev().all(is_gap) }
}

/// Whether a run is dots, small letters or a number, or the end of a longer one.
fn is_prose(run: Part) -> bool {
    run.iter().all(|&byte| matches!(byte, b'.' | ELLIPSIS | b'a'..=b'z'))
        || run.starts_with(b"1") && run.tokens().count() == 1
        || run.previous().is_ascii_digit()
        || run.at(run.end).is_ascii_digit()
}

/// Refuses the lines that were dropped on one side of a board, where one may hide a row. The
/// farther it is, the plainer the row must be.
pub fn check_dropped(
    dropped: &[Line],
    board: &[Line],
    grid: &Shape,
    above: bool,
) -> Result<(), Fault> {
    let is_spaced = grid.rows == 1 || board[1..].iter().any(|line| line.after_blank);
    let is_own_line = board.len() == 1 && grid.rows > 1 && !board[0].full.ends_with(b"/");
    let mut inner = &board[0];
    let mut is_apart = false;
    for distance in 0..dropped.len().min(REACH) {
        let line = &dropped[if above { dropped.len() - 1 - distance } else { distance }];
        is_apart |= if above { std::mem::replace(&mut inner, line) } else { line }.after_blank;
        let hides_row = |(run, size): (Part, usize)| {
            let is_facing = faces(run, line.full, above);
            let is_long = size > SHORT_RUN;
            match (distance, is_apart) {
                (_, true) if !is_spaced => size == grid.width && is_long && is_facing,
                _ if !is_prose(run) => size >= grid.width || is_long && grid.is_near(size),
                // The words may have lent it a digit or two, or some dots.
                _ if size < grid.width || size > grid.width + SHORT_RUN => false,
                (0, false) => true,
                _ => is_long || distance == 0 && is_facing,
            }
        };
        let tally = Tally::of(line.content());
        let is_size = match numbers(line.content()) {
            Some((_, Some(second))) => second <= MAX_SIDE && !grid.is_like_a_row(&tally),
            size => size.is_some() && tally.size != grid.width,
        };
        if !is_size && (!is_own_line || tally.slashes > 0) && runs(line.full, grid).any(hides_row) {
            let row = Some(if above { 0 } else { grid.rows as i32 });
            return Err(Fault { row, ..line.full.fault_because(Reason::StrayLine) });
        }
    }
    Ok(())
}

/// Whether lines look like rows only by chance, as `MAX = 100`, an answer or a lone `...` does.
fn is_chance(section: &[Line], overall: &Shape, is_alone: bool) -> bool {
    let shape @ Shape { rows, width, total } = board_shape(section);
    if section.iter().all(|line| line.labelled) {
        let is_table = rows > 2 && total.is_of_integers() && total.cells == rows * width;
        let is_board = width > 2 && (is_table || shape.is_whole() && (rows > 1 || is_alone));
        return total.may_be_answer() && rows == section.len()
            || !is_board && !section.iter().any(holds_board);
    }
    let [line] = section else { return false };
    let is_odd = rows == 1 && !shape.is_whole() && !overall.is_near(width);
    !is_alone && (is_odd || numbers(line.body).is_some())
}
