//! How far a cube has come on each colour, and so which one to build on.

use super::lesson::upturn;
use crate::Face::{D, U};
use crate::geometry::{CORNERS, EDGES, SIDES};
use crate::{Colour, Cube, Face, Move, Moves};

/// The later fields count only where the earlier ones are equal. Each step of the method raises it or keeps it,
/// so hints, which start afresh each time, never go round in circles.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Progress {
    /// Edges in the cross or in the daisy.
    gathered: usize,
    cross: usize,
    corners: usize,
    middle: usize,
    /// Whether the bottom layer needs no turn to match the centres.
    is_aligned: bool,
}

impl Progress {
    /// On the colour that is at the bottom.
    fn of(cube: &Cube) -> Self {
        let alignment = alignment(cube).unwrap_or_default();
        let cube = cube.turned(&alignment);
        let cross = right(&cube, &EDGES[4..8]);
        let petals = SIDES.into_iter().filter(|&side| cube.colour(U, &[U, side]) == cube.centre(D)).count();
        let corners = if cross == 4 { right(&cube, &CORNERS[4..]) } else { 0 };
        let middle = if corners == 4 { right(&cube, &EDGES[8..]) } else { 0 };
        Self { gathered: cross + petals, cross, corners, middle, is_aligned: alignment.turns() == 0 }
    }

    /// Less than this often comes about by chance.
    fn is_deliberate(&self) -> bool {
        self.gathered == 4 || self.cross >= 3
    }
}

fn right<const N: usize>(cube: &Cube, places: &[[Face; N]]) -> usize {
    places.iter().filter(|place| cube.is_right(&place[..])).count()
}

pub(super) fn has_cross(cube: &Cube) -> bool {
    right(cube, &EDGES[4..8]) == 4
}

/// If the bottom has a whole cross, the turn that makes it match the centres, which may be none.
pub(super) fn alignment(cube: &Cube) -> Option<Moves> {
    let mut turns = (0..4).map(|quarters| Moves::from_iter([Move::turn(D, quarters)]));
    turns.find(|turn| has_cross(&cube.turned(turn)))
}

/// The colour that has come furthest, or white if none has been begun. Of equals, the one at the bottom.
pub(super) fn base(cube: &Cube) -> Colour {
    let progress = Colour::ALL.map(|colour| (Progress::of(&cube.turned(&upturn(cube, colour))), colour));
    let begun =
        progress.iter().filter(|(progress, colour)| progress.is_deliberate() || *colour == Colour::White);
    let best = begun
        .max_by_key(|(progress, colour)| (progress, *colour == cube.centre(D), *colour == Colour::White));
    best.map_or(Colour::White, |best| best.1)
}
