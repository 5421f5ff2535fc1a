//! Making and solving mazes: beside knossos and pathfinding within one process, and at scale as whole runs.

use std::process::Stdio;

use super::measure::{built, peak_memory, spread, timed, unriddle};
use crate::shell::{MAZE_BENCH, Result, cargo};

const RUNS: usize = 3;

pub fn all() -> Result {
    println!(
        "\nMazes on one thread, in millions of cells a second: ours, the peer's, and how many times the peer"
    );
    for line in timed(&mut cargo(&format!("run --quiet --release --locked {MAZE_BENCH}")))?.1.lines() {
        let (name, figures) = line.split_once('\t').ok_or("a line has no figures")?;
        let figures = figures.split('\t').map(str::parse).collect::<std::result::Result<Vec<f64>, _>>()?;
        let (cells, rounds) = (figures[0], figures[1..].chunks(2));
        let [ours, theirs] =
            [0, 1].map(|whose| spread(rounds.clone().map(|round| cells / round[whose] / 1e6), 1));
        let ratio = spread(rounds.map(|round| round[1] / round[0]), 1);
        let peer = if figures[2].is_nan() { String::new() } else { format!("{theirs:24}{ratio}") };
        println!("  {name:32}{0:>4}×{0:<6}{ours:30}{peer}", cells.sqrt());
    }

    println!("\nMade and written as hex, in seconds");
    for (label, options) in [
        ("10,000×10,000 backtracker, solved", "--size 10000x10000"),
        ("100×100,000 Eller, streamed", "--size 100x100000 --algorithm eller --stream"),
        ("100×2,000,000 Eller, streamed", "--size 100x2000000 --algorithm eller --stream"),
    ] {
        let file = built("bench-maze.hex");
        let make = |seed: usize| {
            let mut command = unriddle(&format!("generate maze --threads 1 --seed {seed} {options} -o"));
            command.arg(&file).stderr(Stdio::null());
            command
        };
        let times = (1..=RUNS).map(|seed| Ok(timed(&mut make(seed))?.0)).collect::<Result<Vec<_>>>()?;
        println!("  {label:36}{}{}", spread(times, 2), peak_memory(&make(1), Stdio::null()));
        std::fs::remove_file(file)?;
    }
    Ok(())
}
