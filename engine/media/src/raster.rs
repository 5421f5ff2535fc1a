//! JPEG, PNG, WebP, GIF, BMP and TIFF.

use std::io::Cursor;

use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits, Rgb, RgbImage};
use unriddle_core::Error;

use crate::{MOST_PIXELS, Pages, damaged, refuse_if_vast};

pub(crate) fn decode(bytes: &[u8], format: ImageFormat) -> Result<RgbImage, Error> {
    let failed = |cause: ImageError| match cause {
        ImageError::Unsupported(cause) => {
            Error::new(format!("the picture cannot be read: {cause}")).with_advice("save it as JPEG or PNG")
        }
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

/// The codec reads only a file's first directory, so each page is read from a copy whose header points to its own.
pub(crate) fn tiff_pages(bytes: &[u8]) -> Pages<'_> {
    const FIRST_LINK: usize = 4;
    const MOST_PAGES: usize = 10_000;
    let number = move |at: usize, length: usize| {
        let digits = bytes.get(at..at.checked_add(length)?)?.iter();
        let add = |number: usize, &digit: &u8| number << 8 | usize::from(digit);
        Some(if bytes[0] == b'I' { digits.rev().fold(0, add) } else { digits.fold(0, add) })
    };
    // Each directory is a count of 12-byte entries, the entries, and a link to the next directory or to 0.
    let next = |link: usize| {
        let directory = number(link, 4)?;
        let next = directory.checked_add(2 + 12 * number(directory, 2)?)?;
        (number(next, 4)? != 0).then_some(next)
    };
    let mut links = vec![FIRST_LINK];
    let is_classic = number(2, 2) == Some(42);
    while let Some(link) = next(links[links.len() - 1])
        .filter(|link| is_classic && links.len() < MOST_PAGES && !links.contains(link))
    {
        links.push(link);
    }
    let count = links.len();
    let page = move |index: usize| {
        if index == 0 {
            return decode(bytes, ImageFormat::Tiff);
        }
        let mut copy = bytes.to_vec();
        copy.copy_within(links[index]..links[index] + 4, FIRST_LINK);
        decode(&copy, ImageFormat::Tiff)
    };
    Pages { count, decode: Box::new(page) }
}
