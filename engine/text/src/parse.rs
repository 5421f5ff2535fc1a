//! Reading a puzzle of a known kind.

use unriddle_core::{Budget, Code, Error, Options, Parsed, Puzzle, Search};

use crate::{Block, Format, Reader};

/// A puzzle that has a text form.
pub trait Parse: Puzzle {
    /// How its text is recognised, with the options that settle what a text leaves open.
    type Format: Format + Options;

    /// Reads and validates one puzzle's lines. Most callers want `text.parse()`.
    fn from_block(
        block: &Block,
        format: &Self::Format,
        search: &mut Search<'_>,
    ) -> Result<Parsed<Self>, Error>;
}

/// Reads a text that holds exactly one puzzle of a known kind, with or without its header.
pub fn parse<P: Parse>(text: &str) -> Result<P, Error> {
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
        [] => Err(Code::NoPuzzle.error("the text holds no puzzle")),
        [_, second, ..] => Err(second.fault("a second puzzle starts here, and only one was expected").into()),
    }
}
