//! Requests, which come as JSON, and their inputs.

use std::fs::File;
use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use pyo3::prelude::*;
use pyo3::types::{PyBytes, PyDict, PyList};
use rayon::prelude::*;
use unriddle::{Budget, Code, Detail, Engine, PictureFormat, Request, Response, Status};

use crate::errors::{guarded, invalid, keyword, raised};
use crate::stream::{Item, Stream};
use crate::{process, values};

/// Starting a thread costs more than an easy puzzle does, so work gets this long without one.
const MOMENT: f64 = 200e-6;

/// What one request is run on.
pub enum Input {
    Bytes(Vec<u8>),
    /// Pictures that show one puzzle together.
    Views(Vec<Vec<u8>>),
    /// A file, which is read as it is answered.
    File(PathBuf),
}

impl FromPyObject<'_, '_> for Input {
    type Error = PyErr;

    fn extract(object: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let bytes = |object: &Bound<'_, PyAny>| Ok(object.cast::<PyBytes>()?.as_bytes().to_vec());
        if object.is_instance_of::<PyBytes>() {
            bytes(&object).map(Self::Bytes)
        } else if let Ok(views) = object.cast::<PyList>() {
            views.iter().map(|view| bytes(&view)).collect::<PyResult<_>>().map(Self::Views)
        } else {
            object.extract().map(Self::File)
        }
    }
}

impl Input {
    fn run(
        &self,
        engine: &Engine,
        request: &Request,
        budget: &Budget,
        mut respond: impl FnMut(Response) -> ControlFlow<()>,
    ) -> PyResult<()> {
        let respond = |response: Response| respond(response.worded(&keyword));
        match self {
            Self::Bytes(bytes) => engine.run(request, &bytes[..], budget, respond),
            Self::File(path) => engine.run(request, File::open(path)?, budget, respond),
            Self::Views(views) => engine.run_on_views(
                request,
                &Vec::from_iter(views.iter().map(Vec::as_slice)),
                budget,
                respond,
            ),
        }
        .map_err(raised)
    }

    fn gather(&self, engine: &Engine, request: &Request, budget: &Budget) -> PyResult<Vec<Response>> {
        let mut responses = Vec::new();
        self.run(engine, request, budget, |response| {
            responses.push(response);
            ControlFlow::Continue(())
        })?;
        Ok(responses)
    }
}

fn parsed(request: &[u8]) -> PyResult<Request> {
    serde_json::from_slice(request).map_err(|cause| invalid(Code::BadOption, cause))
}

/// The only answer about a short text, if that comes at once. Time only aborts, so a second try loses nothing else.
#[pyfunction]
pub fn at_once<'py>(py: Python<'py>, request: &[u8], text: &[u8]) -> PyResult<Option<Bound<'py, PyDict>>> {
    let Some(engine) = process::engine_unless_forked(py) else { return Ok(None) };
    let (request, budget) = (parsed(request)?, process::budget(Some(MOMENT))?);
    let start = Instant::now();
    let responses = guarded(|| py.detach(|| Input::Bytes(text.to_vec()).gather(engine, &request, &budget)))??;
    match &responses[..] {
        [only] if only.status == Status::Ok || start.elapsed() < Duration::from_secs_f64(MOMENT) => {
            values::response(py, only).map(Some)
        }
        _ => Ok(None),
    }
}

/// The answers about each input in turn. With several, they are shared among the threads, and `None` follows each.
#[pyfunction]
pub fn answers(
    py: Python<'_>,
    request: &[u8],
    inputs: Vec<Input>,
    timeout: Option<f64>,
    threads: Option<usize>,
) -> PyResult<Stream> {
    let (request, engine) = (parsed(request)?, process::engine(py));
    Stream::start(timeout, threads, move |budget, results| {
        let send = |response| results.send(Item::Response(Box::new(response)));
        if let [only] = &inputs[..] {
            return only.run(engine, &request, budget, send);
        }
        let gather = |input: &Input| match budget.is_cancelled() {
            true => Ok(Vec::new()),
            false => input.gather(engine, &request, budget),
        };
        // Puzzles differ a hundredfold in cost, so a thread takes one at a time.
        let all: Vec<Vec<Response>> =
            inputs.par_iter().with_max_len(1).map(gather).collect::<PyResult<_>>()?;
        let _ = all.into_iter().try_for_each(|responses| {
            responses.into_iter().try_for_each(send)?;
            results.send(Item::Json(serde_json::Value::Null))
        });
        Ok(())
    })
}

/// The picture files of the answer with this number, from 0: one, or one for each step.
#[pyfunction]
pub fn pictures(
    py: Python<'_>,
    request: &[u8],
    input: Input,
    number: usize,
    format: &str,
) -> PyResult<Stream> {
    let (request, engine) = (parsed(request)?.with_detail(Detail::View), process::engine(py));
    let format = match format {
        "png" => PictureFormat::Png,
        "jpg" | "jpeg" => PictureFormat::Jpeg,
        "svg" => PictureFormat::Svg,
        "pdf" => PictureFormat::Pdf,
        "html" => PictureFormat::Html,
        _ => {
            return Err(invalid(
                Code::BadOption,
                format!("'{format}' is not a picture format: use png, jpg, svg, pdf or html"),
            ));
        }
    };
    Stream::start(None, None, move |budget, results| {
        let (mut numbers, mut wanted) = (0.., None);
        input.run(engine, &request, budget, |response| {
            wanted = (numbers.next() == Some(number)).then_some(response);
            if wanted.is_some() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        })?;
        let response =
            wanted.ok_or_else(|| invalid(Code::Io, "the input has changed since it was answered"))?;
        for file in response.pictures(format) {
            if results.send(Item::File(file.map_err(raised)?)).is_break() {
                break;
            }
        }
        Ok(())
    })
}

/// Whether these bytes are a picture file, rather than text.
#[pyfunction]
pub fn is_picture(file: &[u8]) -> bool {
    unriddle::is_picture(file)
}

/// A text file in any encoding that the command reads.
#[pyfunction]
pub fn decode_text(file: &[u8]) -> String {
    unriddle::decode_text(file)
}
