//! What all calls in one process share. A fork copies it but not its threads, and waiting for those would never end.

use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use unriddle::{Budget, DiskCache, Engine};

/// Whether rayon's global pool may have been started by a process that this one was forked from.
pub fn is_forked() -> bool {
    static FIRST: OnceLock<u32> = OnceLock::new();
    let current = std::process::id();
    *FIRST.get_or_init(|| current) != current
}

/// This process's engine. The token keeps Python from forking while the lock is held.
pub fn engine(_: Python<'_>) -> &'static Engine {
    static ENGINE: Mutex<Option<(u32, &Engine)>> = Mutex::new(None);
    let (mut slot, current) = (ENGINE.lock().unwrap_or_else(PoisonError::into_inner), std::process::id());
    slot.take_if(|(owner, _)| *owner != current);
    slot.get_or_insert_with(|| (current, Box::leak(Box::new(Engine::new())))).1
}

/// A budget of so many seconds for each puzzle, with the command's own cache of tables.
pub fn budget(timeout: Option<f64>) -> PyResult<Budget> {
    let budget = DiskCache::for_user().into_iter().fold(Budget::unlimited(), Budget::with_cache);
    match timeout {
        None => Ok(budget),
        Some(seconds) if seconds > 0.0 => {
            Ok(budget.with_timeout(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)))
        }
        Some(seconds) => {
            Err(PyValueError::new_err(format!("timeout must be above 0 seconds, not {seconds}")))
        }
    }
}
