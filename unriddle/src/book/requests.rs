//! Finds out through requests all that a book prints of a puzzle.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use unriddle_core::{Cell, Code};
use unriddle_scene::{Ink, Scene, Shape};

use super::answers::without_small_clues;
use super::entry::{BookPuzzle, Figure, FirstHint, GRID_NOTATION};
use super::format::PageFormat;
use super::{Plan, slots};
use crate::view::{Panel, View};
use crate::{
    Budget, Detail, Engine, Error, Level, OutOfBudget, Progress, PuzzleRecord, Rating, Request, Response,
    Status, Verb, kinds,
};

/// How many words of an answer that is not a picture make its hint.
const OPENING: usize = 4;

/// Puts requests to the engine on a book's behalf.
pub(super) struct Requester<'a> {
    pub engine: Engine,
    format: PageFormat,
    wants_hints: bool,
    budget: &'a Budget,
    /// The same budget, except that it does not pass on each small request's count of puzzles.
    quiet: Budget,
    finished: AtomicU64,
}

impl<'a> Requester<'a> {
    pub fn new(plan: &Plan, format: &PageFormat, budget: &'a Budget) -> Self {
        let listener = budget.clone();
        let quiet = budget.clone().with_progress(move |progress| {
            if matches!(progress, Progress::Building { .. }) {
                listener.report(progress);
            }
        });
        Self {
            engine: Engine::new(),
            format: *format,
            wants_hints: plan.hints,
            budget,
            quiet,
            finished: 0.into(),
        }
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

    /// Solves and grades a puzzle that has been read or made.
    pub fn entry(&self, mut found: Response) -> Result<BookPuzzle, Error> {
        let kind =
            kinds().iter().find(|info| Some(info.kind.name) == found.kind).expect("a puzzle has a kind");
        let PuzzleRecord { text, id, seed_and_index, .. } =
            *found.record.take().expect("a puzzle has a record");
        let View { caption, rules, scene, .. } = view(&mut found);
        let scene = Arc::new(scene.expect("a puzzle has a scene"));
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
        let is_in_words = answer == *scene;
        let words = solved.line().filter(|_| is_in_words).unwrap_or_default().to_owned();

        let setting_up = found.notes.iter().filter(|_| is_in_words && is_made).map(|note| note.as_str());
        let setting_up = setting_up.collect::<Vec<_>>().join("\n");

        let needs_grading = kind.verbs.contains(&Verb::Grade) && found.rating.is_none();
        let rating = if needs_grading { ask(Verb::Grade)?.rating } else { found.rating };
        let hint = match () {
            _ if !self.wants_hints => None,
            _ if is_in_words => opening(&words).map(FirstHint::Opening),
            _ if kind.verbs.contains(&Verb::Hint) => {
                let View { panels, legend, .. } = view(&mut ask(Verb::Hint)?);
                let cell_notation = legend.map_or(Some(GRID_NOTATION), |legend| legend.cell_notation);
                panels
                    .first()
                    .map(|step| FirstHint::Step { text: in_words_alone(step, &scene), cell_notation })
            }
            _ => None,
        };
        Ok(BookPuzzle {
            number: 0,
            kind,
            id,
            grade: rating.map(Rating::grade),
            rating: rating.map(Rating::value),
            puzzle: Figure::new(scene, &setting_up),
            bare_answer: without_small_clues(&answer).map(|bare| Figure::new(Arc::new(bare), &words)),
            answer: Figure::new(Arc::new(answer), &words),
            text,
            caption,
            rules,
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

/// The first few words, and never more than half.
fn opening(answer: &str) -> Option<String> {
    let words: Vec<&str> = answer.split_whitespace().collect();
    (words.len() > 1).then(|| words[..OPENING.min(words.len() / 2)].join(" "))
}

/// A step may name an area by a label that only its own picture has. This says where each such label lies.
fn in_words_alone(step: &Panel, puzzle: &Scene) -> String {
    let mut text = step.passage.text.to_string();
    let mut unplaced: Vec<&str> = step.passage.text.split(|letter: char| !letter.is_alphanumeric()).collect();
    for shape in step.scene.shapes.iter().filter(|shape| !puzzle.shapes.contains(shape)) {
        if let Shape::Text(cell, label, Ink::Faint) = shape
            && unplaced.contains(&label.as_str())
        {
            unplaced.retain(|word| word != label);
            let cell = Cell::new(cell.row - puzzle.origin.row, cell.column - puzzle.origin.column);
            text += &format!(" ({label} includes {cell}.)");
        }
    }
    text
}
