//! Answers `check`, `hint` and `explain` for a puzzle that is solved by a sequence of moves.

use serde_json::{Value, json};
use unriddle_core::reasoning::{Judgement, Lead, Level, Verdict, Walkthrough};
use unriddle_core::wording::counted;
use unriddle_core::{Error, Facts, Search};
use unriddle_text::{Block, Parse};

use super::answer::Subject;
use crate::view::{Panel, Passage, View};
use crate::{Detail, Request, Response, Verb};

type Inspect<P> = fn(&Block, &<P as Parse>::Format, &mut Search<'_>) -> Result<Option<Judgement>, Error>;

pub(super) struct Walking<P: Parse> {
    pub answer: fn(&Request, &Subject<P>, &mut Search<'_>) -> Result<Response, Error>,
    pub walk: fn(&P, &str, &mut Search<'_>) -> Result<Vec<Lead>, Error>,
    pub inspect: Inspect<P>,
}

impl<P: Walkthrough + Parse> Walking<P> {
    pub fn new() -> Self {
        Self { answer, walk: P::walk, inspect: P::inspect }
    }
}

/// The answer about a file that was judged by itself.
pub(super) fn inspected<P: Parse>(judgement: &Judgement, detail: Detail) -> Response {
    let mut response = Response::ok(Some(P::KIND.name));
    if let Value::Object(keys) = json!(detail.has_facts().then_some(judgement)) {
        response.facts = keys;
    }
    let view =
        || Box::new(View { caption: judgement.caption.clone(), ..shown(judgement, &[], Level::Where) });
    response.view = detail.has_view().then(view);
    Response { line: verdict(judgement), is_mistaken: judgement.verdict == Verdict::Mistaken, ..response }
}

fn verdict(judgement: &Judgement) -> Option<String> {
    json!(judgement.verdict).as_str().map(str::to_owned)
}

fn answer<P: Walkthrough + Parse>(
    request: &Request,
    subject: &Subject<P>,
    search: &mut Search<'_>,
) -> Result<Response, Error> {
    let attempt = request.attempt.as_ref().map(AsRef::as_ref);
    if attempt.is_some_and(unriddle_media::is_picture) {
        return Err(Error::new("the attempt must be text"));
    }
    let attempt = &match attempt.map(unriddle_text::decode) {
        None if request.verb == Verb::Check => {
            return Err(Error::new("there is no attempt to check").with_advice("give it with --attempt"));
        }
        attempt => attempt.unwrap_or_default(),
    };
    let (puzzle, in_the_attempt) = (subject.puzzle(), |error: Error| {
        if error.is_unsolvable() || error.is_out_of_budget() { error } else { error.within("the attempt") }
    });
    let judgement = puzzle.judge(attempt, search).map_err(in_the_attempt)?;
    let mut steps = match request.verb {
        Verb::Check => Vec::new(),
        Verb::Hint => Vec::from_iter(puzzle.next_step(attempt, search)?),
        _ => puzzle.walk(attempt, search)?,
    };
    let is_mistaken = judgement.verdict == Verdict::Mistaken && steps.is_empty();
    let level = if request.verb == Verb::Hint { request.level } else { Level::Deduction };
    for step in steps.iter_mut().filter(|_| level < Level::Deduction) {
        (step.text, step.facts) = (step.hints[usize::from(level == Level::Technique)].clone(), Facts::new());
    }

    let keys = || {
        let judged = json!((request.verb == Verb::Check || steps.is_empty()).then_some(&judgement));
        let mut keys = if let Value::Object(keys) = judged { keys } else { Facts::new() };
        keys.extend((request.verb != Verb::Check).then(|| ("steps".to_owned(), json!(steps))));
        keys
    };
    let view = || {
        let footer = match request.verb {
            Verb::Explain => Some(format!("Solved in {}.", counted(steps.len(), "step"))),
            _ => (level < Level::Deduction)
                .then(|| format!("For more, ask again with --level {}.", u8::from(level) + 1)),
        };
        let mut view = shown(&judgement, &steps, level);
        view.prose.splice(..0, subject.notes().iter().cloned().map(Passage::from));
        Box::new(View {
            caption: judgement.caption.clone(),
            legend: Some(P::LEGEND),
            footer: footer.filter(|_| !steps.is_empty()),
            ..view
        })
    };
    let line = match &steps[..] {
        [] => verdict(&judgement),
        steps => Some(steps.iter().map(|step| step.text.as_str()).collect::<Vec<_>>().join(" ")),
    };
    Ok(Response { line, is_mistaken, ..subject.response(keys, view) })
}

fn shown(judgement: &Judgement, steps: &[Lead], level: Level) -> View {
    if steps.is_empty() {
        return View {
            scene: Some(judgement.scene.clone()),
            prose: judgement.summary.lines().map(|line| line.to_owned().into()).collect(),
            ..View::default()
        };
    }
    let panel = |(number, step): (usize, &Lead)| {
        let title = if steps.len() > 1 {
            format!("Step {number}: {}", step.technique)
        } else {
            step.technique.to_owned()
        };
        Panel {
            title: (level > Level::Where).then_some(title),
            scene: step.scene.clone(),
            passage: step.text.clone().into(),
        }
    };
    View { panels: (1..).zip(steps).map(panel).collect(), ..View::default() }
}
