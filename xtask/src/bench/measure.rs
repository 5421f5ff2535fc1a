//! Running programs against the clock, and putting figures into words.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Instant;

use crate::shell::{Result, command};

/// A file in the folder of the release build.
pub fn built(name: &str) -> PathBuf {
    crate::shell::root().join("target/release").join(name)
}

pub fn unriddle(arguments: &str) -> Command {
    command(built(&format!("unriddle{}", std::env::consts::EXE_SUFFIX)), arguments)
}

/// The seconds that a program takes, and what it prints. That goes to a file, so that no reader competes with it.
pub fn timed(command: &mut Command) -> Result<(f64, String)> {
    let printed = built("bench-output.txt");
    command.stdout(File::create(&printed)?);
    let start = Instant::now();
    let status = command.status().map_err(|cause| format!("{command:?} did not start: {cause}"))?;
    let seconds = start.elapsed().as_secs_f64();
    if !status.success() {
        return Err(format!("{command:?} ended with {status}").into());
    }
    Ok((seconds, fs::read_to_string(printed)?))
}

/// Asks a running program one line at a time, and gives the seconds until each line of answer.
pub fn conversation(command: &mut Command, questions: &[&str]) -> Result<Vec<(f64, String)>> {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    let (mut ear, mouth) = child.stdin.take().zip(child.stdout.take()).ok_or("no pipes")?;
    let mut answers = BufReader::new(mouth).lines();
    let mut ask = |question: &&str| -> Result<(f64, String)> {
        let (line, start) = (format!("{question}\n"), Instant::now());
        ear.write_all(line.as_bytes())?;
        let answer = answers.next().ok_or("the program stopped answering")??;
        Ok((start.elapsed().as_secs_f64(), answer))
    };
    // The first answer waits for the program to start, so it is asked for twice.
    let all = questions.iter().take(1).chain(questions).map(&mut ask).collect::<Result<Vec<_>>>();
    drop(ear);
    child.wait()?;
    Ok(all?.into_iter().skip(1).collect())
}

/// What GNU time says that a program takes, if that is installed.
pub fn peak_memory(program: &Command, input: Stdio) -> String {
    let mut time = command("time", "-f %M");
    time.envs(program.get_envs().filter_map(|(name, value)| Some((name, value?))));
    let output =
        time.arg(program.get_program()).args(program.get_args()).stdin(input).stdout(Stdio::null()).output();
    let kibibytes = output
        .ok()
        .and_then(|output| String::from_utf8(output.stderr).ok()?.lines().last()?.parse::<f64>().ok());
    kibibytes.map(|kibibytes| format!(", in {:.0} MB", kibibytes * 1024.0 / 1e6)).unwrap_or_default()
}

/// The processor's name, and the features that the solvers care about.
pub fn processor() -> String {
    let info = fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let field = |name: &str| {
        info.lines().find_map(|line| line.strip_prefix(name)?.split_once(": ")).map(|pair| pair.1)
    };
    let flags = field("flags").or(field("Features")).unwrap_or_default().split(' ');
    let features: Vec<&str> =
        flags.filter(|flag| ["popcnt", "bmi2", "avx2", "avx512f", "asimd"].contains(flag)).collect();
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    format!(
        "{}, {cores} cores, with {}",
        field("model name").unwrap_or(std::env::consts::ARCH),
        features.join(" ")
    )
}

pub fn name(path: &Path) -> String {
    path.file_name().unwrap_or_default().display().to_string()
}

/// The least, the median and the most.
pub fn ranks(figures: impl IntoIterator<Item = f64>) -> [f64; 3] {
    let mut figures: Vec<f64> = figures.into_iter().collect();
    figures.sort_by(f64::total_cmp);
    [0, figures.len() / 2, figures.len().saturating_sub(1)]
        .map(|rank| figures.get(rank).copied().unwrap_or(f64::NAN))
}

pub fn spread(figures: impl IntoIterator<Item = f64>, decimals: usize) -> String {
    let [least, median, most] = ranks(figures);
    format!("{median:.decimals$} ({least:.decimals$} to {most:.decimals$})")
}
