//! Our own form for thin walls on any grid: `maze square 3x2 from 0,0 to 1,2`, then a digit for each cell.
//!
//! The digit adds 1, 2 and 4 for each of the cell's own sides that is open. A masked cell is a dot.

use unriddle_core::wording::{counted, quoted};
use unriddle_core::{Cell, Error};
use unriddle_text::{Block, Line};

use super::ends::{ParsedWalls, cell};
use crate::Walls;
use crate::grid::{AnyTiling, Grid, Tiling};

fn grid(word: &str) -> Option<Grid> {
    [Grid::Square, Grid::Hex, Grid::Circle]
        .into_iter()
        .find(|grid| grid.to_string().eq_ignore_ascii_case(word))
}

pub(super) fn is_header(detail: &Line) -> bool {
    size(detail).is_some()
}

fn size(detail: &Line) -> Option<(Grid, usize, usize)> {
    let mut words = detail.text.split_whitespace();
    let (grid, size) = (grid(words.next()?)?, words.next()?);
    let (columns, rows) = if grid == Grid::Circle { ("0", size) } else { size.split_once(['x', '×'])? };
    Some((grid, columns.parse().ok()?, rows.parse().ok()?))
}

pub(super) fn is_complete(block: &Block) -> bool {
    block.detail().and_then(size).is_none_or(|(.., rows)| block.rows.len() >= rows)
}

pub(super) fn goes_on(block: &Block, line: &Line) -> bool {
    !line.text.is_empty() && !is_complete(block)
}

/// The passages of a cell's digit, from its lowest bit. The middle of a circle has none.
fn own(tiling: &dyn Tiling, slot: usize) -> impl Iterator<Item = (usize, usize)> {
    let sides = tiling
        .own_sides()
        .iter()
        .enumerate()
        .map(move |(number, &side)| (side, number * tiling.slots() + slot));
    sides.filter(move |&(side, passage)| tiling.passage(slot, side) == passage)
}

pub(super) fn read(block: &Block) -> Result<ParsedWalls, Error> {
    let (detail, (grid, columns, rows)) =
        block.detail().and_then(|detail| Some((detail, size(detail)?))).expect("the header has a size");
    if block.rows.len() != rows {
        return Err(detail
            .fault(0, format!("the header says {}, but there are {}", counted(rows, "row"), block.rows.len()))
            .into());
    }
    let mut read = ParsedWalls::new(Walls::closed(AnyTiling::new(grid, columns, rows)?), false);
    let mut heading = "";
    for word in detail.text.split_whitespace().skip(2) {
        match (heading, cell(word)) {
            ("from", Some(cell)) if read.entry.is_none() => read.entry = Some(cell),
            ("to", Some(cell)) => read.exits.push(cell),
            (_, None) if ["from", "to"].contains(&word) => heading = word,
            _ => {
                return Err(detail
                    .fault(
                        0,
                        format!(
                            "{} does not belong here: the ends are written from 0,0 to 1,2",
                            quoted(word)
                        ),
                    )
                    .into());
            }
        }
    }
    let layout = read.walls.layout.clone();
    let (tiling, mut members) = (layout.tiling(), layout.all());
    for (row, line) in block.rows.iter().enumerate() {
        if line.text.chars().count() != tiling.row(row).len() {
            let (has, needs) = (line.text.chars().count(), tiling.row(row).len());
            return Err(line
                .fault(has.min(needs), format!("this row has {}, but needs {needs}", counted(has, "cell")))
                .into());
        }
        for (slot, _) in tiling.row(row).zip(line.text.chars()).filter(|pair| pair.1 == '.') {
            members.clear(slot);
            read.walls.mask_slot(slot);
        }
    }
    for (row, line) in block.rows.iter().enumerate() {
        for (index, (slot, mark)) in
            tiling.row(row).zip(line.text.chars()).enumerate().filter(|cell| cell.1.1 != '.')
        {
            let digit = mark.to_digit(1 << tiling.own_sides().len());
            let digit = digit.ok_or_else(|| {
                line.fault(index, format!("{} is not a cell of a {grid} maze", quoted(mark)))
            })?;
            for (bit, (side, passage)) in own(tiling, slot).enumerate() {
                if digit >> bit & 1 == 1 && members.has(tiling.across(slot, side)) {
                    read.walls.passages.set(passage);
                }
            }
        }
    }
    Ok(read)
}

pub(super) fn text(walls: &Walls, entry: Option<Cell>, exits: &[Cell]) -> String {
    let tiling = walls.tiling();
    let width = if walls.grid() == Grid::Circle { String::new() } else { format!("{}x", walls.columns()) };
    let mut text = format!("maze {} {width}{}", walls.grid(), walls.rows());
    for (heading, cells) in [(" from", entry.as_slice()), (" to", exits)] {
        text.extend(cells.first().map(|_| heading));
        text.extend(cells.iter().map(|cell| format!(" {},{}", cell.row, cell.column)));
    }
    let (slots, planes) = (tiling.slots(), tiling.own_sides().len());
    for row in 0..walls.rows() {
        let digit = |slot: usize| {
            (0..planes).fold(b'0', |digit, plane| {
                digit | u8::from(walls.passages.has(plane * slots + slot)) << plane
            })
        };
        text.push('/');
        text.extend(
            tiling.row(row).map(|slot| if walls.is_masked(slot) { '.' } else { char::from(digit(slot)) }),
        );
    }
    text
}
