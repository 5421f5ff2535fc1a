//! Reads a board from its lines, in whichever form they are.

use unriddle_core::{Cell, Code, Error, Extent, Fault, Grid, message, option};
use unriddle_text::{Block, Line};

use super::code::BoardCode;
use super::shape::{CAP, Part};
use super::{cages, form, rows, signs, size};
use crate::{Board, BoardKind, Clue, ClueKind};

/// `wanted` is the size that the user has given, if any.
pub(super) fn board(
    kind: &BoardKind,
    codes: &[BoardCode],
    block: &Block,
    wanted: Option<Extent>,
) -> Result<Board, Error> {
    let coded =
        block.only_line().and_then(|line| Some((codes.iter().find(|code| (code.is_code)(line))?, line)));
    let in_header = size::in_header(block, kind.may_be_oblong())?;
    let board = match coded {
        Some((code, line)) => (code.read)(line, kind)?,
        None => form::of(kind).read(kind, block, in_header.or(wanted))?,
    };
    size::expect(block, board.extent(), in_header, wanted)?;
    Ok(board)
}

/// Fails if a block has more text than a board with a few hundred cells needs.
pub fn expect_short(block: &Block) -> Result<(), Error> {
    CAP.expect(block)
}

/// Reads a square of numbers, with its signs or its cages.
pub(super) fn square(kind: &BoardKind, block: &Block, said: Option<usize>) -> Result<Board, Error> {
    expect_short(block)?;
    let parts: Vec<_> = block.rows.iter().map(|line| (Part::of(kind, line).0, line)).collect();
    let all = |wanted: &[Part]| {
        Vec::from_iter(parts.iter().filter(|part| wanted.contains(&part.0)).map(|part| part.1))
    };
    let (listed, labels, plain) = (all(&[Part::Clue]), all(&[Part::Labels]), all(&[Part::Row]));
    let drawn = all(&[Part::Row, Part::DrawnRow, Part::BetweenRows]);
    let read_line = if kind.has(ClueKind::Cage) { cages::read_line } else { signs::read_line };
    let clues = listed.iter().map(|line| read_line(line)).collect::<Result<Vec<_>, _>>()?.concat();
    let is_map = kind.has(ClueKind::Cage)
        && (!labels.is_empty() || (listed.is_empty() && !plain.iter().all(|row| rows::has_only_values(row))));

    let sized =
        |size: usize| kind.expect_size(size).map_err(|message| block.fault(message).coded(Code::Shape));
    let mut board = if drawn.len() > plain.len() {
        signs::read_drawing(&drawn)?
    } else if is_map && labels.is_empty() && plain.iter().any(|row| row.text.starts_with('|')) {
        let message = "cages cannot be read from a drawing: give a map of letters and a list of labels";
        return Err(block.fault(message).into());
    } else if is_map && !listed.is_empty() && plain.iter().all(|row| rows::has_only_values(row)) {
        return Err(labels[0].fault(0, "this line is no cage and no row").into());
    } else if is_map && plain.is_empty() {
        return Err(block
            .fault("these labels have no map: give each cell its cage's letter")
            .coded(Code::Shape)
            .into());
    } else if is_map {
        sized(plain.len().max(*kind.sizes.start()))?;
        Board { clues: cages::read_map(&plain, &labels, &[])?, givens: Grid::blank(plain.len()) }
    } else if plain.is_empty() {
        let size = said.or_else(|| covered_size(&clues)).ok_or_else(|| unknown_size(kind, block))?;
        sized(size)?;
        Board { givens: Grid::blank(size), clues: Vec::new() }
    } else {
        Board { givens: rows::givens(block, &plain, said)?, clues: Vec::new() }
    };
    let size = board.size();
    size::expect(block, board.extent(), size::in_header(block, false)?, None)?;
    sized(size)?;
    listed.into_iter().try_for_each(|line| expect_on_grid(line, size.into()))?;
    board.clues.extend(clues);
    Ok(board)
}

/// The side of the square that the cages cover, if they do.
pub fn covered_size(clues: &[Clue]) -> Option<usize> {
    let cages =
        clues.iter().filter_map(|clue| if let Clue::Cage(cage) = clue { Some(&cage.cells) } else { None });
    let mut cells: Vec<Cell> = cages.flatten().copied().collect();
    cells.sort_unstable();
    cells.dedup();
    let size = cells.len().isqrt();
    (size > 0 && Cell::all(size, size).eq(cells)).then_some(size)
}

pub(super) fn unknown_size(kind: &BoardKind, block: &Block) -> Error {
    let (code, cause) = match block.rows[..] {
        [] => (Code::Shape, "the puzzle has no rows and no clues"),
        _ if kind.has(ClueKind::Cage) => {
            (Code::Unclear, "the cages do not fill a square, so the grid's size is not known")
        }
        _ => (Code::Unclear, "the puzzle has no rows, so its size is not known"),
    };
    Error::from(block.fault(cause).coded(code)).with_advice(message!(
        message!("give ", option("size"), ", or ").advisory(),
        "write the rows, or a header such as ",
        kind.kind.name,
        if kind.expect_size(5).is_ok() { " 5x5" } else { " 6x6" }
    ))
}

/// Fails if a line names a cell outside the grid.
pub fn expect_on_grid(line: &Line, extent: Extent) -> Result<(), Fault> {
    let Some((place, _)) = line.cell_names().find(|&(_, cell)| !extent.has(cell)) else {
        return Ok(());
    };
    let message = format!("{} is outside the {extent} grid", &line.text[place.clone()]);
    Err(line.fault(line.text[..place.start].chars().count(), message).coded(Code::Shape))
}
