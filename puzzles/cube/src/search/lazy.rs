//! A table that is kept for the life of the process, once it has been loaded or built.

use std::sync::{Arc, Mutex, OnceLock, TryLockError};
use std::time::Duration;

use unriddle_core::{Clock, OutOfBudget};

use super::memory::TableMemory;

/// A table's name in the cache, and its length in bytes. A change to its contents must change the name.
pub(super) type CacheKey<'a> = (&'a str, usize);

pub(super) struct LazyTable<T> {
    table: OnceLock<Arc<T>>,
    fetching: Mutex<()>,
}

impl<T> LazyTable<T> {
    pub const fn new() -> Self {
        Self { table: OnceLock::new(), fetching: Mutex::new(()) }
    }

    pub fn peek(&self) -> Option<Arc<T>> {
        self.table.get().cloned()
    }

    /// The table from memory, or else from the cache, or else built and saved.
    pub fn get(
        &self,
        key @ (name, _): CacheKey<'_>,
        clock: Clock<'_>,
        build: impl FnOnce() -> Result<TableMemory, OutOfBudget>,
        finish: impl FnOnce(TableMemory) -> T,
    ) -> Result<Arc<T>, OutOfBudget> {
        let cache = clock.budget.cache();
        let otherwise = || {
            let _reserved = cache.map(|cache| cache.reserve(name, clock)).transpose()?;
            // Another process may have built it during the wait.
            let saved = |table: &TableMemory| cache.into_iter().for_each(|cache| cache.save(name, table));
            load(key, clock).map_or_else(|| build().inspect(saved), Ok).map(Some)
        };
        self.fetch(key, clock, otherwise, finish)?.ok_or(OutOfBudget)
    }

    /// The table from memory, or else from the cache, or else from `otherwise`.
    pub fn fetch(
        &self,
        key: CacheKey<'_>,
        clock: Clock<'_>,
        otherwise: impl FnOnce() -> Result<Option<TableMemory>, OutOfBudget>,
        finish: impl FnOnce(TableMemory) -> T,
    ) -> Result<Option<Arc<T>>, OutOfBudget> {
        // Blocking on the lock would not heed the clock.
        let _fetching = loop {
            match (self.peek(), self.fetching.try_lock()) {
                (table @ Some(_), _) => return Ok(table),
                (None, Err(TryLockError::WouldBlock)) => {
                    clock.check().map(|()| std::thread::sleep(Duration::from_millis(1)))?
                }
                (None, lock) => break lock,
            }
        };
        if self.table.get().is_none() {
            let cached = load(key, clock);
            let table = if cached.is_some() { cached } else { otherwise()? };
            table.map(|table| self.table.get_or_init(|| Arc::new(finish(table))));
        }
        Ok(self.peek())
    }
}

fn load((name, length): CacheKey<'_>, clock: Clock<'_>) -> Option<TableMemory> {
    let (cache, mut table) = (clock.budget.cache()?, TableMemory::new(length));
    cache.load(name, &mut table).then_some(table)
}
