//! The languages that a book's own words have been translated into. The translations are a model's.

use std::collections::BTreeMap;

use super::plan::{Plan, chosen};
use crate::Error;

/// In each, an English phrase heads a table of its translations, by the codes of their languages.
const PHRASE_BOOKS: [&str; 3] = [
    include_str!("languages/book.toml"),
    include_str!("languages/rules.toml"),
    include_str!("languages/techniques.toml"),
];

/// A language's code, and then its names.
const NAMES: [[&str; 3]; 6] = [
    ["en", "english", "english"],
    ["de", "german", "deutsch"],
    ["fr", "french", "français"],
    ["es", "spanish", "español"],
    ["pt", "portuguese", "português"],
    ["it", "italian", "italiano"],
];

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Language(&'static str);

impl Language {
    pub const ENGLISH: Self = Self("en");

    pub fn of(plan: &Plan) -> Result<Self, Error> {
        let given = plan.language.as_ref().map(|given| given.to_lowercase());
        // A region, as in pt-BR, changes nothing.
        let given = given.as_ref().and_then(|given| given.split(['-', '_']).next());
        let code = given
            .map(|given| NAMES.iter().find(|names| names.contains(&given)).map_or(given, |names| names[0]));
        Ok(chosen("language", code, &NAMES.map(|[code, ..]| (code, Self(code))))?.unwrap_or(Self::ENGLISH))
    }

    /// Each English phrase, with its translation.
    pub fn phrases(self) -> BTreeMap<String, String> {
        let books = PHRASE_BOOKS.into_iter().filter(|_| self != Self::ENGLISH);
        books.flat_map(parsed).filter_map(|(english, mut all)| Some((english, all.remove(self.0)?))).collect()
    }

    /// English spines are read from the top down, and those of the other languages from the bottom up.
    pub fn spine_reads_down(self) -> bool {
        self == Self::ENGLISH
    }
}

fn parsed(phrase_book: &str) -> BTreeMap<String, BTreeMap<String, String>> {
    toml::from_str(phrase_book).expect("a test reads it")
}

#[cfg(test)]
mod tests {
    use unriddle_core::wording::capitalised;

    use super::*;
    use crate::kinds;

    #[test]
    fn every_phrase_is_in_every_language_with_all_its_gaps() {
        for (english, translations) in PHRASE_BOOKS.into_iter().flat_map(parsed) {
            let gaps = NAMES[1..]
                .iter()
                .map(|[code, ..]| translations.get(*code).map(|it| it.matches("{}").count()));
            assert_eq!(Vec::from_iter(gaps), [Some(english.matches("{}").count()); 5], "{english}");
        }
    }

    #[test]
    fn the_techniques_that_are_translated_are_those_of_the_catalogue() {
        let techniques = kinds().iter().flat_map(|info| info.techniques);
        let wanted: std::collections::BTreeSet<_> =
            techniques.flat_map(|it| [capitalised(it.name), it.idea.to_owned()]).collect();
        let translated = parsed(PHRASE_BOOKS[2]).into_keys().collect();
        assert_eq!(Vec::from_iter(wanted.symmetric_difference(&translated)), [""; 0]);
    }
}
