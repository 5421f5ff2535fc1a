//! Answers `check`, `hint`, `explain` and `grade`.

use serde_json::json;
use unriddle_core::reasoning::Style;
use unriddle_core::wording::list;
use unriddle_core::{Code, Error, Search, message, option};
use unriddle_scene::Rgb;
use unriddle_vision::{Candidate, Fix};

use super::pictured::Source;
use super::subject::Subject;
use crate::adapter::{Ask, Detection, Shown, TutorAnswer, Work};
use crate::catalogue::kinds_with;
use crate::command::Context;
use crate::view::Passage;
use crate::{Response, Verb, grids};

fn refusal(verb: Verb, subject: &Subject<'_>) -> Error {
    let (able, kind) = (list(kinds_with(verb), "and"), subject.kind_name());
    Code::Unsupported.error(format!("{verb} is for {able}, not {kind}"))
}

pub(super) fn grade(subject: &Subject<'_>, search: &mut Search<'_>) -> Result<Response, Error> {
    let grading = subject.puzzle().teacher(&Style::default()).and_then(|teacher| teacher.grade(search));
    Ok(subject.graded(&grading.ok_or_else(|| refusal(Verb::Grade, subject))??))
}

pub(super) fn advise(
    subject: &Subject<'_>,
    ask: Ask,
    file: Option<&[u8]>,
    colours: &[Rgb],
    fixes: &[Fix],
    context: &Context<'_>,
    search: &mut Search<'_>,
) -> Result<Response, Error> {
    let picture = file.filter(|file| subject.kind.info().reads_grids && unriddle_media::is_picture(file));
    let pictured = picture
        .map(|file| read_attempt(subject, file, fixes, context))
        .transpose()
        .map_err(Error::in_attempt)?;
    let marked = pictured.as_ref().unwrap_or(subject);
    let mut style = Style::default();
    (style.name, style.has_pictures, style.colours) =
        (subject.name, subject.detail.has_view(), colours.to_vec());
    if let Some(reading) = &marked.reading {
        style.colours = reading.cells.grounds.iter().map(|ground| ground.paper).collect();
        style.spelling.clone_from(&reading.cells.spelling);
    }
    let work = match (file, &marked.reading, &subject.parsed.progress) {
        (Some(file), ..) if pictured.is_none() => Work::File(file),
        (None, ..) if ask == Ask::Explain => Work::None,
        (_, Some(reading), _) => {
            let print = Some(marked.puzzle().to_text()).filter(|print| *print != subject.puzzle().to_text());
            Work::Pictured { reading, print, fixes }
        }
        (_, None, saved) => saved.as_ref().map_or(Work::None, Work::Saved),
    };
    let verb = match ask {
        Ask::Check { .. } => Verb::Check,
        Ask::Hint(_) | Ask::Available | Ask::WhyNot(..) => Verb::Hint,
        Ask::Explain => Verb::Explain,
    };
    let teacher = subject.puzzle().teacher(&style).ok_or_else(|| refusal(verb, subject))?;
    let TutorAnswer { line, is_mistaken, questions, mut facts, mut view } =
        teacher.advise(ask, &work, subject.detail, search)?;

    let mut notes = subject.parsed.notes.clone();
    if let Some(pictured) = &pictured {
        notes.extend(
            pictured.parsed.notes.iter().filter(|note| !subject.parsed.notes.contains(note)).cloned(),
        );
        facts.insert("attempt".to_owned(), json!(pictured.parsed.facts));
    }
    let view = || {
        if view.caption.is_empty() {
            view.caption = subject.puzzle().caption();
        }
        view.photo = marked.photo().filter(|_| view.is_attempt);
        view.prose.splice(..0, notes.iter().cloned().map(Passage::from));
        view.prose.extend(questions.iter().map(|question| question.message.as_str().into()));
        let mut entries = marked.reading.iter().flat_map(|reading| reading.marks().entries.values().to_vec());
        if matches!(work, Work::None) && entries.any(|entry| entry != 0) {
            let advice =
                message!(" To go on from your entries, give the picture as ", option("attempt"), " too.");
            view.prose.push(message!("This starts from the givens.", advice.advisory()).into());
        }
        Box::new(view)
    };
    let response = subject.response(|| facts, view);
    // A bare line has no room for questions, so there they are notes.
    notes.extend(
        questions.into_iter().filter(|_| subject.detail.is_bare()).map(|question| question.message.into()),
    );
    Ok(Response { line: Some(line), is_mistaken, notes, ..response })
}

/// The first puzzle in a picture of the player's work, with the request's corrections.
fn read_attempt<'a>(
    subject: &Subject<'a>,
    file: &[u8],
    fixes: &[Fix],
    context: &Context<'_>,
) -> Result<Subject<'a>, Error> {
    if !crate::pictures::ARE_READ {
        return Err(crate::pictures::not_read());
    }
    let (kind, (fixes, others)) =
        (subject.kind, fixes.iter().cloned().partition::<Vec<Fix>, _>(|fix| fix.puzzle <= Some(1)));
    if let Some(other) = others.first().filter(|_| subject.reading.is_none()) {
        return Err(other.refusal("only the picture's first puzzle is read"));
    }
    let read = |grid: &Candidate<'_>, fixes: &[Fix]| {
        let found = kind.read_picture(Shown::Grid(grid, fixes), &mut Search::new(context.budget))?;
        Ok(found.and_then(Detection::claimed))
    };
    let (found, pixels) = grids::first_in(file, context.models, kind.info().kind.title, &fixes, read)?;
    let source = Source { pixels: pixels.into(), page: None, number: None };
    let reading = found.grid.and_then(|grid| grid.reading);
    let pictured = Subject::pictured(kind, found.parsed?, source, reading, subject.detail);
    let is_entry = |subject: &Subject<'_>, fix| subject.reading.as_ref().map(|reading| reading.is_entry(fix));
    let adds_a_given = |fix| is_entry(&pictured, fix) == Some(true) && is_entry(subject, fix) == Some(false);
    match fixes.iter().find(|&fix| fix.role.is_none() && adds_a_given(fix)) {
        Some(fix) => {
            Err(fix.refusal("this is an entry here, but not in the puzzle's picture: add :entry or :given"))
        }
        None => Ok(pictured),
    }
}
