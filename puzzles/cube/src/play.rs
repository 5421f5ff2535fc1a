//! A cube under the player's finger.

use serde_json::json;
use unriddle_core::{Code, Error, facts};
use unriddle_play::{Game, GameView, Play, Tool, ToolKind, Touch};

use crate::sentences::sentence;
use crate::{Colour, Cube, Face, Move, Moves, draw, editor};

/// Each move comes with a picture's worth of stickers.
const MOST_MOVES: usize = 5_000;

impl Play for Cube {
    /// In colours, which the text form's face letters would lose.
    fn to_draft(&self) -> String {
        format!("cube/{}", letters(self))
    }

    fn play(game: Game, is_editing: bool, touch: Option<&Touch>) -> Result<GameView, Error> {
        let moves = game.attempt.parse::<Moves>()?;
        if moves.as_slice().len() > MOST_MOVES {
            return Err(Code::Limit.error(format!("at most {MOST_MOVES} moves can be played")));
        }
        if is_editing {
            return editor::painted(&game.puzzle, &moves, touch);
        }
        turned(unchecked(&game.puzzle)?, &moves, touch)
    }
}

fn letters(cube: &Cube) -> String {
    cube.stickers.iter().map(|colour| colour.letter()).collect()
}

/// Stickers that need be no real cube's.
fn unchecked(text: &str) -> Result<Cube, Error> {
    let colour = |letter| Colour::ALL.into_iter().find(|colour| colour.letter() == letter);
    let colours = text.trim_start_matches("cube/").chars().map(colour).collect::<Option<Vec<_>>>();
    colours
        .and_then(|colours| colours.try_into().ok())
        .map_or_else(|| text.parse(), |stickers| Ok(Cube { stickers }))
}

/// The key `turns` tells an animation of each move, and `start` has the stickers before the first.
fn turned(start: Cube, moves: &Moves, touch: Option<&Touch>) -> Result<GameView, Error> {
    let more: Moves = match touch {
        Some(touch) if touch.parts().0 == "turn" => touch.parts().1.parse()?,
        Some(touch) => return Err(touch.refusal()),
        None => Moves::default(),
    };
    let moves: Moves = moves.as_slice().iter().chain(more.as_slice()).copied().collect();
    let (mut cube, mut turns) = (start.clone(), Vec::new());
    for turn in moves.as_slice() {
        turn.apply(&mut cube.stickers);
        let (axis, layers, quarters) = turn.motion();
        turns.push(json!({"move": turn.to_string(), "axis": axis, "layers": layers, "quarters": quarters, "stickers": letters(&cube), "sentence": sentence(*turn, &cube)}));
    }
    let button = |(face, quarters): (Face, u8)| {
        let (turn, letter) = (Move::turn(face, quarters), face.letter());
        let key = if quarters == 1 { letter.to_ascii_lowercase() } else { letter };
        Tool::new(ToolKind::Button, format!("turn:{turn}"), turn).on([key])
    };
    let game = Game { puzzle: start.to_draft(), attempt: moves.to_string(), ..Game::default() };
    Ok(GameView {
        question: Game { puzzle: cube.to_draft(), ..Game::default() },
        tools: [1, 3]
            .into_iter()
            .flat_map(|quarters| Face::ALL.map(|face| (face, quarters)))
            .map(button)
            .collect(),
        advice: "Drag to look around. R turns the right face clockwise, and R' turns it back.",
        is_finished: cube.is_solved(),
        facts: facts([("start", letters(&start).into()), ("turns", turns.into())]),
        ..GameView::new(game, draw::net(&cube, &[]))
    })
}
