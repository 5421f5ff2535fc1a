//! From bytes to the lines of each puzzle, for every kind at once.
//!
//! [`Lines`] decodes a stream, the [`Splitter`] groups its lines into one [`Block`] for each puzzle, and each
//! kind's [`Format`] tells the splitter what its headers and rows look like.

mod block;
mod format;
mod line;
mod lines;
mod split;

pub use block::{Block, Header};
pub use format::{Format, Likeness};
pub use line::Line;
pub use lines::Lines;
pub use split::Splitter;

use crate::{Budget, Error, Puzzle, Search};

/// Reads a text that holds exactly one puzzle of a known kind, with or without its header.
pub fn parse<P: Puzzle>(text: &str) -> Result<P, Error> {
    let format = P::Format::default();
    let formats: [&dyn Format; 1] = [&format];
    let (mut lines, mut splitter) = (Lines::default(), Splitter::new(&formats, Some(0)));
    lines.feed(text.as_bytes(), |line| splitter.push(line))?;
    lines.finish(|line| splitter.push(line));
    splitter.finish();
    match splitter.take().as_slice() {
        [block] => Ok(P::from_block(block, &format, &mut Search::new(&Budget::unlimited()))?.puzzle),
        [] => Err(Error::new("the text holds no puzzle")),
        [_, second, ..] => Err(second.fault("a second puzzle starts here, and only one was expected").into()),
    }
}
