//! A player's marks, which are often typed into a copy of the puzzle's text.

use unriddle_core::Error;
use unriddle_core::reasoning::Attempt;
use unriddle_text::{attempt, cell_named, decode, has_word};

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
        let is_clue = words.any(|word| cell_named(word).is_some() || HEADINGS.contains(&word))
            || (kind.has(ClueKind::SumCage) && is_of_a_title_or_a_map(part, board.size()));
        let goes = |mark: char| !"/\r\n".contains(mark) && (is_clue || signs.contains(mark));
        part.chars().map(|mark| if goes(mark) { ' ' } else { mark }).collect::<String>()
    };
    parse(decode(text).split_inclusive(['/', '\r', '\n']).map(without_clues).collect::<String>().as_bytes())
}

/// Whether a line of a Sudoku's text names its variety, or is a row or the labels of a map.
fn is_of_a_title_or_a_map(line: &str, size: usize) -> bool {
    let marks = line.trim_end_matches(['/', '\r', '\n']).replace(' ', "").into_bytes();
    let is_letter = |mark: &u8| mark.is_ascii_alphabetic() && !b"xX".contains(mark);
    let is_doubled = marks.windows(2).any(|pair| pair[0] == pair[1]);
    let is_a_label = line.trim_start().split_once([' ', '=', ':']).is_some_and(|(name, sum)| {
        let sum = sum.trim_matches(|mark: char| mark.is_whitespace() || "=:+/".contains(mark));
        name.starts_with(char::is_alphabetic) && sum.parse::<u8>().is_ok()
    });
    // Above 9×9, letters are values too.
    (has_word(line) && marks.iter().filter(|mark| mark.is_ascii_lowercase()).count() > 3)
        || (size <= 9 && marks.iter().filter(|mark| is_letter(mark)).count() > 1)
        || (size <= 9 && is_a_label)
        || (is_doubled && marks.iter().all(is_letter))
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
