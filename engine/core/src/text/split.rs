//! Decides where one puzzle ends and the next begins.

use super::{Block, Format, Header, Likeness, Line};

/// Asking whether a block is complete reads all of it. A block that has said no this often is spaced out with
/// empty lines, and from then on only the start of another puzzle ends it.
const MOST_PAUSES: usize = 32;
/// More lines of prose than this are no heading.
const MOST_TITLES: usize = 32;

/// Groups lines into blocks as they arrive. It holds on to a line only while its puzzle may go on.
///
/// Nothing is dropped but comments, rulers and titles: any other line ends up in a block, and so gets an answer.
pub struct Splitter<'a> {
    formats: &'a [&'a dyn Format],
    told: Option<usize>,
    open: Option<Block>,
    /// The numbers of rows at which the open block was found incomplete.
    pauses: Vec<usize>,
    /// Lines of prose: titles if a puzzle follows, else faults to report.
    titles: Vec<Line>,
    /// The comments and rulers since the last other line, which may yet turn out to be the top of a drawing.
    skipped: Vec<Line>,
    /// Whether its kind alone says where the open block ends.
    is_seized: bool,
    done: Vec<Block>,
}

impl<'a> Splitter<'a> {
    /// A splitter for these kinds. Text without a header is read as kind number `told`, if that is given.
    pub fn new(formats: &'a [&'a dyn Format], told: Option<usize>) -> Self {
        Self {
            formats,
            told,
            open: None,
            pauses: Vec::new(),
            titles: Vec::new(),
            skipped: Vec::new(),
            is_seized: false,
            done: Vec::new(),
        }
    }

    /// Takes the next line.
    pub fn push(&mut self, line: Line) {
        if self.is_seized {
            let formats = self.formats;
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
        if self.skipped.len() == MOST_TITLES || !(line.text.starts_with('#') || line.is_ruler()) {
            self.skipped.clear();
        } else {
            self.skipped.push(line.clone());
        }
        let is_claimed = self.candidates().any(|format| self.formats[format].claims(&line));
        if line.text.is_empty() || (line.text.starts_with('#') && !is_claimed) {
            if self.open_is_complete() {
                self.close();
            }
            return;
        }
        if let Some(block) = self.one_line_block(&line) {
            return self.emit(block);
        }
        let header = self.header(&line);
        let names_a_kind = header.is_some();
        if let Some((format, header)) = header
            && self.formats[format].is_header(&header.detail)
            && !(header.detail.text.is_empty() && self.awaits_first_row() && self.open_takes(&line))
        {
            return self.begin(Block { format: Some(format), header: Some(header), rows: Vec::new() });
        }
        let surely = self.candidates().find(|&format| self.formats[format].is_surely_whole(&line));
        let whole = surely.or_else(|| {
            self.candidates().find(|&format| !is_claimed && self.formats[format].is_whole(&line))
        });
        self.demote_title(&line);
        if self.awaits_first_row() && whole.is_none() && !self.open_takes(&line) && line.is_title() {
            // A subtitle.
        } else if self.continues(&line, whole.is_some()) {
            self.extend(line, whole);
        } else if whole.is_none() && self.is_row(&line) {
            self.begin(Block { format: self.told, header: None, rows: vec![line] });
        } else if whole.is_none() && (names_a_kind || line.is_title()) {
            self.close();
            self.hold_title(line);
        } else if !line.is_ruler() {
            self.emit(Block { format: whole.or(self.told), header: None, rows: vec![line] });
        }
    }

    /// Ends the input.
    pub fn finish(&mut self) {
        self.close();
        self.report_titles();
    }

    /// Whether nothing read so far bears on the next line.
    pub fn is_between_puzzles(&self) -> bool {
        self.open.is_none() && self.titles.is_empty() && self.skipped.is_empty()
    }

    /// Hands over the blocks that are complete so far.
    pub fn take(&mut self) -> Vec<Block> {
        std::mem::take(&mut self.done)
    }

    fn candidates(&self) -> std::ops::Range<usize> {
        self.told.map_or(0..self.formats.len(), |told| told..told + 1)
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
        self.candidates()
            .filter(may_seize)
            .find_map(|format| Some((format, self.formats[format].seizes(before, line)?)))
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
        self.begin(Block { format: Some(format), header, rows });
        self.skipped.clear();
        self.pauses.clear();
        self.is_seized = true;
    }

    fn is_row(&self, line: &Line) -> bool {
        let least = if self.told.is_some() { Likeness::IfTold } else { Likeness::Faint };
        self.candidates().any(|format| self.formats[format].row_likeness(line) >= least)
    }

    /// Whether the line could be a row of a kind that is already certain.
    fn takes(&self, format: Option<usize>, line: &Line) -> bool {
        format.is_some_and(|format| self.formats[format].row_likeness(line) > Likeness::None)
    }

    fn open_takes(&self, line: &Line) -> bool {
        self.open.as_ref().is_some_and(|block| self.takes(block.format, line))
    }

    fn awaits_first_row(&self) -> bool {
        self.open.as_ref().is_some_and(|block| block.rows.is_empty() && block.detail().is_none())
    }

    /// The block's kind, or else the one that it looks most like.
    fn format_of(&self, block: &Block) -> Option<usize> {
        block
            .format
            .or_else(|| self.candidates().rev().max_by_key(|&format| self.formats[format].likeness(block)))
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
        if !line.text.contains('/') || line.is_date() {
            return None;
        }
        let mut rows = line.parts();
        let header = self.header(rows.first()?);
        let format = header.as_ref().map(|(format, _)| *format).or(self.told);
        rows.retain(|row| !row.is_ruler() || self.takes(format, row));
        let Some((format, header)) = header else {
            let mostly_rows = 2 * rows.iter().filter(|row| self.is_row(row)).count() > rows.len();
            return (mostly_rows && rows.len() > 1 && self.is_row(&rows[0])).then_some(Block {
                format,
                header: None,
                rows,
            });
        };
        rows.remove(0);
        let is_puzzle = self.formats[format].is_header(&header.detail) || rows.len() > 2;
        is_puzzle.then_some(Block { format: Some(format), header: Some(header), rows })
    }

    fn open_is_complete(&mut self) -> bool {
        let Some(block) = &self.open else { return false };
        if self.pauses.len() > MOST_PAUSES || self.pauses.last() == Some(&block.rows.len()) {
            return false;
        }
        let is_complete = self.format_of(block).is_some_and(|format| self.formats[format].is_complete(block));
        self.pauses.extend((!is_complete).then_some(block.rows.len()));
        is_complete
    }

    /// A word such as EASY could be a row of letters, until the next line turns out not to match it.
    fn demote_title(&mut self, next: &Line) {
        let is_title = |block: &mut Block| {
            let is_alone = block.header.is_none() && block.rows.len() == 1 && block.rows[0].is_title();
            is_alone && block.rows[0].width() != next.width()
        };
        let is_letters = next.cells().all(|(_, character)| character.is_alphabetic());
        if let Some(mut block) =
            self.open.take_if(|block| self.told.is_none() && !is_letters && is_title(block))
        {
            self.pauses.clear();
            self.hold_title(block.rows.remove(0));
        }
    }

    /// Whether the line belongs to the open block.
    fn continues(&mut self, line: &Line, is_whole: bool) -> bool {
        let Some(block) = &self.open else { return false };
        if block.format.is_some_and(|format| self.formats[format].goes_on(block, line)) {
            return true;
        }
        match block.rows.last() {
            None => !self.open_is_complete(),
            Some(last) if is_whole => last.width() == line.width(),
            Some(_) => {
                let is_row = self.takes(block.format, line) || (block.format.is_none() && self.is_row(line));
                // Inside an unfinished puzzle any line is a row, so that the error can point at the typo.
                is_row || line.is_ruler() || !self.open_is_complete()
            }
        }
    }

    fn extend(&mut self, line: Line, whole: Option<usize>) {
        let is_decoration = line.is_ruler() && !self.open_takes(&line);
        let Some(block) = self.open.as_mut().filter(|_| !is_decoration) else { return };
        let is_all = |format: usize| {
            whole == Some(format) && block.rows.is_empty() && !self.formats[format].goes_on(block, &line)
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
        self.format_of(block).filter(|&format| self.formats[format].is_list(block))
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
        self.done.push(block);
    }

    fn close(&mut self) {
        let list = self.list_format();
        let was_seized = std::mem::take(&mut self.is_seized);
        let Some(mut block) = self.open.take() else { return };
        if was_seized && block.format.is_some_and(|format| self.formats[format].is_comment(&block)) {
            block.rows.clear();
            self.open = Some(block).filter(|block| block.header.is_some());
            return self.close();
        }
        self.pauses.clear();
        // They stood above this block.
        self.titles.clear();
        if list.is_some() {
            let single = |row| Block { format: list, header: block.header.clone(), rows: vec![row] };
            self.done.extend(block.rows.iter().cloned().map(single));
        } else {
            self.done.push(block);
        }
    }

    fn hold_title(&mut self, line: Line) {
        if self.titles.len() == MOST_TITLES {
            self.report_titles();
        }
        self.titles.push(line);
    }

    fn report_titles(&mut self) {
        let format = self.told;
        self.done.extend(self.titles.drain(..).map(|line| Block { format, header: None, rows: vec![line] }));
    }
}
