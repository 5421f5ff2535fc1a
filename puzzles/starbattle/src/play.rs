//! A Star Battle under the player's finger.

use std::collections::BTreeSet;

use unriddle_core::Error;
use unriddle_core::reasoning::Style;
use unriddle_core::wording::counted;
use unriddle_csp::play::{self, Drawing, GridText};
use unriddle_csp::tutor::Teachable;
use unriddle_grid::Palette;
use unriddle_play::{Game, GameView, Play, Tool, ToolKind, Touch};
use unriddle_scene::{Ink, Shape};

use crate::puzzle::most_stars;
use crate::{StarBattle, draw};

impl Play for StarBattle {
    fn play(game: Game, is_editing: bool, touch: Option<&Touch>) -> Result<GameView, Error> {
        play::play(game, is_editing, touch, drawing)
    }
}

fn drawing(source: &GridText, style: &Style, is_editing: bool) -> Result<Drawing, Error> {
    let stars = source.header.split(' ').next_back().and_then(|stars| stars.parse::<u8>().ok()).unwrap_or(1);
    let puzzle = StarBattle::unchecked(source.cells.clone(), stars.into());
    let palette = Palette::of(puzzle.regions(), style);
    let mut scene = draw::board(&puzzle, &palette, &[]);
    if is_editing {
        scene.shapes.retain(|shape| !matches!(shape, Shape::Text(..)));
        source.cells.cells().for_each(|cell| scene.text(cell, char::from(source.cells[cell]), Ink::Faint));
    }
    let (sign, signs) = (puzzle.phrasing(style).sign, puzzle.stars() * puzzle.size());
    Ok(Drawing { scene, sign, signs, editors: editors(&puzzle, &palette) })
}

/// A key for each region, and for one that was lost, and a button for each other number of stars.
fn editors(puzzle: &StarBattle, palette: &Palette) -> Vec<Tool> {
    let used: BTreeSet<u8> = puzzle.regions().values().iter().copied().collect();
    let spare = (b'A'..=b'Z').filter(|letter| !used.contains(letter));
    let letters: BTreeSet<u8> =
        used.iter().copied().chain(spare).take(puzzle.size().max(used.len())).collect();
    let regions = letters.into_iter().map(|letter| {
        let (name, colour) = (char::from(letter), used.contains(&letter).then(|| palette.colour(letter)));
        Tool::new(ToolKind::Key, format!("print:{name}"), name)
            .on([name, name.to_ascii_lowercase()])
            .painting(colour)
    });
    let others = (1..=most_stars(puzzle.size())).filter(|&stars| stars != puzzle.stars());
    let button = |stars| {
        Tool::new(
            ToolKind::Button,
            format!("header:starbattle {stars}"),
            format!("Make it {}", counted(stars, "star")),
        )
    };
    regions.chain(others.map(button)).collect()
}
