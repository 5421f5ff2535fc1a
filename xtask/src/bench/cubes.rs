//! The cube: short and optimal solutions, and plans for robots.

use std::fs::{self, File};
use std::process::{Command, Stdio};

use super::cube_peers;
use super::measure::{built, conversation, name, peak_memory, spread, timed, unriddle};
use super::options::Options;
use super::sets::{self, Row};
use crate::shell::{Result, command};

const ROUNDS: usize = 3;
const ROBOTS: [&str; 5] = ["cubotino", "cubotino-base", "mindcuber", "five-motor", "two-gripper"];
const PLANNED: usize = 20;
/// So many that loading the tables is a small part of a run.
const SHORT: usize = 5000;
const PROVED: usize = 30;
const PROVED_LENGTH: usize = 16;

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
    if !random.is_empty() && options.wants("short") {
        starts(&random)?;
        short(options, &random)?;
    }
    if !random.is_empty() && options.wants("robots") {
        robots(&random)?;
    }
    let known = sets::read(&options.data, "cube/optimal");
    let deep = known.iter().filter(|row| row.count.parse() == Ok(PROVED_LENGTH));
    let deep: Vec<&str> = deep.map(|row| row.puzzle.as_str()).take(PROVED).collect();
    if !deep.is_empty() && options.wants("optimal") {
        optimal(options, &deep)?;
    }
    Ok(())
}

/// A peer's times, and how they compare with ours of the same rounds.
fn compare(peer: &str, ours: &[f64], theirs: &[f64]) {
    if !theirs.is_empty() {
        let ratios = spread(ours.iter().zip(theirs).map(|(ours, theirs)| theirs / ours), 1);
        println!("  {peer:22}{}; we are {ratios} times as fast", spread(theirs.iter().copied(), 2));
    }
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
    let cubes: Vec<&str> = random.iter().cycle().take(SHORT).map(|row| row.puzzle.as_str()).collect();
    let (file, ours) = (sets::write(random, SHORT)?, || solve("--lines --max-length 20 --threads 1"));
    let each = |command: &mut Command| -> Result<f64> {
        let (seconds, printed) = timed(command.stdin(File::open(&file)?))?;
        match printed.lines().filter(|line| (1..=20).contains(&line.split_whitespace().count())).count() {
            SHORT => Ok(1000.0 * seconds / SHORT as f64),
            short => Err(format!("{command:?} gave only {short} solutions").into()),
        }
    };
    println!("\nms for each of {SHORT} random cubes in at most 20 turns, on one thread");
    println!("  {:22}{:.2}", "building the tables", each(&mut ours())?);
    let [mut times, mut robs, mut others] = [const { Vec::new() }; 3];
    for _ in 0..ROUNDS {
        times.push(each(&mut ours())?);
        robs.extend(
            options.rob_twophase.as_ref().map(|peer| cube_peers::rob_twophase(peer, &cubes)).transpose()?,
        );
        others.extend(options.cube_solver.as_ref().map(|peer| each(&mut command(peer, ""))).transpose()?);
    }
    let memory = peak_memory(&ours(), Stdio::from(File::open(&file)?));
    println!("  {:22}{}{memory}", "unriddle", spread(times.iter().copied(), 2));
    compare("rob-twophase", &times, &robs);
    options.cube_solver.iter().for_each(|peer| compare(&name(peer), &times, &others));
    println!("  {:22}{:.2}", "with --memory 50MB", each(ours().args(["--memory", "50MB"]))?);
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

fn optimal(options: &Options, cubes: &[&str]) -> Result {
    println!("\nMean seconds to solve {} cubes optimally in {PROVED_LENGTH} turns, with 400 MB", cubes.len());
    let once = || {
        let mut command = solve("--lines --method optimal");
        command.arg(cubes[0]);
        command
    };
    println!("  {:22}{:.1}", "with no table yet", timed(&mut once())?.0);
    let each = |threads: &str| -> Result<f64> {
        let answers = conversation(&mut solve(&format!("--json --method optimal{threads}")), cubes)?;
        if answers.iter().any(|(_, json)| number(json, "length") != PROVED_LENGTH as f64) {
            return Err("a length is not the known one".into());
        }
        Ok(mean(answers.iter().map(|answer| answer.0)))
    };
    let [mut times, mut vcubes] = [const { Vec::new() }; 2];
    for _ in 0..ROUNDS {
        times.push(each(" --threads 1")?);
        vcubes.extend(
            options.vcube.as_ref().map(|peer| cube_peers::vcube(peer, cubes, PROVED_LENGTH)).transpose()?,
        );
    }
    println!(
        "  {:22}{}{}",
        "one thread",
        spread(times.iter().copied(), 2),
        peak_memory(&once(), Stdio::null())
    );
    compare("vcube", &times, &vcubes);
    println!("  {:22}{:.2}", "all cores", each("")?);
    Ok(())
}
