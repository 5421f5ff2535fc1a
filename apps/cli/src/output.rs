//! Where responses go, and in what form.

use std::borrow::Cow;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use serde::Serialize;
use unriddle::{Code, Detail, Error, Part, PictureFormat, Request, Response, Status};

use crate::ending::{self, Content, Form};
use crate::files::{Name, NewFile};
use crate::input::Input;
use crate::progress::Bar;
use crate::saved::{self, Series};
use crate::{json, report, table};

const LONGEST_WAIT_IN_THE_BUFFER: Duration = Duration::from_millis(100);

/// A line of `--json`. The response comes first, since a stencil would take letters of a name before it for cells.
#[derive(Serialize)]
struct Object<'a> {
    #[serde(flatten)]
    response: &'a Response,
    #[serde(skip_serializing_if = "Option::is_none")]
    file: Option<Cow<'a, str>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    photo: Option<&'a str>,
}

pub struct Output<'a> {
    form: Form,
    writer: BufWriter<Box<dyn Write>>,
    /// The file behind the writer, if that is not standard output.
    file: Option<NewFile>,
    series: Option<Series>,
    /// The folder for the photos of generated puzzles.
    pub photos: Option<PathBuf>,
    /// Where the attempt came from, for the errors in it.
    pub attempt: Option<Input>,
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
        request: &Request,
        mut form: Form,
        path: Option<PathBuf>,
        inputs: &'a [Input],
        bar: &'a Bar,
    ) -> Result<Self, Error> {
        let (mut file, mut series) = (None, None);
        if let Some(path) = path {
            match ending::content(&path, request, form)? {
                Content::Format => series = Some(Series::new(path, None, inputs)?),
                Content::Picture(picture) => series = Some(Series::new(path, Some(picture), inputs)?),
                Content::Output(named) => {
                    (form, file) = (named, Some(NewFile::create(&path, Name::Given, inputs)?));
                }
            }
        } else if request.format.is_some() && form != Form::Files {
            return Err(Code::Conflict
                .error("--format and the other output cannot both be printed")
                .with_advice("give -o FILE for it"));
        }
        if (request.steps || request.photos) && !matches!(form, Form::Json | Form::Csv) {
            return Err(
                Code::Missing.error("--steps and --photos need --json or --csv, or -o with such a file")
            );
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
            series,
            photos: None,
            attempt: None,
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
        match (self.form, self.series.as_ref().and_then(|series| series.picture)) {
            (Form::Json | Form::Csv, Some(_)) => Detail::All,
            (_, Some(_)) => Detail::View,
            (Form::Text, None) => Detail::Text,
            (Form::Json | Form::Csv, None) => Detail::Facts,
            (Form::Lines, None) => Detail::Lines,
            (Form::Files, None) => Detail::Line,
        }
    }

    pub fn takes_stencils(&self) -> bool {
        matches!(self.form, Form::Json | Form::Text) && self.series.is_none()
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
        let photo =
            self.photos.as_ref().map_or(Ok(None), |folder| saved::save_photo(response, folder, self.inputs));
        let is_on_a_page = self.save(response);
        let printed = match photo {
            // A page has all the words as well.
            Ok(_) if is_on_a_page && self.form == Form::Text => Ok(()),
            Ok(photo) => self.print(input, response, photo.as_deref().map(Path::to_string_lossy).as_deref()),
            Err(error) => {
                self.closed = Some(Err(error));
                Ok(())
            }
        };
        self.note_failure(printed);
        let error = response.error().filter(|_| self.form != Form::Json || self.file.is_some());
        if self.is_terminal || error.is_some() || self.flushed.elapsed() > LONGEST_WAIT_IN_THE_BUFFER {
            self.flush();
        }
        if let Some(error) = error {
            self.bar.hidden(|| report_failure(input, self.attempt.as_ref(), response, error));
        }
        if matches!(self.form, Form::Lines | Form::Files) {
            response.notes.iter().for_each(|note| self.bar.hidden(|| report::note(note)));
        }
        if self.is_closed() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    /// Writes any picture or file of a format, and says whether that is a page.
    fn save(&mut self, response: &Response) -> bool {
        let Some(series) = &mut self.series else { return false };
        let is_saved = series.save(response, self.inputs).unwrap_or_else(|error| {
            self.closed = Some(Err(error));
            false
        });
        is_saved && series.picture == Some(PictureFormat::Html)
    }

    fn print(&mut self, input: &Input, response: &Response, photo: Option<&str>) -> io::Result<()> {
        let is_first = !self.has_written;
        self.has_written |= match self.form {
            Form::Csv | Form::Files => response.status == Status::Ok,
            _ => response.status != Status::Invalid,
        };
        match self.form {
            Form::Csv if response.status == Status::Ok => {
                table::write(&mut self.writer, response, photo, is_first)
            }
            Form::Files if self.series.is_none() => response.file.iter().try_for_each(|file| {
                if !is_first && file.is_entry() {
                    return file.append_to(&mut self.writer);
                }
                self.writer.write_all(if is_first { b"" } else { b"\n" })?;
                file.write_to(&mut self.writer)
            }),
            Form::Csv | Form::Files => Ok(()),
            Form::Lines => response.line().map_or(Ok(()), |line| {
                self.writer.write_all(line.as_bytes()).and_then(|()| self.writer.write_all(b"\n"))
            }),
            Form::Json => {
                let file = input.path().map(Path::to_string_lossy);
                let object = Object { response, file, photo };
                let Some(stencil) = &response.stencil else {
                    return json::write_line(&mut self.writer, &object);
                };
                let mut line = Vec::new();
                json::write_line(&mut line, &object)?;
                stencil.write(&line, &mut self.writer)
            }
            Form::Text => response.text(self.colour).map_or(Ok(()), |text| {
                let is_long = text.trim_end().contains('\n');
                let needs_gap =
                    self.last_was_long.replace(is_long).is_some_and(|was_long| was_long || is_long);
                self.writer.write_all(if needs_gap { b"\n" } else { b"" })?;
                match &response.stencil {
                    Some(stencil) => stencil.write(text.as_bytes(), &mut self.writer),
                    None => self.writer.write_all(text.as_bytes()),
                }
            }),
        }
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
            Err(cause) => self.closed = Some(Err(saved::not_written("the output", &cause))),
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
        self.series.map_or(Ok(()), |series| series.finish(self.worst == Status::Ok))?;
        Ok(self.worst)
    }
}

/// Reports why a puzzle got no answer.
fn report_failure(input: &Input, attempt: Option<&Input>, response: &Response, cause: &Error) {
    // A line and a column belong with the file that they are in.
    let is_in_the_attempt =
        cause.faults().iter().any(|fault| fault.position.is_some() && fault.part == Part::Attempt);
    match (input, attempt) {
        (_, Some(attempt)) if is_in_the_attempt => report::error(attempt.path(), None, cause),
        (Input::Literal(text), _)
            if response.kind.is_none() && !text.contains(['\n', '.']) && text.len() < 80 =>
        {
            let error = Code::Io.error(format!("{text}: no such file"));
            report::error(None, None, &error.with_advice(format!("nor is it a puzzle: {cause}")));
        }
        (Input::Literal(_), _) => report::error(None, None, cause),
        _ => report::error(input.path(), response.input_line, cause),
    }
}
