//! The places in a maze that could be its ends.

use unriddle_raster::{Bounds, steps};
use unriddle_scene::geometry::Point;

use super::layout::WallLayout;

/// Why a place could be an end.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    Opening,
    Mark,
    Sign,
    /// The rest are only suggested. Nothing in the picture shows them.
    Middle,
    Corner,
    Corridor,
}

#[derive(Clone)]
pub(super) struct Candidate {
    pub source: Source,
    pub cell: usize,
    pub bounds: Bounds,
    /// Green is for starting and red for stopping.
    pub redness: f32,
    /// Whether it is too distinct to be a flaw in the print or in the reading.
    pub is_plain: bool,
}

impl Candidate {
    pub fn suggested(source: Source, cell: usize, layout: &WallLayout) -> Self {
        let bounds = Bounds::at(layout.firm.centre_of(cell));
        Self { source, cell, bounds, redness: 0.0, is_plain: false }
    }

    pub fn is_by(&self, at: Point, layout: &WallLayout) -> bool {
        self.bounds.grown(1.5 * layout.widths.pitch()).has(at)
    }
}

/// All that the picture shows, each once: a mark or a sign by an opening only labels that.
pub(super) fn shown(layout: &WallLayout) -> Vec<Candidate> {
    let mut found = openings(layout);
    for spots in [marks(layout), signs(layout)] {
        let is_new = |spot: &Candidate| !found.iter().any(|known| spot.is_by(known.bounds.centre(), layout));
        found.extend(words(spots).into_iter().filter(is_new).collect::<Vec<_>>());
    }
    // A sign may be a scrap of wall, and a dull mark a stain. Two signs of a size, or anything in the very middle,
    // were put there.
    let is_pair = matches!(&found[..], [a, b] if [a.source, b.source] == [Source::Sign; 2]
        && a.bounds.extent().max(b.bounds.extent()) < 1.5 * a.bounds.extent().min(b.bounds.extent()));
    for spot in found.iter_mut().filter(|found| found.source != Source::Opening) {
        spot.is_plain |= is_pair || middle(layout).meets(&spot.bounds);
    }
    found
}

/// Where mazes have their ends by custom, for one that shows too few.
pub(super) fn customary(layout: &WallLayout, shown: usize) -> Vec<Candidate> {
    let central = steps(0.4 * layout.widths.corridor);
    let is_central = |&cell: &usize| layout.network[cell] && layout.clearance[cell] >= central;
    let slant = |cell: &usize| cell % layout.firm.width + cell / layout.firm.width;
    let cells = (0..layout.firm.values.len()).filter(is_central);
    let corners =
        [cells.clone().min_by_key(slant), cells.max_by_key(slant)].map(|cell| (Source::Corner, cell));
    let offset = |cell: usize| steps((layout.firm.centre_of(cell) - layout.firm.bounds().centre()).length());
    let roomiest = (layout.firm.indices(&middle(layout)).filter(|&cell| layout.network[cell]))
        .max_by_key(|&cell| 4 * i32::from(layout.clearance[cell]) - i32::from(offset(cell)));
    let places = match shown {
        0 => &corners[..],
        1 => &[(Source::Middle, roomiest)],
        _ => &[],
    };
    places.iter().filter_map(|&(source, cell)| Some(Candidate::suggested(source, cell?, layout))).collect()
}

fn middle(layout: &WallLayout) -> Bounds {
    Bounds::at(layout.firm.bounds().centre()).grown(layout.widths.pitch().max(0.05 * layout.window.extent()))
}

fn openings(layout: &WallLayout) -> Vec<Candidate> {
    let pitch = layout.widths.pitch();
    let candidates = layout.openings.iter().map(|opening| {
        let at = layout.firm.centre_of(opening.cell);
        let near = layout.marks.iter().filter(|mark| mark.bounds.grown(2.0 * pitch).has(at));
        let label = near.min_by_key(|mark| steps((mark.bounds.centre() - at).length()));
        Candidate {
            redness: label.map_or(0.0, |mark| mark.redness),
            // A narrower gap is a break in the wall, and a wider one a stretch that was not seen.
            is_plain: (0.5 * layout.widths.corridor..2.0 * pitch).contains(&opening.width),
            ..Candidate::suggested(Source::Opening, opening.cell, layout)
        }
    });
    candidates.collect()
}

fn marks(layout: &WallLayout) -> Vec<Candidate> {
    let marks = layout.marks_inside();
    let largest = marks.first().map_or(0, |(_, mark)| mark.area);
    let candidates =
        marks.into_iter().filter(|(_, mark)| 8 * mark.area > largest).map(|(cell, mark)| Candidate {
            source: Source::Mark,
            cell,
            bounds: mark.bounds.clone(),
            redness: mark.redness,
            is_plain: mark.is_vivid,
        });
    candidates.collect()
}

fn signs(layout: &WallLayout) -> Vec<Candidate> {
    let largest = layout.signs.iter().map(Bounds::area).max().unwrap_or(0);
    let candidates = layout.signs.iter().filter(|sign| 8 * sign.area() > largest).filter_map(|sign| {
        let cell = layout.nearest(sign.centre(), 0.0, |_| true)?;
        Some(Candidate { source: Source::Sign, cell, bounds: sign.clone(), redness: 0.0, is_plain: false })
    });
    candidates.collect()
}

/// Joins spots of one colour that stand as close as the letters of a word. The first of them keeps its cell.
fn words(mut spots: Vec<Candidate>) -> Vec<Candidate> {
    let mut words = Vec::new();
    while !spots.is_empty() {
        let mut word = spots.remove(0);
        let gap = 0.5 * word.bounds.size().x.min(word.bounds.size().y);
        while let Some(next) = spots.iter().position(|spot| {
            word.bounds.grown(gap).meets(&spot.bounds) && (spot.redness - word.redness).abs() < 0.3
        }) {
            word.bounds = word.bounds.joined(&spots.remove(next).bounds);
        }
        words.push(word);
    }
    words
}
