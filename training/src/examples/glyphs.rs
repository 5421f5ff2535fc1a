//! Examples for the glyph model: its sign, whether it is handwritten, and its tile.

use unriddle_core::{Place, Random};
use unriddle_scene::geometry::{Lattice, middle, point};
use unriddle_vision::layout::{Content, Feature};
use unriddle_vision::{Frame, Sign, cut_framed_tiles, cut_tiles};

use super::Subject;
use crate::drawing::{Family, Mark, scatter};

pub(super) fn cut(
    Subject { picture, lattice, board, truth, is_foreign }: &Subject<'_>,
    random: &mut Random,
) -> Vec<u8> {
    // The reader finds crossings and values only roughly, so the cuts are a little off too.
    let (drift, wobble) = (scatter(random, 0.04), random.between(0.005..0.06));
    let lattice = Lattice::from_fn(lattice.extent(), |row, column| {
        lattice.map(point(column as f32, row as f32) + drift + scatter(random, wobble))
    });
    let is_token = |content: &Content| matches!(content, Content::Token | Content::Sun | Content::Moon);
    let is_plain = !board.has_small_print()
        && *is_foreign != Some(true)
        && !matches!(board.family, Family::Gaps | Family::Runs)
        && !truth.contents.values().any(is_token);
    let mut tiles = Vec::new();
    if is_plain {
        let cells: Vec<Place> = board.extent().cells().map(Place::from).collect();
        let all = cells.iter().copied().zip(cut_tiles(picture, &lattice, cells.iter().copied().map(middle)));
        tiles.extend(all.filter(|(place, _)| board.mark(*place).is_some() || random.chance(0.3)));
    }
    for is_inside in [false, true].into_iter().take(if is_plain { 1 } else { 2 }) {
        let is_wanted = |place: &&Place| {
            place.cell(board.extent()).is_some() == is_inside
                && truth.contents.get(place) == Some(&Content::Value)
        };
        let places: Vec<Place> = truth.frames.keys().filter(is_wanted).copied().collect();
        let rough = |place: &Place| {
            let Frame { offset, height } = truth.frames[place];
            (
                middle(*place),
                Frame {
                    offset: offset - drift + scatter(random, 0.025),
                    height: height * random.between(0.92..1.12),
                },
            )
        };
        let frames: Vec<_> = places.iter().map(rough).collect();
        tiles.extend(places.into_iter().zip(cut_framed_tiles(picture, &lattice, &frames)));
    }
    let mut examples = Vec::new();
    for (place, tile) in tiles {
        let sign = match board.mark(place) {
            None => Sign::Blank,
            Some(Mark::Given(sign) | Mark::Entry(sign)) => *sign,
            Some(Mark::Notes(_)) => Sign::Notes,
        };
        examples.extend([sign.class() as u8, truth.features.contains(&(place, Feature::Hand)).into()]);
        examples.extend(tile.map(|ink| ((ink + 0.5) * 127.5).round() as u8));
    }
    examples
}
