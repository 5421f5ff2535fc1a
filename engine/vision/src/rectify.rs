//! A part of a board as seen from straight above, and with its light evened out.

use unriddle_core::{Cell, Extent, Place};
use unriddle_media::RgbImage;
use unriddle_raster::{Plane, Sampler, Warp, is_in_picture};
use unriddle_scene::geometry::{Lattice, Point, point};

use crate::Colour;

/// So many pixels of a row are taken to lie on a straight line in the picture. Widths are multiples of it.
pub(crate) const RUN: usize = 4;
const MOST_RAYS: usize = 4;

/// The top left corner of a cell, or of a place beside the board.
pub(crate) fn corner_of(place: impl Into<Place>) -> Point {
    let Place { row, column } = place.into();
    point(column as f32, row as f32)
}

/// The cells from `corner` on, which may lie beyond the lattice. Its perspective carries on there.
pub fn extended(lattice: &Lattice, corner: Place, extent: Extent) -> Lattice {
    let Extent { rows, columns } = lattice.extent();
    let pair = |at: Cell| (corner_of(at), lattice.crossing(at.row, at.column));
    let warp = Warp::fit(&Cell::all(rows + 1, columns + 1).map(pair).collect::<Vec<_>>());
    Lattice::from_fn(extent, |row, column| {
        let at = corner_of(corner) + corner_of(Cell::new(row, column));
        let nearest = point(at.x.clamp(0.0, columns as f32), at.y.clamp(0.0, rows as f32));
        warp.as_ref()
            .map_or(lattice.map(at), |warp| lattice.map(nearest) + (warp.map(at) - warp.map(nearest)))
    })
}

/// So many rows and columns of pixels from a point of the board, at `scale` pixels to a cell.
///
/// What lies beyond the picture has the mean colour of the rest.
pub(crate) fn rectified(
    picture: &RgbImage,
    lattice: &Lattice,
    corner: Point,
    scale: f32,
    [height, width]: [usize; 2],
) -> Plane<Colour> {
    let rays = ((lattice.pitch() / scale + 0.6) as usize).clamp(1, MOST_RAYS);
    let (source, step) = (Sampler::of(picture), (scale * rays as f32).recip());
    let (mut sums, mut is_seen) = (vec![0; width * height], vec![true; width * height]);
    for y in 0..height * rays {
        let map = |x: usize| lattice.map(corner + point((x * rays) as f32 + 0.5, y as f32 + 0.5) * step);
        let (first, mut at) = (y / rays * width, map(0));
        for x in (0..width).step_by(RUN) {
            let stride = (map(x + RUN) - at) * ((RUN * rays) as f32).recip();
            for index in first + x..first + x + RUN {
                is_seen[index] &= is_in_picture(picture, at);
                for _ in 0..rays {
                    sums[index] += if rays < 3 { source.between(at) } else { source.nearest(at) };
                    at = at + stride;
                }
            }
        }
    }
    let colour = |index: usize| Colour::from_lanes(sums[index], 256 * (rays * rays) as u32);
    let mean = Colour::mean((0..sums.len()).step_by(7).filter(|&index| is_seen[index]).map(colour));
    Plane::new(
        width,
        (0..sums.len()).map(|index| if is_seen[index] { colour(index) } else { mean }).collect(),
    )
}

/// How much brighter each pixel is than those within `radius`.
pub(crate) fn detail(light: &Plane<f32>, radius: usize) -> Plane<f32> {
    light.zip(&light.averaged(radius), |own, around| own - around)
}

/// Detail as a share of the detail nearby, so that pale print shows as well as bold.
///
/// A share of the whole board's `contrast` keeps bare paper's noise from being raised too.
pub(crate) fn evened(detail: &Plane<f32>, contrast: f32) -> Plane<f32> {
    const NEARBY: usize = 10;
    let power = detail.map(|value| value * value).averaged(NEARBY);
    detail.zip(&power, |value, power| value / (power.max(0.0).sqrt() + 0.25 * contrast + 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_lattice_is_extended_in_its_own_perspective() {
        let view = |at: Point| at * (50.0 / (1.0 + 0.03 * at.x));
        let known = Lattice::from_fn(4, |row, column| view(corner_of(Cell::new(row, column))));
        let wider = extended(&known, Place::new(-2, 1), Extent::new(3, 9));
        assert!((wider.crossing(0, 9) - view(point(10.0, -2.0))).length() < 0.1);
    }

    #[test]
    fn beyond_the_picture_no_line_carries_on() {
        let striped = RgbImage::from_fn(16, 16, |_, y| [if y < 8 { 0 } else { 200 }; 3].into());
        let lattice = Lattice::from_fn(2, |row, column| corner_of(Cell::new(row, column)) * 8.0);
        let seen = rectified(&striped, &lattice, Point::default(), 8.0, [16, 32]);
        assert_eq!([seen.row(2)[4].light, seen.row(12)[4].light], [0.0, 200.0]);
        assert_eq!(seen.row(2)[28], seen.row(12)[28]);
    }
}
