//! The lines of one puzzle.

use super::{Format, Likeness, Line};
use crate::wording::{counted, quoted};
use crate::{Error, Fault};

/// The line that names a puzzle's kind.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    /// Which of the kind's names it uses.
    pub name: &'static str,
    /// What follows the name, such as the number of stars.
    pub detail: Line,
}

/// The lines of one puzzle, not yet parsed. It has a header, or at least one row.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Block {
    /// Which of the splitter's formats it belongs to, where that is already certain.
    pub format: Option<usize>,
    /// Its header, if it has one.
    pub header: Option<Header>,
    /// Its other lines.
    pub rows: Vec<Line>,
}

impl Block {
    /// What follows the kind's name in the header, unless that is nothing.
    pub fn detail(&self) -> Option<&Line> {
        self.header.as_ref().map(|header| &header.detail).filter(|detail| !detail.text.is_empty())
    }

    /// The header's detail, then the rows.
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &Line> {
        self.header.iter().map(|header| &header.detail).chain(&self.rows)
    }

    /// A fault of the block as a whole, placed at its first row.
    pub fn fault(&self, message: impl Into<String>) -> Fault {
        match self.rows.first().or(self.lines().next()) {
            Some(line) => line.fault(0, message),
            None => Fault::new(message),
        }
    }

    /// Whether there are at least as many rows as the first has cells.
    pub fn is_square(&self) -> bool {
        self.rows.first().is_some_and(|first| self.rows.len() >= first.width())
    }

    /// The likeness of the middling row, so that one mistyped row does not hide the kind.
    pub fn typical_likeness(&self, format: &(impl Format + ?Sized)) -> Likeness {
        let mut rows: Vec<Likeness> = self.rows.iter().map(|row| format.row_likeness(row)).collect();
        rows.sort_unstable();
        rows.get(rows.len() / 2).copied().unwrap_or(Likeness::None)
    }

    /// Reads rows of equal width. Returns that width, and the cells in reading order.
    ///
    /// `expected` completes the sentence "'?' is not …" for a character that `read` refuses.
    pub fn rectangle<T>(
        &self,
        expected: &str,
        read: impl Fn(char) -> Option<T>,
    ) -> Result<(usize, Vec<T>), Error> {
        let mut cells = Vec::with_capacity(self.rows.iter().map(|row| row.text.len()).sum());
        let mut ragged = false;
        let mut width = None;
        for row in &self.rows {
            let before = cells.len();
            for (index, character) in row.cells() {
                let refusal = || row.fault(index, format!("{} is not {expected}", quoted(character)));
                cells.push(read(character).ok_or_else(refusal)?);
            }
            ragged |= *width.get_or_insert(cells.len() - before) != cells.len() - before;
        }
        match width {
            _ if ragged => Err(self.odd_row_out().into()),
            Some(width) if width > 0 => Ok((width, cells)),
            _ => Err(self.fault("the puzzle has no rows").into()),
        }
    }

    /// Reads as many rows as columns, as [`Block::rectangle`] does.
    pub fn square<T>(
        &self,
        expected: &str,
        read: impl Fn(char) -> Option<T>,
    ) -> Result<(usize, Vec<T>), Error> {
        let (width, cells) = self.rectangle(expected, read)?;
        if width == self.rows.len() {
            return Ok((width, cells));
        }
        let (rows, columns) = (counted(self.rows.len(), "row"), counted(width, "cell"));
        let place = &self.rows[width.min(self.rows.len() - 1)];
        Err(place.fault(0, format!("the grid must be square, but it has {rows} of {columns}")).into())
    }

    /// Fails if the user said what size the grid is, and it is another.
    pub fn expect_size(&self, size: usize, wanted: Option<usize>) -> Result<(), Error> {
        match wanted.filter(|&wanted| wanted != size) {
            Some(wanted) => {
                Err(self.fault(format!("the grid is {size}×{size}, but --size says {wanted}")).into())
            }
            None => Ok(()),
        }
    }

    /// Blames the first row whose width differs from the commonest.
    fn odd_row_out(&self) -> Fault {
        let mut widths: Vec<usize> = self.rows.iter().map(Line::width).collect();
        widths.sort_unstable();
        let commonest =
            widths.chunk_by(PartialEq::eq).max_by_key(|run| (run.len(), run[0] == self.rows.len()));
        let usual = commonest.map_or(0, |run| run[0]);
        let odd = self.rows.iter().find(|row| row.width() != usual).unwrap_or(&self.rows[0]);
        let index = odd.cells().nth(usual).map_or_else(|| odd.text.chars().count(), |(index, _)| index);
        odd.fault(index, format!("this row has {}, but others have {usual}", counted(odd.width(), "cell")))
    }
}
