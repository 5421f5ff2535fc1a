//! The ids of the puzzles in a file.

use std::io::Read;

use unriddle_core::Error;

use crate::{Engine, Request, Verb};

pub(crate) fn read(engine: &Engine, mut input: impl Read) -> Result<Vec<String>, Error> {
    let mut bytes = Vec::new();
    input.read_to_end(&mut bytes).map_err(|cause| Error::new(cause.to_string()))?;
    Ok(engine
        .answers(&Request::new(Verb::Read), &bytes)?
        .iter()
        .filter_map(|answer| Some(answer.facts.get("id")?.as_str()?.to_owned()))
        .collect())
}
