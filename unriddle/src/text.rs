//! Takes one query through a text: puzzles in, responses out, in order.

use std::ops::ControlFlow;

use unriddle_core::{Code, Error, Progress};
use unriddle_text::{Block, Format, Reader, Surroundings};

use crate::batches::Batches;
use crate::bulk::{BulkQuery, LineRun, Stretch};
use crate::pieces::{Piece, Pieces, unreadable};
use crate::response::Sink;
use crate::verbs::Answerer;
use crate::{Response, detect};

/// How much text is split into puzzles before those are answered. Split text takes far more memory.
const SPLIT_SIZE: usize = 256 << 10;

/// `Break` ends the input, with or without a fault.
type Flow<T> = ControlFlow<Result<(), Error>, T>;

pub(crate) fn answer(
    answerer: Answerer<'_>,
    input: Pieces<'_>,
    is_live: bool,
    sink: Sink<'_>,
) -> Result<(), Error> {
    TextRun { answerer, sink, batches: Batches::new(), answered: 0 }.read(input, is_live)
}

struct TextRun<'a, 's> {
    answerer: Answerer<'a>,
    sink: Sink<'s>,
    batches: Batches,
    answered: u64,
}

impl TextRun<'_, '_> {
    fn read(&mut self, mut input: Pieces<'_>, is_live: bool) -> Result<(), Error> {
        let context = self.answerer.context;
        let formats: Vec<&dyn Format> = context.kinds.iter().map(|kind| kind.format()).collect();
        // A machine waits for the answer to each line, so none may be held back as a title or as part of a puzzle.
        let takes_each_line_alone = is_live && context.is_for_a_machine && context.detail.is_bare();
        let mut text = Reader::new(&formats, context.told).live(takes_each_line_alone);
        let mut bulk =
            BulkQuery::of(self.answerer).map(|query| (query, query.shapes(&formats, Surroundings::Plain)));
        let (mut whole, mut used) = (Piece::default(), 0);
        loop {
            if used == whole.bytes().len() {
                input.advance(&mut whole).map_err(unreadable)?;
                used = 0;
            }
            let piece @ [_, ..] = &whole.bytes()[used..] else { break };
            let mut run = |text: &Reader<'_>, rest| {
                let (query, shapes) = bulk.as_mut()?;
                shapes.enter(text.surroundings()?);
                Some((*query, LineRun::at_start_of(rest, shapes)?))
            };
            let flow = if let Some((query, run)) = run(&text, piece) {
                self.answer_run(query, &run, &mut text, || input.read_ahead())
            } else {
                let (mut length, mut fed) = (0, Ok(()));
                for line in piece[..piece.len().min(SPLIT_SIZE)].split_inclusive(|&byte| byte == b'\n') {
                    (length, fed) = (length + line.len(), text.feed(line));
                    if fed.is_err() || run(&text, &piece[length..]).is_some() {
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
        if is_finished && self.answered == 0 {
            Err(Code::NoPuzzle.error("the input holds no puzzle"))
        } else {
            Ok(())
        }
    }

    /// Answers the puzzles that are complete, even if a fault in the text came after them.
    fn answer_fed(&mut self, text: &mut Reader<'_>, fed: Result<(), Error>) -> Flow<()> {
        self.answer(&text.take()).map_break(Ok)?;
        if fed.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(fed) }
    }

    /// Answers a run of lines, until one turns out to start something else. Gives the bytes that are dealt with.
    fn answer_run(
        &mut self,
        query: BulkQuery<'_>,
        run: &LineRun<'_>,
        text: &mut Reader<'_>,
        meanwhile: impl FnOnce(),
    ) -> Flow<usize> {
        let mut length = 0;
        let flow = query.answer(run, meanwhile, |stretch| {
            match stretch {
                Stretch::Answered { lines, bytes, responses } => {
                    length += bytes;
                    self.answer_fed(text, Ok(())).map_break(Some)?;
                    let (last, end) = text.skip(lines, bytes);
                    for (mut response, number) in responses.into_iter().zip(last + 1 - lines..) {
                        response.input_line = Some(number);
                        (self.sink)(response).map_break(|()| Some(Ok(())))?;
                    }
                    self.report(lines, end).map_break(|()| Some(Ok(())))?;
                }
                Stretch::Left { bytes } => {
                    length += bytes;
                    if let fed @ Err(_) = text.feed(&run.text[length - bytes..length]) {
                        self.answer_fed(text, fed).map_break(Some)?;
                    }
                }
            }
            let goes_on = text.surroundings().as_ref() == Some(&run.surroundings);
            if goes_on { ControlFlow::Continue(()) } else { ControlFlow::Break(None) }
        });
        flow.break_value().flatten().map_or_else(|| self.answer_fed(text, Ok(())), ControlFlow::Break)?;
        ControlFlow::Continue(length)
    }

    fn answer(&mut self, mut blocks: &[Block]) -> ControlFlow<()> {
        let answerer @ Answerer { context, query } = self.answerer;
        let answer = |block: &Block, sink: Sink<'_>| {
            let input_line = block.lines().next().map(|line| line.number);
            let mut sink = |response| sink(Response { input_line, ..response });
            match detect::kind_of(block, context) {
                Ok(kind) => answerer.text(&*context.kinds[kind], block, &mut sink),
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
            let size = if query.has_many_answers { 1 } else { self.batches.size() };
            let batch;
            (batch, blocks) = blocks.split_at(size.min(blocks.len()));
            if query.has_many_answers {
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

    /// Tells of progress, and breaks if the caller has cancelled.
    fn report(&mut self, puzzles: usize, bytes: u64) -> ControlFlow<()> {
        self.answered += puzzles as u64;
        let budget = self.answerer.context.budget;
        budget.report(Progress::Answered { puzzles: self.answered, bytes });
        if budget.is_cancelled() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}
