//! All that a book prints of one puzzle, found out through requests.

use std::ops::ControlFlow;
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use unriddle_core::Cell;
use unriddle_scene::{Ink, Scene, Shape};

use super::format::Format;
use super::{Plan, slots};
use crate::view::{Panel, View};
use crate::{
    Budget, Detail, Engine, Error, Grade, KindInfo, Level, OutOfBudget, Progress, Request, Response, Status,
    Verb, kinds,
};

/// How many words of an answer that is not a picture make its hint.
const OPENING: usize = 4;

/// A scene, and any words that go under it.
pub(super) struct Board {
    pub scene: Arc<Scene>,
    pub words: String,
}

impl Board {
    /// The words are moves or the like, which are easier to follow with wider spaces.
    fn new(scene: Arc<Scene>, words: &str) -> Self {
        Self { scene, words: words.replace(' ', "  ") }
    }
}

pub(super) enum Hint {
    /// The first deduction.
    Step(String),
    /// The start of the answer.
    Opening(String),
}

pub(super) struct Entry {
    /// Its number in the book, once the order is settled.
    pub number: usize,
    pub kind: &'static KindInfo,
    pub id: String,
    pub text: String,
    pub caption: String,
    pub rules: String,
    pub grade: Option<Grade>,
    pub rating: Option<f64>,
    pub puzzle: Board,
    pub answer: Board,
    pub hint: Option<Hint>,
}

/// Puts requests to the engine on a book's behalf.
pub(super) struct Clerk<'a> {
    pub engine: Engine,
    format: Format,
    wants_hints: bool,
    budget: &'a Budget,
    /// The same budget, except that it does not pass on each small request's count of puzzles.
    quiet: Budget,
    finished: AtomicU64,
}

impl<'a> Clerk<'a> {
    pub fn new(plan: &Plan, format: &Format, budget: &'a Budget) -> Self {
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
    pub fn entry(&self, mut found: Response) -> Result<Entry, Error> {
        let kind =
            kinds().iter().find(|info| Some(info.kind.name) == found.kind).expect("a puzzle has a kind");
        let (text, View { caption, rules, scene, .. }) =
            (fact(&found, "puzzle").to_owned(), view(&mut found));
        let scene = Arc::new(scene.expect("a puzzle has a scene"));
        let is_pictured = found.facts.contains_key("doubts");
        slots::refuse_if_vast(&scene, &caption, &self.format).map_err(|error| match is_pictured {
            true => Error::new(format!(
                "this {} is read as pixels, which are too many for a page",
                kind.kind.name
            ))
            .with_advice("give it as text"),
            false => error,
        })?;
        let ask =
            |verb| self.ask(Request::new(verb).with_kind(kind.kind.name).with_level(Level::Deduction), &text);

        let mut solved = ask(Verb::Solve)?;
        if solved.facts.get("unique").is_some_and(|unique| unique == false) {
            return Err(Error::ambiguous("there is more than one solution"));
        }
        let answer = view(&mut solved).scene.expect("a solution has a scene");
        // An answer that no picture shows is worked on a real object, and the notes on its making say how to set that up.
        let is_in_words = answer == *scene;
        let words = solved.line().filter(|_| is_in_words).unwrap_or_default().to_owned();
        let is_made = found.facts.contains_key("seed");
        let setting_up = if is_in_words && is_made { found.notes.join("\n") } else { String::new() };

        let needs_grading = kind.verbs.contains(&Verb::Grade) && !found.facts.contains_key("grade");
        let graded = needs_grading.then(|| ask(Verb::Grade)).transpose()?;
        let difficulty = &graded.as_ref().unwrap_or(&found).facts;
        let hint = match () {
            _ if !self.wants_hints => None,
            _ if is_in_words => opening(&words).map(Hint::Opening),
            _ if kind.verbs.contains(&Verb::Hint) => view(&mut ask(Verb::Hint)?)
                .panels
                .first()
                .map(|step| Hint::Step(in_words_alone(step, &scene))),
            _ => None,
        };
        Ok(Entry {
            number: 0,
            kind,
            id: fact(&found, "id").to_owned(),
            grade: difficulty.get("grade").and_then(|grade| serde_json::from_value(grade.clone()).ok()),
            rating: difficulty.get("rating").and_then(|rating| rating.as_f64()),
            puzzle: Board::new(scene, &setting_up),
            answer: Board::new(Arc::new(answer), &words),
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
            Err(Error::unsolvable(format!("there is no solution: {}", response.message.unwrap_or_default())))
        }
    }
}

pub(super) fn fact<'a>(response: &'a Response, key: &str) -> &'a str {
    response.facts.get(key).and_then(|value| value.as_str()).unwrap_or_default()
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
    let mut text = step.passage.text.clone();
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
