//! Sums up what a board has beyond its lines and the numbers in its cells.
//!
//! A genre must account for each such marking, or refuse the board. Places are counted, so that a stain or a stray
//! stroke does little.

mod boxes;
mod marking;
mod shading;

use marking::share;
pub use marking::{Degree, Marking};
use unriddle_core::{Cell, Place};
use unriddle_grid::Line;
use unriddle_raster::stats::mean;

use crate::layout::{Between, Content, Edge, Feature, Site, Zone, neighbours};
use crate::{Colour, GridScan};

const NEVER: f32 = f32::INFINITY;

/// A marking with its measure, and the measures from which it is faint and plain.
type Measure = (Marking, f32, f32, f32);

fn graded((marking, measure, faint, plain): Measure) -> Option<(Marking, Degree)> {
    (measure >= faint).then_some((marking, if measure >= plain { Degree::Plain } else { Degree::Faint }))
}

impl GridScan<'_> {
    /// The share of the cells that are as `odds` says.
    fn share_of_cells(&self, odds: impl Fn(&Site) -> f32) -> f32 {
        share(self.sites().filter(|site| odds(site) > 0.5).count(), self.extent().area())
    }

    /// How many of the lines between cells are as `odds` says.
    fn count_edges(&self, odds: impl Fn(&Edge) -> f32) -> f32 {
        neighbours(self.extent()).filter(|&cells| odds(self.layout.edge(cells)) > 0.7).count() as f32
    }

    /// The markings that the layout model sees by itself.
    pub(crate) fn seen_by_the_layout(&self) -> impl Iterator<Item = (Marking, Degree)> {
        let cells = self.extent().area() as f32;
        let signs = |signs: &[Between]| {
            self.count_edges(|edge| signs.iter().map(|&sign| edge.signs[sign as usize]).sum())
        };
        let tokens = [Content::Token, Content::Sun, Content::Moon];
        let has = |feature: Feature| self.share_of_cells(|site| site.has(feature));
        // On a large board, a few of a player's strokes may pass for signs.
        let (few, some) = (1.0 + (cells / 70.0).floor(), 3.0 + cells / 30.0);
        let measures = [
            (Marking::Cages, self.count_edges(|edge| edge.cage) / cells, 0.2, 0.4),
            (Marking::Labels, has(Feature::Label), 0.1, 0.17),
            (Marking::Inequalities, signs(&[Between::Less, Between::Greater]), few, some),
            (Marking::Likenesses, signs(&[Between::Same, Between::Differ]), few, some),
            (Marking::Signs, signs(&[Between::Other]), few + 1.0, some + 1.0),
            (Marking::Figures, has(Feature::Figure), 0.04, 0.12),
            (Marking::Blocks, self.share_of_cells(|site| site.is(Zone::Block)), 0.06, 0.12),
            (
                Marking::Tokens,
                self.share_of_cells(|site| tokens.map(|it| site.holds(it)).iter().sum()),
                0.06,
                NEVER,
            ),
        ];
        measures.into_iter().filter_map(graded)
    }

    /// The markings of a square board's houses.
    fn houses(&self) -> impl Iterator<Item = (Marking, Degree)> {
        let size = self.size();
        let boxes = self.clear_boxes();
        let stray = |cells: [Cell; 2]| {
            let is_between_boxes =
                boxes.is_some_and(|boxes| boxes.number_of(cells[0]) != boxes.number_of(cells[1]));
            !is_between_boxes && self.layout.edge(cells).border > 0.7
        };
        let borders = neighbours(self.extent()).filter(|&cells| stray(cells)).count();
        let is_colourful = shading::patches(self, Colour::chroma) > 0.15;
        let measures = [
            (Marking::Boxes, f32::from(boxes.is_some()), 1.0, 1.0),
            (Marking::Borders, share(borders, size * size), 0.15, 0.3),
            (Marking::Diagonals, shading::diagonals(self), 1.0, 1.7),
            (Marking::Windows, shading::windows(self), 0.8, 1.5),
            (Marking::Chequers, shading::chequers(self), 0.9, NEVER),
            // A shadow changes a cell's brightness, but not its hue.
            (
                Marking::Shading,
                shading::patches(self, Colour::length),
                0.2,
                if is_colourful { 0.2 } else { NEVER },
            ),
        ];
        measures.into_iter().filter_map(graded)
    }

    fn markings(&self) -> &[(Marking, Degree)] {
        self.markings.get_or_init(|| {
            let houses = self.extent().is_square().then(|| self.houses());
            self.seen_by_the_layout().chain(houses.into_iter().flatten()).collect()
        })
    }

    /// How clearly it has a marking within its frame.
    pub(crate) fn degree(&self, marking: Marking) -> Option<Degree> {
        self.markings().iter().find(|(seen, _)| *seen == marking).map(|(_, degree)| *degree)
    }

    /// Whether it has one, if only faintly.
    pub(crate) fn has(&self, marking: Marking) -> bool {
        self.degree(marking).is_some()
    }

    /// How much of it looks like a crossword, a table or some other board that is none of ours, from 0 to 1.
    pub(crate) fn foreignness(&self) -> f32 {
        let foreign = |site: &Site| site.has(Feature::Foreign).max(site.is(Zone::Outside));
        // A line of text beside the board may have been taken for a row.
        let outside =
            |line: Line| mean(line.cells(self.extent()).map(|cell| self.layout[cell].is(Zone::Outside)));
        Line::all(self.extent()).map(outside).fold(mean(self.sites().map(foreign)), f32::max)
    }

    /// The share of the rows and columns that have clues just above them or to their left.
    pub(crate) fn share_of_heads(&self) -> f32 {
        let heads = Line::all(self.extent()).map(Line::head);
        let clue = |head: Place| self.layout.get(head).map_or(0.0, |site| site.is(Zone::Clue));
        mean(heads.map(clue))
    }

    /// The markings that the board has at least this clearly, other than those that its genre `explains`.
    pub fn unexplained(&self, least: Degree, explains: &[Marking]) -> Vec<Marking> {
        let seen = self.markings().iter().filter(|(_, degree)| *degree >= least);
        let mut markings: Vec<Marking> = seen.map(|&(marking, _)| marking).collect();
        // Numbers nearby may be another puzzle's, so they are never plain.
        if least == Degree::Faint && !explains.contains(&Marking::Margins) && self.extent().is_square() {
            let has_numbers = {
                let sides = self.numbers_beside();
                sides.iter().filter(|&&count| count >= 2).count() >= 2
                    || sides.iter().any(|&count| 3 * count >= 2 * self.size())
            };
            markings.extend(has_numbers.then_some(Marking::Margins));
        }
        markings.retain(|marking| !explains.contains(marking));
        markings
    }
}
