//! Somewhere to keep tables that take long to build.

use crate::{Clock, OutOfBudget};

/// Keeps tables between runs. It may lose any of them, but never gives back a damaged one.
pub trait Cache: Send + Sync {
    /// Fills `table` with the one of this name, and says whether that is there, whole, and just as long.
    fn load(&self, name: &str, table: &mut [u8]) -> bool;

    /// Keeps a table, if it can.
    fn save(&self, name: &str, table: &[u8]);

    /// Waits until no other process is building this table, and keeps others waiting while the result lives.
    fn reserve(&self, name: &str, clock: Clock<'_>) -> Result<Box<dyn Send>, OutOfBudget>;
}
