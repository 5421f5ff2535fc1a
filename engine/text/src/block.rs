//! The lines of one puzzle.

use unriddle_core::{Error, Fault, Message};

use crate::{Format, Likeness, Line};

/// So many rows are enough to tell a kind.
const SAMPLE: usize = 32;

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
    /// Why it cannot be read, where that is plain before its kind is asked.
    pub refusal: Option<Box<Fault>>,
    /// The titles above it and the notes beside it that say something about its rules.
    pub titles: Vec<Line>,
    /// The format that its own title names. That is less sure than a header.
    pub named: Option<usize>,
    /// The rulers and the empty rows of a spreadsheet among and around its rows. Some may be rows of blanks.
    pub(crate) gaps: Vec<Line>,
}

impl Block {
    pub(crate) fn new(format: Option<usize>, header: Option<Header>, rows: Vec<Line>) -> Self {
        Self { format, header, rows, refusal: None, titles: Vec::new(), named: None, gaps: Vec::new() }
    }

    /// Its only line, if it has just one and no header.
    pub fn only_line(&self) -> Option<&Line> {
        self.rows.first().filter(|_| self.rows.len() == 1 && self.header.is_none())
    }

    /// What follows the kind's name in the header, unless that is nothing.
    pub fn detail(&self) -> Option<&Line> {
        self.header.as_ref().map(|header| &header.detail).filter(|detail| !detail.text.is_empty())
    }

    /// The header's detail, then the rows.
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &Line> {
        self.header.iter().map(|header| &header.detail).chain(&self.rows)
    }

    /// A fault of the block as a whole, placed at its first row.
    pub fn fault(&self, message: impl Into<Message>) -> Fault {
        match self.rows.first().or(self.lines().next()) {
            Some(line) => line.fault(0, message),
            None => Fault::new(message),
        }
    }

    /// The bytes of its text.
    pub fn size(&self) -> usize {
        self.lines().map(|line| line.text.len()).sum()
    }

    /// Fails if it is not to be read as this kind: it is too long, or a title gives it other rules.
    pub fn admit(&self, format: &dyn Format) -> Result<(), Error> {
        let too_long = || {
            let message = format!(
                "this puzzle's text is over {} MiB long, which is the limit",
                format.largest_text() >> 20
            );
            (self.size() > format.largest_text()).then(|| self.fault(message))
        };
        let refusal = self.refusal.as_deref().cloned().or_else(too_long);
        refusal
            .or_else(|| self.titles.iter().find_map(|title| format.variant(title)))
            .map_or(Ok(()), |fault| Err(fault.into()))
    }

    /// The likeness of the middling row, so that one mistyped row does not hide the kind.
    pub fn typical_likeness(&self, format: &(impl Format + ?Sized)) -> Likeness {
        let mut rows: Vec<Likeness> = self
            .rows
            .iter()
            .step_by(self.rows.len() / SAMPLE + 1)
            .map(|row| format.row_likeness(row))
            .collect();
        rows.sort_unstable();
        rows.get(rows.len() / 2).copied().unwrap_or(Likeness::None)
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
}
