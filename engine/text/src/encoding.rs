//! From bytes to characters: UTF-8, UTF-16 with its byte-order mark, or else Windows-1252.
//!
//! Without the feature `encodings` all text is UTF-8. That spares the page a large download, as a browser can decode.

pub(crate) use decoders::{Utf16, of_line};

/// A whole file as text, without a byte-order mark, and with a line feed for each line end.
pub fn decode(bytes: &[u8]) -> String {
    let text =
        Utf16::marked_by(bytes).map_or_else(|| of_line(bytes), |mut wide| wide.feed(bytes, true).into());
    text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n")
}

#[cfg(feature = "encodings")]
mod decoders {
    use std::borrow::Cow;

    use encoding_rs::{Decoder, Encoding, UTF_8, WINDOWS_1252};

    pub fn of_line(bytes: &[u8]) -> Cow<'_, str> {
        str::from_utf8(bytes)
            .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0, Cow::Borrowed)
    }

    /// Decodes UTF-16 that arrives in pieces.
    pub struct Utf16(Decoder);

    impl Utf16 {
        pub fn marked_by(start: &[u8]) -> Option<Self> {
            let (encoding, _) = Encoding::for_bom(start).filter(|&(encoding, _)| encoding != UTF_8)?;
            Some(Self(encoding.new_decoder()))
        }

        pub fn feed(&mut self, piece: &[u8], is_last: bool) -> String {
            let mut text = String::with_capacity(self.0.max_utf8_buffer_length(piece.len()).unwrap_or(0));
            let _ = self.0.decode_to_string(piece, &mut text, is_last);
            text
        }
    }
}

#[cfg(not(feature = "encodings"))]
mod decoders {
    pub fn of_line(bytes: &[u8]) -> std::borrow::Cow<'_, str> {
        String::from_utf8_lossy(bytes)
    }

    pub enum Utf16 {}

    impl Utf16 {
        pub fn marked_by(_: &[u8]) -> Option<Self> {
            None
        }

        pub fn feed(&mut self, _: &[u8], _: bool) -> String {
            match *self {}
        }
    }
}

#[cfg(all(test, feature = "encodings"))]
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
