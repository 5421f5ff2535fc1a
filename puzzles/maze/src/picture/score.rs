//! How much like a maze a layout is.

use super::audit::WHOLE_WITH_OPENINGS;
use super::layout::WallLayout;

impl WallLayout {
    /// How well this reads as a maze, from 0 to 1.
    pub fn score(&self) -> f32 {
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
        let slimness = (1.2 * self.widths.corridor / self.widths.wall).min(1.0);
        // A bare frame is no maze, but marks vouch for the simplest.
        let least = if marks.len() == 2 && are_joined { 0.9 } else { 0.1 };
        ends * slimness * self.metrics.unity * ((self.metrics.intricacy - 0.9) / 0.6).clamp(least, 1.0)
    }

    /// Whether nothing but a maze looks like this. `score` includes the odds of how the picture was read.
    pub fn is_surely_a_maze(&self, score: f32) -> bool {
        let metrics = self.metrics;
        let is_marked = score > 0.5 && self.marks_inside().len() == 2;
        let is_vast = metrics.intricacy > 4.0 && metrics.unity > 0.9;
        let is_whole = score > 0.4 && metrics.unity > 0.6 && metrics.enclosure > 0.5
            || self.openings.len() == 2
                && metrics.unity > WHOLE_WITH_OPENINGS
                && metrics.intricacy > 2.5
                && metrics.enclosure > 0.8;
        let is_winding = metrics.intricacy > 1.5 && metrics.perimeter > 30.0 * self.widths.pitch();
        let is_line_drawing = metrics.linework > 0.75 && metrics.cleanness > 0.45 && metrics.cover > 0.04;
        is_line_drawing
            && (is_marked && metrics.perimeter > 10.0 * self.widths.pitch()
                || is_winding && is_whole
                || is_vast && score > if self.openings.len() > 2 { 0.2 } else { 0.3 })
    }
}
