//! Sorts the ink round one piece of wall into the maze's other walls, and what merely shares the page.

use unriddle_core::{OutOfBudget, Search};
use unriddle_raster::{Component, Connectivity, Plane, steps};

use super::hull::{Hull, is_bare};
use super::ink::{Ink, Widths};
use super::marks::{self, Mark};
use super::passes::{components, distances};
use super::scaled::ScaledPicture;

/// Marks beyond this many are decoration.
const MOST_MARKS: usize = 12;

pub(super) struct Drawing {
    pub ink: Ink,
    pub widths: Widths,
    pub marks: Vec<Mark>,
    pub pieces: Vec<Component>,
    /// Which piece is known to be wall.
    pub seed: usize,
}

impl Drawing {
    /// `None` if nothing is left of `wall` on a closer look.
    pub fn new(
        scaled: &ScaledPicture,
        mut ink: Ink,
        wall: &Component,
        widths: Widths,
        search: &mut Search<'_>,
    ) -> Result<Option<Self>, OutOfBudget> {
        let mut marks = marks::lift(&scaled.colours, &mut ink, wall, widths, search)?;
        marks.truncate(MOST_MARKS);
        let mut pieces = components(&ink.firm, Connectivity::Eight, search)?;
        pieces.retain(|piece| {
            let is_speck = piece.bounds.extent() < (0.15 * widths.corridor).min(1.5 * widths.wall);
            let is_label = marks.iter().any(|mark| mark.bounds.holds(&piece.bounds));
            if is_speck || is_label {
                piece.paint(&mut ink.firm, false);
                piece.paint(&mut ink.faint, 0);
            }
            !is_speck && !is_label
        });
        let sample = ink.firm.mask_of([wall]);
        let is_sampled =
            |piece: &Component| 3 * piece.indices().filter(|&cell| sample[cell]).count() > piece.area;
        let seed = pieces.iter().position(is_sampled);
        Ok(seed.map(|seed| Self { ink, widths, marks, pieces, seed }))
    }

    /// Whether a piece is too long to be a letter or a dot.
    pub fn is_long(&self, piece: &Component) -> bool {
        piece.bounds.extent() > 1.2 * self.widths.pitch()
    }

    /// Whether a small piece is too stout, or too fine, to be a bit of wall.
    pub fn is_sign(&self, piece: &Component) -> bool {
        let (Widths { corridor, wall }, bounds) = (self.widths, &piece.bounds);
        let breadth = bounds.size().x.min(bounds.size().y);
        let is_solid = 4 * piece.area > bounds.area() && breadth > 4.0 * wall;
        let is_fine = piece.thickness() < 0.5 * wall && wall > 4.0 && bounds.extent() > 0.3 * corridor;
        breadth > (0.45 * bounds.extent()).max(0.2 * corridor)
            && (breadth > 1.5 * wall || is_fine)
            && (bounds.extent() < 0.85 * corridor || is_solid)
    }

    /// Adds the pieces that interlock with `walls`. A frame, a desk or a heading does not.
    pub fn interlock<'a>(
        &'a self,
        walls: &mut Vec<&'a Component>,
        search: &mut Search<'_>,
    ) -> Result<(), OutOfBudget> {
        let mut others = self.long_pieces_besides(walls);
        let depth = (0.3 * self.widths.corridor + self.widths.wall) as usize;
        loop {
            search.clock().check()?;
            let (hull, known) = (Hull::around(walls.iter().copied()), walls.len());
            walls.extend(others.extract_if(.., |piece| {
                let is_longer_than_an_arrow = piece.bounds.extent() > 3.0 * self.widths.pitch();
                3 * hull.overlap(piece, 0) > 2 * piece.area
                    || is_longer_than_an_arrow && hull.overlap(piece, depth) > 0
            }));
            if walls.len() == known {
                return Ok(());
            }
        }
    }

    /// What lies a corridor away from `walls`: the far side of a straight route, or the border that it follows.
    pub fn alongside(
        &self,
        walls: &[&Component],
        search: &mut Search<'_>,
    ) -> Result<Vec<&Component>, OutOfBudget> {
        let mut others = self.long_pieces_besides(walls);
        others.retain(|piece| (0.4..2.5).contains(&(piece.thickness() / self.widths.wall)));
        others.retain(|piece| !self.is_word(piece));
        if !others.is_empty() {
            let distances = distances(&self.painted(walls), search)?;
            let reach = steps(1.5 * self.widths.pitch() + self.widths.wall);
            others.retain(|piece| {
                let near = piece.indices().filter(|&cell| distances[cell] <= reach).count() as f32;
                near > piece.area as f32 * if is_bare(piece) { 0.6 } else { 0.1 }
            });
        }
        Ok(others)
    }

    /// Whether a piece is too broad for one line, yet too dense for walls with corridors between them.
    fn is_word(&self, piece: &Component) -> bool {
        let covered = Hull::around([piece].into_iter()).area() as f32;
        let density = (2.5 * self.widths.wall / self.widths.pitch()).max(0.4);
        covered > 1.8 * piece.thickness() * piece.bounds.size().length()
            && piece.area as f32 > density * covered
    }

    pub fn painted(&self, pieces: &[&Component]) -> Plane<bool> {
        self.ink.firm.mask_of(pieces.iter().copied())
    }

    fn long_pieces_besides(&self, walls: &[&Component]) -> Vec<&Component> {
        let taken = self.painted(walls);
        let is_free = |piece: &Component| piece.indices().next().is_some_and(|cell| !taken[cell]);
        self.pieces.iter().filter(|piece| self.is_long(piece) && is_free(piece)).collect()
    }
}
