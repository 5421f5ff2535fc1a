//! Pages for print: text set in real fonts and scenes at a true size, written as PDF, SVG or pixels.
//!
//! Everything here is measured in points, 72 to the inch, from the top left of the page.

mod board;
mod fonts;
mod page;
mod pdf;
mod picture;

pub use board::{PrintStyle, is_ruled};
pub use fonts::{Face, Fonts, Line};
pub use page::{INCH, PrintedPage};
pub use pdf::{Bookmark, DocumentInfo, pdf, scene_pdf};
