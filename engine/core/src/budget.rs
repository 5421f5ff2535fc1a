//! How long a search may run, how it is stopped, how it reports progress, and where it keeps tables.

use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

use web_time::Instant;

/// Limits a search. The default sets no limit.
///
/// Clones share one cancellation flag, so another thread can stop a search with [`Budget::cancel`].
#[derive(Clone, Default)]
pub struct Budget {
    timeout: Option<Duration>,
    cancelled: Arc<AtomicBool>,
    listener: Option<Arc<dyn Fn(Progress) + Send + Sync>>,
    cache: Option<Arc<dyn Cache>>,
}

impl Budget {
    /// A budget with no time limit.
    pub fn unlimited() -> Self {
        Self::default()
    }

    /// Gives each puzzle this much time, counted from the start of its own search.
    pub fn with_timeout(mut self, timeout: Duration) -> Self {
        self.timeout = Some(timeout);
        self
    }

    /// Calls `listener` now and then during long work, from whichever thread does that work.
    pub fn with_progress(mut self, listener: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        self.listener = Some(Arc::new(listener));
        self
    }

    /// Keeps large tables, such as the cube's, between runs. Without a cache, each process builds those that it needs.
    pub fn with_cache(mut self, cache: impl Cache + 'static) -> Self {
        self.cache = Some(Arc::new(cache));
        self
    }

    /// The cache, if there is one.
    #[doc(hidden)]
    pub fn cache(&self) -> Option<&dyn Cache> {
        self.cache.as_deref()
    }

    /// Stops every search that runs under this budget or a clone of it.
    pub fn cancel(&self) {
        self.cancelled.store(true, Ordering::Relaxed);
    }

    /// Whether [`Budget::cancel`] has been called.
    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }

    /// Passes progress to the listener, if there is one.
    pub fn report(&self, progress: Progress) {
        if let Some(listener) = &self.listener {
            listener(progress);
        }
    }

    /// The time for each puzzle, if that is limited.
    pub fn timeout(&self) -> Option<Duration> {
        self.timeout
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("timeout", &self.timeout)
            .field("cancelled", &self.is_cancelled())
            .finish_non_exhaustive()
    }
}

/// The limits of one search, which the threads that share its work can each consult.
#[derive(Clone, Copy)]
pub struct Clock<'a> {
    /// The search's budget.
    pub budget: &'a Budget,
    pub(crate) deadline: Option<Instant>,
}

impl Clock<'_> {
    /// The same, but late from this moment at the latest.
    pub fn until(self, moment: Option<Instant>) -> Self {
        Self { deadline: self.deadline.into_iter().chain(moment).min(), ..self }
    }

    /// Fails once the search is late or cancelled.
    pub fn check(self) -> Result<(), OutOfBudget> {
        let is_late = self.deadline.is_some_and(|deadline| Instant::now() >= deadline);
        if is_late || self.budget.is_cancelled() { Err(OutOfBudget) } else { Ok(()) }
    }
}

/// Keeps tables between runs. It may lose any of them, but never gives back a damaged one.
pub trait Cache: Send + Sync {
    /// Fills `table` with the one of this name, and says whether that is there, whole, and just as long.
    fn load(&self, name: &str, table: &mut [u8]) -> bool;

    /// Keeps a table, if it can.
    fn save(&self, name: &str, table: &[u8]);

    /// Waits until no other process is building this table, and keeps others waiting while the result lives.
    fn reserve(&self, name: &str, clock: Clock<'_>) -> Result<Box<dyn Send>, OutOfBudget>;
}

/// How far long work has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Progress {
    /// The puzzles in the first `bytes` of the input have been answered.
    Answered {
        /// How many puzzles those were.
        puzzles: u64,
        /// Where the last of them ends.
        bytes: u64,
    },
    /// One search is still running.
    Searching {
        /// The solutions that it has found so far.
        solutions: u64,
    },
    /// A table is being built.
    Building {
        /// How much of it is done.
        percent: u8,
    },
    /// A search for the shortest solution has come to this length.
    Deepening {
        /// No solution is shorter.
        length: usize,
    },
}

/// A search ran out of time or was cancelled. It says nothing about whether a solution exists.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfBudget;

impl fmt::Display for OutOfBudget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("out of time before the search ended")
    }
}

impl std::error::Error for OutOfBudget {}
