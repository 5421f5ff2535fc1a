//! A maze in words.

use unriddle_core::wording::{list, quoted};
use unriddle_core::{Cell, Code, Error, Puzzle, Search};
use unriddle_text::quiz::Quiz;

use crate::walls::named;
use crate::{Maze, formats};

impl Quiz for Maze {
    fn question(&self) -> String {
        let (legend, rows) = match formats::for_people(self) {
            Some(art) => ("Lines of -, | and + are walls, and each space between four + is one cell.", art),
            None if self.is_matrix() => {
                ("Each character is one cell, and 1 is a wall.", self.to_rows().split_off(1))
            }
            None => ("Each line has a cell, and then the cells that its passages lead to.", passages(self)),
        };
        format!(
            "{legend} Cells are (row, column), counted from 0. The entry is {}, and the exit is {}.\n\n{}",
            named(self.entry()),
            list(self.exits().iter().copied().map(named), "or"),
            rows.join("\n")
        )
    }

    fn answer_form(&self) -> String {
        "Write every cell of the way in order, from the entry to the exit and with both, as (row, column). Each step \
         goes through an open side of a cell, never across a corner."
            .to_owned()
    }

    /// Stricter than a check, which takes short cuts in the notation and diagonal steps.
    fn mark(&self, answer: &str, _: &mut Search<'_>) -> Result<(), Error> {
        let cells = cells(answer)?;
        if cells.first() != Some(&self.entry()) {
            return Err(
                Code::Mistake.error(format!("the way does not start at the entry {}", named(self.entry())))
            );
        }
        let is_closed = |pair: &&[Cell]| self.walls().open_sides(pair[0]).all(|(_, next)| next != pair[1]);
        if let Some(pair) = cells.windows(2).find(is_closed) {
            return Err(Code::Mistake.error(format!(
                "no passage leads from {} to {}",
                named(pair[0]),
                named(pair[1])
            )));
        }
        match cells.last().filter(|last| !self.exits().contains(last)) {
            Some(&last) => {
                Err(Code::Mistake.error(format!("the way ends at {}, which is no exit", named(last))))
            }
            None => Ok(()),
        }
    }
}

/// For a maze that cannot be drawn in characters.
fn passages(maze: &Maze) -> Vec<String> {
    let line = |cell: Cell| {
        let others: Vec<String> = maze.walls().open_sides(cell).map(|(_, other)| named(other)).collect();
        format!("{}: {}", named(cell), others.join(" "))
    };
    maze.walls().cells().map(line).collect()
}

fn cells(answer: &str) -> Result<Vec<Cell>, Error> {
    let answer = answer.replace("->", " ");
    let words = answer.split(|character: char| character.is_whitespace() || ",;()[]→".contains(character));
    let number = |word: &str| {
        word.parse().map_err(|_| Code::Syntax.error(format!("{} is not a row or a column", quoted(word))))
    };
    match words.filter(|word| !word.is_empty()).map(number).collect::<Result<Vec<usize>, _>>()?.as_chunks() {
        (pairs, []) => Ok(pairs.iter().map(|&[row, column]| Cell::new(row, column)).collect()),
        _ => Err(Code::Syntax.error("the last cell has a row, but no column")),
    }
}
