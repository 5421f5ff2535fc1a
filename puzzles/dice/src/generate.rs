//! Random dice and a random word.

use schemars::JsonSchema;
use serde::Deserialize;
use unriddle_core::{Error, Generate, Parsed, Random};

use crate::puzzle::{LIMIT, letters};
use crate::{Dice, Draft};

const FACES: usize = 6;

/// What random dice are made of.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// How many dice, and letters in the word (default: 7)
    pub dice: Option<usize>,
    /// The letters to draw from (default: abcdef)
    pub alphabet: Option<String>,
}

impl Generate for Dice {
    type Settings = Settings;

    /// The word is a roll of the dice in a random order, so it can always be made.
    fn generate(settings: &Settings, random: &mut Random) -> Result<Parsed<Self>, Error> {
        let (count, alphabet) =
            (settings.dice.unwrap_or(7), letters(settings.alphabet.as_deref().unwrap_or("abcdef")));
        if !(1..=LIMIT).contains(&count) {
            return Err(Error::new(format!("--dice is {count}, and must be from 1 to {LIMIT}")));
        }
        if alphabet.is_empty()
            || alphabet.iter().any(|letter| letter.contains(|odd: char| odd.is_control() || odd == '/'))
        {
            return Err(Error::new(
                "--alphabet needs at least one letter, and no slashes or control characters",
            ));
        }
        let dice: Vec<[&str; FACES]> =
            (0..count).map(|_| std::array::from_fn(|_| random.pick(&alphabet).as_str())).collect();
        let mut roll: Vec<&str> = dice.iter().map(|die| *random.pick(die)).collect();
        random.shuffle(&mut roll);
        Ok(Draft::new(roll.concat(), dice.iter().map(|die| die.join(" "))).validate()?.into())
    }
}
