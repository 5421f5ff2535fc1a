//! The puzzles that `--exclude` keeps out.

use std::collections::BTreeSet;
use std::ffi::OsString;

use unriddle::{Engine, Error};

use crate::input::Input;

/// The inputs that the arguments name, and the ids of the puzzles in them.
pub fn ids(arguments: Vec<OsString>) -> Result<(Vec<Input>, BTreeSet<String>), Error> {
    let inputs = if arguments.is_empty() { Vec::new() } else { Input::all(arguments) };
    let (engine, mut ids) = (Engine::new(), BTreeSet::new());
    for input in &inputs {
        let name = input.path().map(|path| format!(" {}", path.display())).unwrap_or_default();
        ids.extend(engine.ids(input.open()).map_err(|error| error.within(format!("--exclude{name}")))?);
    }
    Ok((inputs, ids))
}
