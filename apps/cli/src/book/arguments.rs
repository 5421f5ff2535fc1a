//! From the command line, and any plan file that it names, to a plan.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

use serde_json::Value;
use unriddle::book::{Batch, Chapter, Plan};
use unriddle::{Code, Error, Request, Verb, kinds};

use super::look::Look;
use crate::input::{self, Input};
use crate::{exclude, seed};

const USUAL_COUNT: usize = 20;

#[derive(clap::Args)]
pub struct Arguments {
    /// A plan (.toml), or your own puzzles: text or picture files, a folder, or - for standard input
    #[arg(value_name = "INPUT")]
    inputs: Vec<OsString>,
    /// The kinds to make, such as sudoku,maze. Here --grade may be a list too, and each grade is a chapter
    #[arg(long, value_delimiter = ',', value_parser = crate::arguments::variety_names())]
    kind: Vec<String>,
    /// How many puzzles in all (default: 20, or all of your own)
    #[arg(long, value_name = "N")]
    count: Option<usize>,
    /// The same seed gives the same book (default: the plan's, or a new one, which is printed)
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Keep out the puzzles in this file, such as an earlier volume's --list (may be repeated)
    #[arg(long, value_name = "FILE")]
    exclude: Vec<OsString>,
    /// Also write the book's puzzles, with their ids and pages, as JSON Lines
    #[arg(long, value_name = "FILE")]
    pub list: Option<PathBuf>,
    /// Also write the cover: back, spine and front as one PDF page, sized for this book
    #[arg(long, value_name = "FILE")]
    pub cover: Option<PathBuf>,
    #[command(flatten)]
    look: Look,
}

type Options = BTreeMap<String, Value>;

impl Arguments {
    pub fn inputs(&self) -> Vec<Input> {
        if self.inputs.is_empty() { Vec::new() } else { Input::all(self.inputs.clone()) }
    }

    /// The plan with all its files. Those that it reads beyond [`Self::inputs`] are added to `sources`.
    pub fn plan(self, options: Options, sources: &mut Vec<Input>) -> Result<Plan, Error> {
        let inputs = self.inputs();
        input::refuse_slips(&inputs)?;
        let is_a_plan =
            |path: &&Path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("toml"));
        let mut plan = match inputs.iter().filter_map(Input::path).find(is_a_plan).map(Path::to_owned) {
            Some(path)
                if inputs.len() > 1
                    || !self.kind.is_empty()
                    || self.count.is_some()
                    || !options.is_empty() =>
            {
                return Err(Code::Conflict
                    .error(format!("{} is a plan, which says what puzzles its book has", path.display()))
                    .with_advice(
                        "put other inputs, the kinds, their counts and their options into the plan",
                    ));
            }
            Some(path) => read_plan(&path, &self.look, sources)?,
            None if inputs.is_empty() => of_one_chapter(self.new_puzzles(&options)?),
            None => self.own_puzzles(&inputs, &options)?,
        };
        let mut batches = plan.chapters.iter().flat_map(|chapter| &chapter.puzzles);
        let needs_a_seed = batches.any(|batch| batch.file.is_none());
        self.look.apply(&mut plan, sources)?;
        let (excluded, ids) = exclude::ids(self.exclude)?;
        plan.exclude_ids.extend(ids);
        sources.extend(excluded);
        plan.seed = self.seed.or(plan.seed).or_else(|| needs_a_seed.then(seed::random));
        Ok(plan)
    }

    /// The count is shared out among the kinds and grades. An option goes to each kind that has it.
    fn new_puzzles(&self, options: &Options) -> Result<Vec<Batch>, Error> {
        let has = |kind: &str, name: &str| {
            let mut options = unriddle::Variety::named(kind).into_iter().flat_map(|it| &it.info.options);
            options.any(|option| option.name == name && option.verbs.contains(&Verb::Generate))
        };
        if self.kind.is_empty() {
            return Err(Code::Missing
                .error("the book has no puzzles")
                .with_advice("give --kind, a plan, or a file of your own"));
        }
        if let Some(name) = options.keys().find(|name| !self.kind.iter().any(|kind| has(kind, name))) {
            return Err(
                Code::UnknownOption.error(format!("--{name} is not an option of {}", self.kind.join(" or ")))
            );
        }
        let grades = options.get("grade").and_then(Value::as_str).unwrap_or_default().split(',');
        let mut batches = Vec::new();
        for (grade, kind) in grades.flat_map(|grade| std::iter::repeat(grade).zip(&self.kind)) {
            let mut batch = Batch::default();
            (batch.kind, batch.options) = (Some(kind.clone()), options.clone());
            batch.options.retain(|name, _| has(kind, name));
            batch.options.entry("grade".to_owned()).and_modify(|value| *value = grade.trim().into());
            batches.push(batch);
        }
        let (count, shares) = (self.count.unwrap_or(USUAL_COUNT.max(batches.len())), batches.len());
        if count < shares {
            return Err(Code::BadOption
                .error(format!("--count must be at least {shares}, to have each kind and grade")));
        }
        for (index, batch) in batches.iter_mut().enumerate() {
            batch.count = Some(count / shares + usize::from(index < count % shares));
        }
        Ok(batches)
    }

    fn own_puzzles(&self, inputs: &[Input], options: &Options) -> Result<Plan, Error> {
        if self.kind.len() > 1 || (self.count.is_some() && inputs.len() > 1) {
            return Err(Code::Conflict
                .error("for your own puzzles, --kind names one kind and --count takes from one file"));
        }
        if options.contains_key("grade") {
            return Err(Code::Conflict.error("--grade is for new puzzles, not for your own"));
        }
        let (mut batches, mut files) = (Vec::new(), BTreeMap::new());
        for (number, input) in (1..).zip(inputs) {
            let name = input.path().map_or(format!("input {number}"), |path| path.display().to_string());
            files.insert(name.clone(), input.whole("the input")?);
            let mut batch = Batch::default();
            (batch.file, batch.kind) = (Some(name), self.kind.first().cloned());
            (batch.count, batch.options) = (self.count, options.clone());
            batches.push(batch);
        }
        let mut plan = of_one_chapter(batches);
        plan.files = files;
        Ok(plan)
    }
}

fn of_one_chapter(puzzles: Vec<Batch>) -> Plan {
    let (mut plan, mut chapter) = (Plan::default(), Chapter::default());
    chapter.puzzles = puzzles;
    plan.chapters.push(chapter);
    plan
}

/// The files that a plan names are looked for beside it.
fn read_plan(path: &Path, look: &Look, inputs: &mut Vec<Input>) -> Result<Plan, Error> {
    let plan = unriddle::decode_text(&Input::File(path.to_owned()).whole("the plan")?).parse::<Plan>();
    let mut plan = plan.map_err(|error| error.within(path.display().to_string()))?;
    look.forget_replaced_files(&mut plan);
    for name in plan.file_names() {
        let input = Input::File(path.with_file_name(&name));
        plan.files.insert(name, input.whole("the plan's file")?);
        inputs.push(input);
    }
    let takes_file = |name: &str| {
        kinds().iter().flat_map(|info| &info.options).any(|option| option.name == name && option.takes_file)
    };
    for batch in plan.chapters.iter_mut().flat_map(|chapter| &mut chapter.puzzles) {
        for (_, value) in batch.options.iter_mut().filter(|(name, _)| takes_file(name)) {
            let beside = value.as_str().map(|name| path.with_file_name(name)).filter(|file| file.is_file());
            *value = beside.map_or(value.take(), |file| file.display().to_string().into());
        }
        let mut request = Request::default();
        request.options = std::mem::take(&mut batch.options);
        inputs.extend(input::read_option_files(&mut request, "the plan's ")?);
        batch.options = request.options;
    }
    Ok(plan)
}
