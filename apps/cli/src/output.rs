//! Where responses go, and in what form.

use std::borrow::Cow;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde::Serialize;
use unriddle::{Detail, Error, PictureFormat, Response, Status};

use crate::files::{NewFile, numbered};
use crate::input::Input;
use crate::progress::Bar;
use crate::report;

/// Keeps `--all -o` on an open puzzle from filling the disk.
const MOST_PICTURES: usize = 10_000;
const LONGEST_WAIT_IN_THE_BUFFER: Duration = Duration::from_millis(100);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Form {
    Text,
    Lines,
    Json,
}

/// A line of `--json`.
#[derive(Serialize)]
struct Object<'a> {
    #[serde(flatten)]
    response: &'a Response,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<Cow<'a, str>>,
}

struct Pictures {
    path: PathBuf,
    format: PictureFormat,
    written: usize,
}

pub struct Output<'a> {
    form: Form,
    writer: BufWriter<Box<dyn Write>>,
    /// The file behind the writer, if that is not standard output.
    file: Option<NewFile>,
    pictures: Option<Pictures>,
    is_terminal: bool,
    colour: bool,
    inputs: &'a [Input],
    bar: &'a Bar,
    flushed: Instant,
    /// Whether the last text was several lines long, or `None` before the first.
    last_was_long: Option<bool>,
    has_written: bool,
    worst: Status,
    /// Set once nothing more can be written: to `Ok` if the reader has merely gone away.
    closed: Option<Result<(), Error>>,
}

impl<'a> Output<'a> {
    pub fn new(
        mut form: Form,
        path: Option<PathBuf>,
        inputs: &'a [Input],
        bar: &'a Bar,
    ) -> Result<Self, Error> {
        let (mut file, mut pictures) = (None, None);
        if let Some(path) = path {
            let (format, new_file) = (picture_format(&path, &mut form)?, NewFile::create(&path, inputs)?);
            match format {
                Some(format) => pictures = Some(Pictures { path, format, written: 0 }),
                None => file = Some(new_file),
            }
        }
        let writer: Box<dyn Write> = match &file {
            Some(file) => Box::new(file.writer()?),
            None => Box::new(io::stdout().lock()),
        };
        let colour = file.is_none() && report::has_colour(&io::stdout());
        Ok(Self {
            form,
            writer: BufWriter::with_capacity(64 << 10, writer),
            is_terminal: file.is_none() && io::stdout().is_terminal(),
            file,
            pictures,
            colour,
            inputs,
            bar,
            flushed: Instant::now(),
            last_was_long: None,
            has_written: false,
            worst: Status::Ok,
            closed: None,
        })
    }

    /// How much responses must hold.
    pub fn detail(&self) -> Detail {
        match (self.form, &self.pictures) {
            (Form::Json, Some(_)) => Detail::All,
            (Form::Text, _) | (_, Some(_)) => Detail::View,
            (Form::Json, None) => Detail::Facts,
            (Form::Lines, None) => Detail::Lines,
        }
    }

    /// Starts on an input. Among several files, text output says which is which, in a comment.
    pub fn begin(&mut self, input: &Input, is_one_of_several: bool) {
        if let Some(path) = input.path().filter(|_| is_one_of_several && self.form == Form::Text) {
            let gap = if self.last_was_long.take().is_some() { "\n" } else { "" };
            let written = writeln!(self.writer, "{gap}# {}", report::printable(&path.display().to_string()));
            self.note_failure(written);
        }
    }

    pub fn write(&mut self, input: &Input, response: &Response) -> ControlFlow<()> {
        // A mistake is a negative answer, and exits as "no solution" does.
        self.worst =
            self.worst.max(if response.is_mistaken() { Status::Unsolvable } else { response.status });
        let printed = self.print(input, response);
        self.note_failure(printed);
        let error = response.error().filter(|_| self.form != Form::Json || self.file.is_some());
        if self.is_terminal || error.is_some() || self.flushed.elapsed() > LONGEST_WAIT_IN_THE_BUFFER {
            self.flush();
        }
        if let Some(error) = error {
            self.bar.hidden(|| report::response(input, response, error));
        }
        if self.form == Form::Lines {
            response.notes.iter().for_each(|note| self.bar.hidden(|| report::note(note)));
        }
        if let Err(error) = self.save_picture(response) {
            self.closed = Some(Err(error));
        }
        if self.is_closed() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn print(&mut self, input: &Input, response: &Response) -> io::Result<()> {
        self.has_written |= response.status != Status::Invalid;
        match self.form {
            Form::Lines => response.line().map_or(Ok(()), |line| {
                self.writer.write_all(line.as_bytes()).and_then(|()| self.writer.write_all(b"\n"))
            }),
            Form::Json => {
                let file = input.path().map(Path::to_string_lossy);
                serde_json::to_writer(&mut self.writer, &Object { response, file })?;
                writeln!(self.writer)
            }
            // A page has all the words as well.
            Form::Text
                if self.pictures.as_ref().is_some_and(|pictures| pictures.format == PictureFormat::Html) =>
            {
                Ok(())
            }
            Form::Text => response.text(self.colour).map_or(Ok(()), |text| {
                let is_long = text.trim_end().contains('\n');
                let needs_gap =
                    self.last_was_long.replace(is_long).is_some_and(|was_long| was_long || is_long);
                write!(self.writer, "{}{text}", if needs_gap { "\n" } else { "" })
            }),
        }
    }

    fn save_picture(&mut self, response: &Response) -> Result<(), Error> {
        let Some(pictures) = &mut self.pictures else { return Ok(()) };
        for bytes in response.pictures(pictures.format) {
            if pictures.written == MOST_PICTURES {
                return Err(Error::new(format!("stopped after writing {MOST_PICTURES} pictures")));
            }
            pictures.written += 1;
            NewFile::create(&numbered(&pictures.path, pictures.written), self.inputs)?.finish(&bytes?)?;
        }
        Ok(())
    }

    pub fn flush(&mut self) {
        let (bar, writer) = (self.bar, &mut self.writer);
        let flushed = if self.is_terminal { bar.hidden(|| writer.flush()) } else { writer.flush() };
        self.note_failure(flushed);
        self.flushed = Instant::now();
    }

    fn note_failure(&mut self, result: io::Result<()>) {
        match result {
            Err(_) if self.is_closed() => {}
            Err(cause) if cause.kind() == io::ErrorKind::BrokenPipe => self.closed = Some(Ok(())),
            Err(cause) => self.closed = Some(Err(Error::new(format!("cannot write the output: {cause}")))),
            Ok(()) => {}
        }
    }

    pub fn is_closed(&self) -> bool {
        self.closed.is_some()
    }

    /// Finishes any file, and returns the worst status seen. A run with nothing but errors replaces no file.
    pub fn finish(mut self) -> Result<Status, Error> {
        self.flush();
        self.bar.clear();
        drop(self.writer);
        self.closed.transpose()?;
        self.file.filter(|_| self.has_written).map_or(Ok(()), |file| file.finish(&[]))?;
        match self.pictures {
            Some(Pictures { written: 0, .. }) if self.worst == Status::Ok => {
                return Err(Error::new("this answer has no picture to write"));
            }
            Some(Pictures { path, written: 1, .. }) => report::note(format_args!("wrote {}", path.display())),
            Some(Pictures { path, written: last @ 2.., .. }) => {
                report::note(format_args!("wrote {} to {}", path.display(), numbered(&path, last).display()));
            }
            _ => {}
        }
        Ok(self.worst)
    }
}

/// The picture format that a file's extension names, or `None` for text. A JSON extension sets the form.
fn picture_format(path: &Path, form: &mut Form) -> Result<Option<PictureFormat>, Error> {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("png") => Ok(Some(PictureFormat::Png)),
        Some("svg") => Ok(Some(PictureFormat::Svg)),
        Some("jpg" | "jpeg") => Ok(Some(PictureFormat::Jpeg)),
        Some("html" | "htm") => Ok(Some(PictureFormat::Html)),
        Some("pdf") => Ok(Some(PictureFormat::Pdf)),
        Some("txt") => Ok(None),
        Some("json" | "jsonl") => {
            *form = Form::Json;
            Ok(None)
        }
        _ => Err(Error::new(format!(
            "cannot tell a format from {}: end it in .png, .svg, .jpg, .pdf, .html, .txt, .json or .jsonl",
            path.display()
        ))),
    }
}
