//! How one grid parts its cells, and so what each of its edges amounts to.

use unriddle_raster::stats::quantile;

use super::edges::{Edge, Response, Separator};

const FAINTEST_LINE: f32 = 0.005;

/// One side of one cell.
#[derive(Clone, Copy, Default)]
pub(super) struct EdgeScore {
    /// From 0, for bare paper, to 1, for a line as clear as this grid's others.
    pub presence: f32,
    /// How far it lies from its expected place, in cells.
    pub offset: f32,
}

#[derive(Clone, Copy)]
pub(super) struct LineStyle {
    pub separator: Separator,
    /// The least strength that is taken for that of the grid's thin lines.
    faintest: f32,
}

fn thin_strength(edges: &[Edge], separator: Separator) -> f32 {
    quantile(edges.iter().map(|edge| edge[separator as usize].strength), 0.3)
}

impl LineStyle {
    pub const FAINT_DARK_LINES: Self = Self { separator: Separator::DarkLine, faintest: FAINTEST_LINE };

    /// From the edges of quads.
    pub fn of(edges: &[Edge]) -> Self {
        let strength = |separator| thin_strength(edges, separator);
        let line = if strength(Separator::LightLine) > strength(Separator::DarkLine) {
            Separator::LightLine
        } else {
            Separator::DarkLine
        };
        // The outlines of tiles are lines too, but they run to either side of the middle.
        let is_central = quantile(edges.iter().map(|edge| edge[line as usize].offset.abs()), 0.5) < 0.09;
        let separator =
            if is_central && strength(line) > 0.4 * strength(Separator::Rim) { line } else { Separator::Rim };
        // The quads may be those that heavy lines close. But without a floor, noise would vouch for noise.
        Self { separator, faintest: (strength(separator) / 4.0).max(FAINTEST_LINE) }
    }

    /// The strength of the thinner lines among some edges.
    pub fn usual_strength(self, edges: &[Edge]) -> f32 {
        thin_strength(edges, self.separator).max(self.faintest)
    }

    pub fn side(self, edge: &Edge, usual: f32) -> EdgeScore {
        /// One board may mix dark lines, light ones and changes of colour, but the rarer kinds must be plain to see.
        const PLAIN: f32 = 0.05;
        let side = |response: &Response| EdgeScore {
            presence: (response.strength / usual * 1.5).clamp(0.0, 1.0),
            offset: response.offset,
        };
        let own = side(&edge[self.separator as usize]);
        if self.separator == Separator::Rim {
            // A rim lies to one side of where the line would be.
            return EdgeScore { offset: 0.0, ..own };
        }
        let others = edge
            .iter()
            .filter(|response| response.offset.abs() < 0.08 && response.strength > PLAIN)
            .map(side);
        others.fold(own, |best, other| if other.presence > best.presence + 0.3 { other } else { best })
    }
}
