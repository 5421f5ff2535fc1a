//! What only mazes have: scenario files, A-Maze-ing files to audit, streaming, and answers painted into a whole photo.

use std::any::Any;
use std::ops::ControlFlow;
use std::sync::Arc;

use unriddle_core::{Error, Facts, Outcome, Puzzle, Random, Search};
use unriddle_maze::{Maze, Route, Scenario};
use unriddle_media::RgbImage;
use unriddle_text::Block;

use super::subject::Subject;
use super::{generate, tasks};
use crate::adapter::{AnyKind, Configured, TutorAnswer, erased_outcome};
use crate::command::{Carving, Context, Query, Task};
use crate::response::{SharedSink, Sink};
use crate::view::View;
use crate::{Detail, Response};

const KIND: Option<&str> = Some(Maze::KIND.name);

fn configured(kind: &dyn Any) -> Option<&Configured<Maze>> {
    kind.downcast_ref()
}

/// Judges a student's file by itself, if the block is one. It need not be a legal maze.
pub(super) fn audit(
    kind: &dyn AnyKind,
    block: &Block,
    context: &Context<'_>,
) -> Option<Result<Response, Error>> {
    let judged = configured(kind)?.format.audit(block, &mut Search::new(context.budget)).transpose()?;
    Some(judged.map(|judgement| {
        let TutorAnswer { line, is_mistaken, facts, view, .. } =
            TutorAnswer::of_judgement(judgement, context.detail);
        let view = context.detail.has_view().then(|| view.into());
        Response { line: Some(line), is_mistaken, facts, view, ..Response::ok(KIND) }
    }))
}

/// As [`tasks::answer`], to which it leaves what a maze does as any puzzle does.
pub(super) fn answer(
    maze: &Maze,
    subject: &Subject<'_>,
    query: &Query<'_>,
    context: &Context<'_>,
    search: &mut Search<'_>,
    send: SharedSink<'_>,
) -> Result<Response, Error> {
    let answer = match (query.task, configured(subject.kind), &subject.source) {
        (Task::Solve { .. }, Some(kind), _) => solve(subject, kind, maze, search, send),
        (Task::Draw, ..) if query.shows_photos => Ok(painted(subject.board(), paint(subject, maze, None))),
        (Task::Open, _, Some(source)) if maze.is_from_a_photo() => Ok(Response {
            opening: Some(source.opening().into()),
            ..subject.response(Facts::new, Box::default)
        }),
        _ => tasks::answer(subject, query, context, search, send),
    };
    match answer {
        // A maze with no solution shows all that can be reached.
        Err(error) if error.is_unsolvable() => {
            Ok(painted(subject.unsolvable(&error, &|| maze.draw_reach()), paint(subject, maze, None)))
        }
        answer => answer,
    }
}

/// As [`generate::answer`], except that a maze may go straight to its file, or come with its cuts.
pub(crate) fn carve(carving: &Carving<'_>, context: &Context<'_>, sink: Sink<'_>) -> Result<(), Error> {
    let Carving { order, settings, with_cuts } = carving;
    generate::each(order, context, sink, &|kind, index, search| {
        let random = || Random::new(Maze::KIND.name, order.seed, index);
        if let Some(format) = order.format.filter(|_| settings.stream) {
            let file = unriddle_maze::streamed(settings, &mut random(), format, search)?;
            return Ok(Response { notes: file.notes.clone(), file: Some(file), ..Response::ok(KIND) });
        }
        let mut response = generate::one(kind, order, index, context.detail, search)?;
        if *with_cuts && context.detail.has_facts() {
            let cuts = unriddle_maze::cuts(settings, &mut random(), search)?;
            response.facts.insert("making".to_owned(), cuts.into());
        }
        Ok(response)
    })
}

fn solve(
    subject: &Subject<'_>,
    kind: &Configured<Maze>,
    maze: &Maze,
    search: &mut Search<'_>,
    send: SharedSink<'_>,
) -> Result<Response, Error> {
    let options = kind.solve_options()?;
    maze.check_options(options)?;
    if let Some(file) = &options.scenarios {
        let mut last = None;
        let ending = maze.answer_scenarios(file, search, &mut |answer| {
            last.replace(scenario(answer, subject.detail)).map_or(ControlFlow::Continue(()), send)
        });
        if let Err(error) = ending {
            let _ = last.map(send);
            return Err(error);
        }
        return Ok(last.expect("a file with no query is an error"));
    }
    let outcome = maze.solve_with(options, search);
    let painting = match &outcome {
        Outcome::Solved(solved) => paint(subject, maze, Some(&solved.solution)),
        _ => None,
    };
    Ok(painted(subject.solved(&erased_outcome(maze, outcome)?), painting))
}

fn scenario(answer: Result<Scenario, Error>, detail: Detail) -> Response {
    let view = |line: &dyn Fn() -> String| detail.has_view().then(|| View::of_lines([line()]));
    match answer {
        Ok(scenario) => {
            let facts = if detail.has_facts() { scenario.facts() } else { Facts::new() };
            Response {
                line: Some(scenario.line()),
                facts,
                view: view(&|| scenario.text()),
                ..Response::ok(KIND)
            }
        }
        Err(error) if error.is_unsolvable() => {
            let view = view(&|| format!("No solution: {error}."));
            Response { view, ..Response::ok(KIND) }.unsolvable(error.to_string())
        }
        Err(error) => Response::failure(KIND, error),
    }
}

/// The photo that the maze was read from, with the answer in it, if pictures are wanted.
fn paint(subject: &Subject<'_>, maze: &Maze, route: Option<&Route>) -> Option<Result<RgbImage, Error>> {
    let source = subject.source.as_ref().filter(|_| subject.detail.has_pictures())?;
    unriddle_maze::painted(maze, route, &source.pixels)
}

fn painted(mut response: Response, painting: Option<Result<RgbImage, Error>>) -> Response {
    match (painting, &mut response.view) {
        (Some(Ok(painting)), Some(view)) => view.painting = Some(Arc::new(painting)),
        (Some(Err(error)), _) => response.fail(error),
        _ => {}
    }
    response
}
