//! HEIC, as iPhones save their photos.

use heic_rs::{DecodeOptions, PixelLayout};
use image::{RgbImage, RgbaImage};
use unriddle_core::Error;

use crate::{damaged, raster, refuse_if_vast};

pub(crate) fn decode(bytes: &[u8]) -> Result<RgbImage, Error> {
    let failed = |cause: heic_rs::Error| {
        Error::new(format!("the HEIC picture cannot be read: {cause}")).with_advice("save it as JPEG or PNG")
    };
    let info = heic_rs::probe(bytes).map_err(failed)?;
    refuse_if_vast(info.width, info.height)?;
    let layout = if info.has_alpha { PixelLayout::Rgba8 } else { PixelLayout::Rgb8 };
    let picture = heic_rs::decode(bytes, &DecodeOptions::default().with_layout(layout)).map_err(failed)?;
    let pixels = if info.has_alpha {
        RgbaImage::from_raw(picture.width, picture.height, picture.data)
            .map(|picture| raster::opaque(picture.into()))
    } else {
        RgbImage::from_raw(picture.width, picture.height, picture.data)
    };
    pixels.ok_or_else(|| damaged("it has fewer pixels than it says"))
}
