//! A small picture that goes with a sentence.

use unriddle_scene::Scene;

/// One of a row of small pictures, such as one move of a cube.
#[derive(Clone, Debug)]
pub struct Illustration {
    /// A word or two above it.
    pub title: String,
    /// What it shows, in words that need no picture.
    pub caption: String,
    /// The picture.
    pub scene: Scene,
}
