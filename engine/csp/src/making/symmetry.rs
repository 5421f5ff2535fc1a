//! The symmetries that a pattern of clues may have.

use schemars::JsonSchema;
use serde::Deserialize;
use unriddle_core::{Cell, Extent};

/// What leaves a puzzle's pattern unchanged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Symmetry {
    /// No symmetry
    None,
    /// Turning it upside down
    HalfTurn,
    /// Turning it on its side
    QuarterTurn,
    /// Mirroring left and right
    Mirror,
    /// Mirroring in the diagonal from the top left
    Diagonal,
    /// Every turn and mirroring
    Full,
}

/// Cells that a symmetry carries onto each other, by their numbers in reading order.
#[derive(Clone, Copy)]
pub struct Orbit {
    cells: [u16; 8],
    count: u8,
}

impl Orbit {
    /// Their numbers.
    pub fn cells(&self) -> &[u16] {
        &self.cells[..self.count.into()]
    }
}

impl Symmetry {
    /// The orbits of a grid, unless it is oblong and they would turn it on its side.
    pub fn orbits(self, extent: Extent) -> Option<Vec<Orbit>> {
        // Each way has a bit for mirroring the rows, one for the columns, and one for swapping the two.
        let ways: &[u8] = match self {
            Self::None => &[0],
            Self::HalfTurn => &[0, 3],
            Self::QuarterTurn => &[0, 3, 5, 6],
            Self::Mirror => &[0, 2],
            Self::Diagonal => &[0, 4],
            Self::Full => &[0, 1, 2, 3, 4, 5, 6, 7],
        };
        if !extent.is_square() && ways.iter().any(|way| way & 4 != 0) {
            return None;
        }
        let (mut orbits, side) = (Vec::with_capacity(extent.area()), extent.columns);
        for Cell { row, column } in extent.cells() {
            let image = |way: &u8| {
                let mirrored =
                    |line, lines: usize, bit: u8| if way & bit == 0 { line } else { lines - 1 - line };
                let (row, column) = (mirrored(row, extent.rows, 1), mirrored(column, side, 2));
                (if way & 4 == 0 { row * side + column } else { column * side + row }) as u16
            };
            if ways.iter().all(|way| image(way) >= image(&0)) {
                let mut orbit = Orbit { cells: [0; 8], count: 0 };
                for cell in ways.iter().map(image) {
                    if !orbit.cells().contains(&cell) {
                        orbit.cells[usize::from(orbit.count)] = cell;
                        orbit.count += 1;
                    }
                }
                orbits.push(orbit);
            }
        }
        Some(orbits)
    }
}
