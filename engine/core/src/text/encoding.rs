//! From bytes to characters: UTF-8, UTF-16 with its byte-order mark, or else Latin-1.
//!
//! The standard library does all but one row of this, and a library of encodings would bring every Asian table into
//! the WebAssembly download.

use std::borrow::Cow;

/// What Windows means by the bytes from 0x80, where Latin-1 has only control codes.
const WINDOWS_ROW: &str = "€\u{81}‚ƒ„…†‡ˆ‰Š‹Œ\u{8d}Ž\u{8f}\u{90}‘’“”•–—˜™š›œ\u{9d}žŸ";

/// A whole file as text, without a byte-order mark, and with a line feed for each line end.
pub fn decode(bytes: &[u8]) -> String {
    let text = match Utf16::marked_by(bytes) {
        Some(mut decoder) => decoder.feed(bytes) + decoder.finish(),
        None => of_bytes(bytes).into_owned(),
    };
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

/// UTF-8, or else Latin-1.
pub(super) fn of_bytes(bytes: &[u8]) -> Cow<'_, str> {
    let character = |&byte: &u8| {
        let in_the_row =
            (0x80..0xa0).contains(&byte).then(|| WINDOWS_ROW.chars().nth(usize::from(byte - 0x80)));
        in_the_row.flatten().unwrap_or(char::from(byte))
    };
    std::str::from_utf8(bytes)
        .map_or_else(|_| Cow::Owned(bytes.iter().map(character).collect()), Cow::Borrowed)
}

/// Decodes UTF-16 that arrives in pieces.
#[derive(Debug)]
pub(super) struct Utf16 {
    unit: fn([u8; 2]) -> u16,
    /// The start of a character whose end has not come yet.
    held: Vec<u8>,
}

impl Utf16 {
    /// A decoder, if the bytes start with a byte-order mark.
    pub fn marked_by(start: &[u8]) -> Option<Self> {
        let unit = match start {
            [0xff, 0xfe, ..] => u16::from_le_bytes,
            [0xfe, 0xff, ..] => u16::from_be_bytes,
            _ => return None,
        };
        Some(Self { unit, held: Vec::new() })
    }

    pub fn feed(&mut self, piece: &[u8]) -> String {
        self.held.extend_from_slice(piece);
        let mut units: Vec<u16> = self.held.as_chunks().0.iter().map(|&pair| (self.unit)(pair)).collect();
        units.pop_if(|last| (0xd800..0xdc00).contains(last));
        self.held.drain(..2 * units.len());
        String::from_utf16_lossy(&units)
    }

    /// What stands for a last character that was cut off.
    pub fn finish(&self) -> &'static str {
        if self.held.is_empty() { "" } else { "\u{fffd}" }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "\u{feff}é’\r\nx\ry";
        let wide = |order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<u8>>();
        for bytes in [text.into(), wide(u16::to_le_bytes), wide(u16::to_be_bytes), b"\xe9\x92\nx\ny".into()] {
            assert_eq!(decode(&bytes), "é’\nx\ny");
        }
        assert_eq!(decode(b"\x80\x9f\xa0"), "€Ÿ\u{a0}");
    }
}
