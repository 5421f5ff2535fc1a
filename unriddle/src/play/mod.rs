//! What the web app needs beyond requests: games, views as data, and the live camera.
//!
//! This module is internal to Unriddle, and changes with the page. Nothing here keeps state: what lasts from one
//! touch or frame to the next goes to the caller, and comes back with the next call.

mod ask;
mod ballot;
mod display;
mod live;
mod opening;
mod scan;
mod state;
mod tally;
mod walk;

pub use ask::ask;
pub use display::{display, recording};
pub use live::{Frame, FrameReading, follow, watch};
pub(crate) use opening::Opening;
pub use scan::{join_faces, read_face};
pub use state::lay;
pub use tally::Tally;
pub use unriddle_cube::scan::FaceReadings;
pub use unriddle_play::{Game, Touch};
pub use walk::walk;
