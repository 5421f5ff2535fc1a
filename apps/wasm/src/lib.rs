//! The engine for the static site.
