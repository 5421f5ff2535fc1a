use std::ops::ControlFlow;

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use unriddle_core::{Budget, Puzzle, Step};

use super::*;
use crate::{Draft, Walls};

fn route(maze: &Maze, method: Method) -> Option<Route> {
    maze.solve_with(&method.into(), &mut Search::new(&Budget::unlimited())).solution()
}

fn trace(maze: &str, method: Method) -> Vec<String> {
    let mut told = Vec::new();
    let mut tracer = |step: Step| {
        told.push(step.text);
        ControlFlow::Continue(())
    };
    let maze: Maze = maze.parse().unwrap();
    let _ = maze.solve_with(&method.into(), &mut Search::new(&Budget::unlimited()).traced(&mut tracer));
    told
}

#[test]
fn depth_first_tries_up_left_down_right_and_tells_of_its_retreats() {
    let expected = [
        "(1, 1) up to (0, 1)",
        "(0, 1) leads nowhere new: back to (1, 1)",
        "(1, 1) left to (1, 0)",
        "(1, 0) leads nowhere new: back to (1, 1)",
        "(1, 1) down to (2, 1)",
        "(2, 1) leads nowhere new: back to (1, 1)",
        "(1, 1) right to (1, 2)",
        "(1, 2) is the exit",
    ];
    assert_eq!(trace("maze/101/0SE/101", Method::Dfs), expected);
}

#[test]
fn a_star_heads_for_the_exit_and_filling_removes_dead_ends_first() {
    assert_eq!(
        trace("maze/000/0SE/000", Method::Astar)[0],
        "(1, 1) right to (1, 2): 1 step gone, and at least 0 to go"
    );
    let filled = ["(0, 0) has one way out: fill it in", "(0, 1) has one way out: fill it in"];
    assert_eq!(trace("maze/00SE", Method::Fill)[..2], filled);
}

#[test]
fn wall_following_says_when_it_goes_in_circles() {
    let island = "maze/S0000/00000/00E00/00000/00000";
    assert_eq!(
        trace(island, Method::Wall)[16],
        "after 16 steps, the wall leads back to (0, 0) without passing the exit"
    );
    let found = route(&island.parse().unwrap(), Method::Wall).unwrap();
    assert!(found.length() == 4 && found.remark.unwrap().contains("goes in circles"));
    // With the right hand on the wall, the way round is down first.
    assert_eq!(route(&"maze/SE0/010/000".parse().unwrap(), Method::Wall).unwrap().length(), 7);
}

#[test]
fn a_path_of_millions_of_steps_needs_no_stack() {
    let ends = (Some(Cell::new(0, 0)), Some(Cell::new(1999, 1999)));
    let maze = Draft { entry: ends.0, exit: ends.1, ..Draft::new(2000, vec![false; 2000 * 2000]) }
        .validate()
        .unwrap();
    assert_eq!(route(&maze, Method::Dfs).unwrap().length(), 1999 * 2000);
    assert_eq!(route(&maze, Method::Bfs).unwrap().length(), 2 * 1999);
}

fn distance_plainly(maze: &Maze) -> Option<usize> {
    let mut reached = vec![maze.entry()];
    (1..=maze.walls.cells().count()).find(|_| {
        let is_near = |&cell: &Cell| maze.walls.open_sides(cell).any(|(_, other)| reached.contains(&other));
        reached = maze.walls.cells().filter(is_near).collect();
        reached.contains(&maze.exits()[0])
    })
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_method_finds_a_path_on_every_grid_when_there_is_one(
        grid in 0..3usize,
        opened in prop::collection::vec(prop::bool::weighted(0.3), 400),
    ) {
        let mut walls = [Walls::square(6, 7), Walls::hex(6, 7), Walls::circle(4)][grid].clone().unwrap();
        let cells: Vec<Cell> = walls.cells().collect();
        let sides: Vec<_> = cells.iter().flat_map(|&cell| walls.neighbours(cell).map(move |(side, _)| (cell, side))).collect();
        sides.into_iter().zip(opened).filter(|pair| pair.1).for_each(|((cell, side), _)| walls.open(cell, side).unwrap());
        let maze = Maze::new(walls, cells[1], cells[cells.len() - 9]).unwrap();
        let distance = distance_plainly(&maze);
        for method in [Method::Bfs, Method::Astar, Method::Fill, Method::Dfs, Method::Wall] {
            let found = route(&maze, method);
            prop_assert!(found.iter().all(|found| maze.check(found).is_ok()));
            prop_assert_eq!(found.is_some(), distance.is_some());
            prop_assert!(matches!(method, Method::Dfs | Method::Wall) || found.map(|found| found.length()) == distance);
        }
    }
}
