//! The web page, the calls that it makes of the engine, and the local server for both.
//!
//! This crate is internal. The server and the WebAssembly build answer with the same [`answer`], so the page cannot
//! tell them apart.

mod calls;
mod saved_search;
#[cfg(feature = "server")]
mod server;

pub use calls::answer;
pub use calls::progress::reporting;
pub use saved_search::saved_search;
#[cfg(feature = "server")]
pub use server::Server;
