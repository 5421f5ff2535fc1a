//! Draws boards, as publishers print them, apps show them and people photograph them.

mod assets;
mod background;
mod blocks;
mod board;
mod cages;
mod capture;
mod clutter;
mod figures;
mod lines;
mod margins;
mod marks;
mod page;
mod pen;
mod scans;
mod signs;
mod style;
mod tokens;
mod truth;

pub use assets::Assets;
pub use board::{BoardSpec, Extra, Family, Mark};
pub use capture::{PictureFile, draw, take_picture};
pub(crate) use page::scatter;
pub use page::{GridLayout, Page};
pub use scans::Scans;
pub use style::{Medium, Style};
pub use truth::{Printed, Truth};
