//! What the ending of `-o FILE` asks for, and which other options it cannot go with.

use std::path::Path;

use unriddle::{Code, Error, PictureFormat, Request, Verb, kinds};

/// These promise something other than a puzzle in a `--format`.
const OTHER_CONTENTS: [&str; 10] =
    ["json", "jsonl", "xml", "toml", "gif", "webp", "bmp", "tif", "tiff", "heic"];

/// How answers are printed.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Form {
    #[default]
    Text,
    Lines,
    Json,
    Csv,
    /// Only the files of the request's format.
    Files,
}

impl Form {
    /// The option that asks for it.
    pub fn flag(self) -> Option<&'static str> {
        match self {
            Self::Lines => Some("--lines"),
            Self::Json => Some("--json"),
            Self::Csv => Some("--csv"),
            Self::Text | Self::Files => None,
        }
    }
}

/// What goes into the file.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Content {
    /// What would else be printed, in this form.
    Output(Form),
    Picture(PictureFormat),
    /// The puzzle, in the request's format.
    Format,
}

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

/// Has a page play the trace. The steps are then printed only as JSON.
pub fn settle_trace(request: &mut Request, path: &Path, asked: Form) {
    if request.trace && picture_format(&extension(path)) == Some(PictureFormat::Html) {
        (request.record, request.trace) = (true, asked == Form::Json);
    }
}

/// Fails if the file could not hold what its name and the options ask for.
pub fn content(path: &Path, request: &Request, asked: Form) -> Result<Content, Error> {
    let extension = extension(path);
    if let Some(format) = &request.format {
        return refuse_misnamed(&extension, format).map(|()| Content::Format);
    }
    match picture_format(&extension) {
        Some(_)
            if matches!(
                request.verb,
                Verb::Count | Verb::Grade | Verb::Words | Verb::Prompt | Verb::Verify
            ) =>
        {
            Err(Code::Unsupported
                .error(format!("{} has no picture to write", request.verb))
                .with_advice("end the file's name in .txt or .jsonl"))
        }
        Some(picture) => Ok(Content::Picture(picture)),
        None => text_form(path, asked, request.verb).map(Content::Output),
    }
}

fn picture_format(extension: &str) -> Option<PictureFormat> {
    Some(match extension {
        "png" => PictureFormat::Png,
        "svg" => PictureFormat::Svg,
        "jpg" | "jpeg" => PictureFormat::Jpeg,
        "html" | "htm" => PictureFormat::Html,
        "pdf" => PictureFormat::Pdf,
        _ => return None,
    })
}

/// A file's name must not promise anything other than the format that it holds.
fn refuse_misnamed(extension: &str, format: &str) -> Result<(), Error> {
    let formats = kinds().iter().flat_map(|info| info.formats);
    let mut owners = formats.filter(|owner| owner.extension == Some(extension)).peekable();
    let is = |name: &str| format.eq_ignore_ascii_case(name);
    let is_right = match picture_format(extension) {
        // That is the only format that is a picture.
        picture if is("pixels") => picture == Some(PictureFormat::Png) || extension.is_empty(),
        Some(_) => false,
        // Nested lists are JSON.
        None if is("list") && extension == "json" => true,
        None if OTHER_CONTENTS.contains(&extension) => false,
        None => owners.peek().is_none() || owners.any(|owner| is(owner.name)),
    };
    if !is_right {
        return Err(Code::Conflict
            .error(format!("--format {format} does not make a .{extension} file"))
            .with_advice("leave it out, or give -o another ending"));
    }
    Ok(())
}

/// The form that a text file's extension asks for.
fn text_form(path: &Path, asked: Form, verb: Verb) -> Result<Form, Error> {
    let extension = extension(path);
    let form = match extension.as_str() {
        "txt" => asked,
        "json" | "jsonl" => Form::Json,
        "csv" if verb == Verb::Generate => Form::Csv,
        _ => return Err(Code::BadOption.error(format!("cannot tell a format from {}", path.display()))
            .with_advice("end it in .png, .svg, .jpg, .pdf, .html, .txt, .json or .jsonl; generate and convert also write .csv, .sdk, .sdm, .sbn, .hex and .map")),
    };
    match asked.flag().filter(|_| asked != form) {
        Some(flag) => Err(Code::Conflict
            .error(format!("{flag} does not make a .{extension} file"))
            .with_advice("leave it out, or end the file's name in .txt")),
        None => Ok(form),
    }
}
