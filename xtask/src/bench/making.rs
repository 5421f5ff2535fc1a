//! Making grid puzzles, on one thread.

use std::process::Command;

use super::measure::{name, ranks, spread, timed, unriddle};
use super::options::{MakingPeers, Options};
use crate::shell::{Result, command};

const ROUNDS: usize = 3;
/// A run makes more and more puzzles until it lasts this long, so that starting up does not count.
const SECONDS: f64 = 1.0;
/// How many Star Battles are timed one by one, for their median.
const SINGLY: usize = 21;

/// Each order, and the peer's words for the like one. `docs/generating.md` says how the grades correspond.
const UNGRADED: [(&str, &str); 2] = [("sudoku", "half-turn"), ("sudoku --minimal", "none")];
const SOLO: [(&str, &str); 5] = [
    ("sudoku --grade easy", "3x3dt"),
    ("sudoku --grade medium", "3x3db"),
    ("sudoku --grade hard", "3x3di"),
    ("sudoku --grade expert", "3x3de"),
    ("sudoku --grade extreme", "3x3du"),
];
const TOWERS: [(&str, &str); 6] = [
    ("skyscrapers --grade easy", "6de"),
    ("skyscrapers --grade medium", "6dh"),
    ("skyscrapers --grade hard", "6dh"),
    ("skyscrapers --grade expert", "6dx"),
    ("skyscrapers --grade expert", "6du"),
    ("skyscrapers --size 9 --grade hard", "9dh"),
];
const KEEN: [(&str, &str); 6] = [
    ("calcudoku --grade easy", "6de"),
    ("calcudoku --grade medium", "6dn"),
    ("calcudoku --grade hard", "6dh"),
    ("calcudoku --grade hard", "6dx"),
    ("calcudoku --grade expert", "6du"),
    ("calcudoku --size 9 --grade medium", "9dn"),
];
const UNEQUAL: [(&str, &str); 5] = [
    ("futoshiki --grade easy", "5de"),
    ("futoshiki --grade medium", "5dk"),
    ("futoshiki --grade expert", "5dx"),
    ("futoshiki --grade expert", "5dr"),
    ("futoshiki --size 7 --grade medium", "7dk"),
];
const SOLO_VARIANTS: [(&str, &str); 7] = [
    ("killer --size 6 --grade medium", "2x3kdb"),
    ("killer --grade medium", "3x3kdb"),
    ("killer --grade hard", "3x3kdi"),
    ("jigsaw --grade medium", "9jdb"),
    ("jigsaw --grade hard", "9jda"),
    ("diagonal --grade medium", "3x3xdb"),
    ("diagonal --grade hard", "3x3xda"),
];
const UNRULY: [(&str, &str); 3] = [
    ("binary --size 8 --grade medium", "8x8de"),
    ("binary --size 10 --grade hard", "10x10dn"),
    ("binary --size 14 --grade hard", "14x14dn"),
];
const PATTERN: [(&str, &str); 3] =
    [("nonogram --size 10", "10x10"), ("nonogram --size 15", "15x15"), ("nonogram --size 25", "25x25")];
const WITHOUT_A_PEER: [(&str, &str); 3] = [("windoku", ""), ("tango", ""), ("kakuro --size 12", "")];

pub fn all(options: &Options) -> Result {
    let MakingPeers { sudoku_maker, solo, towers, keen, unequal, unruly, pattern } = &options.making_peers;
    println!("\nMaking grid puzzles, in ms each");
    for (orders, peer, flag) in [
        (&UNGRADED[..], sudoku_maker, ""),
        (&SOLO, solo, "--generate"),
        (&TOWERS, towers, "--generate"),
        (&KEEN, keen, "--generate"),
        (&UNEQUAL, unequal, "--generate"),
        (&SOLO_VARIANTS, solo, "--generate"),
        (&UNRULY, unruly, "--generate"),
        (&PATTERN, pattern, "--generate"),
        (&WITHOUT_A_PEER, &None, ""),
    ] {
        for (order, like) in orders.iter().filter(|order| options.wants(order.0)) {
            let (mut ours, mut theirs) = (Vec::new(), Vec::new());
            for seed in 0..ROUNDS {
                ours.push(each(|count| generate(order, seed, count))?);
                if let Some(peer) = peer {
                    theirs.push(each(|count| command(peer, &format!("{flag} {count} {like}")))?);
                }
            }
            let ratio = ranks(theirs.clone())[1] / ranks(ours.clone())[1];
            let beside = peer.as_ref().map(|peer| {
                format!("; {} {like}: {}, {ratio:.1} times as long", name(peer), spread(theirs, 3))
            });
            println!("  {order}: {}{}", spread(ours, 3), beside.unwrap_or_default());
        }
    }
    if !options.wants("starbattle") {
        return Ok(());
    }
    println!("\nMaking one Star Battle, in ms from start to exit");
    for stars in [2, 3] {
        for grade in
            ["", " --grade easy", " --grade medium", " --grade hard", " --grade expert", " --grade extreme"]
        {
            let order = format!("starbattle --stars {stars}{grade}");
            let made = (0..SINGLY).filter_map(|seed| timed(&mut generate(&order, seed, 1)).ok());
            let times: Vec<f64> = made.map(|made| 1000.0 * made.0).collect();
            println!(
                "  {order}: {}; {} of {SINGLY} refused",
                spread(times.iter().copied(), 0),
                SINGLY - times.len()
            );
        }
    }
    Ok(())
}

fn generate(order: &str, seed: usize, count: usize) -> Command {
    unriddle(&format!("generate {order} --seed {seed} --count {count} --lines --threads 1"))
}

/// The milliseconds for each puzzle, of a command that prints so many lines.
fn each(making: impl Fn(usize) -> Command) -> Result<f64> {
    let mut count = 2;
    loop {
        let (seconds, printed) = timed(&mut making(count))?;
        if printed.lines().count() != count {
            return Err(format!("{:?} did not print {count} puzzles", making(count)).into());
        }
        if seconds >= SECONDS {
            return Ok(1000.0 * seconds / count as f64);
        }
        count = (count as f64 * (1.5 * SECONDS / seconds).min(20.0)).ceil() as usize;
    }
}
