//! A game, laid out for a page.

use serde_json::{Value, json};
use unriddle_core::Error;
use unriddle_play::{Game, GameView, Target, Touch};
use unriddle_render::web::{Drawing, path, rounded};
use unriddle_scene::Shape;

use crate::catalogue::{CATALOGUE, kind_named};
use crate::varieties;

/// Lays out a game of some kind, after the touch if there is one, with what the rules say of its puzzle.
pub fn lay(kind: &str, game: Game, is_editing: bool, touch: Option<&Touch>) -> Result<Value, Error> {
    let kind = &CATALOGUE[kind_named(kind)?];
    let mut view = match kind.play() {
        Some(play) => play(game, is_editing, touch)?,
        None => {
            let scene = kind.parse_text(&game.puzzle)?.draw();
            touch.map_or_else(|| Ok(GameView::new(game, scene)), |touch| Err(touch.refusal()))?
        }
    };
    let puzzle = kind.parse_text(&view.game.puzzle);
    let (to_do, perhaps_to_do) = if puzzle.is_err() { (view.to_do, None) } else { (None, view.to_do) };
    let error = puzzle.as_ref().err().filter(|_| to_do.is_none());
    let at_fault = error.into_iter().flat_map(Error::faults).flat_map(|fault| &fault.cells);
    at_fault.for_each(|&cell| view.scene.add(Shape::Ring(view.scene.locate(cell))));
    let (caption, rules) = view.alias.or(puzzle.as_ref().ok().map(|it| (it.caption(), it.rules()))).unzip();
    let variety = varieties::name_of(kind.info().kind.name, &view.game.puzzle);
    let title = varieties::Variety::named(variety).map_or(kind.info().kind.title, |variety| variety.title);
    let target = |Target { place, centre, outline, label }: &Target| {
        let mut keys = json!({"place": place, "centre": ([centre.x, centre.y].map(rounded)), "label": label});
        if !outline.is_empty() {
            keys["outline"] = path(outline).into();
        }
        keys
    };
    let mut all = json!({
        "game": view.game,
        "question": view.question,
        "caption": caption.unwrap_or_else(|| title.to_owned()),
        "variety": variety,
        "rules": rules,
        "fault": puzzle.err().map(fault),
        "toDo": to_do,
        "perhapsToDo": perhaps_to_do,
        "drawing": Drawing::of(&view.scene),
        "tools": view.tools,
        "advice": view.advice,
        "isFinished": view.is_finished,
    });
    // `json!` would copy them, and there may be ten thousand.
    all["targets"] = view.targets.iter().map(target).collect();
    view.facts.into_iter().for_each(|(key, value)| all[key] = value);
    Ok(all)
}

/// Why a game is no puzzle yet. Its player has no options, and never sees the text that a position is in.
fn fault(error: Error) -> String {
    let error = error.worded(&|_, _| None);
    let messages = error.faults().iter().map(|fault| &fault.message).take(4).chain(error.advice());
    messages.map(|message| message.as_str()).collect::<Vec<_>>().join("; ")
}
