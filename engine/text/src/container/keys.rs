//! What the fields of a record are called, as a table's headings or as JSON keys.

/// The names for the puzzle, best first. No field of a record is likely to hold one of the first five.
const PUZZLES: [&str; 14] = [
    "puzzle", "puzzles", "quiz", "quizzes", "question", "grid", "grids", "board", "boards", "givens",
    "problem", "facelets", "scramble", "regions",
];
pub(super) const SUREST: usize = 5;
/// The values of these are read as a title of the puzzle.
const TITLES: [&str; 8] = ["kind", "type", "variant", "rules", "constraints", "title", "name", "collection"];
/// These hold clues, which change the rules if there are any.
const CLUES: [&str; 5] = ["cages", "regions", "thermos", "arrows", "diagonals"];
const STARS: &str = "stars";
const LONGEST_TITLE: usize = 4096;

fn is_among(names: &[&str], key: &str) -> bool {
    names.iter().any(|name| name.eq_ignore_ascii_case(key))
}

/// How good a name for the puzzle a key is, from 0 for the best.
pub(super) fn rank(key: &str) -> Option<usize> {
    PUZZLES.iter().position(|name| name.eq_ignore_ascii_case(key))
}

/// Whether a field of this name holds the puzzle.
pub fn names_a_puzzle(key: &str) -> bool {
    rank(key).is_some()
}

/// Whether a field of this name may say something about the puzzle.
pub(super) fn describes(key: &str) -> bool {
    is_among(&TITLES, key) || is_among(&CLUES, key) || key.eq_ignore_ascii_case(STARS)
}

/// What a field says, in the words of a title. One that is switched on, such as `"diagonal": true`, says its name.
pub(super) fn title(key: &str, value: &str) -> Option<String> {
    if is_among(&["", "null", "false", "no", "none", "0", "[]", "{}"], value) {
        None
    } else if key.eq_ignore_ascii_case(STARS) {
        Some(format!("{} {STARS}", value.parse::<u8>().ok()?))
    } else if is_among(&TITLES, key) {
        Some(value[..value.floor_char_boundary(LONGEST_TITLE)].to_owned())
    } else {
        (is_among(&CLUES, key) || is_among(&["true", "yes", "1"], value)).then(|| key.to_owned())
    }
}
