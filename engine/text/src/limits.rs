//! How much text one puzzle may have. This bounds the memory for an input that never ends.

use unriddle_core::{Code, Error};

use crate::Line;

/// Enough for a 10,000×10,000 maze on one line.
pub(crate) const LONGEST_LINE: usize = 128 << 20;
/// Enough for a row of the widest maze, as a drawing.
const LONGEST_ROW: usize = 48 << 20;
/// Characters beyond ASCII cost several times their bytes, and no long row has many.
const MOST_OTHER_BYTES: usize = 16 << 20;
/// After so many lines with no part of a puzzle, an input is something else.
pub(crate) const MOST_IDLE_LINES: usize = 50_000;
/// A row costs about 100 bytes beside its text.
pub(crate) const MOST_ROWS: usize = 2_000_000;
/// Twice the cells of the largest maze.
const MOST_BYTES: u64 = 1 << 30;

pub(crate) fn too_many_rows() -> String {
    format!("this puzzle has more than {} million rows, which is the limit", MOST_ROWS / 1_000_000)
}

fn is_break(byte: &u8) -> bool {
    matches!(byte, b'/' | b']' | b'}')
}

/// The limit that a line passes, while it is still only bytes.
pub(crate) fn excess_in(line: &[u8]) -> Option<String> {
    if line.len() <= MOST_OTHER_BYTES {
        None
    } else if line.split(|byte| is_break(byte) || *byte == b'"').any(|row| row.len() > LONGEST_ROW) {
        Some(format!("has a row of more than {} MiB", LONGEST_ROW >> 20))
    } else {
        let others = line.iter().filter(|byte| !byte.is_ascii()).count();
        (others > MOST_OTHER_BYTES)
            .then(|| format!("has more than {} MiB that are not ASCII", MOST_OTHER_BYTES >> 20))
    }
}

/// The refusal, if a puzzle's rows so far and the next line pass a limit.
pub(crate) fn excess(rows: &[Line], line: &Line) -> Option<Error> {
    let first = rows.first().unwrap_or(line);
    let breaks = || line.text.bytes().filter(is_break).count();
    let message = if rows.len() >= MOST_ROWS || (line.text.len() > MOST_ROWS && breaks() > MOST_ROWS) {
        too_many_rows()
    } else if line.end - first.end > MOST_BYTES {
        format!("this puzzle has more than {} GiB of text, which is the limit", MOST_BYTES >> 30)
    } else {
        return None;
    };
    Some(first.fault(0, message).coded(Code::Limit).into())
}
