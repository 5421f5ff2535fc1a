//! The `book` verb.

mod arguments;
mod look;

use std::collections::BTreeMap;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

pub use arguments::Arguments;
use rayon::prelude::*;
use serde_json::Value;
use unriddle::book::Book;
use unriddle::{Budget, Code, DiskCache, Error, PictureFormat, Progress};

use crate::ending::Form;
use crate::files::{self, Name, NewFile};
use crate::input::Input;
use crate::progress::Bar;
use crate::{json, report};

pub const EXAMPLES: &str = "Examples:
  unriddle book samples/book.toml -o book.pdf --cover cover.pdf
  unriddle book --kind sudoku --grade easy,medium --count 12 --trim 6x9 --seed 1 -o sudoku.pdf
  unriddle book samples/many-sudokus.txt --title \"Club Night\" --plain --per-page 4 -o handout.pdf
  unriddle book --kind maze --count 3 --seed 1 -o maze.svg";

pub fn make(
    arguments: Arguments,
    options: BTreeMap<String, Value>,
    form: Form,
    file: Option<PathBuf>,
    timeout: Option<Duration>,
    inputs: &mut Vec<Input>,
) -> Result<(), Error> {
    inputs.extend(arguments.inputs());
    let path = file.ok_or_else(|| {
        Code::Missing.error("the book needs a file").with_advice("give one, as in -o book.pdf")
    })?;
    let (pictures, list) = (picture_format(&path)?, arguments.list.clone());
    if let Some(list) = list
        .as_ref()
        .filter(|list| !list.extension().is_some_and(|ending| ending == "jsonl" || ending == "json"))
    {
        return Err(Code::BadOption
            .error(format!("--list writes JSON Lines, so {} must end in .jsonl", list.display())));
    }
    let cover = arguments.cover.clone();
    if let Some(cover) = &cover {
        refuse_as_cover(cover, &path)?;
    }
    let mut plan = arguments.plan(options, inputs)?;
    if pictures.is_some() {
        plan.printer.get_or_insert("any".to_owned());
    }
    files::refuse_redirection_to(inputs)?;
    // All are opened first, so that a missing folder is found before the work is done.
    let pdf = NewFile::create(&path, Name::Given, inputs)?;
    let list = list.map(|path| NewFile::create(&path, Name::Given, inputs)).transpose()?;
    let cover_file = cover.as_ref().map(|path| NewFile::create(path, Name::Given, inputs)).transpose()?;

    let bar = plan
        .puzzle_count()
        .map_or_else(|| Bar::of_inputs(&[Input::Standard]), |count| Bar::of_puzzles(count as u64));
    let mut budget = Budget::unlimited().with_progress(bar.listener());
    if let Some(cache) = DiskCache::for_user() {
        budget = budget.with_cache(cache);
    }
    if let Some(timeout) = timeout {
        budget = budget.with_timeout(timeout);
    }
    let book = Book::new(&plan, &budget).inspect_err(|_| bar.clear())?;
    let written = match pictures {
        Some(format) => {
            bar.clear();
            write_pictures(&book, &path, format, inputs)
        }
        None => book.pdf(&budget).and_then(|bytes| pdf.finish(&bytes)).map(|()| {
            format!(
                "{}: {} on {}",
                path.display(),
                counted(book.puzzles().len(), "puzzle"),
                counted(book.page_count(), "page")
            )
        }),
    };
    bar.clear();
    let written = written?;
    let json = || {
        let mut lines = Vec::new();
        book.puzzles()
            .iter()
            .for_each(|puzzle| json::write_line(&mut lines, puzzle).expect("a listing is plain data"));
        lines
    };
    list.map_or(Ok(()), |list| list.finish(&json()))?;
    cover_file.map_or(Ok(()), |file| file.finish(&book.cover()?))?;
    report::note(format_args!("wrote {written}"));
    match &cover {
        Some(cover) => report::note(format_args!("wrote {}: its cover", cover.display())),
        None if pictures.is_none() && !plan.plain => report::note("For its cover, add --cover cover.pdf."),
        None => {}
    }
    if book.meets_kdp_rules() {
        report::note("The check against Amazon KDP's rules found nothing wrong.");
    }
    book.notes().iter().for_each(|note| report::note(note.clone().worded(&report::flag)));
    let printed = match form {
        Form::Json => json(),
        Form::Lines => book.puzzles().iter().flat_map(|puzzle| puzzle.puzzle.bytes().chain(*b"\n")).collect(),
        _ => Vec::new(),
    };
    match io::stdout().write_all(&printed) {
        Err(cause) if cause.kind() != io::ErrorKind::BrokenPipe => {
            Err(Code::Io.error(format!("cannot write the list: {cause}")))
        }
        _ => Ok(()),
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn refuse_as_cover(cover: &Path, book: &Path) -> Result<(), Error> {
    if !cover.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("pdf")) {
        return Err(Code::BadOption
            .error(format!("--cover writes a PDF file, so {} must end in .pdf", cover.display()))
            .with_advice("give a picture for the cover with --cover-picture"));
    }
    let place = |path: &Path| {
        let whole = std::path::absolute(path).ok()?;
        Some(path.canonicalize().unwrap_or(whole.parent()?.canonicalize().ok()?.join(whole.file_name()?)))
    };
    if place(cover).is_some_and(|cover| Some(cover) == place(book)) {
        return Err(Code::Conflict.error(format!("the book and its cover would both be {}", book.display())));
    }
    Ok(())
}

/// `None` for the book itself.
fn picture_format(path: &Path) -> Result<Option<PictureFormat>, Error> {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("pdf") => Ok(None),
        Some("svg") => Ok(Some(PictureFormat::Svg)),
        Some("png") => Ok(Some(PictureFormat::Png)),
        _ => Err(Code::BadOption
            .error(format!("cannot tell a format from {}", path.display()))
            .with_advice("end it in .pdf for a book, or in .svg or .png for numbered pictures")),
    }
}

/// Writes `name-001.svg`, `name-001-answer.svg` and so on, and says which.
fn write_pictures(
    book: &Book,
    path: &Path,
    format: PictureFormat,
    inputs: &[Input],
) -> Result<String, Error> {
    let count = book.puzzles().len();
    let name = |number: usize, ending: &str| {
        let (mut name, digits) =
            (path.file_stem().unwrap_or_default().to_owned(), count.to_string().len().max(3));
        name.push(format!("-{number:0digits$}{ending}."));
        name.push(path.extension().unwrap_or_default());
        path.with_file_name(name)
    };
    let (bar, done) = (Bar::of_puzzles(count as u64), AtomicU64::new(0));
    let listener = bar.listener();
    let written = (1..=count).into_par_iter().try_for_each(|number| {
        for (ending, bytes) in ["", "-answer"].into_iter().zip(book.pictures(number, format)?) {
            NewFile::create(&name(number, ending), Name::Chosen, inputs)?.finish(&bytes)?;
        }
        listener(Progress::Answered { puzzles: done.fetch_add(1, Ordering::Relaxed) + 1, bytes: 0 });
        Ok(())
    });
    bar.clear();
    written.map(|()| format!("{} to {}", name(1, "").display(), name(count, "-answer").display()))
}
