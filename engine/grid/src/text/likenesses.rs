//! The signs = and × as text: a line for each, or drawn between two rows.

use unriddle_core::wording::quoted;
use unriddle_core::{Cell, Code, Error, Fault};
use unriddle_text::{Likeness, Line};

use super::scanner::{CELL, Scanner};
use super::signs::{Mark, cell_at, marks_between};
use crate::Clue;

type Sign = fn(Cell, Cell) -> Clue;

/// The clue that a character between two cells stands for.
pub(super) fn sign(mark: char) -> Option<Sign> {
    match mark {
        '=' => Some(Clue::Same),
        'x' | 'X' | '×' | '✕' | '✖' | '≠' => Some(Clue::Differ),
        _ => None,
    }
}

/// The cells and signs of a line of a drawing.
pub(super) fn marks(line: &Line) -> impl Iterator<Item = Mark> {
    marks_between(line, |mark| sign(mark).is_some())
}

fn word(text: &mut Scanner<'_>) -> Option<Sign> {
    [("same", Clue::Same as Sign), ("differ", Clue::Differ)]
        .into_iter()
        .find(|(word, _)| text.word(word))
        .map(|it| it.1)
}

/// How surely a line lists such clues.
pub(super) fn likeness(line: &Line) -> Likeness {
    // Most lines are bare rows.
    if !line.text.contains(['c', 'C']) && !line.text.starts_with(['s', 'd']) {
        return Likeness::None;
    }
    let mut text = Scanner::new(line);
    let is_sure = match word(&mut text) {
        Some(_) => text.cell().is_some(),
        None if text.word("distinct") => !text.has_more(),
        None => {
            text.cell().is_some() && text.mark(sign).is_some() && text.has_more() && text.cell().is_some()
        }
    };
    let starts_as_a_clue = ["same ", "differ "].iter().any(|word| line.text.starts_with(word));
    match () {
        () if is_sure => Likeness::Plain,
        () if starts_as_a_clue || line.named_cells().nth(1).is_some() => Likeness::IfTold,
        () => Likeness::None,
    }
}

/// The clues of a line such as `same r1c1 r1c2`, `r1c1 x r2c1` or `distinct`, which may be a list.
pub(super) fn read_line(line: &Line) -> Result<Vec<Clue>, Fault> {
    let (mut text, mut clues) = (Scanner::new(line), Vec::new());
    let cell = |text: &mut Scanner<'_>| text.cell().ok_or_else(|| text.lacks(CELL));
    while text.has_more() {
        if text.word("distinct") {
            clues.push(Clue::Distinct);
        } else if let Some(sign) = word(&mut text) {
            clues.push(sign(cell(&mut text)?, cell(&mut text)?));
        } else {
            let one = text
                .cell()
                .ok_or_else(|| text.lacks("a clue such as same r1c1 r1c2, or differ r1c1 r2c1"))?;
            let sign = text.mark(sign).ok_or_else(|| text.lacks("= or x"))?;
            text.has_more();
            clues.push(sign(one, cell(&mut text)?));
        }
    }
    Ok(clues)
}

/// Whether a line holds the signs between two rows, perhaps within a ruler.
pub(super) fn is_between_rows(line: &Line) -> bool {
    let is_ruled = line.text.contains('+');
    line.text.contains(|mark| sign(mark).is_some())
        && !(line.is_ruler() && is_ruled && line.text.contains("=="))
        && marks(line)
            .all(|mark| sign(mark.character).is_some() || (is_ruled && "+-".contains(mark.character)))
}

/// Whether a line has so many = side by side that it is more likely a ruler.
pub(super) fn is_double_rule(line: &Line) -> bool {
    line.is_ruler() && line.text.contains("====")
}

/// A mark with the column in which a terminal shows it, where an emoji takes two.
fn as_shown(line: &Line, mark: Mark) -> Mark {
    let is_wide = |mark: &char| matches!(mark, '⚪' | '⚫' | '\u{1f000}'..);
    Mark { column: mark.column + line.text.chars().take(mark.index).filter(is_wide).count(), ..mark }
}

/// The signs on some lines, each of which comes after so many of the rows.
pub(super) fn between_rows(
    rows: &[(&Line, Vec<Mark>)],
    lines: &[(&Line, usize)],
) -> Result<Vec<Clue>, Error> {
    let read = |place: fn(&Line, Mark) -> Mark| {
        let placed =
            |(row, cells): &(&Line, Vec<Mark>)| Vec::from_iter(cells.iter().map(|&cell| place(row, cell)));
        let mut clues = Vec::new();
        for &(line, below) in lines {
            let beside = below.checked_sub(1).and_then(|above| rows.get(above..=below));
            for (mark, sign) in marks(line).filter_map(|mark| Some((mark, sign(mark.character)?))) {
                let fault =
                    |cause: &str| line.fault(mark.index, format!("this {} {cause}", quoted(mark.character)));
                let [upper, lower] = match beside {
                    Some(_) if is_double_rule(line) => {
                        return Err(unclear(fault("may be a sign or part of a ruler")));
                    }
                    Some([upper, lower]) => [upper, lower].map(|row| cell_at(&placed(row), mark)),
                    _ if is_double_rule(line) => break,
                    _ => return Err(fault("is not between two rows").into()),
                };
                let column = upper
                    .filter(|_| upper == lower)
                    .ok_or_else(|| unclear(fault("is not clearly between two cells")))?;
                clues.push(sign(Cell::new(below - 1, column), Cell::new(below, column)));
            }
        }
        Ok(clues)
    };
    // Emoji may have been lined up by eye, or by counting characters.
    match (read(as_shown), read(|_, mark| mark)) {
        (Ok(shown), Ok(counted)) if shown != counted => Err(unclear(
            lines[0].0.fault(0, "the widths of the emoji leave it open which cells the signs lie between"),
        )),
        (shown, counted) => shown.or(counted),
    }
}

fn unclear(fault: Fault) -> Error {
    Error::from(fault.coded(Code::Unclear))
        .with_advice("line up the cells with spaces, and put each sign just below its cell")
}
