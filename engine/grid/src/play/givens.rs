//! Editing the values in the cells, which may be printed or the player's.

use std::mem::swap;

use unriddle_core::{Facts, Place, facts};
use unriddle_play::{Tool, ToolKind, Touch};
use unriddle_scene::Scene;
use unriddle_scene::geometry::middle;

use super::editor::Editor;
use super::marks::{cycled, each_value, erase, number_put};
use super::position::Position;
use crate::{Alphabet, ClueKind};

pub(super) struct Givens;

impl Editor for Givens {
    fn tools(&self, position: &Position<'_>) -> Vec<Tool> {
        // A cage of one cell does the work of a given, so there the keys only correct what is in the cells.
        if position.kind.has(ClueKind::Cage) && position.entries().values().iter().all(|&value| value == 0) {
            return Vec::new();
        }
        let (alphabet, swap) = (position.alphabet(), Tool::new(ToolKind::Key, "swap", "Printed or mine"));
        if alphabet.has_notes() {
            let swap = swap.on(["Enter"]);
            return each_value(position, ToolKind::Key, "put").chain([erase(alphabet), swap]).collect();
        }
        let cycle = Tool::new(ToolKind::Brush, "cycle", "Mark");
        [cycle]
            .into_iter()
            .chain(each_value(position, ToolKind::Key, "put"))
            .chain([erase(alphabet), swap])
            .collect()
    }

    fn apply(&self, position: &mut Position<'_>, touch: &Touch, at: Place) {
        let Some(cell) = position.cell(at).filter(|&cell| position.board.blocked()[cell] == 0) else {
            return;
        };
        let (given, attempt) = (&mut position.board.givens[cell], &mut position.attempt);
        match number_put(touch).or(cycled(attempt.entries[cell].max(*given), touch)) {
            Some(value) if attempt.entries[cell] == 0 => {
                *given = value;
                attempt.clear(cell);
            }
            Some(0) => attempt.clear(cell),
            Some(value) => attempt.entries[cell] = value,
            None if touch.tool == "swap" => swap(given, &mut attempt.entries[cell]),
            None => {}
        }
    }

    fn advice(&self, position: &Position<'_>) -> Option<&'static str> {
        Some(match (position.alphabet(), position.progress()) {
            (Alphabet::Bits, _) => "Tap a cell once for a printed 0, and twice for a 1.",
            (Alphabet::SunsAndMoons, _) => "Tap a cell once for a printed sun, and twice for a moon.",
            (_, [0, _]) => "Choose a cell, then the number that is printed in it.",
            _ => "Choose a cell, then its number. Bold numbers are printed, and blue ones are yours.",
        })
    }

    /// A number that is put in a blank may be meant as print or as the player's.
    fn facts(&self, position: &Position<'_>, scene: &Scene) -> Facts {
        let blanks = position.empty_cells().map(|cell| middle(scene.locate(cell)));
        facts([("blanks", blanks.map(|at| vec![at.x, at.y]).collect())])
    }
}
