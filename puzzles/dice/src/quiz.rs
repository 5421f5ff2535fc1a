//! Letter dice in words.

use unriddle_core::{Code, Error, Puzzle, Search};
use unriddle_text::quiz::Quiz;

use crate::Dice;
use crate::explain::attempt::{self, Attempt};

impl Quiz for Dice {
    fn question(&self) -> String {
        let die = |(number, faces): (usize, &Vec<String>)| format!("\nDie {number}: {}", faces.join(" "));
        let dice: String = (1..).zip(self.dice()).map(die).collect();
        format!(
            "The word is {}. Each die is listed with its faces, and case does not matter.\n{dice}",
            self.word()
        )
    }

    fn answer_form(&self) -> String {
        "Write the numbers of the dice in the order of the word, with spaces between them. To say which face you mean, \
         write DIE:FACE, with faces counted from 1."
            .to_owned()
    }

    fn mark(&self, answer: &str, _: &mut Search<'_>) -> Result<(), Error> {
        let Attempt { placed, mistakes } = attempt::read(self, answer)?;
        match mistakes.into_iter().next() {
            Some((_, mistake)) => Err(Code::Mistake.error(mistake)),
            None => self.check(&placed.iter().map(|placed| placed.choice).collect()),
        }
    }
}
