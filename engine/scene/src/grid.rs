//! Cells and grids of small values.

use std::fmt;
use std::ops::{Index, IndexMut};

use serde::{Serialize, Serializer};

use crate::Extent;

const SYMBOLS: &[u8] = b".123456789ABCDEFGHIJKLMNOP";

/// A place in a grid, counted from 0 at the top left. In JSON it is `[row, column]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Cell {
    /// The row, from the top.
    pub row: usize,
    /// The column, from the left.
    pub column: usize,
}

impl Cell {
    /// The cell in this row and column.
    pub const fn new(row: usize, column: usize) -> Self {
        Self { row, column }
    }

    /// Cell number `index`, in reading order, of a grid with this many columns.
    pub const fn nth(index: usize, columns: usize) -> Self {
        Self::new(index / columns, index % columns)
    }

    /// Every cell of a grid, in reading order.
    pub fn all(rows: usize, columns: usize) -> impl Iterator<Item = Self> + Clone {
        (0..rows * columns).map(move |index| Self::nth(index, columns))
    }
}

/// The name that solvers of grid puzzles use, counted from 1: `r3c4`.
impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.column + 1)
    }
}

impl Serialize for Cell {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.row, self.column].serialize(serializer)
    }
}

/// A cell, or a spot just outside the grid where a clue stands. In JSON it is `[row, column]`.
///
/// The row above a grid is -1, which people call row 0: `r0c2` is above the second column.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place {
    /// The row, from 0 at the grid's top.
    pub row: isize,
    /// The column, from 0 at the grid's left.
    pub column: isize,
}

impl Place {
    /// The place in this row and column.
    pub const fn new(row: isize, column: isize) -> Self {
        Self { row, column }
    }

    /// The cell that it is, if it lies inside a grid of this size.
    pub fn cell(self, size: impl Into<Extent>) -> Option<Cell> {
        let cell = Cell::new(self.row.try_into().ok()?, self.column.try_into().ok()?);
        size.into().has(cell).then_some(cell)
    }

    /// The places around a grid of this size: above it, below it, left of it, then right of it.
    pub fn around(size: usize) -> impl Iterator<Item = Self> + Clone {
        let size = size as isize;
        (0..4 * size).map(move |index| match (index / size, index % size) {
            (0, line) => Self::new(-1, line),
            (1, line) => Self::new(size, line),
            (2, line) => Self::new(line, -1),
            (_, line) => Self::new(line, size),
        })
    }
}

impl From<Cell> for Place {
    #[inline]
    fn from(cell: Cell) -> Self {
        Self::new(cell.row as isize, cell.column as isize)
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", self.row + 1, self.column + 1)
    }
}

impl Serialize for Place {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        [self.row, self.column].serialize(serializer)
    }
}

/// How a value is written: `.` for 0, then `1`–`9`, then `A`–`P`.
pub fn symbol(value: u8) -> char {
    SYMBOLS.get(usize::from(value)).map_or('?', |&byte| char::from(byte))
}

/// The value that a character stands for, in either case. `.`, `0` and `_` are blank, the value 0.
#[inline]
pub fn value_of(symbol: char) -> Option<u8> {
    const NONE: u8 = u8::MAX;
    // A table, because branches on puzzle text cannot be predicted and bulk solving feels them.
    const VALUES: [u8; 128] = {
        let mut values = [NONE; 128];
        let mut value = 0;
        while value < SYMBOLS.len() {
            values[SYMBOLS[value] as usize] = value as u8;
            values[SYMBOLS[value].to_ascii_lowercase() as usize] = value as u8;
            value += 1;
        }
        values[b'0' as usize] = 0;
        values[b'_' as usize] = 0;
        values
    };
    VALUES.get(symbol as usize).copied().filter(|&value| value != NONE)
}

/// A grid of small values, in which 0 is blank. Indexing outside it panics.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Grid {
    extent: Extent,
    values: Vec<u8>,
}

impl Grid {
    /// A blank grid. One number gives a square.
    pub fn blank(size: impl Into<Extent>) -> Self {
        let extent = size.into();
        Self { extent, values: vec![0; extent.area()] }
    }

    /// A square grid from its values in reading order, or `None` if their number is not a square.
    pub fn from_values(values: Vec<u8>) -> Option<Self> {
        Self::with_extent(values.len().isqrt().into(), values)
    }

    /// A grid from its values in reading order, or `None` unless there is one for each cell.
    pub fn with_extent(extent: Extent, values: Vec<u8>) -> Option<Self> {
        (extent.area() == values.len()).then_some(Self { extent, values })
    }

    /// A grid with `value(cell)` in each cell.
    pub fn from_fn(size: impl Into<Extent>, value: impl FnMut(Cell) -> u8) -> Self {
        let extent = size.into();
        Self { extent, values: extent.cells().map(value).collect() }
    }

    /// The number of rows of a square grid.
    #[inline]
    pub fn size(&self) -> usize {
        debug_assert!(self.extent.is_square(), "a grid of {} has no one size", self.extent);
        self.extent.rows
    }

    /// The number of rows and the number of columns.
    #[inline]
    pub fn extent(&self) -> Extent {
        self.extent
    }

    /// The values in reading order.
    pub fn values(&self) -> &[u8] {
        &self.values
    }

    /// The values in reading order, to change.
    pub fn values_mut(&mut self) -> &mut [u8] {
        &mut self.values
    }

    /// Every cell, in reading order.
    pub fn cells(&self) -> impl Iterator<Item = Cell> + Clone + use<> {
        self.extent.cells()
    }

    /// The rows as text, with each value spelled by `spell`.
    pub fn rows_with(&self, spell: impl Fn(u8) -> char) -> Vec<String> {
        self.values
            .chunks(self.extent.columns.max(1))
            .map(|row| row.iter().map(|&value| spell(value)).collect())
            .collect()
    }

    /// The rows as text: `.` for a blank, `1`–`9`, then `A`–`P`.
    pub fn rows(&self) -> Vec<String> {
        self.rows_with(symbol)
    }

    /// All the rows on one line.
    pub fn line(&self) -> String {
        let bytes = self.values.iter().map(|&value| symbol(value) as u8).collect();
        String::from_utf8(bytes).expect("symbols are ASCII")
    }

    /// The first cell in which two grids of one size differ.
    pub fn first_difference(&self, other: &Self) -> Option<Cell> {
        let index = self.values.iter().zip(&other.values).position(|(a, b)| a != b)?;
        Some(Cell::nth(index, self.extent.columns))
    }

    #[doc(hidden)]
    #[inline]
    pub fn offset(&self, cell: Cell) -> usize {
        assert!(cell.column < self.extent.columns, "{cell} is outside a grid of {}", self.extent);
        cell.row * self.extent.columns + cell.column
    }
}

impl Index<Cell> for Grid {
    type Output = u8;

    #[inline]
    fn index(&self, cell: Cell) -> &u8 {
        &self.values[self.offset(cell)]
    }
}

impl IndexMut<Cell> for Grid {
    #[inline]
    fn index_mut(&mut self, cell: Cell) -> &mut u8 {
        let offset = self.offset(cell);
        &mut self.values[offset]
    }
}
