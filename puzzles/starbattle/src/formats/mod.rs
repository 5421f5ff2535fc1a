//! A Star Battle as text: our own form and other programs'.

mod codes;
mod walls;

use schemars::JsonSchema;
use serde::Deserialize;
use unriddle_core::text::{self, Block, EMPTY, Likeness, Line, Sheet};
use unriddle_core::wording::{counted, quoted};
use unriddle_core::{Error, Grid};

pub(crate) const QUEENS: &str = "queens";
const EXPECTED: &str = "a region: use a letter for each cell";

/// How a Star Battle's text is read.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Format {
    /// Cells along a side
    pub size: Option<usize>,
    /// Stars in each row, where the header does not say (default: the number that gives one solution)
    pub stars: Option<usize>,
}

impl Format {
    pub(crate) fn regions_and_stars(&self, block: &Block) -> Result<(Grid, Option<usize>), Error> {
        let (regions, in_code) = match block.only_line().and_then(codes::read).transpose()? {
            Some((regions, stars)) => (regions, Some(stars)),
            None => {
                let label =
                    |cell: char| cell.is_ascii_alphanumeric().then(|| cell.to_ascii_uppercase() as u8);
                let labels =
                    Sheet::rows(block, EXPECTED)?.square(self.size.as_slice())?.read(EXPECTED, label)?;
                (Grid::from_values(labels).expect("the sheet is square"), None)
            }
        };
        block.expect_size(regions.size(), self.size)?;
        let in_header = match (&block.header, block.detail()) {
            (Some(header), Some(detail)) if header.name == QUEENS && stars(detail) != Some(1) => {
                return Err(detail
                    .fault(0, "queens has one star: for more, use a header such as starbattle 2")
                    .into());
            }
            (Some(header), _) if header.name == QUEENS => Some(1),
            (_, Some(detail)) => {
                let refusal =
                    || detail.fault(0, format!("{} is not a number of stars", quoted(&detail.text)));
                Some(stars(detail).ok_or_else(refusal)?)
            }
            _ => in_code,
        };
        match (in_header, self.stars) {
            (Some(header), Some(option)) if header != option => Err(block
                .fault(format!("the header says {}, but --stars says {option}", counted(header, "star")))
                .into()),
            _ => Ok((regions, in_header.or(self.stars))),
        }
    }
}

fn stars(detail: &Line) -> Option<usize> {
    detail
        .text
        .to_lowercase()
        .trim_end_matches(['*', '★'])
        .trim_end_matches("stars")
        .trim_end_matches("star")
        .trim()
        .parse()
        .ok()
}

impl text::Format for Format {
    fn names(&self) -> &'static [&'static str] {
        &["starbattle", "star battle", QUEENS]
    }

    fn is_header(&self, detail: &Line) -> bool {
        // A larger number is the puzzle's number in a title.
        detail.text.is_empty() || stars(detail).is_some_and(|stars| stars < 10)
    }

    fn is_code(&self, line: &Line) -> bool {
        codes::is_code(line)
    }

    fn row_likeness(&self, line: &Line) -> Likeness {
        let cells = || line.cells().map(|(_, cell)| cell).filter(|&cell| cell != EMPTY);
        let all = |test: fn(&char) -> bool| cells().next().is_some() && cells().all(|cell| test(&cell));
        // Cells are all spaced or all run together, which a title's words are not.
        let words: Vec<&str> = line.text.split_whitespace().collect();
        // Spaced letters with no run of one region are more likely moves or initials.
        let is_usual = words.len() == 1 || cells().zip(cells().skip(1)).any(|(one, next)| one == next);
        let is_one_case = all(char::is_ascii_uppercase) || all(char::is_ascii_lowercase);
        match words.len() == 1 || words.len() == cells().count() {
            true if is_one_case && is_usual => Likeness::Plain,
            true if all(char::is_ascii_alphanumeric) => Likeness::IfTold,
            _ => Likeness::None,
        }
    }

    fn likeness(&self, block: &Block) -> Likeness {
        // One word on its own is prose.
        block.typical_likeness(self).min(if block.rows.len() > 2 {
            Likeness::Plain
        } else {
            Likeness::IfTold
        })
    }
}

pub(crate) fn solution_rows(solution: &Grid) -> Vec<String> {
    solution.rows_with(|value| if value == 1 { '*' } else { '.' })
}
