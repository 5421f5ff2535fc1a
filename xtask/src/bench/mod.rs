//! Times whole runs of the command, beside the peers that are given. `docs/performance.md` has the method.

mod books;
mod bulk;
mod cubes;
mod dice;
mod grids;
mod hints;
mod making;
mod mazes;
mod measure;
mod peers;
mod python;
mod reasoning;
mod scenarios;
mod sets;
mod starts;

use std::path::PathBuf;

use crate::shell::{Profile, Result, build_command};

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Part {
    /// 9×9 Sudokus by the million
    Bulk,
    /// Large Sudokus, Star Battle and Skyscrapers
    Grids,
    /// Hints, explanations and grades
    Reasoning,
    /// Short and optimal solutions of the cube, and plans for robots
    Cubes,
    /// Making mazes, and finding paths
    Mazes,
    /// Moving AI scenarios
    Scenarios,
    /// Counting for letter dice, and filtering words
    Dice,
    /// Making grid puzzles
    Making,
    /// A mixed book of 200 puzzles
    Books,
    /// The Python package, and datasets on Dask
    Python,
    /// Each sample, from start to exit
    Starts,
    /// Reading photos
    Pictures,
}

#[derive(clap::Args)]
pub struct Options {
    /// What to time (default: everything)
    parts: Vec<Part>,
    /// The folder of puzzle sets, such as sudoku/clue17.tsv. Sets that it lacks are left out
    #[arg(long, value_name = "FOLDER", default_value = "../shared/data", value_parser = absolute)]
    data: PathBuf,
    /// tdoku's run_benchmark
    #[arg(long, value_name = "PROGRAM", value_parser = absolute)]
    tdoku: Option<PathBuf>,
    /// Mart1nSchulz/Schoku
    #[arg(long, value_name = "PROGRAM", value_parser = absolute)]
    schoku: Option<PathBuf>,
    /// Any program that reads a 9×9 Sudoku from each line of standard input, and prints its only solution
    #[arg(long, value_name = "PROGRAM", value_parser = absolute)]
    line_solver: Vec<PathBuf>,
    /// A Python that has the package ortools, for CP-SAT
    #[arg(long, value_name = "PROGRAM", value_parser = absolute)]
    cp_sat: Option<PathBuf>,
    /// cspuz_core's run_solver
    #[arg(long, value_name = "PROGRAM", value_parser = absolute)]
    cspuz: Option<PathBuf>,
    /// HoustonWeHaveABug/StarBattle
    #[arg(long, value_name = "PROGRAM", value_parser = absolute)]
    star_battle: Option<PathBuf>,
    /// TonyCongqianWang/SkyscraperSolver
    #[arg(long, value_name = "PROGRAM", value_parser = absolute)]
    skyscraper_solver: Option<PathBuf>,
    /// Any program that reads a cube's facelets from each line of standard input, and prints at most 20 turns
    #[arg(long, value_name = "PROGRAM", value_parser = absolute)]
    cube_solver: Option<PathBuf>,
    /// Sukaku Explainer's jar, or its folder of classes
    #[arg(long, value_name = "PATH", value_parser = absolute)]
    sukaku: Option<PathBuf>,
    #[command(flatten)]
    scenario_peers: scenarios::Peers,
    #[command(flatten)]
    dice_peers: dice::Peers,
    #[command(flatten)]
    making_peers: making::Peers,
}

fn absolute(path: &str) -> std::io::Result<PathBuf> {
    std::path::absolute(path)
}

pub fn all(options: &Options) -> Result {
    build_command(Profile::Release)?;
    println!("{}", measure::processor());
    println!("A figure with brackets is a median, with the least and the most.");
    let wants = |part| options.parts.is_empty() || options.parts.contains(&part);
    for part in <Part as clap::ValueEnum>::value_variants().iter().filter(|&&part| wants(part)) {
        match part {
            Part::Bulk => bulk::all(options),
            Part::Grids => grids::all(options),
            Part::Reasoning => reasoning::all(options),
            Part::Cubes => cubes::all(options),
            Part::Mazes => mazes::all(),
            Part::Scenarios => scenarios::all(options),
            Part::Dice => dice::all(options),
            Part::Making => making::all(options),
            Part::Books => books::all(),
            Part::Python => python::all(),
            Part::Starts => starts::samples(),
            Part::Pictures => starts::pictures(),
        }?;
    }
    Ok(())
}
