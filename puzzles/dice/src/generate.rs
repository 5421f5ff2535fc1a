//! Random dice and a random word.

use schemars::JsonSchema;
use serde::Deserialize;
use unriddle_core::{Error, Generate, Parsed, Random, Search};

use crate::puzzle::{LIMIT, is_reserved, letters};
use crate::{Dice, Draft};

const FACES: usize = 6;

/// What random dice are made of.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// How many dice, and letters in the word (default: 7)
    pub dice: Option<usize>,
    /// The letters to draw from, such as aeiost or a-z (default: abcdef)
    pub alphabet: Option<String>,
}

impl Generate for Dice {
    type Settings = Settings;

    /// The word is a roll of the dice in a random order, so it can always be made.
    fn generate_with(
        settings: &Settings,
        random: &mut Random,
        _: &mut Search<'_>,
    ) -> Result<Parsed<Self>, Error> {
        let (count, alphabet) =
            (settings.dice.unwrap_or(7), alphabet(settings.alphabet.as_deref().unwrap_or("abcdef")));
        if !(1..=LIMIT).contains(&count) {
            return Err(Error::new(format!("--dice is {count}, and must be from 1 to {LIMIT}")));
        }
        if alphabet.is_empty() || alphabet.iter().any(|letter| letter.contains(is_reserved)) {
            return Err(Error::new(
                "--alphabet needs at least one letter, and no /, # or control characters",
            ));
        }
        let dice: Vec<[&str; FACES]> =
            (0..count).map(|_| std::array::from_fn(|_| random.pick(&alphabet).as_str())).collect();
        let mut roll: Vec<&str> = dice.iter().map(|die| *random.pick(die)).collect();
        random.shuffle(&mut roll);
        Ok(Draft::new(roll.concat(), dice.iter().map(|die| die.join(" "))).validate()?.into())
    }
}

/// The letters of a text, with ranges such as `a-z` written out.
fn alphabet(text: &str) -> Vec<String> {
    let (mut spelled, mut rest) = (String::new(), &text.chars().collect::<Vec<_>>()[..]);
    loop {
        rest = match rest {
            [from, '-', to, rest @ ..] if from < to && from.is_alphanumeric() && to.is_alphanumeric() => {
                spelled.extend((*from..=*to).filter(|letter| letter.is_alphanumeric()));
                rest
            }
            [letter, rest @ ..] => {
                spelled.push(*letter);
                rest
            }
            [] => return letters(&spelled),
        };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_alphabet_may_have_ranges() {
        assert_eq!(alphabet("a-dñ0-2+-").concat(), "abcdñ012+-");
    }

    #[test]
    fn the_default_is_seven_dice_over_six_letters() {
        let made = Dice::generate(&Settings::default(), &mut Random::new("dice", 0, 0)).unwrap().puzzle;
        assert_eq!((made.word().len(), made.dice().len()), (7, 7));
        assert!(
            made.dice().iter().all(|die| die.len() == 6 && die.iter().all(|face| "abcdef".contains(face)))
        );
    }
}
