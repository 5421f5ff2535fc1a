//! Answers `generate`.

use serde_json::{Value, json};
use unriddle_core::reasoning::Style;
use unriddle_core::wording::list;
use unriddle_core::{Budget, Code, Error, Parsed, Progress, Random, Search};

use super::practice;
use super::subject::{Subject, solution_keys};
use crate::adapter::{AnyKind, AnyPuzzle};
use crate::batches::Batches;
use crate::catalogue::kinds_with;
use crate::command::{Context, Generation};
use crate::mixture::Mixture;
use crate::response::Sink;
use crate::{Detail, Response, Verb, photos};

/// After this many excluded puzzles in a row, the settings are taken to have no others.
const MOST_EXCLUDED: usize = 500;

type Maker<'a> = &'a (dyn Fn(&dyn AnyKind, u64, &mut Search<'_>) -> Result<Response, Error> + Sync);

fn no_generator() -> Error {
    Code::Unsupported
        .error(format!("the kind to generate must be {}", list(kinds_with(Verb::Generate), "or")))
}

pub(crate) fn answer(order: &Generation<'_>, context: &Context<'_>, sink: Sink<'_>) -> Result<(), Error> {
    each(order, context, sink, &|kind, index, search| one(kind, order, index, context.detail, search))
}

/// Each index gets the puzzle that its component alone would give it. `contexts` has one for each component.
pub(crate) fn mixed(
    order: &Generation<'_>,
    mixture: &Mixture,
    contexts: &[Context<'_>],
    sink: Sink<'_>,
) -> Result<(), Error> {
    in_order(order, contexts[0].budget, sink, &|index, search| {
        let place = mixture.place_of(order.seed, index);
        let (component, context) = (&mixture.components[place], &contexts[place]);
        let made = one(told_kind(context)?, order, index, context.detail, search);
        let mut response = made.map_err(|error| component.blamed_for(error))?;
        if let Some(record) = &mut response.record {
            // The rows of one table need the same columns.
            if response.rating.is_none() {
                record.labels.splice(..0, [("grade", Value::Null), ("rating", Value::Null)]);
            }
            record.labels.push(("component", json!(component.name)));
            response.facts.insert("component".to_owned(), json!(component.name));
        }
        Ok(response)
    })
}

fn told_kind<'a>(context: &'a Context<'_>) -> Result<&'a dyn AnyKind, Error> {
    Ok(&*context.kinds[context.told.ok_or_else(no_generator)?])
}

/// Makes each puzzle of one kind.
pub(super) fn each(
    order: &Generation<'_>,
    context: &Context<'_>,
    sink: Sink<'_>,
    make: Maker<'_>,
) -> Result<(), Error> {
    let kind = told_kind(context)?;
    kind.check_options()?;
    in_order(order, context.budget, sink, &|index, search| make(kind, index, search))
}

/// Shares the indices among the threads, and responds in order.
fn in_order(
    order: &Generation<'_>,
    budget: &Budget,
    sink: Sink<'_>,
    make: &(dyn Fn(u64, &mut Search<'_>) -> Result<Response, Error> + Sync),
) -> Result<(), Error> {
    let (mut indices, mut batches) = (order.indices.clone(), Batches::new());
    while !indices.is_empty() {
        let batch: Vec<u64> = indices.by_ref().take(batches.size()).collect();
        let made = batches.map(&batch, |&index| make(index, &mut Search::new(budget)));
        if made.into_iter().collect::<Result<Vec<_>, _>>()?.into_iter().try_for_each(&mut *sink).is_break() {
            break;
        }
        budget.report(Progress::Answered { puzzles: indices.start - order.indices.start, bytes: 0 });
        if budget.is_cancelled() {
            break;
        }
    }
    Ok(())
}

/// Makes the puzzle with this index.
pub(super) fn one(
    kind: &dyn AnyKind,
    order: &Generation<'_>,
    index: u64,
    detail: Detail,
    search: &mut Search<'_>,
) -> Result<Response, Error> {
    let name = kind.info().kind.name;
    let mut random = Random::new(name, order.seed, index);
    let mut make = |search: &mut Search<'_>| not_excluded(kind, order, &mut random, search);
    let (mut made, exercise) = match order.practice {
        Some(technique) => practice::find(kind, technique, search, &mut make).map(|it| (it.0, Some(it.1)))?,
        None => (make(search)?, None),
    };
    let steps = if detail.has_facts() { assess(&mut made, name, order.with_steps, search)? } else { None };
    if detail.is_bare() && order.format.is_none() {
        made.notes.clear();
    }
    let photo = order.with_photos.then(|| photos::take(&made.puzzle.draw(), random)).transpose()?;
    let (photo, corners) = photo.map(|photo| (photo.file, json!(photo.corners))).unzip();
    let rating = made.rating.filter(|_| detail.has_facts());
    let subject = Subject { is_new: true, ..Subject::new(kind, made, detail) };
    let mut response = Response { photo, rating, ..subject.written(order.format, search)? };
    exercise.into_iter().for_each(|exercise| exercise.add_to(&mut response, &subject));
    let Some(mut record) = response.record.take() else { return Ok(response) };
    let labels = [
        ("grade", rating.map(|rating| json!(rating.grade()))),
        ("rating", rating.map(|rating| json!(rating))),
        ("seed", Some(order.seed.into())),
        ("index", Some(index.into())),
        ("generator", kind.info().generator.map(Value::from)),
        ("steps", steps),
        ("corners", corners),
    ];
    record.labels = labels.into_iter().filter_map(|(key, value)| Some((key, value?))).collect();
    let labels = record.labels.iter().map(|(key, value)| ((*key).to_owned(), value.clone()));
    let solved = match subject.puzzle().solve(search) {
        Ok(solved) => solved,
        Err(error) => {
            let mut failure = subject.failure(error);
            failure.facts.extend(labels);
            return Ok(failure);
        }
    };
    response.facts.extend(labels.chain(solution_keys(&solved)));
    (record.seed_and_index, record.solution_line) = (Some((order.seed, index)), Some(solved.solution.line()));
    response.record = Some(record);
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

/// Grades the puzzle, unless the generator knew its rating, and gives its steps if they are wanted.
fn assess(
    made: &mut Parsed<AnyPuzzle<'_>>,
    kind: &str,
    with_steps: bool,
    search: &mut Search<'_>,
) -> Result<Option<Value>, Error> {
    let style = Style::default();
    let teacher = made.puzzle.teacher(&style);
    if let Some(grading) =
        teacher.as_ref().filter(|_| made.rating.is_none()).and_then(|teacher| teacher.grade(search))
    {
        let grading = grading?;
        made.rating = Some(grading.rating);
        made.facts.extend(grading.facts);
    }
    let no_steps = || Code::Unsupported.error(format!("{kind} has no steps to give"));
    with_steps.then(|| teacher.ok_or_else(no_steps)?.steps(search)).transpose()
}
