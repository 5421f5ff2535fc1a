//! 9×9 Sudokus by the million.

use std::fs::{self, File};
use std::path::Path;
use std::process::{Command, Stdio};

use super::measure::{built, name, peak_memory, spread, timed, unriddle};
use super::options::Options;
use super::sets::{self, Row};
use crate::shell::{Result, command};

const ROUNDS: usize = 7;
/// Each set, and how many puzzles it is repeated to, so that starting up does not count.
const SETS: [(&str, usize); 4] =
    [("se_easy", 2_000_000), ("clue17", 1_000_000), ("top1465", 300_000), ("hardest1106", 30_000)];

enum Solver<'a> {
    Ours { threads: usize },
    Tdoku(&'a Path),
    Schoku(&'a Path),
    Lines(&'a Path),
}

impl Solver<'_> {
    fn name(&self) -> String {
        match self {
            Self::Ours { threads } => format!("unriddle --threads {threads}"),
            Self::Tdoku(_) => "tdoku".to_owned(),
            Self::Schoku(program) | Self::Lines(program) => name(program),
        }
    }

    fn command(&self, file: &Path, count: usize) -> Command {
        let (mut command, files) = match self {
            Self::Ours { threads } => (unriddle(&format!("solve --lines --threads {threads}")), 0),
            Self::Tdoku(program) => {
                (command(program, &format!("-s tdoku -c 1 -r 0 -w 1 -t 1 -n {count}")), 1)
            }
            Self::Schoku(program) => (command(program, "-t1 -rM"), 2),
            Self::Lines(program) => (command(program, ""), 0),
        };
        command.args(&[file, &built("bench-schoku.txt")][..files]);
        command
    }

    /// Puzzles a second.
    fn rate(&self, rows: &[Row], file: &Path, count: usize) -> Result<f64> {
        let (seconds, printed) = timed(self.command(file, count).stdin(File::open(file)?))?;
        match self {
            // tdoku checks its own answers, and its own figure leaves out reading and writing, which flatters it.
            Self::Tdoku(_) => {
                let rate = printed.trim().rsplit(',').nth(3).and_then(|field| field.parse().ok());
                return rate.ok_or_else(|| format!("no rate in tdoku's report: {printed}").into());
            }
            Self::Schoku(_) => {
                let pairs = fs::read_to_string(built("bench-schoku.txt"))?;
                fs::remove_file(built("bench-schoku.txt"))?;
                sets::verify(
                    "Schoku",
                    rows,
                    count,
                    pairs.lines().filter_map(|pair| Some(pair.split_once(',')?.1)),
                )
            }
            _ => sets::verify(&self.name(), rows, count, printed.lines()),
        }?;
        Ok(count as f64 / seconds)
    }
}

pub fn all(options: &Options) -> Result {
    let mut solvers = vec![Solver::Ours { threads: 1 }, Solver::Ours { threads: 2 }];
    solvers.extend(options.tdoku.as_deref().map(Solver::Tdoku));
    solvers.extend(options.schoku.as_deref().map(Solver::Schoku));
    solvers.extend(options.line_solver.iter().map(|program| Solver::Lines(program)));
    for (set, count) in SETS {
        let rows = sets::read(&options.data, &format!("sudoku/{set}"));
        if !rows.is_empty() {
            println!("\n{set}: puzzles a second, solved and proved unique, over {ROUNDS} runs of {count}");
            compare(&solvers, &rows, count)?;
        }
    }
    Ok(())
}

/// The solvers take turns, so that a busy moment slows them all.
fn compare(solvers: &[Solver<'_>], rows: &[Row], count: usize) -> Result {
    let file = sets::write(rows, count)?;
    let round = |_| solvers.iter().map(|solver| solver.rate(rows, &file, count)).collect();
    let rounds: Vec<Vec<f64>> = (0..ROUNDS).map(round).collect::<Result<_>>()?;
    for (index, solver) in solvers.iter().enumerate() {
        let memory = peak_memory(&solver.command(&file, count), Stdio::from(File::open(&file)?));
        let ratio = match index {
            0 => String::new(),
            1 => format!("; {} times one thread", spread(rounds.iter().map(|rates| rates[1] / rates[0]), 2)),
            _ => format!(
                "; we are {} times as fast",
                spread(rounds.iter().map(|rates| rates[0] / rates[index]), 1)
            ),
        };
        println!(
            "  {:22}{}{memory}{ratio}",
            solver.name(),
            spread(rounds.iter().map(|rates| rates[index]), 0)
        );
    }
    Ok(())
}
