//! The lines of one puzzle.

use unriddle_core::{Code, Error, Fault, Message, message, option};

use crate::Line;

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
    /// The format with clue lines that its header or a clue has shown it to have.
    pub(crate) clued: Option<usize>,
}

impl Block {
    pub(crate) fn new(format: Option<usize>, header: Option<Header>, rows: Vec<Line>) -> Self {
        Self {
            format,
            header,
            rows,
            refusal: None,
            titles: Vec::new(),
            named: None,
            gaps: Vec::new(),
            clued: None,
        }
    }

    /// Whether its header, a clue or a title has shown that it may have clue lines.
    pub fn is_clued(&self) -> bool {
        self.clued.is_some()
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
            None => Code::Syntax.fault(message),
        }
    }

    /// The bytes of its text.
    pub fn size(&self) -> usize {
        self.lines().map(|line| line.text.len()).sum()
    }

    /// Fails if the user said what size the grid is, and it is another.
    pub fn expect_size(&self, size: usize, wanted: Option<usize>) -> Result<(), Error> {
        let Some(wanted) = wanted.filter(|&wanted| wanted != size) else { return Ok(()) };
        let message = message!("the grid is {size}×{size}, but ", option("size"), " says {wanted}");
        Err(self.fault(message).coded(Code::Conflict).into())
    }
}
