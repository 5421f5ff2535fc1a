//! An answer as people see it.

use std::fmt;
use std::sync::Arc;

use unriddle_core::{Error, ProofLine, Puzzle};
use unriddle_media::{RgbImage, encode_jpeg, encode_png};
use unriddle_render::{Backdrop, marked_up, overlay, pixels, svg, terminal};
use unriddle_scene::Scene;
use unriddle_scene::geometry::Lattice;

use crate::page::page;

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

/// The picture that a puzzle was read from, and where in it the board lies.
#[derive(Clone, Debug)]
pub(crate) struct Photo {
    pub pixels: Arc<RgbImage>,
    pub board: Lattice,
    pub cells: Vec<Backdrop>,
    /// The picture's own sign for each value, if it has its own.
    pub spelling: Vec<String>,
}

/// A line of prose, perhaps with the argument behind it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Passage {
    pub text: String,
    pub proof: Vec<ProofLine>,
}

impl From<String> for Passage {
    fn from(text: String) -> Self {
        Self { text, proof: Vec::new() }
    }
}

impl fmt::Display for Passage {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.text)?;
        self.proof.iter().try_for_each(|line| writeln!(f, "{}{}", "  ".repeat(line.depth + 1), line.text))
    }
}

/// One step of a hint or an explanation.
#[derive(Clone, Debug)]
pub(crate) struct Panel {
    pub title: Option<String>,
    pub scene: Scene,
    pub passage: Passage,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct View {
    pub caption: String,
    /// The rules of the puzzle, which only books print.
    #[cfg_attr(not(feature = "book"), allow(dead_code))]
    pub rules: String,
    pub scene: Option<Scene>,
    /// Whether the text leaves out the caption and the scene, which are then only for pictures.
    pub is_bare: bool,
    pub photo: Option<Photo>,
    /// The picture that the puzzle was read from, with the answer drawn in by its own kind.
    pub painting: Option<Arc<RgbImage>>,
    /// Whether the scene shows the player's own marks, which the photo already has, rather than a solution.
    pub is_attempt: bool,
    pub prose: Vec<Passage>,
    pub panels: Vec<Panel>,
    pub footer: Option<String>,
    /// How to read the panels, if they are not those of a grid puzzle.
    pub legend: Option<&'static str>,
}

impl View {
    pub fn of_lines(prose: impl IntoIterator<Item = String>) -> Box<Self> {
        Box::new(Self {
            is_bare: true,
            prose: prose.into_iter().map(Passage::from).collect(),
            ..Self::default()
        })
    }

    pub fn text(&self, colour: bool) -> String {
        let mut text = match &self.scene {
            _ if self.is_bare => String::new(),
            Some(scene) if scene.fits_a_terminal() => {
                format!("{}\n{}", self.caption, terminal(scene, colour))
            }
            _ => format!("{}\n", self.caption),
        };
        text.extend(self.prose.iter().map(Passage::to_string));
        text.extend(self.legend.filter(|_| !self.panels.is_empty()).map(|legend| format!("{legend}\n")));
        for Panel { title, scene, passage } in &self.panels {
            text.extend(title.iter().map(|title| format!("\n{title}\n")));
            text.extend(scene.fits_a_terminal().then(|| terminal(scene, colour)));
            text += &passage.to_string();
        }
        let gap = if self.panels.len() > 1 { "\n" } else { "" };
        text + &self.footer.as_ref().map(|footer| format!("{gap}{footer}\n")).unwrap_or_default()
    }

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
