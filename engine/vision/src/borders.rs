//! Weighs the lines between cells.

use unriddle_core::Cell;
use unriddle_core::geometry::{Lattice, Point, middle, point};
use unriddle_media::RgbImage;

use crate::Colour;
use crate::colour::GLOOM;
use crate::stats::{quantile, quantile_of};

/// How far to each side of a line its ink is gathered, in cells.
const REACH: f32 = 0.2;

/// The line between two neighbouring cells.
#[derive(Clone, Copy, Debug)]
pub struct Border {
    /// The upper or left cell, and the other.
    pub cells: [Cell; 2],
    /// The width, in cells, of a line of full contrast with as much ink. Blur does not change that.
    pub weight: f32,
}

/// A line's ink across one cut: as a difference from the paper, as darkness, and as lightness.
type Ink = [f32; 3];

pub(crate) fn measure_borders(picture: &RgbImage, lattice: &Lattice) -> Vec<Border> {
    let size = lattice.size();
    let steps = ((REACH * lattice.pitch()) as usize).clamp(6, 24);
    let pairs = Cell::all(size, size).flat_map(|cell| {
        [Cell { column: cell.column + 1, ..cell }, Cell { row: cell.row + 1, ..cell }]
            .map(|other| [cell, other])
    });
    let pairs: Vec<[Cell; 2]> = pairs.filter(|[_, other]| other.row.max(other.column) < size).collect();
    let measure = |&[cell, other]: &[Cell; 2]| -> Ink {
        let (centre, across) = (middle(cell).towards(middle(other), 0.5), middle(other) - middle(cell));
        // The middling cut is not swayed by a mark that touches the line.
        let cuts = [-0.26, -0.17, 0.0, 0.17, 0.26].map(|along| {
            let at = centre + point(across.y, across.x) * along;
            let [one, two] = [-REACH, REACH]
                .map(|reach| half(picture, lattice.map(at), lattice.map(at + across * reach), steps));
            [0, 1, 2].map(|part| one[part] + two[part])
        });
        [0, 1, 2].map(|part| quantile_of(&mut cuts.map(|cut| cut[part]), 0.5))
    };
    let inks: Vec<Ink> = pairs.iter().map(measure).collect();
    let difference = |share| quantile(inks.iter().map(|ink| ink[0]), share);
    let part = if difference(0.88) >= -difference(0.12) { 1 } else { 2 };
    pairs.into_iter().zip(&inks).map(|(cells, ink)| Border { cells, weight: ink[part].max(0.0) }).collect()
}

/// The ink from the middle of a line out to one side, against the paper that lies beyond.
fn half(picture: &RgbImage, from: Point, to: Point, steps: usize) -> Ink {
    let light = |share: f32| Colour::at(picture, from.towards(to, share)).light;
    let paper = (light(1.0) + light(1.15) + light(1.3)) / 3.0;
    let sum: f32 = (0..steps).map(|step| paper - light((step as f32 + 0.5) / steps as f32)).sum();
    let difference = sum * REACH / steps as f32;
    [difference, difference / (paper + GLOOM), -difference / (255.0 + GLOOM - paper)]
}
