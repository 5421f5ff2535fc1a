//! Pages for print: text set in real fonts and scenes at a true size, written as PDF, SVG or pixels.
//!
//! Everything here is measured in points, 72 to the inch, from the top left of the page.

mod board;
mod fonts;
mod loose;
mod pdf;
mod sheet;

pub use board::{Inking, is_ruled};
pub use fonts::{Face, Fonts, Line};
pub use pdf::{Bookmark, Imprint, pdf, scene_pdf};
pub use sheet::Sheet;

/// The points in an inch.
pub const INCH: f32 = 72.0;
