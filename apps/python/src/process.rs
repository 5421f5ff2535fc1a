//! What all calls in one process share. A fork copies it but not its threads, and waiting for those would never end.

use std::sync::{Mutex, OnceLock, PoisonError};
use std::time::Duration;

use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use unriddle::{Budget, DiskCache, Engine};

/// Whether rayon's global pool may have been started by a process that this one was forked from.
pub fn is_forked() -> bool {
    is_a_child(std::process::id())
}

fn is_a_child(current: u32) -> bool {
    static FIRST: OnceLock<u32> = OnceLock::new();
    *FIRST.get_or_init(|| current) != current
}

/// The engine, if this process is no fork. It asks for the id only once, since that is a system call.
pub fn engine_unless_forked(py: Python<'_>) -> Option<&'static Engine> {
    let current = std::process::id();
    (!is_a_child(current)).then(|| engine_of(py, current))
}

/// This process's engine.
pub fn engine(py: Python<'_>) -> &'static Engine {
    engine_of(py, std::process::id())
}

/// The token keeps Python from forking while the lock is held.
fn engine_of(_: Python<'_>, current: u32) -> &'static Engine {
    static ENGINE: Mutex<Option<(u32, &Engine)>> = Mutex::new(None);
    let mut slot = ENGINE.lock().unwrap_or_else(PoisonError::into_inner);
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
