//! A maze under the player's finger: placing its ends, walking it, drawing its walls, and being helped.

mod arrows;
mod editor;
mod ends;
mod pointing;
#[cfg(test)]
mod tests;
mod walk;

pub use pointing::Pointing;
use serde_json::json;
use unriddle_core::wording::counted;
use unriddle_core::{Cell, Code, Error, facts};
use unriddle_play::{Game, GameView, Play, Tool, ToolKind, Touch};
use unriddle_scene::{Scene, Shape, Weight};
pub use walk::{Walk, walked};

use crate::draw::{self, Extras};
use crate::{Format, Grid, Maze, Walls};

/// The editor has an element for each cell. This many take in a maze of any grade.
const MOST_CELLS_EDITED: usize = 5_000;
/// Room for a maze of 300×300 as a matrix, and for 300 rings.
const MOST_CELLS_SHOWN: usize = 400_000;

impl Play for Maze {
    /// The drawing of a game in play has no route, and so lasts as long as the walls do. The key `walk` has the route.
    fn play(mut game: Game, is_editing: bool, mut touch: Option<&Touch>) -> Result<GameView, Error> {
        let mut maze = match game.puzzle.parse::<Self>() {
            Ok(maze) => maze,
            Err(error) => {
                let mut draft = Format::unended_text(&game.puzzle).ok_or(error)?;
                expect_to_show(&draft.walls)?;
                touch.take().map(|touch| ends::place(&mut draft, touch)).transpose()?;
                game.puzzle = draft.text();
                let Ok(maze) = game.puzzle.parse::<Self>() else { return Ok(ends::question(game, &draft)) };
                game.puzzle = maze.to_draft();
                maze
            }
        };
        expect_to_show(&maze.walls)?;
        let is_editable = size(&maze.walls) <= MOST_CELLS_EDITED;
        if is_editing && let Some(touch) = touch.take() {
            maze = editor::edited(&maze, touch)?;
            (game.puzzle, game.attempt) = (maze.to_draft(), String::new());
        }
        let walk = walked(&maze, &game.attempt, None, touch.cloned().as_slice())?;
        game.attempt.clone_from(&walk.attempt);
        let mut view = GameView::new(game, framed(draw::scene(&maze, Extras::default()), maze.is_matrix()));
        view.facts = facts([("caption", caption(&maze.walls).into())]);
        if !is_editing {
            view.facts.extend(facts([("walk", json!(walk)), ("isEditable", is_editable.into())]));
        }
        Ok(match (is_editing, is_editable) {
            (true, true) => editor::laid(&maze, view),
            (true, false) => GameView { advice: "This maze is too large to edit here.", ..view },
            (false, _) => GameView {
                tools: vec![Tool::new(ToolKind::Pawn, "walk", "Walk")],
                advice: "Drag the dot, or use the arrow keys. Tap your route to go back. Drag elsewhere to look around, and pinch to zoom.",
                is_finished: walk.is_finished,
                ..view
            },
        })
    }
}

/// The usual caption is too long for a phone's heading.
fn caption(walls: &Walls) -> String {
    match walls.grid() {
        Grid::Square => format!("Maze, {}×{}", walls.columns(), walls.rows()),
        Grid::Hex => format!("Hex maze, {}×{}", walls.columns(), walls.rows()),
        Grid::Circle => format!("Maze, {}", counted(walls.rows(), "ring")),
    }
}

fn size(walls: &Walls) -> usize {
    (0..walls.rows()).map(|row| walls.tiling().row(row).len()).sum()
}

fn expect_to_show(walls: &Walls) -> Result<(), Error> {
    if size(walls) > MOST_CELLS_SHOWN {
        return Err(Code::Limit.error("this maze is too large to show: the unriddle command can solve it"));
    }
    Ok(())
}

/// A matrix has no border of its own, and would run into the page.
fn framed(mut scene: Scene, is_matrix: bool) -> Scene {
    let corners = [(0, 0), (0, scene.columns), (scene.rows, 0), (scene.rows, scene.columns)]
        .map(|(row, column)| Cell::new(row, column));
    let sides = [(0, 1), (0, 2), (1, 3), (2, 3)]
        .map(|(from, to)| Shape::Rule(corners[from], corners[to], Weight::Thin));
    scene.shapes.extend(sides.into_iter().filter(|_| is_matrix));
    scene
}

fn nearest<T>(items: impl Iterator<Item = T>, distance: impl Fn(&T) -> f32) -> Option<T> {
    items.min_by(|a, b| distance(a).total_cmp(&distance(b)))
}

/// The cell under a touch, masked or not.
fn touched(walls: &Walls, touch: &Touch) -> Option<Cell> {
    let cell = walls.tiling().cell_near(touch.point());
    ((walls.tiling().middle(cell) - touch.point()).length() < 1.0).then_some(cell)
}
