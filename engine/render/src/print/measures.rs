//! What a printer's rules ask about a page, measured on its marks.

use unriddle_scene::geometry::{Point, point};

use super::page::{Lettering, Mark};
use super::{Fonts, INCH, PrintedPage};

/// How far letters hang below their baseline, as a share of their size.
const DESCENDER: f32 = 0.24;

/// Each is `None` if the page has no such thing.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Measures {
    /// The width of the thinnest line.
    pub thinnest_line: Option<f32>,
    /// The size of the smallest type.
    pub smallest_type: Option<f32>,
    /// The pixels to an inch of the coarsest picture.
    pub coarsest_picture: Option<f32>,
    /// The top left and bottom right corners of all the ink.
    pub ink: Option<[Point; 2]>,
}

impl PrintedPage {
    /// Measures what has been drawn so far.
    pub fn measures(&self) -> Measures {
        let mut all = Measures::default();
        let lower =
            |least: &mut Option<f32>, value: f32| *least = Some(least.map_or(value, |it| it.min(value)));
        for (mark, _) in &self.marks {
            let around = |path: &tiny_skia::Path, reach: f32| {
                let bounds = path.bounds();
                [
                    point(bounds.left() - reach, bounds.top() - reach),
                    point(bounds.right() + reach, bounds.bottom() + reach),
                ]
            };
            let corners = match mark {
                Mark::Fill(path) => around(path, 0.0),
                Mark::Stroke(path, style) => {
                    lower(&mut all.thinnest_line, style.width);
                    around(path, 0.5 * style.width)
                }
                Mark::Words(Lettering { line, .. }) if line.width(1.0) == 0.0 => continue,
                Mark::Words(Lettering { line, start, size, heading }) => {
                    lower(&mut all.smallest_type, *size);
                    [point(0.0, -Fonts::CAPITAL * size), point(line.width(*size), DESCENDER * size)]
                        .map(|corner| *start + corner.turned(*heading))
                }
                Mark::Image(image, corner, size) => {
                    lower(&mut all.coarsest_picture, image.pixels()[0] as f32 * INCH / size.x);
                    [*corner, *corner + *size]
                }
            };
            for at in corners {
                let [low, high] = all.ink.unwrap_or([at; 2]);
                all.ink = Some([
                    point(low.x.min(at.x), low.y.min(at.y)),
                    point(high.x.max(at.x), high.y.max(at.y)),
                ]);
            }
        }
        all
    }
}
