//! Painting a cube's net.

use unriddle_core::wording::capitalised;
use unriddle_core::{Error, IndirectSort};
use unriddle_play::{Game, GameView, Play, Target, Tool, ToolKind, Touch};
use unriddle_scene::geometry::middle;

use crate::draw::{self, PAINTS};
use crate::geometry::sticker_name;
use crate::play::unchecked;
use crate::{Colour, Moves};

pub(crate) fn painted(text: &str, moves: &Moves, touch: Option<&Touch>) -> Result<GameView, Error> {
    let mut cube = unchecked(text)?.turned(moves);
    let name = |colour: Colour| format!("paint:{colour}");
    if let Some(touch) = touch {
        let colour = Colour::ALL
            .into_iter()
            .find(|&colour| name(colour) == touch.tool)
            .ok_or_else(|| touch.refusal())?;
        let at = touch.cell(&draw::net(&cube, &[]));
        if let Some(sticker) = draw::cells().position(|cell| Some(cell) == at) {
            cube.stickers[sticker] = colour;
        }
    }
    let mut targets: Vec<Target> = (draw::cells().enumerate())
        .map(|(sticker, cell)| Target {
            // As a scan's doubts are: the face, and the sticker on it.
            place: unriddle_core::Cell::nth(sticker, 9).into(),
            centre: middle(cell),
            outline: Vec::new(),
            label: format!("{}, {}", capitalised(&sticker_name(sticker)), cube.stickers[sticker]),
        })
        .collect();
    targets
        .indirect_sort_by(|a, b| a.centre.y.total_cmp(&b.centre.y).then(a.centre.x.total_cmp(&b.centre.x)));
    let brush = |colour: Colour| {
        let keys = [colour.letter(), colour.letter().to_ascii_lowercase()];
        let tool = Tool::new(ToolKind::Brush, name(colour), capitalised(&colour.to_string()));
        tool.on(keys).painting(Some(PAINTS[colour as usize]))
    };
    Ok(GameView {
        targets,
        tools: Colour::ALL.map(brush).into(),
        advice: "Choose a colour, then the stickers that have it. The cube is unfolded around its front.",
        ..GameView::new(Game { puzzle: cube.to_draft(), ..Game::default() }, draw::net(&cube, &[]))
    })
}
