//! Times whole runs of the command. `docs/performance.md` gives the method and the figures.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use crate::{Result, cargo, command, root, run};

const ROUNDS: usize = 5;
/// Puzzles are repeated to about this many, so that starting up does not count.
const BULK: usize = 250_000;
const STARTS: usize = 21;
const KINDS: [&str; 6] = ["sudoku", "starbattle", "skyscrapers", "maze", "cube", "dice"];

#[derive(clap::Args)]
pub struct Options {
    /// 9×9 Sudokus, one on each line; a third tab-separated column is checked as the solution
    /// (default: the 17-clue set in ../shared if it is there, else the samples)
    #[arg(long, value_name = "FILE")]
    puzzles: Option<PathBuf>,
    /// tdoku's run_benchmark program, to time on the same puzzles
    #[arg(long, value_name = "PROGRAM")]
    tdoku: Option<PathBuf>,
}

pub fn all(options: &Options) -> Result {
    run(&mut cargo("build --release --locked"))?;
    let given = |path: &Option<PathBuf>| path.as_deref().map(std::path::absolute).transpose();
    let usual =
        ["../shared/data/sudoku/clue17.tsv", "samples/many-sudokus.txt"].map(|path| root().join(path));
    let puzzles = given(&options.puzzles)?
        .or(usual.into_iter().find(|path| path.exists()))
        .ok_or("no puzzles to time")?;
    println!("Each figure is a median, with the least and the most in brackets.\n");
    bulk(&puzzles, given(&options.tdoku)?.as_deref())?;

    println!("\nFrom starting the command to its exit, in ms, over {STARTS} runs");
    for input in &KINDS.map(|kind| root().join(format!("samples/{kind}.txt"))) {
        let times = (0..STARTS)
            .map(|_| Ok(1000.0 * timed(unriddle("solve").arg(input))?.0))
            .collect::<Result<_>>()?;
        println!("  {:22}{}", name(input), spread(times, 1));
    }
    pictures()
}

/// Times the sample photo as cameras of three sizes would take it.
fn pictures() -> Result {
    const FRAMES: usize = 40;
    println!("\nReading a JPEG photo on one thread, in ms, over {STARTS} runs");
    for width in [640, 1156, 4000] {
        let photo = built(&format!("bench-{width}x{}.jpg", width * 3 / 4));
        let make = format!(
            "run --quiet --release --locked --package unriddle-training -- sample --width {width} samples/sudoku.txt"
        );
        run(cargo(&make).arg(&photo))?;
        let time = |copies: usize| {
            let seconds = timed(unriddle("read --lines --threads 1").args(vec![&photo; copies]))?.0;
            Ok(1000.0 * seconds / copies as f64)
        };
        let times = |copies: usize| (0..STARTS).map(|_| time(copies)).collect::<Result<Vec<_>>>();
        println!("  {:22}{}{}", name(&photo), spread(times(1)?, 1), peak_memory(&photo).unwrap_or_default());
        if width == 640 {
            println!("  {:22}{}", format!("each of {FRAMES} in a row"), spread(times(FRAMES)?, 1));
        }
    }
    Ok(())
}

/// Where GNU time is installed, what it says that reading a photo takes.
fn peak_memory(photo: &Path) -> Option<String> {
    let read = unriddle("read --lines --threads 1");
    let output =
        command("time", "-f %M").arg(read.get_program()).args(read.get_args()).arg(photo).output().ok()?;
    let kibibytes: f64 = String::from_utf8(output.stderr).ok()?.trim().parse().ok()?;
    Some(format!(", in {:.0} MB", kibibytes * 1024.0 / 1e6))
}

/// Times us and the peer in turn, so that a busy moment slows both.
fn bulk(set: &Path, tdoku: Option<&Path>) -> Result {
    let text = fs::read_to_string(set).map_err(|cause| format!("{}: {cause}", set.display()))?;
    let rows: Vec<Vec<&str>> = text
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'))
        .map(|line| line.split('\t').collect())
        .collect();
    let count = BULK.div_ceil(rows.len().max(1)) * rows.len();
    let file = built("bench-puzzles.txt");
    fs::write(&file, rows.iter().cycle().take(count).flat_map(|row| [row[0], "\n"]).collect::<String>())?;

    let rate = |arguments: &str| -> Result<f64> {
        let (seconds, output) = timed(unriddle(arguments).arg(&file))?;
        let is_right = |(line, row): (&str, &Vec<&str>)| {
            line.len() == 81 && row.get(2).is_none_or(|solution| line == *solution)
        };
        let right = output.lines().zip(rows.iter().cycle()).filter(|&pair| is_right(pair)).count();
        if right == count {
            Ok(count as f64 / seconds)
        } else {
            Err(format!("only {right} of {count} answers are right").into())
        }
    };
    let [mut one_thread, mut all_threads, mut peer, mut ratios] = [const { Vec::new() }; 4];
    for round in 0..ROUNDS {
        one_thread.push(rate("solve --lines --threads 1")?);
        if let Some(tdoku) = tdoku {
            peer.push(tdoku_rate(tdoku, &file, count)?);
            ratios.push(one_thread[round] / peer[round]);
        }
        all_threads.push(rate("solve --lines")?);
    }
    println!("{}: puzzles a second, solved and proved unique, over {ROUNDS} runs of {count}", name(set));
    println!("  {:22}{}", "one thread", spread(one_thread, 0));
    println!(
        "  {:22}{}",
        format!("{} threads", std::thread::available_parallelism()?),
        spread(all_threads, 0)
    );
    match tdoku {
        Some(_) => println!(
            "  {:22}{}\n  {:22}{}",
            "tdoku",
            spread(peer, 0),
            "one thread / tdoku",
            spread(ratios, 2)
        ),
        None => println!("  tdoku was not timed: pass --tdoku"),
    }
    Ok(())
}

/// tdoku's own figure, which leaves out reading and writing and so flatters it.
fn tdoku_rate(program: &Path, file: &Path, count: usize) -> Result<f64> {
    let (_, report) = timed(command(program, &format!("-s tdoku -c 1 -r 0 -w 1 -t 1 -n {count}")).arg(file))?;
    let rate = report.trim().rsplit(',').nth(3).and_then(|field| field.parse().ok());
    rate.ok_or_else(|| format!("no rate in tdoku's report: {report}").into())
}

/// A file beside this program, in the folder of the release build.
fn built(name: &str) -> PathBuf {
    std::env::current_exe().unwrap_or_default().with_file_name(name)
}

fn unriddle(arguments: &str) -> Command {
    command(built(&format!("unriddle{}", std::env::consts::EXE_SUFFIX)), arguments)
}

/// The seconds that a program takes, and what it prints.
fn timed(command: &mut Command) -> Result<(f64, String)> {
    let start = Instant::now();
    let output = command.output().map_err(|cause| format!("{command:?} did not start: {cause}"))?;
    let seconds = start.elapsed().as_secs_f64();
    if !output.status.success() {
        return Err(format!("{command:?} failed: {}", String::from_utf8_lossy(&output.stderr)).into());
    }
    Ok((seconds, String::from_utf8(output.stdout)?))
}

fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

fn spread(mut figures: Vec<f64>, decimals: usize) -> String {
    figures.sort_by(f64::total_cmp);
    let [least, median, most] = [0, figures.len() / 2, figures.len() - 1].map(|rank| figures[rank]);
    format!("{median:.decimals$} ({least:.decimals$} to {most:.decimals$})")
}
