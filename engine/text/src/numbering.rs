//! The `r3` and `c4` around a board that the terminal drew for a hint or a check.

use std::borrow::Cow;

/// The line with spaces in place of those labels, so that every other character keeps its column.
pub(crate) fn without_numbering(line: &str) -> Cow<'_, str> {
    let is_heading = || {
        let mut labels = line.split_whitespace().zip(1usize..);
        line.split_whitespace().nth(1).is_some()
            && labels
                .all(|(label, column)| label.strip_prefix('c').and_then(|n| n.parse().ok()) == Some(column))
    };
    let text = line.trim_start();
    if text.starts_with("c1 ") && line.starts_with("    ") && is_heading() {
        return Cow::Borrowed("");
    }
    let label = text.strip_prefix('r').and_then(|rest| rest.split_once(' '));
    match label.filter(|(row, rest)| row.parse::<u8>().is_ok() && rest.contains(['┃', '│'])) {
        Some((_, rest)) => Cow::Owned(" ".repeat(line.len() - rest.len()) + rest),
        None => Cow::Borrowed(line),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_labels_of_a_drawn_board_go() {
        assert_eq!(without_numbering("     c1  c2  c3\n"), "");
        assert_eq!(without_numbering(" r9  4 ┃ 1 │"), "     4 ┃ 1 │");
        for line in ["c1 c2 c3", "    c1 c3", "r1 r2 r3", "r1c1 < r1c2", "r ┃ 1 ┃"] {
            assert_eq!(without_numbering(line), line);
        }
    }
}
