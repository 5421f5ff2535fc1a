//! Decides where one puzzle ends and the next begins.

use super::kinds::Kinds;
use super::records::{Record, Records, separator_in};
use super::{Block, Format, Line, limits};
use crate::{Error, Fault};

/// Asking whether a block is complete reads all of it. A block that has said no this often is spaced out with
/// empty lines, and from then on only the start of another puzzle ends it.
const MOST_PAUSES: usize = 32;
/// More lines of prose than this are no heading.
const MOST_TITLES: usize = 32;
/// More rulers and empty rows than this are not kept. No grid has so many rows of blanks.
const MOST_GAPS: usize = 64;

/// Groups lines into blocks as they arrive. It holds on to a line only while its puzzle may go on.
///
/// Nothing is dropped but comments, rulers, titles and a grid's signature: any other line ends up in a block, and so gets an answer.
pub struct Splitter<'a> {
    kinds: Kinds<'a>,
    open: Option<Block>,
    /// The numbers of lines at which the open block was found incomplete.
    pauses: Vec<usize>,
    /// Lines of prose: titles if a puzzle follows, else faults to report.
    titles: Vec<Line>,
    /// The comments and rulers since the last other line, which may yet turn out to be the top of a drawing.
    skipped: Vec<Line>,
    /// The rulers and empty rows that will go with the open block, or with the next.
    gaps: Vec<Line>,
    /// The kind of which a title has named a variant. Its puzzles are refused until a header comes.
    variant: Option<(usize, Fault)>,
    records: Records,
    /// Whether the last header came in a spreadsheet's padding, as the lines below it then will.
    is_padded: bool,
    /// Whether the last puzzle stood on several lines.
    is_after_rows: bool,
    /// Set once a puzzle has passed a limit. Nothing is read after that.
    excess: Option<Error>,
    /// Whether its kind alone says where the open block ends.
    is_seized: bool,
    done: Vec<Block>,
}

impl<'a> Splitter<'a> {
    /// A splitter for these kinds. Text without a header is read as kind number `told`, if that is given.
    pub fn new(formats: &'a [&'a dyn Format], told: Option<usize>) -> Self {
        Self {
            kinds: Kinds { formats, told },
            open: None,
            pauses: Vec::new(),
            titles: Vec::new(),
            skipped: Vec::new(),
            gaps: Vec::new(),
            variant: None,
            records: Records::None,
            is_padded: false,
            is_after_rows: false,
            excess: None,
            is_seized: false,
            done: Vec::new(),
        }
    }

    /// Takes the next line.
    pub fn push(&mut self, line: Line) {
        let rows = self.open.as_ref().map_or(&[][..], |block| &block.rows);
        self.excess = self.excess.take().or_else(|| limits::excess(rows, &line));
        if self.excess.is_some() {
            self.open = None;
            return;
        }
        if self.is_seized {
            let formats = self.kinds.formats;
            match &mut self.open {
                Some(block) if block.format.is_some_and(|format| formats[format].goes_on(block, &line)) => {
                    return block.rows.push(line);
                }
                _ => self.close(),
            }
        }
        if let Some((format, above)) = self.seizer(&line) {
            return self.seize(format, above, line);
        }
        if let Some(record) = self.record(&line) {
            return self.take_record(record, line);
        }
        // Below a plain header, or after it on its line, a comma or a quote may be meant as itself.
        let is_literal = !self.is_padded && self.open.as_ref().is_some_and(|block| block.detail().is_some());
        let is_all_literal = || {
            line.text.contains('/')
                && self.kinds.takes(self.kinds.header(&line).map(|header| header.0), &line)
        };
        match line.lone_field().filter(|_| !is_literal && !is_all_literal()) {
            Some(field) => self.sort(field, true),
            None => self.sort(line, false),
        }
    }

    /// Fails once a puzzle has passed a limit. The rest of the input is then not read.
    pub fn check(&self) -> Result<(), Error> {
        self.excess.clone().map_or(Ok(()), Err)
    }

    fn record(&mut self, line: &Line) -> Option<Record> {
        let is_in_a_puzzle = self.open.as_ref().is_some_and(|block| block.detail().is_some());
        if is_in_a_puzzle || line.text.is_empty() || line.text.starts_with('#') || line.is_vacant() {
            return None;
        }
        let (kinds, is_new) = (self.kinds, !matches!(self.records, Records::Table { is_sure: true, .. }));
        let is_header = || {
            kinds.header(line).is_some_and(|(format, header)| {
                kinds.formats[format].is_header(&header.detail) && !line.text.contains('/')
            })
        };
        let is_padded_title = || line.lone_field().is_some_and(|field| !kinds.is_puzzle(&field));
        if is_new
            && separator_in(line).is_some()
            && (is_header() || is_padded_title() || kinds.code(line).is_some())
        {
            return None;
        }
        self.records.read(line, |field| kinds.is_puzzle(field))
    }

    /// Each puzzle of a record gets one result, so that answers stay in step with the dataset.
    fn take_record(&mut self, record: Record, line: Line) {
        let puzzles = match record {
            Record::Puzzles(puzzles) => puzzles,
            Record::Headings if self.awaits_first_row() => return self.heed(&line),
            Record::Headings => {
                self.close();
                return self.hold_title(line);
            }
        };
        self.open.take_if(|block| block.rows.iter().all(Line::is_brackets));
        self.close();
        self.titles.clear();
        for puzzle in puzzles {
            let (before, place) = (self.done.len(), line.part(0..0));
            match puzzle {
                Ok(puzzle) => self.sort(puzzle, false),
                Err(fault) => self.done.push(self.kinds.refused(place.clone(), fault)),
            }
            self.finish();
            if self.done.len() == before {
                self.done.push(self.kinds.refused(place, line.fault(0, "this record has no puzzle")));
            }
        }
    }

    /// Finds what a line is: a pause, a header, a title, a row or a whole puzzle.
    fn sort(&mut self, line: Line, is_padded: bool) {
        let kinds = self.kinds;
        if self.skipped.len() == MOST_TITLES || !(line.text.starts_with('#') || line.is_ruler()) {
            self.skipped.clear();
        } else {
            self.skipped.push(line.clone());
        }
        if line.is_vacant() {
            return self.pause_at_gap(line);
        }
        let is_claimed = kinds.find(|format| format.claims(&line)).is_some();
        if line.text.is_empty()
            || ["```", "//"].iter().any(|mark| line.text.starts_with(mark))
            || (line.text.starts_with('#') && !is_claimed)
        {
            if self.open_is_complete() {
                self.close();
            }
            return self.heed(&line);
        }
        if let Some(block) = kinds.code(&line) {
            self.open.take_if(|open| open.rows.is_empty() && open.format == block.format);
            return self.emit(block);
        }
        if let Some(block) = kinds.one_line_block(&line) {
            return self.emit(block);
        }
        let header = kinds.header(&line);
        let names_a_kind = header.is_some();
        if let Some((format, header)) = header
            && kinds.formats[format].is_header(&header.detail)
            && !(header.detail.text.is_empty() && self.awaits_first_row() && self.open_takes(&line))
        {
            self.begin(Block::new(Some(format), Some(header), Vec::new()));
            self.gaps.clear();
            self.variant.take_if(|_| self.titles.is_empty());
            self.is_padded = is_padded || line.text.contains([',', ';']);
            return;
        }
        let surely = kinds.find(|format| format.is_surely_whole(&line));
        if let Some(rows) = kinds.nested_rows(&line).filter(|_| surely.is_none()) {
            let headed = self.open.take_if(|block| block.rows.is_empty());
            return self.emit(Block { rows, ..headed.unwrap_or(Block::new(kinds.told, None, Vec::new())) });
        }
        let whole = surely.or_else(|| kinds.find(|format| !is_claimed && format.is_whole(&line)));
        self.demote_title(&line);
        if self.awaits_first_row() && whole.is_none() && !self.open_takes(&line) && line.is_title() {
            // A subtitle.
            self.heed(&line);
        } else if self.continues(&line, whole.is_some()) {
            self.extend(line, whole);
        } else if whole.is_none() && (kinds.is_row(&line) || line.is_brackets()) {
            self.begin(kinds.alone(line));
        } else if whole.is_none() && (names_a_kind || line.is_title()) {
            self.close();
            self.hold_title(line);
        } else if line.is_ruler() {
            self.keep_gap(line);
        } else {
            self.emit(Block::new(whole.or(kinds.told), None, vec![line]));
        }
    }

    /// A spreadsheet's empty row ends a puzzle that needs none of them.
    fn pause_at_gap(&mut self, line: Line) {
        let gaps = std::mem::take(&mut self.gaps);
        let is_complete = gaps.len() < MOST_GAPS && self.open_is_complete();
        self.gaps = gaps;
        if is_complete { self.close() } else { self.keep_gap(line) }
    }

    fn keep_gap(&mut self, line: Line) {
        self.gaps.extend((self.gaps.len() < MOST_GAPS).then_some(line));
    }

    /// Takes note if a title or a comment names a variant.
    fn heed(&mut self, line: &Line) {
        self.variant = self.kinds.variant(line).or(self.variant.take());
    }

    /// Ends the input.
    pub fn finish(&mut self) {
        self.close();
        // Programs sign a grid that is copied from them, with their name and version.
        if self.is_after_rows && self.titles.len() == 1 && self.titles[0].text.contains(' ') {
            let heeded = self.variant.as_ref().and_then(|(_, fault)| fault.position.as_ref());
            let heeded = heeded.map(|position| position.line);
            self.titles.retain(|title| Some(title.number) == heeded);
        }
        self.report_titles();
    }

    /// Whether nothing read so far bears on the next line.
    pub fn is_between_puzzles(&self) -> bool {
        self.open.is_none()
            && self.titles.is_empty()
            && self.skipped.is_empty()
            && self.variant.is_none()
            && self.records == Records::None
    }

    /// Hands over the blocks that are complete so far.
    pub fn take(&mut self) -> Vec<Block> {
        std::mem::take(&mut self.done)
    }

    /// The kind that takes this line for its own, and how many of the lines before it as well.
    fn seizer(&self, line: &Line) -> Option<(usize, usize)> {
        let before =
            self.open.as_ref().filter(|_| self.skipped.is_empty()).map_or(&self.skipped, |block| &block.rows);
        let may_seize = |&format: &usize| {
            self.open
                .as_ref()
                .is_none_or(|block| block.format.is_none_or(|own| own == format && block.detail().is_none()))
        };
        self.kinds
            .candidates()
            .filter(may_seize)
            .find_map(|format| Some((format, self.kinds.formats[format].seizes(before, line)?)))
    }

    fn seize(&mut self, format: usize, above: usize, line: Line) {
        let before = self
            .open
            .as_mut()
            .filter(|_| self.skipped.is_empty())
            .map_or(&mut self.skipped, |block| &mut block.rows);
        let mut rows = before.split_off(before.len() - above);
        rows.push(line);
        let header = self.open.take_if(|block| block.rows.is_empty()).and_then(|block| block.header);
        self.begin(Block::new(Some(format), header, rows));
        self.skipped.clear();
        self.pauses.clear();
        self.is_seized = true;
    }

    fn open_takes(&self, line: &Line) -> bool {
        self.open.as_ref().is_some_and(|block| self.kinds.takes(block.format, line))
    }

    fn awaits_first_row(&self) -> bool {
        self.open.as_ref().is_some_and(|block| block.rows.is_empty() && block.detail().is_none())
    }

    fn open_is_complete(&mut self) -> bool {
        let Some(block) = &mut self.open else { return false };
        let lines = block.rows.len() + self.gaps.len();
        if self.pauses.len() > MOST_PAUSES || self.pauses.last() == Some(&lines) {
            return false;
        }
        block.gaps.clone_from(&self.gaps);
        let is_complete =
            self.kinds.format_of(block).is_some_and(|format| self.kinds.formats[format].is_complete(block));
        self.pauses.extend((!is_complete).then_some(lines));
        is_complete
    }

    /// A word such as EASY could be a row of letters, until the next line turns out not to match it.
    fn demote_title(&mut self, next: &Line) {
        let is_title = |block: &mut Block| {
            let is_alone = block.header.is_none() && block.rows.len() == 1 && block.rows[0].is_title();
            is_alone && block.rows[0].width() != next.width()
        };
        let is_letters = || next.marks().all(|(_, character)| character.is_alphabetic());
        if let Some(mut block) =
            self.open.take_if(|block| self.kinds.told.is_none() && is_title(block) && !is_letters())
        {
            self.pauses.clear();
            self.hold_title(block.rows.remove(0));
        }
    }

    /// Whether the line belongs to the open block.
    fn continues(&mut self, line: &Line, is_whole: bool) -> bool {
        let Some(block) = &self.open else { return false };
        if block.format.is_some_and(|format| self.kinds.formats[format].goes_on(block, line)) {
            return true;
        }
        match block.rows.last() {
            None => !self.open_is_complete(),
            Some(last) if is_whole => last.width() == line.width(),
            Some(_) => {
                let is_row = self.kinds.takes(block.format, line)
                    || (block.format.is_none() && self.kinds.is_row(line));
                // Inside an unfinished puzzle any line is a row, so that the error can point at the typo.
                let closes_a_list = line.text.starts_with([']', '}']) && line.is_brackets();
                is_row || closes_a_list || line.is_ruler() || !self.open_is_complete()
            }
        }
    }

    fn extend(&mut self, line: Line, whole: Option<usize>) {
        if line.is_ruler() && !self.open_takes(&line) {
            return self.keep_gap(line);
        }
        let Some(block) = &mut self.open else { return };
        let is_all = |format: usize| {
            whole == Some(format)
                && block.rows.is_empty()
                && !self.kinds.formats[format].goes_on(block, &line)
        };
        let (is_all, is_square) = (block.format.is_some_and(is_all), block.rows.len() + 1 == line.width());
        block.rows.push(line);
        if is_all || (is_square && self.list_format().is_some()) {
            self.close();
        }
    }

    /// The kind of which each row of the open block is a whole puzzle.
    fn list_format(&self) -> Option<usize> {
        let block = self.open.as_ref()?;
        self.kinds.format_of(block).filter(|&format| self.kinds.formats[format].is_list(block))
    }

    fn begin(&mut self, block: Block) {
        self.close();
        self.open = Some(block);
    }

    fn emit(&mut self, block: Block) {
        self.close();
        // Among one-line puzzles, a stray word is more likely a broken puzzle than a title. Giving it a result
        // keeps the answers of `--lines` in step with the questions.
        self.titles.retain(|title| title.number > 1 && !title.text.contains(' ') && !title.is_date());
        self.report_titles();
        self.gaps.clear();
        self.variant.take_if(|_| block.header.is_some());
        self.deliver(block);
    }

    fn deliver(&mut self, mut block: Block) {
        if let Some((format, fault)) = &self.variant {
            let line = fault.position.as_ref().map(|position| position.line);
            let is_the_title = block.only_line().map(|title| title.number) == line;
            if is_the_title || self.kinds.format_of(&block) == Some(*format) {
                block.refusal = Some(fault.clone().into());
            }
        }
        self.is_after_rows =
            block.rows.first().map(|row| row.number) != block.rows.last().map(|row| row.number);
        self.done.push(block);
    }

    fn close(&mut self) {
        let list = self.list_format();
        let was_seized = std::mem::take(&mut self.is_seized);
        let Some(mut block) = self.open.take() else { return };
        if was_seized && block.format.is_some_and(|format| self.kinds.formats[format].is_comment(&block)) {
            block.rows.clear();
            self.open = Some(block).filter(|block| block.header.is_some());
            return self.close();
        }
        self.pauses.clear();
        // They stood above this block.
        self.titles.clear();
        block.gaps = std::mem::take(&mut self.gaps);
        let contents = block
            .format
            .filter(|_| was_seized)
            .and_then(|format| self.kinds.formats[format].contents(&block));
        let (format, rows) = match contents {
            Some(Ok(rows)) => (block.format, rows),
            Some(Err(fault)) => return self.done.push(Block { refusal: Some(fault.into()), ..block }),
            None if list.is_some() => (list, block.rows),
            None => return self.deliver(block),
        };
        rows.into_iter().for_each(|row| self.deliver(Block::new(format, block.header.clone(), vec![row])));
    }

    fn hold_title(&mut self, line: Line) {
        if self.titles.len() == MOST_TITLES {
            self.report_titles();
        }
        self.gaps.clear();
        self.heed(&line);
        self.titles.push(line);
    }

    fn report_titles(&mut self) {
        std::mem::take(&mut self.titles).into_iter().for_each(|line| self.deliver(self.kinds.alone(line)));
    }
}
