//! Makes labelled pictures of boards, as publishers print them, apps show them and people photograph them.

mod board;
mod capture;
mod clutter;
mod extras;
mod ground;
mod kit;
mod marks;
mod page;
mod pen;
mod scans;
mod style;

pub use board::{Board, Kind, Mark};
pub use capture::{Shot, draw, shoot};
pub use extras::Extra;
pub use kit::Kit;
pub use page::{Layout, Page};
pub use scans::Scans;
pub use style::{Medium, Style};
