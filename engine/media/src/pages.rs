//! The pages of a picture file or a document.

use image::RgbImage;
use unriddle_core::Error;

use crate::limits::damaged;

/// The pages of a file, each decoded when it is asked for. Most formats have one.
pub struct Pages<'a> {
    pub(crate) count: usize,
    pub(crate) decode: Box<dyn Fn(usize) -> Result<RgbImage, Error> + 'a>,
}

impl<'a> Pages<'a> {
    pub(crate) fn single(decode: impl Fn() -> Result<RgbImage, Error> + 'a) -> Self {
        Self { count: 1, decode: Box::new(move |_| decode()) }
    }

    /// How many there are. Never 0.
    pub fn count(&self) -> usize {
        self.count
    }

    /// A page, counted from 0, as a viewer would show it: turned as the file says, and opaque.
    pub fn page(&self, index: usize) -> Result<RgbImage, Error> {
        let page = guarded(|| (self.decode)(index))?;
        if page.is_empty() { Err(damaged("it has no pixels")) } else { Ok(page) }
    }
}

/// A decoder's own fault on a damaged file must not take down a program that reads many.
pub(crate) fn guarded<T>(decode: impl FnOnce() -> Result<T, Error>) -> Result<T, Error> {
    std::panic::catch_unwind(std::panic::AssertUnwindSafe(decode))
        .unwrap_or_else(|_| Err(damaged("its decoder failed")))
}
