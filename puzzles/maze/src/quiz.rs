//! A maze in words.

use std::collections::{HashMap, VecDeque};

use unriddle_core::wording::{list, quoted};
use unriddle_core::{Cell, Code, Error, OutOfBudget, Puzzle, Search};
use unriddle_text::quiz::{Quiz, is_a_stretch, without_full_stop};

use crate::walls::named;
use crate::{Maze, formats};

impl Quiz for Maze {
    type Answer = Vec<Cell>;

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

    fn read_answer(&self, text: &str) -> Result<Vec<Cell>, Error> {
        cells(without_full_stop(text))
    }

    fn is_a_draft(&self, draft: &Vec<Cell>, answer: &Vec<Cell>) -> bool {
        is_a_stretch(draft, answer)
    }

    /// By how much nearer to an exit the way has come, where it ends or first meets a wall.
    fn credit(&self, cells: &Vec<Cell>, search: &mut Search<'_>) -> Result<f64, OutOfBudget> {
        if cells.first() != Some(&self.entry()) {
            return Ok(0.0);
        }
        let reached = cells[cells.windows(2).take_while(|pair| is_a_step(self, pair)).count()];
        let steps = steps_to_an_exit(self, search)?;
        let credit = |(all, left): (&u32, &u32)| f64::from(all.saturating_sub(*left)) / f64::from(all + 1);
        Ok(steps.get(&self.entry()).zip(steps.get(&reached)).map_or(0.0, credit))
    }

    /// Stricter than a check, which takes short cuts in the notation and diagonal steps.
    fn mark(&self, cells: &Vec<Cell>) -> Result<(), Error> {
        if cells.first() != Some(&self.entry()) {
            return Err(
                Code::Mistake.error(format!("the way does not start at the entry {}", named(self.entry())))
            );
        }
        if let Some(pair) = cells.windows(2).find(|pair| !is_a_step(self, pair)) {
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

fn is_a_step(maze: &Maze, pair: &[Cell]) -> bool {
    maze.walls().open_sides(pair[0]).any(|(_, next)| next == pair[1])
}

fn steps_to_an_exit(maze: &Maze, search: &mut Search<'_>) -> Result<HashMap<Cell, u32>, OutOfBudget> {
    let mut queue: VecDeque<_> = maze.exits().iter().map(|&exit| (exit, 0)).collect();
    let mut steps: HashMap<_, _> = queue.iter().copied().collect();
    while let Some((cell, distance)) = queue.pop_front() {
        search.tick()?;
        for (_, next) in maze.walls().open_sides(cell) {
            steps.entry(next).or_insert_with(|| {
                queue.push_back((next, distance + 1));
                distance + 1
            });
        }
    }
    Ok(steps)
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
        ([], []) => Err(Code::Syntax.error("the way has no cells")),
        (pairs, []) => Ok(pairs.iter().map(|&[row, column]| Cell::new(row, column)).collect()),
        _ => Err(Code::Syntax.error("the last cell has a row, but no column")),
    }
}
