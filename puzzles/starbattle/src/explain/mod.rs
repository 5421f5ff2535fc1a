//! Reasoning about a Star Battle as a person would.

mod bands;
mod cells;
mod crowding;
mod layout;
mod prefilter;
mod probe;
mod profile;
mod rooms;
mod rulebook;
mod tiling;
mod units;

use layout::Layout;
use unriddle_core::reasoning::{Explain, Style, Technique, Tutor};
use unriddle_core::wording::{agreeing, list, number_word};
use unriddle_core::{Cell, Grid, OutOfBudget, Search, Visitor};
use unriddle_csp::Domain;
use unriddle_csp::probing::{DEEP_WHAT_IF, LONG_WHAT_IF, Ladder, WHAT_IF};
use unriddle_csp::tutor::{GridTutor, Phrasing, Teachable, Violation};
use unriddle_grid::Palette;
use unriddle_scene::{Scene, Sign};

use crate::formats::QUEENS;
use crate::{StarBattle, draw, solve};

impl Explain for StarBattle {
    const TECHNIQUES: &[&Technique] = &[
        &units::NEIGHBOURS,
        &units::FULL_UNIT,
        &units::FORCED_UNIT,
        &bands::CONFINED_REGIONS,
        &bands::CONFINED_LINES,
        &units::CROWDING,
        &tiling::TILING,
        &tiling::TILE_COUNTING,
        &bands::BAND_COUNTING,
        &WHAT_IF,
        &LONG_WHAT_IF,
        &DEEP_WHAT_IF,
    ];

    fn tutor<'a>(&'a self, style: &'a Style) -> Box<dyn Tutor + 'a> {
        fn sized<'a, const WORDS: usize>(puzzle: &'a StarBattle, style: &'a Style) -> Box<dyn Tutor + 'a> {
            Box::new(GridTutor::new(puzzle, style, |puzzle, style| {
                Ladder::new(Layout::<WORDS>::new(puzzle, style))
            }))
        }
        match (self.size() * self.size()).div_ceil(64) {
            ..=2 => sized::<2>(self, style),
            3..=4 => sized::<4>(self, style),
            // The site's engine is kept small instead.
            5 if cfg!(not(target_family = "wasm")) => sized::<5>(self, style),
            _ => sized::<11>(self, style),
        }
    }
}

impl Teachable for StarBattle {
    fn given(&self) -> Grid {
        Grid::blank(self.size())
    }

    fn total(&self) -> usize {
        self.size() * self.stars()
    }

    fn each_completion(
        &self,
        limits: &[(Cell, Domain)],
        search: &mut Search<'_>,
        visit: Visitor<'_, Grid>,
    ) -> Result<(), OutOfBudget> {
        solve::each_solution(self, limits, search, visit)
    }

    fn phrasing<'a>(&self, style: &'a Style) -> Phrasing<'a> {
        let is_queens = self.stars() == 1
            && (style.name == Some(QUEENS) || Palette::of(self.regions(), style).is_the_players());
        Phrasing { style, sign: Some(if is_queens { Sign::Queen } else { Sign::Star }) }
    }

    fn violations(&self, entries: &Grid, cell: Cell, style: &Style) -> Vec<Violation> {
        let (noun, regions) = (self.phrasing(style).noun(), self.regions());
        let others = |is_near: &dyn Fn(Cell) -> bool| -> Vec<Cell> {
            entries.cells().filter(|&other| other != cell && entries[other] != 0 && is_near(other)).collect()
        };
        let violation = |text: String, cells: Vec<Cell>| Violation {
            text: format!("{text} in {}", list(&cells, "and")),
            places: cells.into_iter().map(Into::into).collect(),
        };
        let units = [
            (format!("row {}", cell.row + 1), others(&|other| other.row == cell.row)),
            (format!("column {}", cell.column + 1), others(&|other| other.column == cell.column)),
            (
                Palette::of(self.regions(), style).name(regions[cell]),
                others(&|other| regions[other] == regions[cell]),
            ),
        ];
        let overfull =
            units.into_iter().filter(|(_, others)| others.len() >= self.stars()).map(|(name, others)| {
                violation(
                    format!(
                        "{name} takes only {}, and has {}",
                        number_word(self.stars()),
                        agreeing(others.len(), "another", "others")
                    ),
                    others,
                )
            });
        let touching =
            Some(others(&|other| other.row.abs_diff(cell.row) < 2 && other.column.abs_diff(cell.column) < 2))
                .filter(|cells| !cells.is_empty());
        touching
            .map(|cells| violation(format!("it touches the {noun}{}", agreeing(cells.len(), "", "s")), cells))
            .into_iter()
            .chain(overfull)
            .collect()
    }

    fn board(&self, style: &Style, area: &[Cell]) -> Scene {
        draw::board(self, &Palette::of(self.regions(), style), area)
    }
}
