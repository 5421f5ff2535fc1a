//! The cube's fastest peers. Each is timed by its own clock, which leaves out loading its tables.

use std::fs::{self, File};
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;

use super::measure::{built, timed};
use crate::shell::{Result, command};

/// The facelets of each piece, in the order of Michael Reid's notation: UF, UR, and so on to DBR.
#[rustfmt::skip]
const REID: [&[usize]; 20] = [
    &[7, 19], &[5, 10], &[1, 46], &[3, 37], &[28, 25], &[32, 16], &[34, 52], &[30, 43],
    &[23, 12], &[21, 41], &[48, 14], &[50, 39],
    &[8, 20, 9], &[2, 11, 45], &[0, 47, 36], &[6, 38, 18], &[29, 15, 26], &[27, 24, 44], &[33, 42, 53], &[35, 51, 17],
];

fn input(lines: impl Iterator<Item = String>) -> Result<File> {
    let path = built("bench-peer-input.txt");
    fs::write(&path, lines.map(|line| line + "\n").collect::<String>())?;
    Ok(File::open(path)?)
}

/// The mean milliseconds that rob-twophase takes on one thread for at most 20 turns.
pub fn rob_twophase(program: &Path, cubes: &[&str]) -> Result<f64> {
    let mut child = command(program, "-l 20 -m 100000 -t 1")
        // It keeps its tables in the current folder.
        .current_dir(program.parent().ok_or("rob-twophase is in no folder")?)
        .stdin(input(cubes.iter().map(|cube| format!("solve {cube}")))?)
        .stdout(Stdio::piped())
        .spawn()?;
    let (mut milliseconds, mut lengths) = (0.0, Vec::new());
    // Each answer is a line such as "0.5ms", and one such as "U R2 (2)". Then it is "Ready!" again.
    let lines = BufReader::new(child.stdout.take().ok_or("no pipe")?).lines().map_while(std::io::Result::ok);
    let mut prompts = 0;
    for line in lines {
        milliseconds += line.strip_suffix("ms").and_then(|time| time.parse().ok()).unwrap_or(0.0);
        lengths
            .extend(line.strip_suffix(')').and_then(|line| line.rsplit_once('(')?.1.parse::<usize>().ok()));
        prompts += usize::from(line == "Ready!");
        if prompts > cubes.len() {
            break;
        }
    }
    // It does not exit at the end of its input.
    child.kill()?;
    child.wait()?;
    match lengths.into_iter().filter(|&length| length <= 20).count() {
        short if short == cubes.len() => Ok(milliseconds / short as f64),
        short => Err(format!("rob-twophase gave only {short} solutions").into()),
    }
}

/// The mean seconds that vcube takes on one thread, with its table of 465 MiB, for cubes that need `length` turns.
pub fn vcube(program: &Path, cubes: &[&str], length: usize) -> Result<f64> {
    let in_reids_notation =
        |cube: &&str| REID.map(|piece| piece.iter().map(|&at| &cube[at..=at]).collect::<String>()).join(" ");
    let mut vcube = command(program, "--coord=204 --workers=1 --format=reid");
    let (_, printed) = timed(vcube.stdin(input(cubes.iter().map(in_reids_notation))?).stderr(Stdio::null()))?;
    // Each answer is its number, its seconds, its length and its turns.
    let seconds = |line: &str| {
        let mut fields = line.split(' ').skip(1);
        fields.next()?.parse::<f64>().ok().filter(|_| fields.next() == Some(&length.to_string()))
    };
    match printed.lines().filter_map(seconds).collect::<Vec<_>>() {
        all if all.len() == cubes.len() => Ok(all.iter().sum::<f64>() / all.len() as f64),
        all => Err(format!("vcube gave only {} solutions of the known length", all.len()).into()),
    }
}
