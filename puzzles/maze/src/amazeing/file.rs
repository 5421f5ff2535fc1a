//! The output file: a hex digit for each cell's walls, then the ends and a route. It is read as it is, faults and all.

use unriddle_core::wording::{counted, quoted};
use unriddle_core::{Cell, Code, Error};
use unriddle_text::{Block, Line};

use super::coordinates::{cell_at, coordinates, outside, xy};
use crate::grid::{EAST, NORTH, SOUTH, WEST};
use crate::wall_digit::{SEALED, SIDES, is_closed};
use crate::{Maze, Walls};

/// A footer has no more lines than this, empty ones included.
const LONGEST_FOOTER: usize = 8;
const ROUTE_PUNCTUATION: [char; 6] = [' ', ',', '[', ']', '\'', '"'];
const MOST_FAULTS: usize = 100;

pub(crate) struct File {
    pub columns: usize,
    pub rows: usize,
    digits: Vec<u8>,
    /// The entry and the exit as `x,y`.
    pub ends: [Option<[i64; 2]>; 2],
    pub route: Option<String>,
    /// Where it departs from the format without harm, as sentences.
    pub deviations: Vec<String>,
}

fn digits(line: &Line) -> Option<impl Iterator<Item = u8> + Clone> {
    let is_hex = !line.text.is_empty() && line.text.bytes().all(|byte| byte.is_ascii_hexdigit());
    is_hex.then(|| line.text.bytes().map(|byte| (byte & 15) + 9 * (byte >> 6)))
}

/// A footer line without its `KEY=` and its comment.
fn bare(line: &Line) -> &str {
    let text = line.text.split('#').next().unwrap_or_default();
    text.split_once(['=', ':']).map_or(text, |(_, value)| value).trim()
}

fn end(line: &Line) -> Option<[i64; 2]> {
    (line.text.len() < 100).then(|| coordinates(bare(line)))?
}

/// A sound top row starts a file, and an end under any rows of digits shows that they were one.
pub(crate) fn seizes(before: &[Line], line: &Line) -> Option<usize> {
    let Some(last) = before.last().filter(|last| !last.text.starts_with('#')) else {
        let row = digits(line).filter(|_| line.text.starts_with(['9', 'B', 'D', 'b', 'd']))?;
        let agree = row
            .clone()
            .zip(row.clone().skip(1))
            .all(|(left, right)| is_closed(left, EAST) == is_closed(right, WEST));
        let is_shut = row.clone().all(|digit| is_closed(digit, NORTH))
            && row.clone().last().is_some_and(|last| is_closed(last, EAST));
        return (agree && is_shut && row.clone().any(|digit| !is_closed(digit, EAST))).then_some(0);
    };
    end(line).filter(|_| !last.text.bytes().all(|byte| b"01Ee".contains(&byte)))?;
    before.iter().all(|row| digits(row).is_some()).then_some(before.len())
}

/// Rows of digits are walls if nearly all neighbours agree, which by chance half do.
pub(crate) fn has_agreeing_walls(block: &Block) -> bool {
    let Some(rows) = block
        .rows
        .iter()
        .take(32)
        .take_while(|line| end(line).is_none())
        .map(digits)
        .collect::<Option<Vec<_>>>()
    else {
        return false;
    };
    let beside = rows.iter().flat_map(|row| {
        row.clone()
            .zip(row.clone().skip(1))
            .map(|(left, right)| is_closed(left, EAST) == is_closed(right, WEST))
    });
    let below = rows.windows(2).flat_map(|pair| {
        pair[0].clone().zip(pair[1].clone()).map(|(up, down)| is_closed(up, SOUTH) == is_closed(down, NORTH))
    });
    let (agreed, all) =
        beside.chain(below).fold((0, 0), |(agreed, all), agrees| (agreed + usize::from(agrees), all + 1));
    let has_corner = rows
        .first()
        .and_then(|row| row.clone().next())
        .is_some_and(|digit| is_closed(digit, WEST) && is_closed(digit, NORTH));
    has_corner && all >= 4 && 20 * agreed >= 19 * all
}

fn tail(block: &Block) -> &[Line] {
    &block.rows[block.rows.len().saturating_sub(LONGEST_FOOTER)..]
}

/// Whether a block starts with hex digits, and with a western wall or else has an end below. A matrix has neither.
pub(crate) fn is_file(block: &Block) -> bool {
    let start =
        block.rows.first().map_or(&[][..], |first| &first.text.as_bytes()[..first.text.len().min(64)]);
    start.iter().all(u8::is_ascii_hexdigit)
        && !start.iter().all(|byte| b"01Ee".contains(byte))
        && (start[0] >= b'8' || tail(block).iter().any(|line| end(line).is_some()))
}

pub(crate) fn is_complete(block: &Block) -> bool {
    tail(block).iter().filter_map(end).count() >= 2
}

pub(crate) fn goes_on(block: &Block, line: &Line) -> bool {
    let tail = tail(block);
    let last = tail.iter().rfind(|line| !line.text.is_empty());
    match tail.iter().filter(|line| end(line).is_some()).count() {
        0 | 1 if line.text.is_empty() || end(line).is_some() => last.is_some(),
        0 => digits(line).is_some() || last.is_some_and(|last| last.text.len() == line.text.len()),
        1 => false,
        _ => {
            let is_due = last.and_then(end).is_some();
            let is_next = tail.last().and_then(end).is_some();
            // After an empty line, or in small letters, anything but moves is the next puzzle's.
            let is_move = |mark: char| "NESWnesw".contains(mark) || ROUTE_PUNCTUATION.contains(&mark);
            let is_route = bare(line)
                .chars()
                .all(|mark| is_move(mark) || (is_next && (mark.is_uppercase() || !mark.is_alphanumeric())));
            is_due && !line.text.starts_with('#') && if line.text.is_empty() { is_next } else { is_route }
        }
    }
}

impl File {
    pub fn read(block: &Block) -> Result<Self, Error> {
        let (grid, footer) = block
            .rows
            .split_at(block.rows.iter().position(|line| end(line).is_some()).unwrap_or(block.rows.len()));
        let lines: Vec<&Line> = grid.iter().filter(|line| !line.text.is_empty()).collect();
        let (columns, rows) = (lines.first().map_or(0, |line| line.text.len()), lines.len());
        Walls::square(columns, rows)?;
        let mut all = Vec::with_capacity(columns * rows);
        for line in lines {
            if let Some((index, stray)) =
                line.text.chars().enumerate().find(|(_, digit)| !digit.is_ascii_hexdigit())
            {
                return Err(line.fault(index, format!("{} is not a hex digit", quoted(stray))).into());
            }
            if line.text.len() != columns {
                let fault =
                    format!("this row has {}, but the first has {columns}", counted(line.text.len(), "cell"));
                return Err(line.fault(columns.min(line.text.len()), fault).into());
            }
            all.extend(digits(line).into_iter().flatten());
        }
        let ends: Vec<(&Line, [i64; 2])> =
            footer.iter().filter_map(|line| Some((line, end(line)?))).collect();
        let route = footer.last().filter(|line| !line.text.is_empty() && end(line).is_none());
        let written = route.map(|line| bare(line).replace(ROUTE_PUNCTUATION, "").to_uppercase());

        let mut deviations = Vec::new();
        for (line, [x, y]) in ends.iter().filter(|(line, [x, y])| line.text != format!("{x},{y}")) {
            deviations.push(format!(
                "Line {} should be just {x},{y}, not {}.",
                line.number,
                quoted(&line.text)
            ));
        }
        let decorated = route.filter(|line| Some(&line.text) != written.as_ref());
        deviations.extend(
            decorated
                .map(|line| format!("Line {} should hold only the capitals N, E, S and W.", line.number)),
        );
        // Rows that were taken for a maze's only at the footer have lost their empty lines, but not their numbers.
        let gap = footer
            .first()
            .map(|first| first.number - block.rows[0].number)
            .filter(|&lines| lines > 0 && lines != rows + 1);
        deviations.extend(gap.map(|_| {
            "There should be one empty line between the rows and the entry, and no other.".to_owned()
        }));
        if let [.., before, last] = &block.rows[..]
            && last.number == before.number + 1
            && !last.text.is_empty()
        {
            deviations.extend(
                match (last.end - before.end).saturating_sub((last.indent + last.text.len()) as u64) {
                    0 => Some("The last line should end in a line feed.".to_owned()),
                    1 => None,
                    _ => Some(
                        "Lines should end in a line feed alone, with no space or carriage return.".to_owned(),
                    ),
                },
            );
        }
        let ends = [0, 1].map(|which| ends.get(which).map(|end| end.1));
        Ok(Self { columns, rows, digits: all, ends, route: written, deviations })
    }

    pub fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        Cell::all(self.rows, self.columns)
    }

    pub fn digit(&self, cell: Cell) -> u8 {
        self.digits[cell.row * self.columns + cell.column]
    }

    pub fn is_closed(&self, cell: Cell, side: usize) -> bool {
        is_closed(self.digit(cell), side)
    }

    pub fn beside(&self, Cell { row, column }: Cell, side: usize) -> Option<Cell> {
        let (down, right) = [(-1, 0), (0, -1), (1, 0), (0, 1)][side];
        cell_at([column as i64 + right, row as i64 + down], self.columns, self.rows)
    }

    /// Each wall that one of its cells has and the other has not: those two cells, and a sentence.
    pub fn disagreements(&self) -> impl Iterator<Item = ([Cell; 2], impl FnOnce() -> String)> {
        self.cells().flat_map(|cell| [(cell, EAST), (cell, SOUTH)]).filter_map(|(cell, side)| {
            let other = self
                .beside(cell, side)
                .filter(|&other| self.is_closed(cell, side) != self.is_closed(other, side ^ 2))?;
            let (closed, side, open) =
                if self.is_closed(cell, side) { (cell, side, other) } else { (other, side ^ 2, cell) };
            let [wall, gap] = [side, side ^ 2].map(|side| SIDES[side].2);
            Some(([closed, open], move || {
                format!(
                    "cell {} has its {wall} wall closed, but {} has its {gap} wall open",
                    xy(closed),
                    xy(open)
                )
            }))
        })
    }

    /// The passages that both their cells have. Sealed cells are masked, unless they are `kept`.
    pub fn walls(&self, kept: &[Cell]) -> Result<Walls, Error> {
        let mut walls = Walls::square(self.columns, self.rows)?;
        let square = walls.layout.square().expect("it was made square");
        for cell in self.cells() {
            let slot = (cell.row + 1) * square.stride() + cell.column;
            for side in [EAST, SOUTH] {
                if !self.is_closed(cell, side)
                    && self.beside(cell, side).is_some_and(|other| !self.is_closed(other, side ^ 2))
                {
                    walls.passages.set(crate::grid::Tiling::passage(&square, slot, side));
                }
            }
            if self.digit(cell) == SEALED && !kept.contains(&cell) {
                walls.mask_slot(slot);
            }
        }
        Ok(walls)
    }

    /// The maze, between the file's ends or those that are `chosen`.
    pub fn maze(&self, chosen: [Option<Cell>; 2]) -> Result<Maze, Error> {
        let mut faults = Vec::new();
        let [entry, exit] = [(0, "entry"), (1, "exit")].map(|(which, name)| {
            let at = self.ends[which].filter(|_| chosen[which].is_none());
            let cell = at.and_then(|at| cell_at(at, self.columns, self.rows));
            faults.extend(
                at.filter(|_| cell.is_none())
                    .map(|at| Code::Rule.fault(outside(name, at, self.columns, self.rows))),
            );
            cell.or(chosen[which])
        });
        faults.extend(
            self.disagreements()
                .take(MOST_FAULTS)
                .map(|(cells, sentence)| Code::Rule.fault(sentence()).in_cells(cells)),
        );
        Error::unless_empty(faults)
            .map_err(|error| error.with_advice("cells are given as x,y, and check lists every fault"))?;
        let ends: Vec<Cell> = entry.into_iter().chain(exit).collect();
        Maze::checked(self.walls(&ends)?, false, entry, Vec::from_iter(exit))
    }
}
