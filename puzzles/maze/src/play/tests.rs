use unriddle_core::reasoning::Walkthrough;
use unriddle_core::{Budget, Generate, Random, Search};
use unriddle_scene::Free;
use unriddle_scene::geometry::point;

use super::arrows::{Move, steer};
use super::*;
use crate::Settings;

const ARROWS: [[f32; 2]; 4] = [[0.0, -1.0], [0.0, 1.0], [-1.0, 0.0], [1.0, 0.0]];
const GRIDS: [Grid; 3] = [Grid::Square, Grid::Hex, Grid::Circle];

fn made(grid: Grid, size: usize, braid: usize, seed: u64) -> Maze {
    let settings = Settings { grid, size: Some(size.to_string()), braid, ..Settings::default() };
    let (mut random, budget) = (Random::new("arrows", seed, 0), Budget::unlimited());
    Maze::generate_with(&settings, &mut random, &mut Search::new(&budget)).unwrap().puzzle
}

/// One arrow that takes a passage, or two where the first meets a fork.
fn arrows_for(walls: &Walls, from: Cell, to: Cell) -> Option<Vec<[f32; 2]>> {
    ARROWS.into_iter().find_map(|first| match steer(walls, from, first, None) {
        Move::Blocked => None,
        Move::Step(cell) => (cell == to).then(|| vec![first]),
        Move::Fork(_) => {
            let picks = |&second: &[f32; 2]| steer(walls, from, second, Some(first)) == Move::Step(to);
            ARROWS.into_iter().find(picks).map(|second| vec![first, second])
        }
    })
}

#[test]
fn four_arrows_take_every_passage_both_ways() {
    for (grid, seed) in GRIDS.into_iter().flat_map(|grid| (0..6).map(move |seed| (grid, seed))) {
        let maze = made(grid, 25, 20 * seed as usize, seed);
        let bare = editor::edited(&maze, &Touch { tool: "clear".to_owned(), ..Touch::default() }).unwrap();
        for walls in [maze.walls(), bare.walls()] {
            for (from, (_, to)) in
                walls.cells().flat_map(|from| walls.open_sides(from).map(move |way| (from, way)))
            {
                let arrows = arrows_for(walls, from, to);
                let most = if grid == Grid::Square { 1 } else { 2 };
                assert!(
                    arrows.is_some_and(|arrows| arrows.len() <= most),
                    "{grid} {seed}: {from:?} to {to:?}"
                );
            }
        }
    }
}

#[test]
fn arrows_pressed_one_at_a_time_reach_the_exit() {
    for grid in GRIDS {
        let (maze, budget) = (made(grid, 9, 30, 1), Budget::unlimited());
        let route: Vec<Cell> =
            crate::solve::needed(&maze, &mut Search::new(&budget)).unwrap().cells().collect();
        let mut walk = walked(&maze, "", None, &[]).unwrap();
        for towards in route.windows(2).flat_map(|pair| arrows_for(maze.walls(), pair[0], pair[1]).unwrap()) {
            assert!(!walk.is_finished);
            let touch = Touch { tool: "walk".to_owned(), towards: Some(towards), ..Touch::default() };
            walk = walked(&maze, &walk.attempt, walk.waiting, &[touch]).unwrap();
            assert_eq!(walk.fork.len(), 2 * usize::from(walk.waiting.is_some()));
        }
        assert!(walk.is_finished, "{grid}");
    }
}

#[test]
fn a_touch_finds_the_cell_that_it_is_in() {
    for grid in GRIDS {
        let maze = made(grid, 13, 0, 0);
        let tiling = maze.walls.tiling();
        for cell in maze.walls.cells() {
            let corners = tiling.edges(maze.slot(cell)).into_iter().map(|edge| edge.1[0]);
            for at in corners.map(|corner| tiling.middle(cell).towards(corner, 0.85)) {
                assert_eq!(tiling.cell_near(at), cell, "{grid}");
            }
        }
        for far in [-1e9, 1e9, f32::NAN] {
            assert!(maze.walls.contains(tiling.cell_near(point(far, far))));
        }
    }
}

#[test]
fn a_maze_without_ends_asks_for_each_and_takes_no_wall() {
    let place = |puzzle: &str, at| {
        let touch = Touch { tool: "place".to_owned(), at, ..Touch::default() };
        let view =
            Maze::play(Game { puzzle: puzzle.to_owned(), ..Game::default() }, false, Some(&touch)).unwrap();
        (view.game.puzzle, view.to_do.unwrap_or_default())
    };
    for (puzzle, at, after, to_do) in [
        ("maze/000/010/000", [1.5, 1.5], "maze/000/010/000", "Touch the start."),
        ("maze/000/010/000", [0.5, 0.5], "maze/S00/010/000", "Touch the end."),
        ("maze/S00/010/000", [0.5, 0.5], "maze/S00/010/000", "Touch the end."),
        ("maze/S00/010/000", [2.5, 1.5], "maze/S00/01E/000", ""),
        ("maze square 2x2/30/10", [0.5, 1.5], "maze square 2x2 from 1,0/30/10", "Touch the end."),
        ("maze square 2x2 to 0,1/30/10", [0.5, 1.5], "maze square 2x2 from 1,0 to 0,1/30/10", ""),
    ] {
        assert_eq!(place(puzzle, at), (after.to_owned(), to_do.to_owned()));
    }
}

#[test]
fn advice_rings_the_place_and_draws_the_way_only_when_asked() {
    let (maze, budget) = ("maze/1S111/10001/10101/10101/111E1".parse().unwrap(), Budget::unlimited());
    let (ring, search) = (Shape::Free(Free::Ring(point(1.5, 1.5))), &mut Search::new(&budget));
    let [plain, full] = [false, true].map(|shows_the_way| Pointing { maze: &maze, shows_the_way });
    let judged = plain.judge("SSS", search).unwrap();
    assert_eq!(judged.summary, "The turn at the circled spot leads only to dead ends.");
    assert_eq!(judged.scene.shapes, std::slice::from_ref(&ring));
    assert_eq!(plain.next_step("", search).unwrap().unwrap().scene.shapes, std::slice::from_ref(&ring));
    let way = Shape::Free(Free::Route(vec![point(1.5, 1.5), point(2.5, 1.5), point(3.5, 1.5)]));
    assert_eq!(full.next_step("SSS", search).unwrap().unwrap().scene.shapes, [way, ring]);
}
