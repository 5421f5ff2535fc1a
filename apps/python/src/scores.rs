//! A batch of replies, each scored against its own puzzle.

use std::ops::ControlFlow;

use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use rayon::prelude::*;
use serde_json::{Value, json};
use unriddle::{Budget, Code, Engine, Error, Request, Verb};

use crate::errors::raised;
use crate::process;
use crate::stream::{Item, Stream};

/// Gives one list, with the `verdict` and the `score` of each pair of a puzzle and a reply.
#[pyfunction]
pub fn scores(
    py: Python<'_>,
    pairs: Vec<(PyBackedBytes, PyBackedBytes)>,
    partial: bool,
    threads: Option<usize>,
) -> PyResult<Stream> {
    let engine = process::engine(py);
    let pairs: Vec<_> = pairs.iter().map(|(puzzle, reply)| (puzzle.to_vec(), reply.to_vec())).collect();
    Stream::start(None, threads, move |budget, results| {
        let score = |(row, (puzzle, reply)): (usize, (Vec<u8>, Vec<u8>))| {
            let mut request = Request::new(Verb::Verify).with_attempt(reply);
            request.partial = partial;
            score(engine, &request, &puzzle, budget).map_err(|error| error.within(format!("row {row}")))
        };
        let all: Result<Vec<Value>, Error> = pairs.into_par_iter().enumerate().map(score).collect();
        let _ = results.send(Item::Json(all.map_err(raised)?.into()));
        Ok(())
    })
}

fn score(engine: &Engine, request: &Request, puzzle: &[u8], budget: &Budget) -> Result<Value, Error> {
    let mut responses = Vec::new();
    engine.run(request, puzzle, budget, |response| {
        responses.push(response);
        ControlFlow::Continue(())
    })?;
    let [only] = &responses[..] else {
        return Err(Code::Unsupported.error(format!("there are {} puzzles, not one", responses.len())));
    };
    match only.error() {
        Some(error) => Err(error.clone()),
        None => Ok(json!([only.facts.get("verdict"), only.facts.get("score")])),
    }
}
