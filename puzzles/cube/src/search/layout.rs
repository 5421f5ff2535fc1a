//! Where each position lies in a large pruning table.
//!
//! Sixteen symmetries keep the up-down axis, and so keep these distances. A position is carried to the one whose slice
//! coordinate is least. There is then a *row* for each such slice and each flip, with an entry for each twist.

use std::ops::RangeInclusive;

use super::coordinates::{self, Coordinates, FLIPS, SLICES, TWISTS};
use super::packing::Codebook;
use super::symmetry::{KEEPING_AXIS, SYMMETRIES, Symmetry};
use crate::pieces::Pieces;

pub(super) const ROW_BYTES: usize = TWISTS.div_ceil(5);
pub(super) const ROW_ENTRIES: usize = 5 * ROW_BYTES;

/// How much of the order of the slice's edges a table tells apart. More takes more memory, and prunes more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Resolution(pub(super) usize);

impl Resolution {
    /// None of it: this is the distance from the subgroup itself.
    pub const PLAIN: Self = Self(0);
    /// For each resolution, into how many classes the slice coordinates fall.
    pub(super) const CLASSES: [usize; 5] = [45, 122, 220, 410, 788];

    /// The most that fits in so many bytes.
    pub fn within(bytes: u64) -> Option<Self> {
        (0..Self::CLASSES.len()).map(Self).rfind(|resolution| resolution.bytes() as u64 <= bytes)
    }

    pub(super) const fn bytes(self) -> usize {
        Self::CLASSES[self.0] * FLIPS * ROW_BYTES + size_of::<Codebook>()
    }

    /// The distances that a table of bounds tells from all lesser ones. Few positions are nearer or farther.
    pub(super) fn bounds(self) -> RangeInclusive<u8> {
        // The plain table has only three values, so that none is rounded down.
        if self == Self::PLAIN { 9..=10 } else { 9..=11 }
    }

    /// The exchanges of the slice's edges, numbered round it, that the table is blind to. Each is a group that the
    /// symmetries keep.
    fn blind_spots(self) -> Vec<[u8; 4]> {
        let is_unseen = |order: &[u8; 4]| match self.0 {
            0 => true,
            1 => order[0] ^ order[2] == 2,
            2 => (0..4).all(|at| order[at] == order[0] ^ at as u8),
            3 => matches!(order, [0, 1, 2, 3] | [2, 3, 0, 1]),
            _ => *order == [0, 1, 2, 3],
        };
        (0..24).map(coordinates::unrank).filter(is_unseen).collect()
    }
}

/// How a slice coordinate is carried to the least of its class.
#[derive(Clone, Copy)]
pub(super) struct Fold {
    /// The class, times 16, plus the symmetry.
    class_and_symmetry: u16,
    /// A quarter rotation also flips each edge that is on the wrong side of the slice's border.
    flips: u16,
}

/// Where in the table each position lies.
pub(super) struct TableLayout {
    folds: Vec<Fold>,
    /// The least slice coordinate of each class.
    pub least: Vec<u16>,
    flips: Box<[[u16; FLIPS]; SYMMETRIES]>,
    pub twists: Box<[[u16; TWISTS]; SYMMETRIES]>,
}

impl TableLayout {
    pub fn new(resolution: Resolution) -> Self {
        let symmetries = &*KEEPING_AXIS;
        let undo = |one: &Symmetry| symmetries.iter().position(|other| other.undoes(one));

        let (mut folds, mut least, blind_spots) = (vec![None; SLICES], Vec::new(), resolution.blind_spots());
        for slice in 0..SLICES {
            if folds[slice].is_some() {
                continue;
            }
            for symmetry in symmetries {
                let (mut image, back) =
                    (symmetry.carry(&coordinates::with_slice(slice)), undo(symmetry).unwrap_or(0));
                image.edges.twists = [0; 12];
                let flips = coordinates::flip(&symmetries[back].carry(&image)) as u16;
                for exchange in &blind_spots {
                    folds[exchanged(image, exchange)].get_or_insert(Fold {
                        class_and_symmetry: (least.len() * SYMMETRIES + back) as u16,
                        flips,
                    });
                }
            }
            least.push(slice as u16);
        }
        assert_eq!(least.len(), Resolution::CLASSES[resolution.0]);
        Self {
            folds: folds.into_iter().flatten().collect(),
            least,
            flips: carried(coordinates::with_flip, coordinates::flip),
            twists: carried(coordinates::with_twist, coordinates::twist),
        }
    }

    /// A position's row, and the symmetry that its twist must be carried through.
    #[inline(always)]
    pub fn row(&self, coords: Coordinates) -> (usize, usize) {
        let Fold { class_and_symmetry, flips } = self.folds[usize::from(coords.slice)];
        let (class, symmetry) =
            (usize::from(class_and_symmetry) / SYMMETRIES, usize::from(class_and_symmetry) % SYMMETRIES);
        let flip = self.flips[symmetry][usize::from(coords.flip) % FLIPS] ^ flips;
        (class * FLIPS + usize::from(flip), symmetry)
    }

    /// A position's entry, and the symmetry that carries it there.
    #[inline(always)]
    pub fn entry(&self, coords: Coordinates) -> (u32, usize) {
        let (row, symmetry) = self.row(coords);
        let twist = self.twists[symmetry][usize::from(coords.twist)];
        (row as u32 * ROW_ENTRIES as u32 + u32::from(twist), symmetry)
    }

    /// The position that a row's first entry stands for.
    pub fn first_of(&self, row: usize) -> Coordinates {
        Coordinates { slice: self.least[row / FLIPS], flip: (row % FLIPS) as u16, ..Coordinates::default() }
    }
}

/// The slice coordinate once the slice's edges have been exchanged.
fn exchanged(mut pieces: Pieces, exchange: &[u8; 4]) -> usize {
    pieces
        .edges
        .homes
        .iter_mut()
        .filter(|home| **home >= 8)
        .for_each(|home| *home = 8 + exchange[usize::from(*home - 8)]);
    coordinates::slice(&pieces)
}

/// What each symmetry makes of each value of a coordinate.
fn carried<const N: usize>(
    with: fn(usize) -> Pieces,
    read: fn(&Pieces) -> usize,
) -> Box<[[u16; N]; SYMMETRIES]> {
    let mut images = Box::new([[0; N]; SYMMETRIES]);
    for (value, pieces) in (0..N).map(with).enumerate() {
        for (images, symmetry) in images.iter_mut().zip(&*KEEPING_AXIS) {
            images[value] = read(&symmetry.carry(&pieces)) as u16;
        }
    }
    images
}

/// Panics unless a position's entry is one that a symmetry carries it to, up to the table's blind spots.
#[cfg(test)]
pub(super) fn assert_folds(resolution: Resolution) {
    let layout = TableLayout::new(resolution);
    for index in 0..200 {
        let pieces = Pieces::random(&mut unriddle_core::Random::new("folds", 0, index));
        let (row, symmetry) = layout.row(Coordinates::of(&pieces));
        let image = Coordinates::of(&KEEPING_AXIS[symmetry].carry(&pieces));
        assert_eq!(
            (usize::from(image.flip), image.twist),
            (row % FLIPS, layout.twists[symmetry][coordinates::twist(&pieces)])
        );
        let least = coordinates::with_slice(layout.least[row / FLIPS].into());
        assert!(
            resolution
                .blind_spots()
                .iter()
                .any(|exchange| exchanged(least, exchange) == usize::from(image.slice))
        );
    }
}
