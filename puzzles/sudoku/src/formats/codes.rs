//! A Sudoku as another program's code: a link to puzz.link, or a game ID.

use unriddle_core::{Code, Error, Grid, message, option_with};
use unriddle_text::Line;
use unriddle_text::link::{self, Link};

use super::{Game, solo};
use crate::Sudoku;

/// The sizes at which puzz.link is known to draw the usual boxes. A link does not say their shape.
const LINKED_SIZES: [usize; 5] = [4, 6, 9, 16, 25];

fn link_in(line: &Line) -> Option<Link<'_>> {
    Link::of(line).filter(|link| link.name == "sudoku")
}

pub(super) fn is_code(line: &Line) -> bool {
    link_in(line).is_some() || solo::id_in(line).is_some()
}

pub(super) fn read(line: &Line) -> Option<Result<Game, Error>> {
    link_in(line).map(from_link).or_else(|| solo::id_in(line).map(|id| solo::read(&id)))
}

fn from_link(mut link: Link<'_>) -> Result<Game, Error> {
    let size = link.size()?;
    let values = link.slots(size * size)?;
    link.finish()?;
    Ok(Game::new(Grid::from_values(values).expect("their number is a square")))
}

pub(super) fn link(sudoku: &Sudoku) -> Result<String, Error> {
    if !LINKED_SIZES.contains(&sudoku.size()) || !sudoku.has_usual_boxes() {
        let error = Code::Unsupported
            .error("a link holds only a Sudoku of side 4, 6, 9, 16 or 25 with the usual boxes");
        return Err(error.with_advice(message!(option_with("format", "tatham"), " holds any")));
    }
    Ok(link::write("sudoku", sudoku.size(), &link::write_slots(sudoku.givens().values())))
}
