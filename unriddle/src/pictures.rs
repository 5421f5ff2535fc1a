//! Takes one query through a picture file: its pages, the puzzles on each, and the user's corrections.

use std::mem::take;
use std::ops::ControlFlow::{self, Break, Continue};
use std::sync::Arc;

use unriddle_core::wording::{counted, list};
use unriddle_core::{Code, Error, OutOfBudget, Search, message};
use unriddle_media::{Pages, RgbImage};
use unriddle_vision::{Candidate, Evidence, Fix};

use crate::adapter::{AnyKind, AnyPuzzle, Detection, Shown};
use crate::command::Context;
use crate::grids::{NO_LONGER_A_PUZZLE, clearest_grid, nothing_found};
use crate::response::Sink;
use crate::stages::{self, Stage};
use crate::verbs::{Answerer, Source, mazes};
use crate::{Response, kinds};

/// Every way into the decoders, the readers and the rasteriser tests this, so that a build without them links none.
pub(crate) const ARE_READ: bool = cfg!(feature = "pictures");

/// What such a build says instead.
pub(crate) fn not_read() -> Error {
    Code::Unsupported.error("this build reads no pictures")
}

/// Answers each puzzle in the file. A page that may have held one gets an error in its place.
pub(crate) fn answer(answerer: Answerer<'_>, file: &[u8], sink: Sink<'_>) -> Result<(), Error> {
    if !ARE_READ {
        return Err(not_read());
    }
    let (readers, pages) = (readers(answerer.context)?, Pages::open(file)?);
    let mut run = PictureRun {
        answerer,
        sink,
        readers,
        puzzles: 0,
        refusal: None,
        unread: Vec::new(),
        stages: Vec::new(),
    };
    for index in 0..pages.count() {
        if answerer.context.budget.is_cancelled() {
            return Err(OutOfBudget.into());
        }
        let flow = match run.answer_page(&pages, index) {
            Err(error) if pages.count() > 1 => {
                run.unread.push((index + 1, error));
                run.report_unread()
            }
            flow => flow?,
        };
        if flow.is_break() {
            return Ok(());
        }
    }
    let error = match (run.refusal, answerer.query.fixes.iter().find(|fix| fix.puzzle > Some(run.puzzles))) {
        (Some(refusal), _) if run.puzzles == 0 => refusal,
        (_, Some(fix)) => fix.refusal(format!("the input has only {}", counted(run.puzzles, "puzzle"))),
        _ => return Ok(()),
    };
    let _ =
        (run.sink)(Response { stages: run.stages, ..Response::failure(answerer.context.told_name(), error) });
    Ok(())
}

/// The kinds that are asked about a picture.
fn readers<'a>(context: &'a Context<'_>) -> Result<Vec<&'a dyn AnyKind>, Error> {
    if let Some(info) = context.told.map(|told| &kinds()[told]).filter(|info| !info.reads_pictures) {
        let (name, views, sides) = (info.kind.name, info.views.len(), list(info.views, "and"));
        return Err(Code::Unsupported.error(match views {
            0 => format!("{name} cannot be read from a picture: give the puzzle as text"),
            _ => format!("a {name} is read from {views} pictures together, of {sides}"),
        }));
    }
    Ok(context.candidates().map(|(_, kind)| kind).filter(|kind| kind.info().reads_pictures).collect())
}

struct PictureRun<'a, 's> {
    answerer: Answerer<'a>,
    sink: Sink<'s>,
    readers: Vec<&'a dyn AnyKind>,
    /// How many have been answered.
    puzzles: usize,
    /// Why the likeliest page so far has no puzzle.
    refusal: Option<Error>,
    /// The pages since the last puzzle that may have held one, each with its number and its error.
    unread: Vec<(usize, Error)>,
    /// What goes out with the next response.
    stages: Vec<Stage>,
}

impl<'a> PictureRun<'a, '_> {
    fn read(
        &self,
        kind: &'a dyn AnyKind,
        shown: Shown<'_, '_>,
    ) -> Result<Option<Detection<AnyPuzzle<'a>>>, Error> {
        kind.read_picture(shown, &mut Search::new(self.answerer.context.budget))
    }

    /// Each unread page counts as a puzzle, so that those after it keep their numbers.
    fn report_unread(&mut self) -> ControlFlow<()> {
        for (page, error) in take(&mut self.unread) {
            self.puzzles += 1;
            let advice = error.advice().map(|advice| message!("; ", advice.clone()).advisory());
            let error = error.with_advice(message!("this is page {page}", advice.unwrap_or_default()));
            let mut response = Response::failure(self.answerer.context.told_name(), error);
            response.facts.insert("page".to_owned(), page.into());
            (self.sink)(Response { stages: take(&mut self.stages), ..response })?;
        }
        Continue(())
    }

    /// Answers the puzzle that a whole page shows, if there is one.
    fn answer_whole(&mut self, mut source: Source, is_photo: bool) -> Result<Option<ControlFlow<()>>, Error> {
        for kind in self.readers.clone() {
            let shown = if is_photo { Shown::Photo(&source.pixels) } else { Shown::Pixels(&source.pixels) };
            let Some(found) = self.read(kind, shown)? else { continue };
            if let Some(fix) = self.answerer.query.fixes.first() {
                return Err(fix.refusal("only the cells of a grid puzzle can be corrected"));
            }
            if self.report_unread().is_break() {
                return Ok(Some(Break(())));
            }
            self.puzzles += 1;
            source.number = source.page.map(|_| self.puzzles);
            if self.answerer.query.debug {
                let search = &mut Search::new(self.answerer.context.budget);
                self.stages.extend(mazes::stages(kind, &source, is_photo, search)?);
            }
            let mut sink = |response| (self.sink)(Response { stages: take(&mut self.stages), ..response });
            return Ok(Some(self.answerer.picture(kind, found, source, &mut sink)));
        }
        Ok(None)
    }

    /// Says so if the picture is one of the several that a puzzle is read from.
    fn report_view(&mut self, picture: &RgbImage) -> Result<bool, Error> {
        let context = self.answerer.context;
        for (_, kind) in context.candidates().filter(|(_, kind)| !kind.info().views.is_empty()) {
            if let Some(Detection { parsed: Err(error), .. }) = self.read(kind, Shown::View(picture))? {
                let response = Response::failure(Some(kind.info().kind.name), error);
                let _ = (self.sink)(Response { stages: take(&mut self.stages), ..response });
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn answer_page(&mut self, pages: &Pages<'_>, index: usize) -> Result<ControlFlow<()>, Error> {
        let (pixels, page) = (Arc::new(pages.page(index)?), (pages.count() > 1).then_some(index + 1));
        let (query, source) =
            (self.answerer.query, |number| Source { pixels: Arc::clone(&pixels), page, number });
        let readers: Vec<_> = self.readers.iter().copied().filter(|kind| kind.info().reads_grids).collect();
        // A picture that is really data cannot be mistaken, so that is tried before grids are looked for.
        for is_photo in [false].into_iter().chain(readers.is_empty().then_some(true)) {
            if let Some(flow) = self.answer_whole(source(None), is_photo)? {
                return Ok(flow);
            }
        }
        let evidence = Evidence::new(&pixels, self.answerer.context.models);
        let puzzles = evidence.puzzles(readers.len(), |reader, grid| {
            Ok(self.read(readers[reader], Shown::Grid(grid, &[]))?.and_then(Detection::claimed))
        })?;
        if query.debug {
            let boards: Vec<_> = puzzles.iter().map(|chosen| chosen.grid.board()).collect();
            self.stages.extend(stages::of_page(&pixels, &evidence, &boards, page)?);
        }
        // A maze has lines enough to pass for a grid, though not for a proper puzzle or for printed numbers.
        let is_open =
            !puzzles.iter().any(|chosen| chosen.claim.is_certain() || chosen.found.has_small_print())
                && !clearest_grid(&evidence).is_some_and(Candidate::has_numbers);
        if is_open && let Some(flow) = self.answer_whole(source(None), true)? {
            return Ok(flow);
        }
        if page.is_none() && (is_open || puzzles.is_empty()) && self.report_view(&pixels)? {
            return Ok(Break(()));
        }
        if puzzles.is_empty() {
            let title =
                if let [only] = readers[..] { only.info().kind.title } else { "puzzle of a known kind" };
            let refusal = nothing_found(&evidence, title, query.size);
            if page.is_some() && clearest_grid(&evidence).is_some() {
                return Err(refusal);
            }
            // Before the first puzzle and after the last, such a page is a cover.
            if self.puzzles > 0 && evidence.has_figure() {
                self.unread.push((index + 1, refusal.clone()));
            }
            if self.refusal.is_none() || !evidence.candidates.is_empty() {
                self.refusal = Some(refusal);
            }
            return Ok(Continue(()));
        }
        if self.report_unread().is_break() {
            return Ok(Break(()));
        }
        let is_one_of_several = puzzles.len() > 1 || page.is_some();
        if let Some(fix) = query.fixes.iter().find(|fix| fix.puzzle.is_none() && is_one_of_several) {
            let error = fix.refusal(format!("say which of the puzzles is meant, as in 1:{fix}"));
            let _ = (self.sink)(Response::failure(None, error));
            return Ok(Break(()));
        }
        for chosen in puzzles {
            self.puzzles += 1;
            let is_mine = |fix: &&Fix| fix.puzzle.is_none_or(|number| number == self.puzzles);
            let (kind, mine) =
                (readers[chosen.kind], Vec::from_iter(query.fixes.iter().filter(is_mine).cloned()));
            let found = match mine.first() {
                None => chosen.found,
                Some(first) => self
                    .read(kind, Shown::Grid(chosen.grid, &mine))?
                    .ok_or_else(|| first.refusal(NO_LONGER_A_PUZZLE))?,
            };
            let source = source(is_one_of_several.then_some(self.puzzles));
            let mut sink = |response| (self.sink)(Response { stages: take(&mut self.stages), ..response });
            if self.answerer.picture(kind, found, source, &mut sink).is_break() {
                return Ok(Break(()));
            }
        }
        Ok(Continue(()))
    }
}
