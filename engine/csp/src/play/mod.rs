//! Playing and editing a grid puzzle by touch, for any whose text has a character for each cell of its scene.

mod marks;
mod tools;

use marks::PlayerMarks;
pub use marks::written;
use unriddle_core::reasoning::{Attempt, Notation, Style};
use unriddle_core::{Cell, Error, Grid, Place, facts, symbol, value_of};
use unriddle_play::{Game, Table, Target, Tool, Touch};
use unriddle_scene::geometry::middle;
use unriddle_scene::{Scene, Sign};

const LARGEST_SIDE: usize = 26;

/// A puzzle's text, which may break the rules.
pub struct GridText {
    /// The header.
    pub header: String,
    /// The characters of the rows, in ASCII.
    pub cells: Grid,
}

/// What a kind makes of a [`GridText`].
pub struct Drawing {
    /// The bare puzzle, with a cell for each of the grid's.
    pub scene: Scene,
    /// What the player places, unless that is numbers.
    pub sign: Option<Sign>,
    /// How many of those signs a solution has.
    pub signs: usize,
    /// The tools that edit it, unless it is made of numbers. `print:A` writes a character, and `header:TEXT` the header.
    pub editors: Vec<Tool>,
}

impl Drawing {
    /// A puzzle of numbers.
    pub fn of_numbers(scene: Scene) -> Self {
        Self { scene, sign: None, signs: 0, editors: Vec::new() }
    }

    fn size(&self) -> usize {
        self.scene.rows - 2 * self.scene.origin.row
    }

    fn place(&self, cell: Cell) -> Place {
        let origin = self.scene.origin;
        Place::new(cell.row as isize - origin.row as isize, cell.column as isize - origin.column as isize)
    }

    /// The cell of the scene that is one of the puzzle's own, or the place of a clue.
    fn is_used(&self, cell: Cell) -> bool {
        let Place { row, column } = self.place(cell);
        [row, column].iter().any(|along| (0..self.size() as isize).contains(along))
    }
}

impl GridText {
    fn read(text: &str) -> Result<Self, Error> {
        let (header, rows) = text.split_once('/').unwrap_or((text, ""));
        let cells = Grid::from_values(rows.bytes().filter(|&byte| byte != b'/').collect());
        let is_plain = rows.bytes().all(|byte| byte.is_ascii_graphic());
        let cells = cells.filter(|cells| is_plain && (1..=LARGEST_SIDE).contains(&cells.size()));
        Ok(Self {
            header: header.to_owned(),
            cells: cells.ok_or_else(|| Error::new("this is not a square grid"))?,
        })
    }

    fn text(&self) -> String {
        format!("{}/{}", self.header, self.cells.rows_with(char::from).join("/"))
    }

    /// The characters as values, where 0 is a blank.
    pub fn values(&self) -> Grid {
        Grid::from_fn(self.cells.size(), |cell| value_of(self.cells[cell].into()).unwrap_or(0))
    }
}

/// Lays a game out after a touch. `drawing` is told whether the puzzle is being edited.
pub fn play(
    mut game: Game,
    is_editing: bool,
    touch: Option<&Touch>,
    drawing: fn(&GridText, &Style, bool) -> Result<Drawing, Error>,
) -> Result<Table, Error> {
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
    Ok(Table {
        facts: blanks.map(|blanks| facts([("blanks", blanks.into())])).unwrap_or_default(),
        question: Game { attempt: written(&marks.claims(), notation), ..game.clone() },
        targets: targets.collect(),
        tools: tools::offered(&drawn, is_editing),
        advice: tools::advice(&drawn, is_editing),
        is_finished: marks.is_finished(),
        ..Table::new(game, marks.scene())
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
