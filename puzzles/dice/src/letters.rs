//! What a letter is, and when two are the same.

use unicode_segmentation::UnicodeSegmentation;

/// The face that stands for any one letter.
pub(crate) const BLANK: &str = "?";

/// Bounds the number of dice, of faces on a die, and of letters in the word.
pub(crate) const LIMIT: usize = 10_000;

/// In Unicode's normal form C.
pub(crate) fn composed(text: &str) -> String {
    if text.is_ascii() {
        return text.to_owned();
    }
    // A browser has the tables already, and they would add 100 kB to the page's download.
    #[cfg(all(target_family = "wasm", target_os = "unknown"))]
    return js_sys::JsString::from(text).normalize("NFC").into();
    #[cfg(not(all(target_family = "wasm", target_os = "unknown")))]
    unicode_normalization::UnicodeNormalization::nfc(text).collect()
}

/// The letters of a text as people count them, composed and without spaces.
pub(crate) fn letters(text: &str) -> Vec<String> {
    let unspaced = text.chars().filter(|character| !character.is_whitespace());
    if text.is_ascii() {
        return unspaced.map(String::from).collect();
    }
    composed(&unspaced.collect::<String>()).graphemes(true).map(str::to_owned).collect()
}

/// The letters of a word that need a die. The hyphens and apostrophes of a name need none, unless a die `has` them.
pub(crate) fn spelled(word: &str, has: impl Fn(&str) -> bool) -> Vec<String> {
    let mut all = letters(word);
    let is_in_words = word.contains(char::is_alphabetic);
    for mark in ["-", "‐", "‑", "–", "'", "’"] {
        if is_in_words && word.contains(mark) && !has(mark) {
            all.retain(|letter| letter != mark);
        }
    }
    all
}

/// The letters of a text in a form that is equal for capitals and small letters.
pub(crate) fn folded(text: &str) -> Vec<String> {
    if text.is_ascii() {
        return letters(&text.to_ascii_lowercase());
    }
    // Greek has two small sigmas for one capital.
    letters(text).iter().map(|letter| composed(&letter.to_lowercase().replace('ς', "σ"))).collect()
}

/// In the text form, a slash breaks a line and `#` starts a comment.
pub(crate) fn is_reserved(character: char) -> bool {
    character.is_control() || matches!(character, '/' | '#')
}
