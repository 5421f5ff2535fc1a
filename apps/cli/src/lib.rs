//! The `unriddle` command. It is a library only so that the Python package can bring it along.

mod arguments;
mod book;
mod ending;
mod exclude;
mod files;
mod help;
mod input;
mod interrupt;
mod json;
mod kind_flags;
mod manual;
mod maze;
mod output;
mod progress;
mod report;
mod saved;
mod seed;
mod serve;
mod stages;
mod table;
mod views;
mod written;

use std::cell::RefCell;
use std::ffi::OsString;
use std::io;

use arguments::Invocation;
use ending::Form;
use input::Input;
use output::Output;
use progress::Bar;
use stages::StageFolder;
use unriddle::{Budget, Code, DiskCache, Engine, Error, Response, Status, Verb};
use views::Group;

/// Runs a command line, whose first word is the program's name, and returns the exit status. Bad usage and `--help` exit.
pub fn main(words: impl IntoIterator<Item = OsString>) -> u8 {
    let invocation = arguments::parse(words);
    let (form, mut sources) = (invocation.form, Vec::new());
    let done = match invocation.topic {
        Some(topic) => manual::print(topic, arguments::command()).map(|()| Status::Ok),
        None => run(invocation, &mut sources),
    };
    let status = done.unwrap_or_else(|error| {
        report::error(None, None, &error);
        let response = Response::from(error).worded(&report::flag);
        if form == Form::Json && files::refuse_redirection_to(&sources).is_ok() {
            let _ = json::write_line(&mut io::stdout(), &response);
        }
        response.status
    });
    match status {
        Status::Ok => 0,
        Status::Unsolvable => 1,
        Status::Invalid => 2,
        Status::Timeout => 3,
    }
}

/// Returns the worst status of any puzzle. `sources` gathers what is read, which not even a failure may be written to.
fn run(mut invocation: Invocation, sources: &mut Vec<Input>) -> Result<Status, Error> {
    if let Some(options) = &invocation.serve {
        return serve::run(options, invocation.timeout);
    }
    let is_generating = invocation.request.verb == Verb::Generate;
    let inputs =
        if is_generating { vec![Input::Nothing] } else { Input::all(std::mem::take(&mut invocation.inputs)) };
    let may_be_a_file = |input: &&Input| matches!(input, Input::Standard) || input.path().is_some();
    sources.extend(inputs.iter().filter(may_be_a_file).cloned());
    sources.extend(input::read_option_files(&mut invocation.request, "--")?);
    if is_generating && invocation.book.is_none() {
        maze::follow_config(&mut invocation)?;
        invocation.request.seed = invocation.seed.unwrap_or_else(seed::random);
    }
    if let Some(file) = &invocation.file {
        ending::settle_format(&mut invocation.request, file);
        ending::settle_trace(&mut invocation.request, file, invocation.form);
    }
    if invocation.is_interactive {
        return maze::play(&invocation, &inputs, sources).map(|()| Status::Ok);
    }
    let Invocation { mut request, attempt, mut form, file, debug, threads, timeout, book, .. } = invocation;
    if request.format.is_some() && form == Form::Text && !invocation.shows_files {
        form = Form::Files;
    }
    if let Some(threads) = threads {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.into());
        pool.build_global()
            .map_err(|cause| Code::Internal.error(format!("cannot start {threads} threads: {cause}")))?;
    }
    input::refuse_slips(&inputs)?;
    if let Some(book) = book {
        return book::make(*book, request.options, form, file, timeout, sources).map(|()| Status::Ok);
    }
    if inputs.len() > 1 && !request.set.is_empty() {
        return Err(Code::Conflict.error("--set corrects one picture, and there are several inputs"));
    }
    let bar =
        if is_generating { Bar::of_puzzles(request.count.unwrap_or(1)) } else { Bar::of_inputs(&inputs) };
    let mut budget = Budget::unlimited().with_progress(bar.listener());
    if let Some(cache) = DiskCache::for_user() {
        budget = budget.with_cache(cache);
    }
    if let Some(timeout) = timeout {
        budget = budget.with_timeout(timeout);
    }
    let flag = if request.verb == Verb::Verify { "--reply" } else { "--attempt" };
    let attempt = attempt.map(|argument| Input::attempt(flag, argument, &inputs)).transpose()?;
    sources.extend(attempt.iter().filter(may_be_a_file).cloned());
    request.attempt =
        attempt.as_ref().map(|attempt| attempt.whole("the attempt")).transpose()?.map(Into::into);
    let (excluded, ids) = exclude::ids(invocation.exclude)?;
    request.exclude = ids;
    sources.extend(excluded.iter().filter(may_be_a_file).cloned());
    files::refuse_redirection_to(sources)?;
    let output = RefCell::new(Output::new(&request, form, file, sources, &bar)?);
    output.borrow_mut().photos = invocation.photos;
    output.borrow_mut().attempt = attempt;
    (request.detail, request.takes_stencils) = (output.borrow().detail(), output.borrow().takes_stencils());

    let mut stages = debug.map(|folder| StageFolder::new(folder, &inputs)).transpose()?;
    let engine = Engine::new();
    let groups = views::grouped(&inputs, &request);
    for group in &groups {
        let input = group.first();
        output.borrow_mut().begin(input, groups.len() > 1);
        let respond = |response: Response| {
            let response = response.worded(&report::flag);
            stages.iter_mut().for_each(|folder| folder.save(input, &response.stages));
            output.borrow_mut().write(input, &response)
        };
        match group {
            Group::Alone(_) => {
                let is_live = input.size().is_none() && !matches!(input, Input::Literal(_));
                let run = if is_live { Engine::run_live } else { Engine::run };
                run(
                    &engine,
                    &request,
                    FlushFirst { reader: input.open(), output: &output },
                    &budget,
                    respond,
                )?;
            }
            Group::Views(views) => {
                let files =
                    views.iter().map(|view| view.whole("the picture")).collect::<Result<Vec<_>, _>>()?;
                engine.run_on_views(
                    &request,
                    &files.iter().map(Vec::as_slice).collect::<Vec<_>>(),
                    &budget,
                    respond,
                )?;
            }
        }
        bar.finish_input(input);
        if output.borrow().is_closed() {
            break;
        }
    }
    let status = output.into_inner().finish()?;
    stages.map_or(Ok(()), StageFolder::finish)?;
    Ok(status)
}

/// Sends out the answers so far before waiting for more input, so that a program can ask one line at a time.
struct FlushFirst<'a, 'b> {
    reader: Box<dyn io::Read + 'a>,
    output: &'a RefCell<Output<'b>>,
}

impl io::Read for FlushFirst<'_, '_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.output.borrow_mut().flush();
        self.reader.read(buffer)
    }
}
