//! Files that answers are saved in, other than the main output: pictures, photos, and other programs' formats.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use unriddle::{Code, Error, Exported, PictureFormat, PuzzleRecord, Response};

use crate::files::{Name, NewFile, numbered};
use crate::input::Input;
use crate::report;

/// Keeps `--all -o` on an open puzzle from filling the disk.
const MOST_FILES: usize = 10_000;

/// `solved.png`, `solved-2.png` and so on. A format that lists puzzles has them all in one file.
pub struct Series {
    path: PathBuf,
    /// Without one, the files are those of the request's format.
    pub picture: Option<PictureFormat>,
    written: usize,
    list: Option<(NewFile, BufWriter<Box<dyn Write>>)>,
}

impl Series {
    /// Fails at once if the first file could not be written.
    pub fn new(path: PathBuf, picture: Option<PictureFormat>, inputs: &[Input]) -> Result<Self, Error> {
        NewFile::create(&path, Name::Given, inputs)?;
        Ok(Self { path, picture, written: 0, list: None })
    }

    /// Says whether the response had anything to save.
    pub fn save(&mut self, response: &Response, inputs: &[Input]) -> Result<bool, Error> {
        let is_a_page = self.picture == Some(PictureFormat::Html);
        if let Some(page) = is_a_page.then(|| unriddle_web::saved_search(response)).flatten() {
            return self.next(inputs)?.finish(page.as_bytes()).map(|()| true);
        }
        match (self.picture, &response.file) {
            (Some(format), _) => response
                .pictures(format)
                .try_fold(false, |_, bytes| self.next(inputs)?.finish(&bytes?).map(|()| true)),
            (None, Some(file)) if file.is_entry() => self.list(file, inputs).map(|()| true),
            (None, Some(file)) => save_export(file, self.next(inputs)?).map(|()| true),
            (None, None) => Ok(false),
        }
    }

    fn list(&mut self, entry: &Exported, inputs: &[Input]) -> Result<(), Error> {
        let written = match &mut self.list {
            Some((_, writer)) => entry.append_to(writer),
            None => {
                let file = self.next(inputs)?;
                let writer: Box<dyn Write> = Box::new(file.writer()?);
                entry.write_to(&mut self.list.insert((file, BufWriter::new(writer))).1)
            }
        };
        written.map_err(|cause| not_written(self.path.display(), &cause))
    }

    fn next(&mut self, inputs: &[Input]) -> Result<NewFile, Error> {
        if self.written == MOST_FILES {
            return Err(Code::Limit.error(format!("stopped after writing {MOST_FILES} files")));
        }
        self.written += 1;
        let name = if self.written == 1 { Name::Given } else { Name::Chosen };
        NewFile::create(&numbered(&self.path, self.written), name, inputs)
    }

    /// Says what was written. Having nothing to write is an error if all else `went_well`.
    pub fn finish(self, went_well: bool) -> Result<(), Error> {
        let first = self.path.display();
        if let Some((file, mut writer)) = self.list {
            writer.flush().map_err(|cause| not_written(&first, &cause))?;
            file.finish(&[])?;
        }
        match self.written {
            0 if went_well => return Err(Code::Unsupported.error("this answer has no picture to write")),
            0 => {}
            1 => report::note(format_args!("wrote {first}")),
            last => report::note(format_args!("wrote {first} to {}", numbered(&self.path, last).display())),
        }
        Ok(())
    }
}

pub fn save_export(file: &Exported, new_file: NewFile) -> Result<(), Error> {
    let mut writer = BufWriter::with_capacity(1 << 20, new_file.writer()?);
    file.write_to(&mut writer)
        .and_then(|()| writer.flush())
        .map_err(|cause| not_written(new_file.path().display(), &cause))?;
    new_file.finish(&[])
}

pub fn not_written(what: impl std::fmt::Display, cause: &io::Error) -> Error {
    let code = if cause.kind() == io::ErrorKind::TimedOut { Code::Timeout } else { Code::Io };
    code.error(format!("cannot write {what}: {cause}"))
}

/// Saves a generated puzzle's photo and gives the file's path. The id tells apart sets that differ only in options.
pub fn save_photo(response: &Response, folder: &Path, inputs: &[Input]) -> Result<Option<PathBuf>, Error> {
    let (Some(photo), Some(PuzzleRecord { id, seed_and_index: Some((seed, index)), .. })) =
        (&response.photo, response.puzzle())
    else {
        return Ok(None);
    };
    let path = folder.join(format!("{}-{seed}-{index}-{id:.8}.jpg", response.kind.unwrap_or_default()));
    std::fs::create_dir_all(folder).map_err(|cause| not_written(folder.display(), &cause))?;
    NewFile::create(&path, Name::OfContent, inputs)?.finish(photo)?;
    Ok(Some(path))
}
