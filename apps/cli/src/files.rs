//! Files that appear whole or not at all.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use unriddle::Error;

use crate::input::Input;
use crate::interrupt;

/// A file being written with no name, so that nothing is left of it if the program is stopped.
pub struct NewFile {
    unfinished: File,
    path: PathBuf,
}

impl NewFile {
    /// Refuses to replace one of the inputs.
    pub fn create(path: &Path, inputs: &[Input]) -> Result<Self, Error> {
        // Writing through a link replaces what it points to, and keeps the link.
        let existing = path.canonicalize().ok();
        let is_target = |input: &Input| match input {
            Input::Standard => is_standard_input(path).unwrap_or(false),
            _ => input.path().and_then(|source| source.canonicalize().ok()) == existing,
        };
        if existing.is_some() && inputs.iter().any(is_target) {
            return Err(Error::new(format!("{} is an input, and will not be overwritten", path.display())));
        }
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            return Err(Error::new(format!("{} is not a file, and will not be replaced", path.display())));
        }
        let target = existing.unwrap_or_else(|| path.to_owned());
        let unfinished =
            tempfile::tempfile_in(folder_of(&target)).map_err(|cause| not_written(path, &cause))?;
        Ok(Self { unfinished, path: target })
    }

    /// Another handle to write through.
    pub fn writer(&self) -> Result<impl Write + use<>, Error> {
        self.unfinished.try_clone().map_err(|cause| not_written(&self.path, &cause))
    }

    /// Adds any last bytes, and puts the file in its place.
    pub fn finish(mut self, bytes: &[u8]) -> Result<(), Error> {
        self.publish(bytes).map_err(|cause| not_written(&self.path, &cause))
    }

    fn publish(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.unfinished.rewind()?;
        interrupt::with_scratch_file(folder_of(&self.path), |mut named| {
            // A private file stays private.
            if let Ok(old) = self.path.metadata() {
                named.as_file().set_permissions(old.permissions())?;
            }
            io::copy(&mut self.unfinished, named.as_file_mut())?;
            named.write_all(bytes)?;
            named.as_file().sync_all()?;
            named.persist(&self.path).map(drop).map_err(|failure| failure.error)
        })
    }
}

/// By the file's identity, since `/dev/stdin` leads to its name only on Linux.
#[cfg(unix)]
fn is_standard_input(path: &Path) -> io::Result<bool> {
    use std::os::fd::AsFd;
    use std::os::unix::fs::MetadataExt;
    let input = File::from(io::stdin().as_fd().try_clone_to_owned()?).metadata()?;
    let file = path.metadata()?;
    Ok((input.dev(), input.ino()) == (file.dev(), file.ino()))
}

#[cfg(not(unix))]
fn is_standard_input(_: &Path) -> io::Result<bool> {
    Ok(false)
}

fn folder_of(path: &Path) -> &Path {
    path.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

fn not_written(path: &Path, cause: &io::Error) -> Error {
    let cause = if cause.kind() == io::ErrorKind::NotFound {
        "no such folder".to_owned()
    } else {
        cause.kind().to_string()
    };
    Error::new(format!("cannot write {}: {cause}", path.display()))
}

/// `solved.png` for the first picture, `solved-2.png` for the second, and so on.
pub fn numbered(path: &Path, number: usize) -> PathBuf {
    if number == 1 {
        return path.to_owned();
    }
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}."));
    name.push(path.extension().unwrap_or_default());
    path.with_file_name(name)
}
