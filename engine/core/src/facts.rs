//! What an answer says to programs.

use serde_json::{Map, Value};

/// JSON keys and their values.
pub type Facts = Map<String, Value>;

/// Builds [`Facts`] from pairs.
pub fn facts<const N: usize>(pairs: [(&str, Value); N]) -> Facts {
    pairs.into_iter().map(|(key, value)| (key.to_owned(), value)).collect()
}
