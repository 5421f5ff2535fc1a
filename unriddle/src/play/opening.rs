//! The start of a game, as it was read.

use std::sync::Arc;

use serde_json::{Value, json};
use unriddle_core::{Error, Place};
use unriddle_media::RgbImage;
use unriddle_play::Game;
use unriddle_render::straightened;
use unriddle_scene::geometry::Lattice;

use super::display::data_url;
use crate::Response;

/// How many cells of the page are shown around a board: room for its clues, and a margin.
const BORDER: f32 = 1.5;

#[derive(Clone, Debug, Default)]
pub(crate) struct Opening {
    /// None for a puzzle that lives only in its picture.
    pub game: Option<Game>,
    /// The picture of such a puzzle, where the file has other pages too.
    pub page: Option<Arc<RgbImage>>,
    pub doubts: Vec<Place>,
    pub notes: Vec<String>,
    pub board: Option<Lattice>,
    pub photo: Option<Arc<RgbImage>>,
}

impl Opening {
    pub fn with_photo(self, photo: Arc<RgbImage>) -> Self {
        Self { photo: Some(photo), ..self }
    }

    pub fn into_response(self, kind: &'static str) -> Response {
        Response { notes: self.notes.clone(), opening: Some(Box::new(self)), ..Response::ok(Some(kind)) }
    }

    pub fn to_json(&self) -> Result<Value, Error> {
        let seen = self.photo.as_ref().zip(self.board.as_ref());
        let url = seen.map(|(photo, board)| data_url(&straightened(photo, board, BORDER))).transpose()?;
        let photo = url.map(|url| json!({"url": url, "border": BORDER}));
        let page = self.page.as_deref().map(data_url).transpose()?;
        Ok(json!({"game": self.game, "doubts": self.doubts, "photo": photo, "page": page}))
    }
}
