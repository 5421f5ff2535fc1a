//! Playing and editing any grid puzzle by touch. Each kind of clue has a file with its tools and its spoken words.

mod blank;
mod cages;
mod editor;
mod givens;
mod margins;
mod marks;
mod player;
mod position;
mod regions;
mod rules;
mod signs;
#[cfg(test)]
mod tests;

use editor::Editor;
pub use marks::written;
use player::Player;
use position::Position;
pub use rules::{Referee, Rules, Violation};
use unriddle_core::wording::capitalised;
use unriddle_core::{Cell, Error, Facts, Place};
use unriddle_play::{Game, GameView, Target, Touch};
use unriddle_scene::geometry::{middle, square};
use unriddle_scene::{SQUARE_SIDE, Scene};

use crate::{BoardKind, Clue, ClueKind, Side, Values};

/// Lays a game out, after the touch if there is one.
pub fn play(
    kind: &BoardKind,
    referee: &dyn Referee,
    mut game: Game,
    is_editing: bool,
    touch: Option<&Touch>,
) -> Result<GameView, Error> {
    let mut position = Position::of(kind, &game)?;
    // Pencil marks that are part of the puzzle could not be told from the player's, so it is only looked at.
    if position.board.clues.iter().any(|clue| matches!(clue, Clue::Candidates(..))) {
        let mut scene = position.board.draw_solved(kind, None);
        scene.is_numbered = true;
        return touch.map_or_else(|| Ok(GameView::new(game, scene)), |touch| Err(touch.refusal()));
    }
    let editors = editors(kind);
    let player =
        (!is_editing).then(|| referee.rules_of(&position.board, &position.style)).flatten().map(Player);
    let in_use =
        if is_editing { editors.clone() } else { player.iter().map(|it| it as &dyn Editor).collect() };
    if let Some(touch) = touch {
        let offers =
            |editor: &&&dyn Editor| editor.tools(&position).iter().any(|tool| tool.name == touch.tool);
        in_use.iter().find(offers).ok_or_else(|| touch.refusal())?;
        let at = position.place(touch.at);
        in_use.iter().for_each(|editor| editor.apply(&mut position, touch, at));
    }
    position.board = position.board.sorted();
    position.drop_covered_marks();
    game.puzzle = position.text();
    game.attempt = written(&position.attempt, kind.notation());

    let mut scene = position.bare();
    scene.is_numbered = true;
    in_use.iter().for_each(|editor| editor.draw(&position, &mut scene));
    marks::draw(&position, &mut scene);
    let mut targets = targets(&position, &editors, &scene);
    let mut facts: Facts = in_use.iter().flat_map(|editor| editor.facts(&position, &scene)).collect();
    if is_editing {
        facts.insert("emptyGrids".to_owned(), blank::grids(kind));
    } else if let Some(player) = &player {
        facts.extend(player.highlights(&position, &mut targets));
        game.colours = position.region_colours();
    }
    let ([done, total], size) = (position.progress(), position.board.size());
    let alias = position.alias().map(|name| {
        (format!("{} {size}×{size}", capitalised(name)), referee.in_words(&position.board, &position.style))
    });
    Ok(GameView {
        question: Game { attempt: written(&position.claims(), kind.notation()), ..game.clone() },
        targets,
        tools: in_use.iter().flat_map(|editor| editor.tools(&position)).collect(),
        alias,
        advice: in_use.iter().find_map(|editor| editor.advice(&position)).unwrap_or_default(),
        to_do: in_use.iter().find_map(|editor| editor.to_do(&position.board)),
        is_finished: done == total,
        facts,
        ..GameView::new(game, scene)
    })
}

/// The editors of a genre's clues, and then of what its cells hold.
fn editors<'a>(kind: &BoardKind) -> Vec<&'a dyn Editor> {
    let of_clue = |clue: &ClueKind| -> Option<&'a dyn Editor> {
        match clue {
            ClueKind::Regions => Some(&regions::Regions),
            ClueKind::Stars => Some(&regions::Stars),
            ClueKind::Margin => Some(&margins::Margins),
            ClueKind::Cage => Some(&cages::Cages),
            ClueKind::Less => Some(&signs::Signs),
            _ => None,
        }
    };
    let of_cells: Option<&dyn Editor> = match kind.values {
        Values::Marks(_) => Some(&marks::Corrector),
        // The digits write the labels, and a cage of one cell does the work of a given.
        Values::Numbers if kind.has(ClueKind::Cage) => None,
        _ => Some(&givens::Givens),
    };
    kind.clues.iter().filter_map(of_clue).chain(of_cells).collect()
}

/// Each cell, and each place for a clue beside the grid, with what a screen reader says of it.
fn targets(position: &Position<'_>, editors: &[&dyn Editor], scene: &Scene) -> Vec<Target> {
    let (board, size) = (&position.board, position.board.size());
    let beside = Side::places(size).filter(|_| position.kind.has(ClueKind::Margin));
    let beside = beside.map(|(side, line)| (side.place(line, size), capitalised(&side.beside(line))));
    let name = |cell: Cell| (cell.into(), format!("Row {}, column {}", cell.row + 1, cell.column + 1));
    let mut named: Vec<(Place, String)> = board.givens.cells().map(name).chain(beside).collect();
    named.sort_unstable();
    let has_gaps = scene.has_gaps();
    let target = |(place, name): (Place, String)| {
        let clues = editors.iter().filter_map(|editor| editor.describe(board, place));
        let contents = place.cell(size).map(|cell| marks::describe(position, cell));
        let label = [name].into_iter().chain(clues).chain(contents).collect::<Vec<_>>().join(", ");
        let centre = middle(scene.locate(place));
        // The cursor follows the outline, and must cross no sign.
        let outline = if has_gaps { square(centre, SQUARE_SIDE / 2.0).to_vec() } else { Vec::new() };
        Target { place, centre, outline, label }
    };
    named.into_iter().map(target).collect()
}
