//! A response with its view, as data for a page.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Value, json};
use unriddle_core::{Error, Extent, Place};
use unriddle_grid::text::draft;
use unriddle_media::{RgbImage, encode_jpeg, shrunk};
use unriddle_render::straightened;
use unriddle_render::web::Drawing;
use unriddle_scene::geometry::Lattice;
use unriddle_vision::extended;

use super::Opening;
use crate::Response;
use crate::view::{Panel, Passage, View};

const JPEG_QUALITY: u8 = 80;
const LONGEST_SIDE: u32 = 1600;
/// How many cells of the page are kept beyond where a drawing has its clues, since a picture's may stand further out.
const SLACK: usize = 2;

/// The response's JSON keys, with `opening`, `recording` or `view` where it has those.
pub fn display(response: &Response) -> Result<Value, Error> {
    let mut all = json!(response);
    if let Some(opening) = &response.opening {
        all["opening"] = opened(opening)?;
    } else if let Some(recording) = recording(response) {
        all["recording"] = recording;
    } else if let Some(view) = &response.view {
        all["view"] = shown(view)?;
    }
    Ok(all)
}

/// A response's search as the player takes it, if that was recorded.
pub fn recording(response: &Response) -> Option<Value> {
    response.recording.as_deref().map(|recording| json!(recording))
}

fn shown(view: &View) -> Result<Value, Error> {
    let passage = |Passage { text, proof }: &Passage| json!({"text": text, "proof": proof});
    let panel = |panel: &Panel| json!({"title": panel.title, "drawing": Drawing::of(&panel.scene), "passage": passage(&panel.passage)});
    let picture = view.painting.as_deref().map(|painting| {
        let url = data_url(&shrunk(painting, LONGEST_SIDE))?;
        Ok::<_, Error>(json!({"url": url, "width": painting.width(), "height": painting.height()}))
    });
    Ok(json!({
        "caption": view.caption,
        "drawing": view.scene.as_ref().filter(|_| view.painting.is_none()).map(Drawing::of),
        "picture": picture.transpose()?,
        "prose": view.prose.iter().map(passage).collect::<Value>(),
        "items": view.items,
        "panels": view.panels.iter().map(panel).collect::<Value>(),
        "footer": view.footer,
    }))
}

pub(super) fn opened(opening: &Opening) -> Result<Value, Error> {
    let photo = match opening {
        Opening { photo: Some(photo), board: Some((kind, lattice)), game: Some(game), .. } => {
            let origin = draft(kind, &game.puzzle)?.origin(kind);
            Some(surroundings(photo, lattice, origin.row.max(origin.column))?)
        }
        _ => None,
    };
    let page = opening.page.as_deref().map(data_url).transpose()?;
    Ok(json!({"game": opening.game, "doubts": opening.doubts, "photo": photo, "page": page}))
}

/// A board's photo from straight above, with a border of cells that takes in clues of this depth.
fn surroundings(photo: &RgbImage, board: &Lattice, depth: usize) -> Result<Value, Error> {
    if !crate::pictures::ARE_READ {
        return Err(crate::pictures::not_read());
    }
    let (border, Extent { rows, columns }) = (if depth == 0 { 1 } else { depth + SLACK }, board.extent());
    let corner = Place::new(-(border as isize), -(border as isize));
    let page = extended(board, corner, Extent::new(rows + 2 * border, columns + 2 * border));
    Ok(json!({"url": data_url(&straightened(photo, &page))?, "border": border}))
}

pub(super) fn data_url(picture: &RgbImage) -> Result<String, Error> {
    if !crate::pictures::ARE_READ {
        return Err(crate::pictures::not_read());
    }
    Ok(format!("data:image/jpeg;base64,{}", BASE64_STANDARD.encode(encode_jpeg(picture, JPEG_QUALITY)?)))
}
