//! Has the linker keep one copy of identical functions and constants, if it can.

use std::path::PathBuf;
use std::process::Command;
use std::{env, fs};

/// The best first. Only read-only data is folded, and nothing here tells two equal constants apart by their addresses.
const FOLDS: [&str; 2] = ["-Wl,--icf=all,--ignore-data-address-equality", "-Wl,--icf=all"];

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|system| system == "linux")
        && let Some(fold) = FOLDS.iter().find(|fold| links_with(fold) == Some(true))
    {
        println!("cargo::rustc-link-arg-bins={fold}");
    }
}

/// Tries an empty program, since GNU ld refuses what Rust's own lld takes.
fn links_with(argument: &str) -> Option<bool> {
    let folder = PathBuf::from(env::var_os("OUT_DIR")?);
    let source = folder.join("empty.rs");
    fs::write(&source, "fn main() {}").ok()?;
    let mut rustc = Command::new(env::var_os("RUSTC")?);
    rustc.arg(source).arg("--out-dir").arg(folder).arg("--target").arg(env::var_os("TARGET")?);
    rustc.args(env::var("RUSTC_LINKER").map(|linker| format!("-Clinker={linker}")));
    rustc.args(env::var("CARGO_ENCODED_RUSTFLAGS").ok()?.split_terminator('\x1f'));
    Some(rustc.arg(format!("-Clink-arg={argument}")).output().ok()?.status.success())
}
