//! Boards of two values as text: rows of digits or of suns and moons, with = and × listed or drawn between the cells.

use unriddle_core::wording::counted;
use unriddle_core::{Code, Error, Extent, Fault, Grid, Message};
use unriddle_text::{Block, EMPTY, Likeness, Line, SEPARATORS, mistyped_switch};

use super::binary_lines::{
    LONGEST_ROW, Part, has_pictures, is_dashes, is_ruler, is_telling, part, read_row, square_in, value_of,
    width,
};
use super::cap::Cap;
use super::form::Form;
use super::signs::Mark;
use super::{likenesses, read, size};
use crate::{Board, BoardKind, Clue, Values};

/// The largest grid has less, even with a sign listed for every edge.
const CAP: Cap = Cap { lines: 1000, bytes: 32 << 10 };
const DISTINCT: &str = "distinct";

/// Rows of two values.
pub(super) struct TwoValues;

/// The lines of a block but its rulers.
fn parts(block: &Block) -> Vec<(Part, &Line)> {
    let mut parts = Vec::from_iter(block.rows.iter().take(CAP.lines).map(|line| (part(line), line)));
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
fn distinct_name(kind: &BoardKind, block: &Block) -> Option<&'static str> {
    let Values::Binary { distinct, .. } = kind.values else { return None };
    let is_used = |name: &&str| match &block.header {
        Some(header) => header.name == *name,
        None => block.titles.iter().any(|title| title.text.to_lowercase().contains(name)),
    };
    distinct.iter().copied().find(is_used)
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
        CAP.expect(block)?;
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
        clues.extend(distinct_name(kind, block).map(|_| Clue::Distinct));
        Ok(Board { givens: givens.unwrap_or_else(|| Grid::blank(extent)), clues })
    }

    fn notes(&self, kind: &BoardKind, block: &Block) -> Vec<Message> {
        let is_unsaid = |_: &&str| !block.rows.iter().any(|line| line.text.eq_ignore_ascii_case(DISTINCT));
        let note = |name| {
            format!(
                "Read as {name}, in which no two rows or columns are alike. If they may be, use the header {}.",
                kind.kind.name
            )
        };
        Vec::from_iter(distinct_name(kind, block).filter(is_unsaid).map(|name| note(name).into()))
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
        let is_within_a_square = || {
            let mut widths = above.iter().filter_map(|row| width(kind, row));
            CAP.holds(above) && widths.next().is_some_and(|first| 1 + widths.count() < first)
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

    fn objection(&self, rows: &[Line], line: &Line) -> Option<Fault> {
        mistyped_switch(rows, line, DISTINCT).filter(|_| part(line) != Part::Clue)
    }

    fn needs_clues(&self) -> bool {
        false
    }

    fn goes_on(&self, kind: &BoardKind, block: &Block, line: &Line) -> bool {
        if !CAP.holds(&block.rows) {
            return part(line) != Part::Row || width(kind, line).is_some();
        }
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
        if !CAP.holds(&block.rows) {
            return true;
        }
        let parts = parts(block);
        let height = rows(&parts).count();
        let may_end = block.detail().is_none() && height >= *kind.sizes.start() && height.is_multiple_of(2);
        height >= likely_height(kind, block, &parts) || may_end
    }

    fn is_told_by_clues(&self, kind: &BoardKind, block: &Block) -> bool {
        rows(&parts(block)).any(|row| width(kind, row).is_some())
    }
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
