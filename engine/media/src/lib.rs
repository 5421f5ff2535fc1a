//! Picture files to pixels and back: codecs, EXIF orientation and size limits.
//!
//! This crate is internal: use it through `unriddle`.

use std::io::Cursor;

use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, Limits};
pub use image::{Rgb, RgbImage};
use unriddle_core::Error;

/// Above the largest phone cameras, which take 200 megapixels.
const MOST_PIXELS: u64 = 256_000_000;

/// How many bytes [`is_picture`] needs to see.
pub const SIGNATURE_LENGTH: usize = 12;

/// Whether bytes that start like this are a picture or a document, even one that [`decode`] refuses.
pub fn is_picture(start: &[u8]) -> bool {
    matches!(image::guess_format(start), Ok(ImageFormat::Png | ImageFormat::Jpeg))
        || unsupported(start).is_some()
}

/// Formats that people do bring, so that they get a refusal by name and not a complaint about text.
fn unsupported(start: &[u8]) -> Option<&'static str> {
    match start {
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Some("GIF"),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Some("WebP"),
        [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => Some("BMP"),
        [b'I', b'I', 42, 0, ..] | [b'M', b'M', 0, 42, ..] => Some("TIFF"),
        [0, _, _, _, b'f', b't', b'y', b'p', ..] => Some("HEIC or AVIF"),
        [b'%', b'P', b'D', b'F', b'-', ..] => Some("PDF"),
        _ => None,
    }
}

/// Decodes a JPEG or PNG file as a viewer would show it: turned as its EXIF says, and on white.
pub fn decode(bytes: &[u8]) -> Result<RgbImage, Error> {
    if let Some(format) = unsupported(bytes) {
        return Err(Error::new(format!("{format} files cannot be read: save the picture as JPEG or PNG")));
    }
    let damaged =
        |cause: ImageError| Error::new(format!("the picture is damaged: {}", cause.to_string().trim()));
    let mut reader =
        ImageReader::with_format(Cursor::new(bytes), image::guess_format(bytes).map_err(damaged)?);
    let mut limits = Limits::default();
    limits.max_alloc = Some(8 * MOST_PIXELS);
    reader.limits(limits);
    let mut decoder = reader.into_decoder().map_err(damaged)?;
    let (width, height) = decoder.dimensions();
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        let limit = MOST_PIXELS / 1_000_000;
        return Err(Error::new(format!(
            "the picture is {width}×{height}, and the limit is {limit} megapixels"
        )));
    }
    if is_cut_off_jpeg(bytes) {
        return Err(Error::new("the picture is damaged: the file is cut off"));
    }
    let orientation = decoder.orientation().map_err(damaged)?;
    let mut picture = DynamicImage::from_decoder(decoder).map_err(damaged)?;
    picture.apply_orientation(orientation);
    Ok(on_white(picture))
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

fn on_white(picture: DynamicImage) -> RgbImage {
    if !picture.color().has_alpha() {
        return picture.into_rgb8();
    }
    let picture = picture.into_rgba8();
    RgbImage::from_fn(picture.width(), picture.height(), |x, y| {
        let [red, green, blue, alpha] = picture.get_pixel(x, y).0.map(u32::from);
        Rgb([red, green, blue].map(|channel| (255 - (255 - channel) * alpha / 255) as u8))
    })
}

/// Encodes a PNG file.
pub fn encode_png(picture: &RgbImage) -> Result<Vec<u8>, Error> {
    let mut bytes = Cursor::new(Vec::new());
    picture.write_to(&mut bytes, ImageFormat::Png).map_err(not_encoded)?;
    Ok(bytes.into_inner())
}

/// Encodes a JPEG file, with a quality from 1 to 100.
pub fn encode_jpeg(picture: &RgbImage, quality: u8) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    picture.write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, quality)).map_err(not_encoded)?;
    Ok(bytes)
}

fn not_encoded(cause: ImageError) -> Error {
    Error::new(format!("the picture could not be encoded: {cause}"))
}

/// Blurs with a Gaussian of this deviation, in pixels.
pub fn blur(picture: &RgbImage, deviation: f32) -> RgbImage {
    image::imageops::blur(picture, deviation)
}

#[cfg(test)]
mod tests {
    use image::{ImageEncoder, Rgba, RgbaImage};

    use super::*;

    #[test]
    fn transparency_is_white() {
        let mut bytes = Cursor::new(Vec::new());
        let picture = RgbaImage::from_fn(2, 1, |x, _| Rgba([10, 20, 30, 255 * x as u8]));
        picture.write_to(&mut bytes, ImageFormat::Png).unwrap();
        assert_eq!(decode(bytes.get_ref()).unwrap().into_raw(), [255, 255, 255, 10, 20, 30]);
    }

    #[test]
    fn exif_orientation_is_applied() {
        let quarter_turn = b"II*\0\x08\0\0\0\x01\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\0\0\0\0";
        let mut bytes = Vec::new();
        let mut encoder = JpegEncoder::new(&mut bytes);
        encoder.set_exif_metadata(quarter_turn.to_vec()).unwrap();
        RgbImage::new(16, 8).write_with_encoder(encoder).unwrap();
        assert_eq!(decode(&bytes).unwrap().dimensions(), (8, 16));
    }

    #[test]
    fn refusals_name_the_cause() {
        let refusal = |bytes: &[u8]| decode(bytes).unwrap_err().to_string();
        assert!(refusal(b"%PDF-1.7").starts_with("PDF files cannot be read"));
        assert!(refusal(&encode_png(&RgbImage::new(99, 99)).unwrap()[..50]).contains("damaged"));

        let whole = encode_jpeg(&RgbImage::new(99, 99), 50).unwrap();
        assert!(refusal(&whole[..whole.len() - 40]).ends_with("the file is cut off"));

        let mut huge = encode_jpeg(&RgbImage::new(8, 8), 50).unwrap();
        let frame = huge.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
        huge[frame + 5..frame + 9].copy_from_slice(&[0xea, 0x60, 0xea, 0x60]);
        assert_eq!(refusal(&huge), "the picture is 60000×60000, and the limit is 256 megapixels");
    }

    #[test]
    fn puzzle_text_is_not_a_picture() {
        for text in ["BMAAAAAAAAAA", "P1AAAAAAAAAA", "GIF8AAAAAAAA", "DDS AAAAAAAA"] {
            assert!(!is_picture(text.as_bytes()), "{text}");
        }
    }
}
