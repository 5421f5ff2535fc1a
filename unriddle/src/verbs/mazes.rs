//! What only mazes have: scenario files, A-Maze-ing files to audit, streaming, answers painted into a whole photo, and
//! advice that points on the page's board.

use std::any::Any;
use std::ops::ControlFlow;
use std::sync::Arc;

use unriddle_core::reasoning::Level;
use unriddle_core::{Code, Error, Facts, Outcome, Puzzle, Random, Search};
use unriddle_maze::{Maze, Pointing, Route, Scenario};
use unriddle_media::{RgbImage, encode_png};
use unriddle_play::Game;
use unriddle_text::Block;

use super::pictured::Source;
use super::subject::Subject;
use super::{generate, tasks};
use crate::adapter::{AnyKind, Ask, Configured, Teacher, TutorAnswer, Work, erased_outcome};
use crate::command::{Carving, Context, Query, Task};
use crate::play::Opening;
use crate::response::{SharedSink, Sink};
use crate::stages::Stage;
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

/// Opens a game whose player has yet to place an end, if the block is such a maze.
pub(super) fn unended(kind: &dyn AnyKind, block: &Block) -> Option<Response> {
    let game = Game { puzzle: configured(kind)?.format.unended_draft(block)?, ..Game::default() };
    let opening = Opening { game: Some(game), ..Opening::default() };
    Some(Response { opening: Some(opening.into()), ..Response::ok(KIND) })
}

/// The stages of reading a picture, if the kind is the maze. One with a pixel for each cell is its own walls.
pub(crate) fn stages(
    kind: &dyn AnyKind,
    source: &Source,
    is_photo: bool,
    search: &mut Search<'_>,
) -> Result<Vec<Stage>, Error> {
    let pictures = match configured(kind) {
        Some(kind) if is_photo => unriddle_maze::stages_of_photo(&source.pixels, &kind.format, search)?,
        Some(_) => vec![("1-walls", RgbImage::clone(&source.pixels))],
        None => Vec::new(),
    };
    let page = source.page.map(|page| format!("page{page}-")).unwrap_or_default();
    let stage =
        |(name, picture)| Ok(Stage { name: format!("{page}maze-{name}.png"), bytes: encode_png(&picture)? });
    pictures.into_iter().map(stage).collect()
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
        (Task::Solve { .. }, _, Some(source)) if query.is_for_the_page && maze.is_from_a_photo() => {
            over_photo(subject, maze, &source.pixels, search)
        }
        (Task::Solve { .. }, Some(kind), _) => solve(subject, kind, maze, search, send),
        (Task::Advise { ask, attempt, .. }, ..) if query.is_for_the_page => {
            point(subject, maze, ask, attempt.unwrap_or_default(), search)
        }
        (Task::Open, _, Some(source)) if maze.is_from_a_photo() => Ok(Response {
            opening: Some(source.opening().into()),
            ..subject.response(Facts::new, Box::default)
        }),
        _ => tasks::answer(subject, query, context, search, send),
    };
    match answer {
        // A maze with no solution shows all that can be reached.
        Err(mut error) if error.is_unsolvable() => {
            if query.is_for_the_page {
                error = Code::Unsolvable.error("no path leads from the start to the end");
            }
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

/// The photo as it is, with the keys from which the page draws over it.
fn over_photo(
    subject: &Subject<'_>,
    maze: &Maze,
    photo: &Arc<RgbImage>,
    search: &mut Search<'_>,
) -> Result<Response, Error> {
    let solved = erased_outcome(maze, maze.solve_with(&Default::default(), search))?;
    let keys = || {
        let mut keys = solved.solution.facts();
        keys.retain(|key, _| key == "outline");
        keys.insert("corridor".to_owned(), unriddle_maze::corridor_width(maze).into());
        keys
    };
    Ok(subject.response(keys, || Box::new(View { painting: Some(Arc::clone(photo)), ..View::default() })))
}

/// Advice for the page, which names no cell and no pixel.
fn point(
    subject: &Subject<'_>,
    maze: &Maze,
    ask: Ask,
    attempt: &[u8],
    search: &mut Search<'_>,
) -> Result<Response, Error> {
    let wants_hint = !matches!(ask, Ask::Check { .. });
    if let Some(keys) =
        unriddle_maze::advice_on_photo(maze, &String::from_utf8_lossy(attempt), wants_hint, search)
    {
        return Ok(Response { facts: keys?, ..Response::ok(KIND) });
    }
    let pointing =
        Pointing { maze, shows_the_way: matches!(ask, Ask::Explain | Ask::Hint(Level::Deduction)) };
    let TutorAnswer { is_mistaken, facts, view, .. } =
        Teacher::Moves(&pointing).advise(ask, &Work::File(attempt), subject.detail, search)?;
    Ok(Response { is_mistaken, ..subject.response(|| facts, || Box::new(view)) })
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
    if !crate::pictures::ARE_READ {
        return None;
    }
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
