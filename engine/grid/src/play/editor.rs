//! What the tools of one kind of clue supply.

use unriddle_core::{Facts, Place};
use unriddle_play::{Tool, ToolKind, Touch};
use unriddle_scene::{Rgb, Scene};

use super::position::Position;
use crate::Board;

/// The tint of a place that still waits for its clue.
pub(super) const UNASSIGNED: Rgb = [228; 3];
/// The set of the tools that fill cells, and of all those that can be out at the same time.
pub(super) const GIVENS: &str = "Givens";

/// The tools that change one part of a position, and the words for that part.
pub(super) trait Editor {
    /// The name of the set that its tools are in. One set is out at a time, so sets may use the same keys.
    fn set(&self) -> &'static str {
        GIVENS
    }

    /// It has none on a board that it cannot change.
    fn tools(&self, _: &Position<'_>) -> Vec<Tool> {
        Vec::new()
    }

    /// It hears every touch of its set, and passes over those that are not its own. `at` may lie anywhere off the grid.
    fn apply(&self, position: &mut Position<'_>, touch: &Touch, at: Place);

    /// Whether its set should be out at the start, unless an earlier one is.
    fn leads(&self, _: &Board) -> bool {
        true
    }

    /// How to use the tools. The first editor that has advice speaks for its set.
    fn advice(&self, _: &Position<'_>) -> Option<&'static str> {
        None
    }

    /// What must still be entered to make a legal puzzle.
    fn to_do(&self, _: &Board) -> Option<String> {
        None
    }

    /// The places whose clues are typed one after another, and the label of the key that goes on to the next.
    fn stops(&self, _: &Board) -> Option<(Vec<Place>, &'static str)> {
        None
    }

    /// What a screen reader says of its clues at each place, in play too.
    fn describe(&self, _: &Board) -> Vec<(Place, String)> {
        Vec::new()
    }

    /// Adds what is shown only in play, or only in the editor.
    fn draw(&self, _: &Position<'_>, _: &mut Scene) {}

    /// What else the page needs to know.
    fn facts(&self, _: &Position<'_>, _: &Scene) -> Facts {
        Facts::new()
    }
}

/// The keys that type a number, in the order of a keyboard.
pub(super) fn digits() -> [Tool; 10] {
    let key = |digit: u8| Tool::new(ToolKind::Key, format!("digit:{digit}"), digit).on([digit]);
    [1, 2, 3, 4, 5, 6, 7, 8, 9, 0].map(key)
}

/// The digit that a touch types.
pub(super) fn digit(touch: &Touch) -> Option<u8> {
    touch.tool.strip_prefix("digit:")?.parse().ok()
}

/// A number with a touch's digit after it, if that number is being typed and stays within `most`.
pub(super) fn continued(number: u64, touch: &Touch, most: u64) -> Option<u64> {
    touch.after.as_ref().filter(|key| key.starts_with("digit") || *key == "back")?;
    Some(format!("{number}{}", digit(touch)?).parse().unwrap_or(number)).filter(|&longer| longer <= most)
}
