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
    /// on opposite sides of the maze's outline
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
    /// WIDTH:HEIGHT of the drawing, such as 3:4, where no size or mask settles that
    pub aspect: Option<String>,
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
    /// Draw an opening and an arrow at each end that is on the outline
    pub arrows: bool,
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

    /// The width and the height that were asked for, as a proportion.
    fn asked_aspect(&self) -> Result<Option<(u64, u64)>, Error> {
        let Some(text) = &self.aspect else { return Ok(None) };
        let number = |part: &str| part.trim().parse::<u16>().ok().filter(|&number| number > 0).map(u64::from);
        let aspect = text.split_once(':').and_then(|(width, height)| number(width).zip(number(height)));
        aspect.map(Some).ok_or_else(|| {
            Code::BadOption.error(message!(
                option("aspect"),
                " is WIDTH:HEIGHT in whole numbers, such as 3:4, not ",
                quoted(text)
            ))
        })
    }

    /// Where the ends go. Arrows need them on the rim.
    pub(super) fn placing(&self) -> Ends {
        self.ends.unwrap_or(if self.arrows { Ends::Rim } else { Ends::default() })
    }

    /// About how many squares suit the grade.
    pub(super) fn usual_cells(&self) -> usize {
        self.grade.map_or(300, |grade| [8usize, 14, 24, 38, 66][grade as usize].pow(2))
    }

    /// The size that was asked for, or else the one that a mask `suggests`, or else one of about so many squares.
    pub(super) fn layout(&self, suggests: Option<(usize, usize)>, cells: usize) -> Result<AnyTiling, Error> {
        let aspect = self.asked_aspect()?.filter(|_| self.grid != Grid::Circle);
        let (width, height) = aspect.unwrap_or(if self.grade.is_some() { (1, 1) } else { (4, 3) });
        let long = (cells as u64 * width.max(height) / width.min(height)).isqrt();
        // A drawing's proportion takes in the arrows at its two ends.
        let arrows = if aspect.is_some() && self.placing() == Ends::Rim { 2 * (long / 26).max(1) } else { 0 };
        let short = ((long + arrows) * width.min(height) + width.max(height) / 2) / width.max(height);
        let [long, short] = [long, short.min(long)].map(|side| side.max(2) as usize);
        let (columns, rows) = suggests.unwrap_or(if width > height { (long, short) } else { (short, long) });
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
            ("aspect", self.aspect.is_some()),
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
