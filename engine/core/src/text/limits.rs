//! How much text one puzzle may have. This bounds the memory for an input that never ends.

use super::Line;
use crate::Error;

/// A row costs about 100 bytes beside its text.
const MOST_ROWS: usize = 2_000_000;
/// Twice the cells of the largest maze.
const MOST_BYTES: u64 = 1 << 30;

/// The refusal, if a puzzle's rows so far and the next line pass a limit.
pub(super) fn excess(rows: &[Line], line: &Line) -> Option<Error> {
    let first = rows.first().unwrap_or(line);
    let breaks = || line.text.bytes().filter(|byte| matches!(byte, b'/' | b']' | b'}')).count();
    let limit = if rows.len() >= MOST_ROWS || (line.text.len() > MOST_ROWS && breaks() > MOST_ROWS) {
        format!("{} million rows", MOST_ROWS / 1_000_000)
    } else if line.end - first.end > MOST_BYTES {
        format!("{} GiB of text", MOST_BYTES >> 30)
    } else {
        return None;
    };
    Some(first.fault(0, format!("this puzzle has more than {limit}, which is the limit")).into())
}
