//! An answer as people see it.

use std::fmt;
use std::sync::Arc;

use unriddle_core::{Cell, Illustration, Message, OptionSpelling, ProofLine};
use unriddle_media::RgbImage;
use unriddle_render::{Backdrop, answer_alone, terminal};
use unriddle_scene::Scene;
use unriddle_scene::geometry::Lattice;

/// The picture that a puzzle was read from, and where in it the board lies.
#[derive(Clone, Debug)]
pub(crate) struct Photo {
    pub pixels: Arc<RgbImage>,
    pub board: Lattice,
    pub cells: Vec<Backdrop>,
    /// The picture's own sign for each value, if it has its own.
    pub spelling: Vec<String>,
    /// A cell that shows each value, if they are pictures.
    pub samples: Vec<Cell>,
}

/// A line of prose, perhaps with the argument behind it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Passage {
    pub text: Message,
    pub proof: Vec<ProofLine>,
}

impl<T: Into<Message>> From<T> for Passage {
    fn from(text: T) -> Self {
        Self { text: text.into(), proof: Vec::new() }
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
    pub illustrations: Vec<Illustration>,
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
    /// The parts of one solution in a list, which its prose runs together.
    pub items: Vec<Message>,
    pub panels: Vec<Panel>,
    /// The parts of a solution, which only a saved page shows.
    pub illustrations: Vec<Illustration>,
    pub footer: Option<Message>,
    /// How to read the panels, if they are not those of a grid puzzle.
    pub legend: Option<&'static str>,
}

impl View {
    pub fn of_lines(prose: impl IntoIterator<Item = impl Into<Passage>>) -> Box<Self> {
        Box::new(Self {
            is_bare: true,
            prose: prose.into_iter().map(Into::into).collect(),
            ..Self::default()
        })
    }

    /// Puts options in a front end's words, and drops advice that its users cannot take.
    pub fn word(&mut self, spelling: OptionSpelling<'_>) {
        self.prose.retain_mut(|passage| word(&mut passage.text, spelling));
        self.footer.take_if(|footer| !word(footer, spelling));
    }

    pub fn text(&self, colour: bool) -> String {
        let mut text = match &self.scene {
            _ if self.is_bare => String::new(),
            Some(scene) if scene.fits_a_terminal() => {
                format!("{}\n{}", self.caption, terminal(scene, colour))
            }
            scene => {
                format!("{}\n{}", self.caption, scene.as_ref().and_then(answer_alone).unwrap_or_default())
            }
        };
        text.extend(self.prose.iter().map(Passage::to_string));
        text.extend(self.legend.filter(|_| !self.panels.is_empty()).map(|legend| format!("{legend}\n")));
        for Panel { title, scene, passage, illustrations } in &self.panels {
            text.extend(title.iter().map(|title| format!("\n{title}\n")));
            text.extend(scene.fits_a_terminal().then(|| terminal(scene, colour)));
            text += &passage.to_string();
            text.extend(illustrations.iter().map(|part| format!("  {:4}  {}\n", part.title, part.caption)));
        }
        let gap = if self.panels.len() > 1 { "\n" } else { "" };
        text + &self.footer.as_ref().map(|footer| format!("{gap}{footer}\n")).unwrap_or_default()
    }
}

/// Words a message in place. Gives false if that leaves nothing of it.
pub(crate) fn word(message: &mut Message, spelling: OptionSpelling<'_>) -> bool {
    let was_empty = message.is_empty();
    *message = std::mem::take(message).worded(spelling);
    was_empty || !message.is_empty()
}
