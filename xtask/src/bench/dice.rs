//! Counting for letter dice, beside a matrix permanent; solving many dice; and filtering a word list.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::measure::{built, peak_memory, ranks, spread, timed, unriddle};
use super::options::Options;
use crate::shell::{Result, command};

const ROUNDS: u64 = 5;
const LETTERS: &[u8; 36] = b"abcdefghijklmnopqrstuvwxyz0123456789";
/// Each letter about as often as English has it.
const ENGLISH: &[u8] =
    b"eeeeeeeeeeeetttttttttaaaaaaaaoooooooiiiiiiinnnnnnnsssssshhhhhrrrrrrddddllllcccuuummwwffggyyppbvkjxqz";
const WORDS: usize = 100_000;

pub fn all(options: &Options) -> Result {
    println!("\nLetter dice: ms to count exactly, from start to exit, over {ROUNDS} random puzzles");
    let ours = counting("28 dice over six letters", |seed| puzzle(28, 6, 6, seed))?;
    let peer = options.dice_peers.walrus.as_ref().map(|python| walrus(python, &ours)).transpose()?;
    counting("120 dice over six letters", |seed| puzzle(120, 6, 6, seed))?;
    for faces in [6, 12] {
        let title = format!("36 dice of {faces} faces, all letters different");
        let [_, median, _] =
            ranks(counting(&title, |seed| puzzle(36, faces, 36, seed))?.iter().map(|run| run.seconds));
        peer.inspect(|peer| println!("    {:.3} of thewalrus's time for 28", median / peer));
    }
    let file = written(&puzzle(10_000, 6, 26, 0))?;
    println!("Solving 10,000 dice: {} ms", repeated(unriddle("solve --lines").arg(file))?);

    let list = options.dice_peers.word_list.clone().map_or_else(|| written(&made_up_words()), Ok)?;
    println!("Filtering {} words:", fs::read(&list)?.split_inclusive(|&byte| byte == b'\n').count());
    for set in ["boggle-new", "big-boggle-2012"] {
        let mut filter = unriddle(&format!("words --dice {set}"));
        let found = timed(filter.arg(&list))?.1.lines().count();
        println!("  {set}: {} ms, {found} spelled", repeated(&mut filter)?);
    }
    Ok(())
}

struct Run {
    puzzle: String,
    seconds: f64,
    count: f64,
}

fn counting(title: &str, make: impl Fn(u64) -> String) -> Result<Vec<Run>> {
    let count = |puzzle: &str| -> Result<Command> {
        let mut count = unriddle("count --lines");
        count.arg(written(puzzle)?);
        Ok(count)
    };
    let run = |puzzle: String| {
        let (seconds, printed) = timed(&mut count(&puzzle)?)?;
        Ok(Run { puzzle, seconds, count: printed.trim().parse()? })
    };
    let runs = (0..ROUNDS).map(make).map(run).collect::<Result<Vec<_>>>()?;
    let slowest = runs.iter().max_by(|a, b| a.seconds.total_cmp(&b.seconds)).ok_or("no runs")?;
    let memory = peak_memory(&count(&slowest.puzzle)?, Stdio::null());
    println!("  {title}: {}{memory}", spread(runs.iter().map(|run| 1000.0 * run.seconds), 1));
    Ok(runs)
}

/// The peer's median seconds for the same puzzles.
fn walrus(python: &Path, ours: &[Run]) -> Result<f64> {
    let puzzles = written(&ours.iter().map(|run| format!("{}\n", run.puzzle)).collect::<String>())?;
    let (_, printed) = timed(command(python, "xtask/walrus.py").stdin(File::open(puzzles)?))?;
    let figures = printed.split_whitespace().map(str::parse).collect::<std::result::Result<Vec<f64>, _>>()?;
    let pairs = || figures.chunks_exact(2).zip(ours);
    let [.., error] = ranks(pairs().map(|(theirs, ours)| (theirs[1] / ours.count - 1.0).abs()));
    if pairs().count() != ours.len() || error > 1e-3 {
        return Err(format!("thewalrus disagrees: {printed}").into());
    }
    println!(
        "    thewalrus, without starting up: {}, which is {} times as long; off by up to {error:.0e} of the count",
        spread(pairs().map(|(theirs, _)| 1000.0 * theirs[0]), 0),
        spread(pairs().map(|(theirs, ours)| theirs[0] / ours.seconds), 0),
    );
    Ok(ranks(pairs().map(|(theirs, _)| theirs[0]))[1])
}

fn repeated(command: &mut Command) -> Result<String> {
    Ok(spread((0..ROUNDS).map(|_| Ok(1000.0 * timed(command)?.0)).collect::<Result<Vec<_>>>()?, 1))
}

fn written(text: &str) -> Result<PathBuf> {
    let file = built("bench-dice.txt");
    fs::write(&file, text)?;
    Ok(file)
}

/// Random dice for a word that has its letters equally often, which is the hardest case. Each die has one of them.
fn puzzle(dice: usize, faces: usize, letters: usize, seed: u64) -> String {
    let mut below = random(seed);
    let word: String = (0..dice).map(|position| char::from(LETTERS[position % letters])).collect();
    let die = |planted: char| -> String {
        ['/', planted].into_iter().chain((1..faces).map(|_| LETTERS[below(letters)].into())).collect()
    };
    format!("dice {word}{}", word.chars().map(die).collect::<String>())
}

fn made_up_words() -> String {
    let mut below = random(0);
    let word = |_| -> String {
        (0..3 + below(7) + below(6)).map(|_| ENGLISH[below(ENGLISH.len())].into()).chain(['\n']).collect()
    };
    (0..WORDS).map(word).collect()
}

/// Numbers below a bound, by a linear congruence.
fn random(mut state: u64) -> impl FnMut(usize) -> usize {
    move |bound| {
        state = state.wrapping_add(1).wrapping_mul(6_364_136_223_846_793_005);
        (state >> 33) as usize % bound
    }
}
