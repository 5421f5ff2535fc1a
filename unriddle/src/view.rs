//! An answer as people see it.

use std::sync::Arc;

use unriddle_core::geometry::Lattice;
use unriddle_core::scene::Scene;
use unriddle_core::{Error, Puzzle};
use unriddle_media::{RgbImage, encode_jpeg, encode_png};
use unriddle_render::{Backdrop, overlay, pixels, svg, terminal};

/// A board with more rows or columns than these wraps or scrolls out of sight in any terminal.
const LARGEST_IN_TEXT: [usize; 2] = [250, 100];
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
    encode(&puzzle.draw(solution), &puzzle.caption(), None, format)
}

/// The picture that a puzzle was read from, and where in it the board lies.
#[derive(Clone, Debug)]
pub(crate) struct Photo {
    pub pixels: Arc<RgbImage>,
    pub board: Lattice,
    pub cells: Vec<Backdrop>,
    /// The picture's own sign for each value, if it has its own.
    pub spelling: Vec<String>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct View {
    pub caption: String,
    pub scene: Option<Scene>,
    /// Whether the text leaves out the caption and the scene, which are then only for pictures.
    pub is_bare: bool,
    pub photo: Option<Photo>,
    pub prose: Vec<String>,
}

impl View {
    pub fn of_lines(prose: impl IntoIterator<Item = String>) -> Box<Self> {
        Box::new(Self { is_bare: true, prose: prose.into_iter().collect(), ..Self::default() })
    }

    pub fn text(&self, colour: bool) -> String {
        let board = match &self.scene {
            Some(scene)
                if !self.is_bare
                    && (scene.rows > LARGEST_IN_TEXT[0] || scene.columns > LARGEST_IN_TEXT[1]) =>
            {
                format!("{}\nIt is too large to draw here: -o FILE.png makes a picture.\n", self.caption)
            }
            Some(scene) if !self.is_bare => format!("{}\n{}", self.caption, terminal(scene, colour)),
            _ => String::new(),
        };
        self.prose.iter().fold(board, |text, line| text + line + "\n")
    }

    pub fn picture(&self, format: PictureFormat) -> Option<Result<Vec<u8>, Error>> {
        Some(encode(self.scene.as_ref()?, &self.caption, self.photo.as_ref(), format))
    }
}

fn encode(
    scene: &Scene,
    title: &str,
    photo: Option<&Photo>,
    format: PictureFormat,
) -> Result<Vec<u8>, Error> {
    let pixels = || {
        photo.map_or_else(
            || pixels(scene),
            |photo| overlay(scene, &photo.pixels, &photo.board, &photo.cells, &photo.spelling),
        )
    };
    match format {
        PictureFormat::Svg => Ok(svg(scene, title).into_bytes()),
        PictureFormat::Png => encode_png(&pixels()?),
        PictureFormat::Jpeg => encode_jpeg(&pixels()?, JPEG_QUALITY),
    }
}
