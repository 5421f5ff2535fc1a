//! Sentences that name options as data, so that each front end can word them for its own users.

use std::fmt::{self, Display};
use std::ops::Deref;

use serde::{Serialize, Serializer};

/// How a front end writes an option, given its name and perhaps a value. `None` if its users cannot set that option.
pub type OptionSpelling<'a> = &'a dyn Fn(&str, Option<&str>) -> Option<String>;

/// Text for people, which may name options. As a `str`, it has their names in backticks.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Message {
    neutral: Box<str>,
    /// Empty unless an option is named.
    pieces: Box<[Piece]>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Piece {
    Text(Box<str>),
    Option { name: String, value: Option<String> },
    Advice(Message),
    Aside { option: Box<str>, text: Box<str> },
}

/// Joins pieces into a [`Message`]. A literal is a format string, and anything else is converted with `From`.
#[macro_export]
macro_rules! message {
    (@piece $text:literal) => { $crate::Message::from(format!($text)) };
    (@piece $other:expr) => { $crate::Message::from($other) };
    ($($piece:expr),+ $(,)?) => { <$crate::Message>::from_iter([$($crate::message!(@piece $piece)),+]) };
}

/// Names an option, as a request does.
pub fn option(name: &str) -> Message {
    let pieces = [Piece::Option { name: name.to_owned(), value: None }];
    Message { neutral: format!("`{name}`").into(), pieces: pieces.into() }
}

/// Names an option with a value.
pub fn option_with(name: &str, value: impl Display) -> Message {
    let pieces = [Piece::Option { name: name.to_owned(), value: Some(value.to_string()) }];
    Message { neutral: format!("`{name}: {value}`").into(), pieces: pieces.into() }
}

impl Message {
    /// Marks these words as advice, which is left out for users who cannot set an option that it names.
    pub fn advisory(self) -> Self {
        Self { neutral: self.neutral.clone(), pieces: [Piece::Advice(self)].into() }
    }

    /// Marks these words as of use only for setting an option. They are left out for users who cannot set it.
    pub fn only_for(self, option: &str) -> Self {
        let aside = Piece::Aside { option: option.into(), text: self.neutral.clone() };
        Self { neutral: self.neutral, pieces: [aside].into() }
    }

    /// The text, with options in backticks.
    pub fn as_str(&self) -> &str {
        &self.neutral
    }

    /// The options that it names, outside advice.
    pub fn options(&self) -> impl Iterator<Item = &str> {
        self.pieces.iter().filter_map(|piece| match piece {
            Piece::Option { name, .. } => Some(name.as_str()),
            _ => None,
        })
    }

    /// The message as plain text in a front end's words. It is empty if it was all advice that cannot be taken.
    pub fn worded(self, spelling: OptionSpelling) -> Self {
        if self.pieces.is_empty() {
            return self;
        }
        let word = |piece: Piece| match piece {
            Piece::Text(text) => text.into(),
            Piece::Option { name, value } => spelling(&name, value.as_deref())
                .unwrap_or_else(|| value.iter().fold(name, |name, value| format!("{name} {value}"))),
            Piece::Advice(advice) if advice.options().all(|name| spelling(name, None).is_some()) => {
                advice.worded(spelling).into()
            }
            Piece::Aside { option, text } if spelling(&option, None).is_some() => text.into(),
            Piece::Advice(_) | Piece::Aside { .. } => String::new(),
        };
        self.pieces.into_iter().map(word).collect::<String>().into()
    }
}

impl FromIterator<Self> for Message {
    fn from_iter<I: IntoIterator<Item = Self>>(messages: I) -> Self {
        Self::joined(&mut messages.into_iter())
    }
}

impl Message {
    /// Takes a trait object, so that it is not compiled again for each use of `message!`.
    #[inline(never)]
    fn joined(messages: &mut dyn Iterator<Item = Self>) -> Self {
        let (mut neutral, mut pieces) = (String::new(), Vec::new());
        for message in messages {
            neutral += &message.neutral;
            if message.pieces.is_empty() {
                pieces.push(Piece::Text(message.neutral));
            }
            pieces.extend(message.pieces);
        }
        if pieces.iter().all(|piece| matches!(piece, Piece::Text(_))) {
            pieces.clear();
        }
        Self { neutral: neutral.into(), pieces: pieces.into() }
    }
}

impl From<String> for Message {
    fn from(text: String) -> Self {
        Self { neutral: text.into(), pieces: Box::default() }
    }
}

impl From<&str> for Message {
    fn from(text: &str) -> Self {
        text.to_owned().into()
    }
}

impl From<&String> for Message {
    fn from(text: &String) -> Self {
        text.clone().into()
    }
}

impl From<Message> for String {
    fn from(message: Message) -> Self {
        message.neutral.into()
    }
}

impl Deref for Message {
    type Target = str;

    fn deref(&self) -> &str {
        &self.neutral
    }
}

impl<T: AsRef<str> + ?Sized> PartialEq<T> for Message {
    fn eq(&self, text: &T) -> bool {
        self.as_str() == text.as_ref()
    }
}

impl Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self)
    }
}

impl Serialize for Message {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_front_end_spells_options_and_keeps_the_advice_that_it_can_take() {
        let size = 4;
        let advice = message!("; give ", option_with("stars", 2)).advisory();
        let message = message!("the grid is {size}, but ", option("size"), " says `9`", advice, ".");
        assert_eq!(message, "the grid is 4, but `size` says `9`; give `stars: 2`.");
        assert!(message.options().eq(["size"]));
        let all = |name: &str, value: Option<&str>| Some(format!("{name}={}", value.unwrap_or_default()));
        assert_eq!(message.clone().worded(&all), "the grid is 4, but size= says `9`; give stars=2.");
        assert_eq!(message.worded(&|_, _| None), "the grid is 4, but size says `9`.");
        let place = message!("a gap", message!(" at 3,4").only_for("from"), ".");
        assert_eq!(place, "a gap at 3,4.");
        assert_eq!(place.clone().worded(&all), "a gap at 3,4.");
        assert_eq!(place.worded(&|_, _| None), "a gap.");
    }
}
