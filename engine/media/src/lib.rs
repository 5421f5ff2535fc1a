//! Picture files to pixels and back: codecs, EXIF orientation, pages and size limits.
//!
//! This crate is internal: use it through `unriddle`.

#[cfg(feature = "heic")]
mod heic;
mod limits;
mod pages;
#[cfg(feature = "pdf")]
mod pdf;
mod pdf_header;
mod raster;
mod tiff;

use image::codecs::jpeg::JpegEncoder;
use image::codecs::png::PngEncoder;
use image::{ImageError, ImageFormat};
pub use image::{Rgb, RgbImage};
use limits::MOST_PAGES;
pub use pages::Pages;
use unriddle_core::{Code, Error};

/// The most bytes that [`is_picture`] needs to see.
pub const SIGNATURE_LENGTH: usize = pdf_header::FURTHEST + 64;
/// The most that it needs of a file that starts with its signature.
const MAGIC_LENGTH: usize = 12;

#[derive(Clone, Copy)]
enum Format {
    Raster(ImageFormat),
    Heic,
    Pdf,
    /// One that people do bring, so that it gets a refusal by name and not a complaint about text.
    Unsupported(&'static str),
}

/// Stricter than the codecs' own guesses, which take some puzzle text for a picture.
fn format_of(start: &[u8]) -> Option<Format> {
    Some(match start {
        [0xff, 0xd8, 0xff, ..] => Format::Raster(ImageFormat::Jpeg),
        [0x89, b'P', b'N', b'G', ..] => Format::Raster(ImageFormat::Png),
        [b'G', b'I', b'F', b'8', b'7' | b'9', b'a', ..] => Format::Raster(ImageFormat::Gif),
        [b'R', b'I', b'F', b'F', _, _, _, _, b'W', b'E', b'B', b'P', ..] => Format::Raster(ImageFormat::WebP),
        [b'B', b'M', _, _, _, _, 0, 0, 0, 0, ..] => Format::Raster(ImageFormat::Bmp),
        [b'I', b'I', 42 | 43, 0, ..] | [b'M', b'M', 0, 42 | 43, ..] => Format::Raster(ImageFormat::Tiff),
        [0, _, _, _, b'f', b't', b'y', b'p', brand @ ..] => match brand {
            [b'h', b'e', ..] | [b'm', b'i' | b's', b'f', ..] => Format::Heic,
            [b'a', b'v', b'i', ..] => Format::Unsupported("AVIF"),
            _ => Format::Unsupported("video"),
        },
        [0xff, 0x0a, ..] | [0, 0, 0, 12, b'J', b'X', b'L', ..] => Format::Unsupported("JPEG XL"),
        _ => pdf_header::find(start).map(|_| Format::Pdf)?,
    })
}

/// Whether bytes that start like this are a picture or a document, even one that [`Pages::open`] refuses.
pub fn is_picture(start: &[u8]) -> bool {
    format_of(start).is_some()
}

/// Whether a stream's first bytes are too few to ask [`is_picture`] about. A whole line of text is enough, because its
/// sender may be waiting for the answer.
pub fn is_too_short_to_tell(start: &[u8]) -> bool {
    let content = pdf_header::unpadded(start);
    let is_a_line = content.ends_with(b"\n") && content.is_ascii();
    start.len() < SIGNATURE_LENGTH && content.len() < MAGIC_LENGTH && !is_a_line
}

impl<'a> Pages<'a> {
    /// Opens a file's bytes, whose format is told by their content.
    pub fn open(bytes: &'a [u8]) -> Result<Self, Error> {
        let pages = Self::of_any_length(bytes)?;
        if pages.count > MOST_PAGES {
            return Err(
                Code::Limit.error(format!("the file has more than {MOST_PAGES} pages, which is the limit"))
            );
        }
        Ok(pages)
    }

    fn of_any_length(bytes: &'a [u8]) -> Result<Self, Error> {
        let refusal = |name: &str| {
            Code::BadFile.error(format!("{name} files cannot be read: save the picture as JPEG or PNG"))
        };
        match format_of(bytes).ok_or_else(|| Code::BadFile.error("this is not a picture file"))? {
            Format::Raster(ImageFormat::Tiff) => Ok(tiff::pages(bytes)),
            Format::Raster(format) => Ok(Self::single(move || raster::decode(bytes, format))),
            #[cfg(feature = "heic")]
            Format::Heic => Ok(Self::single(move || heic::decode(bytes))),
            #[cfg(not(feature = "heic"))]
            Format::Heic => Err(refusal("in this build, HEIC")),
            #[cfg(feature = "pdf")]
            Format::Pdf => pages::guarded(|| pdf::pages(bytes)),
            #[cfg(not(feature = "pdf"))]
            Format::Pdf => Err(refusal("in this build, PDF")),
            Format::Unsupported(name) => Err(refusal(name)),
        }
    }
}

/// The first page of a file.
pub fn decode(bytes: &[u8]) -> Result<RgbImage, Error> {
    Pages::open(bytes)?.page(0)
}

/// Encodes a PNG file.
pub fn encode_png(picture: &RgbImage) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    picture.write_with_encoder(PngEncoder::new(&mut bytes)).map_err(not_encoded)?;
    Ok(bytes)
}

/// Encodes a JPEG file, with a quality from 1 to 100.
pub fn encode_jpeg(picture: &RgbImage, quality: u8) -> Result<Vec<u8>, Error> {
    let mut bytes = Vec::new();
    picture.write_with_encoder(JpegEncoder::new_with_quality(&mut bytes, quality)).map_err(not_encoded)?;
    Ok(bytes)
}

fn not_encoded(cause: ImageError) -> Error {
    Code::Internal.error(format!("the picture could not be encoded: {cause}"))
}

/// A copy whose longer side has at most this many pixels.
pub fn shrunk(picture: &RgbImage, side: u32) -> RgbImage {
    let longer = picture.width().max(picture.height()).max(side);
    let scaled = |length: u32| ((u64::from(length) * u64::from(side) / u64::from(longer)) as u32).max(1);
    image::imageops::thumbnail(picture, scaled(picture.width()), scaled(picture.height()))
}

/// Blurs with a Gaussian of this deviation, in pixels.
pub fn blur(picture: &RgbImage, deviation: f32) -> RgbImage {
    image::imageops::blur(picture, deviation)
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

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
    fn bad_files_and_vast_pictures_are_refused() {
        let refusal = |bytes: &[u8]| decode(bytes).unwrap_err().code();
        assert_eq!(refusal(b"\0\0\0\x1cftypavif"), Code::BadFile);
        assert_eq!(refusal(&encode_png(&RgbImage::new(99, 99)).unwrap()[..50]), Code::BadFile);

        let whole = encode_jpeg(&RgbImage::new(99, 99), 50).unwrap();
        assert_eq!(refusal(&whole[..whole.len() - 40]), Code::BadFile);

        let mut huge = encode_jpeg(&RgbImage::new(8, 8), 50).unwrap();
        let frame = huge.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
        huge[frame + 5..frame + 9].copy_from_slice(&[0xea, 0x60, 0xea, 0x60]);
        assert_eq!(refusal(&huge), Code::Limit);
    }

    #[test]
    fn too_many_pages_are_refused_and_not_left_out() {
        let file = |pages: u32| -> Vec<u8> {
            let directory = |page: u32| {
                [0, 0].into_iter().chain(if page == pages { 0 } else { 8 + 6 * page }.to_le_bytes())
            };
            b"II*\0\x08\0\0\0".iter().copied().chain((1..=pages).flat_map(directory)).collect()
        };
        assert_eq!(Pages::open(&file(10_000)).unwrap().count(), 10_000);
        assert!(Pages::open(&file(10_001)).is_err_and(|error| error.code() == Code::Limit));
    }

    #[test]
    fn puzzle_text_is_not_a_picture() {
        for text in ["BMAAAAAAAAAA", "P1AAAAAAAAAA", "GIF8AAAAAAAA", "DDS AAAAAAAA"] {
            assert!(!is_picture(text.as_bytes()), "{text}");
        }
        assert!(!is_picture(b"# Copied from a %PDF-1.4\n1 0 0 4\n0 0 0 0\n"));
    }

    #[test]
    fn a_stream_is_waited_for_until_it_has_a_signature_or_a_line() {
        for start in ["", "\n", "\u{feff}\r\n", "\n%PD", "R U"] {
            assert!(is_too_short_to_tell(start.as_bytes()), "{start:?}");
        }
        for start in ["R U\n", "\nR U\n", "\n%PDF-1.4\n", &"\n".repeat(SIGNATURE_LENGTH)] {
            assert!(!is_too_short_to_tell(start.as_bytes()), "{start:?}");
        }
    }
}
