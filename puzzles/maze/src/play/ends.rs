//! Asks for the ends that a maze's text lacks.

use unriddle_core::Error;
use unriddle_play::{Game, GameView, Tool, ToolKind, Touch};

use super::{framed, touched};
use crate::draw;
use crate::formats::ParsedWalls;

const TOOL: &str = "place";

/// Puts the first missing end in the touched cell, if that is open and free.
pub(super) fn place(draft: &mut ParsedWalls, touch: &Touch) -> Result<(), Error> {
    if touch.tool != TOOL {
        return Err(touch.refusal());
    }
    let cell = touched(&draft.walls, touch).filter(|&cell| {
        draft.walls.contains(cell) && draft.entry != Some(cell) && !draft.exits.contains(&cell)
    });
    match draft.entry {
        None => draft.entry = cell,
        Some(_) => draft.exits.extend(cell),
    }
    Ok(())
}

pub(super) fn question(game: Game, draft: &ParsedWalls) -> GameView {
    let scene = draw::unended(&draft.walls, draft.is_matrix, draft.entry, &draft.exits);
    let wanted = if draft.entry.is_none() { "start" } else { "end" };
    GameView {
        tools: vec![Tool::new(ToolKind::Brush, TOOL, format!("Place the {wanted}"))],
        to_do: Some(format!("Touch the {wanted}.")),
        advice: "This maze does not mark its ends. Any open cell will do.",
        ..GameView::new(game, framed(scene, draft.is_matrix))
    }
}
