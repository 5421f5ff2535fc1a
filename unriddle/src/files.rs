//! A view as picture files.

use unriddle_core::{Error, Puzzle};
use unriddle_media::{RgbImage, encode_jpeg, encode_png};
use unriddle_render::{Caption, captioned_pixels, captioned_svg, marked_up, overlay};
use unriddle_scene::Scene;

use crate::page::page;
use crate::view::{Panel, Passage, View};

const JPEG_QUALITY: u8 = 90;
/// A longer proof would dwarf its picture, so only its sentence is in the caption.
const LONGEST_PROOF_IN_A_CAPTION: usize = 10;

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
        let prose = if self.is_attempt { &self.prose[..] } else { &[] };
        let whole = self.scene.iter().map(move |scene| (scene, caption(None, prose)));
        let steps = self.panels.iter().map(|Panel { title, scene, passage, .. }| {
            (scene, caption(title.as_deref(), std::slice::from_ref(passage)))
        });
        let scenes = whole.chain(steps).take(if format == PictureFormat::Html { 1 } else { usize::MAX });
        scenes.map(move |(scene, caption)| match format {
            PictureFormat::Html => Ok(page(self).into_bytes()),
            PictureFormat::Svg => Ok(captioned_svg(scene, &self.caption, &caption).into_bytes()),
            #[cfg(feature = "book")]
            PictureFormat::Pdf => unriddle_render::print::scene_pdf(scene, &self.caption, &caption),
            PictureFormat::Png => encode_png(&self.pixels(scene, &caption)?),
            PictureFormat::Jpeg => encode_jpeg(&self.pixels(scene, &caption)?, JPEG_QUALITY),
        })
    }

    fn pixels(&self, scene: &Scene, caption: &Caption) -> Result<RgbImage, Error> {
        match &self.photo {
            None => self.painting.as_deref().cloned().map_or_else(|| captioned_pixels(scene, caption), Ok),
            Some(photo) if self.is_attempt => marked_up(scene, &photo.pixels, &photo.board),
            Some(photo) => {
                let spelling = unriddle_render::Spelling { signs: &photo.spelling, samples: &photo.samples };
                overlay(scene, &photo.pixels, &photo.board, &photo.cells, spelling)
            }
        }
    }
}

fn caption(title: Option<&str>, passages: &[Passage]) -> Caption {
    let mut paragraphs = Vec::new();
    for Passage { text, proof } in passages {
        paragraphs.push(text.to_string());
        let lines = proof.iter().filter(|_| proof.len() <= LONGEST_PROOF_IN_A_CAPTION);
        paragraphs.extend(lines.map(|line| format!("{} {}", "•".repeat(line.depth + 1), line.text)));
    }
    Caption { title: title.unwrap_or_default().to_owned(), paragraphs }
}
