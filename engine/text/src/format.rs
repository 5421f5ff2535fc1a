//! What the splitter needs to know about a kind's text.

use std::ops::Range;

use unriddle_core::{Code, Error, Fault};

use crate::{Block, Line, objections};

/// So many rows are enough to tell a kind.
const SAMPLE: usize = 32;

/// How much text without a header looks like a kind's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    /// It cannot be this kind.
    None,
    /// It is this kind only if the user says so.
    IfTold,
    /// It is a faulty puzzle of this kind, unless another kind knows better.
    Faint,
    /// It looks like this kind, and perhaps like another.
    Plain,
    /// No other kind looks like this.
    Strong,
}

/// What the lines of a puzzle are.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layout {
    /// Rows of one width, as many as that width settles.
    Square,
    /// As `Square`, until a clue or the name of a [variety](Format::is_variety) shows that it is as `Clued`.
    SquareOrClued,
    /// The rows of a square, with lines of clues before, among or after them. [`Format::resumes`] says whether a line
    /// belongs to such a puzzle after a gap, and [`Format::is_complete`] whether it has all its rows.
    Clued,
    /// Rows of one width. A puzzle that is complete could have yet another.
    AnyHeight,
    /// Free notation, in which `//` always starts a comment.
    Notation,
    /// Any text at all, so no puzzle of another kind is sought within one.
    FreeText,
}

/// A puzzle in an XML document. Each text comes with the offset at which it stands there.
pub struct XmlPuzzle<'a> {
    /// The puzzle, in any form that its kind reads from one line.
    pub text: (usize, &'a str),
    /// The names of the collections that it belongs to.
    pub titles: Vec<(usize, &'a str)>,
}

/// Finds the puzzles below the root of an XML document.
pub type XmlReader = for<'a> fn(roxmltree::Node<'a, '_>) -> Vec<XmlPuzzle<'a>>;

/// The facts that hold for all of a kind's text.
pub struct Syntax {
    /// The words that start a header, in lower case.
    pub names: &'static [&'static str],
    /// What its lines are.
    pub layout: Layout,
    /// The most bytes of text that one puzzle may have. Its [`Format`] is asked nothing about a longer line or block.
    pub largest_text: usize,
    /// The root element of the XML that another program keeps these puzzles in, and its reader.
    pub xml: Option<(&'static str, XmlReader)>,
}

impl Syntax {
    /// That of a square grid, whose header starts with one of these names.
    pub const fn named(names: &'static [&'static str]) -> Self {
        Self { names, layout: Layout::Square, largest_text: 1 << 20, xml: None }
    }
}

/// The shape of a kind's text. These methods only tell puzzles apart: faults are found later, by parsing.
pub trait Format: Send + Sync {
    /// The facts that hold for all its text.
    fn syntax(&self) -> &'static Syntax;

    /// The words that start a header.
    fn names(&self) -> &'static [&'static str] {
        self.syntax().names
    }

    /// Whether the rest of a line that starts with such a word makes it a header rather than a title.
    fn is_header(&self, detail: &Line) -> bool {
        detail.text.is_empty()
    }

    /// Whether a line is another program's link or ID for a puzzle of this kind. Its slashes break no lines.
    fn is_code(&self, _line: &Line) -> bool {
        false
    }

    /// If a title names a variant of this kind that has other rules: why the puzzles below it are refused.
    fn variant(&self, _title: &Line) -> Option<Fault> {
        None
    }

    /// Whether the variant that a title names is one that this kind reads. The puzzles below it are then of this kind, and
    /// [`Format::variant`] only says what is wrong if none comes.
    fn is_variety(&self, _title: &Line) -> bool {
        false
    }

    /// Whether a title names a variant, or says anything else that this kind reads from [`Block::titles`].
    fn reads_title(&self, title: &Line) -> bool {
        self.variant(title).is_some()
    }

    /// Where puzzles of this kind, or unmistakable rows of one, stand among the other text of a line.
    fn find(&self, _line: &Line) -> Vec<Range<usize>> {
        Vec::new()
    }

    /// Whether a line of words holds part of a puzzle that cannot be set apart from them, and so needs an error.
    fn holds_part(&self, _line: &Line) -> bool {
        false
    }

    /// Whether something that was found beside a puzzle is only an answer to it.
    fn is_answer(&self, _puzzle: &Line, _other: &Line) -> bool {
        false
    }

    /// How much a line that could be a word looks like a puzzle, or the start of one.
    fn word_likeness(&self, _line: &Line) -> Likeness {
        Likeness::None
    }

    /// Whether a line that reads as prose, after the empty line that ended a puzzle, is too much like its last `row`.
    fn is_like_row(&self, _row: &Line, _line: &Line) -> bool {
        false
    }

    /// Whether a line with no header is a whole puzzle by itself.
    fn is_whole(&self, _line: &Line) -> bool {
        false
    }

    /// Whether it is one even if other kinds would take it for a faulty one of theirs.
    fn is_surely_whole(&self, _line: &Line) -> bool {
        false
    }

    /// Whether a line is a row of this kind even if it looks like a comment, or like a whole puzzle of another.
    fn claims(&self, _line: &Line) -> bool {
        false
    }

    /// Whether a line shows that it is part of a form that only this kind can tell the end of, such as another program's
    /// file. If so: how many of the lines just `before` are part of it too. Those are the rows so far, or else comments and
    /// rulers. From there on, every line is a row for as long as it [`goes_on`](Format::goes_on).
    fn seizes(&self, _before: &[Line], _line: &Line) -> Option<usize> {
        None
    }

    /// Whether a block that was seized has turned out to be only comments.
    fn is_banner(&self, _block: &Block) -> bool {
        false
    }

    /// Whether a line carries on this block, though it would be a whole puzzle on its own or the block is complete.
    /// For an empty line or a comment: whether the block waits for what comes next.
    fn goes_on(&self, _block: &Block, _line: &Line) -> bool {
        false
    }

    /// Whether a line belongs to a puzzle with clue lines after a gap. For an empty line: whether any could.
    fn resumes(&self, block: &Block, line: &Line) -> bool {
        self.goes_on(block, line)
    }

    /// How surely a line holds clues of this kind, below these lines. `Plain` starts a puzzle, and `IfTold` only joins one.
    fn clue_likeness(&self, _above: &[Line], _line: &Line) -> Likeness {
        Likeness::None
    }

    /// If a line that is no clue and no row is still meant as part of the puzzle with these rows so far: why that is refused.
    fn objection(&self, _rows: &[Line], _line: &Line) -> Option<Fault> {
        None
    }

    /// Whether a line is a clue that could be added to a puzzle which is whole without it.
    fn is_addition(&self, _line: &Line) -> bool {
        false
    }

    /// Whether a kind with clue lines has one in every puzzle.
    fn needs_clues(&self) -> bool {
        true
    }

    /// Whether no other puzzle has clues like those of a block with no header.
    fn is_told_by_clues(&self, _block: &Block) -> bool {
        false
    }

    /// The lines of a puzzle that is written on one, with slashes between them.
    fn parts(&self, line: &Line) -> Vec<Line> {
        line.parts()
    }

    /// How much a line looks like one row of a puzzle.
    fn row_likeness(&self, line: &Line) -> Likeness;

    /// How much some rows look like a puzzle.
    fn likeness(&self, block: &Block) -> Likeness {
        block.typical_likeness(self)
    }

    /// Whether the block needs no more rows, so that an empty line ends it.
    fn is_complete(&self, block: &Block) -> bool {
        block.is_square()
    }

    /// Whether rows that could be one puzzle are really a whole puzzle each.
    fn is_list(&self, _block: &Block) -> bool {
        false
    }
}

impl Block {
    /// Fails if it is not to be read as this kind: it is too long, or a title gives it other rules.
    pub fn admit(&self, format: &dyn Format) -> Result<(), Error> {
        let largest = format.syntax().largest_text;
        let too_long = || {
            let message =
                format!("this puzzle's text is over {} MiB long, which is the limit", largest >> 20);
            (self.size() > largest).then(|| self.fault(message).coded(Code::Limit))
        };
        let refusal = self.refusal.as_deref().cloned().or_else(too_long);
        let mut titles = self.titles.iter().filter(|title| !format.is_variety(title));
        refusal
            .or_else(|| {
                titles.find_map(|title| format.variant(title).or_else(|| objections::to_title(format, title)))
            })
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
}
