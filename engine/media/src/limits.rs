//! What every decoder refuses.

use unriddle_core::{Code, Error};

/// Above the largest phone cameras, which take 200 megapixels.
pub(crate) const MOST_PIXELS: u64 = 256_000_000;
pub(crate) const MOST_PAGES: usize = 10_000;

pub(crate) fn damaged(cause: impl std::fmt::Display) -> Error {
    Code::BadFile.error(format!("the picture is damaged: {}", cause.to_string().trim()))
}

pub(crate) fn refuse_if_vast(width: u32, height: u32) -> Result<(), Error> {
    if u64::from(width) * u64::from(height) <= MOST_PIXELS {
        return Ok(());
    }
    let limit = MOST_PIXELS / 1_000_000;
    Err(Code::Limit.error(format!("the picture is {width}×{height}, and the limit is {limit} megapixels")))
}
