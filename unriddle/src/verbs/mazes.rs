//! What only mazes have: scenario files, A-Maze-ing files to audit, and answers that are painted into a whole photo.

use std::any::Any;
use std::ops::ControlFlow;
use std::sync::Arc;

use unriddle_core::{Error, Facts, Outcome, Puzzle, Search};
use unriddle_maze::{Maze, Route, Scenario};
use unriddle_media::RgbImage;
use unriddle_text::Block;

use super::subject::Subject;
use crate::adapter::{AnyKind, Configured, TutorAnswer, erased_outcome};
use crate::command::{Context, Query, Task};
use crate::response::SharedSink;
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

/// The last response, if this is a maze and it does the task in its own way.
pub(super) fn answer(
    subject: &Subject<'_>,
    query: &Query<'_>,
    search: &mut Search<'_>,
    send: SharedSink<'_>,
) -> Option<Result<Response, Error>> {
    let maze: &Maze = subject.puzzle().as_any().downcast_ref()?;
    Some(match query.task {
        Task::Solve { .. } => solve(subject, configured(subject.kind)?, maze, search, send),
        Task::Draw if query.is_for_the_page => Ok(painted(subject.board(), paint(subject, maze, None))),
        Task::Open if maze.is_from_a_photo() => {
            let opening = subject.source.as_ref()?.opening();
            Ok(Response { opening: Some(opening.into()), ..subject.response(Facts::new, Box::default) })
        }
        _ => return None,
    })
}

/// A maze with no solution shows all that can be reached.
pub(super) fn unsolvable(subject: &Subject<'_>, error: &Error) -> Option<Response> {
    let maze: &Maze = subject.puzzle().as_any().downcast_ref().filter(|_| error.is_unsolvable())?;
    Some(painted(subject.unsolvable(error, &|| maze.draw_reach()), paint(subject, maze, None)))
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
