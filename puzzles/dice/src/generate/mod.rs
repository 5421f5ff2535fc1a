//! New puzzles: random ones, or with a chosen number of solutions.

mod aimed;

use aimed::FACES;
use schemars::JsonSchema;
use serde::Deserialize;
use unriddle_core::wording::{counted, quoted};
use unriddle_core::{BigUint, Code, Error, Generate, Parsed, Random, Search, message, option};

use crate::letters::{BLANK, LIMIT, folded, is_reserved, letters};
use crate::{Dice, Draft};

const USUAL_DICE: usize = 7;
/// English words in which no letter comes twice, since only those can have one solution.
const WORDS: &str = include_str!("words.txt");

/// What new dice are made of.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("offers" = [
    {"values": {"dice": ["3", "4", "5", "6", "7", "8", "9", "10", "11"]}},
    {"values": {"dice": [""], "word": []}},
]))]
#[non_exhaustive]
pub struct Settings {
    /// How many dice, and letters in the word (default: 7)
    #[schemars(extend("form" = {"rank": 1, "label": "Letters", "unset": "My word", "usual": "7"}))]
    pub dice: Option<usize>,
    /// The letters to draw from, such as aeiost or a-z (default: A-Z and an English word; for random dice, abcdef)
    pub alphabet: Option<String>,
    /// How many solutions, or "any" for random dice (default: 1)
    pub solutions: Option<String>,
    /// The word to spell, or a file with one on each line to pick from
    #[schemars(extend("takes_file" = true))]
    #[schemars(extend("form" = {"rank": 2, "hint": "A word or a name, with a die for each letter", "example": "Birthday"}))]
    pub word: Option<String>,
}

impl Generate for Dice {
    type Settings = Settings;

    fn generate_with(
        settings: &Settings,
        random: &mut Random,
        search: &mut Search<'_>,
    ) -> Result<Parsed<Self>, Error> {
        let given =
            settings.word.as_deref().map(|list| pick_word(list, settings.dice, random)).transpose()?;
        let count = given.map_or(settings.dice.unwrap_or(USUAL_DICE), |word| letters(word).len());
        if !(1..=LIMIT).contains(&count) {
            return Err(
                Code::BadOption.error(message!(option("dice"), " is {count}, and must be from 1 to {LIMIT}"))
            );
        }
        let wanted = match settings.solutions.as_deref() {
            Some("any") => return rolled(settings, given, count, random).map(Parsed::from),
            Some(text) => Some(text.parse().ok().filter(|&wanted: &u64| wanted > 0).ok_or_else(|| {
                Code::BadOption.error(message!(
                    option("solutions"),
                    " must be a whole number from 1, or any, not ",
                    quoted(text)
                ))
            })?),
            None => None,
        };
        let mut alphabet = alphabet_for(settings, given, "A-Z")?;
        if wanted.is_none() && given.is_none() && alphabet.len() <= count {
            let mut made = Parsed::from(rolled(settings, None, count, random)?);
            made.notes.push(
                format!(
                    "These dice are random: one solution would need an alphabet of more than {count} letters."
                )
                .into(),
            );
            return Ok(made);
        }
        let english: Vec<&str> = WORDS.split_whitespace().filter(|word| word.len() == count).collect();
        let word = match given {
            Some(word) => word.to_owned(),
            None if settings.alphabet.is_none() && !english.is_empty() => (*random.pick(&english)).to_owned(),
            None => {
                // One letter is kept out of the word, to fill faces with.
                random.shuffle(&mut alphabet);
                let mut word: Vec<String> =
                    alphabet.iter().take(alphabet.len().max(2) - 1).cycle().take(count).cloned().collect();
                random.shuffle(&mut word);
                word.concat()
            }
        };
        let (puzzle, solutions) = aimed::dice(&word, &alphabet, wanted, random, search)?;
        let mut made = Parsed::from(puzzle);
        if wanted.is_none() && solutions != BigUint::from(1u8) {
            let solutions = counted(&solutions, "solution");
            made.notes.push(
                format!("There are {solutions}, which differ only in that equal letters swap their dice.")
                    .into(),
            );
        }
        made.facts.insert("count".to_owned(), solutions.to_string().into());
        Ok(made)
    }
}

fn pick_word<'a>(list: &'a str, dice: Option<usize>, random: &mut Random) -> Result<&'a str, Error> {
    let lines = list.trim_start_matches('\u{feff}').lines().map(str::trim);
    let words = lines.filter(|line| !line.is_empty() && !line.starts_with('#'));
    let words: Vec<&str> = words.filter(|word| dice.is_none_or(|dice| letters(word).len() == dice)).collect();
    if words.is_empty() {
        let length = dice
            .map(|dice| message!(" of ", counted(dice, "letter"), ", as ", option("dice"), " asks"))
            .unwrap_or_default();
        return Err(Code::BadOption.error(message!(option("word"), " gives no word", length)));
    }
    let word = *random.pick(&words);
    match letters(word).into_iter().find(|letter| !can_be_a_face(letter)) {
        Some(odd) => Err(Code::BadOption.error(format!(
            "the word {} holds {}, which cannot be a letter",
            quoted(word),
            quoted(odd)
        ))),
        None => Ok(word),
    }
}

fn can_be_a_face(letter: &str) -> bool {
    !letter.contains(is_reserved) && letter != BLANK && letter != "_"
}

/// Dice with random faces. The word is a roll of them, or else is written onto them, so it can always be made.
fn rolled(settings: &Settings, word: Option<&str>, count: usize, random: &mut Random) -> Result<Dice, Error> {
    let alphabet = alphabet_for(settings, word, "abcdef")?;
    let mut dice: Vec<[String; FACES]> =
        (0..count).map(|_| std::array::from_fn(|_| random.pick(&alphabet).clone())).collect();
    let mut roll: Vec<String> =
        word.map_or_else(|| dice.iter().map(|die| random.pick(die).clone()).collect(), letters);
    random.shuffle(&mut roll);
    if word.is_some() {
        dice.iter_mut().zip(&roll).for_each(|(die, letter)| die[random.below(FACES)].clone_from(letter));
    }
    Draft::new(word.map_or_else(|| roll.concat(), str::to_owned), dice.iter().map(|die| die.join(" ")))
        .validate()
}

/// The alphabet that was asked for, or else one that suits the word, or else the usual one.
fn alphabet_for(settings: &Settings, word: Option<&str>, usual: &str) -> Result<Vec<String>, Error> {
    let suited = word.map(|word| {
        let scripts = [("α-ρσ-ω", 'α'..='ω'), ("а-я", 'а'..='я'), ("0-9", '0'..='9')];
        let first = word.to_lowercase().chars().next().unwrap_or_default();
        let range =
            scripts.iter().find(|(_, letters)| letters.contains(&first)).map_or("a-z", |script| script.0);
        let range = alphabet(range).concat();
        if word.contains(char::is_lowercase) { range } else { range.to_uppercase() }
    });
    let mut alphabet = alphabet(settings.alphabet.as_deref().or(suited.as_deref()).unwrap_or(usual));
    if alphabet.is_empty() || !alphabet.iter().all(|letter| can_be_a_face(letter)) {
        return Err(Code::BadOption.error(message!(
            option("alphabet"),
            " needs at least one letter, and no /, #, ?, _ or control characters"
        )));
    }
    let mut seen = std::collections::HashSet::new();
    alphabet.retain(|letter| settings.solutions.as_deref() == Some("any") || seen.insert(folded(letter)));
    Ok(alphabet)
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
    fn no_built_in_word_has_a_letter_twice() {
        for word in WORDS.split_whitespace() {
            assert!(word.chars().all(|letter| word.matches(letter).count() == 1), "{word}");
        }
    }
}
