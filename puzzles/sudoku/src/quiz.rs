//! A Sudoku in words.

use unriddle_core::{Error, Puzzle, Search, value_of};
use unriddle_text::quiz::{self, Quiz};

use crate::{Boxes, Sudoku};

impl Quiz for Sudoku {
    fn question(&self) -> String {
        let (size, Boxes { rows, columns }) = (self.size(), self.boxes());
        format!(
            "The grid has {size} rows of {size} cells, and a dot is an empty cell. Each box is {rows} rows tall and \
             {columns} columns wide.\n\n{}",
            self.givens().rows().join("\n")
        )
    }

    fn answer_form(&self) -> String {
        format!("Write the whole filled grid as {0} lines of {0} characters.", self.size())
    }

    fn mark(&self, answer: &str, _: &mut Search<'_>) -> Result<(), Error> {
        self.check(&quiz::grid(answer, self.size(), value_of)?)
    }
}
