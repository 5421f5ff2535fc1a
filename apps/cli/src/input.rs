//! What each argument stands for: a file, a folder, standard input, or a puzzle.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use unriddle::{Code, Error, Request, decode_text, is_picture, kinds};

use crate::report;

/// Some inputs are held in memory whole, and a phone photo is far smaller than this.
const LARGEST_WHOLE: u64 = 256 << 20;

#[derive(Clone)]
pub enum Input {
    /// Generating reads nothing.
    Nothing,
    Standard,
    /// A file, which may turn out to be missing or unreadable.
    File(PathBuf),
    /// A folder with nothing to read in it, and why.
    EmptyFolder(PathBuf, String),
    Literal(String),
}

impl Input {
    /// The inputs that the arguments name, with each folder opened out into its files.
    pub fn all(arguments: Vec<OsString>) -> Vec<Self> {
        if arguments.is_empty() {
            return vec![Self::Standard];
        }
        let inputs = |argument: OsString| match argument.to_str() {
            Some("-") => vec![Self::Standard],
            Some(text) if !Path::new(text).exists() && !looks_like_a_file_name(text) => {
                vec![Self::Literal(text.to_owned())]
            }
            _ if Path::new(&argument).is_dir() => folder(Path::new(&argument)),
            _ => vec![Self::File(argument.into())],
        };
        arguments.into_iter().flat_map(inputs).collect()
    }

    /// The one input that `--attempt` or `--reply` names.
    pub fn attempt(flag: &str, argument: OsString, puzzles: &[Self]) -> Result<Self, Error> {
        if Path::new(&argument).is_dir() {
            return Err(Code::BadOption
                .error(format!("{flag} takes one file, and {} is a folder", argument.display())));
        }
        match Self::all(vec![argument]).remove(0) {
            Self::Standard if puzzles.iter().any(|input| matches!(input, Self::Standard)) => {
                Err(Code::Conflict.error("the puzzle and the attempt cannot both come from standard input"))
            }
            input => Ok(input),
        }
    }

    /// All of it. `role` says what it is, for an error.
    pub fn whole(&self, role: &str) -> Result<Vec<u8>, Error> {
        let (mut bytes, name) =
            (Vec::new(), self.path().map(|path| format!(" {}", path.display())).unwrap_or_default());
        match self.open().take(LARGEST_WHOLE).read_to_end(&mut bytes) {
            Ok(length) if (length as u64) < LARGEST_WHOLE => Ok(bytes),
            Ok(_) => {
                Err(Code::Limit.error(format!("{role}{name} is larger than {} MiB", LARGEST_WHOLE >> 20)))
            }
            Err(cause) => Err(Code::Io.error(format!("{role}{name} cannot be read: {cause}"))),
        }
    }

    pub fn path(&self) -> Option<&Path> {
        match self {
            Self::File(path) | Self::EmptyFolder(path, _) => Some(path),
            _ => None,
        }
    }

    /// The number of bytes, where that is known beforehand.
    pub fn size(&self) -> Option<u64> {
        match self {
            Self::File(path) => fs::metadata(path).ok().filter(fs::Metadata::is_file).map(|file| file.len()),
            Self::Standard | Self::Literal(_) => None,
            Self::Nothing | Self::EmptyFolder(..) => Some(0),
        }
    }

    /// An input that cannot be opened fails when it is read, and so gets a result like any other bad input.
    pub fn open(&self) -> Box<dyn Read + '_> {
        match self {
            Self::Nothing => Box::new(io::empty()),
            Self::Literal(text) => Box::new(text.as_bytes()),
            Self::EmptyFolder(_, why) => Box::new(Failing(why.clone())),
            Self::Standard => {
                if io::stdin().is_terminal() {
                    let key = if cfg!(windows) { "Ctrl-Z" } else { "Ctrl-D" };
                    report::note(format_args!("type or paste a puzzle, then an empty line; {key} ends"));
                }
                Box::new(io::stdin().lock())
            }
            Self::File(path) => match File::open(path) {
                Ok(file) => Box::new(file),
                Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
                    Box::new(Failing("no such file".to_owned()))
                }
                Err(cause) => Box::new(Failing(cause.to_string())),
            },
        }
    }
}

/// Catches arguments that are each a puzzle of sorts, but surely not what was meant.
pub fn refuse_slips(inputs: &[Input]) -> Result<(), Error> {
    let literals =
        || inputs.iter().filter_map(|input| if let Input::Literal(text) = input { Some(text) } else { None });
    if let Some(kind) = literals().find(|text| kinds().iter().any(|info| info.kind.name == **text)) {
        let error = Code::NoPuzzle.error(format!("{kind} is a kind of puzzle, not an input"));
        return Err(error.with_advice(format!("leave it out, or write --kind {kind}")));
    }
    if literals().filter(|text| text.len() <= 3).count() > 1 {
        return Err(Code::NoPuzzle
            .error("each word was taken as a puzzle of its own")
            .with_advice("put the whole puzzle in quotes"));
    }
    Ok(())
}

/// Where an option that may be a file names one, puts that file in its place, as a request carries no paths. Gives those files.
/// An error names the option after `prefix`.
pub fn read_option_files(request: &mut Request, prefix: &str) -> Result<Vec<Input>, Error> {
    let mut files = Vec::new();
    for (name, value) in &mut request.options {
        let takes_file = || {
            kinds()
                .iter()
                .flat_map(|info| &info.options)
                .any(|option| option.takes_file && option.name == *name)
        };
        let path = value
            .as_str()
            .filter(|text| (Path::new(text).is_file() || looks_like_a_file_name(text)) && takes_file());
        if let Some(file) = path.map(|path| Input::File(path.into())) {
            let bytes = file.whole(&format!("the file for {prefix}{name},"))?;
            *value = if is_picture(&bytes) { bytes.into() } else { decode_text(&bytes).into() };
            files.push(file);
        }
    }
    Ok(files)
}

struct Failing(String);

impl Read for Failing {
    fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
        Err(io::Error::other(self.0.clone()))
    }
}

/// The files in a folder and below it, by name, leaving out hidden ones and links to folders.
fn folder(path: &Path) -> Vec<Input> {
    let mut entries: Vec<PathBuf> =
        match fs::read_dir(path).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect()) {
            Ok(entries) => entries,
            Err(cause) => return vec![Input::EmptyFolder(path.to_owned(), cause.to_string())],
        };
    entries.retain(|entry| {
        let is_hidden = entry.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
        !is_hidden && (entry.is_file() || (entry.is_dir() && !entry.is_symlink()))
    });
    entries.sort();
    if entries.is_empty() {
        return vec![Input::EmptyFolder(path.to_owned(), "the folder is empty".to_owned())];
    }
    entries
        .into_iter()
        .flat_map(|entry| if entry.is_dir() { folder(&entry) } else { vec![Input::File(entry)] })
        .collect()
}

/// Whether text starts like a path or ends in an extension, and is not rows of one width with dots for blanks.
fn looks_like_a_file_name(text: &str) -> bool {
    let parts: Vec<&str> = text.split('/').collect();
    let name = parts[parts.len() - 1];
    let has_extension = name.rsplit_once('.').is_some_and(|(stem, extension)| {
        let is_word =
            extension.starts_with(char::is_alphabetic) && extension.chars().all(char::is_alphanumeric);
        is_word && extension.len() <= 10 && !stem.is_empty() && !stem.contains("..")
    });
    let is_rows = parts.len() > 3 && parts[1..].iter().all(|part| part.len() == name.len());
    let starts_as_a_path = parts.len() > 1 && ["", ".", "..", "~"].contains(&parts[0]);
    // One row of an attempt with crosses, such as .x.*x.x, ends as if in an extension.
    let is_marks = text.chars().all(|character| ".x*#/".contains(character)) && text.len() > 8;
    let is_a_link = text.contains("://") || text.contains("/p?");
    !text.contains('\n')
        && !is_a_link
        && !is_marks
        && !is_rows
        && text.len() < 250
        && (has_extension || starts_as_a_path)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn file_names_are_told_from_puzzles() {
        for name in ["my puzzle.txt", "maze/big.txt", "IMG_1.JPG", "./sudoku", "/tmp/x", "../a"] {
            assert!(looks_like_a_file_name(name), "{name}");
        }
        for puzzle in
            ["sudoku/..../..../..../1..2", "1.../..../..../.2.A", "dice ab/ab/ba", "R U R'", "..3.1..A"]
        {
            assert!(!looks_like_a_file_name(puzzle), "{puzzle}");
        }
    }
}
