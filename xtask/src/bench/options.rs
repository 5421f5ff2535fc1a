//! What to time, and the peers to time it beside.

use std::path::PathBuf;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Part {
    /// 9×9 Sudokus by the million
    Bulk,
    /// The same in WebAssembly, with vectors and without
    Wasm,
    /// Large Sudokus and the other grid puzzles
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
    pub(super) parts: Vec<Part>,
    /// The folder of puzzle sets, such as sudoku/clue17.tsv. Sets that it lacks are left out
    #[arg(long, value_name = "FOLDER", default_value = "../shared/data", value_parser = absolute)]
    pub(super) data: PathBuf,
    /// In the parts bulk, grids, reasoning and making, only the sets and orders that have one of these words in their names.
    /// In cubes, only short, robots or optimal
    #[arg(long, value_name = "WORD", value_delimiter = ',')]
    only: Vec<String>,
    /// tdoku's run_benchmark
    #[arg(long, value_name = "PROGRAM", value_parser = absolute)]
    pub(super) tdoku: Option<PathBuf>,
    /// Mart1nSchulz/Schoku
    #[arg(long, value_name = "PROGRAM", value_parser = absolute)]
    pub(super) schoku: Option<PathBuf>,
    /// Any program that reads a 9×9 Sudoku from each line of standard input, and prints its only solution
    #[arg(long, value_name = "PROGRAM", value_parser = absolute)]
    pub(super) line_solver: Vec<PathBuf>,
    /// A Python that has the package ortools, for CP-SAT
    #[arg(long, value_name = "PROGRAM", value_parser = absolute)]
    pub(super) cp_sat: Option<PathBuf>,
    /// Any program that reads a killer Sudoku from each line of standard input, and prints its seconds and the solution
    #[arg(long, value_name = "PROGRAM", value_parser = absolute)]
    pub(super) killer_solver: Option<PathBuf>,
    /// The same for nonograms
    #[arg(long, value_name = "PROGRAM", value_parser = absolute)]
    pub(super) nonogram_solver: Option<PathBuf>,
    /// cspuz_core's run_solver
    #[arg(long, value_name = "PROGRAM", value_parser = absolute)]
    pub(super) cspuz: Option<PathBuf>,
    /// HoustonWeHaveABug/StarBattle
    #[arg(long, value_name = "PROGRAM", value_parser = absolute)]
    pub(super) star_battle: Option<PathBuf>,
    /// TonyCongqianWang/SkyscraperSolver
    #[arg(long, value_name = "PROGRAM", value_parser = absolute)]
    pub(super) skyscraper_solver: Option<PathBuf>,
    /// Any program that reads a cube's facelets from each line of standard input, and prints at most 20 turns
    #[arg(long, value_name = "PROGRAM", value_parser = absolute)]
    pub(super) cube_solver: Option<PathBuf>,
    /// efrantar/rob-twophase's twophase. It keeps its tables in its own folder
    #[arg(long, value_name = "PROGRAM", value_parser = absolute)]
    pub(super) rob_twophase: Option<PathBuf>,
    /// Voltara/vcube's vc-optimal, built with the line for its table 204 uncommented
    #[arg(long, value_name = "PROGRAM", value_parser = absolute)]
    pub(super) vcube: Option<PathBuf>,
    /// Sukaku Explainer's jar, or its folder of classes
    #[arg(long, value_name = "PATH", value_parser = absolute)]
    pub(super) sukaku: Option<PathBuf>,
    #[command(flatten)]
    pub(super) scenario_peers: ScenarioPeers,
    #[command(flatten)]
    pub(super) dice_peers: DicePeers,
    #[command(flatten)]
    pub(super) making_peers: MakingPeers,
}

impl Options {
    pub(super) fn wants(&self, name: &str) -> bool {
        self.only.is_empty() || self.only.iter().any(|word| name.contains(word))
    }
}

#[derive(clap::Args)]
#[group(id = "scenarios")]
pub struct ScenarioPeers {
    /// The example jps or jps_plus of MinusKelvin/mkpath. Give both, and each map counts the faster
    #[arg(long, value_name = "PROGRAM", value_parser = absolute)]
    pub(super) mkpath: Vec<PathBuf>,
}

#[derive(clap::Args)]
#[group(id = "dice")]
pub struct DicePeers {
    /// A Python that has the package thewalrus
    #[arg(long, value_name = "PROGRAM", value_parser = absolute)]
    pub(super) walrus: Option<PathBuf>,
    /// A word list to filter (default: 100,000 made-up words)
    #[arg(long, value_name = "FILE", value_parser = absolute)]
    pub(super) word_list: Option<PathBuf>,
}

#[derive(clap::Args)]
#[group(id = "making")]
pub struct MakingPeers {
    /// Any program that takes a count and "none" or "half-turn", and prints so many 9×9 Sudokus with that symmetry
    #[arg(long, value_name = "PROGRAM", value_parser = absolute)]
    pub(super) sudoku_maker: Option<PathBuf>,
    /// Simon Tatham's Solo, such as Debian's sgt-solo
    #[arg(long, value_name = "PROGRAM", value_parser = absolute)]
    pub(super) solo: Option<PathBuf>,
    /// Simon Tatham's Towers, such as Debian's sgt-towers
    #[arg(long, value_name = "PROGRAM", value_parser = absolute)]
    pub(super) towers: Option<PathBuf>,
    /// Simon Tatham's Keen, such as Debian's sgt-keen
    #[arg(long, value_name = "PROGRAM", value_parser = absolute)]
    pub(super) keen: Option<PathBuf>,
    /// Simon Tatham's Unequal, such as Debian's sgt-unequal
    #[arg(long, value_name = "PROGRAM", value_parser = absolute)]
    pub(super) unequal: Option<PathBuf>,
    /// Simon Tatham's Unruly, such as Debian's sgt-unruly
    #[arg(long, value_name = "PROGRAM", value_parser = absolute)]
    pub(super) unruly: Option<PathBuf>,
    /// Simon Tatham's Pattern, such as Debian's sgt-pattern
    #[arg(long, value_name = "PROGRAM", value_parser = absolute)]
    pub(super) pattern: Option<PathBuf>,
}

fn absolute(path: &str) -> std::io::Result<PathBuf> {
    std::path::absolute(path)
}
