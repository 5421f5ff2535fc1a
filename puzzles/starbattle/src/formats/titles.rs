//! What a title says of a Star Battle: its number of stars, or other rules.

use unriddle_core::Fault;
use unriddle_core::wording::number_word;
use unriddle_text::{Line, variant_named};

const VARIANTS: [&str; 7] =
    ["regionless", "shapeless", "toroidal", "knight", "antiknight", "diagonal", "doubleback"];
/// After one of these, stars measure how hard or how good a puzzle is.
const RATINGS: [&str; 6] = ["difficulty", "rating", "rated", "level", "grade", "review"];

pub(super) fn stars_in(title: &Line) -> Option<usize> {
    let start = &title.text[..title.text.floor_char_boundary(1024)];
    // Asterisks in pairs are emphasis.
    let asterisk = if start.matches('*').count() == 1 { '*' } else { '★' };
    let words = title.with_text(&start.replace(['★', '☆', '⭐', asterisk], " star "), 0).words();
    let number =
        |word: &str| (1..10).find(|&number| word == number.to_string() || word == number_word(number));
    let stars_at = |index: usize| {
        let at = |step: isize| {
            index.checked_add_signed(step).and_then(|index| words.get(index)).map_or("", String::as_str)
        };
        // "3. Star Battle" is a puzzle's number, and "8x8 star" its size.
        let is_other =
            at(1) == "battle" && !start.contains("-star") || at(-2) == "x" || RATINGS.contains(&at(-2));
        match at(0) {
            "stars" if start.to_lowercase().contains("stars:") => number(at(1)),
            "star" | "stars" if !is_other => number(at(-1)),
            _ => None,
        }
    };
    let is_named = |name: &[&str]| words.windows(name.len()).any(|run| run == name);
    (0..words.len()).find_map(stars_at).or(is_named(&["queens"]).then_some(1))
}

pub(super) fn variant(title: &Line) -> Option<Fault> {
    variant_named(title, &["battle", "starbattle", "queens"], &VARIANTS)
}
