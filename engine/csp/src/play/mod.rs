//! Playing and editing a grid puzzle by touch, for any whose text has a character for each cell of its scene.

mod marks;
mod tools;

use marks::Pencil;
pub use marks::written;
use unriddle_core::reasoning::{Attempt, Notation, Style};
use unriddle_core::{Cell, Error, Grid, Place, facts, symbol, value_of};
use unriddle_play::{Game, Table, Target, Tool, Touch};
use unriddle_scene::geometry::middle;
use unriddle_scene::{Scene, Sign};

const LARGEST_SIDE: usize = 26;

/// A puzzle's text, which may break the rules.
pub struct Sheet {
    /// The header.
    pub header: String,
    /// The characters of the rows, in ASCII.
    pub cells: Grid,
}

/// What a kind makes of a [`Sheet`].
pub struct Sketch {
    /// The bare puzzle, with a cell for each of the sheet's.
    pub scene: Scene,
    /// What the player places, unless that is numbers.
    pub sign: Option<Sign>,
    /// How many of those signs a solution has.
    pub signs: usize,
    /// The tools that edit it, unless it is made of numbers. `print:A` writes a character, and `header:TEXT` the header.
    pub editors: Vec<Tool>,
}

impl Sketch {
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

impl Sheet {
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

/// Lays a game out after a touch. `sketch` is told whether the puzzle is being edited.
pub fn play(
    mut game: Game,
    is_editing: bool,
    touch: Option<&Touch>,
    sketch: fn(&Sheet, &Style, bool) -> Result<Sketch, Error>,
) -> Result<Table, Error> {
    let (mut sheet, mut style) = (Sheet::read(&game.puzzle)?, Style::default());
    style.colours.clone_from(&game.colours);
    let mut drawn = sketch(&sheet, &style, is_editing)?;
    let (size, notation) =
        (drawn.size(), if drawn.sign.is_some() { Notation::Marks } else { Notation::Numbers });
    let mut attempt = match game.attempt.as_bytes() {
        [] => Attempt::blank(size),
        text => unriddle_text::attempt::parse(text, size, notation, &[], &[])?,
    };
    if let Some(touch) = touch {
        tools::apply(touch, is_editing, &drawn, &mut sheet, &mut attempt)?;
        drawn = sketch(&sheet, &style, is_editing)?;
    }
    let pencil = Pencil::new(&drawn, &sheet, attempt);
    (game.puzzle, game.attempt) = (sheet.text(), written(&pencil.attempt, notation));
    let targets = sheet.cells.cells().filter(|&cell| drawn.is_used(cell)).map(|cell| Target {
        place: drawn.place(cell),
        centre: middle(cell),
        outline: Vec::new(),
        label: label(&drawn, &sheet, &pencil, cell),
    });
    // A number that is put in one of these may be meant as print or as the player's.
    let blanks = pencil.empty_cells().map(|cell| middle(drawn.scene.locate(cell))).map(|at| vec![at.x, at.y]);
    let blanks = (is_editing && drawn.sign.is_none()).then(|| blanks.collect::<Vec<_>>());
    Ok(Table {
        facts: blanks.map(|blanks| facts([("blanks", blanks.into())])).unwrap_or_default(),
        question: Game { attempt: written(&pencil.claims(), notation), ..game.clone() },
        targets: targets.collect(),
        tools: tools::offered(&drawn, is_editing),
        advice: tools::advice(&drawn, is_editing),
        is_finished: pencil.is_finished(),
        ..Table::new(game, pencil.scene())
    })
}

fn label(drawn: &Sketch, sheet: &Sheet, pencil: &Pencil<'_>, cell: Cell) -> String {
    let (place, printed) = (drawn.place(cell), char::from(sheet.cells[cell]));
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
    format!("Row {}, column {}, {region}{}", own.row + 1, own.column + 1, pencil.describe(own))
}
