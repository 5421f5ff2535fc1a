//! Reads the maze that `solve --interactive` is to show.

use std::ops::ControlFlow;

use unriddle::{Budget, Code, Detail, Engine, Error, Maze, Puzzle, Request, Response, Verb};

use crate::input::Input;

pub fn read(request: &Request, inputs: &[Input], budget: &Budget) -> Result<Maze, Error> {
    let several = || Code::Conflict.error("--interactive shows one maze, and the input has several puzzles");
    let [input] = inputs else { return Err(several()) };
    let (engine, bytes) = (Engine::new(), input.whole("the maze")?);
    let only = |request: &Request| {
        let mut responses: Vec<Response> = Vec::new();
        engine.run(request, bytes.as_slice(), budget, |response| {
            responses.push(response);
            if responses.len() > 1 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        let [response] = <[Response; 1]>::try_from(responses).map_err(|_| several())?;
        response.error().cloned().map_or(Ok(response), Err)
    };
    let mut reading = request.clone().with_detail(Detail::Facts);
    reading.verb = Verb::Read;
    reading.options.remove("method");
    let read = only(&reading)?;
    let Some(record) = read.puzzle().filter(|_| read.kind == Some(Maze::KIND.name)) else {
        return Err(Code::Unsupported
            .error("--interactive shows mazes only")
            .with_advice("--trace -o search.html plays the search of a grid puzzle or of dice"));
    };
    // Solving finds what reading lets pass: a method that there is not, or a map with no ends.
    only(&request.clone().with_detail(Detail::Line))?;
    record.text.parse()
}
