//! A player's marks, which are often typed into a copy of the puzzle's text.

use unriddle_core::Error;
use unriddle_core::reasoning::Attempt;
use unriddle_text::{attempt, cell_named, decode};

use crate::{Board, BoardKind, Clue, ClueKind};

/// The words that start the clue lines which name no cell.
const HEADINGS: [&str; 6] = ["regions", "diagonals", "windows", "distinct", "rows", "columns"];

/// Reads an attempt at a board. Its header, its clue lines, its signs and its border are passed over.
pub fn attempt(kind: &BoardKind, board: &Board, text: &[u8]) -> Result<Attempt, Error> {
    let border = board.margins().map(|(side, line, clue)| (side.place(line, board.size()), clue));
    let parse =
        |text| attempt::parse(text, board.extent(), kind.notation(), kind.names, &border.collect::<Vec<_>>());
    if kind.has(ClueKind::Block) {
        return parse(without_sums(&decode(text)).as_bytes());
    }
    let is_listed = |clue: &Clue| !matches!(clue, Clue::Boxes(_) | Clue::Stars(_) | Clue::Margin(..));
    if !kind.has(ClueKind::Less) && (kind.has(ClueKind::Stars) || !board.clues.iter().any(is_listed)) {
        return parse(text);
    }
    let signs = if kind.has(ClueKind::Likeness) { "=xX×" } else { "<>^vV∧∨" };
    // Spaces take the place of what goes, so that a fault keeps its line and column.
    let without_clues = |part: &str| {
        let mut words = part.split(|mark: char| !mark.is_ascii_alphanumeric());
        let is_clue = words.any(|word| cell_named(word).is_some() || HEADINGS.contains(&word));
        let goes = |mark: char| !"/\r\n".contains(mark) && (is_clue || signs.contains(mark));
        part.chars().map(|mark| if goes(mark) { ' ' } else { mark }).collect::<String>()
    };
    parse(decode(text).split_inclusive(['/', '\r', '\n']).map(without_clues).collect::<String>().as_bytes())
}

/// The text with a `#` for each block, padded so that a fault keeps its column.
fn without_sums(text: &str) -> String {
    let is_gap = |mark: char| mark.is_whitespace() || "/,;|".contains(mark);
    let plain = |part: &str| match part.trim_end_matches(is_gap) {
        word if word.contains('\\') => format!("{:1$}{2}", '#', word.chars().count(), &part[word.len()..]),
        _ => part.to_owned(),
    };
    text.split_inclusive(is_gap).map(plain).collect()
}
