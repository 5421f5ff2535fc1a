//! Ctrl-C ends the program at once, whatever it is doing. This only takes away the files that it has not finished.

use std::collections::BTreeSet;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, Once, PoisonError};

use tempfile::NamedTempFile;

static UNFINISHED: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());

fn unfinished() -> MutexGuard<'static, BTreeSet<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

fn on_interrupt() {
    // The lock is kept to the end, so that no further file is started.
    let paths = unfinished();
    for path in paths.iter() {
        let _ = std::fs::remove_file(path);
    }
    // Dying of the signal, and not by exiting, also stops a shell's loop. On Windows it would give status 3.
    #[cfg(unix)]
    let _ = signal_hook::low_level::emulate_default_handler(signal_hook::consts::SIGINT);
    std::process::exit(130);
}

/// Runs `fill` on a new hidden file, which does not outlast Ctrl-C unless `fill` has renamed it.
pub fn with_scratch_file(
    folder: &Path,
    fill: impl FnOnce(NamedTempFile) -> io::Result<()>,
) -> io::Result<()> {
    static WATCH: Once = Once::new();
    // This fails, rightly, where the caller ignores the signal or handles it itself.
    WATCH.call_once(|| drop(ctrlc::try_set_handler(on_interrupt)));
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
    let (file, path) = {
        let mut paths = unfinished();
        let file = builder.prefix(".unriddle-").tempfile_in(folder)?;
        let path = file.path().to_owned();
        paths.insert(path.clone());
        (file, path)
    };
    let filled = fill(file);
    unfinished().remove(&path);
    filled
}
