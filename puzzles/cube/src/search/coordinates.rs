//! Parts of a position as small numbers, and tables of what each turn does to them.

use std::sync::LazyLock;

use crate::pieces::{Pieces, TURNED, TURNS, Turn};

pub(super) const TWISTS: usize = 2187;
pub(super) const FLIPS: usize = 2048;
/// The orders of the slice's four edges.
pub(super) const ORDERS: usize = 24;
/// Those, in each choice of four places. The first 24 have them all in the slice.
pub(super) const SLICES: usize = 495 * ORDERS;
/// The places of the slice's four edges, as the digits of a number in base 12.
pub(super) const SLICE_PLACES: usize = 12 * 12 * 12 * 12;
/// The orders of eight corners, or of the eight edges outside the slice.
pub(super) const EIGHTS: usize = 40320;

/// The subgroup's turns: all of `U` and `D`, and the other half turns.
pub(super) const SUBGROUP: [Turn; 10] = [0, 1, 2, 4, 7, 9, 10, 11, 13, 16];

/// The number of an order of different values, counting from the sorted one.
pub(super) fn rank(values: &[u8]) -> usize {
    let digit = |at: usize| values[at..].iter().filter(|&&later| later < values[at]).count();
    (0..values.len()).fold(0, |rank, at| rank * (values.len() - at) + digit(at))
}

pub(super) fn unrank<const N: usize>(mut rank: usize) -> [u8; N] {
    let mut values = [0; N];
    for at in (0..N).rev() {
        (values[at], rank) = ((rank % (N - at)) as u8, rank / (N - at));
        let value = values[at];
        values[at + 1..].iter_mut().for_each(|later| *later += u8::from(*later >= value));
    }
    values
}

/// Each choice of four places, as a bit for each, with the slice's own first.
static CHOICES: LazyLock<Vec<u16>> =
    LazyLock::new(|| (0..1 << 12).rev().filter(|bits: &u16| bits.count_ones() == 4).collect());

pub(super) fn twist(pieces: &Pieces) -> usize {
    pieces.corners.twists[..7].iter().rev().fold(0, |number, &twist| 3 * number + usize::from(twist))
}

pub(super) fn with_twist(number: usize) -> Pieces {
    let mut pieces = Pieces::solved();
    (0..7).for_each(|place| pieces.corners.twists[place] = (number / 3usize.pow(place as u32) % 3) as u8);
    pieces.corners.twists[7] = (15 - pieces.corners.twists.iter().sum::<u8>()) % 3;
    pieces
}

pub(super) fn flip(pieces: &Pieces) -> usize {
    pieces.edges.twists[..11].iter().rev().fold(0, |number, &flip| 2 * number + usize::from(flip))
}

pub(super) fn with_flip(number: usize) -> Pieces {
    let (mut pieces, bits) = (Pieces::solved(), number | (number.count_ones() as usize % 2) << 11);
    pieces.edges.twists = std::array::from_fn(|place| (bits >> place & 1) as u8);
    pieces
}

pub(super) fn slice(pieces: &Pieces) -> usize {
    let (mut places, mut order) = (0u16, [0; 5]);
    for (place, &home) in pieces.edges.homes.iter().enumerate() {
        order[places.count_ones() as usize] = home;
        places |= u16::from(home >= 8) << place;
    }
    CHOICES.partition_point(|&choice| choice > places) * ORDERS + rank(&order[..4])
}

pub(super) fn with_slice(number: usize) -> Pieces {
    let (mut pieces, places) = (Pieces::solved(), CHOICES[number / ORDERS]);
    let (mut inside, mut outside) = (unrank::<4>(number % ORDERS).into_iter().map(|home| home + 8), 0..8);
    let home =
        |place: usize| if places >> place & 1 == 1 { inside.next() } else { outside.next() }.unwrap_or(0);
    pieces.edges.homes = std::array::from_fn(home);
    pieces
}

/// What an edge in a place adds to a number below [`SLICE_PLACES`].
pub(super) fn slice_digit(place: usize, home: u8) -> usize {
    home.checked_sub(8).map_or(0, |edge| place * 12usize.pow(edge.into()))
}

/// The slice coordinate for each such number that can occur.
pub(super) fn slices_by_places() -> Vec<u16> {
    let mut slices = vec![0; SLICE_PLACES];
    for slice in 0..SLICES {
        let digits = (0..).zip(with_slice(slice).edges.homes).map(|(place, home)| slice_digit(place, home));
        slices[digits.sum::<usize>()] = slice as u16;
    }
    slices
}

/// What each turn makes of each value of a coordinate.
pub(super) fn turn_table(
    values: usize,
    with: fn(usize) -> Pieces,
    read: fn(&Pieces) -> usize,
) -> Vec<[u16; TURNS]> {
    (0..values)
        .map(with)
        .map(|pieces| TURNED.each_ref().map(|turn| read(&pieces.then(turn)) as u16))
        .collect()
}

/// Likewise for an order of eight, given where each turn takes its pieces from.
pub(super) fn order_table<const N: usize>(sources: [&[u8]; N]) -> Vec<[u16; N]> {
    let turned = |order: [u8; 8]| {
        sources.map(|from| rank(&std::array::from_fn::<_, 8, _>(|at| order[usize::from(from[at])])) as u16)
    };
    (0..EIGHTS).map(unrank).map(turned).collect()
}

/// The three coordinates that the distance from the subgroup depends on, and that distance or a lower bound of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Coordinates {
    pub slice: u16,
    pub flip: u16,
    pub twist: u16,
    pub distance: u8,
}

impl Coordinates {
    /// Its distance is still to be looked up.
    pub fn of(pieces: &Pieces) -> Self {
        Self {
            slice: slice(pieces) as u16,
            flip: flip(pieces) as u16,
            twist: twist(pieces) as u16,
            distance: 0,
        }
    }
}
