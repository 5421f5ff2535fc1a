//! A picture of a puzzle, independent of where it will be shown.
//!
//! A scene is measured in cells, and nearly all shapes sit on whole cells or on the lines between them. That
//! is what lets a terminal draw the same scene as an SVG file does.

use crate::geometry::Point;
use crate::{Cell, Place};

/// Red, green and blue.
pub type Rgb = [u8; 3];

/// The side of each of the [`Shape::Squares`].
pub const SQUARE_SIDE: f32 = 0.72;

/// What a photo has in a cell that a scene is to be drawn over.
#[derive(Clone, Copy, Debug)]
pub struct Ground {
    /// The background.
    pub paper: Rgb,
    /// Whether only light ink would show on it.
    pub is_dark: bool,
    /// Whether the player left small notes.
    pub has_notes: bool,
}

/// A block of whole cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Area {
    /// Its top left cell.
    pub corner: Cell,
    /// Its height.
    pub rows: usize,
    /// Its width.
    pub columns: usize,
}

impl Area {
    /// The block with this top left cell, height and width.
    pub const fn new(corner: Cell, rows: usize, columns: usize) -> Self {
        Self { corner, rows, columns }
    }

    /// Cells as blocks of one row each. Those that follow one another from left to right share a block.
    pub fn joining(cells: impl IntoIterator<Item = Cell>) -> Vec<Self> {
        let mut areas: Vec<Self> = Vec::new();
        for cell in cells {
            match areas.last_mut() {
                Some(last) if cell == Cell::new(last.corner.row, last.corner.column + last.columns) => {
                    last.columns += 1;
                }
                _ => areas.push(cell.into()),
            }
        }
        areas
    }

    /// Its cells, in reading order.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let Cell { row, column } = self.corner;
        Cell::all(self.rows, self.columns).map(move |cell| Cell::new(row + cell.row, column + cell.column))
    }
}

impl From<Cell> for Area {
    fn from(cell: Cell) -> Self {
        Self::new(cell, 1, 1)
    }
}

/// What a mark means. Each renderer has its own way to tell these apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ink {
    /// Part of the puzzle, in a cell that a solver would otherwise fill.
    Given,
    /// Part of the puzzle, never confused with an answer: a clue, a face of a die, a sticker's name.
    Clue,
    /// Part of the solution.
    Answer,
    /// An aid to the eye.
    Faint,
    /// What a step reasons from.
    Premise,
    /// What a step reasons from, set against the rest: a wing's pivot, or the second of two colours.
    Contrast,
    /// What would be true, under a step's supposition.
    Supposed,
    /// What would be false, under a step's supposition.
    Denied,
    /// What a step supposes, and rules out because that leads to a contradiction.
    Refuted,
    /// What a step places.
    Found,
    /// What a step rules out.
    Struck,
}

/// A mark that is not text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    /// A star.
    Star,
    /// A crown.
    Queen,
    /// A cell that is ruled out.
    Cross,
    /// A sun.
    Sun,
    /// A moon.
    Moon,
    /// The whole cell, filled in.
    Filled,
}

/// What a sign between two cells says of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Relation {
    /// The first is the smaller.
    Less,
    /// They are alike.
    Same,
    /// They are not alike.
    Differ,
}

/// What a block says of the runs that start beside it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sums {
    /// The sum of the run below it.
    pub down: Option<u8>,
    /// The sum of the run to its right.
    pub across: Option<u8>,
}

/// Where in a cell one of its candidates is noted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Spot {
    /// The cell.
    pub cell: Cell,
    /// Which candidate, from 0.
    pub slot: u8,
    /// How many a cell has room for.
    pub slots: u8,
}

/// How heavy a line is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    /// Between cells.
    Thin,
    /// Around boxes, regions and boards.
    Heavy,
}

/// One element of a scene.
#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    /// A background colour, which a monochrome picture may leave out.
    Tint(Area, Rgb),
    /// Solid blocks, such as the walls of a maze.
    Solid(Vec<Area>),
    /// A level or upright line, from the top left corner of one cell to that of a later one.
    Rule(Cell, Cell, Weight),
    /// Cells that stand apart, each in its own square, with room for signs in the gaps.
    Squares(Area),
    /// A sign between two neighbouring cells.
    Between([Cell; 2], Relation),
    /// A dashed line just inside the border of some cells.
    Cage(Vec<Cell>),
    /// Cells that belong together, in a grey that a monochrome picture keeps.
    Shade(Vec<Cell>),
    /// A line from corner to corner through two cells and those between them. The first is the upper.
    Diagonal([Cell; 2]),
    /// The length of a run, above the puzzle's own cells or to their left. A highlight takes in its whole clue.
    Run(Cell, u8, Ink),
    /// A grey cell, with the sums of the runs below it and to its right.
    Block(Cell, Sums),
    /// Small text in the top left corner of a cell. Whatever else a scene has in its cells makes way.
    Label(Cell, String),
    /// Text in the middle of a cell.
    Text(Cell, String, Ink),
    /// A sign in the middle of a cell.
    Mark(Cell, Sign, Ink),
    /// One sign in many cells, which keeps the scene of a large board small.
    Marks(Vec<Area>, Sign, Ink),
    /// A candidate, in small text.
    Note(Spot, String, Ink),
    /// One link of a chain, from a candidate to the one that it settles.
    Arrow(Spot, Spot),
    /// A weak link of a chain, from a candidate to one that cannot be true with it.
    WeakArrow(Spot, Spot),
    /// A line around the cells that a step reasons from.
    Outline(Vec<Cell>),
    /// A line through the middles of neighbouring cells, as part of the solution.
    Route(Vec<Cell>),
    /// A cell that the reader should look at.
    Highlight(Cell),
    /// A ring around a mistake.
    Ring(Cell),
    /// A shape that keeps to no cells, which a terminal cannot show.
    Free(Free),
}

/// A shape between points, for boards whose cells are not squares.
#[derive(Clone, Debug, PartialEq)]
pub enum Free {
    /// A polygon of a background colour.
    Tint(Vec<Point>, Rgb),
    /// A heavy line.
    Wall(Vec<Point>),
    /// A line that is part of the solution.
    Route(Vec<Point>),
    /// A letter around a point.
    Text(Point, String, Ink),
    /// A ring around a mistake at a point.
    Ring(Point),
}

/// Shapes on a sheet of cells, back to front.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scene {
    /// The height, in cells.
    pub rows: usize,
    /// The width, in cells.
    pub columns: usize,
    /// Where the puzzle's own first cell lies, when clues stand around it.
    pub origin: Cell,
    /// Whether the puzzle's own rows and columns are numbered, outside the sheet, for words that name its cells.
    pub is_numbered: bool,
    /// The shapes, back to front.
    pub shapes: Vec<Shape>,
}

impl Scene {
    /// An empty sheet.
    pub fn new(rows: usize, columns: usize) -> Self {
        Self { rows, columns, origin: Cell::new(0, 0), is_numbered: false, shapes: Vec::new() }
    }

    /// Whether it keeps to cells, and is not so large that it would wrap or scroll out of sight in any terminal.
    pub fn fits_a_terminal(&self) -> bool {
        // Two sums take three times the room of a maze's cell.
        let has_blocks = self.shapes.iter().any(|shape| matches!(shape, Shape::Block(..)));
        self.rows <= 250
            && self.columns <= if has_blocks { 33 } else { 100 }
            && !self.shapes.iter().any(|shape| matches!(shape, Shape::Free(_)))
    }

    /// Whether any of its cells has a [`Shape::Label`].
    pub fn has_labels(&self) -> bool {
        self.shapes.iter().any(|shape| matches!(shape, Shape::Label(..)))
    }

    /// Whether its cells stand apart, as [`Shape::Squares`].
    pub fn has_gaps(&self) -> bool {
        self.shapes.iter().any(|shape| matches!(shape, Shape::Squares(_)))
    }

    /// Whether it has [`Shape::Run`]s, and so clues on only two sides.
    pub fn has_runs(&self) -> bool {
        self.shapes.iter().any(|shape| matches!(shape, Shape::Run(..)))
    }

    /// The puzzle's own cells, without the clues beside them.
    pub fn board(&self) -> Area {
        let (origin, sides) = (self.origin, if self.has_runs() { 1 } else { 2 });
        let [rows, columns] = [(self.rows, origin.row), (self.columns, origin.column)]
            .map(|(length, border)| length.saturating_sub(sides * border));
        Area::new(origin, rows, columns)
    }

    /// Adds a shape in front of the others.
    pub fn add(&mut self, shape: Shape) {
        self.shapes.push(shape);
    }

    /// Writes in a cell.
    pub fn text(&mut self, cell: Cell, text: impl ToString, ink: Ink) {
        self.add(Shape::Text(cell, text.to_string(), ink));
    }

    /// Draws the eye to one of the puzzle's own cells, or to a clue beside them.
    pub fn highlight(&mut self, place: impl Into<Place>) {
        self.add(Shape::Highlight(self.locate(place)));
    }

    /// Where on the sheet one of the puzzle's own cells lies, or a clue beside them.
    pub fn locate(&self, place: impl Into<Place>) -> Cell {
        let (Place { row, column }, origin) = (place.into(), self.origin);
        Cell::new(origin.row.saturating_add_signed(row), origin.column.saturating_add_signed(column))
    }

    /// Rules an area into cells: heavy around it and between cells of different groups, thin elsewhere.
    pub fn rule<G: PartialEq>(&mut self, area: Area, group: impl Fn(Cell) -> G) {
        let Area { corner, rows, columns } = area;
        for level in [true, false] {
            let (lines, length) = if level { (rows, columns) } else { (columns, rows) };
            let cell = |line: usize, along: usize| {
                let (row, column) = if level { (line, along) } else { (along, line) };
                Cell::new(corner.row + row, corner.column + column)
            };
            for line in 0..=lines {
                let weight = |along| {
                    let inside = line > 0 && line < lines;
                    if inside && group(cell(line - 1, along)) == group(cell(line, along)) {
                        Weight::Thin
                    } else {
                        Weight::Heavy
                    }
                };
                let mut start = 0;
                for run in (0..length).map(weight).collect::<Vec<_>>().chunk_by(PartialEq::eq) {
                    self.add(Shape::Rule(cell(line, start), cell(line, start + run.len()), run[0]));
                    start += run.len();
                }
            }
        }
    }
}
