//! Decides where one puzzle ends and the next begins, in plain text.

use unriddle_core::{Code, Fault};

use crate::container::Record;
use crate::kinds::Kinds;
use crate::open_block::OpenBlock;
use crate::role::Role;
use crate::strays::Strays;
use crate::titles::Titles;
use crate::{Block, Likeness, Line, limits};

/// So many lines above a puzzle are kept, since they may turn out to be its top.
const MOST_ABOVE: usize = 32;
/// More rulers and empty rows than this are not kept. No grid has so many rows of blanks.
const MOST_GAPS: usize = 64;
/// So many lines of prose in succession, each with a run of cells of one width, are a grid with notes beside it.
const NOTED_ROWS: usize = 3;

/// Groups lines into blocks as they arrive. It holds on to a line only while its puzzle may go on.
///
/// Nothing is dropped but prose, comments and rulers. Any other line ends up in a block, and so gets a result.
#[derive(Default)]
pub(crate) struct Splitter<'a> {
    kinds: Kinds<'a>,
    open: Option<OpenBlock>,
    /// A block that a gap has ended, unless its clues or its rows go on below; and the lines of that gap.
    held: Option<(OpenBlock, Vec<Line>)>,
    /// The lines just above that belong to no puzzle so far.
    above: Vec<Line>,
    /// The rulers and empty rows that will go with the open block, or with the next.
    gaps: Vec<Line>,
    titles: Titles,
    /// What stood beside the open block's lines, where it says something about the rules.
    notes: Vec<Line>,
    /// The first line of prose, while there has been no result. It is blamed if none comes.
    first_prose: Option<Line>,
    has_result: bool,
    /// The lines since the last that was a row or gave a result.
    idle_lines: usize,
    /// The width of the run of cells in the last lines of prose, and the number of those lines.
    noted_rows: (usize, usize),
    /// The last row of the last block, and its kind, until other text comes.
    last_row: Option<(Line, usize)>,
    /// Why the open or held block is refused, if a line was meant for it that it cannot have.
    objection: Option<Fault>,
    strays: Strays,
    done: Vec<Block>,
}

impl<'a> Splitter<'a> {
    pub fn new(kinds: Kinds<'a>) -> Self {
        Self { kinds, ..Self::default() }
    }

    /// Takes the next line.
    pub fn push(&mut self, line: Line) {
        let before = (self.rows().len(), self.done.len());
        let addition = self.strays.before(&line, self.kinds);
        self.classify(line);
        addition.into_iter().for_each(|addition| self.strays.after(addition));
        let is_idle = self.done.len() == before.1 && (self.rows().len() <= before.0 || self.rows().len() < 3);
        self.idle_lines = if is_idle { self.idle_lines + 1 } else { 0 };
    }

    /// Whether so many lines have held no puzzle that the rest are not worth reading.
    pub fn has_given_up(&self) -> bool {
        self.idle_lines >= limits::MOST_IDLE_LINES
    }

    fn classify(&mut self, line: Line) {
        self.note_a_variety();
        let block = self.block().or(self.held.as_ref().map(|held| &held.0.block));
        if let Some(fault) = block.and_then(|block| self.kinds.objection(block, &line)) {
            self.objection.get_or_insert(fault);
            return;
        }
        if self.held.is_some() && self.is_held_back(&line) {
            return;
        }
        if let Some(open) = self.open.as_mut().filter(|open| open.is_seized || open.is_waiting) {
            let goes_on = open.goes_on(&line, self.kinds) && !(open.is_waiting && line.text.is_empty());
            if goes_on || (open.is_seized && open.has_another_row_in(&line, self.kinds)) {
                return open.push(line);
            }
            self.close();
        }
        if let Some((format, above)) = self.seizer(&line) {
            return self.seize(format, above, line);
        }
        let (line, is_padded) = self.unpadded(line);
        let is_literal = self.open.as_ref().is_some_and(|open| open.takes_as_it_is(&line, self.kinds));
        let (roles, note) = self.kinds.roles(line, is_literal, self.block());
        self.notes.extend(note.filter(|note| self.notes.len() < MOST_ABOVE && self.kinds.reads_title(note)));
        roles.into_iter().for_each(|role| self.follow(role, is_padded));
    }

    /// Below the name of a variety, a block may have clue lines from when it is plainly no word.
    fn note_a_variety(&mut self) {
        const FEWEST_ROWS: usize = 3;
        if let Some(OpenBlock { block, is_seized: false, .. }) = &mut self.open
            && block.clued.is_none()
            && block.rows.len() == FEWEST_ROWS
            && let Some(kind) = self.titles.variety(self.kinds)
            && block.format.is_none_or(|own| own == kind)
            && self.kinds.may_be_a_variety(kind, &block.rows)
        {
            block.clued = Some(kind);
        }
    }

    /// Whether a line widens the gap below the held block. If not, that block is resumed or ended.
    fn is_held_back(&mut self, line: &Line) -> bool {
        let kinds = self.kinds;
        let (roles, _) =
            kinds.roles(self.unpadded(line.clone()).0, false, self.held.as_ref().map(|held| &held.0.block));
        let Some((held, gap)) = &mut self.held else { return false };
        let is_gap = match &roles[..] {
            // A second empty line is the way to have a typed puzzle answered.
            [Role::Empty(line)] => {
                gap.last().is_some_and(|last| !last.text.is_empty())
                    || kinds
                        .resumer(&held.block, line)
                        .is_some_and(|format| !kinds.is_complete(format, &held.block))
            }
            [Role::Comment(line)] => line.is_caption() || !kinds.reads_title(line),
            [Role::Other(line, _)] if kinds.is_aside(&held.block, line) => true,
            [Role::Clue(line, _) | Role::Other(line, _)] if kinds.resumer(&held.block, line).is_some() => {
                self.gaps = std::mem::take(&mut held.block.gaps);
                self.open = self.held.take().map(|(held, _)| held);
                return false;
            }
            [Role::Other(line, _)] => line.is_ruler(),
            _ => false,
        };
        if is_gap && gap.len() < MOST_ABOVE {
            gap.push(line.clone());
            return true;
        }
        self.release();
        false
    }

    /// Holds the open block at a gap, if more of it may follow. The gap starts with a line that is still to be read.
    fn hold(&mut self, line: &Line) -> bool {
        let kinds = self.kinds;
        let may_go_on = |open: &mut OpenBlock| {
            !open.block.rows.is_empty()
                && kinds.resumer(&open.block, &line.part(0..0)).is_some()
                && (open.block.clued.is_some()
                    || (open.block.is_square() && (line.is_caption() || open.is_complete(&self.gaps, kinds))))
        };
        let Some(mut open) = self.open.take_if(may_go_on) else { return false };
        open.block.gaps = std::mem::take(&mut self.gaps);
        self.above.clear();
        self.held = Some((open, vec![line.clone()]));
        true
    }

    /// Ends the held block, and reads the gap below it.
    fn release(&mut self) {
        let Some((mut open, gap)) = self.held.take() else { return };
        self.gaps = std::mem::take(&mut open.block.gaps);
        self.open = Some(open);
        self.close();
        gap.into_iter().for_each(|line| self.classify(line));
    }

    /// Takes a record of a container. It gets a result even if it holds only prose.
    pub fn push_record(&mut self, Record { lines, titles, format }: Record) {
        self.close();
        let before = self.done.len();
        let first = lines[0].part(0..lines[0].text.floor_char_boundary(100));
        let mut inner = Self::new(self.kinds);
        match format {
            Some(_) => inner.deliver(Block::new(format, None, lines)),
            None => {
                for line in lines {
                    inner.push(line);
                    if inner.has_given_up() {
                        break;
                    }
                }
            }
        }
        inner.close();
        let named = titles.iter().find_map(|title| self.kinds.header(title)).map(|(format, _)| format);
        let titles: Vec<Line> = titles.into_iter().filter(|title| self.kinds.reads_title(title)).collect();
        for mut block in inner.done {
            block.titles.extend(titles.iter().cloned());
            let named = block.named.or(named);
            self.deliver(block);
            self.done.last_mut().into_iter().for_each(|block| block.named = named.or(block.named));
        }
        if self.done.len() == before {
            let fault = first.fault(0, "this record has no puzzle").coded(Code::NoPuzzle);
            self.refuse(first, fault);
        }
    }

    /// Gives a result that is this fault.
    pub fn refuse(&mut self, line: Line, fault: Fault) {
        self.emit(self.kinds.refused(line, fault));
    }

    /// Ends the input. What comes after that is another input.
    pub fn finish(&mut self) {
        self.close();
        if let Some((title, fault)) = self.titles.take_unanswered(|title| self.kinds.other_rules(title)) {
            self.refuse(title, fault);
        }
        if let Some(line) = self.first_prose.take() {
            let header = self.kinds.header(&line).filter(|_| self.kinds.is_bare_header(&line));
            let headed = header.map(|(format, header)| Block::new(Some(format), Some(header), Vec::new()));
            self.deliver(headed.unwrap_or_else(|| self.kinds.alone(line)));
        }
        self.above.clear();
        (self.has_result, self.strays) = (false, Strays::default());
    }

    /// Hands over the blocks that are complete so far.
    pub fn take(&mut self) -> Vec<Block> {
        let kinds = self.kinds;
        std::mem::take(&mut self.done).into_iter().map(|block| kinds.settled(block)).collect()
    }

    /// Whether nothing read so far bears on the next line.
    pub fn is_idle(&self) -> bool {
        self.open.is_none()
            && self.held.is_none()
            && self.above.is_empty()
            && self.titles.significant().is_empty()
    }

    /// Takes note that a line was a whole puzzle, and has been answered elsewhere.
    pub fn note_an_answer(&mut self, number: usize) {
        self.strays.note_an_answer(number);
        self.titles.put_over(&mut Block::new(None, None, Vec::new()));
        (self.has_result, self.idle_lines, self.first_prose, self.last_row) = (true, 0, None, None);
    }

    /// Whether the next line is a row of the open block, whatever it looks like.
    pub fn is_within_a_puzzle(&self) -> bool {
        self.open.as_ref().is_some_and(|open| open.is_seized || open.block.detail().is_some())
    }

    /// The open block.
    pub fn block(&self) -> Option<&Block> {
        self.open.as_ref().map(|open| &open.block)
    }

    /// The rows of the open block.
    pub fn rows(&self) -> &[Line] {
        self.open.as_ref().map_or(&[], |open| &open.block.rows)
    }

    pub fn titles(&self) -> &[Line] {
        self.titles.significant()
    }

    /// A spreadsheet's row with one field filled is that field. Below a plain header, or after it on its line, a
    /// comma or a quote may be meant as itself.
    fn unpadded(&self, line: Line) -> (Line, bool) {
        let is_literal = || {
            self.open.as_ref().is_some_and(|open| open.block.detail().is_some() && !open.is_padded)
                || self.kinds.clue(self.block(), &line).is_some_and(|_| line.width() == 1)
                || (line.text.contains('/')
                    && self.kinds.takes(self.kinds.header(&line).map(|header| header.0), &line))
        };
        line.lone_field().filter(|_| !is_literal()).map_or((line, false), |field| (field, true))
    }

    fn follow(&mut self, role: Role, is_padded: bool) {
        match role {
            Role::Empty(line) if self.hold(&line) => {}
            Role::Other(line, None)
                if self.block().is_some_and(|block| self.kinds.is_aside(block, &line))
                    && self.hold(&line) => {}
            Role::Comment(line)
                if self.open.is_some()
                    && line.unnumbered().is_none()
                    && (line.is_caption() || !self.kinds.reads_title(&line))
                    && self.hold(&line) => {}
            Role::Clue(line, format) => self.take_clue(line, format),
            Role::Empty(line) => {
                if let Some(open) = self.open.take_if(|open| open.is_prose_by_itself(self.kinds)) {
                    self.demote(open);
                }
                self.above.clear();
                self.pause(&line);
            }
            Role::Comment(line)
                if self.open.as_ref().is_some_and(|open| open.has_numbered_row_in(&line, self.kinds)) =>
            {
                self.extend(line, None)
            }
            Role::Comment(line) => {
                self.pause(&line);
                self.titles.push(&line, self.kinds);
                self.keep_above(line);
            }
            // Among signs, a ruled row with nothing in it is one of the grid's.
            Role::Vacant(line)
                if line.text.starts_with('|') && self.block().is_some_and(|block| block.clued.is_some()) =>
            {
                self.open.iter_mut().for_each(|open| open.push(line.clone()));
            }
            Role::Vacant(line)
                if self.block().is_some_and(|block| self.kinds.awaits_vacant(block, &line)) =>
            {
                self.open.iter_mut().for_each(|open| open.push(line.clone()));
            }
            Role::Vacant(line) => self.pause_at_gap(line),
            Role::Whole(block) => {
                // A header says no more than the link below it.
                self.open.take_if(|open| {
                    open.block.rows.is_empty() && block.header.is_none() && open.block.format == block.format
                });
                self.emit(block);
            }
            Role::NestedRows(rows) => {
                let headed = self.open.take_if(|open| open.block.rows.is_empty()).map(|open| open.block);
                self.emit(Block { rows, ..headed.unwrap_or(Block::new(self.kinds.told, None, Vec::new())) });
            }
            // The word to spell may be the name of a puzzle.
            Role::Header(_, header, line)
                if header.detail.text.is_empty()
                    && self
                        .open
                        .as_ref()
                        .is_some_and(|open| open.awaits_first_row() && open.takes(&line, self.kinds)) =>
            {
                self.row_or_prose(line, None);
            }
            Role::Header(format, header, line) => {
                self.clear();
                let block = self.kinds.headed(format, header, Vec::new());
                self.begin(block).is_padded = is_padded || line.text.contains([',', ';']);
            }
            Role::Other(line, whole) => self.row_or_prose(line, whole),
        }
    }

    /// Adds a clue to the open block, or starts one with it.
    fn take_clue(&mut self, line: Line, format: usize) {
        let kinds = self.kinds;
        if let Some(open) = self.open.take_if(|open| open.is_prose_above(format, kinds)) {
            self.demote(open);
        }
        if self.open.is_none() {
            self.begin(Block::new(kinds.told, None, Vec::new()));
        }
        let Some(open) = &mut self.open else { return };
        let format = self.titles.variety(kinds).filter(|_| open.block.format.is_none()).unwrap_or(format);
        if open.block.clued.is_none() || open.block.rows.is_empty() {
            let above = if open.above.is_empty() { &mut self.above } else { &mut open.above };
            let parts = above
                .iter()
                .rev()
                .take_while(|line| !line.is_comment() && kinds.is_part(format, line))
                .count();
            open.block.rows.splice(..0, above.split_off(above.len() - parts));
        }
        self.above.clear();
        open.block.clued.get_or_insert(format);
        open.push(line);
    }

    /// `whole` is the kind of which the line could be a whole puzzle.
    fn row_or_prose(&mut self, line: Line, whole: Option<usize>) {
        let kinds = self.kinds;
        if let Some(open) = self.open.take_if(|open| open.is_prose_beside(&line, kinds)) {
            self.demote(open);
        }
        // Below the name of a variety, a line that only joins a puzzle elsewhere starts one.
        if self.open.is_none()
            && line.text.contains(' ')
            && let Some(kind) = self.titles.variety(kinds)
            && kinds.clue_likeness(kind, &[], &line) > Likeness::None
        {
            return self.take_clue(line, kind);
        }
        let is_prose = || {
            whole.is_none()
                && line.is_prose()
                && kinds.find(&line, |format| format.holds_part(&line)).is_none()
        };
        if let Some(open) = &mut self.open {
            if open.awaits_first_row() && !open.takes(&line, kinds) && is_prose() {
                return self.keep_prose(line);
            } else if let Some(format) = open.block.clued {
                if line.is_ruler() || open.is_carried_on_by(format, &line, whole.is_some(), kinds) {
                    return self.extend(line, None);
                }
            } else if open.continues(&line, whole.is_some(), &self.gaps, kinds) {
                return self.extend(line, whole);
            }
            if open.is_footnoted_by(&line) && kinds.reads_title(&line) {
                open.block.titles.push(line);
                return self.close();
            }
        }
        if whole.is_none() && (kinds.is_row(&line) || line.is_brackets()) && !kinds.is_a_variety(&line) {
            self.begin(kinds.alone(line));
        } else if line.is_ruler() {
            self.keep_gap(line);
        } else if is_prose() {
            self.close();
            self.gaps.clear();
            self.keep_prose(line);
        } else if whole.is_some() {
            self.emit(Block::new(whole, None, vec![line]));
        } else {
            // It may be the mistyped top of a drawing, whose other rows must not pass for all of it.
            let mut above = std::mem::take(&mut self.above);
            above.extend((line.text.len() <= OpenBlock::LONGEST_STRAY_ROW).then(|| line.clone()));
            self.emit(kinds.alone(line));
            above.into_iter().for_each(|line| self.keep_above(line));
        }
    }

    fn keep_prose(&mut self, line: Line) {
        let width = self.kinds.widest_row_in(&line).unwrap_or(0);
        let is_next = width > 0 && width == self.noted_rows.0 && !self.above.is_empty();
        self.noted_rows = (width, if is_next { self.noted_rows.1 + 1 } else { 1 });
        let is_left_over = self.last_row.take().is_some_and(|(row, format)| {
            !line.is_never_a_row() && self.kinds.formats[format].is_like_row(&row, &line)
        });
        if self.noted_rows.1 == NOTED_ROWS {
            let first = self.above[self.above.len().saturating_sub(NOTED_ROWS - 1)].clone();
            let fault = first.fault(
                0,
                "these lines hold the rows of a puzzle among other words: put the rows on lines of their own",
            );
            self.deliver(self.kinds.refused(first, fault));
        } else if is_left_over {
            let fault = line
                .fault(0, "this looks like a row of the puzzle above, which the empty line has ended")
                .coded(Code::Unclear);
            return self.refuse(line, fault);
        }
        self.titles.push(&line, self.kinds);
        if !self.has_result && self.first_prose.is_none() {
            self.first_prose = Some(line.clone());
        }
        self.keep_above(line);
    }

    fn keep_above(&mut self, line: Line) {
        if self.above.len() == MOST_ABOVE {
            self.above.remove(0);
        }
        self.above.push(line);
    }

    fn keep_gap(&mut self, line: Line) {
        if line.is_ruler() {
            self.keep_above(line.clone());
        }
        self.gaps.extend((self.gaps.len() < MOST_GAPS).then_some(line));
    }

    /// An empty line or a comment ends a puzzle that is complete, unless its kind expects more.
    fn pause(&mut self, line: &Line) {
        let Some(open) = &mut self.open else { return };
        if open.block.clued.is_some() && !open.block.rows.is_empty() {
            self.close();
        } else if open.is_complete(&self.gaps, self.kinds) {
            if open.is_added_to_by(line, self.kinds) {
                open.is_waiting |= line.text.is_empty()
            } else {
                self.close()
            }
        }
    }

    /// A spreadsheet's empty row ends a puzzle that needs none of them.
    fn pause_at_gap(&mut self, line: Line) {
        self.above.clear();
        let is_complete = self.gaps.len() < MOST_GAPS
            && self.open.as_mut().is_some_and(|open| open.is_complete(&[], self.kinds));
        if is_complete { self.close() } else { self.keep_gap(line) }
    }

    /// The comments and rulers just above, or else the rows so far.
    fn lines_before(&self) -> (&[Line], bool) {
        let skipped =
            self.above.iter().rev().take_while(|line| line.text.starts_with('#') || line.is_ruler()).count();
        if skipped == 0 { (self.rows(), true) } else { (&self.above[self.above.len() - skipped..], false) }
    }

    /// The kind that takes this line for its own, and how many of the lines before it as well.
    fn seizer(&self, line: &Line) -> Option<(usize, usize)> {
        let may_seize = |&format: &usize| {
            let block = self.open.as_ref().map(|open| &open.block);
            block.is_none_or(|block| {
                block.format.or(block.clued).is_none_or(|own| own == format && block.detail().is_none())
            })
        };
        let (before, _) = self.lines_before();
        let mut formats = self.kinds.able(line.text.len()).filter(may_seize);
        formats.find_map(|format| Some((format, self.kinds.formats[format].seizes(before, line)?)))
    }

    fn seize(&mut self, format: usize, count: usize, line: Line) {
        let before = match (self.lines_before().1, &mut self.open) {
            (true, Some(open)) => &mut open.block.rows,
            _ => &mut self.above,
        };
        let mut rows = before.split_off(before.len() - count);
        rows.push(line);
        let emptied = self.open.take_if(|open| open.block.rows.is_empty());
        let (header, above) = emptied.map(|open| (open.block.header, open.above)).unwrap_or_default();
        self.above.splice(..0, above);
        self.begin(Block::new(Some(format), header, rows)).is_seized = true;
    }

    fn extend(&mut self, line: Line, whole: Option<usize>) {
        let Some(open) = &mut self.open else { return };
        if line.is_ruler() && !open.takes(&line, self.kinds) {
            return self.keep_gap(line);
        }
        if open.block.rows.is_empty() {
            open.above = std::mem::take(&mut self.above);
        }
        self.above.clear();
        let is_all = whole.is_some()
            && whole == open.block.format
            && open.block.rows.is_empty()
            && !open.goes_on(&line, self.kinds);
        let is_square = open.block.rows.len() + 1 == line.width();
        open.push(line);
        if is_all || (is_square && open.list_format(self.kinds).is_some()) {
            self.close();
        }
    }

    fn begin(&mut self, block: Block) -> &mut OpenBlock {
        let above = std::mem::take(&mut self.above);
        self.close();
        self.above.extend(above);
        self.open.insert(OpenBlock::new(block, std::mem::take(&mut self.above)))
    }

    /// Ends the open block, and forgets the lines that could have gone with the next.
    fn clear(&mut self) {
        self.close();
        self.above.clear();
        self.gaps.clear();
    }

    fn emit(&mut self, block: Block) {
        self.clear();
        self.deliver(block);
    }

    /// Ends the open block.
    pub fn close(&mut self) {
        self.release();
        let Some(mut open) = self.open.take() else { return };
        open.block.gaps = std::mem::take(&mut self.gaps);
        let list = open.list_format(self.kinds);
        if list.is_none() && self.objection.is_none() && open.is_only_prose(self.kinds) {
            return self.demote(open);
        }
        if let Some(format) = list {
            let (header, rows) = (open.block.header, open.block.rows);
            return rows
                .into_iter()
                .for_each(|row| self.deliver(Block::new(Some(format), header.clone(), vec![row])));
        }
        open.take_title().into_iter().for_each(|title| self.titles.push(&title, self.kinds));
        open.take_rows_from_above(self.kinds);
        let last_row =
            open.block.rows.last().filter(|row| row.text.len() <= OpenBlock::LONGEST_STRAY_ROW).cloned();
        let last_row = last_row.zip(open.block.format);
        self.deliver(open.block);
        self.last_row = last_row;
    }

    /// Takes a block for the prose that it has turned out to be.
    fn demote(&mut self, OpenBlock { block, above, .. }: OpenBlock) {
        let below = std::mem::replace(&mut self.above, above);
        let header = block.header.map(|header| header.detail.with_text(header.name, 0));
        for line in header.into_iter().chain(block.rows) {
            if line.is_comment() { self.follow(Role::Comment(line), false) } else { self.keep_prose(line) }
        }
        below.into_iter().for_each(|line| self.keep_above(line));
    }

    fn deliver(&mut self, mut block: Block) {
        // A puzzle that names its own kind is not of the genre that a title names, whose own lines were not understood.
        if block.header.is_some()
            && let Some((title, fault)) = self.titles.take_unanswered(|title| self.kinds.other_genre(title))
        {
            self.done.push(self.kinds.refused(title, fault));
        }
        let last = block.lines().next_back().map_or(0, |line| line.number);
        block.titles.extend(self.notes.iter().filter(|note| note.number <= last).cloned());
        self.notes.retain(|note| note.number > last);
        self.titles.put_over(&mut block);
        if block.header.is_none() && block.refusal.is_none() {
            block.refusal = block.titles.iter().find_map(|title| self.kinds.other_genre(title)).map(Box::new);
        }
        let stray = self.strays.judge(&block, self.kinds);
        block.refusal = self.objection.take().or(stray).map(Box::new).or(block.refusal);
        (self.has_result, self.idle_lines, self.first_prose, self.last_row) = (true, 0, None, None);
        self.done.push(block);
    }
}
