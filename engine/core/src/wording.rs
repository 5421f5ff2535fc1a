//! Small pieces of English for messages.

use std::fmt::Display;

/// "a", "a and b", "a, b and c", with any conjunction.
pub fn list<T: Display>(items: impl IntoIterator<Item = T>, conjunction: &str) -> String {
    joined(&mut items.into_iter().map(|item| item.to_string()), conjunction)
}

/// The part of [`list`] that is compiled only once.
#[inline(never)]
fn joined(items: &mut dyn Iterator<Item = String>, conjunction: &str) -> String {
    let mut items: Vec<String> = items.collect();
    match items.pop() {
        Some(last) if items.is_empty() => last,
        Some(last) => format!("{} {conjunction} {last}", items.join(", ")),
        None => String::new(),
    }
}

/// "1 star", "2 stars".
pub fn counted(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// A small number as a word, for where a digit would be mistaken for a value: "two 7s".
pub fn number_word(number: usize) -> String {
    const WORDS: [&str; 10] = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    WORDS.get(number).map_or_else(|| number.to_string(), |&word| word.to_owned())
}

/// The text with a capital at its start.
pub fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// `one` for a count of 1, and otherwise `many`: "is" or "are".
pub fn agreeing<'a>(count: usize, one: &'a str, many: &'a str) -> &'a str {
    if count == 1 { one } else { many }
}

/// Users' text with control characters made visible, so that it cannot drive a terminal.
pub fn printable(text: &str) -> String {
    let visible = |character: char| match character {
        '\t' => ' ',
        _ if character.is_control() => char::REPLACEMENT_CHARACTER,
        _ => character,
    };
    text.chars().map(visible).collect()
}

/// Users' text in quotes, printable, and cut short if it is long.
pub fn quoted(text: impl Display) -> String {
    const LONGEST: usize = 40;
    let text = text.to_string();
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("'{}…'", printable(&text[..end])),
        None => format!("'{}'", printable(&text)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn phrases_read_as_english() {
        assert_eq!(list([1], "and"), "1");
        assert_eq!(list([1, 2, 3], "or"), "1, 2 or 3");
        assert_eq!(counted(1, "star"), "1 star");
        assert_eq!(counted(11, "star"), "11 stars");
    }

    #[test]
    fn quoted_text_is_short_and_harmless() {
        assert_eq!(quoted("a\x1b[2J"), "'a\u{fffd}[2J'");
        assert_eq!(quoted("é".repeat(99)), format!("'{}…'", "é".repeat(40)));
    }
}
