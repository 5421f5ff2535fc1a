//! Words typed answers as responses, in as much detail as was asked for and no more.

use std::sync::Arc;

use serde_json::json;
use unriddle_core::reasoning::{Grading, Notation};
use unriddle_core::wording::{counted, quoted};
use unriddle_core::{
    Code, Count, Effort, Error, Facts, Message, Parsed, Search, Solved, Step, Uniqueness, facts, message,
    option_with,
};
use unriddle_grid::written;
use unriddle_play::Game;
use unriddle_scene::Scene;
use unriddle_text::quiz::Score;

use super::pictured::{self, Source};
use crate::adapter::{AnyKind, AnyPuzzle, AnySolution, GridReading};
use crate::play::Opening;
use crate::view::{Passage, Photo, View};
use crate::{Detail, PuzzleRecord, Response, Status};

/// Deeper steps of a trace are indented no further, so that they stay on the screen.
const DEEPEST_INDENT: usize = 20;

/// A puzzle to be answered, with what is known of where it came from.
pub(super) struct Subject<'a> {
    pub kind: &'a dyn AnyKind,
    pub parsed: Parsed<AnyPuzzle<'a>>,
    /// Which of its kind's names its header used.
    pub name: Option<&'static str>,
    /// The picture that it was read from, and what else was in its grid there.
    pub source: Option<Source>,
    pub reading: Option<Box<GridReading>>,
    /// Whether it has just been generated, so that nothing was read.
    pub is_new: bool,
    pub detail: Detail,
}

impl<'a> Subject<'a> {
    pub fn new(kind: &'a dyn AnyKind, parsed: Parsed<AnyPuzzle<'a>>, detail: Detail) -> Self {
        Self { kind, parsed, name: None, source: None, reading: None, is_new: false, detail }
    }

    pub fn pictured(
        kind: &'a dyn AnyKind,
        mut parsed: Parsed<AnyPuzzle<'a>>,
        source: Source,
        reading: Option<GridReading>,
        detail: Detail,
    ) -> Self {
        parsed.notes.splice(..0, source.name().filter(|_| reading.is_none() || !detail.is_bare()));
        parsed.notes.extend(reading.iter().flat_map(|reading| pictured::notes(&reading.cells, &source)));
        parsed.facts.extend(reading.iter().flat_map(pictured::keys).chain(source.page_fact()));
        Self { source: Some(source), reading: reading.map(Box::new), ..Self::new(kind, parsed, detail) }
    }

    pub fn puzzle(&self) -> &AnyPuzzle<'a> {
        &self.parsed.puzzle
    }

    pub fn kind_name(&self) -> &'static str {
        self.kind.info().kind.name
    }

    /// The picture of its grid, to draw an answer into.
    pub fn photo(&self) -> Option<Photo> {
        let (source, GridReading { cells, spell_entry, .. }) =
            self.source.as_ref().zip(self.reading.as_deref())?;
        let entries = cells.entries.values().iter().map(|&entry| (entry != 0).then(|| spell_entry(entry)));
        Some(Photo {
            pixels: Arc::clone(&source.pixels),
            board: cells.lattice.clone(),
            cells: cells.grounds.iter().copied().zip(entries).collect(),
            spelling: cells.spelling.clone(),
            samples: cells.samples.clone(),
        })
    }

    /// A response with what every answer says, and with these keys and this view if they are wanted.
    pub fn response(&self, more: impl FnOnce() -> Facts, view: impl FnOnce() -> Box<View>) -> Response {
        self.response_with(self.detail.has_facts().then(more), self.detail.has_view().then(view))
    }

    fn response_with(&self, more: Option<Facts>, view: Option<Box<View>>) -> Response {
        let mut response =
            Response { notes: self.parsed.notes.clone(), view, ..Response::ok(Some(self.kind_name())) };
        if let Some(more) = more {
            response.facts = self.puzzle().facts();
            response.facts.extend(more.into_iter().chain(self.parsed.facts.clone()));
        }
        response
    }

    /// The board, then the notes, then `prose`.
    fn view(&self, draw: &dyn Fn() -> Scene, prose: Vec<Message>) -> Box<View> {
        let is_drawn = self.detail.has_pictures() || self.puzzle().fits_a_terminal();
        let mut scene = is_drawn.then(draw);
        for &place in self.reading.iter().flat_map(|reading| &reading.cells.doubts) {
            scene.iter_mut().for_each(|scene| scene.highlight(place));
        }
        let remedy = || message!(": ", option_with("output", "FILE.png"), " makes a picture").advisory();
        let footer = match &scene {
            None => Some(message!("It cannot be drawn here", remedy(), ".")),
            Some(scene) if self.detail.has_pictures() || scene.fits_a_terminal() => None,
            Some(_) => Some(message!("Its clues cannot be drawn here", remedy(), ".")),
        };
        Box::new(View {
            caption: self.puzzle().caption(),
            rules: self.puzzle().rules(),
            scene,
            footer,
            prose: self.parsed.notes.iter().cloned().chain(prose).map(Passage::from).collect(),
            ..View::default()
        })
    }

    pub fn failure(&self, error: Error) -> Response {
        if error.is_unsolvable() {
            return self.unsolvable(&error, &|| self.puzzle().draw());
        }
        let mut response = self.response_with(self.detail.has_facts().then(Facts::new), None);
        response.fail(error);
        response
    }

    pub fn unsolvable(&self, reason: &Error, draw: &dyn Fn() -> Scene) -> Response {
        let view = || self.view(draw, vec![message!("No solution: {reason}.")]);
        self.response(Facts::new, view).unsolvable(reason.to_string())
    }

    pub fn solved(&self, solved: &Solved<Box<AnySolution<'_>>>) -> Response {
        let solution = &solved.solution;
        let view = || {
            let mut view = self.view(&|| solution.draw(), solution.prose());
            view.photo = self.photo();
            if self.detail.has_pictures() {
                view.illustrations = solution.illustrations();
            }
            match (&solved.uniqueness, &mut view.scene) {
                (Uniqueness::Unique, _) => view.prose.push("This is the only solution.".into()),
                (Uniqueness::Multiple { other, cell }, Some(scene)) => {
                    let [here, there] =
                        [solution, other].map(|one| one.describe_cell(*cell).unwrap_or_default());
                    let difference = format!("{cell} is {here} here, and {there} in another");
                    view.prose.push(format!("This is not the only solution: {difference}.").into());
                    scene.highlight(*cell);
                }
                _ => {}
            }
            view
        };
        let mut response = self.response(|| solution_keys(solved), view);
        match solved.uniqueness {
            Uniqueness::Multiple { .. } => {
                (response.line, response.is_ambiguous) = (Some("multiple".to_owned()), true)
            }
            Uniqueness::Unproved => response.fail(
                Code::Timeout.error("out of time before learning whether this solution is the only one"),
            ),
            _ => response.line = Some(solution.line()),
        }
        if let Some(shortfall) = solution.shortfall() {
            response.fail(Code::Timeout.error(shortfall));
        }
        response
    }

    /// Adds the nodes and retreats of the search, if they were counted.
    pub fn with_effort(&self, mut response: Response, search: &Search<'_>) -> Response {
        let Some([first, all]) = search.effort else { return response };
        let is_solved = response.status == Status::Ok;
        if self.detail.has_facts() {
            response.facts.extend(facts([("nodes", all.nodes.into()), ("retreats", all.retreats.into())]));
            let so_far =
                [("nodes_to_solution", first.nodes.into()), ("retreats_to_solution", first.retreats.into())];
            response.facts.extend(if is_solved { facts(so_far) } else { Facts::new() });
        }
        let words = |effort: Effort| {
            format!("{} and {}", counted(effort.nodes, "node"), counted(effort.retreats, "retreat"))
        };
        let sentence = if is_solved && first != all {
            format!("The search took {} to reach a solution, and {} in all.", words(first), words(all))
        } else {
            format!("The search took {}.", words(all))
        };
        if let Some(view) = &mut response.view {
            view.prose.push(sentence.into());
        }
        response
    }

    /// Solution `number` of a list.
    pub fn one_of_many(&self, solution: &AnySolution<'_>, number: u64, as_picture: bool) -> Response {
        let view = || {
            let items = if as_picture { Vec::new() } else { solution.prose() };
            let words = || items.iter().map(Message::as_str).collect::<Vec<_>>().join("; ");
            let prose = Vec::from_iter((!as_picture).then(|| format!("{number}. {}", words()).into()));
            let (caption, board) = (format!("Solution {number}"), self.view(&|| solution.draw(), Vec::new()));
            Box::new(View { caption, is_bare: !as_picture, prose, items, photo: self.photo(), ..*board })
        };
        Response { line: Some(solution.line()), ..self.response(|| solution.facts(), view) }
    }

    /// What ends a list of solutions. An empty list comes with its reason.
    pub fn total(&self, count: &Count, why_none: Option<String>) -> Response {
        let mut response = Response { line: None, ..self.count(count) };
        let Some(reason) = why_none else { return response };
        response
            .view
            .iter_mut()
            .for_each(|view| view.prose.insert(0, format!("No solution: {reason}.").into()));
        response.unsolvable(reason)
    }

    pub fn count(&self, Count { solutions, exact, .. }: &Count) -> Response {
        let sentence = || message!(if *exact { "" } else { "at least " }, counted(solutions, "solution"));
        let view = || View::of_lines(self.parsed.notes.iter().cloned().chain([sentence()]));
        let keys = || facts([("count", solutions.to_string().into()), ("exact", (*exact).into())]);
        Response {
            line: Some(format!("{solutions}{}", if *exact { "" } else { "+" })),
            ..self.response(keys, view)
        }
    }

    pub fn board(&self) -> Response {
        let view = || self.view(&|| self.puzzle().draw(), Vec::new());
        Response { line: Some(self.puzzle().to_line()), ..self.response(Facts::new, view) }
    }

    /// The puzzle as a game for the page.
    pub fn opened(&self) -> Response {
        let attempt = self.parsed.progress.as_ref().map(|saved| written(saved, Notation::Numbers));
        let game = Game {
            puzzle: self.puzzle().to_draft(),
            attempt: attempt.unwrap_or_default(),
            colours: Vec::new(),
        };
        // Play keeps the header's name if that changes how the game looks, and otherwise drops it.
        let renamed = self.name.filter(|&name| name != self.kind_name()).and_then(|name| {
            let puzzle = game.puzzle.replacen(self.kind_name(), name, 1);
            Some(self.kind.play()?(Game { puzzle, ..game.clone() }, false, None).ok()?.game.puzzle)
        });
        let game = Game { puzzle: renamed.unwrap_or(game.puzzle), ..game };
        let opening = Opening { game: Some(game), ..Opening::default() };
        Response { opening: Some(opening.into()), ..self.response(Facts::new, Box::default) }
    }

    /// The puzzle as a file of this format, or as its text form if none is named.
    pub fn written(&self, format: Option<&str>, search: &mut Search<'_>) -> Result<Response, Error> {
        let Some(format) = format else { return Ok(self.text_form()) };
        let refusal =
            || Code::Unsupported.error(format!("{} has no format {}", self.kind_name(), quoted(format)));
        let file = self.puzzle().export(format, search).ok_or_else(refusal)??;
        // The text form may be as large as the file, so a bare response has no line.
        let mut response =
            if self.detail.is_bare() { self.response_with(None, None) } else { self.text_form() };
        response.notes.extend(file.notes.iter().cloned());
        Ok(Response { file: Some(file), ..response })
    }

    /// The puzzle as text that reads back, with the notes as comments.
    fn text_form(&self) -> Response {
        let (puzzle, reading) = (self.puzzle(), self.reading.as_deref());
        let view = self.detail.has_view().then(|| {
            let mut view = self
                .view(&|| puzzle.draw(), reading.into_iter().flat_map(pictured::marks_in_words).collect());
            view.prose.iter_mut().for_each(|note| note.text = message!("# ", note.text.clone()));
            view.prose.extend(puzzle.to_rows().into_iter().map(Passage::from));
            Box::new(View { is_bare: true, footer: None, ..*view })
        });
        let record = self.detail.has_facts().then(|| {
            Box::new(PuzzleRecord {
                text: puzzle.to_text(),
                id: puzzle.id(),
                doubts: reading.map(|reading| reading.cells.doubts.clone()).unwrap_or_default(),
                entries: reading.map(GridReading::entry_rows).unwrap_or_default(),
                ..PuzzleRecord::default()
            })
        });
        let keys = record.as_ref().map(|record| {
            let mut keys = facts([("puzzle", json!(record.text)), ("id", json!(record.id))]);
            keys.extend((!self.is_new).then(|| ("doubts".to_owned(), json!(record.doubts))));
            keys
        });
        Response { line: Some(puzzle.to_line()), record, ..self.response_with(keys, view) }
    }

    pub fn graded(&self, grading: &Grading) -> Response {
        let (puzzle, rating, grade) = (self.puzzle(), grading.rating, grading.rating.grade());
        let keys = || {
            let mut keys =
                facts([("grade", json!(grade)), ("rating", json!(rating)), ("id", puzzle.id().into())]);
            keys.extend(grading.techniques.iter().map(|used| ("techniques".to_owned(), json!(used))));
            keys.into_iter().chain(grading.facts.clone()).collect()
        };
        let view = || {
            let heading = format!("{}: {grade}, rated {rating}", puzzle.caption());
            let used = grading.techniques.iter().flatten().map(|used| {
                format!("  {:>4}  {}, {}", used.rating, used.technique, counted(used.steps, "step"))
            });
            let mut view = View::of_lines([heading].into_iter().chain(used).chain(grading.prose.clone()));
            if grading.techniques.is_some() {
                (view.caption, view.scene) = (puzzle.caption(), Some(puzzle.draw()));
                view.prose.splice(..0, self.parsed.notes.iter().cloned().map(Passage::from));
            }
            view
        };
        Response {
            line: Some(format!("{grade} {rating}")),
            rating: Some(rating),
            ..self.response(keys, view)
        }
    }

    pub fn prompt(&self, prompt: String) -> Response {
        let response = self.response(|| facts([("prompt", json!(prompt))]), || View::of_lines([&prompt]));
        Response { line: Some(json!(prompt).to_string()), ..response }
    }

    pub fn scored(&self, score: &Score) -> Response {
        let (verdict, fault, credit) = match score {
            Score::Correct => ("right", None, Some(1.0)),
            Score::Wrong { fault, credit } => ("wrong", Some(fault), *credit),
            Score::Malformed(fault) => ("malformed", Some(fault), None),
        };
        let fault = fault.map(|fault| fault.faults()[0].to_string());
        let line = match (&fault, credit) {
            (None, _) => verdict.to_owned(),
            (Some(fault), None) => format!("{verdict}: {fault}"),
            (Some(fault), Some(credit)) => format!("{verdict}: {fault}; score {credit:.3}"),
        };
        let keys = || {
            facts([
                ("correct", fault.is_none().into()),
                ("verdict", verdict.into()),
                ("score", credit.unwrap_or(0.0).into()),
                ("fault", json!(fault)),
            ])
        };
        let response = self.response(keys, || View::of_lines([&line]));
        Response { line: Some(line), is_mistaken: fault.is_some(), ..response }
    }
}

pub(super) fn solution_keys(solved: &Solved<Box<AnySolution<'_>>>) -> Facts {
    let mut keys = solved.solution.facts();
    keys.extend(match &solved.uniqueness {
        Uniqueness::Unique => facts([("unique", true.into())]),
        Uniqueness::Multiple { other, cell } => {
            facts([("unique", false.into()), ("differs_at", json!(cell)), ("other", other.facts().into())])
        }
        _ => Facts::new(),
    });
    keys
}

pub(super) fn step_response(kind: &'static str, step: &Step, detail: Detail) -> Response {
    let line = || format!("{}{}: {}", "  ".repeat(step.depth.min(DEEPEST_INDENT)), step.technique, step.text);
    let view = detail.has_view().then(|| View::of_lines([line()]));
    Response { facts: facts([("step", json!(step))]), view, ..Response::ok(Some(kind)) }
}
