//! Explanations, grades and hints of puzzles with published ratings or levels.

use std::fs;
use std::path::Path;

use super::hints;
use super::measure::{built, conversation, spread, timed, unriddle};
use super::options::Options;
use super::sets::{self, Row};
use crate::shell::{Result, command};

/// Sukaku Explainer takes about an hour over the whole set, so it gets one puzzle in this many.
const PEER_STEP: usize = 60;
const HINTED_STEP: usize = 150;
/// Sets of the other kinds, and one puzzle in how many is hinted to its end.
const OTHER_SETS: [(&str, usize); 14] = [
    ("skyscrapers/towers", 1),
    ("genres/calcudoku/tatham", 1),
    ("genres/futoshiki/tatham", 1),
    ("starbattle/lab6_10x10_2star", 3),
    ("starbattle/lab8_14x14_3star", 1),
    ("starbattle/lab9_17x17_4star", 1),
    ("genres/killer/krazydad", 10),
    ("genres/jigsaw/andoku", 15),
    ("genres/diagonal/andoku", 15),
    ("genres/windoku/andoku", 15),
    ("genres/kakuro/janko", 25),
    ("genres/binary/janko", 12),
    ("genres/tango/linkedin", 10),
    ("genres/nonogram/janko", 12),
];

fn rating(text: &str) -> f64 {
    text.rsplit(' ').next().and_then(|rating| rating.parse().ok()).unwrap_or(f64::NAN)
}

pub fn all(options: &Options) -> Result {
    let read = |name| if options.wants(name) { sets::read(&options.data, name) } else { Vec::new() };
    let rated = read("sudoku/se_rated");
    let below =
        |limit: f64| rated.iter().filter(|row| rating(&row.level) < limit).cloned().collect::<Vec<_>>();
    if !rated.is_empty() {
        println!("\nGrading se_rated on one thread");
        grade("all", &rated)?;
        grade("under 4.5", &below(4.5))?;
        if let Some(classes) = &options.sukaku {
            beside_sukaku(classes, &rated.iter().step_by(PEER_STEP).cloned().collect::<Vec<_>>())?;
        }
        hints::time("in sudoku/se_rated", &below(7.05), HINTED_STEP)?;
    }
    let hardest = read("sudoku/hardest1106");
    let puzzles: Vec<&str> = hardest.iter().map(|row| row.puzzle.as_str()).collect();
    if !puzzles.is_empty() {
        let answers = conversation(&mut unriddle("explain --json"), &puzzles)?;
        println!(
            "\nSeconds to explain each of hardest1106: {}",
            spread(answers.iter().map(|answer| answer.0), 2)
        );
    }
    for (name, step) in OTHER_SETS {
        let rows = read(name);
        if !rows.is_empty() {
            let (seconds, _) = graded(&rows)?;
            println!("\nGrading {name} on one thread: {:.1} ms each", 1000.0 * seconds / rows.len() as f64);
            let (_, grades) = timed(unriddle("grade --json").arg(sets::write(&rows, rows.len())?))?;
            let direct = grades.lines().filter(|grade| !grade.contains("what-if")).count();
            println!("  {direct} of {} need no what-if", rows.len());
            hints::time(&format!("in {name}"), &rows, step)?;
        }
    }
    Ok(())
}

fn report(solver: &str, rows: &[Row], seconds: f64, printed: &str) {
    let errors = printed.lines().zip(rows).map(|(line, row)| (rating(line) - rating(&row.level)).abs());
    let [exact, near] = [0.05, 0.15].map(|limit| errors.clone().filter(|&error| error < limit).count());
    let (count, each) = (rows.len(), 1000.0 * seconds / rows.len() as f64);
    println!("  {solver:22}{each:.3} ms each; of {count}, {exact} as published and {near} within 0.1");
}

fn graded(rows: &[Row]) -> Result<(f64, String)> {
    timed(unriddle("grade --lines --threads 1").arg(sets::write(rows, rows.len())?))
}

fn grade(title: &str, rows: &[Row]) -> Result<f64> {
    let (seconds, printed) = graded(rows)?;
    report(title, rows, seconds, &printed);
    Ok(seconds)
}

fn beside_sukaku(classes: &Path, rows: &[Row]) -> Result {
    let (before, ratings) = (grade(&format!("one in {PEER_STEP}"), rows)?, built("bench-peer.txt"));
    let files = [("input", sets::write(rows, rows.len())?), ("output", ratings.clone())];
    let mut java = command("java", "-cp");
    java.arg(classes).args(["diuf.sudoku.test.serate", "--format=%r"]);
    let (seconds, _) = timed(java.args(files.map(|(role, file)| format!("--{role}={}", file.display()))))?;
    report("Sukaku Explainer", rows, seconds, &fs::read_to_string(ratings)?);
    let after = grade(&format!("one in {PEER_STEP}, again"), rows)?;
    println!("  we are {:.0} and {:.0} times as fast", seconds / before, seconds / after);
    Ok(())
}
