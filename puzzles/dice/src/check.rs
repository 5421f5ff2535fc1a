//! What makes a placement spell the word, stated apart from the solvers.

use std::collections::HashSet;

use unriddle_core::wording::quoted;
use unriddle_core::{Code, Error};

use crate::letters::{BLANK, folded};
use crate::{Choice, Dice};

pub(crate) fn placement(puzzle: &Dice, placement: &[Choice]) -> Result<(), Error> {
    let (mut used, mut shown) = (HashSet::new(), Vec::new());
    for &Choice { die, face } in placement {
        let missing = || {
            Code::Mistake.error(format!(
                "there is no die {} with a face {}",
                die.saturating_add(1),
                face.saturating_add(1)
            ))
        };
        shown.push(puzzle.dice().get(die).and_then(|faces| faces.get(face)).ok_or_else(missing)?.as_str());
        if !used.insert(die) {
            return Err(Code::Mistake.error(format!("die {} is used twice", die + 1)));
        }
    }
    let word = folded(&puzzle.spelling());
    let rest = shown.iter().try_fold(&word[..], |rest, face| rest.get(filled(puzzle, face, rest)?..));
    if rest.is_some_and(<[String]>::is_empty) {
        Ok(())
    } else {
        Err(Code::Mistake.error(format!(
            "the dice spell {}, not {}",
            quoted(shown.concat()),
            quoted(puzzle.word())
        )))
    }
}

/// How many of these folded letters a face fills, if it fits at their start.
pub(crate) fn filled(puzzle: &Dice, face: &str, letters: &[String]) -> Option<usize> {
    let (face, first) = (folded(face), letters.first()?);
    let stands_in = |shown: &String| {
        shown == BLANK || puzzle.set.turns.iter().any(|group| group.contains(shown) && group.contains(first))
    };
    (letters.starts_with(&face) || matches!(&face[..], [shown] if stands_in(shown))).then_some(face.len())
}
