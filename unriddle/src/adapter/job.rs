//! Carries out one request for puzzles of one kind.

use std::ops::ControlFlow;
use std::sync::Arc;

use unriddle_core::wording::list;
use unriddle_core::{Budget, Count, Error, OutOfBudget, Outcome, Search, Step};
use unriddle_media::{RgbImage, decode};
use unriddle_text::{Block, Format, Parse};
use unriddle_vision::{Candidate, Claim, Fix, GlyphModel, Guess};

use super::answer::{self, Subject};
use super::making::{self, Maker};
use super::{
    Answer, AnyJob, Beholding, Counting, Entry, Sink, Turn, Whereabouts, reading, teaching, walking,
};
use crate::bulk::BareLines;
use crate::play::Opening;
use crate::{Detail, Request, Response, Verb, kinds, options};

pub(super) struct Job<'a, P: Parse> {
    entry: &'a Entry<P>,
    request: &'a Request,
    budget: &'a Budget,
    glyphs: &'a GlyphModel,
    format: P::Format,
    /// Options that suit another kind are an error only once a puzzle of this kind turns up.
    solving: Result<P::SolveOptions, Error>,
    maker: Option<Box<dyn Maker<P>>>,
}

impl<'a, P: Parse> Job<'a, P> {
    pub fn new(
        entry: &'a Entry<P>,
        request: &'a Request,
        budget: &'a Budget,
        glyphs: &'a GlyphModel,
    ) -> Result<Self, Error> {
        let name = P::KIND.name;
        let is_generating = request.verb == Verb::Generate;
        let is_meant = request.kind.as_ref().is_some_and(|kind| kind.eq_ignore_ascii_case(name));
        let making = entry.making.as_ref().filter(|_| is_generating && is_meant);
        let maker = making.map(|making| (making.prepare)(request)).transpose()?;
        let format = if is_generating { P::Format::default() } else { options::fill(request, name)? };
        let solving = refuse_foreign_options(request, name).and_then(|()| options::fill(request, name));
        Ok(Self { entry, request, budget, glyphs, format, solving, maker })
    }

    /// Gets a puzzle and answers it, all on one clock. Fails, without responding, if there is no puzzle.
    fn run(
        &self,
        sink: Sink<'_>,
        obtain: impl FnOnce(&mut Search<'_>) -> Result<Subject<P>, Error>,
    ) -> Result<ControlFlow<()>, Error> {
        // Both the steps and the solutions of one search go to the sink, which must hear nothing after a `Break`.
        let sink = std::cell::RefCell::new((sink, ControlFlow::Continue(())));
        let send = |response: Response| {
            let (sink, flow) = &mut *sink.borrow_mut();
            if flow.is_continue() {
                *flow = sink(response);
            }
            *flow
        };
        let mut tracer = |step: Step| send(answer::step::<P>(&step, self.request.detail));
        let mut search = Search::new(self.budget);
        let subject = obtain(&mut search)?;
        if self.request.trace && self.request.verb == Verb::Solve {
            search = search.traced(&mut tracer);
        }
        let last = self.answer(&subject, &mut search, &send).unwrap_or_else(|error| subject.failure(error));
        Ok(send(last))
    }

    /// The last response about a puzzle. Any that come before it go to `send`.
    fn answer(
        &self,
        subject: &Subject<P>,
        search: &mut Search<'_>,
        send: &dyn Fn(Response) -> ControlFlow<()>,
    ) -> Result<Response, Error> {
        let puzzle = subject.puzzle();
        let reads_attempt = self.entry.teaching.is_some() && self.request.verb != Verb::Verify;
        if !self.request.set.is_empty() && subject.seen.is_none() && !reads_attempt {
            return Err(Error::new("--set is for pictures of grid puzzles"));
        }
        match self.request.verb {
            Verb::Solve if self.request.all => self.list(subject, search, send),
            Verb::Solve => self.solve(subject, search, send),
            Verb::Count => Ok(subject.count(&(self.counting()?.count)(puzzle, self.request.limit, search)?)),
            Verb::Read if self.request.game.is_some() => Ok(self.entry.playing.opened(subject)),
            Verb::Draw if self.request.game.is_some() => Ok(subject.painted(subject.board(), None)),
            Verb::Draw => Ok(subject.board()),
            Verb::Prompt | Verb::Verify => self.entry.quiz(self.request, subject, search),
            Verb::Read | Verb::Generate | Verb::Convert | Verb::Words => {
                subject.converted(self.entry.exporting, self.request.format.as_deref(), search)
            }

            verb @ (Verb::Check | Verb::Hint | Verb::Explain | Verb::Grade) => {
                match (verb, &self.entry.walking, self.entry.measuring) {
                    (Verb::Grade, _, Some(measure)) => return Ok(subject.measured(measure(puzzle, search)?)),
                    (Verb::Grade, ..) | (_, None, _) => {}
                    (_, Some(walking), _) => return (walking.answer)(self.request, subject, search),
                }
                let able =
                    kinds().iter().filter(|info| info.verbs.contains(&verb)).map(|info| info.kind.name);
                let refusal =
                    || Error::new(format!("{verb} is for {}, not {}", list(able, "and"), P::KIND.name));
                let teach = self.entry.teaching.ok_or_else(refusal)?;
                let pictured = self.pictured_attempt(subject).map_err(|error| error.within("the attempt"))?;
                teaching::answer(teach, self.request, subject, pictured.as_ref(), search)
            }
        }
    }

    fn solve(
        &self,
        subject: &Subject<P>,
        search: &mut Search<'_>,
        send: &dyn Fn(Response) -> ControlFlow<()>,
    ) -> Result<Response, Error> {
        let (puzzle, options, mut last) = (subject.puzzle(), self.solve_options()?, None);
        puzzle.vet(options)?;
        if let Some(doubt) = subject.doubt().filter(|_| self.request.is_for_a_machine()) {
            return Err(doubt.clone());
        }
        let queries = puzzle.answer_queries(options, search, &mut |reply| {
            last.replace(answer::reply::<P>(reply, self.request.detail))
                .map_or(ControlFlow::Continue(()), send)
        });
        match (queries, last) {
            (Some(Ok(())), Some(last)) => Ok(last),
            (Some(Err(error)), last) => {
                let _ = last.map(send);
                Err(error)
            }
            _ => Ok(subject.outcome(puzzle.solve_with(options, search))),
        }
    }

    /// The request's attempt, if that is a picture, with the request's corrections.
    fn pictured_attempt(&self, subject: &Subject<P>) -> Result<Option<Subject<P>>, Error> {
        let Some((file, seeing)) = self.request.pictured_attempt().zip(self.entry.reading.as_ref()) else {
            return Ok(None);
        };
        let (fixes, others): (Vec<Fix>, _) =
            self.request.fixes()?.into_iter().partition(|fix| fix.puzzle <= Some(1));
        if let Some(other) = others.first().filter(|_| subject.seen.is_none()) {
            return Err(other.refusal("only the picture's first puzzle is read"));
        }
        let read = |grid: &Candidate<'_>, fixes: &[Fix]| {
            (seeing.read)(grid, &self.format, fixes, &mut Search::new(self.budget))
        };
        let (reading, pixels) = reading::first_in(file, self.glyphs, &fixes, read)?;
        let at = Whereabouts { pixels: pixels.into(), page: None, number: None };
        let pictured = reading::subject(reading, seeing.spell_entry, at, self.request.detail);
        let adds_a_given = |fix: &&Fix| {
            fix.role.is_none() && pictured.is_entry(fix) == Some(true) && subject.is_entry(fix) == Some(false)
        };
        match fixes.iter().find(adds_a_given) {
            Some(fix) => {
                Err(fix
                    .refusal("this is an entry here, but not in the puzzle's picture: add :entry or :given"))
            }
            None => Ok(Some(pictured)),
        }
    }

    fn list(
        &self,
        subject: &Subject<P>,
        search: &mut Search<'_>,
        send: &dyn Fn(Response) -> ControlFlow<()>,
    ) -> Result<Response, Error> {
        let (counting, options, limit) = (self.counting()?, self.solve_options()?, self.request.limit);
        let mut found = 0u64;
        let mut visit = |solution: &P::Solution| {
            found += 1;
            send(subject.one_of_many(solution, found, counting.as_pictures))?;
            if limit.is_some_and(|limit| found >= limit) {
                ControlFlow::Break(())
            } else {
                ControlFlow::Continue(())
            }
        };
        if let Err(OutOfBudget) = (counting.list)(subject.puzzle(), options, search, &mut visit) {
            return Err(Error::out_of_budget(format!("out of time after listing {found} solutions")));
        }
        let reason = (found == 0).then(|| {
            match search.untraced(|search| subject.puzzle().solve_with(options, search)) {
                Outcome::Unsolvable(reason) => reason,
                _ => "the search found none".to_owned(),
            }
        });
        Ok(subject.total(&Count::limited(found.into(), limit), reason))
    }

    fn solve_options(&self) -> Result<&P::SolveOptions, Error> {
        self.solving.as_ref().map_err(Error::clone)
    }

    fn counting(&self) -> Result<&Counting<P>, Error> {
        self.entry.counting.as_ref().ok_or_else(|| {
            Error::new(format!("the solutions of a {} cannot be counted or listed", P::KIND.name))
        })
    }
}

/// Options that settle how text is read may be meant for other puzzles in the input. The rest must be this kind's.
fn refuse_foreign_options(request: &Request, kind: &str) -> Result<(), Error> {
    for name in request.options.keys() {
        let mut offers =
            kinds().iter().flat_map(|info| info.options.iter().map(move |option| (info.kind.name, option)));
        if !offers.any(|(owner, option)| {
            option.name == *name
                && option.verbs.contains(&request.verb)
                && (owner == kind || option.verbs.contains(&Verb::Read))
        }) {
            return Err(Error::new(format!("{kind} has no option --{name}")));
        }
    }
    Ok(())
}

impl<P: Parse> AnyJob for Job<'_, P> {
    fn format(&self) -> &dyn Format {
        &self.format
    }

    fn check_options(&self) -> Result<(), Error> {
        self.solve_options().map(drop)
    }

    fn accepts(&self, block: &Block) -> bool {
        P::from_block(block, &self.format, &mut Search::new(self.budget)).is_ok()
    }

    fn answer_text(&self, block: &Block, sink: Sink<'_>) -> ControlFlow<()> {
        if let Some(walking) = self
            .entry
            .walking
            .as_ref()
            .filter(|_| self.request.verb == Verb::Check && self.request.attempt.is_none())
            && let Some(judged) =
                (walking.inspect)(block, &self.format, &mut Search::new(self.budget)).transpose()
        {
            let respond = |judgement| walking::inspected::<P>(&judgement, self.request.detail);
            return sink(judged.map_or_else(|error| Response::failure(Some(P::KIND.name), error), respond));
        }
        let parse = |search: &mut Search<'_>| {
            let mut subject = Subject::new(P::from_block(block, &self.format, search)?, self.request.detail);
            subject.name = block.header.as_ref().map(|header| header.name);
            Ok(subject)
        };
        self.run(sink, parse).unwrap_or_else(|error| sink(Response::failure(Some(P::KIND.name), error)))
    }

    fn answer_views(&self, files: &[&[u8]], sink: Sink<'_>) -> ControlFlow<()> {
        let read = |_: &mut Search<'_>| {
            let name = P::KIND.name;
            let viewing = self
                .entry
                .viewing
                .as_ref()
                .ok_or_else(|| Error::new(format!("{name} is not read from several pictures")))?;
            if files.len() != viewing.views.len() {
                let (views, given) = (viewing.views, files.len());
                return Err(Error::new(format!(
                    "a {name} is read from {} pictures, of {}, not from {given}",
                    views.len(),
                    list(views, "and")
                )));
            }
            let decoded = (1..).zip(files).map(|(number, file)| {
                decode(file).map_err(|error| error.within(&format!("picture {number}")))
            });
            Ok(Subject::new((viewing.read)(decoded.collect::<Result<_, _>>()?)?, self.request.detail))
        };
        self.run(sink, read).unwrap_or_else(|error| sink(Response::failure(Some(P::KIND.name), error)))
    }

    fn bare_lines(&self) -> Option<BareLines> {
        let Request { verb, detail, .. } = self.request;
        let is_wanted = (*verb, *detail) == (Verb::Solve, Detail::Lines)
            && !self.request.streams()
            && self.solving.is_ok();
        self.entry.in_bulk.filter(|_| is_wanted)?(&self.format)
    }

    fn read_grid(&self, grid: &Candidate<'_>, fixes: &[Fix]) -> Result<Option<(Claim, Answer<'_>)>, Error> {
        let Some(seeing) = &self.entry.reading else { return Ok(None) };
        let guess = (seeing.read)(grid, &self.format, fixes, &mut Search::new(self.budget))?;
        if self.request.game.is_some()
            && self.request.verb == Verb::Read
            && let Some((claim, opening)) =
                guess.as_ref().and_then(|guess| self.entry.playing.seen(guess, seeing))
        {
            let answer = |at: Whereabouts, sink: Sink<'_>| {
                sink(opening.with_photo(at.pixels).into_response(P::KIND.name))
            };
            return Ok(Some((claim, Box::new(answer))));
        }
        Ok(guess.map(|Guess { claim, reading, .. }| {
            let answer = move |at: Whereabouts, sink: Sink<'_>| {
                let notes = Vec::from_iter(at.name());
                let subject = reading
                    .map(|reading| reading::subject(reading, seeing.spell_entry, at, self.request.detail));
                self.run(sink, |_| subject).unwrap_or_else(|error| {
                    sink(Response { notes, ..Response::failure(Some(P::KIND.name), error) })
                })
            };
            (claim, Box::new(answer) as Answer<'_>)
        }))
    }

    fn sight(&self, grid: &Candidate<'_>) -> Result<Option<(Claim, Opening)>, Error> {
        let Some(seeing) = &self.entry.reading else { return Ok(None) };
        let guess = (seeing.read)(grid, &self.format, &[], &mut Search::new(self.budget))?;
        // A board with markings of another puzzle has no game, but its claim still counts against others.
        Ok(guess.map(|guess| {
            self.entry.playing.seen(&guess, seeing).unwrap_or((guess.claim, Opening::default()))
        }))
    }

    fn reads_grids(&self) -> bool {
        self.entry.reading.is_some()
    }

    fn read_whole(&self, pixels: &Arc<RgbImage>, turn: Turn) -> Option<Answer<'_>> {
        let Beholding { exactly, roughly, paint } = self.entry.beholding.as_ref()?;
        let read = if turn == Turn::First { exactly } else { roughly };
        let parsed = read(pixels, &self.format, self.request.kind.is_some(), &mut Search::new(self.budget))
            .transpose()?;
        Some(Box::new(move |at: Whereabouts, sink: Sink<'_>| {
            // On the page, the user answers a question about a photo by touching it.
            let shown = (turn == Turn::Last && self.request.game.is_some()).then(|| Arc::clone(&at.pixels));
            let page = at.page;
            let subject = parsed.map(|mut parsed| {
                parsed.notes.splice(..0, at.name());
                parsed.facts.extend(at.page.map(|page| ("page".to_owned(), page.into())));
                Subject::new(parsed, self.request.detail).over(at.pixels, *paint)
            });
            self.run(sink, |_| subject)
                .unwrap_or_else(|error| sink(reading::refusal::<P>(error, self.request.verb, page, shown)))
        }))
    }

    fn generate(&self, index: u64) -> Result<Response, Error> {
        let maker =
            self.maker.as_ref().ok_or_else(|| Error::new(format!("{} cannot be generated", P::KIND.name)))?;
        self.check_options()?;
        making::answer(self.entry, &**maker, (self.request, self.budget), index)
    }
}
