//! The model of a maze.

use pyo3::prelude::*;
use unriddle::maze::{Config, Side, Walls};
use unriddle::{Cell, Code, Puzzle};

use crate::errors::{guarded, invalid, raised};

type Pair = (usize, usize);

/// A maze whose walls may be changed.
#[pyclass(module = "unriddle._native")]
pub struct Maze {
    /// As it was before any change.
    original: unriddle::Maze,
    changed: Option<Walls>,
}

/// The seed in the text of an A-Maze-ing config, if it has one.
#[pyfunction]
pub fn config_seed(text: &str) -> PyResult<Option<u64>> {
    Ok(text.parse::<Config>().map_err(raised)?.seed)
}

fn pair(cell: Cell) -> Pair {
    (cell.row, cell.column)
}

fn name(side: Side) -> String {
    match side {
        Side::Outward(number) => format!("outward{number}"),
        side => format!("{side:?}").to_lowercase(),
    }
}

impl Maze {
    fn walls(&self) -> &Walls {
        self.changed.as_ref().unwrap_or(self.original.walls())
    }

    fn member(&self, (row, column): (i64, i64)) -> PyResult<Cell> {
        let cell =
            row.try_into().ok().zip(column.try_into().ok()).map(|(row, column)| Cell::new(row, column));
        cell.filter(|&cell| self.walls().contains(cell)).ok_or_else(|| {
            invalid(Code::BadOption, format!("({row}, {column}) is not an open cell of the maze"))
        })
    }
}

#[pymethods]
impl Maze {
    #[new]
    fn new(py: Python<'_>, text: &str) -> PyResult<Self> {
        Ok(Self { original: guarded(|| py.detach(|| text.parse()))?.map_err(raised)?, changed: None })
    }

    /// A maze with every side closed. Its ends are in the first and last cells unless they are given.
    #[staticmethod]
    fn closed(
        grid: &str,
        rows: usize,
        columns: usize,
        entry: Option<Pair>,
        exit: Option<Pair>,
    ) -> PyResult<Self> {
        let walls = match grid {
            "square" => Walls::square(columns, rows),
            "hex" => Walls::hex(columns, rows),
            "circle" => Walls::circle(rows),
            _ => {
                return Err(invalid(
                    Code::BadOption,
                    format!("'{grid}' is not a grid: use square, hex or circle"),
                ));
            }
        }
        .map_err(raised)?;
        let ends = [entry.unwrap_or((0, 0)), exit.unwrap_or((walls.rows() - 1, walls.columns() - 1))];
        let [entry, exit] = ends.map(|(row, column)| Cell::new(row, column));
        Ok(Self { original: unriddle::Maze::new(walls, entry, exit).map_err(raised)?, changed: None })
    }

    /// The grid, the rows and the columns.
    fn shape(&self) -> (String, usize, usize) {
        (self.walls().grid().to_string(), self.walls().rows(), self.walls().columns())
    }

    /// The entry, and then the exits.
    fn ends(&self) -> Vec<Pair> {
        [self.original.entry()].iter().chain(self.original.exits()).copied().map(pair).collect()
    }

    fn cells(&self) -> Vec<Pair> {
        self.walls().cells().map(pair).collect()
    }

    fn contains(&self, cell: (i64, i64)) -> bool {
        self.member(cell).is_ok()
    }

    fn neighbours(&self, cell: (i64, i64)) -> PyResult<Vec<(String, Pair)>> {
        Ok(self.walls().neighbours(self.member(cell)?).map(|(side, cell)| (name(side), pair(cell))).collect())
    }

    fn passages(&self, cell: (i64, i64)) -> PyResult<Vec<(String, Pair)>> {
        Ok(self.walls().open_sides(self.member(cell)?).map(|(side, cell)| (name(side), pair(cell))).collect())
    }

    fn set_side(&mut self, cell: (i64, i64), side: &str, is_open: bool) -> PyResult<()> {
        if self.original.is_matrix() || self.original.exits().len() > 1 {
            return Err(invalid(
                Code::Unsupported,
                "only a maze with thin walls and one exit can be changed",
            ));
        }
        let cell = self.member(cell)?;
        let sides = Vec::from_iter(self.walls().neighbours(cell).map(|(side, _)| side));
        let Some(&found) = sides.iter().find(|&&known| name(known) == side) else {
            let names = Vec::from_iter(sides.into_iter().map(name)).join(", ");
            return Err(invalid(
                Code::BadOption,
                format!("{:?} has no neighbour on the side '{side}', only on: {names}", pair(cell)),
            ));
        };
        let walls = self.changed.get_or_insert_with(|| self.original.walls().clone());
        if is_open { walls.open(cell, found) } else { walls.close(cell, found) }.map_err(raised)
    }

    /// The text form, on one line.
    fn text(&self) -> PyResult<String> {
        let Some(walls) = self.changed.clone() else { return Ok(self.original.to_text()) };
        Ok(unriddle::Maze::new(walls, self.original.entry(), self.original.exits()[0])
            .map_err(raised)?
            .to_text())
    }
}
