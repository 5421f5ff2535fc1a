//! 9×9 Sudokus by the million.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::measure::{built, name, peak_memory, spread, timed, unriddle};
use super::options::Options;
use super::sets::{self, Row};
use crate::shell::{Result, command};

const ROUNDS: usize = 7;
/// Each set, and how many puzzles it is repeated to, so that starting up does not count.
const SETS: [(&str, usize); 4] =
    [("se_easy", 1_000_000), ("clue17", 500_000), ("top1465", 150_000), ("hardest1106", 15_000)];

/// A way to put a set to the command.
struct Way {
    name: &'static str,
    arguments: &'static str,
    /// The file's first line, and each of the others.
    headings: &'static str,
    row: fn(usize, &Row) -> String,
    /// What a line of the output has if it is right.
    answer: fn(&Row) -> String,
}

const LINES: Way = Way {
    name: "bare lines",
    arguments: "solve --lines --threads 1",
    headings: "",
    row: |_, row| row.puzzle.clone(),
    answer: |row| row.solution.clone(),
};

const WAYS: [Way; 9] = [
    LINES,
    Way { name: "on two threads", arguments: "solve --lines --threads 2", ..LINES },
    Way {
        name: "CSV",
        headings: "id,puzzle,solution,rating\n",
        row: |id, row| format!("{id},{},{},{:.1}", row.puzzle, row.solution, rating(id)),
        ..LINES
    },
    Way {
        name: "JSON Lines",
        row: |id, row| format!(r#"{{"id": {id}, "puzzle": "{}"}}"#, row.puzzle),
        ..LINES
    },
    Way {
        name: "with a remark",
        row: |id, row| format!("{} # rated {:.1}", row.puzzle, rating(id)),
        ..LINES
    },
    Way {
        name: "count --lines",
        arguments: "count --lines --threads 1",
        answer: |_| "1".to_owned(),
        ..LINES
    },
    Way { name: "count", arguments: "count --threads 1", answer: |_| "1 solution".to_owned(), ..LINES },
    Way {
        name: "--json",
        arguments: "solve --json --threads 1",
        answer: |row| Vec::from_iter((0..9).map(|index| &row.solution[9 * index..][..9])).join("\",\""),
        ..LINES
    },
    Way {
        name: "count --json",
        arguments: "count --json --threads 1",
        answer: |_| r#""count":"1""#.to_owned(),
        ..LINES
    },
];

/// Only its varying matters.
fn rating(id: usize) -> f64 {
    (id * 37 % 110) as f64 / 10.0
}

enum Solver<'a> {
    Ours(&'a Way),
    Tdoku(&'a Path),
    Schoku(&'a Path),
    Lines(&'a Path),
}

impl Solver<'_> {
    fn name(&self) -> String {
        match self {
            Self::Ours(way) => way.name.to_owned(),
            Self::Tdoku(_) => "tdoku".to_owned(),
            Self::Schoku(program) | Self::Lines(program) => name(program),
        }
    }

    /// Writes the file that it is to read.
    fn input(&self, place: usize, rows: &[Row], count: usize) -> Result<PathBuf> {
        let way = if let Self::Ours(way) = self { way } else { &LINES };
        let lines = rows.iter().cycle().take(count).enumerate().map(|(id, row)| (way.row)(id, row) + "\n");
        let file = built(&format!("bench-puzzles-{place}.txt"));
        fs::write(&file, way.headings.to_owned() + &lines.collect::<String>())?;
        Ok(file)
    }

    fn command(&self, file: &Path, count: usize) -> Command {
        let (mut command, files) = match self {
            Self::Ours(way) => (unriddle(way.arguments), 0),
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
            Self::Ours(way) => {
                let answers = Vec::from_iter(rows.iter().map(way.answer));
                let right = printed
                    .lines()
                    .zip(answers.iter().cycle())
                    .filter(|(line, it)| line.contains(*it))
                    .count();
                if right == count {
                    Ok(())
                } else {
                    Err(format!("{} gave {right} of {count} right", way.name).into())
                }
            }
            Self::Lines(_) => sets::verify(&self.name(), rows, count, printed.lines()),
        }?;
        Ok(count as f64 / seconds)
    }
}

pub fn all(options: &Options) -> Result {
    let mut solvers = Vec::from_iter(options.tdoku.as_deref().map(Solver::Tdoku));
    solvers.extend(WAYS.iter().map(Solver::Ours));
    solvers.extend(options.schoku.as_deref().map(Solver::Schoku));
    solvers.extend(options.line_solver.iter().map(|program| Solver::Lines(program)));
    for (set, count) in SETS.into_iter().filter(|(set, _)| options.wants(set)) {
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
    let files = (0..).zip(solvers).map(|(place, solver)| solver.input(place, rows, count));
    let files = files.collect::<Result<Vec<_>>>()?;
    let round = |_| solvers.iter().zip(&files).map(|(solver, file)| solver.rate(rows, file, count)).collect();
    let rounds: Vec<Vec<f64>> = (0..ROUNDS).map(round).collect::<Result<_>>()?;
    for (index, (solver, file)) in solvers.iter().zip(&files).enumerate() {
        let memory = peak_memory(&solver.command(file, count), Stdio::from(File::open(file)?));
        let ratio = spread(rounds.iter().map(|rates| rates[index] / rates[0]), 1);
        let rate = spread(rounds.iter().map(|rates| rates[index]), 0);
        println!("  {:16}{rate}{memory}; {ratio} times {}", solver.name(), solvers[0].name());
        fs::remove_file(file)?;
    }
    Ok(())
}
