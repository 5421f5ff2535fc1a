//! One puzzle at a time, from starting the command to its exit.

use std::path::Path;
use std::process::Stdio;
use std::time::Instant;

use super::measure::{built, name, peak_memory, ranks, spread, timed, unriddle};
use crate::shell::{Result, cargo, command, run};

const STARTS: usize = 21;
const KINDS: [&str; 12] = [
    "sudoku",
    "killer",
    "starbattle",
    "skyscrapers",
    "calcudoku",
    "futoshiki",
    "kakuro",
    "binary",
    "nonogram",
    "maze",
    "cube",
    "dice",
];

pub fn samples() -> Result {
    const RUNS: usize = 201;
    let (source, empty) = (built("empty.rs"), built("empty"));
    std::fs::write(&source, "fn main() {}")?;
    run(command("rustc", "-O -C strip=symbols -o").args([&empty, &source]))?;
    // A file that a linker has just written maps more slowly than the copy that an installer makes.
    let [ours, empty] = [Path::new(unriddle("").get_program()), &empty].map(|program| {
        let copy = built(&format!("installed-{}", name(program)));
        std::fs::copy(program, &copy).map(|_| copy)
    });
    let (ours, empty) = (ours?, empty?);
    let solving = KINDS.map(|kind| format!("solve samples/{kind}.txt"));
    let others =
        ["--version", "hint samples/sudoku.txt", "generate sudoku --grade easy --seed 1"].map(str::to_owned);
    println!(
        "\nFrom starting the command to its exit, in ms, and times an empty Rust program, over {RUNS} runs"
    );
    for arguments in solving.iter().chain(&others) {
        let pair = |_| Ok([timed(&mut command(&ours, arguments))?.0, timed(&mut command(&empty, ""))?.0]);
        let pairs = (0..RUNS).map(pair).collect::<Result<Vec<_>>>()?;
        let [ours, bare] = [0, 1].map(|which| 1000.0 * ranks(pairs.iter().map(|pair| pair[which]))[1]);
        println!("  {arguments:40}{ours:.2}; {:.1} times {bare:.2}", ours / bare);
    }
    Ok(())
}

/// Times the sample photo as cameras of three sizes would take it.
pub fn pictures() -> Result {
    const FRAMES: usize = 40;
    println!("\nReading a JPEG photo on one thread, in ms, over {STARTS} runs");
    for width in [640, 1156, 4000] {
        let photo = built(&format!("bench-{width}x{}.jpg", width * 3 / 4));
        let make = format!(
            "run --quiet --release --locked --package unriddle-training -- sample --width {width} samples/sudoku.txt"
        );
        run(cargo(&make).arg(&photo))?;
        let read = || unriddle("read --lines --threads 1");
        let time = |copies: usize| Ok(1000.0 * timed(read().args(vec![&photo; copies]))?.0 / copies as f64);
        let times = |copies: usize| (0..STARTS).map(|_| time(copies)).collect::<Result<Vec<_>>>();
        println!(
            "  {:22}{}{}",
            name(&photo),
            spread(times(1)?, 1),
            peak_memory(read().arg(&photo), Stdio::null())
        );
        if width == 640 {
            println!("  {:22}{}", format!("each of {FRAMES} in a row"), spread(times(FRAMES)?, 1));
        }
    }
    varieties()
}

/// Times made-up photos of each variety, which have about a megapixel each.
fn varieties() -> Result {
    const PHOTOS: usize = 9;
    println!("\nReading a photo of each variety on one thread, in ms, over {PHOTOS} photos");
    let made = built("bench-pictures");
    let make =
        format!("run --quiet --release --locked --package unriddle-training -- pictures --count {PHOTOS}");
    run(cargo(&make).arg(&made))?;
    let mut folders = std::fs::read_dir(&made)?.map(|entry| Ok(entry?.path())).collect::<Result<Vec<_>>>()?;
    folders.retain(|folder| name(folder).ends_with("-photo"));
    folders.sort();
    for folder in folders {
        // A photo that is refused takes its time too.
        let time = |index: usize| {
            let (mut read, start) = (unriddle("read --lines --threads 1"), Instant::now());
            read.arg(folder.join(format!("{index}.jpg"))).output()?;
            Ok(1000.0 * start.elapsed().as_secs_f64())
        };
        println!("  {:22}{}", name(&folder), spread((0..PHOTOS).map(time).collect::<Result<Vec<_>>>()?, 0));
    }
    Ok(())
}
