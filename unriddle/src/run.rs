//! Takes one request through its input: text or a picture in, responses out, in order.

use std::io::{self, Read};
use std::ops::ControlFlow;

use unriddle_core::wording::list;
use unriddle_core::{Budget, Error, Progress};
use unriddle_media::{SIGNATURE_LENGTH, is_picture};
use unriddle_text::{Block, Format, Reader, Stretch};
use unriddle_vision::GlyphModel;

use crate::adapter::{AnyJob, Sink};
use crate::batches::Batches;
use crate::bulk::Lot;
use crate::pictures::PictureRun;
use crate::pieces::{Piece, Pieces};
use crate::{Request, Response, Verb, detect, kinds};

/// How much text is split into puzzles before those are answered. Split text takes far more memory.
const SPLIT_SIZE: usize = 256 << 10;
const LARGEST_PICTURE_FILE: u64 = 1 << 30;

fn unreadable(cause: io::Error) -> Error {
    Error::new(format!("the input cannot be read: {cause}"))
}

/// `Break` ends the input, with or without a fault.
type Flow<T> = ControlFlow<Result<(), Error>, T>;

/// One request under way.
pub(crate) struct Run<'a, 'j> {
    request: &'a Request,
    budget: &'a Budget,
    jobs: &'a [Box<dyn AnyJob + 'j>],
    told: Option<usize>,
    sink: Sink<'a>,
    batches: Batches,
    answered: u64,
    /// A machine waits for the answer to each line, so none may be held back as a title or as part of a puzzle.
    pub takes_each_line_alone: bool,
}

impl<'a, 'j> Run<'a, 'j> {
    pub fn new(
        request: &'a Request,
        budget: &'a Budget,
        jobs: &'a [Box<dyn AnyJob + 'j>],
        told: Option<usize>,
        sink: Sink<'a>,
    ) -> Self {
        Self {
            request,
            budget,
            jobs,
            told,
            sink,
            batches: Batches::new(),
            answered: 0,
            takes_each_line_alone: false,
        }
    }

    /// Responds with a fault of the input as a whole.
    pub fn fail(&mut self, error: Error) {
        let _ = (self.sink)(Response::failure(self.told.map(|told| kinds()[told].kind.name), error));
    }

    pub fn views(&mut self, files: &[&[u8]]) -> Result<(), Error> {
        let kind =
            self.told.ok_or_else(|| Error::new("say which kind of puzzle the pictures show together"))?;
        let _ = self.jobs[kind].answer_views(files, self.sink);
        Ok(())
    }

    /// Answers an input. Fails where the input as a whole is at fault, rather than one puzzle in it.
    pub fn read(&mut self, mut input: impl Read, glyphs: &GlyphModel) -> Result<(), Error> {
        // A short line of text must be answered without waiting for more.
        let mut start = Vec::new();
        while start.len() < SIGNATURE_LENGTH && !(start.ends_with(b"\n") && start.is_ascii()) {
            if input.by_ref().take(1).read_to_end(&mut start).map_err(unreadable)? == 0 {
                break;
            }
        }
        if !is_picture(&start) {
            let corrects_nothing = !self.request.set.is_empty() && self.request.pictured_attempt().is_none();
            if corrects_nothing || self.request.debug {
                let option = if self.request.debug { "--debug" } else { "--set" };
                return Err(Error::new(format!("{option} is for pictures, and this input is text")));
            }
            return self.read_text(Pieces::new(start.chain(input)));
        }
        if input.take(LARGEST_PICTURE_FILE).read_to_end(&mut start).map_err(unreadable)? as u64
            == LARGEST_PICTURE_FILE
        {
            return Err(Error::new("the picture file is larger than 1 GiB"));
        }
        let Self { request, budget, jobs, told, .. } = *self;
        PictureRun { request, budget, jobs, told, glyphs }.answer(&start, self.sink)
    }

    fn read_text(&mut self, mut input: Pieces<impl Read>) -> Result<(), Error> {
        let jobs = self.jobs;
        let formats: Vec<&dyn Format> = jobs.iter().map(|job| job.format()).collect();
        let mut text = Reader::new(&formats, self.told).live(self.takes_each_line_alone);
        let mut kinds = (0..jobs.len()).filter(|&kind| self.told.is_none_or(|told| told == kind));
        let in_bulk = kinds.find_map(|kind| Some((kind, jobs[kind].bare_lines()?)));
        let (mut whole, mut used) = (Piece::default(), 0);
        loop {
            if used == whole.bytes().len() {
                input.advance(&mut whole).map_err(unreadable)?;
                used = 0;
            }
            let piece @ [_, ..] = &whole.bytes()[used..] else { break };
            let lot = |text: &Reader<'_>, rest| {
                let (kind, bare) = in_bulk.filter(|_| text.is_between_puzzles())?;
                Some((kind, bare.at_start_of(rest)?))
            };
            let flow = if let Some((kind, lot)) = lot(&text, piece) {
                self.answer_lot(kind, &lot, &mut text, || input.read_ahead())
            } else {
                let (mut length, mut fed) = (0, Ok(()));
                for line in piece[..piece.len().min(SPLIT_SIZE)].split_inclusive(|&byte| byte == b'\n') {
                    (length, fed) = (length + line.len(), text.feed(line));
                    if fed.is_err() || lot(&text, &piece[length..]).is_some() {
                        break;
                    }
                }
                self.answer_fed(&mut text, fed).map_continue(|()| length)
            };
            match flow {
                ControlFlow::Continue(length) => used += length,
                ControlFlow::Break(result) => return result,
            }
        }
        let ending = text.finish();
        let is_finished = self.answer(&text.take()).is_continue();
        ending?;
        if is_finished && self.answered == 0 { Err(Error::new("the input holds no puzzle")) } else { Ok(()) }
    }

    /// Answers the puzzles that are complete, even if a fault in the text came after them.
    fn answer_fed(&mut self, text: &mut Reader<'_>, fed: Result<(), Error>) -> Flow<()> {
        self.answer(&text.take()).map_break(Ok)?;
        if fed.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(fed) }
    }

    /// Answers bare lines, until one turns out to start something else. Gives the bytes that are dealt with.
    fn answer_lot(
        &mut self,
        kind: usize,
        lot: &Lot<'_>,
        text: &mut Reader<'_>,
        meanwhile: impl FnOnce(),
    ) -> Flow<usize> {
        let mut length = 0;
        let flow = lot.solve(meanwhile, |stretch| {
            match stretch {
                Stretch::Solved { lines, puzzles } => {
                    length += puzzles * lot.stride;
                    self.answer_fed(text, Ok(())).map_break(Some)?;
                    let (last, end) = text.skip(puzzles, puzzles * lot.stride);
                    let (line, input_line) = (Some(lines), Some(last + 1 - puzzles));
                    let response =
                        Response { line, input_line, ..Response::ok(Some(kinds()[kind].kind.name)) };
                    (self.sink)(response).map_break(|()| Some(Ok(())))?;
                    self.report(puzzles, end).map_break(|()| Some(Ok(())))?;
                }
                Stretch::Left => {
                    length += lot.stride;
                    if let fed @ Err(_) = text.feed(&lot.text[length - lot.stride..length]) {
                        self.answer_fed(text, fed).map_break(Some)?;
                    }
                }
            }
            if text.is_between_puzzles() { ControlFlow::Continue(()) } else { ControlFlow::Break(None) }
        });
        flow.break_value().flatten().map_or_else(|| self.answer_fed(text, Ok(())), ControlFlow::Break)?;
        ControlFlow::Continue(length)
    }

    fn answer(&mut self, mut blocks: &[Block]) -> ControlFlow<()> {
        let (jobs, told) = (self.jobs, self.told);
        let answer = |block: &Block, sink: Sink<'_>| {
            let input_line = block.lines().next().map(|line| line.number);
            let mut sink = |response| sink(Response { input_line, ..response });
            match detect::kind_of(block, jobs, told) {
                Ok(kind) => jobs[kind].answer_text(block, &mut sink),
                Err(error) => sink(Response::failure(None, error)),
            }
        };
        let only_response = |block: &Block| {
            let mut only = None;
            let _ = answer(block, &mut |response| {
                only = Some(response);
                ControlFlow::Continue(())
            });
            only
        };
        while !blocks.is_empty() {
            let size = if self.request.streams() { 1 } else { self.batches.size() };
            let batch;
            (batch, blocks) = blocks.split_at(size.min(blocks.len()));
            if self.request.streams() {
                answer(&batch[0], self.sink)?;
            } else {
                self.batches.map(batch, only_response).into_iter().flatten().try_for_each(&mut *self.sink)?;
            }
            self.report(
                batch.len(),
                batch.last().and_then(|block| block.lines().next_back()).map_or(0, |line| line.end),
            )?;
        }
        ControlFlow::Continue(())
    }

    pub fn generate(&mut self) -> Result<(), Error> {
        let able = || {
            list(
                kinds().iter().filter(|info| info.verbs.contains(&Verb::Generate)).map(|info| info.kind.name),
                "or",
            )
        };
        let kind = self.told.filter(|&kind| kinds()[kind].verbs.contains(&Verb::Generate));
        let job =
            &self.jobs[kind.ok_or_else(|| Error::new(format!("the kind to generate must be {}", able())))?];
        let end = self.request.first.checked_add(self.request.count.unwrap_or(1));
        let mut indices = self.request.first
            ..end.ok_or_else(|| Error::new("--first and --count go beyond the last index"))?;
        while !indices.is_empty() {
            let batch: Vec<u64> = indices.by_ref().take(self.batches.size()).collect();
            let made: Vec<Response> = self
                .batches
                .map(&batch, |&index| job.generate(index))
                .into_iter()
                .collect::<Result<_, _>>()?;
            if made.into_iter().try_for_each(&mut *self.sink).is_break()
                || self.report(batch.len(), 0).is_break()
            {
                break;
            }
        }
        Ok(())
    }

    /// Tells of progress, and breaks if the caller has cancelled.
    fn report(&mut self, puzzles: usize, bytes: u64) -> ControlFlow<()> {
        self.answered += puzzles as u64;
        self.budget.report(Progress::Answered { puzzles: self.answered, bytes });
        if self.budget.is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
