//! Letter dice in words.

use unriddle_core::{Code, Error, Puzzle};
use unriddle_text::quiz::{Quiz, is_a_stretch, without_full_stop};

use crate::explain::attempt::{self, Attempt};
use crate::{Choice, Dice};

impl Quiz for Dice {
    /// The dice in order, or else the first mistake among them.
    type Answer = Result<Vec<Choice>, String>;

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

    fn read_answer(&self, text: &str) -> Result<Self::Answer, Error> {
        match attempt::read(self, without_full_stop(text).trim_matches(['[', ']'])) {
            Ok(Attempt { placed, mistakes }) => Ok(match mistakes.into_iter().next() {
                Some((_, mistake)) => Err(mistake),
                None => Ok(placed.iter().map(|placed| placed.choice).collect()),
            }),
            Err(error) if error.code() == Code::Mistake => Ok(Err(error.to_string())),
            Err(error) => Err(error),
        }
    }

    fn is_a_draft(&self, draft: &Self::Answer, answer: &Self::Answer) -> bool {
        matches!((draft, answer), (Ok(draft), Ok(answer)) if is_a_stretch(draft, answer))
    }

    fn mark(&self, answer: &Self::Answer) -> Result<(), Error> {
        let choices = answer.clone().map_err(|mistake| Code::Mistake.error(mistake))?;
        self.check(&choices.into_iter().collect())
    }
}
