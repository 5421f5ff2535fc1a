//! Skyscrapers as text: the grid inside a border of clues, or another program's code.

mod clue_list;
mod codes;

use schemars::JsonSchema;
use serde::Deserialize;
use unriddle_core::wording::quoted;
use unriddle_core::{Cell, Error, Fault, Grid, Parsed, Search};
use unriddle_text::{Block, EMPTY, Likeness, Line, Parse, Syntax, TextGrid, likely_value, variant_named};

use crate::genre::BOARDS;
use crate::orders::LARGEST_SIZE;
use crate::{Draft, Skyscrapers};

const VARIANTS: [&str; 9] =
    ["sum", "sums", "product", "park", "parks", "gaps", "diagonal", "haido", "toroidal"];
const EXPECTED: &str = "a height or a clue: use 1–9, and . for a blank";

/// How a Skyscrapers puzzle's text is read.
#[derive(Clone, Debug, Default, Deserialize, JsonSchema)]
#[serde(default)]
#[non_exhaustive]
pub struct Format {
    /// Cells along a side, not counting the clues
    pub size: Option<usize>,
}

fn draft(block: &Block, format: &Format, search: &mut Search<'_>) -> Result<Draft, Error> {
    let listed = block
        .rows
        .first()
        .filter(|_| block.rows.len() == 1)
        .and_then(|line| Some((line, clue_list::clues(line)?)));
    let draft = match (block.only_line().and_then(codes::read), listed) {
        (Some(coded), _) => coded,
        (None, Some((line, clues))) => clue_list::read(line, &clues, search),
        (None, None) => bordered(block, format),
    }?;
    block.expect_size(draft.givens.size(), format.size)?;
    Ok(draft)
}

fn bordered(block: &Block, format: &Format) -> Result<Draft, Error> {
    if let Some(detail) = block.detail().filter(|detail| !is_size(detail)) {
        return Err(detail
            .fault(0, format!("{} does not belong in a Skyscrapers header", quoted(&detail.text)))
            .into());
    }
    let text_grid = TextGrid::rows(block, EXPECTED)?
        .with_corners()
        .square(format.size.map(|size| size.saturating_add(2)).as_slice())?;
    let values = text_grid.read(EXPECTED, |cell| text_grid.value(cell).filter(|&value| value <= 9))?;
    let bordered = Grid::from_values(values).expect("the text_grid is square");
    let side = bordered.size();
    let corners =
        [0, side - 1].into_iter().flat_map(|row| [0, side - 1].map(|column| Cell::new(row, column)));
    if let Some(corner) = corners.into_iter().find(|&corner| bordered[corner] != 0) {
        let message = "the outermost cells are the clues, so the corners must be blank";
        return Err(text_grid.fault(corner.row * side + corner.column, message).into());
    }
    Ok(Draft::in_border(&bordered))
}

/// A quick way to rule out most other grids. Empty fields and dashes can hide the grid's first and last rows.
fn has_a_filled_corner(block: &Block) -> bool {
    let is_filled = |mark: Option<char>| mark.is_some_and(|mark| ('1'..='9').contains(&mark));
    let mut rows = block
        .rows
        .first()
        .into_iter()
        .chain(block.rows.last())
        .filter(|row| !row.text.contains([',', ';', '|', '-']));
    let lacks_corners = block.rows.len() > 2 && block.rows[0].width() + 2 == block.rows[1].width();
    !lacks_corners
        && rows.any(|row| is_filled(row.text.chars().next()) || is_filled(row.text.chars().next_back()))
}

/// Whether a header only adds the size, as in "Skyscrapers 5x5", which the rows tell anyway.
fn is_size(detail: &Line) -> bool {
    detail
        .text
        .split_once(['x', 'X', '×'])
        .is_some_and(|(rows, columns)| rows == columns && rows.parse::<u8>().is_ok())
}

impl Parse for Skyscrapers {
    type Format = Format;

    fn from_block(block: &Block, format: &Format, search: &mut Search<'_>) -> Result<Parsed<Self>, Error> {
        Ok(search.untraced(|search| draft(block, format, search))?.validate()?.into())
    }
}

impl unriddle_text::Format for Format {
    fn syntax(&self) -> &'static Syntax {
        &const { Syntax::named(BOARDS.names) }
    }

    fn is_header(&self, detail: &Line) -> bool {
        detail.text.is_empty() || is_size(detail)
    }

    fn is_code(&self, line: &Line) -> bool {
        codes::is_code(line)
    }

    fn row_likeness(&self, line: &Line) -> Likeness {
        let filled = || line.cells().map(|(_, cell)| cell).filter(|&cell| cell != EMPTY);
        let is_row = filled().next().is_some()
            && filled().nth(LARGEST_SIZE + 2).is_none()
            && filled().all(|cell| likely_value(cell).is_some_and(|value| value <= 9))
            && !line.is_ruler();
        match is_row {
            true => Likeness::Plain,
            false if clue_list::clues(line).is_some() => Likeness::IfTold,
            false => Likeness::None,
        }
    }

    fn is_list(&self, block: &Block) -> bool {
        let is_list = |row: &Line| self.row_likeness(row) == Likeness::IfTold;
        !block.rows.is_empty() && block.rows.iter().all(is_list)
    }

    /// Without its corners, the first row is two cells short.
    fn is_complete(&self, block: &Block) -> bool {
        match &block.rows[..] {
            [first, second, ..] if first.width() + 2 == second.width() => block.rows.len() >= second.width(),
            _ => block.is_square() || self.is_list(block),
        }
    }

    fn variant(&self, title: &Line) -> Option<Fault> {
        variant_named(title, self.names(), &VARIANTS)
    }

    /// Without a header, it takes blank corners, a clue, and no number too large for the grid inside.
    fn likeness(&self, block: &Block) -> Likeness {
        let is_plausible = |draft: Draft| {
            let values = draft.clues.iter().map(|clue| &clue.2).chain(draft.givens.values());
            !draft.clues.is_empty()
                && self.size.is_none_or(|size| size == draft.givens.size())
                && values.into_iter().all(|&value| usize::from(value) <= draft.givens.size())
        };
        match block.typical_likeness(self) {
            unlike @ (Likeness::None | Likeness::IfTold) => unlike,
            _ if has_a_filled_corner(block) => Likeness::Faint,
            _ if bordered(block, self).is_ok_and(is_plausible) => Likeness::Plain,
            _ => Likeness::Faint,
        }
    }
}
