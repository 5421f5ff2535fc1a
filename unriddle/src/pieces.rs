//! Reads an input piece by piece, and one piece ahead where that cannot keep answers waiting.

use std::io::{self, Read};

use unriddle_core::{Code, Error};
use unriddle_text::{Line, Lines};

/// Pieces start small, so that one puzzle costs little, and grow while they come back full. They grow large because
/// the threads that solve bare lines wait for each other after each.
const SMALLEST: usize = 4 << 10;
const LARGEST: usize = 4 << 20;

pub(crate) fn unreadable(cause: io::Error) -> Error {
    Code::Io.error(format!("the input cannot be read: {cause}"))
}

/// Hands on the lines of a text, some at a time.
pub(crate) fn in_lines(
    input: &mut dyn Read,
    unreadable: fn(io::Error) -> Error,
    mut take: impl FnMut(Vec<Line>) -> Result<(), Error>,
) -> Result<(), Error> {
    let (mut lines, mut piece) = (Lines::default(), Vec::new());
    loop {
        let mut some = Vec::new();
        piece.clear();
        if input.take(64 << 10).read_to_end(&mut piece).map_err(unreadable)? == 0 {
            lines.finish(|line| some.push(line));
            return take(some);
        }
        lines.feed(&piece, &mut |line| some.push(line))?;
        take(some)?;
    }
}

#[derive(Default)]
pub(crate) struct Piece {
    buffer: Vec<u8>,
    length: usize,
}

impl Piece {
    /// Empty at the end of the input.
    pub fn bytes(&self) -> &[u8] {
        &self.buffer[..self.length]
    }
}

pub(crate) struct Pieces<'a> {
    input: &'a mut dyn Read,
    size: usize,
    spare: Piece,
    /// How reading ahead into the spare piece went, if that has been done.
    ahead: Option<io::Result<()>>,
    /// Whether the last piece was full at the largest size, and ended within a line. That is more than a pipe holds,
    /// so nobody is waiting for its answers before sending the rest.
    is_plentiful: bool,
}

impl<'a> Pieces<'a> {
    pub fn new(input: &'a mut dyn Read) -> Self {
        Self { input, size: SMALLEST, spare: Piece::default(), ahead: None, is_plentiful: false }
    }

    /// Replaces a piece with the next.
    pub fn advance(&mut self, piece: &mut Piece) -> io::Result<()> {
        self.ahead.take().unwrap_or_else(|| self.read())?;
        std::mem::swap(piece, &mut self.spare);
        Ok(())
    }

    pub fn read_ahead(&mut self) {
        if self.is_plentiful && self.ahead.is_none() {
            self.ahead = Some(self.read());
        }
    }

    fn read(&mut self) -> io::Result<()> {
        if self.spare.buffer.len() < self.size {
            self.spare.buffer = vec![0; self.size];
        }
        self.spare.length = loop {
            match self.input.read(&mut self.spare.buffer) {
                Err(cause) if cause.kind() == io::ErrorKind::Interrupted => {}
                read => break read?,
            }
        };
        self.is_plentiful = self.spare.length == LARGEST && !self.spare.bytes().ends_with(b"\n");
        if self.spare.length == self.size {
            self.size = LARGEST.min(4 * self.size);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reading_ahead_keeps_every_byte_in_order() {
        let bytes: Vec<u8> = (0..3 * LARGEST).map(|index| (index % 251) as u8).collect();
        let input = &mut &bytes[..];
        let (mut pieces, mut piece, mut seen, mut aheads) =
            (Pieces::new(input), Piece::default(), Vec::new(), 0);
        while pieces.advance(&mut piece).is_ok() && !piece.bytes().is_empty() {
            pieces.read_ahead();
            pieces.read_ahead();
            aheads += usize::from(pieces.ahead.is_some());
            seen.extend_from_slice(piece.bytes());
        }
        assert!(seen == bytes && aheads == 2);
    }
}
