//! How much like a maze a layout is.

use super::layout::Layout;

/// The least cleanness of a maze on plain paper.
pub(super) const CLEAN: f32 = 0.8;

/// What tells a maze from other drawings.
#[derive(Clone, Copy, Debug)]
pub(super) struct Figures {
    /// The length of the network's boundary, in cells.
    pub shore: f32,
    /// The network's share of the boundaries of all the spaces inside.
    pub unity: f32,
    /// The share of the ink inside, by its boundary, that is long enough to be wall.
    pub linework: f32,
    /// The network's boundary over the maze's own: about 1 for an empty frame.
    pub intricacy: f32,
    /// The share of the network that is reached without crossing a faint line or a crack.
    pub cleanness: f32,
    /// The share of the maze's boundary that no room opens onto.
    pub enclosure: f32,
    /// The share of the sheet that the maze covers.
    pub cover: f32,
}

impl Figures {
    /// Whether faint lines are everywhere, as on squared paper. Then they shut nothing.
    pub fn is_ruled(&self) -> bool {
        self.cleanness < CLEAN
    }
}

impl Layout {
    /// How well this reads as a maze, from 0 to 1.
    pub fn merit(&self) -> f32 {
        let marks = self.marks_inside();
        let are_joined = marks.iter().take(2).all(|&(cell, _)| self.network[cell]);
        let ends = match (self.openings.len(), marks.len()) {
            (2, 0 | 1 | 3..) => 1.0,
            (0..=2, 2) | (1, 1) if are_joined => 1.0,
            (0..=2, 2) => 0.65,
            (1, _) => 0.8,
            (0, _) => 0.7,
            (3 | 4, _) => 0.55,
            (_, 2) => 0.4,
            _ => 0.25,
        };
        // Read the wrong way round, thin walls are corridors between thick blocks.
        let slimness = (1.2 * self.gauge.corridor / self.gauge.wall).min(1.0);
        // A bare frame is no maze, but marks vouch for the simplest.
        let least = if marks.len() == 2 && are_joined { 0.9 } else { 0.1 };
        ends * slimness * self.figures.unity * ((self.figures.intricacy - 0.9) / 0.6).clamp(least, 1.0)
    }

    /// Whether nothing but a maze looks like this. `merit` includes the odds of how the picture was read.
    pub fn is_surely_a_maze(&self, merit: f32) -> bool {
        let figures = self.figures;
        let is_marked = merit > 0.5 && self.marks_inside().len() == 2;
        let is_vast = figures.intricacy > 4.0 && figures.unity > 0.9;
        let is_whole = merit > 0.4 && figures.unity > 0.6 && figures.enclosure > 0.6;
        let is_winding = figures.intricacy > 1.5 && figures.shore > 30.0 * self.gauge.pitch();
        let is_line_drawing = figures.linework > 0.75 && figures.cleanness > 0.6 && figures.cover > 0.04;
        is_line_drawing
            && (is_marked && figures.shore > 10.0 * self.gauge.pitch()
                || is_winding && is_whole
                || is_vast && merit > if self.openings.len() > 2 { 0.2 } else { 0.3 })
    }
}
