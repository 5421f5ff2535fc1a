//! Sudokus with other rules. Their givens look like any others, so only their names keep them from a wrong answer.

use unriddle_core::Fault;
use unriddle_core::text::Line;

const NAMES: [&str; 11] = [
    "killer",
    "jigsaw",
    "diagonal",
    "irregular",
    "hyper",
    "windoku",
    "samurai",
    "thermo",
    "sandwich",
    "kropki",
    "knight",
];

pub(super) fn refusal(name: &str) -> String {
    format!("this is a {name} Sudoku, and only the plain rules can be solved")
}

/// A comment may be about anything, so it counts only if it speaks of Sudoku too.
pub(super) fn named_in(title: &Line) -> Option<Fault> {
    let text = title.text.to_lowercase().replace("sudoku", " sudoku ");
    // In an .sdk file, the letter after the # says what the comment is.
    let is_tagged = title.text.starts_with('#') && title.text.chars().skip(1).take(2).all(char::is_uppercase);
    let text: String = text.chars().skip(if is_tagged { 2 } else { 0 }).collect();
    let words: Vec<&str> =
        text.split(|mark: char| !mark.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let has_an_x = words.windows(2).any(|pair| matches!(pair, ["sudoku", "x"] | ["x", "sudoku"]));
    let name = NAMES.into_iter().find(|name| words.contains(name)).or(has_an_x.then_some("diagonal"))?;
    (!title.text.starts_with('#') || words.contains(&"sudoku")).then(|| title.fault(0, refusal(name)))
}
