//! A mixed book, from its plan to its interior and its cover.

use super::measure::{built, peak_memory, spread, timed, unriddle};
use crate::shell::{Result, root};

const SEEDS: u64 = 5;

pub fn all() -> Result {
    println!("\nA mixed book of 200 puzzles with its cover, in seconds, over {SEEDS} seeds");
    for (label, threads) in [("one thread", "--threads 1"), ("all cores", "")] {
        let book = |seed: u64| {
            let mut command = unriddle(format!("book --seed {seed} {threads}").trim_end());
            command.arg(root().join("xtask/book.toml")).arg("-o").arg(built("bench-book.pdf"));
            command.arg("--cover").arg(built("bench-cover.pdf"));
            command.stderr(std::process::Stdio::null());
            command
        };
        let times = (1..=SEEDS).map(|seed| Ok(timed(&mut book(seed))?.0)).collect::<Result<Vec<_>>>()?;
        println!("  {label:22}{}{}", spread(times, 2), peak_memory(&book(1), std::process::Stdio::null()));
    }
    Ok(())
}
