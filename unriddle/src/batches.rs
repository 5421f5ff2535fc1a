//! Shares work among the cores without reordering its results or holding them back for long.

use std::time::Duration;

use rayon::prelude::*;
use web_time::Instant;

const LARGEST: usize = 4096;
/// Batches grow while they take less than this, and shrink when they take much more.
const USUAL_TIME: Duration = Duration::from_millis(50);

/// Chooses how many items to work on at once, from how long the last ones took.
pub(crate) struct Batches {
    size: usize,
}

impl Batches {
    pub fn new() -> Self {
        Self { size: 2 }
    }

    pub fn size(&self) -> usize {
        self.size
    }

    /// Works on one batch. A single item starts no threads.
    pub fn map<T: Sync, R: Send>(&mut self, items: &[T], work: impl Fn(&T) -> R + Sync + Send) -> Vec<R> {
        let threads = if items.len() > 1 { rayon::current_num_threads() } else { 1 };
        let start = Instant::now();
        let results =
            if threads > 1 { items.par_iter().map(work).collect() } else { items.iter().map(work).collect() };
        if start.elapsed() > 10 * USUAL_TIME {
            self.size = (self.size / 2).max(2 * threads);
        } else if start.elapsed() < USUAL_TIME && items.len() == self.size || self.size < 2 * threads {
            self.size = (self.size * 2).min(LARGEST);
        }
        results
    }
}
