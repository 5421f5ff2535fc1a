//! Decides where one puzzle ends and the next begins.

use super::{Block, Format, Header, Likeness, Line};

/// A longer line without a space is no title but a puzzle that cannot be read, and gets a result as one.
const LONGEST_WORD: usize = 20;

/// Groups lines into blocks as they arrive. It holds on to a line only while its puzzle may go on.
pub struct Splitter<'a> {
    formats: &'a [&'a dyn Format],
    told: Option<usize>,
    open: Option<Block>,
    /// A line of prose: a title if a puzzle follows, else a fault to report.
    prose: Option<Line>,
    done: Vec<Block>,
}

impl<'a> Splitter<'a> {
    /// A splitter for these kinds. Text without a header is read as kind number `told`, if that is given.
    pub fn new(formats: &'a [&'a dyn Format], told: Option<usize>) -> Self {
        Self { formats, told, open: None, prose: None, done: Vec::new() }
    }

    /// Takes the next line.
    pub fn push(&mut self, line: Line) {
        if line.text.is_empty() || (line.text.starts_with('#') && !self.is_row_like_the_last(&line)) {
            return self.pause(line);
        }
        if line.text.contains('/')
            && let Some(block) = self.one_line_block(&line)
        {
            return self.emit(block);
        }
        if let Some((format, header)) =
            self.header(&line).filter(|(format, header)| self.formats[*format].is_header(&header.detail))
        {
            return self.begin(Block { format: Some(format), header: Some(header), rows: Vec::new() });
        }
        let whole = self.candidates().find(|&format| self.formats[format].is_whole(&line));
        if self.continues(&line, whole.is_some()) {
            self.extend(line, whole);
        } else if whole.is_some() {
            self.emit(Block { format: whole, header: None, rows: vec![line] });
        } else if self.is_row(&line) {
            self.begin(Block { format: self.told, header: None, rows: vec![line] });
        } else if line.is_ruler() {
            // It frames the puzzle that follows.
        } else if line.text.contains(' ') || line.width() <= LONGEST_WORD {
            self.close();
            self.prose = Some(line);
        } else {
            self.emit(Block { format: self.told, header: None, rows: vec![line] });
        }
    }

    /// Ends the input.
    pub fn finish(&mut self) {
        self.close();
        self.report_prose();
    }

    /// Hands over the blocks that are complete so far.
    pub fn take(&mut self) -> Vec<Block> {
        std::mem::take(&mut self.done)
    }

    /// An empty line or a comment ends only a complete puzzle.
    fn pause(&mut self, line: Line) {
        if self.open_is_complete() {
            self.close();
        } else if self.open.is_none() && !line.text.is_empty() {
            self.prose = None;
        }
    }

    /// Some kinds allow `#` in a row, so a line that looks like the rows above it is no comment.
    fn is_row_like_the_last(&self, line: &Line) -> bool {
        self.open.as_ref().is_some_and(|block| {
            let fits =
                block.rows.last().map_or(!line.text.contains(' '), |last| last.width() == line.width());
            fits && takes(self.formats, block.format, line)
        })
    }

    fn candidates(&self) -> std::ops::Range<usize> {
        self.told.map_or(0..self.formats.len(), |told| told..told + 1)
    }

    fn is_row(&self, line: &Line) -> bool {
        let least = if self.told.is_some() { Likeness::IfTold } else { Likeness::Faint };
        self.candidates().any(|format| self.formats[format].row_likeness(line) >= least)
    }

    /// The kind that the line starts by naming, whether it is a header or only a title.
    fn header(&self, line: &Line) -> Option<(usize, Header)> {
        self.formats.iter().enumerate().find_map(|(index, format)| {
            let name = format.names().iter().find(|name| {
                line.text.split_at_checked(name.len()).is_some_and(|(start, rest)| {
                    start.eq_ignore_ascii_case(name) && rest.chars().next().is_none_or(char::is_whitespace)
                })
            })?;
            Some((index, Header { name, detail: line.part(name.len()..line.text.len()) }))
        })
    }

    /// A puzzle whose line breaks are written as slashes. A date in a title is not one.
    fn one_line_block(&self, line: &Line) -> Option<Block> {
        let mut rows = line.parts();
        let header = self.header(rows.first()?);
        let format = header.as_ref().map(|(format, _)| *format).or(self.told);
        rows.retain(|row| !is_decoration(self.formats, format, row));
        let Some((format, header)) = header else {
            let mostly_rows = 2 * rows.iter().filter(|row| self.is_row(row)).count() > rows.len();
            return (mostly_rows && rows.len() > 1 && self.is_row(&rows[0])).then_some(Block {
                format: self.told,
                header: None,
                rows,
            });
        };
        rows.remove(0);
        let is_puzzle = self.formats[format].is_header(&header.detail) || rows.len() > 2;
        is_puzzle.then_some(Block { format: Some(format), header: Some(header), rows })
    }

    fn open_is_complete(&self) -> bool {
        self.open.as_ref().is_some_and(|block| match block.format {
            Some(format) => self.formats[format].is_complete(block),
            None => {
                let likeliest = self.formats.iter().rev().max_by_key(|format| format.likeness(block));
                likeliest.is_some_and(|format| format.is_complete(block))
            }
        })
    }

    /// Whether the line belongs to the open block.
    fn continues(&self, line: &Line, is_whole: bool) -> bool {
        let Some(block) = &self.open else { return false };
        match block.rows.last() {
            None => !self.open_is_complete(),
            Some(last) if is_whole => last.width() == line.width(),
            Some(_) => {
                let is_row =
                    takes(self.formats, block.format, line) || (block.format.is_none() && self.is_row(line));
                // Inside an unfinished puzzle any line is a row, so that the error can point at the typo.
                is_row || line.is_ruler() || !self.open_is_complete()
            }
        }
    }

    fn extend(&mut self, line: Line, whole: Option<usize>) {
        let Some(block) =
            self.open.as_mut().filter(|block| !is_decoration(self.formats, block.format, &line))
        else {
            return;
        };
        let width = line.width();
        block.rows.push(line);
        let is_one_line = block.rows.len() == 1 && whole.is_some() && whole == block.format;
        if is_one_line || (block.rows.len() == width && self.list_format().is_some()) {
            self.close();
        }
    }

    /// The kind of which each row of the open block is a whole puzzle.
    fn list_format(&self) -> Option<usize> {
        let block = self.open.as_ref()?;
        let likeliest = || self.candidates().rev().max_by_key(|&format| self.formats[format].likeness(block));
        block.format.or_else(likeliest).filter(|&format| self.formats[format].is_list(&block.rows))
    }

    fn begin(&mut self, block: Block) {
        self.close();
        self.prose = None;
        self.open = Some(block);
    }

    fn emit(&mut self, block: Block) {
        self.close();
        // Among one-line puzzles, a stray line gets a result of its own unless it reads as a title. That keeps
        // the answers of `--lines` in step with the questions.
        let is_title =
            |line: &Line| line.number == 1 || line.text.contains(' ') || self.header(line).is_some();
        if self.prose.as_ref().is_some_and(is_title) {
            self.prose = None;
        }
        self.report_prose();
        self.done.push(block);
    }

    fn close(&mut self) {
        let list = self.list_format();
        match self.open.take() {
            Some(Block { header, rows, .. }) if list.is_some() => {
                let blocks = rows.into_iter().map(|row| Block {
                    format: list,
                    header: header.clone(),
                    rows: vec![row],
                });
                self.done.extend(blocks);
            }
            block => self.done.extend(block),
        }
    }

    fn report_prose(&mut self) {
        if let Some(line) = self.prose.take() {
            self.done.push(Block { format: self.told, header: None, rows: vec![line] });
        }
    }
}

/// Whether the line could be a row of a kind that is already certain.
fn takes(formats: &[&dyn Format], format: Option<usize>, line: &Line) -> bool {
    format.is_some_and(|format| formats[format].row_likeness(line) > Likeness::None)
}

fn is_decoration(formats: &[&dyn Format], format: Option<usize>, line: &Line) -> bool {
    line.is_ruler() && !takes(formats, format, line)
}
