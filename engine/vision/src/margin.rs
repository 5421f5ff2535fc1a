//! Finds the single numbers around a grid, however far out they stand.

use unriddle_core::{Extent, Place};
use unriddle_raster::stats::{argmax, quantile};
use unriddle_scene::geometry::{Point, middle, point};

use crate::GridScan;
use crate::layout::Zone;
use crate::lettering::{Area, Character, HEIGHT};

/// How far from the grid numbers are looked for, in cells.
const REACH: f32 = 2.1;
/// The numbers of one side stand at the same distance to within this, and those of two sides to within twice this.
const LEVEL: f32 = 0.2;
/// The way from the grid to each side, in the order of [`Place::around`].
const OUTWARDS: [Point; 4] = [point(0.0, -1.0), point(0.0, 1.0), point(-1.0, 0.0), point(1.0, 0.0)];

/// A digit beside a row or a column.
#[derive(Clone, Copy)]
struct Beside {
    line: usize,
    distance: f32,
    seen: Character,
}

/// The strip beside one side of a grid, to this depth.
pub(crate) fn strip(extent: Extent, side: usize, depth: f32) -> Area {
    const SLACK: f32 = 0.2;
    let (width, height) = (extent.columns as f32, extent.rows as f32);
    match side {
        0 => [point(-SLACK, -depth), point(width + SLACK, SLACK)],
        1 => [point(-SLACK, height - SLACK), point(width + SLACK, height + depth)],
        2 => [point(-depth, -SLACK), point(SLACK, height + SLACK)],
        _ => [point(width - SLACK, -SLACK), point(width + depth, height + SLACK)],
    }
}

impl GridScan<'_> {
    /// For each of the places around a square grid, the number that stands there.  One of several digits is no digit.
    pub(crate) fn margins(&self) -> &[Option<Character>] {
        self.margins.get_or_init(|| {
            let size = self.extent().rows;
            let found =
                self.characters(&[0, 1, 2, 3].map(|side| strip(self.extent(), side, REACH)), 0.33, HEIGHT);
            let sides: Vec<Vec<Beside>> = (0..4).map(|side| nearest_rank(&found[side], side, size)).collect();
            // A keypad, or a line of text, may stand beyond a side that has no clues.
            let all = || sides.iter().flatten().filter(|beside| beside.seen.presence > 0.5);
            let usual = quantile(all().map(|beside| beside.distance), 0.4);
            let height = quantile(all().map(|beside| beside.seen.height), 0.5);
            let is_clue = |beside: &&Beside| {
                (beside.distance - usual).abs() < 2.0 * LEVEL
                    && (0.7..1.4).contains(&(beside.seen.height / height))
            };
            let likeliest = |index: usize| {
                let own =
                    sides[index / size].iter().filter(|beside| beside.line == index % size).filter(is_clue);
                own.map(|beside| beside.seen).max_by(|a, b| a.presence.total_cmp(&b.presence))
            };
            (0..4 * size).map(likeliest).collect()
        })
    }

    /// For the top, the bottom, the left and the right, how many lines have a number. Numbers that only count the
    /// lines, or are all the same, are left out.
    pub(crate) fn numbers_beside(&self) -> Vec<usize> {
        let number = |(line, seen): (isize, &Option<Character>)| {
            seen.filter(|seen| seen.presence > 0.8).map(|seen| (line, argmax(seen.odds) as isize))
        };
        let count = |side: &[Option<Character>]| {
            let numbers: Vec<(isize, isize)> = (0..).zip(side).filter_map(number).collect();
            let has_slope = |slope: isize| {
                numbers.windows(2).all(|two| two[1].1 - two[0].1 == slope * (two[1].0 - two[0].0))
            };
            if numbers.len() > 3 && (-1..=1).any(has_slope) { 0 } else { numbers.len() }
        };
        let is_clue = |place: Place| self.layout.get(place).is_some_and(|site| site.is(Zone::Clue) > 0.1);
        let places = Place::around(self.extent().rows).zip(self.margins());
        let clues: Vec<_> = places.map(|(place, seen)| seen.filter(|_| is_clue(place))).collect();
        clues.chunks(self.extent().rows).map(count).collect()
    }
}

/// The digits of one side that stand nearest to the grid, in line with its cells, and are no part of a text.
fn nearest_rank(characters: &[Character], side: usize, size: usize) -> Vec<Beside> {
    let is_in_a_word = |seen: &Character| {
        let is_close = |apart: Point| apart.x.abs() < 1.5 * seen.height && apart.y.abs() < 0.5 * seen.height;
        let letters = characters.iter().filter(|other| other.presence > 0.5 && other.digit() < 0.2);
        letters.filter(|other| is_close(other.centre - seen.centre)).count() > usize::from(side > 1)
    };
    let is_joined = |first: &Character, second: &Character| {
        let apart = second.centre - first.centre;
        let are_digits = first.presence.min(second.presence) * first.digit().min(second.digit()) > 0.8;
        are_digits
            && second.starts < 0.2
            && (0.1..1.1 * first.height).contains(&apart.x)
            && apart.y.abs() < 0.3 * first.height
    };
    let beside = |&(mut seen): &Character| {
        let (line, place) = (0..)
            .zip(Place::around(size).skip(side * size).take(size))
            .find(|&(_, place)| (seen.centre - middle(place)).cross(OUTWARDS[side]).abs() < 0.3)?;
        let distance = (seen.centre - middle(place)).dot(OUTWARDS[side]) + 0.5;
        let is_clue = distance > 0.1 && seen.digit() > 0.2 && !is_in_a_word(&seen);
        if characters.iter().any(|other| is_joined(other, &seen) || is_joined(&seen, other)) {
            seen.odds = std::array::from_fn(|character| f32::from(character + 1 == seen.odds.len()));
        }
        is_clue.then_some(Beside { line, distance, seen })
    };
    let mut all: Vec<Beside> = characters.iter().filter_map(beside).collect();
    let support = |one: &Beside| {
        let level = all.iter().filter(|other| (other.distance - one.distance).abs() < LEVEL);
        level.map(|other| other.seen.presence.powi(4) * other.seen.digit().max(0.3)).sum::<f32>().min(2.5)
            - one.distance
    };
    let best = all.get(argmax(all.iter().map(support))).map_or(0.0, |best| best.distance);
    all.retain(|beside| (beside.distance - best).abs() < 1.5 * LEVEL);
    all
}
