//! 9×9 Sudokus in WebAssembly, with vectors and without, in Node.

use super::measure::{spread, timed};
use super::options::Options;
use super::sets;
use crate::shell::{Result, WASM_BENCH, command, root, run};
use crate::tools::{WASM, cross_cargo};

const SETS: [(&str, usize); 4] =
    [("se_easy", 100_000), ("clue17", 50_000), ("top1465", 15_000), ("hardest1106", 1_500)];

pub fn all(options: &Options) -> Result {
    let mut cargo = cross_cargo(WASM, &format!("build --release --locked --target {WASM} {WASM_BENCH}"))?;
    run(cargo.env("RUSTFLAGS", "-C target-feature=+simd128"))?;
    let module = root().join("target/wasm-bench").join(WASM).join("release/wasm_bench.wasm");
    println!("\nWebAssembly in Node, in thousands of puzzles a second: with vectors, without, and the ratio");
    for (set, count) in SETS {
        let rows = sets::read(&options.data, &format!("sudoku/{set}"));
        if rows.is_empty() {
            continue;
        }
        let printed = timed(
            command("node", "apps/web/tests/bench/lanes.js").arg(&module).arg(sets::write(&rows, count)?),
        )?
        .1;
        let mut lines = printed.lines();
        let seconds = lines.next().unwrap_or_default().split(' ').map(str::parse);
        let seconds = seconds.collect::<std::result::Result<Vec<f64>, _>>()?;
        sets::verify("WebAssembly", &rows, count, lines)?;
        let [vector, scalar] =
            [0, 1].map(|which| spread(seconds.chunks(2).map(|round| count as f64 / round[which] / 1e3), 0));
        println!(
            "  {set:14}{vector:24}{scalar:20}{}",
            spread(seconds.chunks(2).map(|round| round[1] / round[0]), 1)
        );
    }
    Ok(())
}
