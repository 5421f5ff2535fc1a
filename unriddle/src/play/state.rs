//! A game, laid out for a page.

use serde::Serialize;
use unriddle_core::{Error, Facts, Message, Place};
use unriddle_play::{Game, Table, Target, Tool, Touch};
use unriddle_render::web::{Drawing, path, rounded};
use unriddle_scene::Shape;

use crate::catalogue::{PLAIN_KINDS, kind_named};

/// Lays out a game of some kind, after the touch if there is one.
pub fn lay(kind: &str, game: Game, is_editing: bool, touch: Option<&Touch>) -> Result<GameState, Error> {
    let kind = &PLAIN_KINDS[kind_named(kind)?];
    let mut table = match kind.play() {
        Some(play) => play(game, is_editing, touch)?,
        None => {
            let scene = kind.parse_text(&game.puzzle)?.draw();
            touch.map_or_else(|| Ok(Table::new(game, scene)), |touch| Err(touch.refusal()))?
        }
    };
    let puzzle = kind.parse_text(&table.game.puzzle);
    let at_fault = puzzle.as_ref().err().into_iter().flat_map(Error::faults).flat_map(|fault| &fault.cells);
    at_fault.for_each(|&cell| table.scene.add(Shape::Ring(table.scene.locate(cell))));
    let caption =
        puzzle.as_ref().map_or_else(|_| kind.info().kind.title.to_owned(), |puzzle| puzzle.caption());
    Ok(GameState::new(table, caption, puzzle.map(|puzzle| puzzle.rules())))
}

/// A table, with what the rules say of its puzzle.
#[derive(Clone, Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct GameState {
    game: Game,
    question: Game,
    caption: String,
    rules: Option<String>,
    /// Why it is no puzzle yet.
    fault: Option<String>,
    drawing: Drawing,
    targets: Vec<Spot>,
    tools: Vec<Tool>,
    advice: &'static str,
    is_finished: bool,
    #[serde(flatten)]
    facts: Facts,
}

#[derive(Clone, Debug, Serialize)]
struct Spot {
    place: Place,
    centre: [f64; 2],
    #[serde(skip_serializing_if = "String::is_empty")]
    outline: String,
    label: String,
}

impl GameState {
    fn new(table: Table, caption: String, rules: Result<String, Error>) -> Self {
        let Table { game, question, scene, targets, tools, advice, is_finished, facts } = table;
        let spot = |Target { place, centre, outline, label }| Spot {
            place,
            centre: [centre.x, centre.y].map(rounded),
            outline: path(&outline),
            label,
        };
        // A place in a text that the player never sees would only confuse, and a game has no options to set.
        let fault = rules.as_ref().err().map(|error| {
            let error = error.clone().worded(&|_, _| None);
            let messages = error.faults().iter().map(|fault| &fault.message).take(4).chain(error.advice());
            messages.map(Message::as_str).collect::<Vec<_>>().join("; ")
        });
        let (drawing, targets, rules) =
            (Drawing::of(&scene), targets.into_iter().map(spot).collect(), rules.ok());
        Self { game, question, caption, rules, fault, drawing, targets, tools, advice, is_finished, facts }
    }
}
