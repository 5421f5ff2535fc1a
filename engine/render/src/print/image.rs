//! Pixels for a page. They are stored without loss.

use std::sync::Arc;

use krilla::image::{BitsPerComponent, CustomImage, ImageColorspace};
use unriddle_media::RgbImage;

/// A picture in grey or in colour. Its copies share their pixels.
#[derive(Clone, Hash)]
pub struct Image {
    samples: Arc<[u8]>,
    width: u32,
    height: u32,
    is_grey: bool,
}

impl Image {
    /// For a press with all its inks.
    pub fn in_colour(picture: &RgbImage) -> Self {
        let (width, height) = picture.dimensions();
        Self { samples: picture.as_raw().as_slice().into(), width, height, is_grey: false }
    }

    /// For a press with black alone.
    pub fn in_grey(picture: &RgbImage) -> Self {
        let (width, height) = picture.dimensions();
        let samples = picture.pixels().map(|pixel| luma(pixel.0)).collect();
        Self { samples, width, height, is_grey: true }
    }

    /// Its width and height in pixels.
    pub fn pixels(&self) -> [u32; 2] {
        [self.width, self.height]
    }
}

/// How light a colour looks, from 0 to 255.
pub fn luma(colour: [u8; 3]) -> u8 {
    let [red, green, blue] = colour.map(u32::from);
    ((299 * red + 587 * green + 114 * blue) / 1000) as u8
}

impl CustomImage for Image {
    fn color_channel(&self) -> &[u8] {
        &self.samples
    }

    fn alpha_channel(&self) -> Option<&[u8]> {
        None
    }

    fn bits_per_component(&self) -> BitsPerComponent {
        BitsPerComponent::Eight
    }

    fn size(&self) -> (u32, u32) {
        (self.width, self.height)
    }

    fn icc_profile(&self) -> Option<&[u8]> {
        None
    }

    fn color_space(&self) -> ImageColorspace {
        if self.is_grey { ImageColorspace::Luma } else { ImageColorspace::Rgb }
    }
}
