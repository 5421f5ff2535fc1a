//! A Sudoku under the player's finger.

use unriddle_core::reasoning::Style;
use unriddle_core::{Code, Error};
use unriddle_csp::play::{self, Drawing, GridText};
use unriddle_play::{Game, GameView, Play, Touch};

use crate::puzzle::no_such_size;
use crate::{Boxes, Sudoku, draw};

impl Play for Sudoku {
    fn play(game: Game, is_editing: bool, touch: Option<&Touch>) -> Result<GameView, Error> {
        // Pencil marks that are part of the puzzle have no place on a grid, so such a one is only looked at.
        if touch.is_none()
            && let Ok(sudoku) = game.puzzle.parse::<Self>()
            && !sudoku.limits().is_empty()
        {
            return Ok(GameView::new(game, draw::scene(&sudoku, None)));
        }
        play::play(game, is_editing, touch, drawing)
    }
}

fn drawing(source: &GridText, _: &Style, _: bool) -> Result<Drawing, Error> {
    let size = source.cells.size();
    let usual = Boxes::usual(size).ok_or_else(|| Code::Shape.error(no_such_size(size)))?;
    let mut shapes =
        (2..size).filter(|&rows| size.is_multiple_of(rows)).map(|rows| Boxes { rows, columns: size / rows });
    let named = shapes.find(|boxes| source.header.ends_with(&format!(" {}x{}", boxes.rows, boxes.columns)));
    Ok(Drawing::of_numbers(draw::grid(&source.values(), named.unwrap_or(usual), None)))
}
