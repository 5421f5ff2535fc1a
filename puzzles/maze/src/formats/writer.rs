//! Writes square mazes one row at a time, whether they are held whole or are being made.

use std::io::{self, Write};

use unriddle_core::Cell;

use crate::Maze;
use crate::bits::lowest;
use crate::grid::{EAST, NORTH, PassageRow, SOUTH, Tiling, WEST};
use crate::wall_digit::{SEALED, SIDES, is_closed};

/// The text forms that need no more than a row.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum RowFormat {
    Hex,
    Art,
    Micromouse,
    /// A matrix with a row and a column for each wall as well.
    Matrix(MatrixStyle),
}

/// How a matrix is written.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum MatrixStyle {
    Bare,
    Csv,
    List,
    Blocks,
    Map,
}

impl RowFormat {
    pub fn named(format: &str) -> Option<Self> {
        Some(match format {
            "hex" => Self::Hex,
            "art" => Self::Art,
            "micromouse" => Self::Micromouse,
            "matrix" => Self::Matrix(MatrixStyle::Bare),
            "csv" => Self::Matrix(MatrixStyle::Csv),
            "list" => Self::Matrix(MatrixStyle::List),
            "blocks" => Self::Matrix(MatrixStyle::Blocks),
            "map" => Self::Matrix(MatrixStyle::Map),
            _ => return None,
        })
    }
}

impl MatrixStyle {
    /// Writes row `number` of `rows`, whose cells are `0`, `1` and the marks of ends.
    pub fn write(self, cells: &[u8], number: u64, rows: u64, out: &mut dyn Write) -> io::Result<()> {
        let respelled = |open: u8, wall: u8, keeps_ends: bool| {
            let respell = |&cell: &u8| {
                if cell == b'1' {
                    wall
                } else if cell == b'0' || !keeps_ends {
                    open
                } else {
                    cell
                }
            };
            cells.iter().map(respell).collect::<Vec<u8>>()
        };
        let mut line = match self {
            Self::Bare => cells.to_vec(),
            Self::Blocks => respelled(b' ', b'#', true),
            Self::Map if number > 0 => respelled(b'.', b'@', false),
            Self::Map => [
                format!("type octile\nheight {rows}\nwidth {}\nmap\n", cells.len()).into_bytes(),
                respelled(b'.', b'@', false),
            ]
            .concat(),
            Self::Csv => cells.iter().flat_map(|&cell| [b',', cell]).skip(1).collect(),
            Self::List => {
                let item = |&cell: &u8| {
                    if cell > b'1' {
                        format!("\"{}\"", char::from(cell))
                    } else {
                        char::from(cell).to_string()
                    }
                };
                let (start, end) =
                    (if number == 0 { "[" } else { " " }, if number + 1 == rows { "]" } else { "," });
                format!("{start}[{}]{end}", cells.iter().map(item).collect::<Vec<_>>().join(", "))
                    .into_bytes()
            }
        };
        line.push(b'\n');
        out.write_all(&line)
    }
}

/// What is known of a maze with thin walls before its rows are.
pub(crate) struct RowWriter<'a> {
    pub columns: usize,
    pub rows: usize,
    pub entry: Cell,
    pub exits: &'a [Cell],
}

impl<'a> RowWriter<'a> {
    fn of(maze: &'a Maze) -> Self {
        Self {
            columns: maze.walls.columns(),
            rows: maze.walls.rows(),
            entry: maze.entry(),
            exits: maze.exits(),
        }
    }

    /// The ends in a row, each with its column.
    fn marks(&self, row: usize, goal: u8) -> impl Iterator<Item = (usize, u8)> {
        let exits =
            self.exits.iter().map(move |&exit| (exit, if self.exits.len() > 1 { b'G' } else { goal }));
        exits
            .chain([(self.entry, b'S')])
            .filter(move |(cell, _)| cell.row == row)
            .map(|(cell, mark)| (cell.column, mark))
    }

    /// Writes the rows that `fill` gives in turn. A hex file then lacks only its route.
    pub fn write(
        &self,
        form: RowFormat,
        out: &mut dyn Write,
        mut fill: impl FnMut(usize, &mut PassageRow) -> io::Result<()>,
    ) -> io::Result<()> {
        let (mut row, mut above, mut digits) =
            (PassageRow::new(self.columns), PassageRow::new(self.columns), Vec::new());
        for number in 0..self.rows {
            fill(number, &mut row)?;
            wall_digits(&row, &above.south, self.columns, &mut digits);
            match form {
                RowFormat::Hex => {
                    digits.iter_mut().for_each(|digit| *digit += if *digit < 10 { b'0' } else { b'A' - 10 });
                    digits.push(b'\n');
                    out.write_all(&digits)?;
                }
                RowFormat::Art | RowFormat::Micromouse => {
                    self.write_art(&digits, number, form == RowFormat::Micromouse, out)?
                }
                RowFormat::Matrix(style) => self.write_matrix(&digits, number, style, out)?,
            }
            std::mem::swap(&mut row, &mut above);
        }
        let ends = [self.entry, self.exits[0]];
        let footer = format!("\n{},{}\n{},{}\n", ends[0].column, ends[0].row, ends[1].column, ends[1].row);
        if form == RowFormat::Hex { out.write_all(footer.as_bytes()) } else { Ok(()) }
    }

    fn write_art(
        &self,
        digits: &[u8],
        number: usize,
        is_micromouse: bool,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let post = if is_micromouse { b'o' } else { b'+' };
        let level = |side| {
            let piece = |&digit: &u8| {
                if is_closed(digit, side) { [b'-', b'-', b'-', post] } else { [b' ', b' ', b' ', post] }
            };
            [post].into_iter().chain(digits.iter().flat_map(piece)).chain([b'\n']).collect::<Vec<u8>>()
        };
        let piece = |&digit: &u8| {
            let inside = if digit == SEALED && !is_micromouse { b'#' } else { b' ' };
            [inside, inside, inside, if is_closed(digit, EAST) { b'|' } else { b' ' }]
        };
        let mut cells: Vec<u8> =
            [b'|'].into_iter().chain(digits.iter().flat_map(piece)).chain([b'\n']).collect();
        for (column, mark) in self.marks(number, if is_micromouse { b'G' } else { b'E' }) {
            cells[4 * column + 1..][..3].copy_from_slice(&[b' ', mark, b' ']);
        }
        let top = if number == 0 { level(NORTH) } else { Vec::new() };
        out.write_all(&[top, cells, level(SOUTH)].concat())
    }

    fn write_matrix(
        &self,
        digits: &[u8],
        number: usize,
        style: MatrixStyle,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let wall = |digit: u8, side: usize| b'0' + u8::from(is_closed(digit, side));
        let line = |pair: &dyn Fn(u8) -> [u8; 2]| {
            [b'1'].into_iter().chain(digits.iter().flat_map(|&digit| pair(digit))).collect::<Vec<u8>>()
        };
        let mut cells = line(&|digit| [b'0' + u8::from(digit == SEALED), wall(digit, EAST)]);
        self.marks(number, b'E').for_each(|(column, mark)| cells[2 * column + 1] = mark);
        let (number, rows) = (2 * number as u64, 2 * self.rows as u64 + 1);
        (number == 0).then(|| style.write(&line(&|_| [b'1'; 2]), 0, rows, out)).transpose()?;
        style.write(&cells, number + 1, rows, out)?;
        style.write(&line(&|digit| [wall(digit, SOUTH), b'1']), number + 2, rows, out)
    }
}

/// The A-Maze-ing digit of each cell in a row, eight cells at a time.
fn wall_digits(row: &PassageRow, north: &[u64], columns: usize, digits: &mut Vec<u8>) {
    /// Eight bits, each moved to a byte of its own.
    const SPREAD: [u64; 256] = {
        let (mut spread, mut at) = ([0; 256], 0);
        while at < 256 * 8 {
            spread[at / 8] |= ((((at / 8) >> (at % 8)) & 1) as u64) << (at % 8 * 8);
            at += 1;
        }
        spread
    };
    digits.clear();
    let mut carried = 0;
    for ((&east, &south), &north) in row.east.iter().zip(&row.south).zip(north) {
        let open = [(NORTH, north), (WEST, east << 1 | carried), (SOUTH, south), (EAST, east)];
        carried = east >> 63;
        for shift in (0..64).step_by(8) {
            let closed = |&(side, open): &(usize, u64)| {
                SPREAD[usize::from((!open >> shift) as u8)] * u64::from(SIDES[side].0)
            };
            digits.extend(open.iter().map(closed).sum::<u64>().to_le_bytes());
        }
    }
    digits.truncate(columns);
}

/// Writes a maze with thin walls, if its grid is square.
pub(crate) fn write_maze(maze: &Maze, form: RowFormat, out: &mut dyn Write) -> Option<io::Result<()>> {
    let (square, passages) = (maze.walls.layout.square()?, &maze.walls.passages);
    Some(RowWriter::of(maze).write(form, out, |number, row| {
        for (word, slot) in square.row(number).step_by(64).enumerate() {
            let open = |side| passages.word(square.passage(slot, side)) & lowest(square.columns - 64 * word);
            (row.east[word], row.south[word]) = (open(EAST), open(SOUTH));
        }
        Ok(())
    }))
}

/// The rows of a matrix, as `0`, `1` and the marks of ends.
pub(crate) fn matrix_rows(maze: &Maze) -> impl Iterator<Item = Vec<u8>> {
    (0..maze.walls.rows()).map(|row| {
        let mut cells: Vec<u8> =
            maze.walls.tiling().row(row).map(|slot| b'0' + u8::from(maze.walls.is_masked(slot))).collect();
        RowWriter::of(maze).marks(row, b'E').for_each(|(column, mark)| cells[column] = mark);
        cells
    })
}
