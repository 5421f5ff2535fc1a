//! Puts typed results into responses, in as much detail as was asked for and no more.

use std::sync::Arc;

use serde_json::json;
use unriddle_core::reasoning::{Attempt, Measured};
use unriddle_core::wording::{counted, quoted};
use unriddle_core::{
    Cell, Count, Error, Facts, Outcome, Parsed, Place, Reply, Search, Solved, Step, Uniqueness, facts,
};
use unriddle_media::RgbImage;
use unriddle_scene::Scene;
use unriddle_text::Parse;
use unriddle_vision::Fix;

use super::{Paint, Write};
use crate::view::{Passage, Photo, View};
use crate::{Detail, Response, Status};

/// Deeper steps of a trace are indented no further, so that they stay on the screen.
const DEEPEST_INDENT: usize = 20;

/// A puzzle to be answered, with what is known of where it came from.
pub(super) struct Subject<P: Parse> {
    parsed: Parsed<P>,
    /// Which of its kind's names its header used.
    pub name: Option<&'static str>,
    pub seen: Option<Seen>,
    /// The whole picture that it was read from, and how its kind draws into that.
    backdrop: Option<(Arc<RgbImage>, Paint<P>)>,
    pub detail: Detail,
}

/// What a picture adds to a puzzle.
pub(super) struct Seen {
    pub doubts: Vec<Place>,
    /// The player's marks, as lines of text.
    pub attempt: Vec<String>,
    /// Those of them that are entries and crosses.
    pub marks: Attempt,
    /// Those that are pencil notes.
    pub notes: Vec<(Cell, Vec<u8>)>,
    /// The cells whose notes were read only in part.
    pub blurred: Vec<Cell>,
    pub photo: Photo,
}

impl<P: Parse> Subject<P> {
    pub fn new(parsed: Parsed<P>, detail: Detail) -> Self {
        Self { parsed, name: None, seen: None, backdrop: None, detail }
    }

    pub fn seen(parsed: Parsed<P>, seen: Seen, detail: Detail) -> Self {
        Self { seen: Some(seen), ..Self::new(parsed, detail) }
    }

    pub fn over(self, pixels: Arc<RgbImage>, paint: Paint<P>) -> Self {
        Self { backdrop: Some((pixels, paint)), ..self }
    }

    /// Adds the picture that the puzzle was read from, with the answer in it.
    pub fn painted(&self, mut response: Response, solution: Option<&P::Solution>) -> Response {
        let backdrop = self.backdrop.as_ref().filter(|_| self.detail.has_pictures());
        match backdrop.and_then(|(pixels, paint)| paint(self.puzzle(), solution, pixels)).transpose() {
            Ok(painting) => response
                .view
                .iter_mut()
                .zip(painting)
                .for_each(|(view, painting)| view.painting = Some(Arc::new(painting))),
            Err(error) => response.fail(error),
        }
        response
    }

    /// Whether it lives only in the picture that it was read from, as a photographed maze does.
    pub fn is_a_picture(&self) -> bool {
        self.backdrop.as_ref().is_some_and(|(pixels, paint)| paint(self.puzzle(), None, pixels).is_some())
    }

    /// The whole picture that it was read from, if its kind reads pictures whole.
    pub fn backdrop(&self) -> Option<Arc<RgbImage>> {
        self.backdrop.as_ref().map(|(pixels, _)| Arc::clone(pixels))
    }

    pub fn puzzle(&self) -> &P {
        &self.parsed.puzzle
    }

    /// The player's marks, if the puzzle came as a saved game.
    pub fn progress(&self) -> Option<&Attempt> {
        self.parsed.progress.as_ref()
    }

    /// If it was read from a picture, whether a correction has made one of the player's entries there.
    pub fn is_entry(&self, fix: &Fix) -> Option<bool> {
        let Seen { marks, photo, .. } = self.seen.as_ref()?;
        let size = marks.entries.size();
        let entry = fix.place.cell(size).and_then(|cell| photo.cells[cell.row * size + cell.column].1);
        Some(entry.is_some_and(|entry| entry.eq_ignore_ascii_case(&fix.value)))
    }

    /// The keys that say what else was read along with the puzzle.
    pub fn facts(&self) -> &Facts {
        &self.parsed.facts
    }

    pub fn doubt(&self) -> Option<&Error> {
        self.parsed.doubt.as_ref()
    }

    pub fn notes(&self) -> &[String] {
        &self.parsed.notes
    }

    /// A response with what every answer says, and with these keys and this view if they are wanted.
    pub fn response(&self, more: impl FnOnce() -> Facts, view: impl FnOnce() -> Box<View>) -> Response {
        let mut response = Response::ok(Some(P::KIND.name));
        if self.detail.has_facts() {
            response.facts = self.puzzle().facts();
            response.facts.extend(more().into_iter().chain(self.parsed.facts.clone()));
        }
        response.notes.clone_from(&self.parsed.notes);
        response.view = self.detail.has_view().then(view);
        response
    }

    /// The board, then the notes, then `prose`.
    fn view(&self, solution: Option<&P::Solution>, prose: impl IntoIterator<Item = String>) -> Box<View> {
        self.view_of(|| self.puzzle().draw(solution), solution.is_some(), prose)
    }

    fn view_of(
        &self,
        draw: impl FnOnce() -> Scene,
        is_solved: bool,
        prose: impl IntoIterator<Item = String>,
    ) -> Box<View> {
        let is_drawn = self.detail.has_pictures() || self.puzzle().fits_a_terminal();
        let mut scene = is_drawn.then(draw);
        for &place in self.seen.iter().flat_map(|seen| &seen.doubts) {
            scene.iter_mut().for_each(|scene| scene.highlight(place));
        }
        let prose = self.parsed.notes.iter().cloned().chain(prose).map(Passage::from).collect();
        let photo = self.seen.as_ref().filter(|_| is_solved).map(|seen| seen.photo.clone());
        Box::new(View {
            caption: self.puzzle().caption(),
            rules: self.puzzle().rules(),
            scene,
            footer: (!is_drawn).then(|| "It cannot be drawn here: -o FILE.png makes a picture.".to_owned()),
            photo,
            prose,
            ..View::default()
        })
    }

    pub fn failure(&self, error: Error) -> Response {
        if error.is_unsolvable() {
            return self.outcome(Outcome::Unsolvable(error.to_string()));
        }
        let mut response = self.response(Facts::new, Box::default);
        response.view = None;
        response.fail(error);
        response
    }

    pub fn outcome(&self, outcome: Outcome<P::Solution>) -> Response {
        match outcome {
            Outcome::Solved(solved) => self.painted(self.solved(&solved), Some(&solved.solution)),
            Outcome::Unsolvable(reason) => {
                let view = || {
                    self.view_of(
                        || self.puzzle().draw_unsolvable(),
                        false,
                        [format!("No solution: {reason}.")],
                    )
                };
                unsolvable(self.painted(self.response(Facts::new, view), None), reason)
            }
            Outcome::OutOfBudget => self.failure(unriddle_core::OutOfBudget.into()),
        }
    }

    fn solved(&self, solved: &Solved<P::Solution>) -> Response {
        let (puzzle, solution) = (self.puzzle(), &solved.solution);
        let view = || {
            let mut view = self.view(Some(solution), puzzle.solution_prose(solution));
            match (&solved.uniqueness, &mut view.scene) {
                (Uniqueness::Unique, _) => view.prose.push("This is the only solution.".to_owned().into()),
                (Uniqueness::Multiple { other, cell }, Some(scene)) => {
                    let [here, there] = [solution, other]
                        .map(|solution| puzzle.describe_cell(solution, *cell).unwrap_or_default());
                    view.prose.push(
                        format!(
                            "This is not the only solution: {cell} is {here} here, and {there} in another."
                        )
                        .into(),
                    );
                    scene.highlight(*cell);
                }
                _ => {}
            }
            view
        };
        let mut response = self.response(|| self.solved_facts(solved), view);
        match solved.uniqueness {
            Uniqueness::Multiple { .. } => response.line = Some("multiple".to_owned()),
            Uniqueness::Unproved => response.fail(Error::out_of_budget(
                "out of time before learning whether this solution is the only one",
            )),
            _ => response.line = Some(puzzle.solution_line(solution)),
        }
        if let Some(shortfall) = puzzle.shortfall(solution) {
            response.fail(Error::out_of_budget(shortfall));
        }
        response
    }

    fn solved_facts(&self, solved: &Solved<P::Solution>) -> Facts {
        let mut all = self.puzzle().solution_facts(&solved.solution);
        all.extend(match &solved.uniqueness {
            Uniqueness::Unique => facts([("unique", true.into())]),
            Uniqueness::Multiple { other, cell } => facts([
                ("unique", false.into()),
                ("differs_at", json!(cell)),
                ("other", self.puzzle().solution_facts(other).into()),
            ]),
            _ => Facts::new(),
        });
        all
    }

    /// Solution `number` of a list.
    pub fn one_of_many(&self, solution: &P::Solution, number: u64, as_picture: bool) -> Response {
        let puzzle = self.puzzle();
        let view = || {
            let mut view = self.view(Some(solution), []);
            (view.caption, view.is_bare) = (format!("Solution {number}"), !as_picture);
            view.prose = Vec::from_iter(
                (!as_picture)
                    .then(|| format!("{number}. {}", puzzle.solution_prose(solution).join("; ")).into()),
            );
            view
        };
        Response {
            line: Some(puzzle.solution_line(solution)),
            ..self.response(|| puzzle.solution_facts(solution), view)
        }
    }

    /// What ends a list of solutions. An empty list comes with its reason.
    pub fn total(&self, count: &Count, why_none: Option<String>) -> Response {
        let mut response = Response { line: None, ..self.count(count) };
        let Some(reason) = why_none else { return response };
        response
            .view
            .iter_mut()
            .for_each(|view| view.prose.insert(0, format!("No solution: {reason}.").into()));
        unsolvable(response, reason)
    }

    pub fn count(&self, Count { solutions, exact, .. }: &Count) -> Response {
        let sentence =
            || format!("{}{}", if *exact { "" } else { "at least " }, counted(solutions, "solution"));
        let view = || View::of_lines(self.parsed.notes.iter().cloned().chain([sentence()]));
        let response = self
            .response(|| facts([("count", solutions.to_string().into()), ("exact", (*exact).into())]), view);
        Response { line: Some(format!("{solutions}{}", if *exact { "" } else { "+" })), ..response }
    }

    pub fn board(&self) -> Response {
        Response { line: Some(self.puzzle().to_line()), ..self.response(Facts::new, || self.view(None, [])) }
    }

    /// The puzzle as text that reads back, with the notes as comments.
    pub fn text_form(&self) -> Response {
        let view = || {
            let mut view = self.view(None, self.seen.iter().flat_map(|seen| seen.attempt.clone()));
            view.prose.iter_mut().for_each(|note| note.text.insert_str(0, "# "));
            view.prose.extend(self.puzzle().to_rows().into_iter().map(Passage::from));
            (view.is_bare, view.footer) = (true, None);
            view
        };
        let more = || {
            facts([
                ("puzzle", self.puzzle().to_text().into()),
                ("id", self.puzzle().id().into()),
                ("doubts", json!([])),
            ])
        };
        Response { line: Some(self.puzzle().to_line()), ..self.response(more, view) }
    }

    /// The puzzle as a file of this format, or as its text form if none is named.
    pub fn converted(
        &self,
        write: Option<Write<P>>,
        format: Option<&str>,
        search: &mut Search<'_>,
    ) -> Result<Response, Error> {
        let Some(format) = format else { return Ok(self.text_form()) };
        let write =
            write.ok_or_else(|| Error::new(format!("{} has no format {}", P::KIND.name, quoted(format))))?;
        let file = write(self.puzzle(), format, search)?;
        // The text form may be as large as the file, so a bare response has no line.
        let mut response =
            if self.detail.is_bare() { self.response(Facts::new, Box::default) } else { self.text_form() };
        response.notes.extend(file.notes.iter().cloned());
        Ok(Response { file: Some(file), ..response })
    }

    pub fn measured(&self, Measured { rating, facts: keys, prose }: Measured) -> Response {
        let (grade, id) = (rating.grade(), || facts([("id", self.puzzle().id().into())]));
        let view = || {
            View::of_lines(
                [format!("{}: {grade}, rated {rating}", self.puzzle().caption())].into_iter().chain(prose),
            )
        };
        Response {
            line: Some(format!("{grade} {rating}")),
            ..self.response(|| keys.into_iter().chain(id()).collect(), view)
        }
    }

    /// Adds the keys of its solution to the response about a new puzzle, if keys are wanted.
    pub fn generated(
        &self,
        mut response: Response,
        solve: impl FnOnce(&P) -> Outcome<P::Solution>,
    ) -> Response {
        response.facts.remove("doubts");
        match self.detail.has_facts().then(|| solve(self.puzzle())) {
            Some(Outcome::Solved(solved)) => {
                response.facts.extend(self.solved_facts(&solved));
                response.solution_line = Some(self.puzzle().solution_line(&solved.solution));
            }
            Some(other) => return self.outcome(other),
            None => {}
        }
        response
    }
}

pub(super) fn reply<P: Parse>(reply: Result<&dyn Reply, Error>, detail: Detail) -> Response {
    let mut response = Response::ok(Some(P::KIND.name));
    match reply {
        Ok(reply) => {
            response.facts = if detail.has_facts() { reply.facts() } else { Facts::new() };
            response.view = detail.has_view().then(|| View::of_lines([reply.text()]));
            Response { line: Some(reply.line()), ..response }
        }
        Err(error) if error.is_unsolvable() => {
            response.view = detail.has_view().then(|| View::of_lines([format!("No solution: {error}.")]));
            unsolvable(response, error.to_string())
        }
        Err(error) => Response::failure(response.kind, error),
    }
}

fn unsolvable(response: Response, reason: String) -> Response {
    Response { status: Status::Unsolvable, message: Some(reason), ..response }
}

pub(super) fn step<P: Parse>(step: &Step, detail: Detail) -> Response {
    let mut response = Response::ok(Some(P::KIND.name));
    response.facts = facts([("step", json!(step))]);
    let line = || format!("{}{}: {}", "  ".repeat(step.depth.min(DEEPEST_INDENT)), step.technique, step.text);
    response.view = detail.has_view().then(|| View::of_lines([line()]));
    response
}
