//! Finds which way up a board is from its marks, since EXIF is often stale.

use std::ops::Range;

use unriddle_core::{IndirectSort, Place};
use unriddle_raster::stats::{argmax, mean};

use crate::glyphs::classify;
use crate::layout::{Content, Feature, Layout, Zone};
use crate::{Models, Odds, Sign, Slot, TILE, Tile};

const MOST_SAMPLES: usize = 16;
/// As a logarithm of odds. Without marks that say otherwise, the picture is taken as it is.
const UPRIGHT_PRIOR: f32 = 4.0;

/// The probability of a sign that looks much the same from every side.
fn symmetry(odds: &Odds) -> f32 {
    [Sign::Blank, Sign::Cross, Sign::Notes].into_iter().map(|sign| odds.of(sign)).sum()
}

/// How many times a lattice must be [turned](unriddle_scene::geometry::Lattice::turned), by where its clues stand
/// and how they look.
pub(crate) fn turns_by_clues(layout: &Layout, [rows, columns]: &[Range<usize>; 2]) -> usize {
    let [[top, bottom], [left, right]] =
        [rows, columns].map(|lines| [lines.start as isize - 1, lines.end as isize]);
    let places = (top..=bottom).flat_map(|row| (left..=right).map(move |column| Place::new(row, column)));
    let clue = |row: isize, column: isize| {
        layout.get(Place::new(row, column)).map_or(0.0, |site| site.is(Zone::Clue))
    };
    let level = |row: isize| mean((left + 1..right).map(|column| clue(row, column)));
    let upright = |column: isize| mean((top + 1..bottom).map(|row| clue(row, column)));
    let sides = [level(top), upright(right), level(bottom), upright(left)];
    // Runs stand above a board and to its left.
    let has_runs = |turns: &usize| {
        (0..4).all(|side| if (side + 5 - turns) % 4 < 2 { sides[side] > 0.7 } else { sides[side] < 0.2 })
    };
    if let Some(turns) = (0..4).find(has_runs) {
        return turns;
    }
    let mut scores = [UPRIGHT_PRIOR, 0.0, 0.0, 0.0];
    for site in places.filter_map(|place| layout.get(place)) {
        let inside = site.has(Feature::Label).max(site.holds(Content::Value));
        let print = site.is(Zone::Clue) + site.is(Zone::Block) + site.is(Zone::Open) * inside;
        if print > 0.5 {
            scores.iter_mut().zip(site.turns).for_each(|(score, odds)| *score += (odds + 0.02).ln());
        }
    }
    argmax(scores)
}

/// The same by the large signs in its cells.
pub(crate) fn turns_by_values(slots: &[Slot], models: &Models) -> usize {
    let mut samples: Vec<&Slot> =
        slots.iter().filter(|slot| symmetry(&slot.odds) < 0.5 || slot.odds.turns[0] < 0.5).collect();
    let count = |test: fn(f32) -> bool| samples.iter().filter(|slot| test(slot.odds.turns[0])).count();
    if 2 * count(|upright| upright > 0.995) >= samples.len() + 8 * count(|upright| upright < 0.5) {
        return 0;
    }
    // Print shows it better than handwriting.
    let legibility =
        |slot: &Slot| slot.appearance.map_or(0.0, |look| look.contrast) + f32::from(slot.odds.hand < 2.0);
    samples.indirect_sort_by(|a, b| legibility(b).total_cmp(&legibility(a)));
    samples.truncate(MOST_SAMPLES);
    // The model leans to upright when unsure. Showing it each tile all four ways cancels that.
    let tiles = samples
        .iter()
        .flat_map(|slot| std::iter::successors(Some(turned(&slot.tile)), |tile| Some(turned(tile))).take(3));
    let others = classify(models, &tiles.collect::<Vec<_>>());
    let mut scores = [UPRIGHT_PRIOR, 0.0, 0.0, 0.0];
    for (slot, others) in samples.iter().zip(others.chunks(3)) {
        let views = || std::iter::once(&slot.odds).chain(others);
        let weight = 1.0 - views().map(symmetry).fold(0.0, f32::max);
        scores
            .iter_mut()
            .zip(views())
            .for_each(|(score, odds)| *score += weight * (odds.turns[0] + 0.01).ln());
    }
    argmax(scores)
}

fn turned(tile: &Tile) -> Tile {
    std::array::from_fn(|index| tile[index % TILE * TILE + TILE - 1 - index / TILE])
}
