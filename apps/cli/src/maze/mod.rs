//! What the command does for mazes alone: it follows an A-Maze-ing config, and shows mazes in the terminal.

mod animation;
mod own;
mod screen;
mod terminal;

use serde_json::Value;
pub use terminal::play;
use unriddle::maze::Config;
use unriddle::{Code, Error, Maze, Puzzle};

use crate::arguments::Invocation;
use crate::ending;

/// A wider or taller maze is only written, not shown too.
const LARGEST_SHOWN: usize = 100;

/// Takes the seed and the output file from a config, where the command line gives none.
pub fn follow_config(invocation: &mut Invocation) -> Result<(), Error> {
    let Invocation { request, file, seed, shows_files, .. } = invocation;
    let text = request.options.get("config").and_then(Value::as_str);
    let Some(text) = text.filter(|_| request.kind.as_deref() == Some(Maze::KIND.name)) else { return Ok(()) };
    if !text.contains('=') && !text.is_empty() && !text.contains('\n') {
        return Err(Code::Io.error(format!("the file for --config, {text} cannot be read: no such file")));
    }
    let config: Config = text.parse()?;
    *seed = seed.or(config.seed);
    if file.as_deref().is_none_or(|file| ["txt", "hex"].contains(&ending::extension(file).as_str())) {
        request.format.get_or_insert_with(|| "hex".to_owned());
        *file = file.take().or(config.output_file.map(Into::into));
        *shows_files = file.is_some() && config.width.max(config.height) <= LARGEST_SHOWN;
    }
    Ok(())
}
