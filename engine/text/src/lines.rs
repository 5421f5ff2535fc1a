//! Cuts a stream of bytes into decoded lines.

use unriddle_core::{Code, Error};

use crate::Line;
use crate::encoding::{self, Utf16};
use crate::limits::{self, LONGEST_LINE};
use crate::numbering::without_numbering;

/// Decodes text that arrives in pieces. Lines may end in LF, CRLF or CR, and be UTF-8, UTF-16 or Latin-1.
#[derive(Default)]
pub struct Lines {
    unfinished: Vec<u8>,
    after_return: bool,
    number: usize,
    offset: u64,
    utf16: Option<Utf16>,
}

impl Lines {
    /// Takes the next piece, and hands on each line that it completes.
    pub fn feed(&mut self, piece: &[u8], each: impl FnMut(Line)) -> Result<(), Error> {
        if self.utf16.is_none() && self.offset < 2 {
            let start: Vec<u8> = self.unfinished.iter().chain(piece).copied().take(2).collect();
            self.utf16 = Utf16::marked_by(&start).filter(|_| self.number == 0);
            if let Some(decoder) = &mut self.utf16 {
                decoder.feed(&std::mem::take(&mut self.unfinished), false);
            }
        }
        match self.utf16.as_mut().map(|decoder| decoder.feed(piece, false)) {
            Some(text) => self.cut(text.as_bytes(), 2, each),
            None => self.cut(piece, 1, each),
        }
    }

    /// Each byte stands for about `weight` bytes of the input.
    fn cut(&mut self, piece: &[u8], weight: u64, mut each: impl FnMut(Line)) -> Result<(), Error> {
        for part in piece.split_inclusive(|&byte| byte <= b'\r' && matches!(byte, 0 | b'\n' | b'\r')) {
            self.offset += weight * part.len() as u64;
            let last = part[part.len() - 1];
            if std::mem::replace(&mut self.after_return, last == b'\r') && part == b"\n" {
                continue;
            }
            let line = self.number + 1;
            if last == 0 {
                let cause = "this is neither a picture nor text in UTF-8, Latin-1, or UTF-16 with its byte-order mark";
                return Err(Code::BadFile.error(format!("line {line} holds a zero byte: {cause}")));
            }
            if self.unfinished.len() + part.len() > LONGEST_LINE {
                return Err(
                    Code::Limit.error(format!("line {line} is longer than {} MiB", LONGEST_LINE >> 20))
                );
            }
            self.unfinished.extend_from_slice(part);
            if matches!(last, b'\n' | b'\r') {
                self.check()?;
                each(self.take_line());
            }
        }
        Ok(())
    }

    /// Fails if the line that has arrived so far passes a limit.
    pub(crate) fn check(&self) -> Result<(), Error> {
        let refusal =
            |excess| Err(Code::Limit.error(format!("line {} {excess}, which is the limit", self.number + 1)));
        limits::excess_in(&self.unfinished).map_or(Ok(()), refusal)
    }

    /// Whether the next byte starts a line, in an encoding of which ASCII is a part.
    pub(crate) fn is_between_lines(&self) -> bool {
        self.unfinished.is_empty() && !self.after_return && self.utf16.is_none()
    }

    /// Counts whole lines that were dealt with elsewhere. Returns the number and the end of the last.
    pub(crate) fn skip(&mut self, lines: usize, bytes: usize) -> (usize, u64) {
        self.number += lines;
        self.offset += bytes as u64;
        (self.number, self.offset)
    }

    /// Hands on a last line that has no line end.
    pub fn finish(mut self, each: impl FnOnce(Line)) {
        self.unfinished
            .extend(self.utf16.iter_mut().flat_map(|decoder| decoder.feed(&[], true).into_bytes()));
        if !self.unfinished.is_empty() {
            each(self.take_line());
        }
    }

    fn take_line(&mut self) -> Line {
        self.number += 1;
        let text = encoding::of_line(&self.unfinished);
        let line =
            Line::new(&without_numbering(text.trim_start_matches('\u{feff}')), self.number, self.offset);
        self.unfinished.clear();
        self.unfinished.shrink_to(1 << 20);
        line
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_are_the_same_however_the_bytes_arrive() {
        let bytes = b"\xef\xbb\xbfone\r\n  tw\xc3\xb6\rthr\xe9e\n\nlast";
        for size in 1..bytes.len() {
            let (mut lines, mut seen) = (Lines::default(), Vec::new());
            bytes.chunks(size).for_each(|piece| lines.feed(piece, |line| seen.push(line)).unwrap());
            lines.finish(|line| seen.push(line));
            let seen: Vec<_> =
                seen.iter().map(|line| (line.number, line.indent, line.text.as_str())).collect();
            assert_eq!(seen, [(1, 0, "one"), (2, 2, "twö"), (3, 0, "thrée"), (4, 1, ""), (5, 0, "last")]);
        }
    }

    #[test]
    fn utf16_may_be_cut_anywhere() {
        let bytes: Vec<u8> = "\u{feff}a🎲\r\n５\u{a0}".encode_utf16().flat_map(u16::to_le_bytes).collect();
        for size in 1..bytes.len() {
            let (mut lines, mut seen) = (Lines::default(), Vec::new());
            bytes.chunks(size).for_each(|piece| lines.feed(piece, |line| seen.push(line)).unwrap());
            lines.finish(|line| seen.push(line));
            let seen: Vec<_> = seen.iter().map(|line| (line.text.as_str(), line.typed())).collect();
            assert_eq!(seen, [("a🎲", "a🎲"), ("5", "５")]);
        }
    }

    #[test]
    fn binary_data_is_refused() {
        let error = Lines::default().feed(b"text\nab\0", |_| {}).unwrap_err();
        assert_eq!(error.code(), Code::BadFile);
    }
}
