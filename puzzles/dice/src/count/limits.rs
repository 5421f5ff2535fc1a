//! How much work a count is worth.

use unriddle_core::{Code, Error, message, option_with};

/// About an hour on one core.
pub(super) const MOST_WORK: f64 = 4e12;
/// Less than this is not worth planning for.
pub(super) const LITTLE_WORK: f64 = 1e5;

pub(super) fn refusal(cause: &str) -> Error {
    Code::Limit
        .error(format!("this is too much to count exactly: {cause}"))
        .with_advice(message!(option_with("limit", "N"), " counts as far as N"))
}
