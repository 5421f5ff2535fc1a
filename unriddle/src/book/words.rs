//! The book's own words, which a plan may replace with those of another language.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::sync::Mutex;

use unriddle_core::wording::quoted;

pub(super) struct Words {
    replacements: BTreeMap<String, String>,
    used: Mutex<BTreeSet<String>>,
}

impl Words {
    pub fn new(replacements: BTreeMap<String, String>) -> Self {
        Self { replacements, used: Mutex::default() }
    }

    pub fn say(&self, english: &str) -> String {
        let Some(replacement) = self.replacements.get(english) else { return english.to_owned() };
        self.used.lock().expect("nothing panics here").insert(english.to_owned());
        replacement.clone()
    }

    /// A phrase with a value in place of its `{}`.
    pub fn fill(&self, english: &str, value: impl Display) -> String {
        self.say(english).replace("{}", &value.to_string())
    }

    /// A note for each replacement that was never wanted, and so may be misspelt.
    pub fn unused(&self) -> Vec<String> {
        let used = self.used.lock().expect("nothing panics here");
        let unused = self.replacements.keys().filter(|english| !used.contains(*english));
        unused
            .map(|english| format!("[words] replaces {}, which this book never says.", quoted(english)))
            .collect()
    }
}
