//! HEIC, as iPhones save their photos.

mod range_extensions;

use heic_rs::context::Context;
use heic_rs::hevc::{self, ChromaFormat, Frame};
use heic_rs::{Image, MatrixCoefficients, Nclx, PixelLayout, Range, color, grid, transform};
use image::{RgbImage, RgbaImage};
use unriddle_core::{Code, Error};

use crate::limits::{MOST_PIXELS, damaged, refuse_if_vast};
use crate::raster;

pub(crate) fn decode(bytes: &[u8]) -> Result<RgbImage, Error> {
    let failed = |cause: heic_rs::Error| {
        Code::BadFile
            .error(format!("the HEIC picture cannot be read: {cause}"))
            .with_advice("save it as JPEG or PNG")
    };
    let info = heic_rs::probe(bytes).map_err(failed)?;
    refuse_if_vast(info.width, info.height)?;
    let layout = if info.has_alpha { PixelLayout::Rgba8 } else { PixelLayout::Rgb8 };
    let picture = primary(bytes, layout).map_err(failed)?;
    let pixels = if info.has_alpha {
        RgbaImage::from_raw(picture.width, picture.height, picture.data)
            .map(|picture| raster::opaque(picture.into()))
    } else {
        RgbImage::from_raw(picture.width, picture.height, picture.data)
    };
    pixels.ok_or_else(|| damaged("it has fewer pixels than it says"))
}

/// As `heic_rs::decode`, which takes a file that names no range of levels to have that of video. An iPhone's photos
/// name none and have the full range, so they would lose their faint lines, and their colours would shift.
fn primary(bytes: &[u8], layout: PixelLayout) -> heic_rs::Result<Image> {
    let file = Context::open(bytes)?;
    let item = file.meta.primary;
    let properties = file.props(item)?;
    let (width, height) = file.coded_size(item, &properties)?;
    heic_rs::image::check_pixels(width, height, MOST_PIXELS)?;
    let usual =
        Nclx { matrix: MatrixCoefficients::Bt601, matrix_code: 6, range: Range::Full, ..Nclx::default() };
    let colours = properties.nclx.unwrap_or(usual);
    let alpha = file.alpha_item(item)?.map(|alpha| planes(&file, alpha)).transpose()?;
    let picture = color::convert(&planes(&file, item)?, alpha.as_ref(), colours, layout, MOST_PIXELS, None)?;
    transform::apply_all(picture, &properties.transforms)
}

/// An item's samples, with its tiles put together if it has any.
fn planes(file: &Context<'_>, item: u32) -> heic_rs::Result<Frame> {
    let Some((mosaic, tiles)) = file.grid(item)? else { return tile(file, item) };
    let tiles = tiles.iter().map(|&item| tile(file, item)).collect::<heic_rs::Result<Vec<Frame>>>()?;
    grid::compose(&mosaic, &tiles, MOST_PIXELS)
}

fn tile(file: &Context<'_>, item: u32) -> heic_rs::Result<Frame> {
    let coding = file.props(item)?.hvcc.ok_or(heic_rs::Error::MissingBox("hvcC"))?;
    let data = file.item_data(item)?;
    let slices = coding.split_nals(&data)?;
    let frame = match ChromaFormat::from_idc(coding.chroma_format) {
        Some(ChromaFormat::Yuv422 | ChromaFormat::Yuv444) => {
            range_extensions::decode(&coding.parameter_sets(), &slices)?
        }
        _ => hevc::decode_still(&coding.parameter_sets(), &slices)?,
    };
    frame.validate()?;
    Ok(frame)
}
