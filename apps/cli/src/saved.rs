//! Files that answers are saved in, other than the main output: pictures, photos, and other programs' formats.

use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use unriddle::{Error, Exported, PictureFormat, Request, Response, Verb, kinds};

use crate::files::{NewFile, numbered};
use crate::input::Input;
use crate::report;

/// Keeps `--all -o` on an open puzzle from filling the disk.
const MOST_FILES: usize = 10_000;

pub fn extension(path: &Path) -> String {
    path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
}

/// Lets the output's extension name a format. Where it also names a picture or a table, it does so only for `convert`.
pub fn settle_format(request: &mut Request, path: &Path) {
    let extension = extension(path);
    let is_taken = picture_format(&extension).is_some() || extension == "csv";
    if request.format.is_none()
        && (request.verb == Verb::Convert || (request.verb == Verb::Generate && !is_taken))
    {
        let mut formats = kinds().iter().flat_map(|info| info.formats);
        request.format =
            formats.find(|format| format.extension == Some(&extension)).map(|format| format.name.to_owned());
    }
}

/// A file's name must not promise a picture, or another format than it holds.
pub fn refuse_misnamed(path: &Path, format: &str) -> Result<(), Error> {
    let extension = extension(path);
    let formats = kinds().iter().flat_map(|info| info.formats);
    let mut owners = formats.filter(|owner| owner.extension == Some(&extension)).peekable();
    let is_right = match picture_format(&extension) {
        // That is the only format that is a picture.
        Some(picture) => picture == PictureFormat::Png && format.eq_ignore_ascii_case("pixels"),
        None => owners.peek().is_none() || owners.any(|owner| owner.name.eq_ignore_ascii_case(format)),
    };
    if !is_right {
        return Err(Error::new(format!("--format {format} does not make a .{extension} file"))
            .with_advice("leave it out, or give -o another ending"));
    }
    Ok(())
}

pub fn picture_format(extension: &str) -> Option<PictureFormat> {
    Some(match extension {
        "png" => PictureFormat::Png,
        "svg" => PictureFormat::Svg,
        "jpg" | "jpeg" => PictureFormat::Jpeg,
        "html" | "htm" => PictureFormat::Html,
        "pdf" => PictureFormat::Pdf,
        _ => return None,
    })
}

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
        NewFile::create(&path, inputs)?;
        Ok(Self { path, picture, written: 0, list: None })
    }

    pub fn save(&mut self, response: &Response, inputs: &[Input]) -> Result<(), Error> {
        match self.picture {
            Some(format) => response
                .pictures(format)
                .try_for_each(|bytes| NewFile::create(&self.next()?, inputs)?.finish(&bytes?)),
            None => match &response.file {
                Some(file) if file.is_entry() => self.list(file, inputs),
                Some(file) => save_export(file, &self.next()?, inputs),
                None => Ok(()),
            },
        }
    }

    fn list(&mut self, entry: &Exported, inputs: &[Input]) -> Result<(), Error> {
        let written = match &mut self.list {
            Some((_, writer)) => entry.append_to(writer),
            None => {
                let file = NewFile::create(&self.next()?, inputs)?;
                let writer: Box<dyn Write> = Box::new(file.writer()?);
                entry.write_to(&mut self.list.insert((file, BufWriter::new(writer))).1)
            }
        };
        written.map_err(|cause| not_written(self.path.display(), &cause))
    }

    fn next(&mut self) -> Result<PathBuf, Error> {
        if self.written == MOST_FILES {
            return Err(Error::new(format!("stopped after writing {MOST_FILES} files")));
        }
        self.written += 1;
        Ok(numbered(&self.path, self.written))
    }

    /// Says what was written. Having nothing to write is an error if all else `went_well`.
    pub fn finish(self, went_well: bool) -> Result<(), Error> {
        let first = self.path.display();
        if let Some((file, mut writer)) = self.list {
            writer.flush().map_err(|cause| not_written(&first, &cause))?;
            file.finish(&[])?;
        }
        match self.written {
            0 if went_well => return Err(Error::new("this answer has no picture to write")),
            0 => {}
            1 => report::note(format_args!("wrote {first}")),
            last => report::note(format_args!("wrote {first} to {}", numbered(&self.path, last).display())),
        }
        Ok(())
    }
}

pub fn save_export(file: &Exported, path: &Path, inputs: &[Input]) -> Result<(), Error> {
    let new_file = NewFile::create(path, inputs)?;
    let mut writer = BufWriter::with_capacity(1 << 20, new_file.writer()?);
    file.write_to(&mut writer)
        .and_then(|()| writer.flush())
        .map_err(|cause| not_written(path.display(), &cause))?;
    new_file.finish(&[])
}

pub fn not_written(what: impl std::fmt::Display, cause: &io::Error) -> Error {
    let message = format!("cannot write {what}: {cause}");
    if cause.kind() == io::ErrorKind::TimedOut { Error::out_of_budget(message) } else { Error::new(message) }
}

/// Saves a generated puzzle's photo and gives the file's path. The id tells apart sets that differ only in options.
pub fn save_photo(response: &Response, folder: &Path, inputs: &[Input]) -> Result<Option<PathBuf>, Error> {
    let Some(photo) = &response.photo else { return Ok(None) };
    let path = folder.join(format!(
        "{}-{}-{}-{:.8}.jpg",
        response.kind.unwrap_or_default(),
        response.facts["seed"],
        response.facts["index"],
        response.facts["id"].as_str().unwrap_or_default()
    ));
    std::fs::create_dir_all(folder).map_err(|cause| not_written(folder.display(), &cause))?;
    NewFile::create(&path, inputs)?.finish(photo)?;
    Ok(Some(path))
}
