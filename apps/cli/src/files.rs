//! Files that appear whole or not at all.

use std::fs::File;
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;
use unriddle::{Code, Error};

use crate::input::Input;
use crate::{interrupt, written};

/// Where a file's name comes from, which decides what the file may replace.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Name {
    /// The user gave it, so it replaces any file but an input.
    Given,
    /// The command chose it, so it replaces only what the command wrote there before.
    Chosen,
    /// It holds an id of its content, so it replaces only the same bytes, and needs no record.
    OfContent,
}

/// A file being written with no name, so that nothing is left of it if the program is stopped.
pub struct NewFile {
    unfinished: File,
    path: PathBuf,
    name: Name,
}

impl NewFile {
    /// Refuses to replace one of the inputs.
    pub fn create(path: &Path, name: Name, inputs: &[Input]) -> Result<Self, Error> {
        // Writing through a link replaces what it points to, and keeps the link.
        let existing = path.canonicalize().ok();
        if plain_file(path).is_some_and(|file| is_an_input(&file, inputs)) {
            return Err(
                Code::Conflict.error(format!("{} is an input, and will not be overwritten", path.display()))
            );
        }
        if existing.as_ref().is_some_and(|existing| !existing.is_file()) {
            return Err(Code::Io.error(format!("{} is not a file, and will not be replaced", path.display())));
        }
        let target = existing.unwrap_or_else(|| path.to_owned());
        let unfinished =
            tempfile::tempfile_in(folder_of(&target)).map_err(|cause| not_written(path, &cause))?;
        Ok(Self { unfinished, path: target, name })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Another handle to write through.
    pub fn writer(&self) -> Result<impl Write + use<>, Error> {
        self.unfinished.try_clone().map_err(|cause| not_written(&self.path, &cause))
    }

    /// Adds any last bytes, and puts the file in its place.
    pub fn finish(mut self, bytes: &[u8]) -> Result<(), Error> {
        let path = self.path.clone();
        let failure = |cause: io::Error| not_written(&path, &cause);
        self.unfinished.write_all(bytes).map_err(failure)?;
        if self.name == Name::Given {
            return self.publish().map_err(failure);
        }
        let hash =
            self.unfinished.rewind().and_then(|()| written::hash(&self.unfinished)).map_err(failure)?;
        if !written::may_replace(&path, &hash) {
            let message = format!(
                "{} will not be replaced: unriddle did not write it, or it has been changed",
                path.display()
            );
            return Err(Code::Io.error(message).with_advice("move or delete it, or write somewhere else"));
        }
        self.publish().map_err(failure)?;
        if self.name == Name::Chosen {
            written::record(&path, &hash);
        }
        Ok(())
    }

    fn publish(&mut self) -> io::Result<()> {
        self.unfinished.rewind()?;
        interrupt::with_scratch_file(folder_of(&self.path), |mut named| {
            // A private file stays private.
            if let Ok(old) = self.path.metadata() {
                named.as_file().set_permissions(old.permissions())?;
            }
            io::copy(&mut self.unfinished, named.as_file_mut())?;
            named.as_file().sync_all()?;
            named.persist(&self.path).map(drop).map_err(|failure| failure.error)
        })
    }
}

/// Refuses `>> FILE` where that is an input, since the command would read its own output for ever.
pub fn refuse_redirection_to(inputs: &[Input]) -> Result<(), Error> {
    for (name, stream) in [("standard output", Handle::stdout()), ("standard error", Handle::stderr())] {
        // A terminal or a socket may well be both read and written.
        let is_a_file = |stream: &Handle| stream.as_file().metadata().is_ok_and(|about| about.is_file());
        if stream.is_ok_and(|stream| is_a_file(&stream) && is_an_input(&stream, inputs)) {
            return Err(Code::Conflict
                .error(format!("{name} goes to a file that is also an input"))
                .with_advice("send it to another file, outside any folder that is read"));
        }
    }
    Ok(())
}

/// By the file's identity, since one file may have many names, and standard input has none.
fn is_an_input(file: &Handle, inputs: &[Input]) -> bool {
    let handle = |input: &Input| match input {
        Input::Standard => Handle::stdin().ok(),
        _ => plain_file(input.path()?),
    };
    inputs.iter().filter_map(handle).any(|input| input == *file)
}

/// Opening anything else, such as a named pipe, could wait or use it up.
fn plain_file(path: &Path) -> Option<Handle> {
    path.is_file().then(|| Handle::from_path(path).ok()).flatten()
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
    Code::Io.error(format!("cannot write {}: {cause}", path.display()))
}

/// `solved.png` for the first picture, `solved-2.png` for the second, and so on.
pub fn numbered(path: &Path, number: usize) -> PathBuf {
    if number == 1 {
        return path.to_owned();
    }
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{number}"));
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}
