//! Editing the regions, and the number of stars in each.

use std::collections::BTreeSet;

use unriddle_core::Place;
use unriddle_core::wording::counted;
use unriddle_play::{Tool, ToolKind, Touch};
use unriddle_scene::{Ink, Scene, Shape};

use super::editor::Editor;
use super::position::Position;
use crate::{Board, Clue, Palette};

pub(super) struct Regions;

pub(super) struct Stars;

impl Editor for Regions {
    /// A key for each region, and for one that was lost.
    fn tools(&self, position: &Position<'_>) -> Vec<Tool> {
        let Some(regions) = position.board.regions() else { return Vec::new() };
        let palette = Palette::of(regions, &position.style);
        let used: BTreeSet<u8> = regions.values().iter().copied().collect();
        let spare = (b'A'..=b'Z').filter(|letter| !used.contains(letter));
        let letters: BTreeSet<u8> =
            used.iter().copied().chain(spare).take(regions.size().max(used.len())).collect();
        let key = |letter| {
            let (name, colour) = (char::from(letter), used.contains(&letter).then(|| palette.colour(letter)));
            Tool::new(ToolKind::Key, format!("print:{name}"), name)
                .on([name, name.to_ascii_lowercase()])
                .painting(colour)
        };
        letters.into_iter().map(key).collect()
    }

    fn apply(&self, position: &mut Position<'_>, touch: &Touch, at: Place) {
        let (("print", letter), Some(cell)) = (touch.parts(), position.cell(at)) else { return };
        for clue in &mut position.board.clues {
            if let Clue::Regions(regions) = clue {
                regions[cell] = letter.as_bytes()[0];
            }
        }
    }

    fn advice(&self, _: &Position<'_>) -> Option<&'static str> {
        Some("To correct a cell, choose it, then its region's letter.")
    }

    fn describe(&self, board: &Board, at: Place) -> Option<String> {
        Some(format!("region {}", char::from(board.regions()?[at.cell(board.size())?])))
    }

    fn draw(&self, position: &Position<'_>, scene: &mut Scene) {
        let Some(regions) = position.board.regions() else { return };
        scene.shapes.retain(|shape| !matches!(shape, Shape::Text(..)));
        regions
            .cells()
            .for_each(|cell| scene.text(scene.locate(cell), char::from(regions[cell]), Ink::Faint));
    }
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
