//! A player's placement: `die` or `die:face` for each part of the word in turn, and `.` for a letter left open.

use unriddle_core::wording::{counted, quoted};
use unriddle_core::{Code, Error};

use crate::check::filled;
use crate::letters::{folded, letters};
use crate::puzzle::{Placed, counted_dice};
use crate::{Choice, Dice};

#[derive(Default)]
pub(crate) struct Attempt {
    /// The entries that break no rule.
    pub placed: Vec<Placed>,
    /// Those that do, each as its position and what is wrong.
    pub mistakes: Vec<(usize, String)>,
}

pub(crate) fn read(puzzle: &Dice, text: &str) -> Result<Attempt, Error> {
    let (word, mut attempt) = (folded(&puzzle.spelling()), Attempt::default());
    let (mut position, mut uses) = (0, vec![None; puzzle.dice().len()]);
    let entries = text.split(|character: char| character.is_whitespace() || character == ',');
    for entry in entries.filter(|entry| !entry.is_empty()) {
        let is_open = entry.chars().all(|character| ".-_".contains(character));
        if position + if is_open { entry.len() } else { 1 } > word.len() {
            return Err(Code::Mistake.error(format!(
                "{} goes past the word's {}",
                quoted(entry),
                counted(word.len(), "letter")
            )));
        } else if is_open {
            position += entry.len();
            continue;
        }
        let (die, face) = numbers(puzzle, entry)?;
        let faces = &puzzle.dice()[die];
        let fit = |face: usize| {
            let length = filled(puzzle, &faces[face], &word[position..])?;
            Some(Placed { position, length, choice: Choice { die, face } })
        };
        let fits: Vec<Placed> = face.map_or(0..faces.len(), |face| face..face + 1).filter_map(fit).collect();
        let (letter, number) =
            (format!("the {}, letter {}", puzzle.letters[position], position + 1), die + 1);
        if fits.iter().any(|other| other.length != fits[0].length) {
            let example = format!("{number}:{}", fits[0].choice.face + 1);
            return Err(Code::Unclear.error(format!(
                "faces of different lengths on die {number} fit at {letter}: say which, as in {example}"
            )));
        }
        match (fits.first(), face, uses[die].replace(position)) {
            (Some(&placed), _, None) => attempt.placed.push(placed),
            (Some(_), _, Some(first)) => {
                let message =
                    format!("die {number} is used twice, for letters {} and {}", first + 1, position + 1);
                attempt.mistakes.push((position, message));
            }
            (None, Some(face), _) => {
                let message = format!(
                    "face {} of die {number} shows {}, which does not fit {letter}",
                    face + 1,
                    faces[face]
                );
                attempt.mistakes.push((position, message));
            }
            (None, None, _) => {
                attempt.mistakes.push((position, format!("die {number} has no face for {letter}")))
            }
        }
        position += fits
            .first()
            .map_or_else(|| face.map_or(1, |face| letters(&faces[face]).len()), |placed| placed.length);
    }
    Ok(attempt)
}

/// An entry's die, and its face if it names one, from 0.
fn numbers(puzzle: &Dice, entry: &str) -> Result<(usize, Option<usize>), Error> {
    let number = |text: &str| {
        let refusal = || {
            Code::Syntax.error(format!(
                "{} is not a die's number, such as 3 or 3:2, nor . for an open letter",
                quoted(entry)
            ))
        };
        text.parse::<usize>().ok().and_then(|number| number.checked_sub(1)).ok_or_else(refusal)
    };
    let (die, face) = match entry.split_once(':') {
        Some((die, face)) => (number(die)?, Some(number(face)?)),
        None => (number(entry)?, None),
    };
    match (puzzle.dice().get(die), face) {
        (None, _) => Err(Code::Mistake.error(format!(
            "there is no die {}: the puzzle has {}",
            die + 1,
            counted_dice(puzzle.dice().len())
        ))),
        (Some(faces), Some(face)) if face >= faces.len() => Err(Code::Mistake.error(format!(
            "die {} has no face {}: it has {}",
            die + 1,
            face + 1,
            counted(faces.len(), "face")
        ))),
        _ => Ok((die, face)),
    }
}
