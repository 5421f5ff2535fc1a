//! The book's own words, in its language, or as its plan replaces them.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::sync::Mutex;

use unriddle_core::wording::{counted, quoted};

use super::language::Language;

const GAP: &str = "{}";
const MOST_QUOTED: usize = 3;

pub(super) struct Words {
    pub language: Language,
    /// By their English. The plan's replace the language's.
    phrases: BTreeMap<String, String>,
    /// Those of the plan that have not been wanted yet.
    unused: Mutex<BTreeSet<String>>,
    untranslated: Mutex<BTreeSet<String>>,
}

impl Words {
    pub fn new(language: Language, replacements: &BTreeMap<String, String>) -> Self {
        let mut phrases = language.phrases();
        phrases.extend(replacements.clone());
        let unused = Mutex::new(replacements.keys().cloned().collect());
        Self { language, phrases, unused, untranslated: Mutex::default() }
    }

    pub fn is_english(&self) -> bool {
        self.language == Language::ENGLISH
    }

    /// A phrase, or some sentences. What has no translation stays in English.
    pub fn say(&self, english: &str) -> String {
        let sentence = |sentence: &str| {
            self.translated(sentence).unwrap_or_else(|| {
                if !self.is_english() {
                    self.untranslated.lock().expect("nothing panics here").insert(sentence.to_owned());
                }
                sentence.to_owned()
            })
        };
        self.phrase(english).unwrap_or_else(|| sentences(english).map(sentence).collect::<Vec<_>>().join(" "))
    }

    /// A phrase with a value in place of its `{}`.
    pub fn fill(&self, english: &str, value: impl Display) -> String {
        self.say(english).replace(GAP, &value.to_string())
    }

    /// The same with several, in order.
    pub fn fill_in(&self, english: &str, values: &[&dyn Display]) -> String {
        filled(&self.say(english), values)
    }

    fn phrase(&self, english: &str) -> Option<String> {
        let phrase = self.phrases.get(english)?;
        self.unused.lock().expect("nothing panics here").remove(english);
        Some(phrase.clone())
    }

    /// A kind's captions and rules come with their gaps filled, so they are matched with the phrases that have gaps.
    fn translated(&self, english: &str) -> Option<String> {
        if !has_words(english) {
            return Some(english.to_owned());
        }
        if self.is_english() || self.phrases.contains_key(english) {
            return self.phrase(english);
        }
        let matches = self.phrases.keys().filter(|key| key.contains(GAP));
        let matches = matches.filter_map(|key| Some((key, self.fillers(key, english)?)));
        let (key, fillers) = matches.max_by_key(|(key, _)| key.len())?;
        Some(filled(&self.phrase(key)?, &fillers))
    }

    /// The translations of what a text has in the gaps of a phrase, if it is that phrase.
    fn fillers(&self, phrase: &str, text: &str) -> Option<Vec<String>> {
        let Some((before, after)) = phrase.split_once(GAP) else { return (phrase == text).then(Vec::new) };
        let text = text.strip_prefix(before)?;
        (1..=text.len()).filter(|&end| text.is_char_boundary(end)).find_map(|end| {
            let mut fillers = self.fillers(after, &text[end..])?;
            fillers.insert(0, self.translated(&text[..end])?);
            Some(fillers)
        })
    }

    /// On replacements that were never wanted, and so may be misspelt, and on what is left in English.
    pub fn notes(&self) -> Vec<String> {
        let [unused, left] =
            [&self.unused, &self.untranslated].map(|set| set.lock().expect("nothing panics here"));
        let unused = unused
            .iter()
            .map(|english| format!("[words] replaces {}, which this book never says.", quoted(english)));
        let examples: Vec<String> =
            left.iter().take(MOST_QUOTED).map(|english| format!("“{english}”")).collect();
        let left = (!left.is_empty()).then(|| {
            let lead = if left.len() > MOST_QUOTED { ", such as" } else { ":" };
            format!(
                "Left in English, unless [words] replaces them: {}{lead} {}",
                counted(left.len(), "phrase"),
                examples.join(" ")
            )
        });
        unused.chain(left).collect()
    }
}

pub(super) fn sentences(text: &str) -> impl Iterator<Item = &str> {
    text.split_inclusive(". ").map(str::trim_end)
}

/// Numbers, cells, moves and words in capitals are the same in any language.
fn has_words(text: &str) -> bool {
    text.as_bytes().windows(2).any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_lowercase())
}

fn filled(phrase: &str, values: &[impl Display]) -> String {
    let values = values.iter().map(ToString::to_string).chain(std::iter::repeat(String::new()));
    let mut parts = phrase.split(GAP);
    let first = parts.next().unwrap_or_default().to_owned();
    parts.zip(values).fold(first, |text, (part, value)| text + &value + part)
}
