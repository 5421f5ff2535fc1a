//! A player's marks, which are often typed into a copy of the puzzle's text.

use unriddle_core::Error;
use unriddle_core::reasoning::Attempt;
use unriddle_text::{attempt, cell_named, decode};

use crate::{Board, BoardKind, ClueKind};

/// Reads an attempt at a board. Its header, its clue lines, its signs and its border are passed over.
pub fn attempt(kind: &BoardKind, board: &Board, text: &[u8]) -> Result<Attempt, Error> {
    let border = board.margins().map(|(side, line, clue)| (side.place(line, board.size()), clue));
    let parse =
        |text| attempt::parse(text, board.size(), kind.notation(), kind.names, &border.collect::<Vec<_>>());
    if !kind.has(ClueKind::Cage) && !kind.has(ClueKind::Less) {
        return parse(text);
    }
    // Spaces take the place of what goes, so that a fault keeps its line and column.
    let without_clues = |part: &str| {
        let is_clue =
            part.split(|mark: char| !mark.is_ascii_alphanumeric()).any(|word| cell_named(word).is_some());
        let goes = |mark: char| !"/\r\n".contains(mark) && (is_clue || "<>^vV∧∨".contains(mark));
        part.chars().map(|mark| if goes(mark) { ' ' } else { mark }).collect::<String>()
    };
    parse(decode(text).split_inclusive(['/', '\r', '\n']).map(without_clues).collect::<String>().as_bytes())
}
