//! A Star Battle in words.

use unriddle_core::{Error, Puzzle, Search};
use unriddle_text::quiz::{self, Quiz};

use crate::StarBattle;

impl Quiz for StarBattle {
    fn question(&self) -> String {
        format!(
            "The grid has {0} rows of {0} cells. Cells with the same letter are one region.\n\n{1}",
            self.size(),
            self.regions().rows_with(char::from).join("\n")
        )
    }

    fn answer_form(&self) -> String {
        format!(
            "Write the grid as {0} lines of {0} characters: * for a star, and a dot for any other cell.",
            self.size()
        )
    }

    fn mark(&self, answer: &str, _: &mut Search<'_>) -> Result<(), Error> {
        let value =
            |mark| [('.', 0), ('*', 1)].into_iter().find(|known| known.0 == mark).map(|known| known.1);
        self.check(&quiz::grid(answer, self.size(), value)?)
    }
}
