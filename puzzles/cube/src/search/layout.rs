//! Where each position lies in the large pruning table.
//!
//! Sixteen symmetries keep the up-down axis, and so keep these distances. A position is carried to the one whose slice
//! coordinate is least. There is then a *row* for each such slice and each flip, with an entry for each twist.

use super::coordinates::{self, Coordinates, FLIPS, SLICES, TWISTS};
use crate::Face::{self, B, D, F, L, R, U};
use crate::pieces::{Pieces, Symmetry};

pub(super) const SYMMETRIES: usize = 16;
pub(super) const ROW_BYTES: usize = TWISTS.div_ceil(5);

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

    pub(super) fn bytes(self) -> usize {
        Self::CLASSES[self.0] * FLIPS * ROW_BYTES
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
    class: u16,
    pub symmetry: u8,
    /// A quarter rotation also flips each edge that is on the wrong side of the slice's border.
    flips: u16,
}

/// Where in the table each position lies.
pub(super) struct TableLayout {
    folds: Vec<Fold>,
    /// The least slice coordinate of each class.
    pub least: Vec<u16>,
    flips: Vec<[u16; FLIPS]>,
    pub twists: Vec<[u16; TWISTS]>,
}

impl TableLayout {
    pub fn new(resolution: Resolution) -> Self {
        let symmetries = symmetries();
        let undo = |one: &Symmetry| {
            symmetries.iter().position(|other| (0..6).all(|face| other[one[face] as usize] as usize == face))
        };

        let (mut folds, mut least, blind_spots) = (vec![None; SLICES], Vec::new(), resolution.blind_spots());
        for slice in 0..SLICES {
            if folds[slice].is_some() {
                continue;
            }
            for symmetry in &symmetries {
                let (mut image, back) =
                    (coordinates::with_slice(slice).carried(symmetry), undo(symmetry).unwrap_or(0));
                image.edges.twists = [0; 12];
                let flips = coordinates::flip(&image.carried(&symmetries[back])) as u16;
                for exchange in &blind_spots {
                    folds[exchanged(image, exchange)].get_or_insert(Fold {
                        class: least.len() as u16,
                        symmetry: back as u8,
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
            flips: symmetries
                .iter()
                .map(|by| carried(by, coordinates::with_flip, coordinates::flip))
                .collect(),
            twists: symmetries
                .iter()
                .map(|by| carried(by, coordinates::with_twist, coordinates::twist))
                .collect(),
        }
    }

    /// A position's row, and the symmetry that its twist must be carried through.
    #[inline(always)]
    pub fn row(&self, coords: Coordinates) -> (usize, usize) {
        let Fold { class, symmetry, flips } = self.folds[usize::from(coords.slice)];
        let flip = self.flips[usize::from(symmetry)][usize::from(coords.flip) % FLIPS] ^ flips;
        (usize::from(class) * FLIPS + usize::from(flip), symmetry.into())
    }
}

pub(super) fn symmetries() -> Vec<Symmetry> {
    let ways = [[R, F], [F, L], [L, B], [B, R], [F, R], [L, F], [B, L], [R, B]];
    let symmetry = |up: Face, [right, front]: [Face; 2]| {
        [up, right, front, up.opposite(), right.opposite(), front.opposite()]
    };
    [U, D].into_iter().flat_map(|up| ways.map(|way| symmetry(up, way))).collect()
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

fn carried<const N: usize>(by: &Symmetry, with: fn(usize) -> Pieces, read: fn(&Pieces) -> usize) -> [u16; N] {
    std::array::from_fn(|value| read(&with(value).carried(by)) as u16)
}

/// Panics unless a position's entry is one that a symmetry carries it to, up to the table's blind spots.
#[cfg(test)]
pub(super) fn assert_folds(resolution: Resolution) {
    let layout = TableLayout::new(resolution);
    for index in 0..200 {
        let pieces = Pieces::random(&mut unriddle_core::Random::new("folds", 0, index));
        let (row, symmetry) = layout.row(Coordinates::of(&pieces));
        let image = Coordinates::of(&pieces.carried(&symmetries()[symmetry]));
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
