//! What each line of a board's text is, and where that text ends.

use std::collections::BTreeSet;

use unriddle_core::{Error, Extent, Fault};
use unriddle_text::{Block, Likeness, Line, has_word, is_word, variant_named};

use super::cap::Cap;
use super::form::Form;
use super::{cages, read, rows, signs, slashes};
use crate::{Board, BoardKind, Boxes, Clue, ClueKind, Label, Operation};

/// No board has more lines or bytes. Longer texts are refused, and so need not be looked at.
pub(super) const CAP: Cap = Cap { lines: 400, bytes: MOST_BYTES };
const MOST_BYTES: usize = 8 << 10;
/// No row is wider.
const WIDEST_ROW: usize = 25;
/// With so many givens, a 9×9 grid is likely a whole puzzle without any clue.
const MANY_GIVENS: usize = 17;
const VARIANTS: [&str; 8] =
    ["adjacent", "consecutive", "diagonal", "jigsaw", "toroidal", "modulo", "zero", "negative"];
/// With more words, a line is a sentence and not a name.
const LONGEST_NAME: usize = 4;

/// A square of numbers, with signs or cages.
pub(super) struct Square;

impl Form for Square {
    fn read(&self, kind: &BoardKind, block: &Block, said: Option<Extent>) -> Result<Board, Error> {
        read::square(kind, block, said.map(|extent| extent.rows))
    }

    fn row_likeness(&self, kind: &BoardKind, line: &Line) -> Likeness {
        if is_row(kind, line) { Likeness::IfTold } else { Likeness::None }
    }

    fn clue_likeness(&self, kind: &BoardKind, above: &[Line], line: &Line) -> Likeness {
        clue_likeness(kind, above, line)
    }

    fn goes_on(&self, kind: &BoardKind, block: &Block, line: &Line) -> bool {
        goes_on(kind, &block.rows, line)
    }

    fn is_complete(&self, kind: &BoardKind, block: &Block) -> bool {
        is_complete(kind, &block.rows)
    }

    fn is_told_by_clues(&self, kind: &BoardKind, block: &Block) -> bool {
        is_told_by_clues(kind, &block.rows)
    }

    fn parts(&self, kind: &BoardKind, line: &Line) -> Vec<Line> {
        if kind.has(ClueKind::Cage) && CAP.holds(std::slice::from_ref(line)) {
            slashes::parts(line)
        } else {
            line.parts()
        }
    }
}

/// What a line of a board's text is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Part {
    /// A clue that names its cells.
    Clue,
    /// Labels for the cages of a map.
    Labels,
    /// A row with signs between its cells.
    DrawnRow,
    /// The signs between two rows.
    BetweenRows,
    /// A plain row, or a mistake.
    Row,
}

impl Part {
    /// The part that a line is, and how surely it holds clues.
    pub fn of(kind: &BoardKind, line: &Line) -> (Self, Likeness) {
        let (has_cages, has_signs) = (kind.has(ClueKind::Cage), kind.has(ClueKind::Less));
        // Most rows have no gap or sign, and bulk work feels every test.
        let is_bare = || {
            line.text
                .bytes()
                .all(|byte| byte == b'.' || (byte.is_ascii_alphanumeric() && !b"vV".contains(&byte)))
        };
        if line.text.len() > MOST_BYTES || is_bare() {
            return (Self::Row, Likeness::None);
        }
        let labels = if has_cages { cages::labels_likeness(line) } else { Likeness::None };
        let starts_as_a_clue = || ["cage ", "less "].iter().any(|word| line.text.starts_with(word));
        match () {
            () if (has_cages && cages::is_cage(line)) || (has_signs && signs::is_comparison(line)) => {
                (Self::Clue, Likeness::Plain)
            }
            () if labels > Likeness::None => (Self::Labels, labels),
            () if line.named_cells().nth(1).is_some() || starts_as_a_clue() => (Self::Clue, Likeness::IfTold),
            () if has_signs && signs::is_drawn_row(line, 0) => (Self::DrawnRow, Likeness::Plain),
            () if has_signs && signs::is_drawn_row(line, 2) => (Self::DrawnRow, Likeness::IfTold),
            () if has_signs && signs::is_between_rows(line) => (Self::BetweenRows, Likeness::IfTold),
            () => (Self::Row, Likeness::None),
        }
    }

    fn is_row(self) -> bool {
        matches!(self, Self::Row | Self::DrawnRow)
    }

    fn is_listed(self) -> bool {
        matches!(self, Self::Clue | Self::Labels)
    }
}

/// The lines of a board so far.
struct Outline<'a> {
    lines: Vec<(Part, &'a Line)>,
    /// The number of its rows, and the cells in the first.
    height: usize,
    width: usize,
    /// Whether it has signs between its cells.
    is_drawn: bool,
}

impl<'a> Outline<'a> {
    fn of(kind: &BoardKind, lines: &'a [Line]) -> Self {
        let lines = if CAP.holds(lines) { lines } else { &[] };
        let lines: Vec<_> = lines.iter().map(|line| (Part::of(kind, line).0, line)).collect();
        let mut rows = lines.iter().filter(|(part, _)| part.is_row());
        let is_drawn = lines.iter().any(|(part, _)| matches!(part, Part::DrawnRow | Part::BetweenRows));
        let measure = |row: &Line| if is_drawn { signs::width(row) } else { width(kind, row) };
        let (height, width) = (rows.clone().count(), rows.next().map_or(0, |(_, first)| measure(first)));
        Self { lines, height, width, is_drawn }
    }

    fn all(&self, wanted: Part) -> impl Iterator<Item = &'a Line> {
        self.lines.iter().filter(move |(part, _)| *part == wanted).map(|(_, line)| *line)
    }

    fn has(&self, part: Part) -> bool {
        self.all(part).next().is_some()
    }

    fn has_its_rows(&self) -> bool {
        self.height > 0 && self.height >= self.width
    }

    fn has_clues(&self) -> bool {
        self.lines.iter().any(|(part, _)| *part != Part::Row)
    }

    /// Whether its rows could be a map of cages. No row of givens has a number twice running.
    fn may_be_a_map(&self) -> bool {
        let has_a_pair = |row: &Line| {
            row.cells()
                .zip(row.cells().skip(1))
                .any(|(one, next)| one.1 == next.1 && matches!(one.1, '1'..='9'))
        };
        self.all(Part::Row).all(|row| row.cells().all(|(_, cell)| cell.is_ascii_alphanumeric()))
            && self.all(Part::Row).any(|row| !rows::has_only_values(row) || has_a_pair(row))
    }

    /// Whether its rows could be the givens of a puzzle that needs clues too.
    fn may_be_givens(&self) -> bool {
        let givens =
            self.all(Part::Row).map(|row| row.text.matches(|mark| matches!(mark, '1'..='9')).count());
        (self.width < 9 || givens.sum::<usize>() < MANY_GIVENS)
            && self.all(Part::Row).all(rows::has_only_values)
    }

    /// The side of the square that its cages fill, if they do.
    fn filled_size(&self, kind: &BoardKind) -> Option<usize> {
        let cells = || self.all(Part::Clue).flat_map(Line::named_cells);
        let size = cells().map(|cell| cell.row.max(cell.column) + 1).max()?;
        (kind.has(ClueKind::Cage) && kind.sizes.contains(&size) && cells().count() == size * size)
            .then_some(size)
    }

    /// The name in each cell of its map.
    fn names(&self) -> impl Iterator<Item = &'a str> {
        self.all(Part::Row).flat_map(|row| rows::names(row).into_iter().map(|name| &row.text[name]))
    }

    /// Whether its map has more names than there are labels.
    fn lacks_labels(&self) -> bool {
        BTreeSet::from_iter(self.names()).len() > self.all(Part::Labels).flat_map(cages::labels).count()
    }

    /// Whether it ends in several groups of clue lines, of which the last may be meant for rows that follow.
    fn ends_in_groups(&self) -> bool {
        let last = Vec::from_iter(self.lines.iter().rev().take_while(|(part, _)| *part == Part::Clue));
        last.windows(2).any(|pair| pair[0].1.number > pair[1].1.number + 1)
    }
}

fn width(kind: &BoardKind, row: &Line) -> usize {
    match row.text.len() {
        MOST_BYTES.. => usize::MAX,
        _ if kind.has(ClueKind::Less) && (signs::count(row) > 0 || row.text.starts_with('|')) => {
            signs::width(row)
        }
        _ if kind.has(ClueKind::Cage)
            && row.cells().all(|(_, cell)| cell.is_ascii_alphanumeric())
            && !row.text.starts_with('(') =>
        {
            rows::names(row).len()
        }
        _ => row.width(),
    }
}

/// Whether a line could be a plain row: of givens, or of a map.
pub(super) fn is_row(kind: &BoardKind, line: &Line) -> bool {
    let is_of_a_map = || {
        let is_name = |name: &str| name.len() <= 2 && name.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let is_title = is_word(&line.text)
            && line.text.starts_with(char::is_uppercase)
            && line.text.chars().skip(1).all(char::is_lowercase);
        kind.has(ClueKind::Cage)
            && !is_title
            && rows::names(line).into_iter().all(|name| is_name(&line.text[name]))
    };
    let is_ruler = line.is_ruler() && line.text.split(' ').any(|word| !matches!(word, "-" | ""));
    (3..=WIDEST_ROW).contains(&width(kind, line))
        && !is_ruler
        && (rows::has_only_values(line) || is_of_a_map())
}

/// A line that could be a note is a clue where the rows above it call for one.
pub(super) fn clue_likeness(kind: &BoardKind, above: &[Line], line: &Line) -> Likeness {
    let (part, likeness) = Part::of(kind, line);
    // Only a few lines can have come without a sure clue.
    if likeness != Likeness::IfTold || !(1..=2 * WIDEST_ROW).contains(&above.len()) {
        return likeness;
    }
    let outline = Outline::of(kind, above);
    let is_called_for = match part {
        Part::Labels => {
            let is_in_the_map =
                outline.names().any(|name| name.eq_ignore_ascii_case(cages::first_name(line)));
            is_in_the_map && !rows::has_only_values(line) && outline.has_its_rows() && outline.may_be_a_map()
        }
        Part::BetweenRows => !outline.has_its_rows() && outline.all(Part::Row).all(rows::has_only_values),
        _ => false,
    };
    if is_called_for && kind.sizes.contains(&outline.width) { Likeness::Plain } else { likeness }
}

/// Whether a board has its rows, and a map its labels.
pub(super) fn is_complete(kind: &BoardKind, lines: &[Line]) -> bool {
    let outline = Outline::of(kind, lines);
    outline.has_its_rows() && (outline.has_clues() || !kind.has(ClueKind::Cage) || !outline.may_be_a_map())
}

/// Whether a line belongs to a board after a gap. For an empty line: whether any could.
pub(super) fn goes_on(kind: &BoardKind, lines: &[Line], line: &Line) -> bool {
    let (part, likeness) = Part::of(kind, line);
    if !CAP.holds(lines) {
        return line.text.is_empty() || part != Part::Row;
    }
    let outline = Outline::of(kind, lines);
    let is_a_grid = kind.sizes.contains(&outline.width);
    // Clues that came before the rows, or in them, are all there are.
    let awaits_clues = match outline.lines.first() {
        _ if !outline.has_its_rows() => true,
        Some((first, _)) if outline.has_clues() => !first.is_listed() && !outline.is_drawn,
        _ => is_a_grid && (outline.may_be_givens() || (kind.has(ClueKind::Cage) && outline.may_be_a_map())),
    };
    let is_remark = likeness < Likeness::Plain && has_word(&line.text);
    let (filled, width) = (outline.filled_size(kind), width(kind, line));
    match part {
        _ if line.text.is_empty() => awaits_clues,
        Part::Clue => awaits_clues && !is_remark && filled.is_none() && !outline.may_be_a_map(),
        Part::Labels => {
            awaits_clues && !outline.has(Part::Clue) && (!outline.has_its_rows() || outline.lacks_labels())
        }
        Part::DrawnRow | Part::BetweenRows => !outline.has_its_rows(),
        Part::Row if line.is_ruler() && !is_row(kind, line) => false,
        Part::Row if outline.has_its_rows() => {
            width == outline.width && outline.ends_in_groups() && is_row(kind, line)
        }
        Part::Row if outline.height > 0 => width == outline.width || (!is_remark && width <= WIDEST_ROW),
        Part::Row => {
            is_row(kind, line) && filled.is_none_or(|size| width == size && rows::has_only_values(line))
        }
    }
}

/// Whether only this kind has such clues. Sums alone are also the clues of grids with boxes, and one sign below
/// a row may just point at a cell.
pub(super) fn is_told_by_clues(kind: &BoardKind, lines: &[Line]) -> bool {
    let outline = Outline::of(kind, lines);
    if !CAP.holds(lines) {
        true
    } else if kind.has(ClueKind::Cage) {
        let is_no_sum = |label: Label| label.operation.is_some_and(|sign| sign != Operation::Sum);
        let listed = outline.all(Part::Clue).filter_map(|line| cages::read_line(line).ok()).flatten();
        let labels =
            listed.filter_map(|clue| if let Clue::Cage(cage) = clue { Some(cage.label) } else { None });
        let size = outline
            .all(Part::Clue)
            .flat_map(Line::named_cells)
            .map(|cell| cell.row + 1)
            .fold(outline.height, usize::max);
        labels.chain(outline.all(Part::Labels).flat_map(cages::labels)).any(is_no_sum)
            || Boxes::usual(size).is_none()
    } else {
        outline.has(Part::Clue)
            || outline.has(Part::DrawnRow)
            || outline.all(Part::BetweenRows).map(signs::count).sum::<usize>() > 1
    }
}

/// The refusal, if a title names the kind with other rules.
pub(super) fn variant(kind: &BoardKind, title: &Line) -> Option<Fault> {
    let is_name = title.text.split(' ').nth(LONGEST_NAME).is_none();
    is_name.then(|| variant_named(title, kind.names, &VARIANTS)).flatten()
}
