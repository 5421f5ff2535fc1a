//! From bytes to the lines of each puzzle, for every kind at once.
//!
//! A [`Reader`] works in three stages. [`Lines`] decodes the stream. A container (JSON, a table or XML) is parsed by its
//! library into records. Plain text, and the text of each record, is cut into one [`Block`] for each puzzle, by asking
//! each kind's [`Format`] what its headers and rows look like. A [`Sheet`] is then the square of cells in a block,
//! whatever separators, blanks, labels and padding it was written with.

mod beside;
mod block;
mod cells;
mod container;
mod encoding;
mod fields;
mod format;
pub mod game_id;
mod kinds;
mod limits;
mod line;
mod lines;
pub mod link;
mod open;
mod plain;
mod prose;
mod reader;
mod role;
mod rulings;
mod settings;
mod sheet;
mod split;
mod titles;

pub use beside::tokens;
pub use block::{Block, Header};
pub use cells::{EMPTY, likely_value, list_in};
pub use container::{XmlPuzzle, names_a_puzzle};
pub use encoding::decode;
pub use fields::{Field, SEPARATORS, fields};
pub use format::{Format, Likeness};
pub use line::Line;
pub use lines::Lines;
pub use plain::plain;
pub use prose::{has_word, is_listed, is_word};
pub use reader::Reader;
pub use roxmltree::Node as XmlNode;
pub use settings::settings;
pub use sheet::Sheet;

use crate::{Budget, Error, Puzzle, Search};

/// Reads a text that holds exactly one puzzle of a known kind, with or without its header.
pub fn parse<P: Puzzle>(text: &str) -> Result<P, Error> {
    let format = P::Format::default();
    let formats: [&dyn Format; 1] = [&format];
    let mut reader = Reader::new(&formats, Some(0));
    reader.feed(text.as_bytes())?;
    reader.finish()?;
    match reader.take().as_slice() {
        [block] => {
            block.admit(&format)?;
            Ok(P::from_block(block, &format, &mut Search::new(&Budget::unlimited()))?.puzzle)
        }
        [] => Err(Error::new("the text holds no puzzle")),
        [_, second, ..] => Err(second.fault("a second puzzle starts here, and only one was expected").into()),
    }
}
