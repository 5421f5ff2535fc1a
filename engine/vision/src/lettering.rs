//! Finds small print wherever it stands, character by character, by the lettering model.

use unriddle_core::{Extent, IndirectSort, Place};
use unriddle_media::RgbImage;

use unriddle_scene::geometry::{Lattice, Point, point};

use crate::models::{Model, logistic, softmax};
use crate::rectify::{RUN, corner_of, detail, evened, rectified};
use crate::small_print::usual_height;
use crate::{GridScan, extended};

/// The characters that the model tells apart, in its order and after "none". The last stands for any other.
pub const CHARACTERS: [char; 15] =
    ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9', '+', '-', 'x', ':', '?'];
/// The model has an output for each square of this many pixels a side.
pub const STRIDE: usize = 4;
/// The height in pixels of the middling print that the model knows. The model gives heights as logarithms of multiples of it.
pub const HEIGHT: f32 = 13.0;
const CLASSES: usize = CHARACTERS.len() + 1;
const OUTPUTS: usize = CLASSES + 4;
/// A character that is less likely to be there at all is left out.
const FAINTEST: f32 = 0.12;

/// The top left and the bottom right corner of a part of a board.
pub(crate) type Area = [Point; 2];

/// One character. Lengths are in cells.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Character {
    /// The probability that it is there.
    pub presence: f32,
    /// If so, that it is each of the [`CHARACTERS`].
    pub odds: [f32; CHARACTERS.len()],
    /// And that it does not carry on a number to its left.
    pub starts: f32,
    pub centre: Point,
    pub height: f32,
}

impl Character {
    /// The probability that it is a digit, if it is there.
    pub fn digit(&self) -> f32 {
        self.odds[..10].iter().sum()
    }
}

/// What the model sees of so many rows and columns of pixels from a point of a board, at `scale` to a cell.
pub fn input(
    (picture, lattice): (&RgbImage, &Lattice),
    corner: Point,
    scale: f32,
    size: [usize; 2],
    contrast: f32,
) -> Vec<f32> {
    const STROKE: usize = 7;
    let light = rectified(picture, lattice, corner, scale, size).map(|colour| colour.light);
    evened(&detail(&light, STROKE), contrast).values
}

impl GridScan<'_> {
    /// The characters in each of some areas, all of about one height. `height` is a guess at that, and they
    /// are enlarged to so many `pixels`.
    pub(crate) fn characters(&self, areas: &[Area], height: f32, pixels: f32) -> Vec<Vec<Character>> {
        const SAMPLES: usize = 6;
        let read = |areas: &[Area], height: f32| -> Vec<_> {
            areas.iter().map(|&area| self.characters_in(area, pixels / height)).collect()
        };
        let (first, rest) = areas.split_at(areas.len().min(SAMPLES));
        let mut found = read(first, height);
        let measured = usual_height(found.iter().flatten());
        if measured > 0.0 && !(0.78..1.25).contains(&(measured / height)) {
            return read(areas, measured.max(0.5 * height));
        }
        found.extend(read(rest, height));
        found
    }

    fn characters_in(&self, [from, to]: Area, scale: f32) -> Vec<Character> {
        let first = Place::new(from.y.floor() as isize, from.x.floor() as isize);
        let (start, end) = (from - corner_of(first), to - corner_of(first));
        let is_on_board = self.holds(from + point(0.3, 0.3)) && self.holds(to - point(0.3, 0.3));
        let wider = (!is_on_board).then(|| {
            extended(&self.lattice, first, Extent::new(end.y.ceil() as usize, end.x.ceil() as usize))
        });
        let (lattice, corner) = wider.as_ref().map_or((&self.lattice, from), |wider| (wider, start));
        let size = [to.y - from.y, to.x - from.x]
            .map(|length| ((length * scale) as usize).max(1).next_multiple_of(RUN));
        let pixels = input((self.picture, lattice), corner, scale, size, self.layout.contrast);
        let logits = self.models.run(Model::Lettering, &pixels, size);
        let mut found = merged(votes(logits.as_chunks().0, size[1] / STRIDE));
        for seen in &mut found {
            (seen.centre, seen.height) = (from + seen.centre * scale.recip(), seen.height / scale);
        }
        found
    }

    fn holds(&self, at: Point) -> bool {
        let Extent { rows, columns } = self.extent();
        (0.0..columns as f32).contains(&at.x) && (0.0..rows as f32).contains(&at.y)
    }
}

/// What each output says of the character that it lies in, in pixels.
fn votes(outputs: &[[f32; OUTPUTS]], columns: usize) -> Vec<Character> {
    let vote = |(index, logits): (usize, &[f32; OUTPUTS])| {
        let presence = 1.0 - softmax::<CLASSES>(logits)[0];
        let own = point((index % columns) as f32 + 0.5, (index / columns) as f32 + 0.5);
        (presence > FAINTEST).then(|| Character {
            presence,
            odds: softmax(&logits[1..]),
            starts: logistic(logits[CLASSES]),
            centre: (own + point(logits[CLASSES + 1], logits[CLASSES + 2])) * STRIDE as f32,
            height: HEIGHT * logits[CLASSES + 3].clamp(-1.0, 1.0).exp(),
        })
    };
    outputs.iter().enumerate().filter_map(vote).collect()
}

/// Votes for one centre are one character. They come from left to right.
fn merged(mut votes: Vec<Character>) -> Vec<Character> {
    votes.indirect_sort_by(|a, b| b.presence.total_cmp(&a.presence));
    let mut found: Vec<(Character, f32)> = Vec::new();
    for vote in votes {
        let is_same = |(known, _): &&mut (Character, f32)| {
            let apart = known.centre - vote.centre;
            apart.x.abs() < 0.3 * known.height && apart.y.abs() < 0.5 * known.height
        };
        let weight = vote.presence * vote.presence;
        let Some((known, total)) = found.iter_mut().find(is_same) else {
            found.push((vote, weight));
            continue;
        };
        *total += weight;
        let share = weight / *total;
        known.odds.iter_mut().zip(vote.odds).for_each(|(own, other)| *own += (other - *own) * share);
        known.starts += (vote.starts - known.starts) * share;
        known.height += (vote.height - known.height) * share;
        known.centre = known.centre.towards(vote.centre, share);
        known.presence += (1.0 - known.presence) * weight;
    }
    found.indirect_sort_by(|a, b| a.0.centre.x.total_cmp(&b.0.centre.x));
    found.into_iter().map(|(character, _)| character).collect()
}
