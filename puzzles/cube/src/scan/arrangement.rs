//! Which photo shows which face, and which way up.

use std::array::from_fn;
use std::sync::LazyLock;

use unriddle_core::wording::{capitalised, list};

use super::face_name;
use crate::Face;
use crate::geometry::quarter_turn;

/// What it costs to suppose that the user slipped at all, then for each face turned and each out of place.
const SLIP_COST: f32 = 8.0;
const TURN_COST: f32 = 2.0;
const MOVE_COST: f32 = 3.0;

/// The 24 ways to hold a cube, each as a rearrangement of its faces.
static HOLDS: LazyLock<Vec<Arrangement>> = LazyLock::new(|| {
    let steps = [Face::U, Face::R].map(|axis| {
        let sources = quarter_turn(axis, |_| true);
        let turns = |face: usize| (0..4).find(|&turns| source_cell(0, turns) == sources[9 * face] % 9);
        Arrangement {
            photos: from_fn(|face| sources[9 * face] / 9),
            turns: from_fn(|face| turns(face).unwrap_or(0)),
        }
    });
    let (mut holds, mut next) = (vec![Arrangement::GIVEN], 0);
    while let Some(&hold) = holds.get(next) {
        for new in steps.map(|step| hold.then(&step)) {
            if !holds.contains(&new) {
                holds.push(new);
            }
        }
        next += 1;
    }
    holds
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Arrangement {
    /// For each face, the photo that shows it.
    pub(super) photos: [usize; 6],
    /// For each face, the clockwise quarter turns that put its photo upright.
    pub(super) turns: [usize; 6],
}

/// The cell of a photo that comes to `cell` when the photo is turned clockwise.
pub(super) fn source_cell(cell: usize, turns: usize) -> usize {
    (0..turns).fold(cell, |cell, _| [6, 3, 0, 7, 4, 1, 8, 5, 2][cell])
}

impl Arrangement {
    pub(super) const GIVEN: Self = Self { photos: [0, 1, 2, 3, 4, 5], turns: [0; 6] };

    /// Puts something that is known for each reading in the order of the cube's stickers.
    pub(super) fn apply<T: Copy>(&self, values: &[T; 54]) -> [T; 54] {
        from_fn(|sticker| {
            values[9 * self.photos[sticker / 9] + source_cell(sticker % 9, self.turns[sticker / 9])]
        })
    }

    fn then(&self, next: &Self) -> Self {
        Self {
            photos: next.photos.map(|face| self.photos[face]),
            turns: from_fn(|face| (self.turns[next.photos[face]] + next.turns[face]) % 4),
        }
    }

    fn moved(&self) -> impl Iterator<Item = usize> {
        (0..6).filter(|&face| self.photos[face] != face)
    }

    pub(super) fn is_reordered(&self) -> bool {
        self.moved().next().is_some()
    }

    /// How much better than the given arrangement this one must fit.
    pub(super) fn cost(&self) -> f32 {
        let turned = self.turns.iter().filter(|&&turns| turns != 0).count();
        let slips = TURN_COST * turned as f32 + MOVE_COST * self.moved().count() as f32;
        if slips > 0.0 { SLIP_COST + slips } else { 0.0 }
    }

    /// The same cube, held as nearly as possible as it was shown.
    pub(super) fn nearest_hold(&self) -> Self {
        HOLDS.iter().map(|hold| self.then(hold)).min_by(|a, b| a.cost().total_cmp(&b.cost())).unwrap_or(*self)
    }

    /// What was put right, in sentences. `noun` is what the user gave six of.
    pub(super) fn notes(&self, noun: &str) -> Vec<String> {
        let moved: Vec<usize> = self.moved().collect();
        let name = |face: usize| face_name(Face::ALL[face]);
        let shown =
            |&face: &usize| format!("the one for the {} shows the {}", name(self.photos[face]), name(face));
        let order = match moved[..] {
            [] => Vec::new(),
            [a, b] => vec![format!("The {noun}s of the {} and {} faces were swapped.", name(a), name(b))],
            _ => vec![
                format!("The {noun}s were out of order, and have been put right."),
                format!("{}.", capitalised(&list(moved.iter().map(shown), "and"))),
            ],
        };
        let turned = (0..6).filter(|&face| self.turns[face] != 0).map(|face| {
            let how = ["a quarter anticlockwise", "upside down", "a quarter clockwise"][self.turns[face] - 1];
            format!("The {noun} of the {} face was turned {how}.", name(face))
        });
        order.into_iter().chain(turned).collect()
    }
}
