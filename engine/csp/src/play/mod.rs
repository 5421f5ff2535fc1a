//! Playing and editing a grid puzzle by touch, for any whose text has a character for each cell of its scene.

mod grid;
mod marks;
mod tools;

pub use grid::{Drawing, GridText};
use marks::PlayerMarks;
pub use marks::written;
use unriddle_core::reasoning::{Attempt, Notation, Style};
use unriddle_core::{Cell, Error, Place, facts, symbol};
use unriddle_play::{Game, GameView, Target, Touch};
use unriddle_scene::geometry::middle;

/// Lays a game out after a touch. `drawing` is told whether the puzzle is being edited.
pub fn play(
    mut game: Game,
    is_editing: bool,
    touch: Option<&Touch>,
    drawing: fn(&GridText, &Style, bool) -> Result<Drawing, Error>,
) -> Result<GameView, Error> {
    let (mut source, mut style) = (GridText::read(&game.puzzle)?, Style::default());
    style.colours.clone_from(&game.colours);
    let mut drawn = drawing(&source, &style, is_editing)?;
    let (size, notation) =
        (drawn.size(), if drawn.sign.is_some() { Notation::Marks } else { Notation::Numbers });
    let mut attempt = match game.attempt.as_bytes() {
        [] => Attempt::blank(size),
        text => unriddle_text::attempt::parse(text, size, notation, &[], &[])?,
    };
    if let Some(touch) = touch {
        tools::apply(touch, is_editing, &drawn, &mut source, &mut attempt)?;
        drawn = drawing(&source, &style, is_editing)?;
    }
    let marks = PlayerMarks::new(&drawn, &source, attempt);
    (game.puzzle, game.attempt) = (source.text(), written(&marks.attempt, notation));
    let targets = source.cells.cells().filter(|&cell| drawn.is_used(cell)).map(|cell| Target {
        place: drawn.place(cell),
        centre: middle(cell),
        outline: Vec::new(),
        label: label(&drawn, &source, &marks, cell),
    });
    // A number that is put in one of these may be meant as print or as the player's.
    let blanks = marks.empty_cells().map(|cell| middle(drawn.scene.locate(cell))).map(|at| vec![at.x, at.y]);
    let blanks = (is_editing && drawn.sign.is_none()).then(|| blanks.collect::<Vec<_>>());
    Ok(GameView {
        facts: blanks.map(|blanks| facts([("blanks", blanks.into())])).unwrap_or_default(),
        question: Game { attempt: written(&marks.claims(), notation), ..game.clone() },
        targets: targets.collect(),
        tools: tools::offered(&drawn, is_editing),
        advice: tools::advice(&drawn, is_editing),
        is_finished: marks.is_finished(),
        ..GameView::new(game, marks.scene())
    })
}

fn label(drawn: &Drawing, source: &GridText, marks: &PlayerMarks<'_>, cell: Cell) -> String {
    let (place, printed) = (drawn.place(cell), char::from(source.cells[cell]));
    let Some(own) = place.cell(drawn.size()) else {
        let clue = if printed == symbol(0) { "no clue".to_owned() } else { format!("clue {printed}") };
        return match place {
            Place { row: ..0, column } => format!("Above column {}, {clue}", column + 1),
            Place { row, column: ..0 } => format!("Left of row {}, {clue}", row + 1),
            Place { row, column } if row > column => format!("Below column {}, {clue}", column + 1),
            Place { row, .. } => format!("Right of row {}, {clue}", row + 1),
        };
    };
    let region = drawn.sign.map(|_| format!("region {printed}, ")).unwrap_or_default();
    format!("Row {}, column {}, {region}{}", own.row + 1, own.column + 1, marks.describe(own))
}
