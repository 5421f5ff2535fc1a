//! Finds a PDF's header, which need not come first: servers and mail programs put other bytes before it.

const HEADER: &[u8] = b"%PDF-";
/// How far into a file readers look for it.
pub(crate) const FURTHEST: usize = 1024;

/// Where the header is, if these are the first bytes of a PDF.
pub(crate) fn find(start: &[u8]) -> Option<usize> {
    let at = start.windows(HEADER.len()).take(FURTHEST + 1).position(|bytes| bytes == HEADER)?;
    (unpadded(&start[..at]).is_empty() || has_a_body(&start[at + HEADER.len()..])).then_some(at)
}

/// Without a byte order mark and white space at the start.
pub(crate) fn unpadded(start: &[u8]) -> &[u8] {
    start.strip_prefix("\u{feff}".as_bytes()).unwrap_or(start).trim_ascii_start()
}

/// Whether a version is followed by a comment or an object, as it is not where a text only mentions one.
fn has_a_body(after_header: &[u8]) -> bool {
    let [b'1' | b'2', b'.', b'0'..=b'9', body @ ..] = after_header else { return false };
    let mut words = body.split(u8::is_ascii_whitespace).filter(|word| !word.is_empty());
    words.next().is_some_and(|word| word[0] == b'%')
        || words.nth(1).is_some_and(|word| word.starts_with(b"obj"))
}
