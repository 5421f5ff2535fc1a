//! Answers `generate`.

use serde_json::json;
use unriddle_core::reasoning::{Rating, Style};
use unriddle_core::wording::list;
use unriddle_core::{Code, Error, Parsed, Progress, Random, Search, facts};

use super::subject::{Subject, solution_keys};
use crate::adapter::{AnyKind, AnyPuzzle};
use crate::batches::Batches;
use crate::catalogue::kinds_with;
use crate::command::{Context, Generation};
use crate::response::Sink;
use crate::{Response, Verb, photos};

/// After this many excluded puzzles in a row, the settings are taken to have no others.
const MOST_EXCLUDED: usize = 500;

fn no_generator() -> Error {
    Code::Unsupported
        .error(format!("the kind to generate must be {}", list(kinds_with(Verb::Generate), "or")))
}

pub(crate) fn answer(order: &Generation<'_>, context: &Context<'_>, sink: Sink<'_>) -> Result<(), Error> {
    let kind = &*context.kinds[context.told.ok_or_else(no_generator)?];
    kind.check_options()?;
    let (mut indices, mut batches) = (order.indices.clone(), Batches::new());
    while !indices.is_empty() {
        let batch: Vec<u64> = indices.by_ref().take(batches.size()).collect();
        let made = batches.map(&batch, |&index| one(kind, order, index, context));
        if made.into_iter().collect::<Result<Vec<_>, _>>()?.into_iter().try_for_each(&mut *sink).is_break() {
            break;
        }
        context.budget.report(Progress::Answered { puzzles: indices.start - order.indices.start, bytes: 0 });
        if context.budget.is_cancelled() {
            break;
        }
    }
    Ok(())
}

/// Makes the puzzle with this index.
fn one(
    kind: &dyn AnyKind,
    order: &Generation<'_>,
    index: u64,
    context: &Context<'_>,
) -> Result<Response, Error> {
    let (name, detail, maze) = (kind.info().kind.name, context.detail, order.maze_settings.as_deref());
    let (mut random, search) = (Random::new(name, order.seed, index), &mut Search::new(context.budget));
    if let Some((settings, format)) = maze.filter(|settings| settings.stream).zip(order.format) {
        let file = unriddle_maze::streamed(settings, &mut random, format, search)?;
        return Ok(Response { notes: file.notes.clone(), file: Some(file), ..Response::ok(Some(name)) });
    }
    let mut made = not_excluded(kind, order, &mut random, search)?;
    made.facts.extend(facts([("seed", order.seed.into()), ("index", index.into())]));
    if let Some(settings) = maze.filter(|_| order.with_carving) {
        let cuts = unriddle_maze::cuts(settings, &mut Random::new(name, order.seed, index), search)?;
        made.facts.insert("making".to_owned(), cuts.into());
    }
    let rating =
        detail.has_facts().then(|| assess(&mut made, name, order.with_steps, search)).transpose()?.flatten();
    if detail.is_bare() && order.format.is_none() {
        made.notes.clear();
    }
    let photo = order.with_photos.then(|| photos::take(&made.puzzle.draw(), random)).transpose()?;
    made.facts.extend(photo.as_ref().map(|photo| ("corners".to_owned(), json!(photo.corners))));
    let subject = Subject::new(kind, made, detail);
    let mut response =
        Response { photo: photo.map(|photo| photo.file), rating, ..subject.written(order.format, search)? };
    response.facts.remove("doubts");
    if let Some(record) = &mut response.record {
        let solved = match subject.puzzle().solve(search) {
            Ok(solved) => solved,
            Err(error) => return Ok(subject.failure(error)),
        };
        (record.seed_and_index, record.solution_line) =
            (Some((order.seed, index)), Some(solved.solution.line()));
        response.facts.extend(solution_keys(&solved));
    }
    Ok(response)
}

/// An excluded puzzle gives way to the next from the same stream, so that no other index changes.
fn not_excluded<'a>(
    kind: &'a dyn AnyKind,
    order: &Generation<'_>,
    random: &mut Random,
    search: &mut Search<'_>,
) -> Result<Parsed<AnyPuzzle<'a>>, Error> {
    for _ in 0..MOST_EXCLUDED {
        let made = kind.generate(random, search).ok_or_else(no_generator)??;
        if order.exclude.is_empty() || !order.exclude.contains(&made.puzzle.id()) {
            return Ok(made);
        }
    }
    let error = Code::Infeasible.error(format!("{MOST_EXCLUDED} puzzles in a row were all excluded"));
    Err(error.with_advice("these settings have few others: widen them"))
}

/// Adds the keys of its grade, which the generator may have known, and of any steps.
fn assess(
    made: &mut Parsed<AnyPuzzle<'_>>,
    kind: &str,
    with_steps: bool,
    search: &mut Search<'_>,
) -> Result<Option<Rating>, Error> {
    let style = Style::default();
    let teacher = made.puzzle.teacher(&style);
    if let Some(grading) =
        teacher.as_ref().filter(|_| made.rating.is_none()).and_then(|teacher| teacher.grade(search))
    {
        let grading = grading?;
        made.rating = Some(grading.rating);
        made.facts.extend(grading.facts);
    }
    made.facts.extend(
        made.rating
            .iter()
            .flat_map(|rating| facts([("grade", json!(rating.grade())), ("rating", json!(rating))])),
    );
    if with_steps {
        let teacher =
            teacher.ok_or_else(|| Code::Unsupported.error(format!("{kind} has no steps to give")))?;
        made.facts.insert("steps".to_owned(), teacher.steps(search)?);
    }
    Ok(made.rating)
}
