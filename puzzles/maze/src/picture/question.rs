//! Asks the user for the ends, and names the candidates.

use unriddle_core::{Cell, Error, Fault, Message, message, option_with};

use super::candidates::{Candidate, Source};
use super::layout::WallLayout;
use super::scaled::ScaledPicture;

const MOST_CANDIDATES: usize = 12;

pub(super) fn advice() -> Message {
    message!(
        "give the ends in pixels, with ",
        option_with("from", "ROW,COLUMN"),
        " ",
        option_with("to", "ROW,COLUMN")
    )
}

/// Words that give a pixel. A front end that takes the ends by touch rings the place instead.
pub(super) fn in_pixels(words: String) -> Message {
    Message::from(words).only_for("from")
}

/// The pixel of the picture in the middle of a cell of the layout.
pub(super) fn pixel(scaled: &ScaledPicture, layout: &WallLayout, cell: usize) -> Cell {
    let at = scaled.to_pixels(layout.window.corner() + layout.firm.centre_of(cell));
    Cell::new(at.y as usize, at.x as usize)
}

/// An error whose first fault is `why` it asks. Each of the others is a candidate, with its pixel for a cell.
pub(super) fn ask(
    scaled: &ScaledPicture,
    layout: &WallLayout,
    why: Fault,
    candidates: &[Candidate],
) -> Error {
    let code = why.code;
    let faults = candidates.iter().take(MOST_CANDIDATES).map(|candidate| {
        let at = pixel(scaled, layout, candidate.cell);
        let what = match candidate.source {
            Source::Opening => "an opening",
            Source::Mark => "a coloured mark",
            Source::Sign => "a sign",
            Source::Label => "a label",
            Source::Picture { .. } => "a picture",
            Source::Middle => "the middle",
            Source::Corner => "a corner",
            Source::Corridor => "the nearest corridor",
        };
        let part = part(layout, candidate.cell);
        let place = in_pixels(format!(" is at {},{}", at.row, at.column));
        code.fault(message!(what, place, part)).in_cells([at])
    });
    Error::unless_empty(std::iter::once(why).chain(faults).collect())
        .expect_err("there is a fault")
        .with_advice(advice())
}

/// Which ninth of the maze a cell is in, for those who cannot count pixels.
fn part(layout: &WallLayout, cell: usize) -> &'static str {
    const PARTS: [[&str; 3]; 3] = [
        [" (top left)", " (top)", " (top right)"],
        [" (left)", "", " (right)"],
        [" (bottom left)", " (bottom)", " (bottom right)"],
    ];
    let Cell { row, column } = Cell::nth(cell, layout.firm.width);
    PARTS[3 * row / layout.firm.height][3 * column / layout.firm.width]
}
