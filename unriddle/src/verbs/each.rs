//! Gets one puzzle, from text or from pictures, and has a query's task done with it.

use std::cell::RefCell;
use std::ops::ControlFlow;
use std::sync::Arc;

use unriddle_core::wording::{counted, list};
use unriddle_core::{Code, Error, Search, Step, message, option};
use unriddle_media::decode;
use unriddle_text::Block;

use super::pictured::{Source, opening};
use super::subject::{Subject, step_response};
use super::{mazes, record, tasks};
use crate::Response;
use crate::adapter::{AnyKind, AnyPuzzle, Ask, Detection, Shown};
use crate::command::{Context, Query, Task};
use crate::response::{SharedSink, Sink};
use crate::view::View;

#[derive(Clone, Copy)]
pub(crate) struct Answerer<'a> {
    pub context: &'a Context<'a>,
    pub query: &'a Query<'a>,
}

impl<'a> Answerer<'a> {
    pub fn text(self, kind: &'a dyn AnyKind, block: &Block, sink: Sink<'_>) -> ControlFlow<()> {
        let name = kind.info().kind.name;
        if let Task::Advise { ask: Ask::Check { .. }, attempt: None, .. } = self.query.task
            && let Some(audit) = mazes::audit(kind, block, self.context)
        {
            return sink(audit.unwrap_or_else(|error| Response::failure(Some(name), error)));
        }
        if matches!(self.query.task, Task::Open)
            && let Some(opened) = mazes::unended(kind, block)
        {
            return sink(opened);
        }
        let parse = |search: &mut Search<'_>| {
            let name = block.header.as_ref().map(|header| header.name);
            Ok(Subject { name, ..Subject::new(kind, kind.parse(block, search)?, self.context.detail) })
        };
        self.run(name, parse, sink)
    }

    /// Answers the one puzzle that some picture files show together.
    pub fn views(self, kind: &'a dyn AnyKind, files: &[&[u8]], sink: Sink<'_>) -> ControlFlow<()> {
        let (name, views) = (kind.info().kind.name, kind.info().views);
        let read = |search: &mut Search<'_>| {
            let refusal = || Code::Unsupported.error(format!("{name} is not read from several pictures"));
            if files.len() != views.len() {
                let (wanted, sides, given) =
                    (counted(views.len(), "picture"), list(views, "and"), files.len());
                let lack = format!("a {name} is read from {wanted}, of {sides}, not from {given}");
                return Err(if views.is_empty() { refusal() } else { Code::Missing.error(lack) });
            }
            let decoded = (1..).zip(files).map(|(number, file)| {
                decode(file).map_err(|error| error.within(format!("picture {number}")))
            });
            let found = kind.read_picture(Shown::Views(decoded.collect::<Result<_, _>>()?), search)?;
            Ok(Subject::new(kind, found.ok_or_else(refusal)?.parsed?, self.context.detail))
        };
        self.run(name, read, sink)
    }

    /// Answers what a kind has found in a picture.
    pub fn picture(
        self,
        kind: &'a dyn AnyKind,
        found: Detection<AnyPuzzle<'a>>,
        source: Source,
        sink: Sink<'_>,
    ) -> ControlFlow<()> {
        let (name, is_opening) = (Some(kind.info().kind.name), matches!(self.query.task, Task::Open));
        if let Some(mut opening) = is_opening.then(|| opening(&found)).flatten() {
            opening.photo = Some(source.pixels);
            return sink(Response {
                notes: opening.notes.clone(),
                opening: Some(opening.into()),
                ..Response::ok(name)
            });
        }
        let error = match found.parsed {
            Ok(parsed) => {
                let reading = found.grid.and_then(|grid| grid.reading);
                let subject = Subject::pictured(kind, parsed, source, reading, self.context.detail);
                return self.run(subject.kind_name(), |_| Ok(subject), sink);
            }
            Err(error) => error,
        };
        // On the page, the user answers a question about a photo by touching it.
        let is_shown = found.is_photo && self.query.is_for_the_page && !error.is_out_of_budget();
        let mut response = Response::failure(name, error);
        if found.grid.is_some() {
            response.notes.extend(source.name());
        } else {
            response.facts.extend(source.page_fact());
        }
        if is_shown && is_opening {
            response.opening = Some(source.opening().into());
        } else if is_shown {
            response.view =
                Some(Box::new(View { painting: Some(Arc::clone(&source.pixels)), ..View::default() }));
        }
        sink(response)
    }

    /// Gets a puzzle and answers it, all on one clock.
    fn run(
        self,
        kind: &'static str,
        obtain: impl FnOnce(&mut Search<'_>) -> Result<Subject<'a>, Error>,
        sink: Sink<'_>,
    ) -> ControlFlow<()> {
        // Both the steps and the solutions of one search go to the sink, which must hear nothing after a `Break`.
        let sink = RefCell::new((sink, ControlFlow::Continue(())));
        let send = |response: Response| {
            let (sink, flow) = &mut *sink.borrow_mut();
            if flow.is_continue() {
                *flow = sink(response);
            }
            *flow
        };
        let mut tracer = |step: Step| send(step_response(kind, &step, self.context.detail));
        let mut search = Search::new(self.context.budget);
        let subject = match obtain(&mut search) {
            Ok(subject) => subject,
            Err(error) => return send(Response::failure(Some(kind), error)),
        };
        if self.query.is_recorded {
            let work = |search: &mut Search<'_>, send: SharedSink<'_>| self.answer(&subject, search, send);
            return send(record::answer(&subject, self.query.task, self.context.budget, &work, &send));
        } else if self.query.task.is_traced() {
            search = search.traced(&mut tracer);
        }
        let last = self.answer(&subject, &mut search, &send);
        send(subject.with_effort(last.unwrap_or_else(|error| subject.failure(error)), &search))
    }

    /// The last response about a puzzle. Any that come before it go to `send`.
    fn answer(
        self,
        subject: &Subject<'_>,
        search: &mut Search<'_>,
        send: SharedSink<'_>,
    ) -> Result<Response, Error> {
        let corrects_attempt =
            matches!(self.query.task, Task::Advise { .. }) && subject.kind.info().reads_grids;
        if !self.query.fixes.is_empty() && subject.reading.is_none() && !corrects_attempt {
            return Err(Code::Conflict.error(message!(option("set"), " is for pictures of grid puzzles")));
        }
        match subject.puzzle().as_any().downcast_ref() {
            Some(maze) => mazes::answer(maze, subject, self.query, self.context, search, send),
            None => tasks::answer(subject, self.query, self.context, search, send),
        }
    }
}
