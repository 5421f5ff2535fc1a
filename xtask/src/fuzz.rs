//! Builds and runs the fuzz targets. Only our own crates are instrumented, so codecs and the network run at full speed.

use std::process::Command;
use std::{env, fs};

use crate::shell::{Result, cargo, command, root, run};

const TARGETS: [&str; 6] = ["text", "attempt", "settings", "options", "files", "picture"];
const SEEDS: &str = "samples promises/stored/1 puzzles/cube/robots engine/media/tests/files";
/// Set when cargo calls this program in the place of rustc.
const IS_COMPILER: &str = "XTASK_INSTRUMENTS";
const INSTRUMENTS: &str = "-Cpasses=sancov-module -Cllvm-args=-sanitizer-coverage-level=4 \
    -Cllvm-args=-sanitizer-coverage-inline-8bit-counters -Cllvm-args=-sanitizer-coverage-pc-table \
    -Cllvm-args=-sanitizer-coverage-trace-compares -Coverflow-checks=on -Copt-level=2";

#[derive(clap::Args)]
pub struct Options {
    /// The targets (default: all, one after the other)
    #[arg(value_parser = TARGETS)]
    targets: Vec<String>,
    /// How long each runs
    #[arg(long, default_value_t = 600)]
    seconds: u32,
}

pub fn compile_if_asked() -> Option<Result> {
    env::var_os(IS_COMPILER)?;
    let mut words = env::args_os().skip(1);
    Some(run(Command::new(words.next()?).args(words).args(INSTRUMENTS.split_whitespace())))
}

/// The inputs that were worth keeping, and any that failed, go under `target/fuzz`.
pub fn all(options: &Options) -> Result {
    let chosen = TARGETS.map(str::to_owned);
    let targets = if options.targets.is_empty() { &chosen[..] } else { &options.targets };
    let mut build = cargo("build --release --locked --package unriddle-fuzz --features link");
    build.args(targets.iter().map(|name| format!("--bin=fuzz-{name}")));
    run(build.env("RUSTC_WORKSPACE_WRAPPER", env::current_exe()?).env(IS_COMPILER, "1"))?;
    targets.iter().try_for_each(|name| {
        fs::create_dir_all(root().join("target/fuzz").join(name))?;
        let arguments = format!(
            "target/fuzz/{name} {SEEDS} -artifact_prefix=target/fuzz/{name}- -dict=fuzz/text.dict \
             -max_len=1024 -timeout=20 -rss_limit_mb=4096 -max_total_time={}",
            options.seconds
        );
        run(&mut command(root().join(format!("target/release/fuzz-{name}")), &arguments))
    })
}
