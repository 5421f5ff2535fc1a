//! A Skyscrapers puzzle in words.

use unriddle_core::{Error, Puzzle, Search, value_of};
use unriddle_text::quiz::{self, Quiz};

use crate::Skyscrapers;

impl Quiz for Skyscrapers {
    fn question(&self) -> String {
        format!(
            "The grid has {0} rows of {0} cells, and is written inside a border of clues: the first and last lines are \
             the clues above and below it, and the first and last characters of the other lines are the clues to its \
             left and right. A dot is a missing clue or an empty cell. A number inside the border is a given \
             height.\n\n{1}",
            self.size(),
            self.to_rows()[1..].join("\n")
        )
    }

    fn answer_form(&self) -> String {
        format!("Write all the heights as {0} lines of {0} digits, without the border.", self.size())
    }

    fn mark(&self, answer: &str, _: &mut Search<'_>) -> Result<(), Error> {
        self.check(&quiz::grid(answer, self.size(), |height| value_of(height).filter(|&value| value <= 9))?)
    }
}
