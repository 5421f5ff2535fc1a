//! A Star Battle, and the unchecked draft that it is made from.

use std::collections::{BTreeMap, BTreeSet};

use unriddle_core::wording::{counted, list};
use unriddle_core::{Cell, Code, Error, Grid};
use unriddle_csp::{FromBoard, Told};
use unriddle_grid::{Board, BoardKind};

use crate::Format;
use crate::genre::BOARDS;

/// A Star Battle as it was typed or seen, which may break the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Draft {
    /// A label for each cell's region: ASCII capitals and digits, or any other numbers.
    pub regions: Grid,
    /// The stars in each row, column and region.
    pub stars: usize,
}

impl Draft {
    /// A draft from its regions and its number of stars.
    pub fn new(regions: Grid, stars: usize) -> Self {
        Self { regions, stars }
    }

    /// Makes a Star Battle, or names the fault. Labels that are not characters become letters.
    pub fn validate(self) -> Result<StarBattle, Error> {
        let Self { mut regions, stars } = self;
        let size = regions.size();
        BOARDS.expect_size(size).map_err(|cause| Code::Shape.error(cause))?;
        let labels: BTreeSet<u8> = regions.values().iter().copied().collect();
        let is_lettered = labels.iter().all(|label| label.is_ascii_uppercase() || label.is_ascii_digit());
        if labels.len() != size {
            let names = if is_lettered {
                format!(" ({})", list(labels.iter().map(|&label| char::from(label)), "and"))
            } else {
                String::new()
            };
            let (needed, found) = (counted(size, "region"), labels.len());
            return Err(Code::Shape
                .error(format!("a {size}×{size} Star Battle needs {needed}, but this has {found}{names}")));
        }
        if !(1..=most_stars(size)).contains(&stars) {
            let (stars, most) = (counted(stars, "star"), most_stars(size));
            let room = if most == 0 {
                "stars would touch".to_owned()
            } else {
                format!("it takes at least 1 and at most {most}")
            };
            return Err(
                Code::Shape.error(format!("a {size}×{size} grid cannot have {stars} in each row: {room}"))
            );
        }
        if !is_lettered {
            regions
                .values_mut()
                .iter_mut()
                .for_each(|label| *label = b'A' + labels.range(..*label).count() as u8);
        }
        Ok(StarBattle { regions, stars })
    }
}

/// Two neighbouring rows need a column for each of their stars, and a gap after each.
pub(crate) fn most_stars(size: usize) -> usize {
    if size == 1 { 1 } else { size / 4 }
}

/// A Star Battle with as many regions as rows. A region may be in several pieces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StarBattle {
    regions: Grid,
    stars: usize,
}

impl StarBattle {
    /// Each cell's region, as an ASCII capital or digit.
    pub fn regions(&self) -> &Grid {
        &self.regions
    }

    /// The stars in each row, column and region.
    pub fn stars(&self) -> usize {
        self.stars
    }

    /// The number of rows, of columns and of regions.
    pub fn size(&self) -> usize {
        self.regions.size()
    }

    pub(crate) fn cells_by_region(&self) -> BTreeMap<char, Vec<Cell>> {
        let mut regions: BTreeMap<char, Vec<Cell>> = BTreeMap::new();
        self.regions
            .cells()
            .for_each(|cell| regions.entry(char::from(self.regions[cell])).or_default().push(cell));
        regions
    }
}

impl FromBoard for StarBattle {
    const BOARD_KIND: &'static BoardKind = &BOARDS;

    fn of_board(board: Board) -> Result<Self, Error> {
        Draft::new(board.regions().unwrap_or(&board.givens).clone(), board.stars().unwrap_or(0)).validate()
    }

    fn told(format: &Format) -> Told {
        Told { extent: format.size.map(Into::into), stars: format.stars }
    }
}
