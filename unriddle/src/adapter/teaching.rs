//! Answers `check`, `hint`, `explain` and `grade`.

use serde::Serialize;
use serde_json::{Value, json};
use unriddle_core::reasoning::{Attempt, Difficulty, Hint, Level, Question, Review, Style, Tutor, Verdict};
use unriddle_core::wording::{capitalised, counted};
use unriddle_core::{Action, Cell, Error, Facts, Search, Step, facts};
use unriddle_text::Parse;
use unriddle_vision::Fix;

use super::answer::{Seen, Subject};
use crate::view::{Panel, Passage, View};
use crate::{Request, Response, Verb};

/// A puzzle's tutor, made in some style.
pub(super) type Teach<P> = for<'a> fn(&'a P, &'a Style) -> Box<dyn Tutor + 'a>;

/// The request's own attempt, if that is a picture.
pub(super) type Pictured<'a, P> = Option<&'a Subject<P>>;

pub(super) fn answer<P: Parse>(
    teach: Teach<P>,
    request: &Request,
    subject: &Subject<P>,
    pictured: Pictured<'_, P>,
    search: &mut Search<'_>,
) -> Result<Response, Error> {
    let seen = pictured.unwrap_or(subject).seen.as_ref();
    let mut style = Style::default();
    (style.name, style.has_pictures) = (subject.name, request.detail.has_view());
    style.colours.extend(request.game.iter().flat_map(|game| &game.colours));
    if let Some(Seen { photo, .. }) = seen {
        style.colours = photo.cells.iter().map(|(ground, _)| ground.paper).collect();
        style.spelling.clone_from(&photo.spelling);
    }
    let tutor = teach(subject.puzzle(), &style);
    let lesson = Lesson { subject, pictured, seen };
    let attempt = match (&request.attempt, seen, request.verb) {
        (Some(text), ..) if pictured.is_none() => {
            tutor.read_attempt(text.as_ref()).map_err(|error| error.within("the attempt"))?
        }
        (Some(_), Some(seen), _) | (None, Some(seen), Verb::Check | Verb::Hint) => {
            lesson.as_pictured(&*tutor, seen, &request.fixes()?, search)?
        }
        (None, None, Verb::Check | Verb::Hint) if subject.progress().is_some() => {
            subject.progress().cloned().unwrap_or_else(|| tutor.blank_attempt())
        }
        (_, _, Verb::Check) => {
            return Err(Error::new("there is no attempt to check")
                .with_advice("give your entries with --attempt, or show a picture that has them"));
        }
        _ => tutor.blank_attempt(),
    };
    Ok(match request.verb {
        Verb::Check => lesson.review(tutor.review(&attempt, request.why, search)?),
        Verb::Hint => lesson.hint(tutor.hint(&attempt, request.level, search)?, request.level),
        Verb::Explain => {
            match request.attempt.as_ref().map(|_| tutor.review(&attempt, false, search)).transpose()? {
                Some(review) if review.verdict != Verdict::OnTrack => {
                    lesson.hint(Hint::new(review, Vec::new()), Level::Deduction)
                }
                review => lesson
                    .explanation(tutor.explain(&attempt, search)?, review.map(|review| review.questions)),
            }
        }
        _ => lesson.difficulty(&tutor.grade(search)?),
    })
}

struct Lesson<'a, P: Parse> {
    subject: &'a Subject<P>,
    pictured: Pictured<'a, P>,
    /// The picture that has the player's marks.
    seen: Option<&'a Seen>,
}

impl<P: Parse> Lesson<'_, P> {
    /// The marks in a picture.
    fn as_pictured(
        &self,
        tutor: &dyn Tutor,
        seen: &Seen,
        fixes: &[Fix],
        search: &mut Search<'_>,
    ) -> Result<Attempt, Error> {
        let mut attempt = seen.marks.clone();
        if let Some(shown) = self
            .pictured
            .map(|pictured| pictured.puzzle().to_text())
            .filter(|shown| *shown != self.subject.puzzle().to_text())
        {
            // An app's entries may look just like its givens, and then they are read as part of the puzzle.
            let another = || Error::new(format!("the attempt is a picture of another puzzle: {shown}"));
            let printed = tutor.read_attempt(shown.as_bytes()).map_err(|_| another())?.entries;
            printed
                .cells()
                .filter(|&cell| printed[cell] != 0)
                .for_each(|cell| attempt.entries[cell] = printed[cell]);
            if tutor.review(&attempt, false, search)?.mistakes.len() > printed.size() {
                return Err(another());
            }
        }
        // Many people note only some of a cell's candidates. Those who note something everywhere mean them all.
        if !seen.notes.is_empty() && seen.notes.len() >= tutor.review(&attempt, false, search)?.left {
            let whole = seen.notes.iter().filter(|(cell, _)| !seen.blurred.contains(cell));
            whole.for_each(|(cell, values)| attempt.note(*cell, values.iter().copied()));
            let is_unconfirmed = |cell: &Cell| fixes.iter().all(|fix| fix.place != (*cell).into());
            attempt.doubts.extend(seen.notes.iter().map(|(cell, _)| *cell).filter(is_unconfirmed));
        }
        Ok(attempt)
    }

    fn response(&self, keys: &impl Serialize, line: String, view: impl FnOnce(&mut View)) -> Response {
        let mut notes = self.pictured.map_or(Vec::new(), |pictured| pictured.notes().to_vec());
        notes.retain(|note| !self.subject.notes().contains(note));
        let view = || {
            let prose = self.subject.notes().iter().chain(&notes).cloned().map(Passage::from).collect();
            let mut whole = View { caption: self.subject.puzzle().caption(), prose, ..View::default() };
            view(&mut whole);
            Box::new(whole)
        };
        let keys = || if let Value::Object(keys) = json!(keys) { keys } else { Facts::new() };
        let mut response = Response { line: Some(line), ..self.subject.response(keys, view) };
        response.notes.extend(notes);
        if let Some(pictured) = self.pictured.filter(|_| self.subject.detail.has_facts()) {
            response.facts.insert("attempt".to_owned(), json!(pictured.facts()));
        }
        response
    }

    /// A bare line has no room for questions, so there they are notes.
    fn asking(&self, mut response: Response, questions: &[Question]) -> Response {
        if self.subject.detail.is_bare() {
            response.notes.extend(questions.iter().map(|question| question.message.clone()));
        }
        response
    }

    /// Shows an attempt with what is wrong in it.
    fn show_review(&self, view: &mut View, review: &Review) {
        view.scene.clone_from(&review.scene);
        (view.photo, view.is_attempt) = (self.seen.map(|seen| seen.photo.clone()), true);
        view.prose.push(review.summary.clone().into());
        let mistakes = review.mistakes.iter();
        view.prose.extend(
            mistakes.map(|mistake| Passage { text: mistake.message.clone(), proof: mistake.proof.clone() }),
        );
        view.prose.extend(review.questions.iter().map(|question| question.message.clone().into()));
    }

    fn review(&self, review: Review) -> Response {
        let response = self.response(&review, verdict_line(&review), |view| self.show_review(view, &review));
        Response {
            is_mistaken: review.verdict == Verdict::Mistaken,
            ..self.asking(response, &review.questions)
        }
    }

    fn hint(&self, hint: Hint, level: Level) -> Response {
        let texts: Vec<&str> = hint.steps.iter().map(|step| step.text.as_str()).collect();
        let line = if texts.is_empty() { verdict_line(&hint.review) } else { texts.join(" ") };
        let response = self.response(&hint, line, |view| {
            if hint.steps.is_empty() {
                self.show_review(view, &hint.review);
            } else {
                view.prose
                    .extend(hint.review.questions.iter().map(|question| question.message.clone().into()));
                view.panels = panels(&hint.steps, level == Level::Deduction);
            }
            let has_more = level < Level::Deduction && hint.review.verdict != Verdict::Complete;
            view.footer =
                has_more.then(|| format!("For more, ask again with --level {}.", u8::from(level) + 1));
        });
        Response {
            is_mistaken: hint.review.verdict == Verdict::Mistaken,
            ..self.asking(response, &hint.review.questions)
        }
    }

    /// The steps from an attempt, which may raise questions, or else from the start.
    fn explanation(&self, steps: Vec<Step>, questions: Option<Vec<Question>>) -> Response {
        let line = steps.iter().map(|step| step.text.as_str()).collect::<Vec<_>>().join(" ");
        let mut keys =
            if self.subject.detail.has_facts() { facts([("steps", json!(steps))]) } else { Facts::new() };
        keys.extend(questions.iter().map(|questions| ("questions".to_owned(), json!(questions))));
        let (is_from_the_start, questions) = (questions.is_none(), questions.unwrap_or_default());
        let response = self.response(&keys, line, |view| {
            view.prose.extend(questions.iter().map(|question| question.message.clone().into()));
            let hardest = steps.iter().rev().max_by_key(|step| step.rating);
            let hardest = hardest.map(|step| {
                format!(" The hardest is {}, rated {}.", step.technique, step.rating.unwrap_or_default())
            });
            let is_open = steps.iter().any(|step| step.action == Action::Guess);
            let choice = if is_open { " The puzzle has more than one solution." } else { "" };
            let (length, hardest) = (counted(steps.len(), "step"), hardest.unwrap_or_default());
            view.footer = Some(format!("Solved in {length}.{hardest}{choice}"));
            let has_entries = |seen: &Seen| seen.marks.entries.values().iter().any(|&entry| entry != 0);
            if is_from_the_start && self.seen.is_some_and(has_entries) {
                let advice = "To go on from your entries, give the picture as --attempt too.";
                view.prose.push(format!("This starts from the givens. {advice}").into());
            }
            view.panels = panels(&steps, true);
        });
        self.asking(response, &questions)
    }

    fn difficulty(&self, difficulty: &Difficulty) -> Response {
        let Difficulty { grade, rating, techniques, .. } = difficulty;
        let mut keys = json!(difficulty);
        if self.subject.detail.has_facts() {
            keys["id"] = self.subject.puzzle().id().into();
        }
        self.response(&keys, format!("{grade} {rating}"), |view| {
            (view.is_bare, view.scene) = (true, Some(self.subject.puzzle().draw(None)));
            view.prose.push(format!("{}: {grade}, rated {rating}", view.caption).into());
            view.prose.extend(techniques.iter().map(|used| {
                format!("  {:>4}  {}, {}", used.rating, used.technique, counted(used.steps, "step")).into()
            }));
        })
    }
}

/// The verdict, and then the cells of any mistakes.
fn verdict_line(review: &Review) -> String {
    let cells = review.mistakes.iter().map(|mistake| format!(" {}", mistake.cell));
    json!(review.verdict).as_str().map(str::to_owned).into_iter().chain(cells).collect()
}

fn panels(steps: &[Step], are_titled: bool) -> Vec<Panel> {
    let panel = |(index, step): (usize, &Step)| {
        let technique = format!("{} ({})", step.technique, step.rating.unwrap_or_default());
        let title = if steps.len() > 1 {
            format!("Step {}: {technique}", index + 1)
        } else {
            capitalised(&technique)
        };
        let passage = Passage { text: step.text.clone(), proof: step.proof.clone() };
        Some(Panel { title: are_titled.then_some(title), scene: step.scene.clone()?, passage })
    };
    steps.iter().enumerate().filter_map(panel).collect()
}
