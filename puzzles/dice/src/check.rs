//! What makes a placement spell the word, stated apart from the solvers.

use std::collections::HashSet;

use unriddle_core::Error;
use unriddle_core::wording::quoted;

use crate::puzzle::folded;
use crate::{Choice, Dice};

pub(crate) fn placement(puzzle: &Dice, placement: &[Choice]) -> Result<(), Error> {
    let (mut used, mut shown) = (HashSet::new(), Vec::new());
    for &Choice { die, face } in placement {
        let missing = || {
            Error::new(format!(
                "there is no die {} with a face {}",
                die.saturating_add(1),
                face.saturating_add(1)
            ))
        };
        shown.push(puzzle.dice().get(die).and_then(|faces| faces.get(face)).ok_or_else(missing)?.as_str());
        if !used.insert(die) {
            return Err(Error::new(format!("die {} is used twice", die + 1)));
        }
    }
    if shown.iter().flat_map(|face| folded(face)).eq(folded(puzzle.word())) {
        Ok(())
    } else {
        Err(Error::new(format!("the dice spell {}, not {}", quoted(shown.concat()), quoted(puzzle.word()))))
    }
}
