//! JPEG, PNG, WebP, GIF, BMP and TIFF.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, Rgb, RgbImage};
use unriddle_core::{Code, Error};

use crate::limits::{MOST_PIXELS, damaged, refuse_if_vast};

pub(crate) fn decode(bytes: &[u8], format: ImageFormat) -> Result<RgbImage, Error> {
    let failed = |cause: ImageError| match cause {
        ImageError::Unsupported(cause) => Code::BadFile
            .error(format!("the picture cannot be read: {cause}"))
            .with_advice("save it as JPEG or PNG"),
        cause => damaged(cause),
    };
    let (mut reader, mut limits) = (ImageReader::with_format(Cursor::new(bytes), format), Limits::default());
    limits.max_alloc = Some(8 * MOST_PIXELS);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(failed)?;
    let (width, height) = decoder.dimensions();
    refuse_if_vast(width, height)?;
    if is_cut_off_jpeg(bytes) {
        return Err(damaged("the file is cut off"));
    }
    let orientation = decoder.orientation().map_err(failed)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(failed)?;
    picture.apply_orientation(orientation);
    Ok(opaque(picture))
}

/// The decoder fills in a missing end with grey, and says nothing.
fn is_cut_off_jpeg(bytes: &[u8]) -> bool {
    const START_OF_SCAN: u8 = 0xda;
    // Stepping over the segments also steps over the thumbnail, which has an end marker of its own.
    let mut rest = bytes.strip_prefix(&[0xff, 0xd8]).unwrap_or_default();
    while let &[0xff, marker, high, low, ..] = rest {
        if marker == START_OF_SCAN {
            return !rest.windows(2).any(|pair| pair == [0xff, 0xd9]);
        }
        rest = rest.get(2 + usize::from(u16::from_be_bytes([high, low]))..).unwrap_or_default();
    }
    false
}

/// On white, unless it is light lines on nothing, which were made for a dark page.
pub(crate) fn opaque(picture: DynamicImage) -> RgbImage {
    if !picture.color().has_alpha() {
        return picture.into_rgb8();
    }
    let picture = picture.into_rgba8();
    let (mut visible, mut dark) = (0usize, 0usize);
    for pixel in picture.pixels().filter(|pixel| pixel[3] > 127) {
        (visible, dark) = (visible + 1, dark + usize::from(pixel[1] < 128));
    }
    let is_light_on_nothing = 3 * visible < picture.pixels().len() && 50 * dark < visible;
    let ground = if is_light_on_nothing { 0 } else { 255 };
    let mut flat = RgbImage::new(picture.width(), picture.height());
    for (flat, pixel) in flat.pixels_mut().zip(picture.pixels()) {
        let [red, green, blue, alpha] = pixel.0.map(u32::from);
        *flat = Rgb([red, green, blue].map(|part| ((part * alpha + ground * (255 - alpha)) / 255) as u8));
    }
    flat
}
