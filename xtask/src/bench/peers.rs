//! How to put a larger grid to each peer, and how to read its answer.

use std::fs::{self, File};
use std::path::Path;
use std::process::Command;

use super::measure::{built, conversation, ranks, timed};
use super::options::Options;
use super::sets::Row;
use crate::shell::{Result, command};

const TRIVIAL_STAR_BATTLE: &str = "starbattle 1/AABB/CCBB/CCBD/CCDD";
const TRIVIAL_SKYSCRAPERS: &str = "skyscrapers/.4..../4.234./.2341./.3412./.4123./......";

pub enum Peer<'a> {
    CpSat(&'a Path),
    /// A program that times itself, and speaks as the script for CP-SAT does.
    Specialist(&'a Path),
    Cspuz(&'a Path),
    StarBattle(&'a Path),
    SkyscraperSolver(&'a Path),
}

impl<'a> Peer<'a> {
    /// The peers that were given, and that solve puzzles of this one's kind.
    pub fn all(options: &'a Options, puzzle: &str) -> Vec<Self> {
        let is_a_killer = puzzle.starts_with("sudoku/cage");
        let peers = [
            options.killer_solver.as_deref().filter(|_| is_a_killer).map(Self::Specialist),
            options
                .nonogram_solver
                .as_deref()
                .filter(|_| puzzle.starts_with("nonogram"))
                .map(Self::Specialist),
            options.cp_sat.as_deref().map(Self::CpSat),
            options.cspuz.as_deref().filter(|_| puzzle.starts_with("starbattle")).map(Self::Cspuz),
            options.star_battle.as_deref().filter(|_| puzzle.starts_with("starbattle")).map(Self::StarBattle),
            options
                .skyscraper_solver
                .as_deref()
                .filter(|_| puzzle.starts_with("sky"))
                .map(Self::SkyscraperSolver),
        ];
        // Without learning, four stars take hours.
        let is_able =
            |peer: &Self| !(matches!(peer, Self::StarBattle(_)) && puzzle.starts_with("starbattle 4"));
        peers.into_iter().flatten().filter(is_able).collect()
    }

    pub fn name(&self) -> &'static str {
        match self {
            Self::CpSat(_) => "CP-SAT",
            Self::Specialist(_) => "the specialist",
            Self::Cspuz(_) => "cspuz_core",
            Self::StarBattle(_) => "StarBattle",
            Self::SkyscraperSolver(_) => "SkyscraperSolver",
        }
    }

    /// The seconds for each puzzle, without starting up, and the answer as `solve --lines` would give it.
    pub fn solve(&self, rows: &[Row]) -> Result<Vec<(f64, String)>> {
        let once = |puzzle: &str, solution: &str| match self {
            Self::Cspuz(program) => cspuz(program, puzzle, solution),
            Self::StarBattle(program) => star_battle(program, puzzle),
            Self::SkyscraperSolver(program) => skyscraper_solver(program, puzzle),
            Self::CpSat(_) | Self::Specialist(_) => Err("it keeps running".into()),
        };
        let trivial = match self {
            Self::CpSat(python) => return self_timed(command(python, "xtask/cp_sat.py"), rows),
            Self::Specialist(program) => return self_timed(command(program, ""), rows),
            Self::SkyscraperSolver(_) => TRIVIAL_SKYSCRAPERS,
            Self::Cspuz(_) | Self::StarBattle(_) => TRIVIAL_STAR_BATTLE,
        };
        let [_, start, _] = ranks((0..9).map(|_| Ok(once(trivial, "")?.0)).collect::<Result<Vec<_>>>()?);
        let net =
            |row: &Row| once(&row.puzzle, &row.solution).map(|(seconds, answer)| (seconds - start, answer));
        rows.iter().map(net).collect()
    }
}

fn self_timed(mut peer: Command, rows: &[Row]) -> Result<Vec<(f64, String)>> {
    let puzzles: Vec<&str> = rows.iter().map(|row| row.puzzle.as_str()).collect();
    let reported = |(_, line): (f64, String)| {
        let (seconds, answer) = line.split_once(' ').ok_or("the peer gave no time")?;
        Ok((seconds.parse()?, answer.to_owned()))
    };
    conversation(&mut peer, &puzzles)?.into_iter().map(reported).collect()
}

/// The header's last word, and the rows.
fn parts(puzzle: &str) -> (&str, Vec<&[u8]>) {
    let mut lines = puzzle.split('/');
    (
        lines.next().and_then(|header| header.rsplit(' ').next()).unwrap_or_default(),
        lines.map(str::as_bytes).collect(),
    )
}

/// cspuz takes a puzz.link URL, and says only whether there is one solution.
fn cspuz(program: &Path, puzzle: &str, solution: &str) -> Result<(f64, String)> {
    let (stars, rows) = parts(puzzle);
    let across = rows.iter().flat_map(|row| row.windows(2).map(|pair| pair[0] != pair[1]));
    let down =
        rows.windows(2).flat_map(|pair| pair[0].iter().zip(pair[1]).map(|(above, below)| above != below));
    let digit = |five: &[bool]| {
        char::from_digit(
            five.iter().enumerate().map(|(index, &is_set)| u32::from(is_set) << (4 - index)).sum(),
            32,
        )
    };
    let borders: [Vec<bool>; 2] = [across.collect(), down.collect()];
    let digits: String = borders.iter().flat_map(|borders| borders.chunks(5).filter_map(digit)).collect();
    let (seconds, printed) = timed(&mut command(
        program,
        &format!("https://puzz.link/p?starbattle/{0}/{0}/{stars}/{digits}", rows.len()),
    ))?;
    Ok((seconds, if printed.contains(": Unique") { solution.to_owned() } else { printed }))
}

fn star_battle(program: &Path, puzzle: &str) -> Result<(f64, String)> {
    let ((stars, rows), file) = (parts(puzzle), built("bench-peer.txt"));
    fs::write(&file, format!("{}\n{stars}\n{}\n", rows.len(), String::from_utf8(rows.join(&b'\n'))?))?;
    let (seconds, printed) = timed(command(program, "2").stdin(File::open(file)?))?;
    Ok((seconds, printed.lines().filter(|line| line.starts_with(['.', '*'])).collect()))
}

fn skyscraper_solver(program: &Path, puzzle: &str) -> Result<(f64, String)> {
    let (_, rows) = parts(puzzle);
    let (edge, inner) = (rows.len() - 1, 1..rows.len() - 1);
    let spelled = |cells: Vec<u8>| {
        cells.iter().map(|cell| cell.saturating_sub(b'0').to_string()).collect::<Vec<_>>().join(" ")
    };
    let side = |column: usize| rows[inner.clone()].iter().map(|row| row[column]).collect::<Vec<u8>>();
    let clues = [&rows[0][inner.clone()], &rows[edge][inner.clone()], &side(0), &side(edge)].concat();
    let givens = rows[inner.clone()].iter().flat_map(|row| row[inner.clone()].to_vec()).collect();
    let (seconds, printed) = timed(command(program, "-s 2").args([spelled(clues), spelled(givens)]))?;
    let grids = printed.lines().filter(|line| line.starts_with(|first: char| first.is_ascii_digit()));
    Ok((seconds, grids.flat_map(|line| line.split(' ')).collect()))
}
