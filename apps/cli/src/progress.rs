//! The progress bar. It appears only in a terminal, and only once a run has taken a while.

use std::io::{self, IsTerminal};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, OnceLock};
use std::time::{Duration, Instant};

use indicatif::{HumanCount, ProgressBar, ProgressFinish, ProgressStyle};
use unriddle::Progress;

use crate::input::Input;

const QUIET_START: Duration = Duration::from_millis(500);

pub struct Bar(Arc<State>);

struct State {
    /// When to appear, if ever.
    due: Option<Instant>,
    /// All the work, where that is known: bytes to read, or puzzles to make.
    total: Option<u64>,
    counts_bytes: bool,
    /// The bytes of the inputs that are finished.
    earlier_bytes: AtomicU64,
    shown: OnceLock<ProgressBar>,
}

impl Bar {
    pub fn of_inputs(inputs: &[Input]) -> Self {
        Self::new(inputs.iter().map(Input::size).sum(), true)
    }

    pub fn of_puzzles(count: u64) -> Self {
        Self::new(Some(count), false)
    }

    fn new(total: Option<u64>, counts_bytes: bool) -> Self {
        let due = io::stderr().is_terminal().then(|| Instant::now() + QUIET_START);
        Self(Arc::new(State {
            due,
            total,
            counts_bytes,
            earlier_bytes: AtomicU64::new(0),
            shown: OnceLock::new(),
        }))
    }

    pub fn listener(&self) -> impl Fn(Progress) + Send + Sync + 'static {
        let state = Arc::clone(&self.0);
        move |progress| state.update(progress)
    }

    pub fn finish_input(&self, input: &Input) {
        self.0.earlier_bytes.fetch_add(input.size().unwrap_or(0), Relaxed);
        if let Some(bar) = self.0.bar().filter(|_| self.0.counts_bytes) {
            self.0.advance(bar, self.0.earlier_bytes.load(Relaxed));
        }
    }

    /// Takes the bar off the screen while `print` runs.
    pub fn hidden<T>(&self, print: impl FnOnce() -> T) -> T {
        match self.0.shown.get() {
            Some(bar) => bar.suspend(print),
            None => print(),
        }
    }

    pub fn clear(&self) {
        self.0.shown.get().inspect(|bar| bar.finish_and_clear());
    }
}

impl State {
    /// The bar, once it is due. It starts as a spinner, since one search cannot tell how far it has to go.
    fn bar(&self) -> Option<&ProgressBar> {
        let spinner = || {
            ProgressBar::new_spinner()
                .with_style(style("{spinner} {elapsed} {msg}"))
                .with_finish(ProgressFinish::AndClear)
        };
        self.due.filter(|&due| Instant::now() >= due).map(|_| self.shown.get_or_init(spinner))
    }

    fn update(&self, progress: Progress) {
        let Some(bar) = self.bar() else { return };
        match progress {
            Progress::Answered { puzzles, bytes } => {
                bar.set_message(format!("{} puzzles", HumanCount(puzzles)));
                self.advance(
                    bar,
                    if self.counts_bytes { self.earlier_bytes.load(Relaxed) + bytes } else { puzzles },
                );
            }
            Progress::Searching { solutions: found @ 2.. } => {
                bar.set_message(format!("{} solutions so far", HumanCount(found)))
            }
            Progress::Building { percent } => {
                let done = usize::from(percent) / 5;
                bar.set_message(format!("building a table, once: [{:<20}] {percent}%", "#".repeat(done)));
            }
            Progress::Deepening { length } => {
                bar.set_message(format!("trying every solution of length {length}"))
            }
            _ if bar.length().is_none() => bar.set_message("searching"),
            _ => {}
        }
        bar.tick();
    }

    fn advance(&self, bar: &ProgressBar, done: u64) {
        if let Some(total) = self.total.filter(|_| bar.length().is_none()) {
            bar.set_length(total);
            bar.set_style(style("{bar:40} {percent:>3}% {elapsed} {msg}"));
        }
        bar.set_position(done);
    }
}

fn style(template: &str) -> ProgressStyle {
    ProgressStyle::with_template(template).expect("the templates are fixed")
}
