//! The `book` verb.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::time::Duration;

use serde_json::Value;
use unriddle::Error;

pub const EXAMPLES: &str = "";

#[derive(clap::Args)]
pub struct Order {}

pub fn make(
    _: Order,
    _options: BTreeMap<String, Value>,
    _form: crate::output::Form,
    _file: Option<PathBuf>,
    _timeout: Option<Duration>,
) -> Result<(), Error> {
    Err(Error::new("not built yet"))
}
