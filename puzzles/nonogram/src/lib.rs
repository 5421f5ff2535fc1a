//! Nonograms. This crate is internal: use it through `unriddle`.
