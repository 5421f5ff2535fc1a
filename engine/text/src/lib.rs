//! From text to puzzles, for every kind at once. This crate is internal, and knows no kind's rules.
//!
//! A [`Reader`] works in three stages. [`Lines`] decodes the stream. A container (JSON, a table or XML) is parsed by its
//! library into records. Plain text, and the text of each record, is cut into one [`Block`] for each puzzle, by asking
//! each kind's [`Format`] what its headers and rows look like.
//!
//! A kind then reads its block by implementing [`Parse`], with the help of [`TextGrid`] for a square of cells, [`link`]
//! and [`game_id`] for other programs' codes, and [`attempt`] for a player's entries. [`Bulk`] and [`quiz`] are the
//! further abilities that work on text.

mod among_words;
pub mod attempt;
mod block;
mod bulk;
mod cells;
mod clued;
mod container;
mod encoding;
mod fields;
mod format;
pub mod game_id;
mod grid;
mod kinds;
mod limits;
mod line;
mod line_shapes;
mod lines;
pub mod link;
mod numbering;
mod objections;
mod open_block;
mod parse;
mod plain;
mod prose;
pub mod quiz;
mod reader;
mod role;
mod rulings;
mod settings;
mod split;
mod strays;
mod titles;

pub use block::{Block, Header};
pub use bulk::{Bulk, BulkAnswer};
pub use cells::{EMPTY, likely_value, list_in};
pub use clued::cell_named;
pub use container::names_a_puzzle;
pub use encoding::decode;
pub use fields::{Field, SEPARATORS, fields, tokens};
pub use format::{Format, Layout, Likeness, Syntax, XmlPuzzle, XmlReader};
pub use grid::TextGrid;
pub use line::Line;
pub use line_shapes::{LineShapes, Shapes, Surroundings};
pub use lines::Lines;
pub use objections::mistyped_switch;
pub use parse::{Parse, parse};
pub use plain::plain;
pub use prose::{has_word, is_listed, is_word};
pub use reader::Reader;
pub use roxmltree::Node as XmlNode;
pub use settings::settings;
pub use titles::variant_named;
