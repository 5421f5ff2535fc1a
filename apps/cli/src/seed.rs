//! The seed for a user who gives none.

use crate::report;

/// Short enough to retype, and to survive a JSON reader that has only floating-point numbers.
pub fn random() -> u64 {
    let seed = getrandom::u32().unwrap_or_else(|_| std::process::id()).into();
    report::note(format_args!("seed {seed}"));
    seed
}
