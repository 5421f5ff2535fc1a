//! From bytes to the lines of each puzzle, for every kind at once.
//!
//! A [`Reader`] works in three stages. [`Lines`] decodes the stream. A container (JSON, a table or XML) is parsed by its
//! library into records. Plain text, and the text of each record, is cut into one [`Block`] for each puzzle, by asking
//! each kind's [`Format`] what its headers and rows look like. A [`Sheet`] is then the square of cells in a block,
//! whatever separators, blanks, labels and padding it was written with.

pub mod attempt;
mod beside;
mod block;
mod bulk;
mod cells;
mod container;
mod encoding;
mod fields;
mod format;
pub mod game_id;
mod kinds;
mod limits;
mod line;
mod lines;
pub mod link;
mod open;
mod parse;
mod plain;
mod prose;
pub mod quiz;
mod reader;
mod role;
mod rulings;
mod settings;
mod sheet;
mod split;
mod titles;

pub use beside::tokens;
pub use block::{Block, Header};
pub use bulk::{Bulk, Stretch};
pub use cells::{EMPTY, likely_value, list_in};
pub use container::{XmlPuzzle, names_a_puzzle};
pub use encoding::decode;
pub use fields::{Field, SEPARATORS, fields};
pub use format::{Format, Likeness};
pub use line::Line;
pub use lines::Lines;
pub use parse::{Parse, parse};
pub use plain::plain;
pub use prose::{has_word, is_listed, is_word};
pub use reader::Reader;
pub use roxmltree::Node as XmlNode;
pub use settings::settings;
pub use sheet::Sheet;
