//! The one way to check, hint, explain and grade.

use serde::Serialize;
use serde_json::{Value, json};
use unriddle_core::reasoning::{
    Attempt, Grading, Hint, Judgement, Level, Question, Tutor, Verdict, Walkthrough, WalkthroughStep,
};
use unriddle_core::wording::{capitalised, counted};
use unriddle_core::{
    Action, Cell, Code, Error, Facts, Message, Search, Step, facts, message, option, option_with,
};
use unriddle_vision::Fix;

use super::GridReading;
use crate::Detail;
use crate::view::{Panel, Passage, View};

pub(crate) enum Teacher<'a> {
    /// For a puzzle that is solved by writing in a grid.
    Marks(Box<dyn Tutor + 'a>),
    /// For one that is solved by a sequence of moves.
    Moves(&'a dyn Walkthrough),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Ask {
    Check {
        why: bool,
    },
    Hint(Level),
    /// Every step that can be taken now.
    Available,
    /// Why a cell cannot have a number, or with none a star.
    WhyNot(Cell, Option<u8>),
    Explain,
}

/// What the player has done so far.
pub(crate) enum Work<'a> {
    None,
    File(&'a [u8]),
    Saved(&'a Attempt),
    /// `print` is the text form of the puzzle in that picture, if it differs from the one that is asked about.
    Pictured {
        reading: &'a GridReading,
        print: Option<String>,
        fixes: &'a [Fix],
    },
}

/// The answer to an [`Ask`]. The keys and the view are filled in only if the detail has them.
#[derive(Default)]
pub(crate) struct TutorAnswer {
    pub line: String,
    pub is_mistaken: bool,
    pub questions: Vec<Question>,
    pub facts: Facts,
    pub view: View,
}

impl Teacher<'_> {
    pub fn advise(
        &self,
        ask: Ask,
        work: &Work<'_>,
        detail: Detail,
        search: &mut Search<'_>,
    ) -> Result<TutorAnswer, Error> {
        if let (Ask::Check { .. }, Work::None) = (ask, work) {
            let advice = match self {
                Self::Marks(_) => message!(
                    "give your entries with ",
                    option("attempt"),
                    ", or show a picture that has them"
                ),
                Self::Moves(_) => message!("give it with ", option("attempt")),
            };
            return Err(Code::Missing.error("there is no attempt to check").with_advice(advice));
        }
        match self {
            Self::Marks(tutor) => advise_on_marks(&**tutor, ask, work, detail, search),
            Self::Moves(guide) => advise_on_moves(*guide, ask, work, detail, search),
        }
    }

    pub fn grade(&self, search: &mut Search<'_>) -> Option<Result<Grading, Error>> {
        match self {
            Self::Marks(tutor) => Some(tutor.grade(search).map(Grading::from)),
            Self::Moves(guide) => guide.grade(search),
        }
    }

    /// Every step from the start, as JSON.
    pub fn steps(&self, search: &mut Search<'_>) -> Result<Value, Error> {
        Ok(match self {
            Self::Marks(tutor) => json!(tutor.explain(&tutor.blank_attempt(), search)?),
            Self::Moves(guide) => json!(guide.walk("", search)?),
        })
    }
}

fn advise_on_marks(
    tutor: &dyn Tutor,
    ask: Ask,
    work: &Work<'_>,
    detail: Detail,
    search: &mut Search<'_>,
) -> Result<TutorAnswer, Error> {
    let attempt = match work {
        Work::None => tutor.blank_attempt(),
        Work::File(text) => tutor.read_attempt(text).map_err(Error::in_attempt)?,
        Work::Saved(attempt) => (*attempt).clone(),
        Work::Pictured { reading, print, fixes } => {
            pictured_attempt(tutor, reading, print.as_deref(), fixes, search)?
        }
    };
    let (hint, level) = match ask {
        Ask::Check { why } => (Hint::new(tutor.review(&attempt, why, search)?, Vec::new()), Level::Deduction),
        Ask::Hint(level) => (tutor.hint(&attempt, level, search)?, level),
        Ask::Available => (tutor.available(&attempt, search)?, Level::Deduction),
        Ask::WhyNot(cell, number) => (tutor.why_not(&attempt, cell, number, search)?, Level::Deduction),
        Ask::Explain => {
            match (!matches!(work, Work::None)).then(|| tutor.review(&attempt, false, search)).transpose()? {
                Some(review) if review.verdict != Verdict::OnTrack => {
                    (Hint::new(review, Vec::new()), Level::Deduction)
                }
                review => {
                    let questions = review.map(|review| review.questions);
                    return Ok(TutorAnswer::of_explanation(
                        tutor.explain(&attempt, search)?,
                        questions,
                        detail,
                    ));
                }
            }
        }
    };
    let facts =
        if matches!(ask, Ask::Check { .. }) { keys(&hint.review, detail) } else { keys(&hint, detail) };
    if ask == Ask::Available && !hint.steps.is_empty() {
        return Ok(TutorAnswer { facts, ..TutorAnswer::of_alternatives(hint) });
    }
    Ok(TutorAnswer { facts, ..TutorAnswer::of_hint(hint, level) })
}

fn pictured_attempt(
    tutor: &dyn Tutor,
    reading: &GridReading,
    print: Option<&str>,
    fixes: &[Fix],
    search: &mut Search<'_>,
) -> Result<Attempt, Error> {
    let (mut attempt, notes) = (reading.marks(), &reading.cells.candidates);
    if let Some(print) = print {
        // An app's entries may look just like its givens, and then they are read as part of the puzzle.
        let another = || Code::Mistake.error(format!("the attempt is a picture of another puzzle: {print}"));
        let printed = tutor.read_attempt(print.as_bytes()).map_err(|_| another())?.entries;
        printed
            .cells()
            .filter(|&cell| printed[cell] != 0)
            .for_each(|cell| attempt.entries[cell] = printed[cell]);
        if tutor.review(&attempt, false, search)?.mistakes.len() > printed.size() {
            return Err(another());
        }
    }
    // Many people note only some of a cell's candidates. Those who note something everywhere mean them all.
    if !notes.is_empty() && notes.len() >= tutor.review(&attempt, false, search)?.left {
        let whole = notes.iter().filter(|(cell, _)| !reading.cells.blurred.contains(cell));
        whole.for_each(|(cell, values)| attempt.note(*cell, values.iter().copied()));
        let is_unconfirmed = |cell: &Cell| fixes.iter().all(|fix| fix.place != (*cell).into());
        attempt.doubts.extend(notes.iter().map(|(cell, _)| *cell).filter(is_unconfirmed));
    }
    Ok(attempt)
}

fn advise_on_moves(
    guide: &dyn Walkthrough,
    ask: Ask,
    work: &Work<'_>,
    detail: Detail,
    search: &mut Search<'_>,
) -> Result<TutorAnswer, Error> {
    let attempt = &match work {
        Work::None => String::new(),
        Work::File(file) if !unriddle_media::is_picture(file) => unriddle_text::decode(file),
        _ => return Err(Code::Unsupported.error("the attempt must be text")),
    };
    let in_attempt = |error: Error| {
        if error.is_unsolvable() || error.is_out_of_budget() { error } else { error.in_attempt() }
    };
    let judgement = guide.judge(attempt, search).map_err(in_attempt)?;
    let (mut steps, level) = match ask {
        Ask::Check { .. } => return Ok(TutorAnswer::of_judgement(judgement, detail)),
        Ask::Hint(level) => (Vec::from_iter(guide.next_step(attempt, search)?), level),
        Ask::Available | Ask::WhyNot(..) => {
            let flag = option(if ask == Ask::Available { "all" } else { "why_not" });
            return Err(Code::Unsupported.error(message!("a hint takes ", flag, " only for a grid puzzle")));
        }
        Ask::Explain => (guide.walk(attempt, search)?, Level::Deduction),
    };
    for step in steps.iter_mut().filter(|_| level < Level::Deduction) {
        (step.text, step.facts) = (step.hints[usize::from(level == Level::Technique)].clone(), Facts::new());
    }
    let listed = detail.has_facts().then(|| ("steps".to_owned(), json!(steps)));
    let mut advice = if steps.is_empty() {
        TutorAnswer::of_judgement(judgement, detail)
    } else {
        let (line, count) = (joined(steps.iter().map(|step| &step.text)), steps.len());
        let panel = |(number, WalkthroughStep { technique, text, scene, illustrations, .. })| {
            let title = if count > 1 { format!("Step {number}: {technique}") } else { technique.to_owned() };
            let illustrations = if level == Level::Deduction { illustrations } else { Vec::new() };
            Panel {
                title: (level > Level::Where).then_some(title),
                scene,
                passage: text.into(),
                illustrations,
            }
        };
        let solved = (ask == Ask::Explain).then(|| format!("Solved in {}.", counted(count, "step")).into());
        let view = View {
            caption: judgement.caption,
            panels: (1..).zip(steps).map(panel).collect(),
            legend: Some(guide.legend()),
            footer: solved.or_else(|| offer_of_more(level)),
            ..View::default()
        };
        TutorAnswer { line, view, ..TutorAnswer::default() }
    };
    advice.facts.extend(listed);
    Ok(advice)
}

impl TutorAnswer {
    pub fn of_judgement(judgement: Judgement, detail: Detail) -> Self {
        let (facts, Judgement { verdict, summary, caption, scene, .. }) =
            (keys(&judgement, detail), judgement);
        let prose = summary.lines().map(Passage::from).collect();
        let view = View { caption, scene: Some(scene), prose, ..View::default() };
        Self {
            line: verdict.to_string(),
            is_mistaken: verdict == Verdict::Mistaken,
            facts,
            view,
            ..Self::default()
        }
    }

    /// The steps, or else the attempt with what is wrong in it.
    fn of_hint(Hint { review, steps, .. }: Hint, level: Level) -> Self {
        let footer = offer_of_more(level).filter(|_| review.verdict != Verdict::Complete);
        let (mut line, mut view) =
            (joined(steps.iter().map(|step| &step.text)), View { footer, ..View::default() });
        if steps.is_empty() {
            (line, view.scene, view.is_attempt) = (review.verdict.to_string(), review.scene, true);
            view.prose.push(review.summary.into());
            for mistake in review.mistakes {
                line += &format!(" {}", mistake.cell);
                view.prose.push(Passage { text: mistake.message.into(), proof: mistake.proof });
            }
        }
        view.panels = panels(steps, level == Level::Deduction);
        Self {
            line,
            is_mistaken: review.verdict == Verdict::Mistaken,
            questions: review.questions,
            view,
            ..Self::default()
        }
    }

    /// Steps that all start from one position, and so have no numbers.
    fn of_alternatives(Hint { review, steps, .. }: Hint) -> Self {
        let line = joined(steps.iter().map(|step| &step.text));
        let footer = format!("{} can be taken now.", counted(steps.len(), "step"));
        let panels = steps.into_iter().flat_map(|step| panels(vec![step], true)).collect();
        let view = View { footer: Some(footer.into()), panels, ..View::default() };
        Self { line, questions: review.questions, view, ..Self::default() }
    }

    /// The steps from an attempt, which may raise questions, or else from the start.
    fn of_explanation(steps: Vec<Step>, questions: Option<Vec<Question>>, detail: Detail) -> Self {
        let mut facts = if detail.has_facts() { facts([("steps", json!(steps))]) } else { Facts::new() };
        facts.extend(questions.iter().map(|questions| ("questions".to_owned(), json!(questions))));
        let hardest = steps.iter().rev().max_by_key(|step| step.rating).map(|step| {
            format!(" The hardest is {}, rated {}.", step.technique, step.rating.unwrap_or_default())
        });
        let is_open = steps.iter().any(|step| step.action == Action::Guess);
        let choice = if is_open { " The puzzle has more than one solution." } else { "" };
        let footer =
            format!("Solved in {}.{}{choice}", counted(steps.len(), "step"), hardest.unwrap_or_default());
        let line = joined(steps.iter().map(|step| &step.text));
        let view = View { footer: Some(footer.into()), panels: panels(steps, true), ..View::default() };
        Self { line, is_mistaken: false, questions: questions.unwrap_or_default(), facts, view }
    }
}

fn keys(answer: &impl Serialize, detail: Detail) -> Facts {
    if let Value::Object(keys) = json!(detail.has_facts().then_some(answer)) { keys } else { Facts::new() }
}

fn joined<'a>(texts: impl Iterator<Item = &'a String>) -> String {
    texts.map(String::as_str).collect::<Vec<_>>().join(" ")
}

fn offer_of_more(level: Level) -> Option<Message> {
    let more = || message!("For more, ask again with ", option_with("level", u8::from(level) + 1), ".");
    (level < Level::Deduction).then(|| more().advisory())
}

/// Steps have scenes only if a view is wanted.
fn panels(steps: Vec<Step>, are_titled: bool) -> Vec<Panel> {
    let count = steps.len();
    let panel = |(number, step): (usize, Step)| {
        let rating = step.rating.map(|rating| format!(" ({rating})")).unwrap_or_default();
        let (scene, technique) = (step.scene?, format!("{}{rating}", step.technique));
        let title = if count > 1 { format!("Step {number}: {technique}") } else { capitalised(&technique) };
        let passage = Passage { text: step.text.into(), proof: step.proof };
        Some(Panel { title: are_titled.then_some(title), scene, passage, illustrations: Vec::new() })
    };
    (1..).zip(steps).filter_map(panel).collect()
}
