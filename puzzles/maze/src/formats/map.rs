//! The maps of the Moving AI benchmarks, which have no ends of their own.

use unriddle_core::wording::{counted, quoted};
use unriddle_core::{Cell, Error, Parsed, message, option};
use unriddle_text::{Block, Line};

use super::ends::ParsedWalls;
use crate::Maze;
use crate::puzzle::Matrix;

/// `type`, `height`, `width` and `map`.
const HEADING: usize = 4;

pub(super) fn is_start(line: &Line) -> bool {
    line.text.len() < 20 && line.text.split_whitespace().eq(["type", "octile"])
}

fn stated(block: &Block, key: &str) -> Option<usize> {
    block.rows.iter().take(HEADING).find_map(|line| line.text.strip_prefix(key)?.trim().parse().ok())
}

pub(super) fn goes_on(block: &Block, line: &Line) -> bool {
    let lines = stated(block, "height").map_or(usize::MAX, |rows| rows.saturating_add(HEADING));
    !line.text.is_empty() && block.rows.len() < lines
}

pub(super) fn read(block: &Block, ends: [Option<Cell>; 2]) -> Result<Parsed<Maze>, Error> {
    let size = stated(block, "width")
        .zip(stated(block, "height"))
        .filter(|_| block.rows.get(3).is_some_and(|line| line.text == "map"));
    let (columns, rows) = size
        .ok_or_else(|| block.fault("a map starts with the lines type octile, height N, width N and map"))?;
    let lines = &block.rows[HEADING..];
    if lines.len() != rows {
        return Err(block
            .fault(format!("the map's height is {rows}, but it has {}", counted(lines.len(), "row")))
            .into());
    }
    for line in lines {
        if let Some(index) =
            line.text.bytes().position(|byte| !matches!(byte, b'.' | b'G' | b'S' | b'@' | b'O' | b'T' | b'W'))
        {
            let stray = quoted(line.text[index..].chars().next().unwrap_or_default());
            return Err(line
                .fault(index, format!("{stray} is not part of a map: . G S are open, and @ O T W are not"))
                .into());
        } else if line.text.len() != columns {
            let fault = format!(
                "this row has {}, but the map's width is {columns}",
                counted(line.text.len(), "cell")
            );
            return Err(line.fault(line.text.len().min(columns), fault).into());
        }
    }
    let mut matrix = Matrix::new(columns, rows)?;
    for (row, line) in lines.iter().enumerate() {
        matrix.fill(row, line.text.as_bytes(), |byte| matches!(byte, b'.' | b'G' | b'S'));
    }
    let mut read = ParsedWalls::new(matrix.walls(), true);
    let open = read.walls.members();
    let [first, last] = [open.next(0), open.last()].map(|slot| Some(read.walls.tiling().cell(slot?)));
    (read.entry, read.exits) = (first, Vec::from_iter(last));
    let mut parsed = Parsed::from(read.finish(ends)?);
    parsed.puzzle.lacks_ends = ends.contains(&None);
    let note = message!(
        "A map has no ends, so its first and last open cells stand in for any that ",
        option("from"),
        " and ",
        option("to"),
        " do not give."
    );
    parsed.notes.extend(ends.contains(&None).then_some(note));
    Ok(parsed)
}
