//! A view as picture files.

use unriddle_core::{Error, Puzzle};
use unriddle_media::{RgbImage, encode_jpeg, encode_png};
use unriddle_render::{marked_up, overlay, pixels, svg};
use unriddle_scene::Scene;

use crate::page::page;
use crate::view::View;

const JPEG_QUALITY: u8 = 90;

/// A kind of picture file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum PictureFormat {
    /// Scalable vector graphics.
    Svg,
    /// Pixels, without loss.
    Png,
    /// Pixels, compressed as photos are.
    Jpeg,
    /// A web page, with the words as well as the pictures, that needs no other file.
    Html,
    /// A page to print, in vector graphics with its fonts embedded.
    #[cfg(feature = "book")]
    Pdf,
}

/// Draws a puzzle, with a solution of it if one is given, as a picture file.
///
/// ```
/// use unriddle::{PictureFormat, Puzzle, StarBattle};
///
/// let puzzle: StarBattle = StarBattle::KIND.example.parse()?;
/// let file = unriddle::draw(&puzzle, puzzle.solve().solution().as_ref(), PictureFormat::Svg)?;
/// assert!(file.starts_with(b"<svg"));
/// # Ok::<(), unriddle::Error>(())
/// ```
pub fn draw<P: Puzzle>(
    puzzle: &P,
    solution: Option<&P::Solution>,
    format: PictureFormat,
) -> Result<Vec<u8>, Error> {
    solution.map(|solution| puzzle.check(solution)).transpose()?;
    let view = View { caption: puzzle.caption(), scene: Some(puzzle.draw(solution)), ..View::default() };
    view.pictures(format).next().expect("the view has a scene")
}

impl View {
    /// A file for the scene and one for each panel, or a single page with them all.
    pub fn pictures(&self, format: PictureFormat) -> impl Iterator<Item = Result<Vec<u8>, Error>> {
        let scenes = self.scene.iter().chain(self.panels.iter().map(|panel| &panel.scene));
        scenes.take(if format == PictureFormat::Html { 1 } else { usize::MAX }).map(move |scene| match format
        {
            PictureFormat::Html => Ok(page(self).into_bytes()),
            PictureFormat::Svg => Ok(svg(scene, &self.caption).into_bytes()),
            #[cfg(feature = "book")]
            PictureFormat::Pdf => unriddle_render::print::scene_pdf(scene, &self.caption),
            PictureFormat::Png => encode_png(&self.pixels(scene)?),
            PictureFormat::Jpeg => encode_jpeg(&self.pixels(scene)?, JPEG_QUALITY),
        })
    }

    fn pixels(&self, scene: &Scene) -> Result<RgbImage, Error> {
        match &self.photo {
            None => self.painting.as_deref().cloned().map_or_else(|| pixels(scene), Ok),
            Some(photo) if self.is_attempt => marked_up(scene, &photo.pixels, &photo.board),
            Some(photo) => overlay(scene, &photo.pixels, &photo.board, &photo.cells, &photo.spelling),
        }
    }
}
