//! Pages for print: text set in real fonts and scenes at a true size, written as PDF, SVG or pixels.
//!
//! Everything here is measured in points, 72 to the inch, from the top left of the page.

mod board;
mod fonts;
mod image;
mod measures;
mod page;
mod pdf;
mod picture;

pub use board::{Inking, PrintStyle, is_ruled, least_cell, numbering};
pub use fonts::{Face, Fonts, Line};
pub use image::{Image, luma};
pub use measures::Measures;
pub use page::{BLACK, INCH, PrintedPage, SMALLEST_TYPE, THINNEST_LINE, WHITE};
pub use pdf::{Bookmark, DocumentInfo, pdf, scene_pdf};
