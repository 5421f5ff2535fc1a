//! What the TIFF codec leaves undone: further pages, palettes, grey with alpha, and bits in reverse order.

use std::io::Cursor;

use ::tiff::decoder::{Decoder, DecodingResult};
use ::tiff::tags::Tag;
use ::tiff::{ColorType, TiffError};
use image::{DynamicImage, GrayAlphaImage, ImageFormat, RgbImage};
use unriddle_core::Error;

use crate::limits::{MOST_PAGES, damaged, refuse_if_vast};
use crate::{Pages, raster};

/// The lengths of a directory's parts, which are longer in BigTIFF.
struct Lengths {
    /// Also where the header's link to the first directory lies.
    link: usize,
    count: usize,
    entry: usize,
}

fn lengths(bytes: &[u8]) -> Lengths {
    const BIG: usize = 43;
    match number(bytes, 2, 2) {
        Some(BIG) => Lengths { link: 8, count: 8, entry: 20 },
        _ => Lengths { link: 4, count: 2, entry: 12 },
    }
}

/// A whole number in the file's byte order.
fn number(bytes: &[u8], at: usize, length: usize) -> Option<usize> {
    let digits = bytes.get(at..at.checked_add(length)?)?.iter();
    let add = |number: usize, &digit: &u8| number << 8 | usize::from(digit);
    Some(if bytes[0] == b'I' { digits.rev().fold(0, add) } else { digits.fold(0, add) })
}

/// Where the entries of the directory that a link points to lie. The next link follows them.
fn entries(bytes: &[u8], link: usize) -> Option<std::ops::Range<usize>> {
    let lengths = lengths(bytes);
    let directory = number(bytes, link, lengths.link).filter(|&at| at != 0)?;
    let length = number(bytes, directory, lengths.count)?.checked_mul(lengths.entry)?;
    let start = directory + lengths.count;
    (length <= bytes.len() - start).then(|| start..start + length)
}

/// Where the value of one of the first page's tags lies.
fn value_at(bytes: &[u8], tag: usize) -> Option<usize> {
    let Lengths { link, entry, .. } = lengths(bytes);
    let at = entries(bytes, link)?.step_by(entry).find(|&at| number(bytes, at, 2) == Some(tag))?;
    Some(at + entry - link)
}

/// The codec reads only a file's first directory, so each page is read from a copy whose header points to its own.
pub(crate) fn pages(bytes: &[u8]) -> Pages<'_> {
    let length = lengths(bytes).link;
    let mut links = vec![length];
    while let Some(link) = entries(bytes, links[links.len() - 1]).map(|entries| entries.end)
        && number(bytes, link, length).is_some_and(|directory| directory != 0)
        && links.len() <= MOST_PAGES
        && !links.contains(&link)
    {
        links.push(link);
    }
    let count = links.len();
    let page = move |index: usize| {
        let mut copy = bytes.to_vec();
        if index > 0 {
            copy.copy_within(links[index]..links[index] + length, length);
        }
        put_high_bits_first(&mut copy);
        raster::decode(&copy, ImageFormat::Tiff).or_else(|error| unusual(copy)?.ok_or(error))
    };
    Pages { count, decode: Box::new(page) }
}

/// Faxes and some scanners fill each byte from its low bit. The codec ignores the tag that says so.
fn put_high_bits_first(bytes: &mut [u8]) -> Option<()> {
    const FILL_ORDER: usize = 266;
    const LOW_FIRST: usize = 2;
    if number(bytes, value_at(bytes, FILL_ORDER)?, 2)? != LOW_FIRST {
        return None;
    }
    let (starts, counts) = {
        let mut decoder = Decoder::new(Cursor::new(&*bytes)).ok()?;
        let starts = decoder.get_tag_u64_vec(Tag::StripOffsets).ok()?;
        (starts, decoder.get_tag_u64_vec(Tag::StripByteCounts).ok()?)
    };
    // Strips that overlap must not multiply the work.
    let mut left = bytes.len();
    for (start, count) in starts.into_iter().zip(counts) {
        let (start, count) = (usize::try_from(start).ok()?, usize::try_from(count).ok()?);
        left = left.checked_sub(count)?;
        for byte in bytes.get_mut(start..start.checked_add(count)?)? {
            *byte = byte.reverse_bits();
        }
    }
    Some(())
}

/// A picture with a palette, or in grey with alpha. `None` for anything else.
fn unusual(mut bytes: Vec<u8>) -> Result<Option<RgbImage>, Error> {
    let has_palette = pass_palette_off_as_grey(&mut bytes).is_some();
    let Ok(mut decoder) = Decoder::new(Cursor::new(bytes)) else { return Ok(None) };
    let (width, height) = decoder.dimensions().map_err(damaged)?;
    refuse_if_vast(width, height)?;
    let mut decode = || -> Result<Option<RgbImage>, TiffError> {
        Ok(match (decoder.colortype()?, decoder.read_image()?) {
            (ColorType::Gray(bits @ (1 | 2 | 4 | 8)), DecodingResult::U8(samples)) if has_palette => {
                let (palette, bits) = (decoder.get_tag_u16_vec(Tag::ColorMap)?, usize::from(bits));
                let stride = (width as usize * bits).div_ceil(8);
                let colour = |x: u32, y: u32| {
                    let at = x as usize * bits;
                    let index = usize::from(samples[y as usize * stride + at / 8] << (at % 8) >> (8 - bits));
                    [0, 1, 2].map(|part| (palette[(part << bits) + index] >> 8) as u8).into()
                };
                let is_whole = palette.len() == 3 << bits && samples.len() >= stride * height as usize;
                is_whole.then(|| RgbImage::from_fn(width, height, colour))
            }
            (ColorType::GrayA(_) | ColorType::Multiband { num_samples: 2, .. }, samples) => {
                let samples = match samples {
                    DecodingResult::U8(samples) => samples,
                    DecodingResult::U16(samples) => {
                        samples.iter().map(|sample| (sample >> 8) as u8).collect()
                    }
                    _ => return Ok(None),
                };
                GrayAlphaImage::from_raw(width, height, samples).map(DynamicImage::from).map(raster::opaque)
            }
            _ => None,
        })
    };
    Ok(decode().ok().flatten())
}

/// If the first page has a palette, relabels it so that the codec hands over the indices.
fn pass_palette_off_as_grey(bytes: &mut [u8]) -> Option<()> {
    const PHOTOMETRIC: usize = 262;
    const PALETTE: usize = 3;
    const GREY: u16 = 1;
    let value = value_at(bytes, PHOTOMETRIC)?;
    let grey = if bytes[0] == b'I' { GREY.to_le_bytes() } else { GREY.to_be_bytes() };
    (number(bytes, value, 2)? == PALETTE).then(|| bytes[value..value + 2].copy_from_slice(&grey))
}
