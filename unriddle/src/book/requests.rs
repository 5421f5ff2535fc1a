//! Finds out through requests all that a book prints of a puzzle.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicU64, Ordering};

use unriddle_core::reasoning::{Style, Tutor};
use unriddle_core::{Code, Search};

use super::answers::without_small_clues;
use super::entry::{BookPuzzle, Figure};
use super::format::PageFormat;
use super::hint::Hint;
use super::symbols::Symbols;
use super::words::Words;
use super::{Plan, mazes, slots};
use crate::adapter::Teacher;
use crate::catalogue::{CATALOGUE, kind_named};
use crate::view::View;
use crate::{
    Budget, Detail, Engine, Error, KindInfo, Level, OutOfBudget, Progress, PuzzleRecord, Rating, Request,
    Response, Status, Verb, kinds,
};

/// Puts requests to the engine on a book's behalf.
pub(super) struct Requester<'a> {
    pub engine: Engine,
    format: PageFormat,
    plan: &'a Plan,
    pub words: &'a Words,
    symbols: Symbols,
    budget: &'a Budget,
    /// The same budget, except that it does not pass on each small request's count of puzzles.
    quiet: Budget,
    finished: AtomicU64,
}

impl<'a> Requester<'a> {
    pub fn new(
        plan: &'a Plan,
        format: &PageFormat,
        words: &'a Words,
        budget: &'a Budget,
    ) -> Result<Self, Error> {
        let listener = budget.clone();
        let quiet = budget.clone().with_progress(move |progress| {
            if matches!(progress, Progress::Building { .. }) {
                listener.report(progress);
            }
        });
        Ok(Self {
            engine: Engine::new(),
            format: *format,
            plan,
            words,
            symbols: plan.symbols.as_deref().map(Symbols::named).transpose()?.unwrap_or_default(),
            budget,
            quiet,
            finished: 0.into(),
        })
    }

    /// Hands each response to `take`, until that breaks.
    pub fn each(
        &self,
        request: Request,
        input: &[u8],
        take: impl FnMut(Response) -> ControlFlow<()>,
    ) -> Result<(), Error> {
        if !self.budget.is_cancelled() {
            self.engine.run(&request.with_detail(Detail::All), input, &self.quiet, take)?;
        }
        if self.budget.is_cancelled() { Err(OutOfBudget.into()) } else { Ok(()) }
    }

    /// The answer about one puzzle.
    pub fn ask(&self, request: Request, puzzle: &str) -> Result<Response, Error> {
        let mut answer = None;
        self.each(request, puzzle.as_bytes(), |response| {
            answer = Some(response);
            ControlFlow::Break(())
        })?;
        succeeded(answer.ok_or(OutOfBudget)?)
    }

    pub fn count_one_finished(&self) {
        let puzzles = self.finished.fetch_add(1, Ordering::Relaxed) + 1;
        self.budget.report(Progress::Answered { puzzles, bytes: 0 });
    }

    /// Asks a grid puzzle's tutor, whose steps come with pictures. Other puzzles give `None`.
    pub fn tutor<T>(
        &self,
        kind: &KindInfo,
        text: &str,
        ask: impl FnOnce(&dyn Tutor, &mut Search<'_>) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        if kind.techniques.is_empty() {
            return Ok(None);
        }
        let (puzzle, mut style) =
            (CATALOGUE[kind_named(kind.kind.name)?].parse_text(text)?, Style::default());
        style.has_pictures = true;
        let Some(Teacher::Marks(tutor)) = puzzle.teacher(&style) else { return Ok(None) };
        ask(&*tutor, &mut Search::new(&self.quiet)).map(Some)
    }

    /// Solves and grades a puzzle that has been read or made.
    pub fn entry(&self, mut found: Response) -> Result<BookPuzzle, Error> {
        let kind =
            kinds().iter().find(|info| Some(info.kind.name) == found.kind).expect("a puzzle has a kind");
        let PuzzleRecord { text, id, seed_and_index, .. } =
            *found.record.take().expect("a puzzle has a record");
        let View { caption, rules, scene, .. } = view(&mut found);
        let scene = scene.expect("a puzzle has a scene");
        let is_made = seed_and_index.is_some();
        let is_pictured = !is_made && found.input_line.is_none();
        slots::refuse_if_vast(&scene, &caption, &self.format).map_err(|error| match is_pictured {
            true => Code::Infeasible
                .error(format!("this {} is read as pixels, which are too many for a page", kind.kind.name))
                .with_advice("give it as text"),
            false => error,
        })?;
        let ask =
            |verb| self.ask(Request::new(verb).with_kind(kind.kind.name).with_level(Level::Deduction), &text);

        let mut solved = ask(Verb::Solve)?;
        if solved.is_ambiguous {
            return Err(Code::Ambiguous.error("there is more than one solution"));
        }
        let answer = view(&mut solved).scene.expect("a solution has a scene");
        // An answer that no picture shows is worked on a real object, and the notes on its making say how to set that up.
        let is_in_words = answer == scene;
        let words = solved.line().filter(|_| is_in_words).unwrap_or_default().to_owned();

        let setting_up =
            found.notes.iter().filter(|_| is_in_words && is_made).map(|note| self.words.say(note));
        let setting_up = setting_up.collect::<Vec<_>>().join("\n");

        let needs_grading = kind.verbs.contains(&Verb::Grade) && found.rating.is_none();
        let rating = if needs_grading { ask(Verb::Grade)?.rating } else { found.rating };
        let (mut scene, mut answer, rules) =
            mazes::with_arrows(kind, &text, &mut Search::new(&self.quiet))?.unwrap_or((scene, answer, rules));
        let symbols = self.symbols.for_answer(&answer);
        let rules = symbols.as_ref().map_or_else(|| rules.clone(), |symbols| symbols.in_rules(&rules));
        if let Some(symbols) = &symbols {
            symbols.replace_in(&mut scene);
            symbols.replace_in(&mut answer);
        }
        let working = match self.plan.hints || !self.plan.plain {
            true => self.tutor(kind, &text, |tutor, search| tutor.working(search))?,
            false => None,
        };
        let hint = match &working {
            _ if !self.plan.hints => None,
            Some(working) => (working.hardest.as_ref())
                .map(|step| Hint::of_step(step, &scene, &answer, symbols.is_some(), self.words)),
            None if is_in_words => Hint::of_opening(&words, self.words),
            None => match Hint::of_route(&answer, self.words) {
                None if kind.verbs.contains(&Verb::Hint) => {
                    let first = view(&mut ask(Verb::Hint)?).panels.into_iter().next();
                    first.map(|step| Hint { text: self.words.say(&step.passage.text), keys: &[] })
                }
                hint => hint,
            },
        };
        Ok(BookPuzzle {
            number: 0,
            kind,
            is_made,
            id,
            grade: rating.map(Rating::grade),
            rating: rating.map(Rating::value),
            puzzle: Figure::new(scene, &setting_up),
            bare_answer: without_small_clues(&answer).map(|bare| Figure::new(bare, &words)),
            answer: Figure::new(answer, &words),
            text,
            caption,
            rules,
            symbols,
            hardest: working.as_ref().and_then(|working| Some(working.hardest.as_ref()?.technique)),
            techniques: working.map(|working| working.techniques).unwrap_or_default(),
            hint,
        })
    }
}

pub(super) fn succeeded(response: Response) -> Result<Response, Error> {
    match (response.status, response.error()) {
        (Status::Ok, _) => Ok(response),
        (_, Some(error)) => Err(error.clone()),
        _ => {
            Err(Code::Unsolvable
                .error(format!("there is no solution: {}", response.message.unwrap_or_default())))
        }
    }
}

pub(super) fn id(response: &Response) -> String {
    response.puzzle().map(|puzzle| puzzle.id.clone()).unwrap_or_default()
}

pub(super) fn view(response: &mut Response) -> View {
    response.view.take().map(|view| *view).unwrap_or_default()
}
