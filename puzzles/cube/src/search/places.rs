//! A position as the place of each piece, from which the coordinates of its inverse are a sum.
//!
//! A turn of a position is a turn *before* its inverse, which no table of coordinates can follow.

use std::sync::LazyLock;

use super::coordinates::{self, Coordinates};
use super::small::SmallTables;
use super::symmetry::UPRIGHT;
use crate::pieces::{Orbit, Pieces, TURNED, TURNS, Turn};

const CORNERS: usize = 8;
const PIECES: usize = CORNERS + 12;
/// The ways in which a corner can lie, and likewise an edge.
const WAYS: usize = 24;

/// For each corner and then each edge, its place times its number of sides, plus its twist.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Places([u8; PIECES]);

/// What a piece adds to one coordinate of the inverse, with 16 bits for each axis.
type Term = u64;

/// Each has room for 32 ways, which spares a check of the index.
pub(super) struct PlaceTables {
    /// What each turn makes of each way, for a corner and for an edge.
    turned: [[[u8; 32]; 2]; TURNS],
    /// What each corner, lying in each way, adds to the twist.
    corners: [[Term; 32]; CORNERS],
    /// What each edge adds to the flip, and to the slice's places.
    edges: [[[Term; 2]; 32]; PIECES - CORNERS],
}

pub(super) static PLACE_TABLES: LazyLock<PlaceTables> = LazyLock::new(|| {
    let mut tables = PlaceTables { turned: [[[0; _]; _]; _], corners: [[0; _]; _], edges: [[[0; _]; _]; _] };
    for (piece, way) in (0..PIECES).flat_map(|piece| (0..WAYS).map(move |way| (piece, way))) {
        let pieces = with_piece(piece, way);
        let [twists, flips, slices] = terms(&pieces, piece);
        match piece.checked_sub(CORNERS) {
            None => tables.corners[piece][way] = twists,
            Some(edge) => tables.edges[edge][way] = [flips, slices],
        }
        if piece == 0 || piece == CORNERS {
            for (turned, turn) in tables.turned.iter_mut().zip(&*TURNED) {
                turned[piece / CORNERS][way] = Places::of(&pieces.then(turn)).0[piece];
            }
        }
    }
    tables
});

/// Some position, not always a legal one, in which a piece lies in a certain way.
fn with_piece(piece: usize, way: usize) -> Pieces {
    fn put<const N: usize, const SIDES: usize>(orbit: &mut Orbit<N, SIDES>, piece: usize, way: usize) {
        orbit.homes.swap(piece, way / SIDES);
        orbit.twists[way / SIDES] = (way % SIDES) as u8;
    }
    let mut pieces = Pieces::solved();
    match piece.checked_sub(CORNERS) {
        None => put(&mut pieces.corners, piece, way),
        Some(edge) => put(&mut pieces.edges, edge, way),
    }
    pieces
}

/// Where a piece lies decides what lies in that piece's home in the inverse.
fn terms(pieces: &Pieces, piece: usize) -> [Term; 3] {
    let mut terms = [0; 3];
    for (axis, upright) in UPRIGHT.iter().enumerate() {
        let (seen, mut alone) = (upright.carry(&pieces.inverse()), Pieces::solved());
        let slice = if let Some(edge) = piece.checked_sub(CORNERS) {
            let place = usize::from(upright.places.edges.homes[edge]);
            alone.edges.twists[place] = seen.edges.twists[place];
            coordinates::slice_digit(place, seen.edges.homes[place])
        } else {
            let place = usize::from(upright.places.corners.homes[piece]);
            alone.corners.twists[place] = seen.corners.twists[place];
            0
        };
        for (term, part) in
            terms.iter_mut().zip([coordinates::twist(&alone), coordinates::flip(&alone), slice])
        {
            *term |= (part as Term) << (16 * axis);
        }
    }
    terms
}

impl Places {
    pub fn of(pieces: &Pieces) -> Self {
        let (mut ways, Pieces { corners, edges }) = ([0; PIECES], pieces);
        for (place, (&home, twist)) in (0..).zip(corners.homes.iter().zip(corners.twists)) {
            ways[usize::from(home)] = 3 * place + twist;
        }
        for (place, (&home, flip)) in (0..).zip(edges.homes.iter().zip(edges.twists)) {
            ways[CORNERS + usize::from(home)] = 2 * place + flip;
        }
        Self(ways)
    }

    #[inline]
    pub fn inverse(&self) -> Self {
        let (mut ways, (corners, edges)) = ([0; PIECES], self.0.split_at(CORNERS));
        for (corner, way) in (0..).zip(corners) {
            ways[usize::from(way / 3)] = 3 * corner + [0, 2, 1][usize::from(way % 3)];
        }
        for (edge, way) in (0..).zip(edges) {
            ways[CORNERS + usize::from(way / 2)] = 2 * edge + way % 2;
        }
        Self(ways)
    }

    /// Makes a turn, and gives the inverse's new coordinates for some axes. Their distances are still to be looked up.
    #[inline(always)]
    pub fn turn(
        &mut self,
        turn: Turn,
        axes: [usize; 2],
        tables: &PlaceTables,
        small: &SmallTables,
    ) -> [Coordinates; 2] {
        let ([corner_ways, edge_ways], [mut twists, mut flips, mut slices]) = (&tables.turned[turn], [0; 3]);
        for (way, terms) in self.0[..CORNERS].iter_mut().zip(&tables.corners) {
            *way = corner_ways[usize::from(*way) % 32];
            twists += terms[usize::from(*way) % 32];
        }
        for (way, terms) in self.0[CORNERS..].iter_mut().zip(&tables.edges) {
            *way = edge_ways[usize::from(*way) % 32];
            let [flip, slice] = terms[usize::from(*way) % 32];
            (flips, slices) = (flips + flip, slices + slice);
        }
        let coords = |axis: usize| {
            let part = |sum: Term| (sum >> (16 * axis)) as u16;
            let slice = small.slices_by_places[usize::from(part(slices))];
            Coordinates { slice, flip: part(flips), twist: part(twists), distance: 0 }
        };
        [coords(axes[0]), coords(axes[1])]
    }
}
