//! Boards of two values as text: rows of digits or of suns and moons, with = and × listed or drawn between the cells.

use unriddle_core::wording::{counted, quoted};
use unriddle_core::{Cell, Code, Error, Extent, Fault, Grid, Message};
use unriddle_text::attempt::binary_value;
use unriddle_text::{Block, EMPTY, Likeness, Line, SEPARATORS};

use super::form::Form;
use super::likenesses::{self, sign};
use super::signs::Mark;
use super::{read, size};
use crate::{Board, BoardKind, Clue};

/// The names under which the puzzle is published with the rule that no two lines are alike.
const DISTINCT_NAMES: [&str; 2] = ["binairo", "takuzu"];
/// The largest grid has fewer lines and bytes, even with a sign listed for every edge.
const MOST_LINES: usize = 1000;
const MOST_BYTES: usize = 32 << 10;
const LONGEST_ROW: usize = 400;
const VALUE: &str = "a cell: use 0 and 1, or S and M for a sun and a moon, and . for a blank";

/// Rows of two values.
pub(super) struct TwoValues;

/// What a line is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Clue,
    /// The signs between two rows.
    BetweenRows,
    /// A row, or a mistake.
    Row,
}

fn part(line: &Line) -> Part {
    match () {
        () if likenesses::likeness(line) > Likeness::None => Part::Clue,
        () if line.text.len() <= LONGEST_ROW && likenesses::is_between_rows(line) => Part::BetweenRows,
        () => Part::Row,
    }
}

fn value_of(mark: char) -> Option<u8> {
    binary_value(mark).or_else(|| "*?".contains(mark).then_some(0))
}

/// The cells and signs of a row.
fn marks(row: &Line) -> Vec<Mark> {
    if row.text.is_ascii() && row.text.contains(SEPARATORS) && !row.text.contains(|mark| sign(mark).is_some())
    {
        let field = |(field, (index, cell))| Mark {
            character: if cell == EMPTY { '.' } else { cell },
            index,
            field,
            column: row.indent + index,
        };
        let mut cells = Vec::from_iter(row.cells());
        // No row is odd, so that last field is a spreadsheet's padding.
        let is_odd = cells.len() % 2 == 1;
        cells.pop_if(|cell| is_odd && cell.1 == EMPTY);
        return cells.into_iter().enumerate().map(field).collect();
    }
    // Word processors make one character of three dots.
    let spelled = |mark: Mark| match mark.character {
        '…' => std::iter::repeat_n(Mark { character: '.', ..mark }, 3),
        '\u{fe0e}' | '\u{fe0f}' => std::iter::repeat_n(mark, 0),
        _ => std::iter::repeat_n(mark, 1),
    };
    likenesses::marks(row).flat_map(spelled).collect()
}

/// The number of cells, if a line is a row with no slip.
fn width(kind: &BoardKind, line: &Line) -> Option<usize> {
    let is_known = |mark: char| {
        value_of(mark).is_some() || sign(mark).is_some() || !mark.is_alphanumeric() || "nulNoe".contains(mark)
    };
    if line.text.len() > LONGEST_ROW || !line.text.chars().all(is_known) {
        return None;
    }
    let cells = read_row(line, 0, &mut Vec::new()).ok()?;
    Some(cells.len()).filter(|width| (*kind.sizes.start()..=*kind.sizes.end() + 2).contains(width))
}

/// The cells of the row with this number. Its signs go to `clues`.
fn read_row(line: &Line, row: usize, clues: &mut Vec<Clue>) -> Result<Vec<Mark>, Fault> {
    let (marks, mut cells) = (marks(line), Vec::new());
    for (at, &mark) in marks.iter().enumerate() {
        let fault =
            |cause: &str| line.fault(mark.index, format!("{} is not {cause}", quoted(mark.character)));
        let is_between = at > 0 && marks.get(at + 1).is_some_and(|next| sign(next.character).is_none());
        match sign(mark.character) {
            Some(clue) if is_between => {
                clues.push(clue(Cell::new(row, cells.len() - 1), Cell::new(row, cells.len())))
            }
            Some(_) => return Err(fault("between two cells, where it would be a sign")),
            None if value_of(mark.character).is_some() => cells.push(mark),
            None => return Err(fault(VALUE)),
        }
    }
    Ok(cells)
}

/// A ruled row may have nothing in it but an =.
fn is_ruler(line: &Line) -> bool {
    line.is_ruler() && (!line.text.starts_with('|') || line.text.contains('-') || line.text.contains("=="))
}

/// Whether a line is only dashes. That is a row of blanks if other rows have dashes for their blanks, and else a ruler.
fn is_dashes(line: &Line) -> bool {
    line.text.starts_with('-') && line.text.chars().all(|mark| "- ".contains(mark))
}

/// The lines of a block but its rulers.
fn parts(block: &Block) -> Vec<(Part, &Line)> {
    let mut parts = Vec::from_iter(block.rows.iter().take(MOST_LINES).map(|line| (part(line), line)));
    let has_dashes =
        parts.iter().any(|&(part, line)| part == Part::Row && line.text.contains('-') && !is_ruler(line));
    parts.retain(|&(part, line)| {
        part != Part::Row || !(is_ruler(line) || line.is_brackets()) || (has_dashes && is_dashes(line))
    });
    parts
}

fn rows<'a>(parts: &[(Part, &'a Line)]) -> impl Iterator<Item = &'a Line> + Clone {
    parts.iter().filter(|(part, _)| *part == Part::Row).map(|(_, line)| *line)
}

/// The name by which a block implies that its lines are distinct.
fn distinct_name(block: &Block) -> Option<&'static str> {
    let is_used = |name: &&str| match &block.header {
        Some(header) => header.name == *name,
        None => block.titles.iter().any(|title| title.text.to_lowercase().contains(name)),
    };
    DISTINCT_NAMES.into_iter().find(is_used)
}

/// The givens of some rows, which must be equally wide.
fn givens(rows: &[(&Line, Vec<Mark>)]) -> Result<Grid, Fault> {
    let widths = || rows.iter().map(|(_, cells)| cells.len());
    let usual =
        widths().rev().max_by_key(|&width| widths().filter(|&other| other == width).count()).unwrap_or(0);
    if let Some((line, cells)) = rows.iter().find(|(_, cells)| cells.len() != usual) {
        let message = format!("this row has {}, but others have {usual}", counted(cells.len(), "cell"));
        let index = cells.get(usual).map_or_else(|| line.text.chars().count(), |extra| extra.index);
        return Err(line.fault(index, message).coded(Code::Shape));
    }
    let values = rows.iter().flat_map(|(_, cells)| cells).filter_map(|cell| value_of(cell.character));
    Grid::with_extent(Extent::new(rows.len(), usual), values.collect())
        .ok_or_else(|| rows[0].0.fault(0, "this row has no cells").coded(Code::Shape))
}

impl Form for TwoValues {
    fn read(&self, kind: &BoardKind, block: &Block, said: Option<Extent>) -> Result<Board, Error> {
        if block.rows.len() > MOST_LINES || block.size() > MOST_BYTES {
            let message = format!(
                "this puzzle's text is over {MOST_LINES} lines or {} KiB long, which is the limit",
                MOST_BYTES >> 10
            );
            return Err(block.fault(message).coded(Code::Limit).into());
        }
        let (mut rows, mut between, mut listed, mut clues) = (Vec::new(), Vec::new(), Vec::new(), Vec::new());
        for (part, line) in parts(block) {
            match part {
                Part::Clue => {
                    clues.extend(likenesses::read_line(line)?);
                    listed.push(line);
                }
                Part::BetweenRows => between.push((line, rows.len())),
                Part::Row => rows.push((line, read_row(line, rows.len(), &mut clues)?)),
            }
        }
        let givens = match &rows[..] {
            [] => None,
            [(only, _)] if square_in(kind, only).is_some() => square_in(kind, only),
            _ => Some(givens(&rows)?),
        };
        let extent =
            givens.as_ref().map(Grid::extent).or(said).ok_or_else(|| read::unknown_size(kind, block))?;
        size::expect(block, extent, size::in_header(block, true)?, None)?;
        let top = rows.first().map(|(line, _)| *line);
        kind.expect_size(extent).map_err(|cause| {
            top.map_or_else(|| block.fault(&*cause), |top| top.fault(0, &*cause)).coded(Code::Shape)
        })?;
        listed.into_iter().try_for_each(|line| read::expect_on_grid(line, extent))?;
        clues.extend(likenesses::between_rows(&rows, &between)?);
        clues.extend(distinct_name(block).map(|_| Clue::Distinct));
        Ok(Board { givens: givens.unwrap_or_else(|| Grid::blank(extent)), clues })
    }

    fn notes(&self, block: &Block) -> Vec<Message> {
        let is_unsaid = |_: &&str| !block.rows.iter().any(|line| line.text.eq_ignore_ascii_case("distinct"));
        let note = |name| {
            format!(
                "Read as {name}, in which no two rows or columns are alike. If they may be, use the header binary."
            )
        };
        Vec::from_iter(distinct_name(block).filter(is_unsaid).map(|name| note(name).into()))
    }

    fn row_likeness(&self, kind: &BoardKind, line: &Line) -> Likeness {
        match width(kind, line) {
            Some(_) if has_pictures(line) => Likeness::Plain,
            Some(_) if !is_ruler(line) || is_dashes(line) => Likeness::IfTold,
            _ if part(line) == Part::BetweenRows => Likeness::IfTold,
            _ => Likeness::None,
        }
    }

    /// No Sudoku has both 0 and other blanks. Rows that lack one of 0, 1 and blanks may well be a Sudoku's or a maze's.
    fn likeness(&self, kind: &BoardKind, block: &Block) -> Likeness {
        let rows = &block.rows[..block.rows.len().min(*kind.sizes.end() + 1)];
        let is_short = |row: &&Line| row.text.len() <= LONGEST_ROW;
        let cells = || rows.iter().filter(is_short).flat_map(Line::cells).map(|(_, cell)| cell);
        let is_blank = |cell| cell == EMPTY || value_of(cell) == Some(0);
        let is_in_digits = cells().all(|cell| "01".contains(cell) || is_blank(cell))
            && cells().any(is_blank)
            && ['0', '1'].into_iter().all(|digit| cells().any(|cell| cell == digit));
        if !is_in_digits && !rows.iter().any(has_pictures) {
            return Likeness::IfTold;
        }
        match rows.iter().filter(|row| width(kind, row).is_some()).count() {
            all if all == block.rows.len() && all >= *kind.sizes.start() => Likeness::Plain,
            most if 2 * most > rows.len() && !is_in_digits => Likeness::Faint,
            _ => Likeness::IfTold,
        }
    }

    fn claims(&self, kind: &BoardKind, line: &Line) -> bool {
        line.text.chars().all(|mark| SEPARATORS.contains(&mark)) && width(kind, line).is_some()
    }

    /// Some rows are called clues too, so that the splitter does not take them for rulers.
    fn clue_likeness(&self, kind: &BoardKind, above: &[Line], line: &Line) -> Likeness {
        let is_row = |line: &Line| width(kind, line).is_some();
        let above = &above[..above.len().min(MOST_LINES)];
        let is_within_a_square = || {
            let mut widths = above.iter().filter_map(|row| width(kind, row));
            widths.next().is_some_and(|first| 1 + widths.count() < first)
        };
        match part(line) {
            Part::Clue => likenesses::likeness(line),
            Part::BetweenRows if likenesses::is_double_rule(line) && !is_within_a_square() => Likeness::None,
            Part::BetweenRows
                if line.text.contains(['=', '×'])
                    && !line.text.contains("===")
                    && is_within_a_square()
                    && above.iter().all(is_row) =>
            {
                Likeness::Plain
            }
            Part::BetweenRows => Likeness::IfTold,
            Part::Row if line.text.contains(is_telling) && !is_ruler(line) && is_row(line) => Likeness::Plain,
            Part::Row if is_dashes(line) && is_row(line) => Likeness::IfTold,
            Part::Row => Likeness::None,
        }
    }

    fn goes_on(&self, kind: &BoardKind, block: &Block, line: &Line) -> bool {
        if block.header.is_none()
            && !block.rows.iter().take(2).all(|row| part(row) != Part::Row || width(kind, row).is_some())
        {
            return false;
        }
        let parts = parts(block);
        let first = rows(&parts).next().map(|row| width(kind, row));
        let lacks_rows = rows(&parts).count() < likely_height(kind, block, &parts);
        // Clues that came before the rows are all there are.
        let awaits_clues = lacks_rows || parts.first().is_none_or(|(part, _)| *part != Part::Clue);
        match part(line) {
            _ if line.text.is_empty() => awaits_clues,
            Part::Clue => awaits_clues,
            Part::BetweenRows => lacks_rows || !likenesses::is_double_rule(line),
            Part::Row if first.is_none() && square_in(kind, line).is_some() => true,
            Part::Row => {
                lacks_rows
                    && width(kind, line)
                        .is_some_and(|width| first.flatten().is_none_or(|first| first.abs_diff(width) < 2))
            }
        }
    }

    fn is_complete(&self, kind: &BoardKind, block: &Block) -> bool {
        let parts = parts(block);
        let height = rows(&parts).count();
        let may_end = block.detail().is_none() && height >= *kind.sizes.start() && height.is_multiple_of(2);
        height >= likely_height(kind, block, &parts) || may_end
    }

    fn is_told_by_clues(&self, kind: &BoardKind, block: &Block) -> bool {
        rows(&parts(block)).any(|row| width(kind, row).is_some())
    }
}

/// The givens of a square that is written with no break between its rows, unless the line could be just one row.
fn square_in(kind: &BoardKind, line: &Line) -> Option<Grid> {
    let values =
        Some(&line.text).filter(|text| (kind.sizes.end() + 1..=LONGEST_ROW).contains(&text.len()))?;
    Grid::from_values(values.chars().map(value_of).collect::<Option<_>>()?)
}

/// Whether no other puzzle has a character in its rows. Discs may be a maze's walls, and an x a blank.
fn is_telling(mark: char) -> bool {
    "=×".contains(mark) || (!mark.is_ascii() && value_of(mark).is_some() && !"○●⚪⚫🟡🔵".contains(mark))
}

/// Whether a line has a sun, a moon or a disc.
fn has_pictures(line: &Line) -> bool {
    !line.text.is_ascii() && line.text.chars().any(|mark| !mark.is_ascii() && value_of(mark).is_some())
}

/// The height that the header gives, or else that of a square. Signs below the last row call for another.
fn likely_height(kind: &BoardKind, block: &Block, parts: &[(Part, &Line)]) -> usize {
    if rows(parts).next().is_some_and(|first| square_in(kind, first).is_some()) {
        return 1;
    }
    let said = size::in_header(block, true).ok().flatten().map(|extent| extent.rows);
    let square = rows(parts).find_map(|row| width(kind, row)).unwrap_or(*kind.sizes.start());
    let height = rows(parts).count();
    let goes_on = height % 2 == 1 || parts.last().is_some_and(|(part, _)| *part == Part::BetweenRows);
    said.unwrap_or(square.max(height + usize::from(goes_on)))
}
