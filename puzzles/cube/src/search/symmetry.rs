//! Rotations and reflections of the whole cube, and what they make of positions and turns.

use std::sync::LazyLock;

use crate::Face::{self, B, D, F, L, R, U};
use crate::geometry::{CORNERS, EDGES};
use crate::pieces::{Orbit, Pieces, Turn, undoing};

pub(super) const SYMMETRIES: usize = 16;

/// Those that keep the up-down axis, and so keep the subgroup. The first changes nothing.
pub(super) static KEEPING_AXIS: LazyLock<[Symmetry; SYMMETRIES]> = LazyLock::new(|| {
    let ways = [[R, F], [F, L], [L, B], [B, R], [F, R], [L, F], [B, L], [R, B]];
    std::array::from_fn(|index| {
        let (up, [right, front]) = ([U, D][index / 8], ways[index % 8]);
        Symmetry::new([up, right, front, up.opposite(), right.opposite(), front.opposite()])
    })
});

/// The rotation that brings each axis to stand upright. The second takes U to R, and R to F.
pub(super) static UPRIGHT: LazyLock<[Symmetry; 3]> = LazyLock::new(|| {
    let faces = |axis: usize| std::array::from_fn(|face| Face::ALL[face / 3 * 3 + (face + axis) % 3]);
    std::array::from_fn(|axis| Symmetry::new(faces(axis)))
});

/// A turn, carried through one of those rotations.
pub(super) const fn upright_turn(turn: Turn, axis: usize) -> Turn {
    turn / 9 * 9 + (turn + 3 * axis) % 9
}

pub(super) struct Symmetry {
    /// The face that each face goes to.
    faces: [Face; 6],
    /// The place that each place goes to, and the side of that which its first side goes to.
    pub places: Pieces,
    is_reflection: bool,
}

impl Symmetry {
    fn new(faces: [Face; 6]) -> Self {
        let [right, front] = [R, F].map(|face| faces[face as usize]);
        let is_clockwise =
            |corner: &[Face; 3]| (0..3).any(|at| [corner[at], corner[(at + 1) % 3]] == [right, front]);
        let is_reflection =
            !CORNERS.iter().any(|corner| corner.contains(&faces[U as usize]) && is_clockwise(corner));
        let places = Pieces { corners: images(&CORNERS, &faces), edges: images(&EDGES, &faces) };
        Self { faces, places, is_reflection }
    }

    pub fn undoes(&self, other: &Self) -> bool {
        Face::ALL.into_iter().all(|face| self.faces[other.faces[face as usize] as usize] == face)
    }

    pub fn turn(&self, turn: Turn) -> Turn {
        let turn = 3 * self.faces[turn / 3] as usize + turn % 3;
        if self.is_reflection { undoing(turn) } else { turn }
    }

    /// The position that the same turns give when each is carried through this symmetry.
    pub fn carry(&self, pieces: &Pieces) -> Pieces {
        Pieces {
            corners: self.carry_orbit(&pieces.corners, &self.places.corners),
            edges: self.carry_orbit(&pieces.edges, &self.places.edges),
        }
    }

    fn carry_orbit<const N: usize, const SIDES: usize>(
        &self,
        orbit: &Orbit<N, SIDES>,
        images: &Orbit<N, SIDES>,
    ) -> Orbit<N, SIDES> {
        let (mut carried, sides) = (*orbit, SIDES as u8);
        for place in 0..N {
            let (home, image) = (usize::from(orbit.homes[place]), usize::from(images.homes[place]));
            let twist = if self.is_reflection { sides - orbit.twists[place] } else { orbit.twists[place] };
            carried.homes[image] = images.homes[home];
            carried.twists[image] = (twist + images.twists[place] + sides - images.twists[home]) % sides;
        }
        carried
    }
}

fn images<const N: usize, const SIDES: usize>(
    places: &[[Face; SIDES]; N],
    faces: &[Face; 6],
) -> Orbit<N, SIDES> {
    let images = places.map(|place| {
        let image = place.map(|face| faces[face as usize]);
        let home = places.iter().position(|other| image.iter().all(|face| other.contains(face))).unwrap_or(0);
        (home as u8, places[home].iter().position(|&face| face == image[0]).unwrap_or(0) as u8)
    });
    Orbit { homes: images.map(|image| image.0), twists: images.map(|image| image.1) }
}
