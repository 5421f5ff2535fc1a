//! A Skyscrapers puzzle under the player's finger.

use unriddle_core::reasoning::Style;
use unriddle_core::{Cell, Code, Error, Grid};
use unriddle_csp::play::{self, Drawing, GridText};
use unriddle_play::{Game, GameView, Play, Touch};

use crate::puzzle::LARGEST_SIZE;
use crate::{Side, Skyscrapers, draw};

impl Play for Skyscrapers {
    fn play(game: Game, is_editing: bool, touch: Option<&Touch>) -> Result<GameView, Error> {
        play::play(game, is_editing, touch, drawing)
    }
}

fn drawing(source: &GridText, _: &Style, _: bool) -> Result<Drawing, Error> {
    let (bordered, size) = (source.values(), source.cells.size().saturating_sub(2));
    if !(1..=LARGEST_SIZE).contains(&size) {
        return Err(Code::Shape
            .error(format!("Skyscrapers go up to {LARGEST_SIZE}×{LARGEST_SIZE}, inside their clues")));
    }
    let givens = Grid::from_fn(size, |cell| bordered[Cell::new(cell.row + 1, cell.column + 1)]);
    let clues = Side::places(size).map(|(side, line)| (side, line, bordered[side.in_border(line, size)]));
    Ok(Drawing::of_numbers(draw::board(&givens, clues.filter(|&(.., seen)| seen != 0), None)))
}
