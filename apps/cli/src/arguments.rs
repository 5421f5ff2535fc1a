//! From the command line to a request.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use clap::builder::{PossibleValue, PossibleValuesParser};
use clap::error::ErrorKind;
use clap::{Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueHint, value_parser};
use unriddle::{KindInfo, Level, Request, Verb, kinds};

use crate::ending::Form;
use crate::manual::Topic;
use crate::{book, help, kind_flags, report, serve};

/// What the user asked for.
#[derive(Default)]
pub struct Invocation {
    pub request: Request,
    pub inputs: Vec<OsString>,
    pub form: Form,
    pub file: Option<PathBuf>,
    pub attempt: Option<OsString>,
    /// Where the stages of reading a picture go.
    pub debug: Option<PathBuf>,
    pub threads: Option<u16>,
    pub timeout: Option<Duration>,
    /// Inputs whose puzzles must not be generated.
    pub exclude: Vec<OsString>,
    /// Where the photos of generated puzzles go.
    pub photos: Option<PathBuf>,
    /// The seed, if the user gave one.
    pub seed: Option<u64>,
    pub is_interactive: bool,
    /// If the command is only to describe itself.
    pub topic: Option<Topic>,
    /// Whether puzzles that are written in a format are shown as well.
    pub shows_files: bool,
    /// If a book is wanted. The request then holds only the kinds' own options.
    pub book: Option<Box<book::Arguments>>,
    pub serve: Option<serve::Options>,
}

/// Reads, solves, explains and makes Sudoku and the puzzles beside it, mazes, Rubik's cube and letter dice
#[derive(Parser)]
#[command(name = "unriddle", version, max_term_width = 100, after_help = help::overview())]
struct Command {
    #[command(subcommand)]
    job: VerbArguments,
    #[command(flatten)]
    general: General,
}

#[derive(Args)]
#[command(next_help_heading = "General options")]
struct General {
    /// Print a JSON object for each puzzle, one on each line
    #[arg(long, global = true)]
    json: bool,
    /// Print one bare line for each puzzle, for bulk work
    #[arg(long, global = true, conflicts_with = "json")]
    lines: bool,
    /// Write a picture (.png, .svg, .jpg, .pdf) or a page (.html), or write the output to a file (.txt, .json, .jsonl, .csv), or in a format (.sdk, .sdm, .sbn, .hex, .map)
    #[arg(short, long, global = true, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Threads for many puzzles, or for a long search of a cube (default: all cores)
    #[arg(long, global = true, value_name = "N", value_parser = value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
    /// Give up on a puzzle after this long
    #[arg(long, global = true, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
}

#[derive(Args, Default)]
struct Source {
    /// A text or picture file, a folder, the puzzle itself, or - for standard input (the default)
    #[arg(value_name = "INPUT", value_hint = ValueHint::AnyPath)]
    inputs: Vec<OsString>,
    /// The kind of puzzle, where the input does not tell
    #[arg(long, value_parser = PossibleValuesParser::new(kind_names()))]
    kind: Option<String>,
    /// Correct what is read from a picture, as in r3c4=7, r3c4=. or r3c4=7:entry, or a clue with :label, :right,
    /// :below, :block, :runs or :region, as in r3c4=12x:label (may be repeated)
    #[arg(long, value_name = "CELL=VALUE", value_delimiter = ',')]
    set: Vec<String>,
    /// Write a picture of each stage of reading a picture, and each cell's odds, into this folder
    #[arg(long, value_name = "DIR")]
    debug: Option<PathBuf>,
}

#[derive(Args)]
struct SourceAndAttempt {
    #[command(flatten)]
    source: Source,
    /// Your entries or moves: a text or picture file, or the text itself. [125] is a cell's candidates; * is a star and x a cross
    #[arg(long, value_name = "INPUT", value_hint = ValueHint::FilePath, allow_hyphen_values = true)]
    attempt: Option<OsString>,
}

#[derive(Args)]
struct GenerateArguments {
    #[arg(value_parser = variety_names(), hide_possible_values = true, help = help::kinds_to_make())]
    kind: String,
    /// For a mixture: this kind's own OPTION=VALUE and weight=N, and then further kinds with theirs
    #[arg(value_name = "MORE", conflicts_with_all = ["practice", "interactive"])]
    mixture: Vec<String>,
    /// How many to make
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = value_parser!(u64).range(1..))]
    count: u64,
    /// The same seed gives the same puzzles (default: a new one, which is printed)
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Start at this puzzle of the seed, counted from 0
    #[arg(long, value_name = "INDEX", default_value_t = 0)]
    first: u64,
    /// Keep out the puzzles in this file, by their ids (may be repeated)
    #[arg(long, value_name = "FILE")]
    exclude: Vec<OsString>,
    /// Print a table, with a row for each puzzle
    #[arg(long, conflicts_with_all = ["json", "lines", "format"])]
    csv: bool,
    /// In JSON or CSV, give every step of each solution
    #[arg(long)]
    steps: bool,
    /// Give the position in which --technique is the next step
    #[arg(long, conflicts_with_all = ["csv", "lines", "format", "photos", "interactive"])]
    practice: bool,
    /// Write a made-up photo of each puzzle into this folder; JSON or CSV has its labels
    #[arg(long, value_name = "DIR")]
    photos: Option<PathBuf>,
    #[arg(long, value_name = "NAME", help = help::formats())]
    format: Option<String>,
    /// Show a maze in the terminal, with keys for a new one, the route, the colours and animations
    #[arg(long, conflicts_with_all = ["json", "lines", "csv", "count", "exclude", "steps", "photos"])]
    interactive: bool,
}

#[derive(Subcommand)]
#[command(defer = true)]
enum VerbArguments {
    /// Find a solution
    #[command(after_help = help::SOLVE)]
    Solve {
        #[command(flatten)]
        source: Source,
        /// List every solution, then their number
        #[arg(long)]
        all: bool,
        /// With --all, stop after this many
        #[arg(long, value_name = "N", requires = "all")]
        limit: Option<u64>,
        /// Show the search: each inference, guess and retreat. With -o FILE.html, make a page that plays it
        #[arg(long, conflicts_with = "lines")]
        trace: bool,
        /// Animate the search of a maze in the terminal, with keys for the method, the route and the colours
        #[arg(long, conflicts_with_all = ["json", "lines", "output", "all", "trace", "debug"])]
        interactive: bool,
    },
    /// Count the solutions
    #[command(after_help = help::COUNT)]
    Count {
        #[command(flatten)]
        source: Source,
        /// Stop counting at this many
        #[arg(long, value_name = "N")]
        limit: Option<u64>,
    },
    /// Print the puzzle in an input as text, without its solution
    #[command(after_help = help::READ)]
    Read(Source),
    /// Show a puzzle, or make a picture of it, without its solution
    #[command(after_help = help::DRAW)]
    Draw(Source),
    /// Find the mistakes in an attempt, or in what is written in a picture
    #[command(after_help = help::CHECK)]
    Check {
        #[command(flatten)]
        played: SourceAndAttempt,
        /// For a mistake that breaks no rule yet, show the contradiction that it leads to
        #[arg(long)]
        why: bool,
    },
    /// Give the next step, in stages
    #[command(after_help = help::HINT)]
    Hint {
        #[command(flatten)]
        played: SourceAndAttempt,
        /// 1 says where to look, 2 names the technique, and 3 gives the deduction
        #[arg(long, value_name = "1|2|3", default_value = "1", value_parser = level)]
        level: Level,
        /// Give every step that can be taken now, in full
        #[arg(long, conflicts_with = "level")]
        all: bool,
        /// Say why a cell cannot have a number, as in r1c2=6, or a star, as in r1c2
        #[arg(long, value_name = "CELL=N", conflicts_with_all = ["level", "all"])]
        why_not: Option<String>,
    },
    /// Give every step to the solution, from the start or from --attempt
    #[command(after_help = help::EXPLAIN)]
    Explain(SourceAndAttempt),
    /// Say how hard a puzzle is, and which techniques it needs
    #[command(after_help = help::GRADE)]
    Grade(Source),
    /// Make new puzzles
    #[command(after_help = help::GENERATE)]
    Generate(GenerateArguments),
    /// Set a puzzle in words, for a language model
    #[command(after_help = help::PROMPT)]
    Prompt(Source),
    /// Score a model's reply to that prompt as right, wrong or malformed
    #[command(after_help = help::VERIFY)]
    Verify {
        #[command(flatten)]
        source: Source,
        /// The reply: a text file, the text itself, or - for standard input
        #[arg(long, value_name = "INPUT", value_hint = ValueHint::FilePath, allow_hyphen_values = true)]
        reply: OsString,
        /// Give a wrong answer partial credit
        #[arg(long)]
        partial: bool,
    },
    /// Write a puzzle in another program's format
    #[command(after_help = help::CONVERT)]
    Convert {
        #[command(flatten)]
        source: Source,
        #[arg(long, value_name = "NAME", help = help::formats())]
        format: Option<String>,
    },
    /// Make a PDF book of puzzles, with their answers
    #[command(after_help = book::EXAMPLES)]
    Book(Box<book::Arguments>),
    /// Open the web app, which runs on this machine alone
    Serve(serve::Options),
    /// List the words that a set of dice can spell, longest first
    #[command(after_help = help::WORDS)]
    Words {
        /// A word list with a word or phrase on each line, or - for standard input (the default)
        #[arg(value_name = "LIST")]
        list: Option<OsString>,
    },
    /// Print a script that completes verbs and options in a shell
    #[command(after_help = help::COMPLETIONS)]
    Completions {
        /// The shell that will load the script
        shell: clap_complete::Shell,
    },
    /// Print the man page
    #[command(after_help = help::MAN)]
    Man,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let duration = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    duration.filter(|duration| !duration.is_zero()).ok_or("give a number of seconds above 0, such as 2.5")
}

fn level(text: &str) -> Result<Level, &'static str> {
    text.parse().unwrap_or(0u8).try_into()
}

/// A setting's name is taken but not listed, so that the engine can say to put it in the header.
fn kind_names() -> Vec<PossibleValue> {
    let all = unriddle::varieties().iter();
    all.map(|variety| PossibleValue::new(variety.name).hide(variety.option.is_some())).collect()
}

pub fn variety_names() -> Vec<&'static str> {
    unriddle::varieties().iter().map(|variety| variety.name).collect()
}

pub fn command() -> clap::Command {
    with_flags_of(&Vec::from_iter(kinds()), |_| true)
}

fn with_flags_of(kinds: &[&'static KindInfo], is_wanted: impl Fn(&str) -> bool) -> clap::Command {
    Command::command().mut_subcommands(|verb| match verb.get_name() {
        name if !is_wanted(name) => verb,
        // Its own flags are added now rather than later, so that its help has them first.
        "book" => kind_flags::added(book::Arguments::augment_args(verb.defer(|verb| verb)), kinds),
        _ => kind_flags::added(verb, kinds),
    })
}

/// The matches, and the kinds whose flags they may have.
fn matches(words: &[OsString]) -> (clap::ArgMatches, Vec<&'static KindInfo>) {
    for kinds in kind_flags::attempts(words) {
        match with_flags_of(&kinds, |verb| words.iter().any(|word| word == verb)).try_get_matches_from(words)
        {
            Ok(matches) => return (matches, kinds),
            Err(version) if version.kind() == ErrorKind::DisplayVersion => version.exit(),
            Err(_) => {}
        }
    }
    // The complaint repeats the word at fault, which must not drive the terminal.
    let harmless = words.iter().map(|word| report::printable(&word.to_string_lossy()));
    let error = command().try_get_matches_from(harmless).err();
    (error.map_or_else(|| command().get_matches_from(words), |error| error.exit()), kinds().iter().collect())
}

/// Parses the command line. On bad usage, or after `--help`, it exits.
pub fn parse(words: impl IntoIterator<Item = OsString>) -> Invocation {
    let (matches, kinds) = matches(&Vec::from_iter(words));
    let Command { job, general } = Command::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let has_no_answers =
        matches!(job, VerbArguments::Completions { .. } | VerbArguments::Man | VerbArguments::Serve(_));
    if has_no_answers && (general.json || general.lines || general.output.is_some()) {
        let message = "--json, --lines and --output are for verbs that answer puzzles";
        command().error(ErrorKind::ArgumentConflict, message).exit();
    }
    let mut request = Request::default();

    let (mut attempt, mut extras) = (None, Invocation::default());
    let source;
    (request.verb, source) = match job {
        VerbArguments::Solve { source, all, limit, trace, interactive } => {
            extras.is_interactive = interactive;
            (request.all, request.limit, request.trace) = (all, limit, trace);
            (Verb::Solve, source)
        }
        VerbArguments::Count { source, limit } => {
            request.limit = limit;
            (Verb::Count, source)
        }
        VerbArguments::Read(source) => (Verb::Read, source),
        VerbArguments::Draw(source) => (Verb::Draw, source),
        VerbArguments::Check { played, why } => {
            (attempt, request.why) = (played.attempt, why);
            (Verb::Check, played.source)
        }
        VerbArguments::Hint { played, level, all, why_not } => {
            (request.all, request.why_not) = (all, why_not);
            (attempt, request.level) = (played.attempt, level);
            (Verb::Hint, played.source)
        }
        VerbArguments::Explain(played) => {
            attempt = played.attempt;
            (Verb::Explain, played.source)
        }
        VerbArguments::Completions { shell } => {
            return Invocation { topic: Some(Topic::Completions(shell)), ..extras };
        }
        VerbArguments::Man => return Invocation { topic: Some(Topic::ManPage), ..extras },
        VerbArguments::Grade(source) => (Verb::Grade, source),
        VerbArguments::Generate(making) => {
            (request.count, request.first, request.steps) = (Some(making.count), making.first, making.steps);
            request.practice = making.practice;
            (request.format, request.photos) = (making.format, making.photos.is_some());
            (extras.seed, extras.exclude, extras.photos) = (making.seed, making.exclude, making.photos);
            (extras.is_interactive, extras.form) =
                (making.interactive, if making.csv { Form::Csv } else { Form::Text });
            let kind = [vec![making.kind], making.mixture].concat().join(" ");
            (Verb::Generate, Source { kind: Some(kind), ..Source::default() })
        }
        VerbArguments::Prompt(source) => (Verb::Prompt, source),
        VerbArguments::Verify { source, reply, partial } => {
            (attempt, request.partial) = (Some(reply), partial);
            (Verb::Verify, source)
        }
        VerbArguments::Convert { source, format } => {
            request.format = format;
            (Verb::Convert, source)
        }
        VerbArguments::Book(book) => {
            extras.book = Some(book);
            (Verb::Generate, Source::default())
        }
        VerbArguments::Serve(options) => {
            extras.serve = Some(options);
            (Verb::Read, Source::default())
        }
        VerbArguments::Words { list } => {
            (Verb::Words, Source { inputs: Vec::from_iter(list), ..Source::default() })
        }
    };
    (request.kind, request.set, request.debug) = (source.kind, source.set, source.debug.is_some());
    if let Some((verb, matches)) = matches.subcommand() {
        request.options = kind_flags::given(verb, matches, &kinds);
    }
    let General { json, lines, output, threads, timeout } = general;
    let form = if json {
        Form::Json
    } else if lines {
        Form::Lines
    } else {
        extras.form
    };
    Invocation {
        request,
        inputs: source.inputs,
        attempt,
        form,
        file: output,
        debug: source.debug,
        threads,
        timeout,
        ..extras
    }
}
