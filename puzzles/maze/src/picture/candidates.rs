//! The places in a maze that could be its ends.

use unriddle_core::{OutOfBudget, Search};
use unriddle_raster::{Bounds, steps};
use unriddle_scene::geometry::Point;

use super::figures::{self, Figure};
use super::layout::WallLayout;
use super::openings::in_the_clear;
use super::scaled::ScaledPicture;
use super::{labelling, labels};

/// Among more candidates than this, one lies in the middle by chance.
const LITTER: usize = 6;

/// Why a place could be an end.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Source {
    Opening,
    Mark,
    Sign,
    /// A word, or an arrow that points at a path.
    Label,
    /// One that touches the walls. In the outer wall, it may hide an opening.
    Picture {
        is_on_the_rim: bool,
    },
    /// The rest are only suggested. Nothing in the picture shows them.
    Middle,
    Corner,
    Corridor,
}

/// Which end a word or an arrow says that a place is.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Role {
    Start,
    Finish,
}

/// How well a place is shown to be an end.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Standing {
    /// It may be a flaw in the print or in the reading.
    Doubtful,
    Plain,
    /// A word, an arrow, a picture or a mark points it out.
    Labelled,
}

#[derive(Clone)]
pub(super) struct Candidate {
    pub source: Source,
    pub cell: usize,
    pub bounds: Bounds,
    /// Green is for starting and red for stopping.
    pub redness: f32,
    pub role: Option<Role>,
    pub standing: Standing,
}

impl Candidate {
    pub fn suggested(source: Source, cell: usize, layout: &WallLayout) -> Self {
        let bounds = Bounds::at(layout.firm.centre_of(cell));
        Self { source, cell, bounds, redness: 0.0, role: None, standing: Standing::Doubtful }
    }

    /// No label makes an end of a long stretch of lost border, behind which are several corridors.
    pub fn label(&mut self, layout: &WallLayout) {
        if self.width(layout) < 3.0 * layout.widths.pitch() {
            self.standing = Standing::Labelled;
        }
    }

    /// How wide its opening is, or 0 if it is none.
    pub fn width(&self, layout: &WallLayout) -> f32 {
        layout.openings.iter().find(|opening| opening.cell == self.cell).map_or(0.0, |opening| opening.width)
    }

    pub fn is_by(&self, at: Point, layout: &WallLayout) -> bool {
        self.bounds.grown(1.5 * layout.widths.pitch()).has(at)
    }
}

/// All that the picture shows, each once: what stands at an opening only labels that.
pub(super) fn shown(
    scaled: &ScaledPicture,
    layout: &WallLayout,
    search: &mut Search<'_>,
) -> Result<Vec<Candidate>, OutOfBudget> {
    let mut found = openings(layout);
    let figures = figures::find(layout, search)?;
    for spots in [words(marks(layout)), words(signs(layout)), figures.iter().map(pictured).collect()] {
        let known = found.len();
        for spot in spots {
            match found[..known].iter_mut().find(|known| spot.is_by(known.bounds.centre(), layout)) {
                Some(known) if known.source == Source::Opening && spot.standing > Standing::Doubtful => {
                    known.label(layout);
                }
                // A colour within a picture's outline cannot be walked to, and the picture can.
                Some(known)
                    if matches!(spot.source, Source::Picture { .. })
                        && known.source == Source::Mark
                        && !layout.network[known.cell] =>
                {
                    *known = Candidate { redness: known.redness, ..spot };
                }
                Some(_) => {}
                None => found.push(spot),
            }
        }
    }
    for label in labels::find(scaled, layout, search)? {
        labelling::attach(&label, &mut found, layout);
    }
    // A sign may be a scrap of wall, and a dull mark a stain. Two of a size, or anything in the very middle, were put
    // there.
    let is_pair = matches!(&found[..], [a, b] if a.source != Source::Opening && b.source != Source::Opening
        && a.bounds.extent().max(b.bounds.extent()) < 1.5 * a.bounds.extent().min(b.bounds.extent()));
    let is_littered = found.len() > LITTER;
    for spot in found.iter_mut().filter(|found| matches!(found.source, Source::Mark | Source::Sign)) {
        if is_pair || !is_littered && middle(layout).meets(&spot.bounds) {
            spot.standing = spot.standing.max(Standing::Plain);
        }
    }
    // A corner may jut out as a path does, so where one end of the paths has a label, so must the other.
    if layout.is_of_paths && found.iter().any(|spot| spot.standing == Standing::Labelled) {
        let stubs = found
            .iter_mut()
            .filter(|spot| (spot.source, spot.standing) == (Source::Opening, Standing::Plain));
        stubs.for_each(|stub| stub.standing = Standing::Doubtful);
    }
    let clear = in_the_clear(layout, search)?;
    let is_patchy = |spot: &Candidate| {
        (spot.source, spot.standing) == (Source::Opening, Standing::Plain)
            && !layout.is_of_paths
            && layout
                .nearest(spot.bounds.centre(), 0.3 * layout.widths.corridor + 1.0, |cell| clear[cell])
                .is_none()
    };
    if found.iter().filter(|spot| spot.standing > Standing::Doubtful && !is_patchy(spot)).count() >= 2 {
        found.retain(|spot| !is_patchy(spot));
    }
    Ok(found)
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
            standing: plain_if(opening.fits(layout.widths)),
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
            role: None,
            standing: plain_if(mark.is_vivid),
        });
    candidates.collect()
}

fn signs(layout: &WallLayout) -> Vec<Candidate> {
    let largest = layout.signs.iter().map(Bounds::area).max().unwrap_or(0);
    let candidates = layout.signs.iter().filter(|sign| 8 * sign.area() > largest).filter_map(|sign| {
        let cell = layout.nearest(sign.centre(), 0.0, |_| true)?;
        Some(Candidate { bounds: sign.clone(), ..Candidate::suggested(Source::Sign, cell, layout) })
    });
    candidates.collect()
}

fn pictured(figure: &Figure) -> Candidate {
    Candidate {
        source: Source::Picture { is_on_the_rim: figure.is_on_the_rim },
        cell: figure.cell,
        bounds: figure.bounds.clone(),
        redness: 0.0,
        role: None,
        standing: plain_if(figure.has_one_door),
    }
}

fn plain_if(is_plain: bool) -> Standing {
    if is_plain { Standing::Plain } else { Standing::Doubtful }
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
