//! Shows a [`Scene`](unriddle_scene::Scene): in a terminal, as SVG, as pixels, on a photo, in a web page or for print.
//!
//! This crate is internal: use it through `unriddle`. It knows no rules. The terminal draws scenes directly;
//! every other medium draws the same list of [`Figure`]s, so that they all look alike.

mod cages;
mod camera;
mod canvas;
mod clues;
mod dashes;
mod figure;
mod font;
mod layout;
mod marks;
mod numbering;
mod overlay;
mod photo;
#[cfg(feature = "print")]
pub mod print;
mod raster;
mod sheet;
mod signs;
mod stencil;
mod svg;
mod terminal;
pub mod web;
mod window;

pub use camera::Camera;
pub use canvas::Canvas;
pub use dashes::Dashing;
pub use figure::Figure;
pub use font::Font;
pub use numbering::Numbering;
pub use overlay::{Backdrop, Spelling, marked_up, overlay};
pub use photo::straightened;
pub use raster::{captioned_pixels, pixels};
pub use sheet::Caption;
pub use stencil::Stencil;
pub use svg::{captioned_svg, escaped, legible_width, svg};
pub use terminal::{answer_alone, terminal};
