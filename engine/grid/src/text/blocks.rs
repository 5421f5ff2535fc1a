//! Rows with a word for each cell, in which a block is `DOWN\ACROSS`.

use std::ops::Range;

use unriddle_core::wording::{counted, quoted};
use unriddle_core::{Cell, Code, Error, Extent, Fault, Grid};
use unriddle_text::{Block, Likeness, Line, fields, has_word, tokens};

use super::form::Form;
use crate::{Board, BoardKind, Clue, Sums};

/// No row has more bytes, however it is spaced.
const LONGEST_ROW: usize = 2 << 10;
/// What people fill a block with.
const DARK: [char; 6] = ['#', 'X', 'x', '*', '■', '█'];
const BLANKS: [&str; 4] = [".", "_", "0", "?"];
const SEPARATORS: [char; 4] = [',', ';', '|', '\t'];
/// Which sum comes first beside a slash differs from one writer to another, so that is not guessed.
const BACKSLASH: &str = "a block needs a backslash, as in DOWN\\ACROSS, since a slash breaks lines";

/// The form of a board with blocks.
pub(super) struct Blocks;

#[derive(Clone, Copy)]
enum Content {
    Block(Sums),
    /// With its given, or 0.
    White(u8),
}

fn content(word: &str) -> Option<Content> {
    let sum = |side: &str| match side.trim() {
        side if side.chars().all(|mark| DARK.contains(&mark) || "0-._".contains(mark)) => Some(None),
        side => side.parse().ok().map(Some),
    };
    match (word.split_once('\\'), word.as_bytes()) {
        (Some((down, across)), _) => Some(Content::Block(Sums { down: sum(down)?, across: sum(across)? })),
        (None, [given @ b'1'..=b'9']) => Some(Content::White(given - b'0')),
        _ if word.is_empty() || BLANKS.contains(&word) => Some(Content::White(0)),
        _ => word
            .chars()
            .all(|mark| DARK.contains(&mark))
            .then_some(Content::Block(Sums { down: None, across: None })),
    }
}

/// A line up to its comment. A `#` starts one only if words follow it, and no block.
fn uncommented(line: &Line) -> &str {
    let text = line.text.find("//").map_or(line.text.as_str(), |end| &line.text[..end]);
    let is_remark = |rest: &str| !rest.contains('\\') && has_word(&rest.replace(DARK, " "));
    text.rsplit_once('#').filter(|(_, rest)| is_remark(rest)).map_or(text, |(row, _)| row).trim_end()
}

/// The places of a row's words.
fn words(row: &Line) -> impl Iterator<Item = Range<usize>> {
    tokens(uncommented(row), |mark| {
        mark.is_whitespace() || SEPARATORS.contains(&mark) || "\"[]".contains(mark)
    })
}

fn contents(row: &Line) -> impl Iterator<Item = Option<Content>> {
    words(row).map(|word| content(&row.text[word]))
}

fn sums(row: &Line) -> impl Iterator<Item = Sums> {
    contents(row).filter_map(|cell| if let Some(Content::Block(sums)) = cell { Some(sums) } else { None })
}

/// The places of a row's cells in a table, where an empty field is a white cell.
fn table_cells(row: &Line) -> Vec<Range<usize>> {
    let text = uncommented(row);
    let mut cells: Vec<_> = fields(text, &SEPARATORS).map(|field| field.bytes()).collect();
    cells.truncate(cells.len() - usize::from(text.ends_with('|')));
    cells.drain(..usize::from(text.starts_with('|')).min(cells.len()));
    cells
}

/// A mistyped cell does not hide a row, so that it is refused and not dropped.
fn is_mostly_cells(line: &Line) -> bool {
    2 * contents(line).flatten().count() > words(line).count()
}

fn is_row(line: &Line) -> bool {
    line.text.len() <= LONGEST_ROW && sums(line).next().is_some() && is_mostly_cells(line)
}

/// Whether it is a row with a sum, which no other kind has.
fn has_a_sum(line: &Line) -> bool {
    line.text.contains('\\')
        && !uncommented(line).contains('/')
        && is_row(line)
        && sums(line).any(|sums| sums.down.or(sums.across).is_some())
}

fn has_only_blocks(line: &Line) -> bool {
    is_row(line) && sums(line).count() == words(line).count()
}

/// The cells of a row that has slashes where it needs backslashes.
fn slashed(line: &Line) -> Option<Vec<Content>> {
    let text = Some(&line.text).filter(|text| text.len() <= LONGEST_ROW && text.contains('/'))?;
    let cells: Vec<_> =
        words(line).map(|word| content(&text[word].replace('/', "\\"))).collect::<Option<_>>()?;
    (uncommented(line).contains('/') && matches!(cells[..], [Content::Block(_), ..])).then_some(cells)
}

/// Whether it is a top row with slashes: only blocks, of which none has two sums.
fn is_slashed_top(line: &Line) -> bool {
    let count = |cell: Content| match cell {
        Content::Block(Sums { down, across }) => {
            Some(down.into_iter().chain(across).count()).filter(|&sums| sums < 2)
        }
        Content::White(_) => None,
    };
    slashed(line)
        .is_some_and(|cells| cells.len() > 2 && cells.into_iter().map(count).sum::<Option<usize>>() > Some(1))
}

/// The places of each row's cells.
fn cells_of(rows: &[&Line]) -> Vec<Vec<Range<usize>>> {
    let has_a_blank = |row: &&Line| words(row).any(|word| BLANKS.contains(&&row.text[word]));
    if rows.iter().any(has_a_blank) || !rows.iter().any(|row| row.text.contains(SEPARATORS)) {
        return rows.iter().map(|row| words(row).collect()).collect();
    }
    let mut cells: Vec<_> = rows.iter().map(|row| table_cells(row)).collect();
    // The tabs at the end of a line have been trimmed off.
    if rows[0].text.contains('\t') {
        let width = cells[0].len();
        cells.iter_mut().for_each(|cells| cells.resize(width.max(cells.len()), 0..0));
    }
    cells
}

fn fault_at(row: &Line, offset: usize, message: String) -> Fault {
    row.fault(row.text[..offset].chars().count(), message)
}

fn read_cell(row: &Line, place: Range<usize>) -> Result<Content, Fault> {
    let word = &row.text[place.clone()];
    let cause = match word {
        _ if word.contains('\\') => "is no block: a block is DOWN\\ACROSS, and a sum is at most 45",
        _ if word.parse::<u32>().is_ok() => "is no given, and a sum needs a backslash: DOWN\\ACROSS",
        _ => "is no cell: write a dot, a given from 1 to 9, or a block as DOWN\\ACROSS, with spaces between",
    };
    content(word).ok_or_else(|| fault_at(row, place.start, format!("{} {cause}", quoted(word))))
}

impl Form for Blocks {
    fn read(&self, kind: &BoardKind, block: &Block, _: Option<Extent>) -> Result<Board, Error> {
        let rows =
            Vec::from_iter(block.rows.iter().filter(|row| !uncommented(row).is_empty() && !row.is_ruler()));
        let is_one_line = matches!(rows[..], [first, second, ..] if first.number == second.number);
        if is_one_line && !rows.iter().any(|row| row.text.contains('\\')) {
            return Err(block.fault(BACKSLASH).into());
        }
        rows.iter().find_map(|row| self.objection(&[], row)).map_or(Ok(()), Err)?;
        let cells = cells_of(&rows);
        let first = cells.first().ok_or_else(|| block.fault("the puzzle has no rows").coded(Code::Shape))?;
        let (extent, mut all) = (Extent::new(rows.len(), first.len()), Vec::new());
        for (index, (row, cells)) in rows.iter().zip(&cells).enumerate() {
            for (column, place) in cells.iter().enumerate() {
                let content = read_cell(row, place.clone())?;
                // No sum can come before this cell, so it is more likely one itself.
                if let (Content::White(given @ 1..), true) = (content, index == 0 || column == 0) {
                    let message = format!(
                        "a given cannot be in the first row or column: if this is a sum, write {given}\\ for down or \\{given} for across"
                    );
                    return Err(fault_at(row, place.start, message).coded(Code::Unclear).into());
                }
                all.push(content);
            }
            if cells.len() != extent.columns {
                let (number, found) = (index + 1, counted(cells.len(), "cell"));
                let message = format!("row {number} has {found}, but the first row has {}", extent.columns);
                let end = cells.get(extent.columns).map_or(row.text.len(), |extra| extra.start);
                return Err(fault_at(row, end, message).coded(Code::Shape).into());
            }
        }
        kind.expect_size(extent).map_err(|message| block.fault(message).coded(Code::Shape))?;
        let mut board = Board { givens: Grid::blank(extent), clues: Vec::new() };
        for (cell, content) in Cell::all(extent.rows, extent.columns).zip(all) {
            match content {
                Content::Block(sums) => board.clues.push(Clue::Block(cell, sums)),
                Content::White(given) => board.givens[cell] = given,
            }
        }
        Ok(board)
    }

    fn row_likeness(&self, _: &BoardKind, line: &Line) -> Likeness {
        if has_a_sum(line) {
            Likeness::Strong
        } else if is_row(line) {
            Likeness::IfTold
        } else {
            Likeness::None
        }
    }

    fn clue_likeness(&self, _: &BoardKind, _: &[Line], line: &Line) -> Likeness {
        if has_a_sum(line) { Likeness::Plain } else { Likeness::None }
    }

    fn objection(&self, _: &[Line], line: &Line) -> Option<Fault> {
        slashed(line).and(line.text.find('/')).map(|slash| fault_at(line, slash, BACKSLASH.to_owned()))
    }

    fn goes_on(&self, kind: &BoardKind, block: &Block, line: &Line) -> bool {
        let text = uncommented(line);
        let is_next = block
            .rows
            .iter()
            .rfind(|row| !row.text.is_empty())
            .is_none_or(|last| last.number + 1 >= line.number);
        let is_as_wide =
            || block.rows.first().is_some_and(|first| words(first).count() == words(line).count());
        match () {
            () if text.is_empty() => !self.is_complete(kind, block),
            () if text.len() > LONGEST_ROW || text.contains('/') => false,
            // After a gap, a row of blocks starts the next puzzle.
            () if !is_next => has_a_sum(line) && !has_only_blocks(line),
            () => {
                text.contains('\\')
                    || line.is_ruler()
                    || is_row(line)
                    || (is_mostly_cells(line) && is_as_wide())
            }
        }
    }

    /// The sums down are written first, so until the last row they are ahead of the sums across.
    fn is_complete(&self, kind: &BoardKind, block: &Block) -> bool {
        let lead = |Sums { down, across }| i64::from(down.unwrap_or(0)) - i64::from(across.unwrap_or(0));
        block.rows.len() > 4 * kind.sizes.end()
            || (!block.rows.is_empty() && block.rows.iter().flat_map(sums).map(lead).sum::<i64>() <= 0)
    }

    fn is_told_by_clues(&self, _: &BoardKind, _: &Block) -> bool {
        true
    }

    fn likeness(&self, _: &BoardKind, block: &Block) -> Likeness {
        if block.rows.iter().any(has_a_sum) { Likeness::Strong } else { Likeness::IfTold }
    }

    fn claims(&self, _: &BoardKind, line: &Line) -> bool {
        line.text.contains('\\') && has_a_sum(&line.part(0..line.text.find('/').unwrap_or(line.text.len())))
    }

    /// Bare blocks would pass for comments, and empty fields for padding.
    fn seizes(&self, _: &BoardKind, before: &[Line], line: &Line) -> Option<usize> {
        let is_bare_row = |row: &&Line| has_only_blocks(row) && words(row).count() == words(line).count();
        (has_a_sum(line) || is_slashed_top(line)).then(|| before.iter().rev().take_while(is_bare_row).count())
    }
}
