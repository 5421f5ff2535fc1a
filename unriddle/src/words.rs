//! Answers `words`: which lines of a word list a set of dice can spell.

use unriddle_core::Error;

use crate::Verb;
use crate::adapter::OwnVerb;

pub(crate) fn verb() -> OwnVerb {
    OwnVerb { verb: Verb::Words, options: Vec::new(), answer: |_, _, _, _| Err(Error::new("not built yet")) }
}
