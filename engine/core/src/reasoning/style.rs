//! The words and colours that the player knows a puzzle by.

use unriddle_scene::Rgb;

use crate::symbol;

/// How answers are put. The default uses the text form's own words, and has no pictures.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Style {
    /// Which of the kind's names the player used, such as `queens`.
    pub name: Option<&'static str>,
    /// Each cell's colour in the player's picture, in reading order. Empty if there is no picture.
    pub colours: Vec<Rgb>,
    /// How the player's picture writes each value from 1. Empty if as the text form does.
    pub spelling: Vec<String>,
    /// Whether steps and reviews come with pictures.
    #[doc(hidden)]
    pub has_pictures: bool,
}

impl Style {
    /// A value as the player writes it.
    pub fn spell(&self, value: u8) -> String {
        let own = usize::from(value).checked_sub(1).and_then(|index| self.spelling.get(index));
        own.cloned().unwrap_or_else(|| symbol(value).to_string())
    }
}
