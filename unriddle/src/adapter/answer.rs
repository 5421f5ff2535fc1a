//! Puts typed results into responses, in as much detail as was asked for and no more.

use serde_json::json;
use unriddle_core::reasoning::Attempt;
use unriddle_core::wording::counted;
use unriddle_core::{
    Cell, Count, Error, Facts, Outcome, Parsed, Place, Puzzle, Solved, Step, Uniqueness, facts,
};

use crate::view::{Passage, Photo, View};
use crate::{Detail, Response, Status};

/// Deeper steps of a trace are indented no further, so that they stay on the screen.
const DEEPEST_INDENT: usize = 20;

/// A puzzle to be answered, with what is known of where it came from.
pub(super) struct Subject<P> {
    parsed: Parsed<P>,
    /// Which of its kind's names its header used.
    pub name: Option<&'static str>,
    pub seen: Option<Seen>,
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

impl<P: Puzzle> Subject<P> {
    pub fn new(parsed: Parsed<P>, detail: Detail) -> Self {
        Self { parsed, name: None, seen: None, detail }
    }

    pub fn seen(parsed: Parsed<P>, seen: Seen, detail: Detail) -> Self {
        Self { seen: Some(seen), ..Self::new(parsed, detail) }
    }

    pub fn puzzle(&self) -> &P {
        &self.parsed.puzzle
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
        let mut scene = self.puzzle().draw(solution);
        self.seen.iter().flat_map(|seen| &seen.doubts).for_each(|&place| scene.highlight(place));
        let prose = self.parsed.notes.iter().cloned().chain(prose).map(Passage::from).collect();
        let photo = self.seen.as_ref().filter(|_| solution.is_some()).map(|seen| seen.photo.clone());
        Box::new(View {
            caption: self.puzzle().caption(),
            rules: self.puzzle().rules(),
            scene: Some(scene),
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
            Outcome::Solved(solved) => self.solved(&solved),
            Outcome::Unsolvable(reason) => unsolvable(
                self.response(Facts::new, || self.view(None, [format!("No solution: {reason}.")])),
                reason,
            ),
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
            view.prose.extend(self.puzzle().to_text().split('/').map(|row| row.to_owned().into()));
            view.is_bare = true;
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

    /// A new puzzle as text, with the keys of its solution if keys are wanted.
    pub fn generated(&self, solve: impl FnOnce(&P) -> Outcome<P::Solution>) -> Response {
        let mut response = self.text_form();
        response.facts.remove("doubts");
        match self.detail.has_facts().then(|| solve(self.puzzle())) {
            Some(Outcome::Solved(solved)) => response.facts.extend(self.solved_facts(&solved)),
            Some(other) => return self.outcome(other),
            None => {}
        }
        response
    }
}

fn unsolvable(response: Response, reason: String) -> Response {
    Response { status: Status::Unsolvable, message: Some(reason), ..response }
}

pub(super) fn step<P: Puzzle>(step: &Step, detail: Detail) -> Response {
    let mut response = Response::ok(Some(P::KIND.name));
    response.facts = facts([("step", json!(step))]);
    let line = || format!("{}{}: {}", "  ".repeat(step.depth.min(DEEPEST_INDENT)), step.technique, step.text);
    response.view = detail.has_view().then(|| View::of_lines([line()]));
    response
}
