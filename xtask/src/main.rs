//! The project's chores. Run them as `cargo xtask CHORE`.

mod arm;
mod bench;
mod fuzz;
mod lint;
mod python;
mod shell;
mod tools;
mod web;

use std::process::ExitCode;

use clap::Parser;
use shell::{Profile, cargo, run};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Chore {
    /// Run the tests, in Rust, Python and a browser. It fetches what is missing
    Test,
    /// Build the Python wheel, and test it in a new environment
    Python,
    /// Test a build for ARM under qemu. Needs Debian's gcc-aarch64-linux-gnu, libc6-dev-arm64-cross and qemu-user
    Arm,
    /// Check formatting, lints, types and doc links
    Lint,
    /// Build the static site, in target/site
    Web {
        /// Then run the browser's tests, the benchmark, or take a picture of every screen into target/screenshots
        #[arg(value_parser = ["test", "bench", "screenshots"])]
        then: Option<String>,
    },
    /// Fuzz parsers and picture readers. Needs a C++ compiler
    Fuzz(fuzz::Options),
    /// Time the command, beside a peer if one is given
    Bench(Box<bench::Options>),
}

/// Python's tests use one core for most of their time, so the browsers' run beside them.
fn test_front_ends() -> shell::Result {
    std::thread::scope(|scope| {
        let python = scope.spawn(|| python::test().map_err(|error| error.to_string()));
        let web = web::in_browser("test", Profile::Dev);
        python.join().map_err(|_| "Python's tests were cut short")??;
        web
    })
}

fn main() -> ExitCode {
    let outcome = fuzz::compile_if_asked().unwrap_or_else(|| match Chore::parse() {
        Chore::Test => run(&mut cargo("test --locked --workspace --no-fail-fast -- --include-ignored"))
            .and_then(|()| test_front_ends()),
        Chore::Python => python::test(),
        Chore::Arm => arm::test(),
        Chore::Lint => lint::all(),
        Chore::Web { then } => match then.as_deref() {
            Some(script @ "bench") => web::in_browser(script, Profile::Release),
            Some(script) => web::in_browser(script, Profile::Dev),
            None => web::build().map(|site| println!("{}", site.display())),
        },
        Chore::Bench(options) => bench::all(&options),
        Chore::Fuzz(options) => fuzz::all(&options),
    });
    outcome.map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
