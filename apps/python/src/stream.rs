//! Work on a thread of its own, so that Python's thread can wait for results and for Ctrl-C at once.

use std::ops::ControlFlow;
use std::sync::mpsc::{Receiver, RecvTimeoutError, SyncSender, sync_channel};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;
use pyo3::types::PyBytes;
use unriddle::{Budget, Response};

use crate::errors::guarded;
use crate::{process, values};

/// How far the work may run ahead of its reader.
const BACKLOG: usize = 1024;
const BETWEEN_SIGNAL_CHECKS: Duration = Duration::from_millis(30);
/// As much as the command's main thread has.
const STACK_BYTES: usize = 8 << 20;

/// One result of some work.
pub enum Item {
    Response(Box<Response>),
    Json(serde_json::Value),
    File(Vec<u8>),
}

/// Where work puts its results.
pub struct ItemSender(SyncSender<PyResult<Item>>);

impl ItemSender {
    /// Breaks once nobody reads any more.
    pub fn send(&self, item: Item) -> ControlFlow<()> {
        self.0.send(Ok(item)).map_or(ControlFlow::Break(()), ControlFlow::Continue)
    }
}

/// An iterator over the results of work under way. Dropping it, or interrupting it, stops the work.
#[pyclass(frozen, module = "unriddle._native")]
pub struct Stream {
    items: Mutex<Receiver<PyResult<Item>>>,
    budget: Budget,
}

impl Stream {
    /// Starts work that shares itself among so many threads, or among all cores.
    pub fn start(
        timeout: Option<f64>,
        threads: Option<usize>,
        work: impl FnOnce(&Budget, &ItemSender) -> PyResult<()> + Send + 'static,
    ) -> PyResult<Self> {
        let ((sender, items), budget) = (sync_channel(BACKLOG), process::budget(timeout)?);
        let (results, shared) = (ItemSender(sender), budget.clone());
        let needs_a_pool = process::is_forked() || threads.is_some();
        let run = move || {
            let work = || work(&shared, &results);
            let in_a_pool = || match needs_a_pool.then(|| pool(threads)) {
                Some(pool) => pool?.install(work),
                None => work(),
            };
            if let Err(error) = guarded(in_a_pool).flatten() {
                let _ = results.0.send(Err(error));
            }
        };
        std::thread::Builder::new().name("unriddle".to_owned()).stack_size(STACK_BYTES).spawn(run)?;
        Ok(Self { items: Mutex::new(items), budget })
    }

    fn wait(&self, py: Python<'_>) -> PyResult<Option<Item>> {
        // Taking back the GIL can be slow, so it is not given up for a result that is ready.
        if let Some(item) = self.items.try_lock().ok().and_then(|items| items.try_recv().ok()) {
            return item.map(Some);
        }
        let receive =
            || self.items.lock().unwrap_or_else(PoisonError::into_inner).recv_timeout(BETWEEN_SIGNAL_CHECKS);
        loop {
            match py.detach(receive) {
                Ok(item) => return item.map(Some),
                Err(RecvTimeoutError::Disconnected) => return Ok(None),
                Err(RecvTimeoutError::Timeout) => py.check_signals().inspect_err(|_| self.budget.cancel())?,
            }
        }
    }
}

fn pool(threads: Option<usize>) -> PyResult<rayon::ThreadPool> {
    let builder = rayon::ThreadPoolBuilder::new().num_threads(threads.unwrap_or(0)).stack_size(STACK_BYTES);
    builder.build().map_err(|cause| PyRuntimeError::new_err(format!("cannot start threads: {cause}")))
}

#[pymethods]
impl Stream {
    fn __iter__(this: Bound<'_, Self>) -> Bound<'_, Self> {
        this
    }

    fn __next__<'py>(&self, py: Python<'py>) -> PyResult<Option<Bound<'py, PyAny>>> {
        let converted = |item| match item {
            Item::Response(response) => values::response(py, &response).map(Bound::into_any),
            Item::Json(value) => values::json(py, &value),
            Item::File(bytes) => Ok(PyBytes::new(py, &bytes).into_any()),
        };
        self.wait(py)?.map(converted).transpose()
    }

    /// Stops the work now, although a traceback may keep the stream alive.
    fn close(&self) {
        self.budget.cancel();
    }
}

impl Drop for Stream {
    fn drop(&mut self) {
        self.close();
    }
}
