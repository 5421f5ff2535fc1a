//! Keeps large tables in a folder.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use unriddle_core::{Cache, Clock, OutOfBudget};

/// A folder of tables, for [`Budget::with_cache`](crate::Budget::with_cache).
///
/// A file is a table and then its CRC-32. One that is damaged is built again. Files appear whole, any number of
/// processes may share the folder, and it may be deleted at any time. If it cannot be written, tables are not kept.
#[derive(Clone, Debug)]
pub struct DiskCache {
    folder: PathBuf,
}

impl DiskCache {
    /// In this folder, which is made when first needed.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into() }
    }

    /// In `UNRIDDLE_CACHE` if that is set, and else in the system's usual place for the user's caches.
    pub fn for_user() -> Option<Self> {
        let folder = |name| std::env::var_os(name).filter(|value| !value.is_empty()).map(PathBuf::from);
        let usual = || match std::env::consts::OS {
            "windows" => folder("LOCALAPPDATA"),
            "macos" => Some(folder("HOME")?.join("Library/Caches")),
            _ => folder("XDG_CACHE_HOME").or_else(|| Some(folder("HOME")?.join(".cache"))),
        };
        folder("UNRIDDLE_CACHE").or_else(|| Some(usual()?.join("unriddle"))).map(Self::new)
    }

    /// The folder, which may not exist yet.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    fn path(&self, name: &str, extension: &str) -> PathBuf {
        self.folder.join(format!("{name}.{extension}"))
    }

    fn read(&self, name: &str, table: &mut [u8]) -> io::Result<bool> {
        let (mut file, mut rest) = (File::open(self.path(name, "table"))?, Vec::new());
        file.read_exact(table)?;
        file.take(5).read_to_end(&mut rest)?;
        Ok(rest == crc32fast::hash(table).to_le_bytes())
    }

    /// Only the process that has reserved the table writes its part file, so one left by a crash is simply replaced.
    fn write(&self, name: &str, table: &[u8]) -> io::Result<()> {
        let mut file = File::create(self.path(name, "part"))?;
        file.write_all(table)?;
        file.write_all(&crc32fast::hash(table).to_le_bytes())?;
        drop(file);
        fs::rename(self.path(name, "part"), self.path(name, "table"))
    }
}

impl Cache for DiskCache {
    fn load(&self, name: &str, table: &mut [u8]) -> bool {
        self.read(name, table).unwrap_or(false)
    }

    fn save(&self, name: &str, table: &[u8]) {
        let _ = self.write(name, table).or_else(|_| fs::remove_file(self.path(name, "part")));
    }

    fn reserve(&self, name: &str, clock: Clock<'_>) -> Result<Box<dyn Send>, OutOfBudget> {
        let lock = fs::create_dir_all(&self.folder).and_then(|()| File::create(self.path(name, "lock")));
        while lock.as_ref().is_ok_and(|lock| matches!(lock.try_lock(), Err(TryLockError::WouldBlock))) {
            clock.check()?;
            std::thread::sleep(Duration::from_millis(20));
        }
        Ok(Box::new(lock))
    }
}
