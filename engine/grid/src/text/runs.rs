//! Boards whose clues are runs: the headings `rows` and `columns`, each with a clue for every line.
//!
//! The clues follow their heading on its line, a word for each, or else stand below it, a line for each. A `.non` file
//! is the second form, among keys such as `width`.

use unriddle_core::wording::{counted, quoted};
use unriddle_core::{Code, Error, Extent, Fault, Grid, message, option};
use unriddle_text::{Block, Likeness, Line, variant_named};

use super::cap::Cap;
use super::form::Form;
use super::run_lines::{
    Entry, PARTED, are_clues, clues_beside, gives_cells, is_clue, is_whole, picture_width, runs_in,
};
use crate::{Board, BoardKind, Clue};

/// What names the variants that have colours or other cells.
const VARIANTS: [&str; 8] =
    ["color", "colour", "colored", "coloured", "multicolor", "multicolour", "mega", "triangle"];
/// The longest file has far less, even with an empty line after each.
const CAP: Cap = Cap { lines: 1_000, bytes: 128 << 10 };
/// A line this long that is no clue may be a whole puzzle of another kind.
const SHORTEST_PUZZLE: usize = 36;

pub(super) struct Runs;

/// A heading, and what it has beside it and below it.
struct Section<'a> {
    heading: &'a Line,
    beside: Line,
    below: Vec<&'a Line>,
}

/// The lines of a block, sorted. Each pair has the rows first, and then the columns.
#[derive(Default)]
struct Outline<'a> {
    sections: [Option<Section<'a>>; 2],
    sides: [Option<usize>; 2],
    /// Whether it has a key of a `.non` file.
    has_keys: bool,
    has_buried: bool,
    /// The section that its last line is in.
    current: Option<usize>,
    /// The first line that has no place.
    fault: Option<Fault>,
}

impl<'a> Outline<'a> {
    fn of(lines: &'a [Line]) -> Self {
        let mut outline = Self::default();
        for line in lines {
            if let Err(fault) = outline.push(line) {
                outline.fault.get_or_insert(fault);
            }
        }
        outline
    }

    fn push(&mut self, line: &'a Line) -> Result<(), Fault> {
        match (Entry::of(line), self.current) {
            (Entry::Heading(axis, _), _) if self.sections[axis].is_some() => {
                return Err(line.fault(0, format!("the {}s are given twice", noun(axis))));
            }
            (Entry::Heading(axis, beside), _) => {
                self.sections[axis] = Some(Section { heading: line, beside, below: Vec::new() });
                self.current = Some(axis);
            }
            (Entry::Side(axis, side), _) => {
                (self.sides[axis], self.has_keys, self.current) = (Some(side), true, None)
            }
            (Entry::Colour, _) => {
                let message = "this puzzle is coloured, and only black-and-white ones can be solved";
                return Err(line.fault(0, message).coded(Code::Variant));
            }
            (Entry::Buried, _) => {
                self.has_buried = true;
                return Err(line.fault(0, "this line has other words before its heading"));
            }
            (Entry::Key, _) => (self.has_keys, self.current) = (true, None),
            (Entry::Comment, _) | (Entry::Blank, None) => {}
            // Its format says that a file may have keys that we do not know.
            (Entry::Words, _) if self.has_keys => self.current = None,
            (_, Some(axis)) => self.sections[axis].iter_mut().for_each(|section| section.below.push(line)),
            (_, None) => return Err(line.fault(0, "this line needs the heading rows or columns above it")),
        }
        Ok(())
    }

    fn has_clues(&self) -> bool {
        self.has_buried || self.sections.iter().flatten().any(Section::has_clues)
    }

    /// The number of columns, once all the clues are there.
    fn width(&self) -> Option<usize> {
        let columns = self.sections[1].as_ref().filter(|_| self.is_complete())?;
        columns.clues(1, self.sides[1]).ok().map(|clues| clues.len())
    }

    fn is_complete(&self) -> bool {
        let has_all = |section: &Section<'_>, side: Option<usize>| {
            section.has_clues()
                && (!section.beside.text.is_empty() || section.below.len() >= side.unwrap_or(0))
        };
        self.sections
            .iter()
            .zip(self.sides)
            .all(|(section, side)| section.as_ref().is_some_and(|it| has_all(it, side)))
    }
}

fn noun(axis: usize) -> &'static str {
    ["row", "column"][axis]
}

impl Section<'_> {
    fn has_clues(&self) -> bool {
        self.below.iter().copied().chain([&self.beside]).any(|line| !line.text.is_empty())
    }

    /// The runs of each of its lines. An empty line is a clue only where their number is known, and needs it.
    fn clues(&self, axis: usize, side: Option<usize>) -> Result<Vec<Vec<u8>>, Fault> {
        let end = self.below.iter().rposition(|line| !line.text.is_empty()).map_or(0, |last| last + 1);
        let typed: Vec<&Line> = self.below.iter().copied().filter(|line| !line.text.is_empty()).collect();
        if !self.beside.text.is_empty() {
            return match typed.first() {
                None => clues_beside(&self.beside),
                Some(line) => Err(line.fault(
                    0,
                    format!("the {}s are already given beside their heading: {PARTED}", noun(axis)),
                )),
            };
        }
        let inner_gap = self.below[..end]
            .iter()
            .skip_while(|line| line.text.is_empty())
            .find(|line| line.text.is_empty());
        let lines = match (side, inner_gap) {
            (Some(side), _) if typed.len() < side && (end..=self.below.len()).contains(&side) => {
                &self.below[..side]
            }
            (None, Some(gap)) => {
                let message = format!(
                    "it is unclear whether this empty line is a {}: write 0 for one that has no runs",
                    noun(axis)
                );
                return Err(gap.fault(0, message).coded(Code::Unclear));
            }
            _ => &typed[..],
        };
        if lines.is_empty() {
            return Err(self
                .heading
                .fault(0, format!("no clue follows {}", quoted(&self.heading.text)))
                .coded(Code::Shape));
        }
        lines.iter().enumerate().map(|(index, line)| runs_in(line, Some(index))).collect()
    }
}

impl Form for Runs {
    fn read(&self, kind: &BoardKind, block: &Block, said: Option<Extent>) -> Result<Board, Error> {
        CAP.expect(block)?;
        let Outline { sections, sides, fault, .. } = Outline::of(&block.rows);
        fault.map_or(Ok(()), Err)?;
        let clues = |axis: usize| {
            let missing = || {
                block
                    .fault(format!("the puzzle has no heading {}s, with a clue for each", noun(axis)))
                    .coded(Code::Shape)
            };
            let section = sections[axis].as_ref().ok_or_else(missing)?;
            let clues =
                section.clues(axis, sides[axis].or(said.map(|said| [said.rows, said.columns][axis])))?;
            let Some(side) = sides[axis].filter(|&side| side != clues.len()) else { return Ok(clues) };
            let (found, key) = (counted(clues.len(), noun(axis)), ["height", "width"][axis]);
            Err(section
                .heading
                .fault(0, format!("this gives {found}, but the {key} is {side}"))
                .coded(Code::Conflict))
        };
        let (rows, columns) = (clues(0)?, clues(1)?);
        let extent = Extent::new(rows.len(), columns.len());
        kind.expect_size(extent).map_err(|cause| block.fault(cause).coded(Code::Shape))?;
        Ok(Board::of_runs(extent, rows.into_iter().chain(columns)))
    }

    fn row_likeness(&self, _: &BoardKind, line: &Line) -> Likeness {
        if is_clue(line) { Likeness::IfTold } else { Likeness::None }
    }

    fn clue_likeness(&self, _: &BoardKind, above: &[Line], line: &Line) -> Likeness {
        match Entry::of(line) {
            Entry::Heading(_, beside) if are_clues(&beside) => Likeness::Plain,
            Entry::Heading(..) | Entry::Side(..) => Likeness::IfTold,
            Entry::Numbers if !above.is_empty() => Likeness::IfTold,
            _ => Likeness::None,
        }
    }

    /// Other puzzles may have the caption `Rows:` too, so this goes no further unless runs follow.
    fn seizes(&self, _: &BoardKind, before: &[Line], line: &Line) -> Option<usize> {
        let starts = match Entry::of(line) {
            Entry::Heading(_, beside) => (beside.text.is_empty() || are_clues(&beside)) && !is_whole(line),
            Entry::Buried | Entry::Side(..) | Entry::Colour | Entry::Key => true,
            _ => false,
        };
        (starts && before.iter().all(|line| line.text.starts_with('#') || line.is_ruler())).then_some(0)
    }

    fn is_banner(&self, _: &BoardKind, block: &Block) -> bool {
        block.header.is_none() && !Outline::of(&block.rows).has_clues()
    }

    /// A row of the picture is told from a flourish by its width, or above the clues by having more than `#`.
    fn objection(&self, rows: &[Line], line: &Line) -> Option<Fault> {
        let is_a_row = |width: usize| match rows {
            [] => line.text.contains(['.', '?', '□', '·', '■', '█']),
            _ => CAP.holds(rows) && Outline::of(rows).width() == Some(width),
        };
        (gives_cells(line) || picture_width(line).is_some_and(is_a_row)).then(|| {
            let remedy = message!(", or give them with ", option("attempt")).advisory();
            line.fault(0, message!("this puzzle has only runs, and no given cells: take them out", remedy))
        })
    }

    fn goes_on(&self, _: &BoardKind, block: &Block, line: &Line) -> bool {
        if !CAP.holds(&block.rows) {
            return !matches!(Entry::of(line), Entry::Blank | Entry::Words) && !line.text.contains('/');
        }
        let outline = Outline::of(&block.rows);
        let is_short = !outline.is_complete();
        let is_after_a_gap = block.rows.last().is_some_and(|last| last.text.is_empty());
        let has_begun =
            block.header.is_some() || outline.has_clues() || (outline.has_keys && outline.current.is_some());
        // A slip among the clues is taken in, so that the error can point at it.
        let is_among_clues = has_begun && is_short && !block.rows.is_empty() && !is_after_a_gap;
        match Entry::of(line) {
            Entry::Blank if block.rows.len() == CAP.lines => false,
            // Past one empty line, it waits only to see whether given cells follow.
            _ if !is_short && !outline.has_keys && (is_after_a_gap || line.text.is_empty()) => {
                !is_after_a_gap
            }
            // Another kind's rows must not be kept waiting at the empty line that ends them.
            Entry::Blank => outline.has_keys || (is_short && (has_begun || block.is_clued())),
            Entry::Key | Entry::Colour => outline.has_keys || is_short,
            Entry::Comment => has_begun && is_short,
            Entry::Heading(..) | Entry::Buried => is_short && !is_whole(line),
            // That is another puzzle, on one line.
            _ if line.text.contains('/') => false,
            Entry::Side(axis, _) => is_short && outline.sides[axis].is_none(),
            Entry::Numbers if is_clue(line) => outline.current.is_some() || (has_begun && is_short),
            Entry::Numbers => {
                has_begun && (is_short || (outline.current.is_some() && line.text.len() < SHORTEST_PUZZLE))
            }
            Entry::Words if outline.sides != [None; 2] => is_short && line.text.contains(' '),
            Entry::Words | Entry::Other => is_among_clues,
        }
    }

    fn is_complete(&self, _: &BoardKind, block: &Block) -> bool {
        !CAP.holds(&block.rows) || Outline::of(&block.rows).is_complete()
    }

    fn is_told_by_clues(&self, _: &BoardKind, _: &Block) -> bool {
        true
    }

    fn variant(&self, kind: &BoardKind, title: &Line) -> Option<Fault> {
        variant_named(title, kind.names, &VARIANTS)
    }
}

impl Board {
    /// A board with the runs of each row, and then those of each column.
    pub fn of_runs(extent: Extent, runs: impl IntoIterator<Item = Vec<u8>>) -> Self {
        let clues = crate::Line::all(extent).zip(runs).map(|(line, runs)| Clue::Runs(line, runs));
        Self { givens: Grid::blank(extent), clues: clues.collect() }
    }
}
