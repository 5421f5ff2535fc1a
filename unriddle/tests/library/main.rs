//! The library as its users see it. One program, because each costs a link.

mod books;
mod bulk;
mod cubes;
mod datasets;
mod dice;
mod errors;
mod grids;
mod making;
mod mazes;
mod photos;
mod quizzes;
mod reasoning;
mod requests;
mod splitting;
mod techniques;

use unriddle::{Engine, Request, Response, Verb};

const SUDOKU: &str = include_str!("../../../samples/sudoku.txt");

fn ask(verb: Verb, input: &str) -> Vec<Response> {
    Engine::new().answers(&Request::new(verb), input.as_bytes()).unwrap()
}

fn one(verb: Verb, input: &str) -> Response {
    let mut responses = ask(verb, input);
    assert_eq!(responses.len(), 1, "{input}: {responses:?}");
    responses.remove(0)
}
