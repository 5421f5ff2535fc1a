//! Cages as text: a line for each, or a map of names with a list of labels.

use unriddle_core::wording::quoted;
use unriddle_core::{Cell, Code, Error, Fault};
use unriddle_text::{Likeness, Line};

use super::rows;
use super::scanner::{CELL, Scanner, is_gap};
use crate::{Cage, Clue, Label, Operation};

const LABEL: &str = "a label such as 7+, 2-, 12x or 3:";
/// Enough for a number for each cell, or two letters.
const LONGEST_NAME: usize = 3;

fn operation(sign: char) -> Option<Operation> {
    match sign {
        '+' => Some(Operation::Sum),
        '-' => Some(Operation::Difference),
        'x' | 'X' | '*' | '×' | '✕' => Some(Operation::Product),
        ':' | '/' | '÷' | '／' => Some(Operation::Quotient),
        _ => None,
    }
}

/// A number with its sign before it, after it, or left out.
fn label(text: &mut Scanner<'_>) -> Option<Label> {
    let is_over = |text: &Scanner<'_>| text.rest.chars().next().is_none_or(is_gap);
    let spaced = |text: &mut Scanner<'_>| {
        text.take(|mark| mark == ' ');
        // An x may be the name of the next cage.
        let is_name = text.rest.starts_with(['x', 'X'])
            && text.rest[1..]
                .trim_start()
                .starts_with(|next: char| next.is_ascii_digit() || ":=+".contains(next));
        text.mark(operation).filter(|_| is_over(text) && !is_name)
    };
    text.attempt(|text| {
        let before = text.mark(operation);
        let target = text.take(|mark| mark.is_ascii_digit()).parse().ok()?;
        let operation = before.or_else(|| text.mark(operation)).or_else(|| text.attempt(spaced));
        is_over(text).then_some(Label { target, operation })
    })
}

/// Whether a line lists a cage's cells, after the word `cage` or just a label.
pub fn is_cage(line: &Line) -> bool {
    let mut text = Scanner::new(line);
    let has_word = text.word("cage");
    let has_label = label(&mut text).is_some_and(|label| has_word || label.operation.is_some());
    text.has_more();
    (has_label && text.cell().is_some()) || (has_word && line.named_cells().next().is_some())
}

/// The cages of a line that lists their cells.
pub fn read_line(line: &Line) -> Result<Vec<Clue>, Fault> {
    let (mut text, mut cages) = (Scanner::new(line), Vec::new());
    while text.has_more() {
        if !text.word("cage") && !cages.is_empty() {
            return Err(text.lacks(CELL));
        }
        let label = label(&mut text).ok_or_else(|| text.lacks(LABEL))?;
        text.has_more();
        let cells: Vec<Cell> = std::iter::from_fn(|| text.cell()).collect();
        if cells.is_empty() {
            return Err(text.lacks(CELL));
        }
        cages.push(Clue::Cage(Cage { cells, label }));
    }
    Ok(cages)
}

/// The label of the cage that has a name in a map.
struct Entry<'a> {
    start: Scanner<'a>,
    name: &'a str,
    /// Whether `=` or `:` follows the name.
    is_assigned: bool,
    label: Label,
}

/// The entries of a line up to its first fault, and that.
fn entries(line: &Line) -> (Vec<Entry<'_>>, Option<(Scanner<'_>, &'static str)>) {
    let (mut text, mut entries) = (Scanner::new(line), Vec::new());
    while text.has_more() {
        text.word("cage");
        let (start, name) = (text, text.take(|mark| mark.is_ascii_alphanumeric()));
        if !(1..=LONGEST_NAME).contains(&name.len()) {
            return (entries, Some((start, "a cage's name with its label, such as A 12x")));
        }
        let is_spaced = !text.take(char::is_whitespace).is_empty();
        // In `A :2`, the colon divides.
        let divides = is_spaced && text.rest.starts_with(':') && !text.rest.starts_with(": ");
        let is_assigned = !divides && text.mark(|mark| ":=".contains(mark).then_some(())).is_some();
        // In a spreadsheet's row of givens, too, a number follows another.
        text.take(|mark| mark == ' ' || (is_gap(mark) && name.starts_with(char::is_alphabetic)));
        let Some(label) = label(&mut text) else { return (entries, Some((text, LABEL))) };
        entries.push(Entry { start, name, is_assigned, label });
    }
    (entries, None)
}

/// The labels that a line gives to the cages of a map.
pub fn labels(line: &Line) -> impl Iterator<Item = Label> {
    entries(line).0.into_iter().map(|entry| entry.label)
}

/// The name of the first cage that a line labels.
pub fn first_name(line: &Line) -> &str {
    Scanner::new(line).take(|mark| mark.is_ascii_alphanumeric())
}

/// How surely a line lists the labels of a map. `IfTold` is for one that could be a note, or has a slip.
pub fn labels_likeness(line: &Line) -> Likeness {
    let (entries, fault) = entries(line);
    let Some(first) = entries.first() else {
        let mut text = Scanner::new(line);
        let name = text.take(|mark| mark.is_ascii_alphanumeric());
        let is_pair = line.text.split(' ').count() == 2 && text.rest.starts_with(' ') && text.rest.len() > 2;
        let is_begun = name.len() == 1 && (is_pair || text.rest.trim_start().starts_with([':', '=']));
        return if is_begun && text.rest.contains(char::is_numeric) {
            Likeness::IfTold
        } else {
            Likeness::None
        };
    };
    // In a row of givens, x may be a blank.
    let is_letter = |entry: &Entry<'_>| entry.name.len() == 1 && !entry.name.starts_with(rows::is_value);
    let is_sure =
        |entry: &Entry<'_>| entry.label.operation.is_some() && (entry.is_assigned || is_letter(entry));
    let is_lettered = |entry: &Entry<'_>| entry.name.starts_with(char::is_alphabetic);
    let are_pairs = entries.len() == 1 || entries.iter().all(is_lettered) || line.text.contains(", ");
    let signed = entries.iter().filter(|entry| entry.label.operation.is_some()).count();
    if fault.is_none() && (entries.iter().any(is_sure) || (signed > 1 && !rows::has_only_values(line))) {
        Likeness::Plain
    } else if first.is_assigned
        || (first.label.operation.is_some() && (is_letter(first) || !rows::has_only_values(line)))
        || (fault.is_none() && (are_pairs || signed > 0))
    {
        Likeness::IfTold
    } else {
        Likeness::None
    }
}

/// The cages of a map, given its rows and the lines of its labels. A cell that has one of the `blanks` is in no cage.
pub fn read_map(map: &[&Line], labels: &[&Line], blanks: &[&str]) -> Result<Vec<Clue>, Error> {
    let map: Vec<_> = map.iter().map(|&row| (row, rows::names(row))).collect();
    let mut cages: Vec<(&str, Fault, Vec<Cell>, Option<Label>)> = Vec::new();
    rows::expect_square(&map)?;
    for cell in Cell::all(map.len(), map.len()) {
        let (row, place) = (map[cell.row].0, map[cell.row].1[cell.column].clone());
        let (name, index) = (&row.text[place.clone()], row.text[..place.start].chars().count());
        if blanks.contains(&name) {
            continue;
        } else if !name.chars().all(|mark| mark.is_ascii_alphanumeric()) {
            let message = format!("{} is not the name of a cage: use letters or digits", quoted(name));
            return Err(row.fault(index, message).into());
        }
        match cages.iter_mut().find(|cage| cage.0 == name) {
            Some(cage) => cage.2.push(cell),
            None => cages.push((
                name,
                row.fault(index, format!("the cage {} has no label", quoted(name))),
                vec![cell],
                None,
            )),
        }
    }
    for line in labels {
        let (entries, fault) = entries(line);
        for Entry { start, name, label, .. } in entries {
            // Case matters only if the map has the name in both.
            let exact = cages.iter().position(|cage| cage.0 == name);
            let cage = exact.or_else(|| cages.iter().position(|cage| cage.0.eq_ignore_ascii_case(name)));
            let cage = cage.ok_or_else(|| start.fault(format!("the map has no cage {}", quoted(name))))?;
            if cages[cage].3.replace(label).is_some() {
                return Err(start.fault(format!("the cage {} has a label already", quoted(name))).into());
            }
        }
        if let Some((text, expected)) = fault {
            return Err(text.lacks(expected).into());
        }
    }
    let labelled = |(_, lack, cells, label): (_, Fault, _, Option<Label>)| {
        Ok(Clue::Cage(Cage { cells, label: label.ok_or(lack.coded(Code::Shape))? }))
    };
    cages.into_iter().map(labelled).collect()
}

/// Whether a whole line is a list of labels.
pub(super) fn is_list_of_labels(line: &Line) -> bool {
    entries(line).1.is_none()
}
