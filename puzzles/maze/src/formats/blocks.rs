//! A matrix drawn with `#` for walls, and spaces or dots between them.

use unriddle_core::wording::quoted;
use unriddle_core::{Cell, Error};
use unriddle_text::{Block, Line};

use super::ends::{MOST_GOALS, ParsedWalls};
use super::matrix;
use crate::puzzle::Matrix;

const WALLS: [char; 2] = ['#', '█'];

fn is_drawn(character: char) -> bool {
    WALLS.contains(&character) || " .*SEGsegAB".contains(character)
}

pub(super) fn is_row(line: &Line) -> bool {
    !line.text.is_empty() && line.text.chars().all(is_drawn)
}

pub(super) fn has_wall(line: &Line) -> bool {
    line.text.contains(WALLS)
}

/// A solid row could be a comment, until a row with a way through it follows. So could a row with one `#` at its start.
pub(super) fn seizes(before: &[Line], line: &Line) -> Option<usize> {
    // A row with a mark that we do not know is refused, where as a comment it would be dropped.
    let is_walled = |above: &Line| {
        is_row(above)
            && reach(above) == reach(line)
            && line.text.starts_with(WALLS)
            && line.text.ends_with(WALLS)
    };
    if !is_row(line) && before.last().is_some_and(is_walled) && !has_run_of_letters(line) {
        return Some(1);
    }
    if !is_row(line) || !has_wall(line) || line.text.bytes().all(|byte| byte == b'#') {
        return None;
    }
    let width = before.last().map(reach).filter(|width| width.abs_diff(reach(line)) <= 2);
    let above = before
        .iter()
        .rev()
        .take_while(|above| is_row(above) && Some(reach(above)) == width && !above.text.starts_with('*'))
        .count();
    let is_hemmed_in = line.text.matches(WALLS).count() > 1 && !line.text.contains(['s', 'e', 'g', '*']);
    (is_hemmed_in
        || !line.text.starts_with("# ")
            && line.text.len() > 2
            && (above > 0 || line.text.contains(['S', '.'])))
    .then_some(above)
}

/// A row with a typo goes on too, so that the error can point at it, but not one with a word in it.
pub(super) fn goes_on(block: &Block, line: &Line) -> bool {
    let is_as_wide = || block.rows.last().is_some_and(|last| reach(last) == reach(line));
    // Stars, or dots where the maze has none, only rule it off.
    let is_open_row = || {
        line.text.contains(char::is_alphabetic)
            || (line.text.contains('.')
                && (is_as_wide() || block.rows.iter().take(3).any(|row| row.text.contains('.'))))
    };
    (is_row(line) && (has_wall(line) || is_open_row()))
        || is_corridor(block, line)
        || (has_wall(line) && is_as_wide() && !has_run_of_letters(line))
}

fn has_run_of_letters(line: &Line) -> bool {
    line.text.split(|character: char| !character.is_alphanumeric()).any(|word| word.len() > 1)
}

/// A row of only spaces, which is open from side to side.
pub(super) fn is_corridor(block: &Block, line: &Line) -> bool {
    line.text.is_empty()
        && block.rows.last().is_some_and(|last| !last.text.is_empty() && line.indent >= reach(last))
}

/// A rule or a box of `#` with no ends and no walls within is a comment after all.
pub(super) fn is_banner(block: &Block) -> bool {
    let is_hollow = |line: &Line| {
        !line.text.trim_matches('#').contains('#')
            && line.text.ends_with('#')
            && line.text.len() == block.rows[0].text.len()
    };
    // One letter or number in a box is a heading.
    let marks =
        block.rows.iter().flat_map(|line| line.text.matches(char::is_alphabetic)).take(2).collect::<String>();
    block.rows.iter().all(|line| line.text.starts_with('#'))
        && marks.len() < 2
        && !marks.contains(['S', 'E', 'G', 's', 'e', 'g'])
        && (block.rows.len() < 3
            || (block.rows.iter().all(is_hollow) && !block.rows[0].text.contains([' ', '.'])))
}

fn reach(line: &Line) -> usize {
    line.indent + line.text.chars().count()
}

/// A drawing's rows, without a last one of spaces.
pub(super) fn drawn_rows(block: &Block) -> &[Line] {
    &block.rows[..block.rows.iter().rposition(|line| !line.text.is_empty()).map_or(0, |last| last + 1)]
}

/// How far each row stands in from the leftmost. On one line, rows have no indent of their own.
pub(super) fn indents(rows: &[Line]) -> impl Fn(&Line) -> usize + use<> {
    let is_one_line = rows.first().map(|line| line.number) == rows.last().map(|line| line.number);
    let least = rows.iter().map(|line| line.indent).min().unwrap_or(0);
    move |line| if is_one_line || line.text.is_empty() { 0 } else { line.indent - least }
}

/// A row that a quote mark or a stray indent has moved sideways, so that its wall juts out of the outline of most rows.
fn shifted_row(rows: &[Line], indent: impl Fn(&Line) -> usize) -> Option<&Line> {
    let span = |line: &Line| (indent(line), indent(line) + line.text.chars().count());
    let is_walled = |line: &&Line| line.text.starts_with(WALLS) && line.text.ends_with(WALLS);
    let mut spans: Vec<_> = rows.iter().filter(is_walled).map(span).collect();
    spans.sort_unstable();
    let usual = spans.chunk_by(|a, b| a == b).find(|alike| 2 * alike.len() > rows.len())?[0];
    rows.iter().find(|line| {
        let (left, right) = span(line);
        (left > usual.0 && right > usual.1 && line.text.ends_with(WALLS))
            || (left < usual.0 && right < usual.1 && line.text.starts_with(WALLS))
    })
}

pub(super) fn read(block: &Block) -> Result<ParsedWalls, Error> {
    let rows = drawn_rows(block);
    let indent = indents(rows);
    if let Some(line) = shifted_row(rows, &indent) {
        return Err(line
            .fault(0, "this row is out of line with the others: move it sideways to match")
            .into());
    }
    let placed = |line: &Line| (indent(line)..).zip(line.text.chars()).collect::<Vec<_>>();
    let width = rows.iter().map(|line| indent(line) + line.text.chars().count()).max().unwrap_or(0);
    matrix::expect_width(block, width)?;
    let is_spaced = rows.iter().all(|line| placed(line).iter().all(|&(at, mark)| at % 2 == 0 || mark == ' '));
    // A terminal draws each cell two characters wide, so that it is square.
    let is_doubled = |line: &Line| {
        let walls: Vec<bool> =
            std::iter::repeat_n(' ', indent(line)).chain(line.text.chars()).map(|mark| mark == '█').collect();
        !line.text.contains('#')
            && walls.chunks(2).all(|pair| pair[0] == pair.get(1).is_some_and(|&wall| wall))
    };
    let is_marked_first =
        |line: &Line| placed(line).iter().all(|&(at, mark)| at % 2 == 0 || !mark.is_alphabetic());
    let pitch =
        if is_spaced || rows.iter().all(|line| is_doubled(line) && is_marked_first(line)) { 2 } else { 1 };
    let (mut matrix, mut marks) = (Matrix::new(width.div_ceil(pitch), rows.len())?, Vec::new());
    for (row, line) in rows.iter().enumerate() {
        let mut open = vec![true; width.div_ceil(pitch)];
        for (index, (at, mark)) in placed(line).into_iter().enumerate().filter(|(_, (at, _))| at % pitch == 0)
        {
            if !is_drawn(mark) {
                let fault = format!(
                    "{} is not part of a maze: use # for a wall, a space or . for open, S and E for the ends",
                    quoted(mark)
                );
                return Err(line.fault(index, fault).into());
            }
            open[at / pitch] = !WALLS.contains(&mark);
            // Any more than this would be refused before they were reached.
            marks.extend((mark.is_alphabetic() && marks.len() <= MOST_GOALS + 2).then_some((
                Cell::new(row, at / pitch),
                line,
                index,
                mark,
            )));
        }
        // An editor strips the spaces of a gap, but where dots are used, a short row is a slip.
        if line.text.contains('.') && placed(line).last().is_some_and(|&(at, _)| at + pitch < width) {
            return Err(line.fault(line.text.chars().count(), "this row is shorter than the others").into());
        }
        matrix.fill(row, &open, |&is_open| is_open);
    }
    let mut read = matrix::parsed(matrix.walls());
    marks.into_iter().try_for_each(|(cell, line, index, mark)| read.mark(cell, line, index, mark))?;
    Ok(read)
}
