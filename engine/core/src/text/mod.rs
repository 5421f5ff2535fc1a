//! From bytes to the lines of each puzzle, for every kind at once.
//!
//! [`Lines`] decodes a stream, the [`Splitter`] groups its lines into one [`Block`] for each puzzle, and each
//! kind's [`Format`] tells the splitter what its headers and rows look like. A [`Sheet`] is the square of cells
//! in a block, whatever separators, blanks and padding it was written with.

mod block;
mod cells;
mod encoding;
mod fields;
mod format;
pub mod game_id;
mod kinds;
mod limits;
mod line;
mod lines;
pub mod link;
mod plain;
mod records;
mod settings;
mod sheet;
mod split;

pub use block::{Block, Header};
pub use cells::{EMPTY, likely_value};
pub use encoding::decode;
pub use fields::{Field, SEPARATORS, fields};
pub use format::{Format, Likeness};
pub use line::Line;
pub use lines::Lines;
pub use plain::plain;
pub use settings::settings;
pub use sheet::Sheet;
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
    splitter.check()?;
    match splitter.take().as_slice() {
        [Block { refusal: Some(fault), .. }] => Err((**fault).clone().into()),
        [block] => Ok(P::from_block(block, &format, &mut Search::new(&Budget::unlimited()))?.puzzle),
        [] => Err(Error::new("the text holds no puzzle")),
        [_, second, ..] => Err(second.fault("a second puzzle starts here, and only one was expected").into()),
    }
}
