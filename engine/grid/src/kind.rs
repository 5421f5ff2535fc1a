//! What a genre's boards are made of.

use std::ops::RangeInclusive;

use unriddle_core::reasoning::{Notation, Style};
use unriddle_core::{Extent, Kind};
use unriddle_scene::Sign;

use crate::{Alphabet, Board, Cage, Clue, ClueKind};

/// What a solver puts in the cells.
#[derive(Clone, Copy, Debug)]
pub enum Values {
    /// A number from 1 to the grid's size.
    Numbers,
    /// A number from 1 to 9, whatever the size.
    Digits,
    /// One of two values. They are suns and moons on a board with signs, and else 0 and 1.
    Binary {
        /// The name under which they are always suns and moons.
        pictured: &'static str,
        /// The names under which no two lines are alike.
        distinct: &'static [&'static str],
    },
    /// Filled, as the value 1, or else empty, as 0.
    Shading,
    /// A mark, as the value 1, or else nothing, as 0. The function says which mark the player knows it by.
    Marks(fn(&Board, &Style) -> Sign),
}

/// All that reading, drawing and playing need to know of a genre.
#[derive(Debug)]
pub struct BoardKind {
    /// Its name, its title and an example.
    pub kind: Kind,
    /// The words that start a header, in lower case.
    pub names: &'static [&'static str],
    /// How many rows it may have, and how many columns.
    pub sizes: RangeInclusive<usize>,
    /// What its cells hold.
    pub values: Values,
    /// The kinds of clue that it may have.
    pub clues: &'static [ClueKind],
}

impl BoardKind {
    /// Whether it may have a kind of clue.
    pub fn has(&self, kind: ClueKind) -> bool {
        self.clues.contains(&kind)
    }

    /// Whether its rows and columns may differ in number.
    pub fn may_be_oblong(&self) -> bool {
        matches!(self.values, Values::Digits | Values::Binary { .. } | Values::Shading)
    }

    /// Fails, with the cause, unless its grids can have this size.
    pub fn expect_size(&self, size: impl Into<Extent>) -> Result<(), String> {
        let extent = size.into();
        let (title, least, most) = (self.kind.title, self.sizes.start(), self.sizes.end());
        if !extent.is_square() && !self.may_be_oblong() {
            return Err(format!("the grid is {extent}, and {title} is square"));
        }
        if self.sizes.contains(&extent.rows) && self.sizes.contains(&extent.columns) {
            let odd =
                [("row", extent.columns), ("column", extent.rows)].into_iter().find(|side| side.1 % 2 == 1);
            let Some((line, cells)) = odd.filter(|_| matches!(self.values, Values::Binary { .. })) else {
                return Ok(());
            };
            return Err(format!(
                "the grid is {extent}, and a {line} of {cells} cells cannot have as many of one value as of the other"
            ));
        }
        let grid = if self.has(ClueKind::Margin) { "the grid inside the clues" } else { "the grid" };
        Err(format!("{grid} is {extent}, and {title} goes from {least}×{least} to {most}×{most}"))
    }

    /// What the player places.
    pub fn alphabet(&self, board: &Board, style: &Style) -> Alphabet {
        let has_signs = || board.clues.iter().any(|clue| matches!(clue, Clue::Same(..) | Clue::Differ(..)));
        match self.values {
            Values::Numbers | Values::Digits => Alphabet::Numbers(self.notation().largest(board.extent())),
            Values::Binary { pictured: name, .. } if style.name == Some(name) || has_signs() => {
                Alphabet::SunsAndMoons
            }
            Values::Binary { .. } => Alphabet::Bits,
            Values::Shading => Alphabet::Marks(Sign::Filled),
            Values::Marks(sign) => Alphabet::Marks(sign(board, style)),
        }
    }

    /// What a player calls one of its cages.
    pub fn cage_name(&self, cage: &Cage) -> String {
        if self.has(ClueKind::SumCage) { cage.sum_name() } else { cage.name() }
    }

    /// How an attempt is written.
    pub fn notation(&self) -> Notation {
        match self.values {
            Values::Numbers => Notation::Numbers,
            Values::Digits => Notation::Digits,
            Values::Binary { .. } => Notation::Binary,
            Values::Shading => Notation::Shading,
            Values::Marks(_) => Notation::Marks,
        }
    }
}
