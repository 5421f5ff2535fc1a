//! Large Sudokus and the other grid puzzles, timed one puzzle at a time.

use std::process::{Command, Stdio};

use super::measure::{conversation, peak_memory, ranks, spread, timed, unriddle};
use super::options::Options;
use super::peers::Peer;
use super::sets::{self, Row};
use crate::shell::Result;

const ROUNDS: usize = 3;
/// A larger set is thinned out to this many, since some peers take a second over each.
const MOST_PUZZLES: usize = 40;

type Filter = fn(&Row) -> bool;

const SETS: [(&str, &str, Filter); 20] = [
    ("Sudoku 16×16", "sudoku/janko16", |_| true),
    ("Sudoku 25×25", "sudoku/acs25_45pct", |_| true),
    ("Star Battle 10×10, 2 stars", "starbattle/lab6_10x10_2star", |_| true),
    ("Star Battle 14×14, 3 stars", "starbattle/lab8_14x14_3star", |_| true),
    ("Star Battle 17×17, 4 stars", "starbattle/lab9_17x17_4star", |_| true),
    ("Skyscrapers 7×7, hard", "skyscrapers/towers", |row| row.solution.len() == 49 && row.level == "h"),
    ("Skyscrapers 9×9, hard", "skyscrapers/towers", |row| row.solution.len() == 81 && row.level == "h"),
    ("Calcudoku by people", "genres/calcudoku/janko", |_| true),
    ("Calcudoku by Keen", "genres/calcudoku/tatham", |_| true),
    ("Futoshiki by Unequal", "genres/futoshiki/tatham", |_| true),
    ("Killer by KrazyDad", "genres/killer/krazydad", |_| true),
    ("Killer by people", "genres/killer/janko", |_| true),
    ("The hardest killers", "genres/killer/hardest", |_| true),
    ("Jigsaw", "genres/jigsaw/andoku", |_| true),
    ("Diagonal", "genres/diagonal/andoku", |_| true),
    ("Windoku", "genres/windoku/andoku", |_| true),
    ("Kakuro", "genres/kakuro/janko", |_| true),
    ("Binary", "genres/binary/janko", |_| true),
    ("Tango", "genres/tango/linkedin", |_| true),
    ("Nonogram", "genres/nonogram/janko", |_| true),
];

pub fn all(options: &Options) -> Result {
    for (title, set, filter) in SETS.into_iter().filter(|set| options.wants(set.1)) {
        let rows: Vec<Row> = sets::read(&options.data, set).into_iter().filter(filter).collect();
        let step = rows.len().div_ceil(MOST_PUZZLES).max(1);
        let rows: Vec<Row> = rows.into_iter().step_by(step).collect();
        if let Some(first) = rows.first() {
            println!("\n{title}: ms to solve and prove unique, median / worst of {} from {set}", rows.len());
            compare(&rows, &Peer::all(options, &first.puzzle))?;
        }
    }
    Ok(())
}

/// The seconds to answer each puzzle, less those for a trivial one, as the peers' are less their start.
fn without_the_wait(command: &mut Command, puzzles: &[&str]) -> Result<Vec<(f64, String)>> {
    const TRIVIAL: [&str; 9] = ["maze/SE"; 9];
    let mut answers = conversation(command, &[puzzles, &TRIVIAL].concat())?;
    let [wait, ..] = ranks(answers.drain(puzzles.len()..).map(|(seconds, _)| seconds));
    Ok(answers.into_iter().map(|(seconds, answer)| (seconds - wait, answer)).collect())
}

fn compare(rows: &[Row], peers: &[Peer<'_>]) -> Result {
    let (puzzles, ours) = (rows.iter().map(|row| row.puzzle.as_str()).collect::<Vec<_>>(), || {
        unriddle("solve --lines --threads 1")
    });
    let summary = |solver: &str, answers: Vec<(f64, String)>| -> Result<[f64; 2]> {
        sets::verify(solver, rows, rows.len(), answers.iter().map(|(_, answer)| answer.as_str()))?;
        let [_, median, worst] = ranks(answers.iter().map(|(seconds, _)| 1000.0 * seconds));
        Ok([median, worst])
    };
    let round = |_| {
        let first = summary("unriddle", without_the_wait(&mut ours(), &puzzles)?);
        std::iter::once(first)
            .chain(peers.iter().map(|peer| summary(peer.name(), peer.solve(rows)?)))
            .collect()
    };
    let rounds: Vec<Vec<[f64; 2]>> = (0..ROUNDS).map(round).collect::<Result<_>>()?;
    let figures = |index: usize| {
        let [median, worst] = [0, 1].map(|figure| ranks(rounds.iter().map(|round| round[index][figure]))[1]);
        format!("{median:.3} / {worst:.3}")
    };

    let count = rows.len() * (200.0 / rounds[0][0][0] / rows.len() as f64).ceil() as usize;
    let file = sets::write(rows, count)?;
    let mean = 1000.0 * timed(ours().arg(&file))?.0 / count as f64;
    let memory = peak_memory(ours().arg(&file), Stdio::null());
    println!("  {:22}{}; a mean of {mean:.3} from a file of {count}{memory}", "unriddle", figures(0));
    for (peer, index) in peers.iter().zip(1..) {
        let ratios = spread(rounds.iter().map(|round| round[index][0] / round[0][0]), 1);
        println!("  {:22}{}; we are {ratios} times as fast", peer.name(), figures(index));
    }
    Ok(())
}
