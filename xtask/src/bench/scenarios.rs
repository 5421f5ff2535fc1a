//! Moving AI scenarios: shortest paths in eight directions, with loading and preparation counted.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use pathfinding::prelude::astar;

use super::measure::{built, name, ranks, spread, timed, unriddle};
use super::options::{Options, ScenarioPeers};
use crate::shell::{Result, command};

const ROUNDS: usize = 3;
const FEW_QUERIES: usize = 500;
const REPEATS: usize = 100;
/// A* would take minutes over a whole file, so it gets about this many queries, evenly spaced.
const SAMPLED: usize = 200;
/// The costs of a straight and a diagonal step for A*, which wants whole numbers.
const STEPS: [u64; 2] = [38_613_965, 54_608_393];
/// Scenario files and mkpath round to two decimals.
const TOLERANCE: f64 = 0.011;

struct Query {
    from: [i32; 2],
    to: [i32; 2],
    cost: f64,
}

pub fn all(options: &Options) -> Result {
    let files = fs::read_dir(options.data.join("maze/movingai")).into_iter().flatten().flatten();
    let mut files: Vec<PathBuf> =
        files.map(|file| file.path()).filter(|file| name(file).ends_with(".map.scen")).collect();
    if files.is_empty() {
        return Ok(());
    }
    files.sort();
    println!("\nms for each file of Moving AI scenarios on one thread, and how many times as fast we are");
    let ratios =
        files.iter().map(|file| one(file, 1, &options.scenario_peers)).collect::<Result<Vec<_>>>()?;
    let mean = ratios.iter().map(|ratio| ratio.ln()).sum::<f64>() / ratios.len() as f64;
    println!("  {:22}{:.0} times pathfinding's A*", "geometric mean", mean.exp());
    for file in &files {
        if fs::read_to_string(file)?.lines().count() < FEW_QUERIES {
            println!("  Again with each query {REPEATS} times, so that starting the program does not count");
            one(file, REPEATS, &options.scenario_peers)?;
        }
    }
    Ok(())
}

/// Times one file, and gives how many times as fast as A* we are.
fn one(file: &Path, repeats: usize, peers: &ScenarioPeers) -> Result<f64> {
    let (map, text) = (file.with_extension(""), fs::read_to_string(file)?);
    let lines = (0..repeats)
        .flat_map(|_| text.lines().skip(1))
        .map(|line| line.split_whitespace().collect::<Vec<_>>());
    let lines: Vec<Vec<&str>> = lines.filter(|fields| fields.len() == 9).collect();
    let query = |fields: &Vec<&str>| -> Result<Query> {
        let [from, to] =
            [4, 6].map(|at| -> Result<[i32; 2]> { Ok([fields[at].parse()?, fields[at + 1].parse()?]) });
        Ok(Query { from: from?, to: to?, cost: fields[8].parse()? })
    };
    let queries = lines.iter().map(query).collect::<Result<Vec<_>>>()?;
    // mkpath opens the map that each line names, so it gets copies that lie side by side.
    let copy = built("bench.map.scen");
    fs::write(built("bench.map"), fs::read(&map)?)?;
    let renamed = lines.iter().map(|fields| format!("{} bench.map {}\n", fields[0], fields[2..].join(" ")));
    fs::write(&copy, format!("version 1\n{}", renamed.collect::<String>()))?;

    let (mut ours, mut theirs) = (Vec::new(), vec![Vec::new(); peers.mkpath.len()]);
    for _ in 0..ROUNDS {
        ours.push(checked(
            unriddle("solve --lines --threads 1").arg(&map).arg("--scenarios").arg(&copy),
            &queries,
        )?);
        for (program, times) in peers.mkpath.iter().zip(&mut theirs) {
            let mut program = command(program, "");
            times.push(checked(program.arg(&copy).stderr(Stdio::null()), &queries)?);
        }
    }
    let median = |times: &[f64]| ranks(times.iter().copied())[1];
    let plain = plain_search(&fs::read_to_string(&map)?, &queries)?;
    println!("  {:22}{} for {} queries", name(&map), spread(ours.iter().copied(), 1), queries.len());
    println!("    {:20}{plain:.0}; {:.1} times", "pathfinding's A*", plain / median(&ours));
    let fastest = peers.mkpath.iter().zip(&theirs).min_by(|a, b| median(a.1).total_cmp(&median(b.1)));
    if let Some((program, times)) = fastest {
        let ratio = median(times) / median(&ours);
        println!(
            "    {:20}{}; {ratio:.1} times",
            format!("mkpath's {}", name(program)),
            spread(times.iter().copied(), 1)
        );
    }
    Ok(plain / median(&ours))
}

/// The ms that a program takes. Each line that it prints must start with the right cost.
fn checked(program: &mut Command, queries: &[Query]) -> Result<f64> {
    let (seconds, printed) = timed(program)?;
    let mut costs = printed.lines().map(|line| line.split_whitespace().next()?.parse::<f64>().ok());
    let mut is_right =
        |query: &Query| costs.next().flatten().is_some_and(|cost| (cost - query.cost).abs() < TOLERANCE);
    match queries.iter().position(|query| !is_right(query)) {
        Some(nth) => Err(format!("{program:?} gave the wrong cost for query {}", nth + 1).into()),
        None => Ok(1000.0 * seconds),
    }
}

/// The ms that A* would take for all the queries, without loading the map.
fn plain_search(map: &str, queries: &[Query]) -> Result<f64> {
    let rows: Vec<&[u8]> = map.lines().skip(4).map(str::as_bytes).collect();
    let is_open = |x: i32, y: i32| {
        matches!(rows.get(y as usize).and_then(|row| row.get(x as usize)), Some(b'.' | b'G' | b'S'))
    };
    let neighbours = |&[x, y]: &[i32; 2]| {
        let steps = [[1, 0], [-1, 0], [0, 1], [0, -1], [1, 1], [1, -1], [-1, 1], [-1, -1]].into_iter();
        steps
            .filter(move |[across, down]| {
                is_open(x + across, y + down) && is_open(x + across, y) && is_open(x, y + down)
            })
            .map(move |[across, down]| ([x + across, y + down], STEPS[usize::from(across * down != 0)]))
    };
    let sample: Vec<&Query> = queries.iter().step_by((queries.len() / SAMPLED).max(1)).collect();
    let start = Instant::now();
    for query in &sample {
        let estimate = |at: &[i32; 2]| {
            let [across, down] = [0, 1].map(|axis| u64::from(at[axis].abs_diff(query.to[axis])));
            STEPS[0] * across.abs_diff(down) + STEPS[1] * across.min(down)
        };
        let (_, cost) =
            astar(&query.from, neighbours, estimate, |at| *at == query.to).ok_or("A* found no path")?;
        if (cost as f64 / STEPS[0] as f64 - query.cost).abs() >= TOLERANCE {
            return Err(format!("A* gave the wrong cost from {:?} to {:?}", query.from, query.to).into());
        }
    }
    Ok(1000.0 * start.elapsed().as_secs_f64() * queries.len() as f64 / sample.len() as f64)
}
