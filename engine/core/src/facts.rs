//! What an answer says to programs.

use serde_json::{Map, Value};

/// JSON keys and their values.
pub type Facts = Map<String, Value>;

/// Builds [`Facts`] from pairs.
pub fn facts<const N: usize>(pairs: [(&str, Value); N]) -> Facts {
    gathered(&mut pairs.into_iter())
}

/// Collecting a map would compile a sort for each length of array, in each crate.
#[inline(never)]
fn gathered(pairs: &mut dyn Iterator<Item = (&str, Value)>) -> Facts {
    let mut facts = Facts::new();
    facts.extend(pairs.map(|(key, value)| (key.to_owned(), value)));
    facts
}
