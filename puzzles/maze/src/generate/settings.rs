//! What the user may choose about a new maze.

use schemars::JsonSchema;
use serde::Deserialize;
use unriddle_core::reasoning::Grade;
use unriddle_core::wording::quoted;
use unriddle_core::{Attachment, Code, Error, Message, message, option};

use super::offers;
use crate::Algorithm;
use crate::grid::{AnyTiling, Grid};

/// Where the ends go that the user has not placed.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Ends {
    /// as far apart as possible (default)
    #[default]
    Farthest,
    /// as far apart as possible, on the maze's outline
    Rim,
    /// in the first and the last cell; in a circle, the middle and the rim
    Corners,
}

/// How a maze is made.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[schemars(extend("offers" = offers::all()))]
#[non_exhaustive]
pub struct Settings {
    /// WIDTHxHEIGHT in cells, one number for both, or a circle's rings (default: 20x15, or what suits the grade or the mask)
    #[schemars(extend("form" = {"rank": 3, "usual": "12x12", "presets": offers::sizes()}))]
    pub size: Option<String>,
    /// The shape of the cells
    #[schemars(extend("form" = {"rank": 1, "label": "Shape", "presets": [["hex", "Hexagons"]]}))]
    pub grid: Grid,
    /// How to carve
    #[schemars(extend("form" = {"rank": 4}))]
    pub algorithm: Option<Algorithm>,
    /// How hard it is to be
    #[schemars(extend("form" = {"rank": 2, "unset": "By size", "usual": "medium"}))]
    pub grade: Option<Grade>,
    /// Remove this many in 100 of the dead ends, which makes loops
    pub braid: usize,
    /// 42, words to cut out of the maze, or a file whose picture or # marks the maze is to fill
    #[schemars(extend("takes_file" = true))]
    pub mask: Option<Attachment>,
    /// Swap what the mask keeps and what it cuts out
    pub invert: bool,
    /// Where the ends go
    #[schemars(extend("form" = {"rank": 5, "presets": [["farthest", "Far apart"], ["rim", "On the rim"]]}))]
    pub ends: Option<Ends>,
    /// The entry as ROW,COLUMN from 0
    pub from: Option<String>,
    /// The exit as ROW,COLUMN from 0
    pub to: Option<String>,
    /// An A-Maze-ing config file, which settles the size, the ends and the mode
    #[schemars(extend("takes_file" = true))]
    pub config: Option<String>,
    /// Draw it coloured by the distance from the entry
    pub distances: bool,
    /// Write each row as it is made, at any height in constant memory: for eller, sidewinder and binary-tree
    pub stream: bool,
}

impl Settings {
    /// The columns and the rows that were asked for.
    pub(super) fn asked_size(&self) -> Result<Option<(usize, usize)>, Error> {
        let Some(text) = &self.size else { return Ok(None) };
        let numbers: Option<Vec<usize>> =
            text.split(['x', 'X', '×']).map(|part| part.trim().parse().ok()).collect();
        match (numbers.as_deref(), self.grid) {
            (Some(&[both]), _) => Ok(Some((both, both))),
            (_, Grid::Circle) => Err(Code::BadOption.error(message!(
                option("size"),
                " for a circle is its number of rings, not ",
                quoted(text)
            ))),
            (Some(&[columns, rows]), _) => Ok(Some((columns, rows))),
            _ => Err(Code::BadOption.error(message!(
                option("size"),
                " for a maze is WIDTHxHEIGHT, such as 20x15, not ",
                quoted(text)
            ))),
        }
    }

    /// The size that was asked for, or else the one that a mask `suggests`, or else one that suits the grade.
    pub(super) fn layout(&self, suggests: Option<(usize, usize)>) -> Result<AnyTiling, Error> {
        let side = self.grade.map(|grade| [8, 14, 24, 38, 66][grade as usize]);
        let (columns, rows) = suggests.or(side.map(|side| (side, side))).unwrap_or((20, 15));
        let unasked = match self.grid {
            Grid::Circle => (0, (columns.max(rows) * 9).div_ceil(16)),
            Grid::Hex => (columns, rows * 8 / 7),
            Grid::Square => (columns, rows),
        };
        let (columns, rows) = self.asked_size()?.unwrap_or(unasked);
        AnyTiling::new(self.grid, columns, rows)
    }

    /// Fails if any option that shapes the maze was given, other than the `allowed` ones.
    pub(super) fn only(&self, allowed: &[&str], beside: Message) -> Result<(), Error> {
        let given = [
            ("size", self.size.is_some()),
            ("grid", self.grid != Grid::Square),
            ("grade", self.grade.is_some()),
            ("braid", self.braid > 0),
            ("mask", self.mask.is_some()),
            ("invert", self.invert),
            ("ends", self.ends.is_some()),
            ("from", self.from.is_some()),
            ("to", self.to.is_some()),
            ("config", self.config.is_some()),
        ];
        match given.into_iter().find(|(name, is_given)| *is_given && !allowed.contains(name)) {
            Some((name, _)) => {
                Err(Code::Conflict.error(message!(option(name), " cannot be used with ", beside)))
            }
            None => Ok(()),
        }
    }
}
