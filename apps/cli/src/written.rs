//! Remembers the files whose names the command chose, so that it replaces only its own.
//!
//! For each of them, the cache folder has a small record: its name is the hash of the file's path, and it holds the hash
//! of what was written. A file that has no record, or that has been changed since, is somebody else's.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};
use unriddle::DiskCache;

pub type Hash = [u8; 32];

pub fn hash(mut content: impl Read) -> io::Result<Hash> {
    let (mut hasher, mut buffer) = (Sha256::new(), [0; 1 << 16]);
    while let length @ 1.. = content.read(&mut buffer)? {
        hasher.update(&buffer[..length]);
    }
    Ok(hasher.finalize().into())
}

/// Whether nothing is lost when a file with the hash `new` takes this name.
pub fn may_replace(path: &Path, new: &Hash) -> bool {
    let recorded = || fs::read(record_of(path)?).ok();
    let is_ours = |old: Hash| old == *new || recorded().is_some_and(|recorded| recorded == old);
    path.symlink_metadata().is_err() || File::open(path).and_then(hash).is_ok_and(is_ours)
}

/// If the record cannot be kept, a later run will only refuse to replace the file.
pub fn record(path: &Path, hash: &Hash) {
    if let Some(record) = record_of(path) {
        let _ = record.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&record, hash));
    }
}

fn record_of(path: &Path) -> Option<PathBuf> {
    let digest = Sha256::digest(path.canonicalize().ok()?.as_os_str().as_encoded_bytes());
    let name: String = digest.iter().map(|byte| format!("{byte:02x}")).collect();
    Some(DiskCache::for_user()?.folder().join("written").join(name))
}
