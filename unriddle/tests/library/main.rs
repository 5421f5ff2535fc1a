//! The library as its users see it. One program, because each costs a link.

mod binary;
mod books;
mod bulk;
mod chapters;
mod clues;
mod conformance;
mod cube_lessons;
mod cubes;
mod datasets;
mod dice;
mod errors;
mod formats;
mod grids;
mod limits;
mod making;
mod mazes;
mod mixtures;
mod offers;
mod photos;
mod prose;
mod publishing;
mod questions;
mod quizzes;
mod reasoning;
mod requests;
mod round_trips;
mod searches;
mod splitting;
mod strays;
mod techniques;
mod titles;
mod typed;
mod variants;

use unriddle::{Code, Engine, Error, Request, Response, Verb};

const SUDOKU: &str = include_str!("../../../samples/sudoku.txt");

fn ask(verb: Verb, input: &str) -> Vec<Response> {
    Engine::new().answers(&Request::new(verb), input.as_bytes()).unwrap()
}

fn one(verb: Verb, input: &str) -> Response {
    let mut responses = ask(verb, input);
    assert_eq!(responses.len(), 1, "{input}: {responses:?}");
    responses.remove(0)
}

/// Each puzzle as it was read, or "invalid".
fn read(input: &str) -> Vec<String> {
    let text = |response: &Response| {
        response.facts.get("puzzle").map_or("invalid".into(), |text| text.as_str().unwrap().into())
    };
    ask(Verb::Read, input).iter().map(text).collect()
}

/// Why the one puzzle in an input cannot be read.
fn refusal(input: &str) -> Error {
    one(Verb::Read, input).error().unwrap_or_else(|| panic!("this was read: {input}")).clone()
}

/// The line and the column of a fault, if it has a place in the text.
type At = Option<[usize; 2]>;

/// The code and the place of an error's first fault.
fn located(error: &Error) -> (Code, At) {
    (error.code(), error.faults()[0].position.as_ref().map(|position| [position.line, position.column]))
}

#[track_caller]
fn assert_refused(input: &str, code: Code, at: At) {
    let error = refusal(input);
    assert_eq!(located(&error), (code, at), "{input}: {error}");
}

/// Other rules are refused by their name.
#[track_caller]
fn assert_is_a_variant(input: &str, name: &str) {
    let error = refusal(input);
    assert!(error.code() == Code::Variant && error.message().contains(name), "{input}: {error}");
}
