//! The way in for text: bytes to lines, lines to their container, and what is in that to the splitter.

use std::collections::VecDeque;

use unriddle_core::{Code, Error};

use crate::container::{Container, Item};
use crate::kinds::Kinds;
use crate::split::Splitter;
use crate::{Block, Format, Line, Lines, Surroundings, limits};

/// Turns text that arrives in pieces into a block for each puzzle.
pub struct Reader<'a> {
    lines: Lines,
    router: Router<'a>,
}

impl<'a> Reader<'a> {
    /// A reader for these kinds. Text without a header is read as kind number `told`, if that is given.
    pub fn new(formats: &'a [&'a dyn Format], told: Option<usize>) -> Self {
        let kinds = Kinds { formats, told };
        let router =
            Router { kinds, container: None, splitter: Splitter::new(kinds), is_live: false, excess: None };
        Self { lines: Lines::default(), router }
    }

    /// For a machine that waits for the answer to each line: none is held back, as a title or as part of a puzzle.
    pub fn live(mut self, is_live: bool) -> Self {
        self.router.is_live = is_live;
        self
    }

    /// Takes the next piece. Fails once a limit is passed, and the rest of the input is then not to be read.
    pub fn feed(&mut self, piece: &[u8]) -> Result<(), Error> {
        self.lines.feed(piece, |line| self.router.push(line))?;
        self.router.excess.clone().map_or(Ok(()), Err)
    }

    /// Ends the input.
    pub fn finish(&mut self) -> Result<(), Error> {
        self.lines.check()?;
        std::mem::take(&mut self.lines).finish(|line| self.router.push(line));
        self.router.excess.clone().map_or(Ok(()), Err)?;
        self.router.end_container();
        self.router.splitter.finish();
        Ok(())
    }

    /// Ends the puzzle or the table that is being read. Titles stay in force.
    pub fn end_puzzle(&mut self) {
        self.router.end_container();
        self.router.splitter.close();
    }

    /// Hands over the blocks that are complete so far.
    pub fn take(&mut self) -> Vec<Block> {
        self.router.splitter.take()
    }

    /// `None` unless it is between two puzzles, and no title or clue bears on the next.
    pub fn surroundings(&self) -> Option<Surroundings> {
        let Router { container, splitter, .. } = &self.router;
        let is_between_puzzles = self.lines.is_between_lines() && splitter.is_idle();
        is_between_puzzles
            .then(|| container.as_ref().map_or(Some(Surroundings::Plain), Container::surroundings))?
    }

    /// Counts lines that were whole puzzles, and were answered elsewhere. Returns the number and the end of the last.
    pub fn skip(&mut self, lines: usize, bytes: usize) -> (usize, u64) {
        let last = self.lines.skip(lines, bytes);
        self.router.splitter.note_an_answer(last.0);
        last
    }

    /// The titles in force that say something about the puzzles below them.
    pub fn titles(&self) -> &[Line] {
        self.router.splitter.titles()
    }
}

/// Sends each line to the container that it lies in, or else straight to the splitter.
struct Router<'a> {
    kinds: Kinds<'a>,
    container: Option<Container>,
    splitter: Splitter<'a>,
    is_live: bool,
    excess: Option<Error>,
}

impl Router<'_> {
    fn push(&mut self, line: Line) {
        self.excess = self.excess.take().or_else(|| limits::excess(self.splitter.rows(), &line));
        if self.excess.is_some() {
            return;
        }
        if self.splitter.has_given_up() {
            let message = format!(
                "the {} lines above this hold no puzzle, so the rest are not read",
                limits::MOST_IDLE_LINES
            );
            self.excess = Some(line.fault(0, message).coded(Code::NoPuzzle).into());
            return;
        }
        let is_bare_header = self.is_live && self.kinds.is_bare_header(&line);
        let unread = self.route(line);
        self.read_again(unread);
        if self.is_live && !is_bare_header {
            self.end_container();
            self.splitter.finish();
        }
    }

    fn read_again(&mut self, mut lines: VecDeque<Line>) {
        while let Some(line) = lines.pop_front() {
            self.route(line).into_iter().rev().for_each(|line| lines.push_front(line));
        }
    }

    /// Gives back the lines that a container has read past its end.
    fn route(&mut self, line: Line) -> VecDeque<Line> {
        if self.container.as_ref().is_none_or(Container::is_between_records)
            && !self.splitter.is_within_a_puzzle()
        {
            let started =
                Container::started_by(&line, self.container.as_ref(), self.splitter.block(), self.kinds);
            if started.is_some() {
                let held = self.container.take().map(|container| container.finish(self.kinds));
                self.take_items(held.unwrap_or_default());
                self.container = started;
            }
        }
        let Some(container) = &mut self.container else {
            self.splitter.push(line);
            return VecDeque::new();
        };
        let mut items = Vec::new();
        if container.push(line, self.kinds, &mut items).is_break() {
            self.container = None;
        }
        self.take_items(items)
    }

    fn take_items(&mut self, items: Vec<Item>) -> VecDeque<Line> {
        let mut unread = VecDeque::new();
        for item in items {
            match item {
                Item::Plain(line) => self.splitter.push(line),
                Item::Record(record) => self.splitter.push_record(record),
                Item::Refused(line, fault) => self.splitter.refuse(line, fault),
                Item::Unread(line) => unread.push_back(line),
            }
        }
        unread
    }

    fn end_container(&mut self) {
        while let Some(container) = self.container.take() {
            let unread = self.take_items(container.finish(self.kinds));
            self.read_again(unread);
        }
    }
}
