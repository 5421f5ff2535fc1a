//! Thin walls drawn with `+--+` and `|`, at any cell width. Micromouse files have `o` for posts, and `G` for goals.

use unriddle_core::wording::{counted, quoted};
use unriddle_core::{Cell, Error};
use unriddle_text::{Block, Line};

use super::blocks;
use super::ends::ParsedWalls;
use crate::{Side, Walls};

const POSTS: [char; 2] = ['+', 'o'];
const MARKS: &str = "SEGsegAB";

/// A line of posts and level walls.
pub(super) fn is_posts(line: &Line) -> bool {
    line.text.starts_with(POSTS)
        && line.text.ends_with(POSTS)
        && line.text.len() > 2
        && line.text.chars().all(|mark| "+o- ".contains(mark) || MARKS.contains(mark))
}

/// A line of cells and upright walls. Dots and stars, which mark a route, are let pass once it is known to be a maze.
fn is_cells(line: &Line, also: &str) -> bool {
    line.text.chars().all(|mark| "| #".contains(mark) || MARKS.contains(mark) || also.contains(mark))
}

/// A Sudoku is ruled in the same way, but has blanks or digits between its bars.
pub(super) fn seizes(before: &[Line], line: &Line) -> Option<usize> {
    let is_under_posts = before.last().is_some_and(is_posts);
    let has_marks = || line.text.starts_with('o') || line.text.contains(['S', 'E']);
    let is_corridor = line.text.is_empty()
        && before.last().is_some_and(|posts| line.indent > posts.indent + posts.text.len());
    // The empty row of a grid puzzle has thick bars between its boxes, and thin ones between its cells.
    let has_two_weights = line.typed().contains(['┃', '║']) && line.typed().contains('│');
    if has_two_weights {
        None
    } else if is_under_posts && (is_corridor || (line.text.contains('|') && is_cells(line, ""))) {
        Some(1)
    } else {
        (is_posts(line) && line.text.contains('-') && has_marks()).then_some(0)
    }
}

pub(super) fn goes_on(line: &Line) -> bool {
    !line.text.is_empty()
        && (line.text.starts_with(['|', '+'])
            || line.text.ends_with('|')
            || is_posts(line)
            || is_cells(line, ".*"))
}

/// The distance between posts. Some drawings leave out those in the middle of a wall.
fn pitch(lines: &[Vec<char>]) -> usize {
    let common = |mut a: usize, mut b: usize| {
        while b > 0 {
            (a, b) = (b, a % b);
        }
        a
    };
    let uprights = lines
        .iter()
        .flat_map(|line| (0..line.len()).filter(|&at| POSTS.contains(&line[at]) || line[at] == '|'));
    uprights.fold(0, common)
}

pub(super) fn read(block: &Block) -> Result<ParsedWalls, Error> {
    let drawn = blocks::drawn_rows(block);
    let indent = blocks::indents(drawn);
    let mut lines: Vec<Vec<char>> = Vec::new();
    for line in drawn {
        let is_known = |mark: char| "+o-| #.*".contains(mark) || MARKS.contains(mark);
        if let Some((index, stray)) = line.text.chars().enumerate().find(|&(_, mark)| !is_known(mark)) {
            return Err(line
                .fault(index, format!("{} is not part of a maze drawn with +, - and |", quoted(stray)))
                .into());
        }
        if !lines.len().is_multiple_of(2) && line.text.contains(['+', 'o', '-']) {
            return Err(line.fault(0, "lines of posts and lines of cells must take turns").into());
        }
        lines.push(std::iter::repeat_n(' ', indent(line)).chain(line.text.chars()).collect());
    }
    let (pitch, width) = (pitch(&lines), lines[0].len());
    let is_askew = |line: &[char]| {
        (0..line.len()).find(|&at| at >= width && line[at] != ' ' && !MARKS.contains(line[at]))
    };
    let last = &drawn[lines.len() - 1];
    if let Some((line, at)) =
        drawn.iter().zip(&lines).find_map(|(line, marks)| Some((line, is_askew(marks)?)))
    {
        return Err(line.fault(at - indent(line), "this line is longer than the first").into());
    } else if lines.len().is_multiple_of(2) || lines.len() < 3 {
        return Err(last.fault(0, "the maze has no bottom wall").into());
    } else if pitch < 2 {
        let usual = lines[0][1..].iter().position(|mark| POSTS.contains(mark)).map_or(2, |at| at + 1);
        let askew =
            |marks: &[char]| (0..marks.len()).find(|&at| "+o|".contains(marks[at]) && at % usual != 0);
        let (line, at) = drawn
            .iter()
            .zip(&lines)
            .find_map(|(line, marks)| Some((line, askew(marks)?)))
            .unwrap_or((last, indent(last)));
        return Err(line
            .fault(
                at - indent(line),
                format!(
                    "this is out of line with the posts, which are {} apart",
                    counted(usual, "character")
                ),
            )
            .into());
    }

    let (columns, rows) = (width / pitch, lines.len() / 2);
    let mut read = ParsedWalls::new(Walls::square(columns, rows)?, false);
    let at = |line: usize, x: usize| lines[line].get(x).copied().unwrap_or(' ');
    for cell in Cell::all(rows, columns) {
        let (line, left) = (2 * cell.row + 1, cell.column * pitch);
        let is_level_open = |line| (left + 1..left + pitch).all(|x| at(line, x) != '-');
        let sides = [
            (Side::North, is_level_open(line - 1), cell.row == 0),
            (Side::West, at(line, left) != '|', cell.column == 0),
            (Side::South, is_level_open(line + 1), cell.row + 1 == rows),
            (Side::East, at(line, left + pitch) != '|', cell.column + 1 == columns),
        ];
        for (side, _, is_border) in sides.into_iter().filter(|side| side.1) {
            read.gaps.extend(is_border.then_some(cell));
            // It fails only at the border, or beside a cell that is filled in.
            let _ = read.walls.open(cell, side);
        }
        if at(line, left + pitch / 2) == '#' {
            read.walls.mask(cell);
        }
    }
    for (number, (line, marks)) in drawn.iter().zip(&lines).enumerate() {
        for (x, &mark) in marks.iter().enumerate().filter(|(_, mark)| MARKS.contains(**mark)) {
            read.mark(
                Cell::new((number / 2).min(rows - 1), (x / pitch).min(columns - 1)),
                line,
                x - indent(line),
                mark,
            )?;
        }
    }
    Ok(read)
}
