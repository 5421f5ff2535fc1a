//! Tests a build for 64-bit ARM under qemu. That shows its results, and nothing of its speed.

use crate::shell::{Result, run};
use crate::tools::{ARM, cross_cargo};

/// What depends on the processor: the vector solver, the puzzles that seeds give, and the models that read a photo.
const TESTS: &str =
    "every_kernel_tallies bulk:: each_generator_version_still_makes the_sample_reads_whichever_way_up_it_is";

pub fn test() -> Result {
    let mut cargo = cross_cargo(
        ARM,
        &format!(
            "test --locked --target {ARM} --target-dir target/arm --package unriddle-sudoku --package unriddle \
             --no-default-features --features unriddle/pictures,unriddle/font --lib --test library -- {TESTS}"
        ),
    )?;
    cargo.env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER", "aarch64-linux-gnu-gcc");
    cargo.env("CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER", "qemu-aarch64 -L /usr/aarch64-linux-gnu");
    run(&mut cargo)
}
