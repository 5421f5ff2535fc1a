//! Inequalities as text: a line for each, or drawn between the cells with their points at the smaller.

use unriddle_core::wording::quoted;
use unriddle_core::{Cell, Code, Error, Fault, Grid};
use unriddle_text::Line;

use super::rows::{self, VALUE, is_value};
use super::scanner::{CELL, Scanner};
use crate::{Board, Clue};

/// What parts the fields of a spreadsheet's row.
const STOPS: [char; 3] = ['\t', ',', ';'];

/// For a sign between two cells in a row: whether the first is the smaller.
fn across(sign: char) -> Option<bool> {
    match sign {
        '<' | '‹' => Some(true),
        '>' | '›' => Some(false),
        _ => None,
    }
}

/// For a sign between two rows: whether the upper cell is the smaller.
fn down(sign: char) -> Option<bool> {
    match sign {
        '^' | '∧' | '˄' | 'ʌ' | 'Λ' => Some(true),
        'v' | 'V' | '∨' | '˅' => Some(false),
        _ => None,
    }
}

fn less(first: Cell, second: Cell, is_first_smaller: bool) -> Clue {
    if is_first_smaller { Clue::Less(first, second) } else { Clue::Less(second, first) }
}

/// Whether a line compares cells by name: `less r1c1 r1c2`, or `r1c1 < r1c2`.
pub(super) fn is_comparison(line: &Line) -> bool {
    let mut text = Scanner::new(line);
    let has_word = text.word("less");
    text.cell().is_some() && (has_word || text.mark(across).is_some())
}

/// The signs of a line that compares cells, which may be a chain or a list.
pub(super) fn read_line(line: &Line) -> Result<Vec<Clue>, Fault> {
    let (mut text, mut clues) = (Scanner::new(line), Vec::new());
    let cell = |text: &mut Scanner<'_>| text.cell().ok_or_else(|| text.lacks(CELL));
    while text.has_more() {
        if text.word("less") {
            clues.push(Clue::Less(cell(&mut text)?, cell(&mut text)?));
            continue;
        }
        let mut first =
            text.cell().ok_or_else(|| text.lacks("a clue such as less r1c1 r1c2, or r1c1 < r1c2"))?;
        let mut sign = Some(text.mark(across).ok_or_else(|| text.lacks("< or >"))?);
        while let Some(is_first_smaller) = sign {
            text.has_more();
            let second = cell(&mut text)?;
            clues.push(less(first, second, is_first_smaller));
            (first, sign) = (second, text.mark(across));
        }
    }
    Ok(clues)
}

/// A character of a drawing.
#[derive(Clone, Copy)]
pub(super) struct Mark {
    pub character: char,
    /// Its index in the line's text.
    pub index: usize,
    /// How many tabs or commas come before it, and how many characters.
    pub field: usize,
    pub column: usize,
}

/// The characters of a line that are neither space nor frame. A box with nothing in it has a blank at its middle.
pub(super) fn marks_between(line: &Line, is_sign: fn(char) -> bool) -> impl Iterator<Item = Mark> {
    let mut text: Vec<char> = line.text.chars().collect();
    let is_side = |mark: &char| *mark == '|' || is_sign(*mark);
    let ruled_width = text.split(is_side).nth(1).filter(|_| line.text.starts_with('|')).map(<[char]>::len);
    for inside in text.split_mut(is_side) {
        if Some(inside.len()) == ruled_width && !inside.is_empty() && inside.iter().all(|&mark| mark == ' ') {
            inside[inside.len() / 2] = '.';
        }
    }
    for at in 2..text.len() {
        if text[at - 2..=at] == ['[', ' ', ']'] {
            text[at - 1] = '.';
        }
    }
    let (mut field, indent) = (line.tabs, line.indent);
    text.into_iter().enumerate().filter_map(move |(index, character)| {
        field += usize::from(STOPS.contains(&character));
        let is_frame = character.is_whitespace() || STOPS.contains(&character) || "|[]".contains(character);
        (!is_frame).then_some(Mark { character, index, field, column: indent + index })
    })
}

fn marks(line: &Line) -> impl Iterator<Item = Mark> {
    marks_between(line, |mark| "<>".contains(mark))
}

/// The number of cells in a drawn row.
pub(super) fn width(row: &Line) -> usize {
    marks(row).filter(|mark| across(mark.character).is_none()).count()
}

/// Whether a line is a row with a sign between its cells, and with at most so many slips.
pub(super) fn is_drawn_row(line: &Line, slips: usize) -> bool {
    let is_sign = |mark: char| across(mark).is_some();
    if !line.text.contains(is_sign) {
        return false;
    }
    let row: Vec<char> = marks(line).map(|mark| mark.character).collect();
    let is_between =
        |at: usize| at > 0 && is_value(row[at - 1]) && row.get(at + 1).is_some_and(|&next| is_value(next));
    let wrong =
        (0..row.len()).filter(|&at| !(is_value(row[at]) || (is_sign(row[at]) && is_between(at)))).count();
    let arrows = ["<-", "->"].iter().filter(|arrow| line.text.contains(*arrow)).count();
    width(line) >= 3 && wrong + arrows <= slips
}

/// Whether a character between two rows stands where there is no sign.
fn is_filler(mark: char) -> bool {
    ".-_+=".contains(mark)
}

/// Whether a line holds the signs between two rows.
pub(super) fn is_between_rows(line: &Line) -> bool {
    line.text.contains(|mark| down(mark).is_some())
        && marks(line).all(|mark| down(mark.character).is_some() || is_filler(mark.character))
}

/// The number of signs that a line of a drawing has.
pub(super) fn count(line: &Line) -> usize {
    line.text.matches(|mark| across(mark).or(down(mark)).is_some()).count()
}

/// The cell of a row that a sign is in line with, by fields or else by columns. It may be a column off, where the cells are far apart.
pub(super) fn cell_at(cells: &[Mark], sign: Mark) -> Option<usize> {
    if cells.windows(2).all(|pair| pair[0].field < pair[1].field) {
        return cells.iter().position(|cell| cell.field == sign.field);
    }
    let distance =
        |cell: &Mark| if cell.field == sign.field { cell.column.abs_diff(sign.column) } else { usize::MAX };
    let is_alone = cells.iter().filter(|cell| distance(cell) <= 2).count() == 1;
    cells.iter().position(|cell| distance(cell) <= usize::from(is_alone))
}

/// Reads rows with signs in and between them.
pub(super) fn read_drawing(lines: &[&Line]) -> Result<Board, Error> {
    let (mut rows, mut between, mut clues) = (Vec::<(&Line, Vec<Mark>)>::new(), Vec::new(), Vec::new());
    for &line in lines {
        if is_between_rows(line) {
            between.push((line, rows.len()));
        } else {
            rows.push((line, read_row(line, rows.len(), &mut clues)?));
        }
    }
    rows::expect_square(&rows)?;
    for (line, below) in between {
        for (sign, is_upper_smaller) in marks(line).filter_map(|mark| Some((mark, down(mark.character)?))) {
            let fault =
                |cause: &str| line.fault(sign.index, format!("this {} {cause}", quoted(sign.character)));
            let Some([upper, lower]) = below.checked_sub(1).and_then(|above| rows.get(above..=below)) else {
                return Err(fault("is not between two rows").into());
            };
            let column = cell_at(&upper.1, sign).filter(|&column| cell_at(&lower.1, sign) == Some(column));
            let column = column.ok_or_else(|| {
                Error::from(fault("is not clearly between two cells").coded(Code::Unclear))
                    .with_advice("line up the cells with spaces, and put each sign just below its cell")
            })?;
            clues.push(less(Cell::new(below - 1, column), Cell::new(below, column), is_upper_smaller));
        }
    }
    Ok(Board { givens: givens(&rows)?, clues })
}

/// The cells of the row with this number. Its signs go to `clues`.
fn read_row(line: &Line, row: usize, clues: &mut Vec<Clue>) -> Result<Vec<Mark>, Fault> {
    let (marks, mut cells): (Vec<Mark>, Vec<Mark>) = (marks(line).collect(), Vec::new());
    for (at, &mark) in marks.iter().enumerate() {
        let fault =
            |cause: &str| line.fault(mark.index, format!("{} is not {cause}", quoted(mark.character)));
        let is_between = at > 0 && marks.get(at + 1).is_some_and(|next| across(next.character).is_none());
        match across(mark.character) {
            Some(is_first_smaller) if is_between => {
                clues.push(less(
                    Cell::new(row, cells.len() - 1),
                    Cell::new(row, cells.len()),
                    is_first_smaller,
                ));
            }
            Some(_) => return Err(fault("between two cells")),
            None if is_value(mark.character) => cells.push(mark),
            None if down(mark.character).is_some() => {
                return Err(fault("on a line of its own, between two rows"));
            }
            None => return Err(fault(VALUE)),
        }
    }
    Ok(cells)
}

/// The values of a square of cells. It must keep to one mark for its blanks, so that a slip is not taken for one.
fn givens(rows: &[(&Line, Vec<Mark>)]) -> Result<Grid, Fault> {
    let cells = || rows.iter().flat_map(|(line, cells)| cells.iter().map(move |cell| (line, cell)));
    let uses = |blank: char| cells().filter(|(_, cell)| cell.character.eq_ignore_ascii_case(&blank)).count();
    let blank = ['x', '?', '*', '-', '.'].into_iter().max_by_key(|&blank| uses(blank)).unwrap_or('.');
    let is_usual = uses(blank) >= uses('0') + uses('_');
    let value = |(line, cell): (&&Line, &Mark)| {
        let value = unriddle_core::value_of(cell.character)
            .or((is_usual && cell.character.eq_ignore_ascii_case(&blank)).then_some(0));
        value.ok_or_else(|| line.fault(cell.index, format!("{} is not {VALUE}", quoted(cell.character))))
    };
    Ok(Grid::from_values(cells().map(value).collect::<Result<_, _>>()?).expect("the cells make a square"))
}
