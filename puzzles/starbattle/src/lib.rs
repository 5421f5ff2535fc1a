//! Star Battle, to 26×26: each row, column and region holds the same number of stars, and no two stars touch.
//!
//! This crate is internal: use it through `unriddle`. Queens is Star Battle with one star.

mod apart;
mod explain;
mod formats;
mod generate;
mod genre;
mod puzzle;
mod room;
mod solve;

use std::borrow::Cow;

pub use formats::Format;
pub use generate::{Settings, Symmetry};
use genre::GENRE;
pub use puzzle::{Draft, StarBattle};
use unriddle_core::{Cell, Error, Grid, OutOfBudget, Parsed, Search, Visitor};
use unriddle_csp::{Domain, Frame, Genre, GridPuzzle, grid_puzzle};
use unriddle_grid::{Board, Clue};
use unriddle_text::{Block, Parse};

impl Parse for StarBattle {
    type Format = Format;

    fn from_block(block: &Block, format: &Format, search: &mut Search<'_>) -> Result<Parsed<Self>, Error> {
        let mut parsed: Parsed<Self> = match format.regions_and_stars(block)? {
            (regions, Some(stars)) => Draft::new(regions, stars).validate()?.into(),
            (regions, None) => search.untraced(|search| solve::with_fitting_stars(&regions, search))?,
        };
        parsed.progress = formats::progress(block)?;
        parsed.facts.extend(
            parsed.progress.iter().map(|marks| ("entries".to_owned(), formats::attempt_rows(marks).into())),
        );
        Ok(parsed)
    }
}

impl GridPuzzle for StarBattle {
    fn genre(&self) -> &'static Genre {
        &GENRE
    }

    fn board(&self) -> Cow<'_, Board> {
        let clues = vec![Clue::Stars(self.stars()), Clue::Regions(self.regions().clone())];
        Cow::Owned(Board { givens: Grid::blank(self.size()), clues })
    }

    fn each_completion(
        &self,
        limits: &[(Cell, Domain)],
        search: &mut Search<'_>,
        visit: Visitor<'_, Grid>,
    ) -> Result<(), OutOfBudget> {
        solve::each_solution(self, limits, search, visit)
    }

    fn standard_form(&self) -> Vec<u8> {
        let readings = Frame::all(self.size()).map(|frame| frame.relabelled(self.regions()).0);
        readings.min().into_iter().flatten().chain([self.stars() as u8]).collect()
    }
}

grid_puzzle!(StarBattle, GENRE);
