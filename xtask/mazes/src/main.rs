//! Prints a line for each job: its name and its cells, then our seconds and the peer's for each round, all between tabs.

use std::hint::black_box;
use std::time::Instant;

use knossos::maze as peer;
use unriddle_core::{Cell, Generate, Puzzle, Random};
use unriddle_maze::{Algorithm, Ends, Maze, Settings, Side};

const ROUNDS: u64 = 5;
const SEARCHED_SIDE: usize = 4000;
/// knossos's backtracker recurses once for each cell.
const STACK: usize = 1 << 30;

fn seconds<T>(work: impl FnOnce() -> T) -> (f64, T) {
    let (start, result) = (Instant::now(), black_box(work()));
    (start.elapsed().as_secs_f64(), result)
}

fn report(name: &str, cells: usize, round: impl FnMut(u64) -> [f64; 2]) {
    let times: String = (0..ROUNDS).flat_map(round).map(|time| format!("\t{time}")).collect();
    println!("{name}\t{cells}{times}");
}

fn made(algorithm: Algorithm, side: usize, braid: usize, index: u64) -> Maze {
    let mut settings = Settings::default();
    (settings.algorithm, settings.size) = (Some(algorithm), Some(side.to_string()));
    (settings.ends, settings.braid) = (Some(Ends::Corners), braid);
    Maze::generate(&settings, &mut Random::new("maze", 1, index)).expect("the settings are sound").puzzle
}

/// The peer's like algorithm, and a side at which it takes no more than a second or so. It has no Wilson.
fn rival(algorithm: Algorithm) -> Option<(Box<dyn peer::Algorithm>, usize)> {
    Some(match algorithm {
        Algorithm::Backtracker => (Box::new(peer::RecursiveBacktracking), 1000),
        Algorithm::Prim => (Box::new(peer::Prim::new()), 500),
        Algorithm::Kruskal => (Box::new(peer::Kruskal), 100),
        Algorithm::AldousBroder => (Box::new(peer::AldousBroder), 300),
        Algorithm::Eller => (Box::new(peer::Eller), 1000),
        Algorithm::HuntAndKill => (Box::new(peer::HuntAndKill::new()), 500),
        Algorithm::GrowingTree => (Box::new(peer::GrowingTree::new(peer::Method::Newest50Random50)), 1000),
        Algorithm::Division => (Box::new(peer::RecursiveDivision), 2000),
        Algorithm::Sidewinder => (Box::new(peer::Sidewinder), 2000),
        Algorithm::BinaryTree => (Box::new(peer::BinaryTree::new(peer::Bias::SouthEast)), 2000),
        _ => return None,
    })
}

fn carving(algorithm: Algorithm) {
    let side = rival(algorithm).map_or(1000, |rival| rival.1);
    report(&algorithm.to_string(), side * side, |index| {
        let builder =
            |(rival, _)| peer::OrthogonalMazeBuilder::new().width(side).height(side).algorithm(rival);
        let theirs = rival(algorithm).map(builder).map_or(f64::NAN, |builder| seconds(|| builder.build()).0);
        [seconds(|| made(algorithm, side, 0, index)).0, theirs]
    });
}

/// The peer gets the maze in its cheapest form: a number for each cell, and a byte of its open sides.
fn searching(name: &str, algorithm: Algorithm, braid: usize) {
    let (maze, down) = (made(algorithm, SEARCHED_SIDE, braid, 0), SEARCHED_SIDE as i32);
    let steps = [(Side::North, -down), (Side::West, -1), (Side::South, down), (Side::East, 1)];
    let bit = |(side, _)| 1 << steps.iter().position(|step| step.0 == side).expect("the cells are squares");
    let open: Vec<u8> = Cell::all(SEARCHED_SIDE, SEARCHED_SIDE)
        .map(|cell| maze.walls().open_sides(cell).map(bit).sum())
        .collect();
    let onwards = |&cell: &i32| {
        let sides = open[cell as usize];
        (0..4).filter(move |side| sides >> side & 1 == 1).map(move |side| cell + steps[side].1)
    };
    report(name, open.len(), |_| {
        let (ours, route) = seconds(|| maze.solve().solution());
        let (theirs, path) =
            seconds(|| pathfinding::prelude::bfs(&0, onwards, |&cell| cell as usize == open.len() - 1));
        assert_eq!(route.map(|route| route.length() + 1), path.map(|path| path.len()), "the lengths differ");
        [ours, theirs]
    });
}

fn main() {
    let work = || {
        Algorithm::ALL.iter().copied().for_each(carving);
        searching("shortest path, backtracker", Algorithm::Backtracker, 0);
        searching("shortest path, braided division", Algorithm::Division, 50);
    };
    let thread = std::thread::Builder::new().stack_size(STACK).spawn(work);
    thread.expect("there is room for the stack").join().expect("the benchmark runs");
}
