//! A table that is kept for the life of the process, once it has been loaded or built.

use std::fmt;
use std::sync::{Mutex, OnceLock, TryLockError};
use std::time::Duration;

use unriddle_core::{Clock, OutOfBudget};

use super::memory::TableMemory;

/// A table's name in the cache, and its length in bytes. A change to its contents must change the name.
pub(super) type CacheKey<'a> = (fmt::Arguments<'a>, usize);

/// How far to go for a table. Each is tried before the next.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Source {
    Memory,
    Cache,
    Building,
}

pub(super) struct LazyTable<T> {
    table: OnceLock<T>,
    fetching: Mutex<()>,
}

impl<T> LazyTable<T> {
    pub const fn new() -> Self {
        Self { table: OnceLock::new(), fetching: Mutex::new(()) }
    }

    /// The table, unless it lies beyond `source`. `finish` makes it from its bytes.
    pub fn get(
        &self,
        key: CacheKey<'_>,
        source: Source,
        clock: Clock<'_>,
        build: impl FnOnce() -> Result<TableMemory, OutOfBudget>,
        finish: impl FnOnce(&'static [u8]) -> T,
    ) -> Result<Option<&T>, OutOfBudget> {
        // Blocking on the lock would not heed the clock.
        let _fetching = loop {
            if self.table.get().is_some() || source == Source::Memory {
                return Ok(self.table.get());
            }
            match self.fetching.try_lock() {
                Err(TryLockError::WouldBlock) => {
                    clock.check().map(|()| std::thread::sleep(Duration::from_millis(1)))?
                }
                lock => break lock,
            }
        };
        if self.table.get().is_none() {
            let table = match load(key, clock) {
                None if source == Source::Building => Some(build_once(key, clock, build)?),
                cached => cached,
            };
            table.map(|table| self.table.get_or_init(|| finish(Box::leak(Box::new(table)))));
        }
        Ok(self.table.get())
    }
}

fn load((name, length): CacheKey<'_>, clock: Clock<'_>) -> Option<TableMemory> {
    let (cache, mut table) = (clock.budget.cache()?, TableMemory::new(length));
    cache.load(&name.to_string(), &mut table).then_some(table)
}

/// Builds and saves a table, unless another process does so first.
fn build_once(
    key: CacheKey<'_>,
    clock: Clock<'_>,
    build: impl FnOnce() -> Result<TableMemory, OutOfBudget>,
) -> Result<TableMemory, OutOfBudget> {
    let Some(cache) = clock.budget.cache() else { return build() };
    let name = key.0.to_string();
    let _reserved = cache.reserve(&name, clock)?;
    load(key, clock).map_or_else(|| build().inspect(|table| cache.save(&name, table)), Ok)
}
