//! From bytes to characters: UTF-8, UTF-16 with its byte-order mark, or else Windows-1252.
//!
//! A library of encodings would bring 200 KB of tables for those that we do not read.

use std::borrow::Cow;
use std::ops::Range;

/// A whole file as text, without a byte-order mark, and with a line feed for each line end.
pub fn decode(bytes: &[u8]) -> String {
    let text =
        Utf16::marked_by(bytes).map_or_else(|| of_line(bytes), |mut wide| wide.feed(bytes, true).into());
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

/// Windows-1252 from 0x80 to 0x9f. Its other bytes are their own code points.
const BEYOND_LATIN_1: [char; 32] = [
    '€', '\u{81}', '‚', 'ƒ', '„', '…', '†', '‡', 'ˆ', '‰', 'Š', '‹', 'Œ', '\u{8d}', 'Ž', '\u{8f}', '\u{90}',
    '‘', '’', '“', '”', '•', '–', '—', '˜', '™', 'š', '›', 'œ', '\u{9d}', 'ž', 'Ÿ',
];

pub(crate) fn of_line(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| windows_1252(bytes).into(), Cow::Borrowed)
}

fn windows_1252(bytes: &[u8]) -> String {
    let character = |&byte: &u8| match byte {
        0x80..0xa0 => BEYOND_LATIN_1[usize::from(byte - 0x80)],
        _ => byte.into(),
    };
    bytes.iter().map(character).collect()
}

/// Decodes UTF-16 that arrives in pieces. Its byte-order mark comes out as U+FEFF.
pub(crate) struct Utf16 {
    unit: fn([u8; 2]) -> u16,
    /// The start of a character that the next piece ends.
    waiting: Vec<u8>,
}

impl Utf16 {
    pub fn marked_by(start: &[u8]) -> Option<Self> {
        let unit = match start {
            [0xff, 0xfe, ..] => u16::from_le_bytes,
            [0xfe, 0xff, ..] => u16::from_be_bytes,
            _ => return None,
        };
        Some(Self { unit, waiting: Vec::new() })
    }

    pub fn feed(&mut self, piece: &[u8], is_last: bool) -> String {
        const HIGH_SURROGATES: Range<u16> = 0xd800..0xdc00;
        self.waiting.extend_from_slice(piece);
        let mut units: Vec<u16> = self.waiting.as_chunks().0.iter().copied().map(self.unit).collect();
        units.pop_if(|last| !is_last && HIGH_SURROGATES.contains(last));
        self.waiting.drain(..2 * units.len());
        let mut text = String::from_utf16_lossy(&units);
        text.extend((is_last && !self.waiting.is_empty()).then_some(char::REPLACEMENT_CHARACTER));
        text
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

    #[test]
    fn broken_utf16_is_marked_and_not_dropped() {
        assert_eq!(decode(b"\xff\xfe\x3c\xd8a\0"), "\u{fffd}a");
        assert_eq!(decode(b"\xff\xfea\0\x3c\xd8"), "a\u{fffd}");
        assert_eq!(decode(b"\xff\xfea\0b"), "a\u{fffd}");
    }
}
