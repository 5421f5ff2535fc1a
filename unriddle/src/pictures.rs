//! Takes one request through a picture file: its pages, the puzzles on each, and the user's corrections.

use std::ops::ControlFlow;
use std::sync::Arc;

use unriddle_core::wording::{counted, list};
use unriddle_core::{Budget, Error, OutOfBudget};
use unriddle_media::Pages;
use unriddle_vision::{Candidate, Degree, Evidence, Fix, GlyphModel};

use crate::adapter::{Answer, AnyJob, Sink, Turn, Whereabouts};
use crate::stages::{self, Stage};
use crate::{Request, Response, kinds};

pub(crate) const NO_LONGER_A_PUZZLE: &str = "with this, the grid is no longer a puzzle";

/// The kinds that are asked about a picture, by their place in the catalogue.
pub(crate) fn readers(told: Option<usize>) -> Result<Vec<usize>, Error> {
    match told.map(|told| &kinds()[told]) {
        Some(info) if !info.views.is_empty() => Err(Error::new(format!(
            "a {} is read from {} pictures together, of {}",
            info.kind.name,
            info.views.len(),
            list(info.views, "and")
        ))),
        Some(info) if !info.reads_pictures => Err(Error::new(format!(
            "{} cannot be read from a picture: give the puzzle as text",
            info.kind.name
        ))),
        Some(_) => Ok(Vec::from_iter(told)),
        None => Ok((0..kinds().len()).filter(|&kind| kinds()[kind].reads_pictures).collect()),
    }
}

/// One request under way on one picture file.
pub(crate) struct PictureRun<'a, 'j> {
    pub request: &'a Request,
    pub budget: &'a Budget,
    pub jobs: &'a [Box<dyn AnyJob + 'j>],
    pub told: Option<usize>,
    pub glyphs: &'a GlyphModel,
}

/// How far a file has been answered.
#[derive(Default)]
struct Progress {
    puzzles: usize,
    /// Why the likeliest page so far has no puzzle.
    refusal: Option<Error>,
    /// The pages since the last puzzle that may have held one, each with its number and its error.
    unread: Vec<(usize, Error)>,
    /// What goes out with the next response.
    stages: Vec<Stage>,
}

impl PictureRun<'_, '_> {
    /// Answers each puzzle in the file. A page that may have held one gets an error in its place.
    pub fn answer(&self, file: &[u8], sink: Sink<'_>) -> Result<(), Error> {
        let fixes = self.request.fixes()?;
        let (readers, pages, mut progress) = (readers(self.told)?, Pages::open(file)?, Progress::default());
        let kind = self.told.map(|told| kinds()[told].kind.name);
        for index in 0..pages.count() {
            if self.budget.is_cancelled() {
                return Err(OutOfBudget.into());
            }
            let flow = match self.answer_page(&pages, index, (&readers, &fixes), &mut progress, sink) {
                Err(error) if pages.count() > 1 => {
                    progress.unread.push((index + 1, error));
                    self.report_unread(&mut progress, sink)
                }
                flow => flow?,
            };
            if flow.is_break() {
                return Ok(());
            }
        }
        let beyond = fixes.iter().find(|fix| fix.puzzle > Some(progress.puzzles));
        let error = match (progress.refusal, beyond) {
            (Some(refusal), _) if progress.puzzles == 0 => refusal,
            (_, Some(fix)) => {
                fix.refusal(format!("the input has only {}", counted(progress.puzzles, "puzzle")))
            }
            _ => return Ok(()),
        };
        let _ = sink(Response { stages: progress.stages, ..Response::failure(kind, error) });
        Ok(())
    }

    /// Each unread page counts as a puzzle, so that those after it keep their numbers.
    fn report_unread(&self, progress: &mut Progress, sink: Sink<'_>) -> ControlFlow<()> {
        let kind = self.told.map(|told| kinds()[told].kind.name);
        for (page, error) in std::mem::take(&mut progress.unread) {
            progress.puzzles += 1;
            let advice = error.advice().map(|advice| format!("; {advice}")).unwrap_or_default();
            let mut response =
                Response::failure(kind, error.with_advice(format!("this is page {page}{advice}")));
            response.facts.insert("page".to_owned(), page.into());
            sink(Response { stages: std::mem::take(&mut progress.stages), ..response })?;
        }
        ControlFlow::Continue(())
    }

    fn answer_page(
        &self,
        pages: &Pages<'_>,
        index: usize,
        (readers, fixes): (&[usize], &[Fix]),
        progress: &mut Progress,
        sink: Sink<'_>,
    ) -> Result<ControlFlow<()>, Error> {
        let (pixels, page) = (Arc::new(pages.page(index)?), (pages.count() > 1).then_some(index + 1));
        let (readers, beholders): (Vec<usize>, Vec<usize>) =
            readers.iter().partition(|&&kind| self.jobs[kind].reads_grids());
        let whole = |turn| beholders.iter().find_map(|&kind| self.jobs[kind].read_whole(&pixels, turn));
        let answer_whole = |answer: Answer<'_>, progress: &mut Progress, sink: Sink<'_>| {
            if let Some(fix) = fixes.first() {
                return Err(fix.refusal("only the cells of a grid puzzle can be corrected"));
            }
            if self.report_unread(progress, sink).is_break() {
                return Ok(ControlFlow::Break(()));
            }
            progress.puzzles += 1;
            Ok(answer(
                Whereabouts { pixels: Arc::clone(&pixels), page, number: page.map(|_| progress.puzzles) },
                sink,
            ))
        };
        if let Some(answer) = whole(Turn::First).or_else(|| readers.is_empty().then(|| whole(Turn::Last))?) {
            return answer_whole(answer, progress, sink);
        }
        let evidence = Evidence::new(&pixels, self.glyphs);
        let puzzles = evidence
            .puzzles(readers.len(), |reader, grid| self.jobs[readers[reader]].read_grid(grid, &[]))?;
        if self.request.debug {
            let boards: Vec<_> = puzzles.iter().map(|chosen| &chosen.claim.lattice).collect();
            progress.stages.extend(stages::of_page(&pixels, &evidence, &boards, page)?);
        }
        // A maze has lines enough to pass for a grid, though not for a proper puzzle or a grid of numbers.
        let is_open = !puzzles.iter().any(|chosen| chosen.claim.is_certain())
            && !clearest_grid(&evidence).is_some_and(Candidate::has_numbers);
        if let Some(answer) = is_open.then(|| whole(Turn::Last)).flatten() {
            return answer_whole(answer, progress, sink);
        }
        if puzzles.is_empty() {
            let titles = list(readers.iter().map(|&kind| kinds()[kind].kind.title), "or");
            let size = self
                .request
                .options
                .get("size")
                .and_then(|size| size.as_u64().or_else(|| size.as_str()?.parse().ok()));
            let refusal = nothing_found(&evidence, &titles, size);
            if page.is_some() && clearest_grid(&evidence).is_some() {
                return Err(refusal);
            }
            // Before the first puzzle and after the last, such a page is a cover.
            if progress.puzzles > 0 && evidence.has_figure() {
                progress.unread.push((index + 1, refusal.clone()));
            }
            if progress.refusal.is_none() || !evidence.candidates.is_empty() {
                progress.refusal = Some(refusal);
            }
            return Ok(ControlFlow::Continue(()));
        }
        if self.report_unread(progress, sink).is_break() {
            return Ok(ControlFlow::Break(()));
        }
        let is_one_of_several = puzzles.len() > 1 || page.is_some();
        if let Some(fix) = fixes.iter().find(|fix| fix.puzzle.is_none() && is_one_of_several) {
            let error = fix.refusal(format!("say which of the puzzles is meant, as in 1:{fix}"));
            progress.puzzles += 1;
            let _ = sink(Response::failure(None, error));
            return Ok(ControlFlow::Break(()));
        }
        for chosen in puzzles {
            progress.puzzles += 1;
            let mine: Vec<Fix> = fixes
                .iter()
                .copied()
                .filter(|fix| fix.puzzle.is_none_or(|number| number == progress.puzzles))
                .collect();
            let corrected = if mine.is_empty() {
                None
            } else {
                self.jobs[readers[chosen.kind]].read_grid(chosen.grid, &mine)?
            };
            let answer = match corrected {
                Some((_, answer)) => answer,
                None if mine.is_empty() => chosen.found,
                None => return Err(mine[0].refusal(NO_LONGER_A_PUZZLE)),
            };
            let whereabouts = Whereabouts {
                pixels: Arc::clone(&pixels),
                page,
                number: is_one_of_several.then_some(progress.puzzles),
            };
            let mut sink =
                |response| sink(Response { stages: std::mem::take(&mut progress.stages), ..response });
            if answer(whereabouts, &mut sink).is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(ControlFlow::Continue(()))
    }
}

fn clearest_grid<'e, 'p>(evidence: &'e Evidence<'p>) -> Option<&'e Candidate<'p>> {
    evidence.candidates.iter().find(|grid| grid.fit.clarity > 0.6)
}

/// Why a picture has none of the kinds that are `wanted`, and what would help.
pub(crate) fn nothing_found(evidence: &Evidence<'_>, wanted: &str, size: Option<u64>) -> Error {
    let Some(grid) = clearest_grid(evidence) else {
        return Error::new("found no puzzle in the picture").with_advice(
            "it should show the whole grid, sharp and evenly lit, with cells at least 20 pixels wide; for a maze, give --kind maze",
        );
    };
    let found = format!("found a {0}×{0} grid", grid.size());
    match size.filter(|&size| size != grid.size() as u64) {
        Some(size) => Error::new(format!("{found}, but --size says {size}")),
        None if grid.fit.is_fragment || grid.fit.is_cut_off => Error::new("found only part of a grid")
            .with_advice("the picture should show all of a square grid, sharp and with nothing over it"),
        None => Error::new(format!("{found}{}, but no {wanted} in it", with_markings(grid)))
            .with_advice("pictures are read for Sudoku to 16×16, in digits and capitals, Star Battle to 26×26 and Skyscrapers to 9×9, \
             when the puzzle and its clues are all there, close and sharp"),
    }
}

/// What a grid shows beyond its lines, as the end of a phrase.
fn with_markings(grid: &Candidate<'_>) -> String {
    match grid.board().and_then(|board| board.unexplained(Degree::Faint, &[])) {
        Ok(markings) if !markings.is_empty() => format!(" with {}", list(markings, "and")),
        _ => String::new(),
    }
}
