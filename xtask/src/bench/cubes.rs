//! The cube: short and optimal solutions, and plans for robots.

use std::fs::{self, File};
use std::process::{Command, Stdio};

use super::measure::{built, conversation, name, peak_memory, spread, timed, unriddle};
use super::options::Options;
use super::sets::{self, Row};
use crate::shell::{Result, command};

const ROUNDS: usize = 3;
const ROBOTS: [&str; 5] = ["cubotino", "cubotino-base", "mindcuber", "five-motor", "two-gripper"];
const PLANNED: usize = 20;
const PROVED: usize = 20;

/// The command, with a cache of the benchmark's own.
fn solve(arguments: &str) -> Command {
    let mut command = unriddle(&format!("solve {arguments}"));
    command.env("UNRIDDLE_CACHE", built("bench-cache"));
    command
}

fn mean(figures: impl ExactSizeIterator<Item = f64>) -> f64 {
    let count = figures.len() as f64;
    figures.sum::<f64>() / count
}

fn number(json: &str, key: &str) -> f64 {
    let after = json.split_once(&format!("\"{key}\":")).map_or("", |(_, after)| after);
    after.split([',', '}']).next().and_then(|number| number.parse().ok()).unwrap_or(f64::NAN)
}

pub fn all(options: &Options) -> Result {
    let random = sets::read(&options.data, "cube/random");
    if !random.is_empty() {
        starts(&random)?;
        short(options, &random)?;
        robots(&random)?;
    }
    let deep: Vec<Row> =
        sets::read(&options.data, "cube/optimal").into_iter().filter(|row| row.count == "16").collect();
    if deep.is_empty() { Ok(()) } else { optimal(&deep[..PROVED.min(deep.len())]) }
}

fn starts(random: &[Row]) -> Result {
    let once = |row: &Row| Ok(1000.0 * timed(solve("--lines").arg(&row.puzzle))?.0);
    let first = |row: &Row| {
        let _ = fs::remove_dir_all(built("bench-cache"));
        once(row)
    };
    println!("\nA random cube, in ms from start to exit");
    println!(
        "  {:22}{}",
        "with an empty cache",
        spread(random.iter().take(15).map(first).collect::<Result<Vec<_>>>()?, 0)
    );
    println!("  {:22}{}", "later", spread(random.iter().take(101).map(once).collect::<Result<Vec<_>>>()?, 0));
    Ok(())
}

fn short(options: &Options, random: &[Row]) -> Result {
    let (file, ours) = (sets::write(random, random.len())?, || solve("--lines --max-length 20 --threads 1"));
    let each = |command: &mut Command| -> Result<f64> {
        let (seconds, printed) = timed(command.stdin(File::open(&file)?))?;
        let short =
            printed.lines().filter(|line| (1..=20).contains(&line.split_whitespace().count())).count();
        if short == random.len() {
            Ok(1000.0 * seconds / short as f64)
        } else {
            Err(format!("{command:?} gave only {short} solutions").into())
        }
    };
    println!("\nms for each of {} random cubes in at most 20 turns, on one thread", random.len());
    println!("  {:22}{:.2}", "building the table", each(&mut ours())?);
    let round = |_| {
        Ok([
            each(&mut ours())?,
            options.cube_solver.as_ref().map_or(Ok(f64::NAN), |peer| each(&mut command(peer, "")))?,
        ])
    };
    let rounds = (0..ROUNDS).map(round).collect::<Result<Vec<_>>>()?;
    println!(
        "  {:22}{}{}",
        "unriddle",
        spread(rounds.iter().map(|round| round[0]), 2),
        peak_memory(&ours(), Stdio::from(File::open(&file)?))
    );
    if let Some(peer) = &options.cube_solver {
        let ratios = spread(rounds.iter().map(|[ours, theirs]| theirs / ours), 1);
        println!(
            "  {:22}{}; we are {ratios} times as fast",
            name(peer),
            spread(rounds.iter().map(|round| round[1]), 2)
        );
    }
    Ok(())
}

fn robots(random: &[Row]) -> Result {
    println!("\nPlans for {PLANNED} random cubes: mean actions, and seconds to plan");
    let cubes: Vec<&str> = random.iter().rev().take(PLANNED).map(|row| row.puzzle.as_str()).collect();
    for robot in ROBOTS {
        let plans = conversation(&mut solve(&format!("--json --robot {robot}")), &cubes)?;
        let actions = mean(plans.iter().map(|(_, json)| number(json, "count")));
        println!("  {robot:22}{actions:.1}; {}", spread(plans.iter().map(|plan| plan.0), 2));
    }
    Ok(())
}

fn optimal(deep: &[Row]) -> Result {
    let cubes: Vec<&str> = deep.iter().map(|row| row.puzzle.as_str()).collect();
    println!("\nSeconds to solve {} cubes optimally in 16 turns, with 400 MB", cubes.len());
    println!("  {:22}{:.1}", "with no table yet", timed(solve("--lines --method optimal").arg(cubes[0]))?.0);
    let answers = conversation(&mut solve("--json --method optimal"), &cubes)?;
    if answers.iter().any(|(_, json)| number(json, "length") != 16.0) {
        return Err("a length is not the known one".into());
    }
    let memory = peak_memory(solve("--lines --method optimal").arg(cubes[0]), Stdio::null());
    let seconds = || answers.iter().map(|answer| answer.0);
    println!("  {:22}a mean of {:.2}; {}{memory}", "all cores", mean(seconds()), spread(seconds(), 2));
    Ok(())
}
