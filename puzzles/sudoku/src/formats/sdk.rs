//! The long form of an .sdk file: the givens under `[Puzzle]`, then sections with a game's progress.

use unriddle_core::wording::{counted, quoted};
use unriddle_core::{Cell, Code, Error};
use unriddle_csp::Domain;
use unriddle_text::{Block, Field, Line, fields};

use super::{Game, grid, pencil};

const SIZE: usize = 9;

fn section(line: &Line) -> Option<&str> {
    let name = line.text.strip_prefix('[')?.strip_suffix(']')?;
    name.bytes().all(|byte| byte.is_ascii_alphabetic()).then_some(name).filter(|name| name.len() > 2)
}

fn is_named(line: &Line, name: &str) -> bool {
    section(line).is_some_and(|found| found.eq_ignore_ascii_case(name))
}

pub(super) fn is_start(line: &Line) -> bool {
    is_named(line, "Puzzle")
}

fn is_row(line: &Line) -> bool {
    !line.text.is_empty() && !line.text.starts_with('#') && !line.is_ruler()
}

/// A section has nine rows at most, and whatever follows those is the next puzzle's.
pub(super) fn goes_on(block: &Block, line: &Line) -> bool {
    if section(line).is_some() || !is_row(line) {
        return !is_start(line);
    }
    let rows = block.rows.iter().rev().take_while(|row| section(row).is_none()).filter(|row| is_row(row));
    rows.take(SIZE).count() < SIZE
}

/// The rows of a section, unless there is none of this name.
fn part(block: &Block, name: &str) -> Option<Block> {
    let below = &block.rows[block.rows.iter().position(|line| is_named(line, name))? + 1..];
    let mut part = block.clone();
    part.rows = below
        .iter()
        .take_while(|line| section(line).is_none())
        .filter(|line| is_row(line))
        .cloned()
        .collect();
    Some(part).filter(|part| !part.rows.is_empty())
}

pub(super) fn read(block: &Block, size: Option<usize>) -> Result<Game, Error> {
    let puzzle =
        part(block, "Puzzle").ok_or_else(|| block.fault("the puzzle has no rows").coded(Code::Shape))?;
    let mut game = grid::read(&puzzle, size)?;
    if let Some(state) = part(block, "State") {
        let entries = grid::read(&state, None)?.givens;
        if entries.size() != game.givens.size() {
            return Err(state
                .fault("the state is not the same size as the puzzle")
                .coded(Code::Shape)
                .into());
        }
        game.entries = Some(entries);
    }
    if let Some(marks) = part(block, "PencilMarks").filter(|_| game.givens.size() == SIZE) {
        for (row, line) in marks.rows.iter().enumerate() {
            let cells = (0..SIZE).map(|column| Cell::new(row, column));
            game.marks.extend(cells.zip(marks_in(line)?).filter(|(_, values)| !values.is_empty()));
        }
    }
    Ok(game)
}

fn marks_in(line: &Line) -> Result<Vec<Domain>, Error> {
    let count = fields(&line.text, &[',']).count();
    if count != SIZE {
        return Err(line
            .fault(0, format!("this row of pencil marks has {}, and needs 9", counted(count, "field")))
            .into());
    }
    let read = |field: Field<'_>| {
        let refusal = || {
            line.part(field.bytes()).fault(0, format!("{} is not a cell's candidates", quoted(field.text)))
        };
        Ok(pencil::candidates(field.text).ok_or_else(refusal)?)
    };
    fields(&line.text, &[',']).map(read).collect()
}
