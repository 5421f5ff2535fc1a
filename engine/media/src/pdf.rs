//! The pages of a PDF, drawn as pictures.

use hayro::hayro_syntax::{LoadPdfError, Pdf};
use hayro::vello_cpu::color::palette::css::WHITE;
use hayro::{RenderCache, RenderSettings};
use image::RgbImage;
use unriddle_core::{Code, Error};

use crate::limits::damaged;
use crate::{Pages, pdf_header};

/// About 190 dots to the inch on A4, at which a cell of 4 mm is still legible.
const LONGER_SIDE: f32 = 2200.0;

pub(crate) fn pages(bytes: &[u8]) -> Result<Pages<'static>, Error> {
    // Its offsets count from the header.
    let header = pdf_header::find(bytes).unwrap_or(0);
    let pdf = Pdf::new(bytes[header..].to_vec()).map_err(|cause| match cause {
        LoadPdfError::Decryption(_) => {
            Code::BadFile.error("the PDF is locked with a password").with_advice("save a copy without one")
        }
        _ => Code::BadFile.error("the PDF is damaged: its pages cannot be found"),
    })?;
    let count = pdf.pages().len();
    if count == 0 {
        return Err(Code::BadFile.error("the PDF has no pages"));
    }
    let draw = move |index: usize| {
        let page = &pdf.pages()[index];
        let (width, height) = page.render_dimensions();
        let scale = LONGER_SIDE / width.max(height);
        let settings =
            RenderSettings { x_scale: scale, y_scale: scale, bg_color: WHITE, ..Default::default() };
        let drawn = hayro::render(page, &RenderCache::new(), &Default::default(), &settings);
        let pixels = drawn.data().iter().flat_map(|pixel| [pixel.r, pixel.g, pixel.b]).collect();
        RgbImage::from_raw(drawn.width().into(), drawn.height().into(), pixels)
            .ok_or_else(|| damaged("a page has no size"))
    };
    Ok(Pages { count, decode: Box::new(draw) })
}
