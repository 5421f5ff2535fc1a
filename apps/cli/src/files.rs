//! Files that appear whole or not at all.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;
use unriddle::Error;

use crate::input::Input;

/// A file being written under another name. Dropping it leaves any old file as it was.
pub struct NewFile {
    unfinished: NamedTempFile,
    path: PathBuf,
}

impl NewFile {
    /// Refuses to replace one of the inputs.
    pub fn create(path: &Path, inputs: &[Input]) -> Result<Self, Error> {
        // Writing through a link replaces what it points to, and keeps the link.
        let existing = path.canonicalize().ok();
        if existing.is_some()
            && inputs.iter().filter_map(Input::path).any(|input| input.canonicalize().ok() == existing)
        {
            return Err(Error::new(format!("{} is an input, and will not be overwritten", path.display())));
        }
        let target = existing.unwrap_or_else(|| path.to_owned());
        let mut builder = tempfile::Builder::new();
        #[cfg(unix)]
        builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        let folder =
            target.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."));
        let unfinished =
            builder.prefix(".unriddle-").tempfile_in(folder).map_err(|cause| not_written(path, &cause))?;
        Ok(Self { unfinished, path: target })
    }

    /// Another handle to write through.
    pub fn writer(&self) -> Result<impl Write + use<>, Error> {
        self.unfinished.as_file().try_clone().map_err(|cause| not_written(&self.path, &cause))
    }

    /// Adds any last bytes, and gives the file its name.
    pub fn finish(mut self, bytes: &[u8]) -> Result<(), Error> {
        let written = self.unfinished.write_all(bytes).and_then(|()| self.unfinished.as_file().sync_all());
        let named =
            written.and_then(|()| self.unfinished.persist(&self.path).map_err(|failure| failure.error));
        named.map(drop).map_err(|cause| not_written(&self.path, &cause))
    }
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
