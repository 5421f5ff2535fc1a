//! Draws boards, as publishers print them, apps show them and people photograph them.

mod assets;
mod background;
mod board;
mod capture;
mod clutter;
mod extras;
mod marks;
mod page;
mod pen;
mod scans;
mod style;

pub use assets::Assets;
pub use board::{BoardSpec, Extra, Kind, Mark};
pub use capture::{PictureFile, draw, take_picture};
pub(crate) use page::scatter;
pub use page::{GridLayout, Page};
pub use scans::Scans;
pub use style::{Medium, Style};
