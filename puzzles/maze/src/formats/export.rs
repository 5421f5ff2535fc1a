//! Writes a maze in another program's format, where that can hold it.

use std::io::Write;

use unriddle_core::{
    Cell, Code, Error, Export, Exported, FileFormat, Message, Search, message, option, option_with,
};

use super::pixels;
use super::writer::{MatrixStyle, RowFormat, matrix_rows, write_maze};
use crate::grid::{EAST, Grid, SOUTH, Tiling};
use crate::puzzle::Matrix;
use crate::wall_digit::SIDES;
use crate::walls::named;
use crate::{Maze, Walls, solve};

impl Export for Maze {
    const FORMATS: &'static [FileFormat] = &[
        FileFormat::new("matrix", None, "rows of 0 and 1"),
        FileFormat::new("csv", None, "the same, with commas"),
        FileFormat::new("list", None, "the same, as nested lists"),
        FileFormat::new("blocks", None, "text art in #"),
        FileFormat::new("art", None, "text art in +---+"),
        FileFormat::new("hex", Some("hex"), "an A-Maze-ing file, with a shortest route"),
        FileFormat::new("micromouse", None, "micromouse text"),
        FileFormat::new("map", Some("map"), "a Moving AI map"),
        FileFormat::new("pixels", None, "a PNG file with a pixel for each cell"),
    ];

    fn export(&self, format: &str, search: &mut Search<'_>) -> Result<Exported, Error> {
        if self.walls.grid() != Grid::Square {
            let fault =
                format!("{format} holds only squares, and this maze is on a {} grid", self.walls.grid());
            return Err(Code::Unsupported
                .error(fault)
                .with_advice("read gives it as text, and draw as a picture"));
        }
        let (maze, mut notes) = (self.clone(), Vec::new());
        let mut exported = match RowFormat::named(format) {
            None if format == "pixels" => {
                let file = pixels::write(&thickened(self)?)?;
                Exported::new(move |out| out.write_all(&file))
            }
            None => return Err(Self::no_such_format(format)),
            Some(RowFormat::Matrix(style)) => {
                let (maze, rows) = (thickened(self)?, |maze: &Maze| maze.walls.rows() as u64);
                let [from, to] =
                    [maze.entry(), maze.exits()[0]].map(|end| format!("{},{}", end.row, end.column));
                notes.extend((style == MatrixStyle::Map).then(|| {
                    message!(
                        "A map holds no ends: they are ",
                        option_with("from", from),
                        " ",
                        option_with("to", to),
                        "."
                    )
                }));
                Exported::new(move |out| {
                    (0..)
                        .zip(matrix_rows(&maze))
                        .try_for_each(|(row, cells)| style.write(&cells, row, rows(&maze), out))
                })
            }
            Some(form) => {
                let maze = if maze.is_matrix() {
                    thinned(&maze, &mut notes)
                        .map_err(|error| error.with_advice(format!("{format} needs thin walls")))?
                } else {
                    maze
                };
                let route = (form == RowFormat::Hex).then(|| route_line(&maze, search)).transpose()?;
                Exported::new(move |out: &mut dyn Write| {
                    write_maze(&maze, form, out).expect("the grid is square")?;
                    route.iter().try_for_each(|route| out.write_all(route))
                })
            }
        };
        exported.notes = notes;
        Ok(exported)
    }
}

fn route_line(maze: &Maze, search: &mut Search<'_>) -> Result<Vec<u8>, Error> {
    if let [_, _, ..] = maze.exits() {
        return Err(Code::Unsupported
            .error(format!("hex holds one exit, and this maze has {}", maze.exits().len()))
            .with_advice(message!("choose one with ", option("to"))));
    }
    let mut line = solve::shortest(maze, maze.entry(), search)?.map(|route| route.steps).unwrap_or_default();
    line.iter_mut().for_each(|step| *step = SIDES[usize::from(*step)].1 as u8);
    line.push(b'\n');
    Ok(line)
}

/// As a matrix, with a row and a column for each wall as well.
fn thickened(maze: &Maze) -> Result<Maze, Error> {
    let Some(square) = maze.walls.layout.square().filter(|_| !maze.is_matrix()) else {
        return Ok(maze.clone());
    };
    let mut matrix = Matrix::new(2 * square.columns + 1, 2 * square.rows + 1)?;
    let is_open = |slot, side| maze.walls.passages.has(square.passage(slot, side));
    for row in 0..square.rows {
        let cells = square.row(row).flat_map(|slot| [!maze.walls.is_masked(slot), is_open(slot, EAST)]);
        let below = square.row(row).flat_map(|slot| [is_open(slot, SOUTH), false]);
        matrix.fill(2 * row + 1, &[false].into_iter().chain(cells).collect::<Vec<_>>(), |&is_open| is_open);
        matrix.fill(2 * row + 2, &[false].into_iter().chain(below).collect::<Vec<_>>(), |&is_open| is_open);
    }
    let doubled = |cell: &Cell| Cell::new(2 * cell.row + 1, 2 * cell.column + 1);
    Maze::checked(
        matrix.walls(),
        true,
        Some(doubled(&maze.entry())),
        maze.exits().iter().map(doubled).collect(),
    )
}

/// With thin walls if it can have them, which is one form for a maze in any format.
pub(crate) fn thinnest(maze: &Maze) -> Maze {
    maze.is_matrix().then(|| thinned(maze, &mut Vec::new()).ok()).flatten().unwrap_or_else(|| maze.clone())
}

/// The reverse of thickening, for a matrix that has its cells in odd rows and columns, and only passages between them.
fn thinned(maze: &Maze, notes: &mut Vec<Message>) -> Result<Maze, Error> {
    let (thick, ends) = (maze.walls(), || maze.exits().iter().copied().chain([maze.entry()]));
    let (columns, rows) = (thick.columns(), thick.rows());
    if columns % 2 == 0 || rows % 2 == 0 || columns.min(rows) < 3 {
        return Err(Code::Unsupported
            .error(format!("a matrix of {columns}×{rows} has no whole number of cells and walls")));
    }
    let is_border = |cell: Cell| [0, rows - 1].contains(&cell.row) || [0, columns - 1].contains(&cell.column);
    let inner =
        |cell: Cell| Cell::new((cell.row / 2).min(rows / 2 - 1), (cell.column / 2).min(columns / 2 - 1));
    let mut thin = Walls::square(columns / 2, rows / 2)?;
    let square = thin.layout.square().expect("it was made square");
    for cell in Cell::all(rows / 2, columns / 2)
        .filter(|cell| !thick.contains(Cell::new(2 * cell.row + 1, 2 * cell.column + 1)))
    {
        thin.mask(cell);
    }
    for cell in thick.cells().filter(|cell| cell.row % 2 == 0 || cell.column % 2 == 0) {
        let is_end = ends().any(|end| end == cell);
        let (is_post, joined) = (cell.row % 2 == cell.column % 2, thick.open_sides(cell).count());
        if is_border(cell) && is_end && !is_post && joined == 1 {
            notes.push(message!("The end in the border at ", named(cell), " is now the cell inside it."));
        } else if is_border(cell) || is_post || is_end || joined != 2 {
            return Err(Code::Unsupported.error(format!(
                "{} of the matrix is open, but is neither a cell nor a passage between two",
                named(cell)
            )));
        } else {
            let (slot, side) = (
                square.slot(inner(cell)).expect("it is inside"),
                if cell.row % 2 == 0 { SOUTH } else { EAST },
            );
            thin.passages.set(square.passage(slot, side ^ 2));
        }
    }
    Maze::checked(thin, false, Some(inner(maze.entry())), maze.exits().iter().copied().map(inner).collect())
}
