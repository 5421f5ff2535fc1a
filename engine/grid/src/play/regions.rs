//! Editing the regions, and the number of stars in each.

use std::collections::BTreeSet;

use unriddle_core::wording::{agreeing, counted};
use unriddle_core::{Cell, Grid, Place};
use unriddle_play::{Tool, ToolKind, Touch};
use unriddle_scene::{Ink, Scene, Shape};

use super::editor::{Editor, GIVENS};
use super::marks::eraser;
use super::position::Position;
use crate::palette::NO_REGION;
use crate::{Board, Clue, Palette, cells_by_region};

/// The largest grid of numbers that may have regions.
pub(super) const LARGEST_JIGSAW: usize = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Regions {
    /// Those of a grid of marks, which are drawn in colour and have room for their letters.
    Coloured,
    /// Those that take the place of boxes, around givens.
    Jigsaw,
}

pub(super) struct Stars;

impl Editor for Regions {
    fn set(&self) -> &'static str {
        if *self == Self::Jigsaw { "Regions" } else { GIVENS }
    }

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
            .chain((*self == Self::Jigsaw).then(eraser))
            .collect()
    }

    fn apply(&self, position: &mut Position<'_>, touch: &Touch, at: Place) {
        let (Some(cell), from) = (position.cell(at), position.dragged_from(touch)) else { return };
        let is_marked = position.attempt.entries[cell] != 0 || position.attempt.candidates(cell).is_some();
        for clue in &mut position.board.clues {
            let Clue::Regions(regions) = clue else { continue };
            match (touch.parts(), from) {
                (("print", letter), _) => regions[cell] = letter.as_bytes()[0],
                (("erase", _), _) if *self == Self::Jigsaw || !is_marked => regions[cell] = NO_REGION,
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

    fn advice(&self, position: &Position<'_>) -> Option<&'static str> {
        position.board.regions().and(Some(
            "Drag across cells to make a region, or from a region to enlarge it. A letter sets the chosen cell.",
        ))
    }

    fn to_do(&self, board: &Board) -> Option<String> {
        let free = board.regions()?.values().iter().filter(|&&letter| letter == NO_REGION).count();
        (free > 0)
            .then(|| format!("{} {} in no region yet", counted(free, "cell"), agreeing(free, "is", "are")))
    }

    fn describe(&self, board: &Board) -> Vec<(Place, String)> {
        let Some(regions) = board.regions() else { return Vec::new() };
        let words = |cell: Cell| match regions[cell] {
            NO_REGION => "in no region".to_owned(),
            letter => format!("region {}", char::from(letter)),
        };
        regions.cells().map(|cell| (cell.into(), words(cell))).collect()
    }

    fn draw(&self, position: &Position<'_>, scene: &mut Scene) {
        let Some(regions) = position.board.regions() else { return };
        if *self == Self::Jigsaw {
            let palette = Palette::of(regions, &position.style);
            let tint = |cell: Cell| Shape::Tint(scene.locate(cell).into(), palette.colour(regions[cell]));
            let tints: Vec<Shape> =
                regions.cells().filter(|&cell| regions[cell] != NO_REGION).map(tint).collect();
            scene.shapes.splice(..0, tints);
            return;
        }
        scene.shapes.retain(|shape| !matches!(shape, Shape::Text(..)));
        for cell in regions.cells().filter(|&cell| regions[cell] != NO_REGION) {
            scene.text(scene.locate(cell), char::from(regions[cell]), Ink::Faint);
        }
    }
}

/// The regions of a grid in which no cell has one yet.
pub(super) fn unassigned(size: usize) -> Clue {
    Clue::Regions(Grid::from_fn(size, |_| NO_REGION))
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
