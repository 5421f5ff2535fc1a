//! What a set of tools supplies.

use unriddle_core::{Facts, Place};
use unriddle_play::{Tool, Touch};
use unriddle_scene::{Rgb, Scene};

use super::position::Position;
use crate::Board;

/// The tint of a place that still waits for its clue.
pub(super) const UNASSIGNED: Rgb = [228; 3];

/// The tools that change one part of a position, and the words for that part.
pub(super) trait Editor {
    fn tools(&self, _: &Position<'_>) -> Vec<Tool> {
        Vec::new()
    }

    /// It hears every touch, and passes over those that are not its own. `at` may lie anywhere off the grid.
    fn apply(&self, position: &mut Position<'_>, touch: &Touch, at: Place);

    /// How to use the tools. The first editor that has advice speaks for all.
    fn advice(&self, _: &Position<'_>) -> Option<&'static str> {
        None
    }

    /// What is still to be entered.
    fn to_do(&self, _: &Board) -> Option<String> {
        None
    }

    /// What a screen reader says of its clues at a place, in play too.
    fn describe(&self, _: &Board, _: Place) -> Option<String> {
        None
    }

    /// Adds what is shown only while its tools are out.
    fn draw(&self, _: &Position<'_>, _: &mut Scene) {}

    /// What else the page needs to know.
    fn facts(&self, _: &Position<'_>, _: &Scene) -> Facts {
        Facts::new()
    }
}
