//! The square of cells in a block, without the empty rows and columns that a spreadsheet leaves around it.

use unriddle_core::wording::{counted, quoted};
use unriddle_core::{Code, Error, Fault, Message, message, option, value_of};

use crate::cells::{BLANKS, EMPTY, UNCLEAR, likely_value};
use crate::fields::{SEPARATORS, fields};
use crate::{Block, Line};

/// A smaller square of filled fields is more likely the start of a sparse grid.
const SMALLEST_PADDED: usize = 4;

struct Row<'a> {
    line: &'a Line,
    cells: Vec<(usize, char)>,
}

impl<'a> Row<'a> {
    fn new(line: &'a Line) -> Self {
        Self { line, cells: line.cells().collect() }
    }

    /// The empty fields at its start and at its end.
    fn margins(&self) -> [usize; 2] {
        let is_empty = |cell: &&(usize, char)| cell.1 == EMPTY;
        [self.cells.iter().take_while(is_empty).count(), self.cells.iter().rev().take_while(is_empty).count()]
    }

    fn place(&self) -> (usize, usize) {
        (self.line.number, self.line.indent)
    }
}

/// The cells of a grid, each still with its place in the text.
pub struct TextGrid<'a> {
    block: &'a Block,
    rows: Vec<Row<'a>>,
    /// The commonest of the marks that may stand for a blank.
    blank: char,
}

impl Block {
    /// Whether there are at least as many rows as the first has cells.
    pub fn is_square(&self) -> bool {
        let Some(width) = self.rows.iter().find(|row| !row.is_brackets()).map(Line::width) else {
            return false;
        };
        let rows = self.rows.iter().filter(|row| !row.is_brackets()).count();
        let may_have_gaps = rows + self.gaps.len() >= width || self.rows[0].text.contains(SEPARATORS);
        let may_have_labels =
            rows + 1 == width && TextGrid::of(self).is_ok_and(|sheet| sheet.rows[0].cells.len() == rows);
        rows >= width
            || may_have_labels
            || may_have_gaps
                && TextGrid::of(self)
                    .is_ok_and(|sheet| sheet.is_tight() || rows + sheet.blank_rows().len() >= width)
    }
}

impl<'a> TextGrid<'a> {
    /// Rows of letters, digits and blanks, of any widths. `expected` completes the sentence "'!' is not …".
    pub fn rows(block: &'a Block, expected: &str) -> Result<Self, Error> {
        let sheet = Self::of(block)?;
        sheet.read(expected, |cell| {
            (cell.is_ascii_alphanumeric() || likely_value(cell).is_some()).then_some(())
        })?;
        Ok(sheet)
    }

    /// As many rows as columns. Where empty fields leave their number open, it is the first of `sides` that fits.
    pub fn square(mut self, sides: &[usize]) -> Result<Self, Error> {
        if self.is_tight() {
            self.rows.iter_mut().for_each(|row| row.cells.retain(|cell| cell.1 != EMPTY));
            return Ok(self);
        }
        let (width, height) = (self.rows[0].cells.len(), self.rows.len());
        if self.rows.iter().any(|row| row.cells.len() != width) {
            return Err(self.odd_row_out().into());
        }
        let (block, blank_rows) = (self.block, self.blank_rows());
        let [left, right] =
            [0, 1].map(|end| self.rows.iter().map(|row| row.margins()[end]).min().unwrap_or(0));
        let [left, right] = if left == width { [0, 0] } else { [left, right] };
        let (least, most) =
            (height.max(width.saturating_sub(left + right)), width.min(height + blank_rows.len()));
        if least > most {
            let (rows, columns) = (counted(height, "row"), counted(width, "cell"));
            let place = self.rows[width.min(height - 1)].line;
            return Err(place
                .fault(0, format!("the grid must be square, but it has {rows} of {columns}"))
                .coded(Code::Shape)
                .into());
        }
        let spans_it = least == most
            || height + blank_rows.len() - self.outer(&blank_rows).iter().sum::<usize>() == most;
        let unclear = |doubt: &str, advice: Message| {
            Error::from(
                block.fault(format!("empty rows and columns leave it open {doubt}")).coded(Code::Unclear),
            )
            .with_advice(advice)
        };
        let side =
            sides.iter().copied().find(|side| (least..=most).contains(side)).or(spans_it.then_some(most));
        let side = side.ok_or_else(|| {
            unclear(
                "how large the grid is",
                message!(message!("give ", option("size"), ", or ").advisory(), "write . in the blank cells"),
            )
        })?;
        let adrift = || unclear("where the grid starts", "write . in the blank cells".into());

        let start = left - share(side - (width - left - right), [left, right]).ok_or_else(adrift)?;
        self.take_blank_rows(blank_rows, side - height).ok_or_else(adrift)?;
        self.rows.iter_mut().for_each(|row| row.cells = row.cells.drain(..).skip(start).take(side).collect());
        Ok(self)
    }

    /// Rows of any characters and any widths, for a grid that has signs of its own.
    pub fn of(block: &'a Block) -> Result<Self, Error> {
        let mut rows: Vec<_> = block.rows.iter().map(Row::new).filter(|row| !row.cells.is_empty()).collect();
        drop_labels(&mut rows);
        if rows.is_empty() {
            return Err(block.fault("the puzzle has no rows").coded(Code::Shape).into());
        }
        let mut counts = [0usize; BLANKS.len()];
        for &(_, cell) in rows.iter().flat_map(|row| &row.cells) {
            if !matches!(cell, '1'..='9')
                && let Some(blank) = BLANKS.iter().position(|&blank| blank == cell)
            {
                counts[blank] += 1;
            }
        }
        let commonest = BLANKS.into_iter().zip(counts).rev().max_by_key(|&(_, count)| count);
        Ok(Self { block, rows, blank: commonest.map_or('.', |(blank, _)| blank) })
    }

    /// Whether the filled fields make a solid square by themselves, so that every empty one is padding.
    fn is_tight(&self) -> bool {
        self.rows.len() >= SMALLEST_PADDED
            && self.rows.iter().all(|row| {
                let filled = row.cells.iter().filter(|cell| cell.1 != EMPTY).count();
                filled == self.rows.len() && filled + row.margins().iter().sum::<usize>() == row.cells.len()
            })
    }

    /// The block's gaps that could be rows of blanks.
    fn blank_rows(&self) -> Vec<Row<'a>> {
        let is_blank = |row: &Row<'_>| {
            row.cells.len() == self.rows[0].cells.len()
                && row.cells.iter().all(|cell| cell.1 == EMPTY || cell.1 == self.blank)
        };
        self.block.gaps.iter().map(Row::new).filter(is_blank).collect()
    }

    /// How many of the blank rows lie above all the others, and how many below.
    fn outer(&self, blank_rows: &[Row<'a>]) -> [usize; 2] {
        let (first, last) = (self.rows[0].place(), self.rows[self.rows.len() - 1].place());
        let places = || blank_rows.iter().map(Row::place);
        [places().filter(|&place| place < first).count(), places().filter(|&place| place > last).count()]
    }

    /// Takes in the blank rows between the others, and those next to them. Fails if there is a choice.
    fn take_blank_rows(&mut self, blank_rows: Vec<Row<'a>>, missing: usize) -> Option<()> {
        if missing > 0 {
            let [above, below] = self.outer(&blank_rows);
            let taken = share(missing.checked_sub(blank_rows.len() - above - below)?, [above, below])?;
            self.rows.extend(blank_rows.into_iter().skip(above - taken).take(missing));
            self.rows.sort_by_key(Row::place);
        }
        Some(())
    }

    /// Blames the first row whose width differs from the commonest.
    fn odd_row_out(&self) -> Fault {
        let mut widths: Vec<usize> = self.rows.iter().map(|row| row.cells.len()).collect();
        widths.sort_unstable();
        let commonest =
            widths.chunk_by(PartialEq::eq).max_by_key(|run| (run.len(), run[0] == self.rows.len()));
        let usual = commonest.map_or(0, |run| run[0]);
        let Row { line, cells } =
            self.rows.iter().find(|row| row.cells.len() != usual).unwrap_or(&self.rows[0]);
        let index = cells.get(usual).map_or_else(|| line.text.chars().count(), |cell| cell.0);
        line.fault(index, format!("this row has {}, but others have {usual}", counted(cells.len(), "cell")))
            .coded(Code::Shape)
    }

    /// Each row's line and cells.
    pub(crate) fn lines(&self) -> impl Iterator<Item = (&Line, &[(usize, char)])> {
        self.rows.iter().map(|row| (row.line, &row.cells[..]))
    }

    pub(crate) fn gaps(&self) -> &[Line] {
        &self.block.gaps
    }

    /// Puts blanks in the four corners, if the first and last rows are two cells short for want of those.
    pub fn with_corners(mut self) -> Self {
        let side = self.rows.len();
        let is_short = |row: &Row<'_>| row.cells.len() + 2 == side;
        if let [first, inner @ .., last] = &mut self.rows[..]
            && is_short(first)
            && is_short(last)
            && inner.iter().all(|row| row.cells.len() == side)
        {
            for row in [first, last] {
                row.cells.insert(0, (0, '_'));
                row.cells.push((row.line.text.chars().count(), '_'));
            }
        }
        self
    }

    /// The cells in reading order.
    pub fn cells(&self) -> impl Iterator<Item = char> + Clone {
        self.rows.iter().flat_map(|row| row.cells.iter().map(|cell| cell.1))
    }

    /// Whether a cell is blank in this grid, by any mark but `0`, which may be a value.
    pub fn is_blank(&self, cell: char) -> bool {
        matches!(cell, '.' | '_' | EMPTY) || (cell != '0' && cell.eq_ignore_ascii_case(&self.blank))
    }

    /// The value of a cell, where a blank is 0.
    pub fn value(&self, cell: char) -> Option<u8> {
        if self.is_blank(cell) { Some(0) } else { value_of(cell) }
    }

    /// A fault at the cell with this number in reading order.
    pub fn fault(&self, number: usize, message: impl Into<Message>) -> Fault {
        let mut places = self.rows.iter().flat_map(|row| row.cells.iter().map(|cell| (row.line, cell.0)));
        let (line, index) = places.nth(number).unwrap_or((self.rows[0].line, 0));
        line.fault(index, message)
    }

    /// Every cell in reading order. `expected` completes the sentence "'?' is not …" for one that `read` refuses.
    pub fn read<T>(&self, expected: &str, read: impl Fn(char) -> Option<T>) -> Result<Vec<T>, Error> {
        let mut values = Vec::with_capacity(self.rows.len() * self.rows[0].cells.len());
        for Row { line, cells } in &self.rows {
            for &(index, cell) in cells {
                let refusal = || line.fault(index, format!("{} is not {expected}", named(line, index, cell)));
                values.push(read(cell).ok_or_else(refusal)?);
            }
        }
        Ok(values)
    }
}

/// Whether cells count off rows or columns: from 1, from 0 or from A, where I may be left out.
fn are_labels(cells: impl Iterator<Item = char> + Clone) -> bool {
    let series = [
        "123456789ABCDEFGHIJKLMNOP",
        "0123456789ABCDEFGHIJKLMNO",
        "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
        "ABCDEFGHJKLMNOPQRSTUVWXYZ",
    ];
    let count = cells.clone().count();
    count >= SMALLEST_PADDED
        && series
            .iter()
            .any(|series| cells.clone().map(|cell| cell.to_ascii_uppercase()).eq(series.chars().take(count)))
}

/// Takes away the numbers or letters above a grid and to its left, where a square is left without them.
fn drop_labels(rows: &mut Vec<Row<'_>>) {
    let Some((top, below)) = rows.split_first() else { return };
    let names = top.cells.iter().map(|cell| cell.1).skip_while(|&cell| cell == EMPTY);
    if names.clone().count() == below.len() && are_labels(names) {
        rows.remove(0);
    }
    let side = rows.len();
    if rows.iter().all(|row| row.cells.len() == side + 1) && are_labels(rows.iter().map(|row| row.cells[0].1))
    {
        rows.iter_mut().for_each(|row| _ = row.cells.remove(0));
    }
}

/// How many of the `needed` come from the first of two margins, unless there is a choice.
fn share(needed: usize, [first, second]: [usize; 2]) -> Option<usize> {
    let (least, most) = (needed.saturating_sub(second), needed.min(first));
    (least == most).then_some(least)
}

fn named(line: &Line, index: usize, cell: char) -> String {
    let rest: String = line.text.chars().skip(index).collect();
    match cell {
        EMPTY => "an empty field".to_owned(),
        UNCLEAR => quoted(fields(&rest, SEPARATORS).next().map_or("", |field| field.text)),
        _ => quoted(cell),
    }
}
