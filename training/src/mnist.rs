//! MNIST's handwritten digits.

use std::path::Path;

use unriddle_core::Random;
use unriddle_core::geometry::{Point, point};
use unriddle_core::scene::Rgb;
use unriddle_media::RgbImage;

use crate::Result;

const SIDE: usize = 28;

/// The training half of MNIST, sorted by digit.
pub struct Mnist([Vec<[u8; SIDE * SIDE]>; 10]);

impl Mnist {
    pub fn load(folder: &Path) -> Result<Self> {
        let images = std::fs::read(folder.join("train-images-idx3-ubyte"))?;
        let labels = std::fs::read(folder.join("train-labels-idx1-ubyte"))?;
        let mut digits: [Vec<_>; 10] = Default::default();
        for (image, &label) in images[16..].as_chunks().0.iter().zip(&labels[8..]) {
            digits[usize::from(label)].push(*image);
        }
        Ok(Self(digits))
    }

    /// Writes somebody's `digit` on the page, in a square of this side in pixels.
    pub fn write(
        &self,
        page: &mut RgbImage,
        digit: u8,
        centre: Point,
        side: f32,
        pen: Rgb,
        random: &mut Random,
    ) {
        let image = random.pick(&self.0[usize::from(digit)]);
        // MNIST's strokes are as thick as a felt pen's; dropping their soft edges gives a ballpoint's.
        let thinning = random.between(0.0..0.6);
        let corner = centre - point(side, side) * 0.5;
        for (x, y) in (0..side as u32).flat_map(|y| (0..side as u32).map(move |x| (x, y))) {
            let [column, row] = [x, y].map(|along| (along as f32 * SIDE as f32 / side) as usize);
            let ink =
                ((f32::from(image[row * SIDE + column]) / 255.0 - thinning) / (1.0 - thinning)).max(0.0);
            let pixel = page.get_pixel_mut(corner.x as u32 + x, corner.y as u32 + y);
            pixel.0 = crate::page::mix(pixel.0, pen, ink);
        }
    }
}
