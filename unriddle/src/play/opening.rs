//! The start of a game, as it was read.

use std::sync::Arc;

use unriddle_core::{Message, Place};
use unriddle_media::RgbImage;
use unriddle_play::Game;
use unriddle_scene::geometry::Lattice;

#[derive(Clone, Debug, Default)]
pub(crate) struct Opening {
    /// None for a puzzle that lives only in its picture.
    pub game: Option<Game>,
    /// The picture of such a puzzle, where the file has other pages too.
    pub page: Option<Arc<RgbImage>>,
    pub doubts: Vec<Place>,
    pub notes: Vec<Message>,
    pub board: Option<Lattice>,
    pub photo: Option<Arc<RgbImage>>,
}
