//! Editing the regions, and the number of stars in each.

use std::collections::BTreeSet;

use unriddle_core::wording::{agreeing, counted};
use unriddle_core::{Grid, Place};
use unriddle_play::{Tool, ToolKind, Touch};
use unriddle_scene::{Ink, Scene, Shape};

use super::editor::Editor;
use super::position::Position;
use crate::palette::NO_REGION;
use crate::{Board, Clue, Palette, cells_by_region};

pub(super) struct Regions;

pub(super) struct Stars;

impl Editor for Regions {
    /// A drag, and a key for each region and for each that is lacking.
    fn tools(&self, position: &Position<'_>) -> Vec<Tool> {
        let Some(regions) = position.board.regions() else { return Vec::new() };
        let (palette, used) = (Palette::of(regions, &position.style), cells_by_region(regions));
        let letters: BTreeSet<u8> = used.keys().copied().chain(spare_letters(regions)).collect();
        let key = |letter| {
            let (name, colour) =
                (char::from(letter), used.contains_key(&letter).then(|| palette.colour(letter)));
            Tool::new(ToolKind::Key, format!("print:{name}"), name)
                .on([name, name.to_ascii_lowercase()])
                .painting(colour)
        };
        [Tool::new(ToolKind::Drag, "spread", "Region")]
            .into_iter()
            .chain(letters.into_iter().map(key))
            .collect()
    }

    fn apply(&self, position: &mut Position<'_>, touch: &Touch, at: Place) {
        let (Some(cell), from) = (position.cell(at), position.dragged_from(touch)) else { return };
        let is_marked = position.attempt.entries[cell] != 0 || position.attempt.candidates(cell).is_some();
        for clue in &mut position.board.clues {
            let Clue::Regions(regions) = clue else { continue };
            match (touch.parts(), from) {
                (("print", letter), _) => regions[cell] = letter.as_bytes()[0],
                (("erase", _), _) if !is_marked => regions[cell] = NO_REGION,
                (("spread", _), Some(from)) => {
                    if regions[from] == NO_REGION {
                        let Some(&letter) = spare_letters(regions).first() else { return };
                        regions[from] = letter;
                    }
                    regions[cell] = regions[from];
                }
                _ => {}
            }
        }
    }

    fn advice(&self, _: &Position<'_>) -> Option<&'static str> {
        Some(
            "Drag across cells to make a region, or from a region to enlarge it. A letter sets the chosen cell.",
        )
    }

    fn to_do(&self, board: &Board) -> Option<String> {
        let free = board.regions()?.values().iter().filter(|&&letter| letter == NO_REGION).count();
        (free > 0)
            .then(|| format!("{} {} in no region yet", counted(free, "cell"), agreeing(free, "is", "are")))
    }

    fn describe(&self, board: &Board, at: Place) -> Option<String> {
        Some(match board.regions()?[at.cell(board.size())?] {
            NO_REGION => "in no region".to_owned(),
            letter => format!("region {}", char::from(letter)),
        })
    }

    fn draw(&self, position: &Position<'_>, scene: &mut Scene) {
        let Some(regions) = position.board.regions() else { return };
        scene.shapes.retain(|shape| !matches!(shape, Shape::Text(..)));
        for cell in regions.cells().filter(|&cell| regions[cell] != NO_REGION) {
            scene.text(scene.locate(cell), char::from(regions[cell]), Ink::Faint);
        }
    }
}

/// A letter for each region that the grid still lacks.
fn spare_letters(regions: &Grid) -> Vec<u8> {
    let used = cells_by_region(regions);
    let spare = (b'A'..=b'Z').filter(|letter| !used.contains_key(letter));
    spare.take(regions.size().saturating_sub(used.len())).collect()
}

impl Editor for Stars {
    /// A button for each other number. Stars that do not touch fill at most a quarter of a grid.
    fn tools(&self, Position { kind, board, .. }: &Position<'_>) -> Vec<Tool> {
        let button = |stars| {
            let label = format!("Make it {}", counted(stars, "star"));
            Tool::new(ToolKind::Button, format!("header:{} {stars}", kind.kind.name), label)
        };
        (1..=(board.size() / 4).max(1)).filter(|&stars| Some(stars) != board.stars()).map(button).collect()
    }

    fn apply(&self, position: &mut Position<'_>, touch: &Touch, _: Place) {
        let ("header", header) = touch.parts() else { return };
        let clues = &mut position.board.clues;
        clues.retain(|clue| !matches!(clue, Clue::Stars(_)));
        clues.extend(header.rsplit(' ').next().and_then(|stars| stars.parse().ok()).map(Clue::Stars));
    }
}
