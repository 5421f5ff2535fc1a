//! Playing and editing any grid puzzle by touch. Each kind of clue has a file with its tools and its spoken words.

mod blank;
mod blocks;
mod cages;
mod editor;
mod givens;
mod highlights;
mod margins;
mod marks;
mod notes;
mod player;
mod position;
mod regions;
mod rules;
mod runs;
mod signs;
mod switches;
mod targets;
#[cfg(test)]
mod tests;
mod toolsets;

use editor::Editor;
pub use marks::written;
use player::Player;
use position::Position;
use rules::Rules;
pub use rules::{Referee, Rule, Violation};
use unriddle_core::Error;
use unriddle_core::wording::capitalised;
use unriddle_play::{Game, GameView, Touch};

use crate::{BoardKind, Clue};

/// Lays a game out, after the touch if there is one.
pub fn play(
    kind: &BoardKind,
    referee: &dyn Referee,
    game: Game,
    is_editing: bool,
    touch: Option<&Touch>,
) -> Result<GameView, Error> {
    let position = Position::of(kind, &game)?;
    // Pencil marks that are part of the puzzle could not be told from the player's, so it is only looked at.
    if position.board.clues.iter().any(|clue| matches!(clue, Clue::Candidates(..))) {
        let mut scene = position.board.draw_solved(kind, None);
        scene.is_numbered = true;
        return touch.map_or_else(|| Ok(GameView::new(game, scene)), |touch| Err(touch.refusal()));
    }
    if is_editing { edited(position, referee, game, touch) } else { played(position, referee, game, touch) }
}

fn edited(
    mut position: Position<'_>,
    referee: &dyn Referee,
    game: Game,
    touch: Option<&Touch>,
) -> Result<GameView, Error> {
    let (editors, before) = (toolsets::editors(position.kind), position.board.clone());
    match touch {
        Some(touch) if touch.parts().0 == "empty" => position = blank::asked(&position, touch)?,
        Some(touch) => toolsets::apply(&editors, &mut position, touch)?,
        None => {}
    }
    position.board = position.board.sorted();
    if position.board != before {
        position.ruled_out.clear();
    }
    let mut view = laid(&mut position, referee, game, &editors);
    view.targets = targets::all(&position, &view.scene, true);
    view.facts.insert("toolSets".to_owned(), toolsets::described(&editors, &position, &view.tools));
    view.facts.insert("isPlain".to_owned(), matches!(position.board.clues[..], [Clue::Boxes(_)]).into());
    view.facts.insert("emptySizes".to_owned(), blank::sizes(&position));
    Ok(view)
}

fn played(
    mut position: Position<'_>,
    referee: &dyn Referee,
    mut game: Game,
    touch: Option<&Touch>,
) -> Result<GameView, Error> {
    let player = Rules::of(referee, &position).map(Player);
    let in_use: Vec<&dyn Editor> = player.iter().map(|player| player as &dyn Editor).collect();
    if let Some(touch) = touch {
        toolsets::apply(&in_use, &mut position, touch)?;
    }
    if player.is_some() {
        game.colours = position.region_colours();
    }
    let mut view = laid(&mut position, referee, game, &in_use);
    view.targets = targets::all(&position, &view.scene, false);
    if let Some(player) = &player {
        view.facts.extend(highlights::of(&player.0, &position, &view.scene, &mut view.targets));
        view.question.attempt = written(&notes::claims(&player.0, &position), position.kind.notation());
        view.is_finished = player.has_finished(&position);
    }
    Ok(view)
}

/// What playing and editing have in common.
fn laid(
    position: &mut Position<'_>,
    referee: &dyn Referee,
    mut game: Game,
    in_use: &[&dyn Editor],
) -> GameView {
    position.drop_covered_marks();
    let position = &*position;
    (game.puzzle, game.attempt) = (position.text(), position.marks());
    let mut scene = position.bare();
    scene.is_numbered = true;
    in_use.iter().for_each(|editor| editor.draw(position, &mut scene));
    marks::draw(position, &mut scene);
    let Position { board, style, .. } = position;
    let caption = |name| format!("{} {}", capitalised(name), board.extent());
    GameView {
        tools: toolsets::tools(in_use, position),
        alias: position.alias().map(|name| (caption(name), referee.in_words(board, style))),
        advice: in_use
            .iter()
            .filter(|editor| editor.leads(board))
            .find_map(|editor| editor.advice(position))
            .unwrap_or_default(),
        to_do: in_use.iter().find_map(|editor| editor.to_do(board)),
        facts: in_use.iter().flat_map(|editor| editor.facts(position, &scene)).collect(),
        ..GameView::new(game, scene)
    }
}
