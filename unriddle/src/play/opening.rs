//! The start of a game, as it was read.

use std::sync::Arc;

use unriddle_core::{Message, Place};
use unriddle_grid::BoardKind;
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
    /// What a pictured board is made of, and where it lies.
    pub board: Option<(&'static BoardKind, Lattice)>,
    pub photo: Option<Arc<RgbImage>>,
}
