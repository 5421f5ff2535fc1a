use std::collections::HashMap;

use unriddle_core::{Attachment, Budget, Export, Puzzle};

use super::*;
use crate::Grid;

fn settings(size: &str, algorithm: Algorithm) -> Settings {
    Settings { size: Some(size.to_owned()), algorithm: Some(algorithm), ..Settings::default() }
}

fn made(settings: &Settings, index: u64) -> Result<Maze, Error> {
    Maze::generate(settings, &mut Random::new("maze", 1, index)).map(|made| made.puzzle)
}

fn measured(maze: &Maze) -> grade::Measures {
    grade::measures(maze, &mut Search::new(&Budget::unlimited())).unwrap()
}

#[test]
fn every_algorithm_spans_every_grid_and_mask_or_refuses() {
    let masks = [None, Some("42"), Some("OB"), Some("###...#\n#.#..##\n###..##")];
    for (&algorithm, grid) in
        Algorithm::ALL.iter().flat_map(|one| [Grid::Square, Grid::Hex, Grid::Circle].map(|grid| (one, grid)))
    {
        for (size, mask) in
            [("2", None), ("70x1", None), ("1x70", None)].into_iter().chain(masks.map(|mask| ("67", mask)))
        {
            let settings = Settings { grid, mask: mask.map(Attachment::from), ..settings(size, algorithm) };
            let needs_squares = mask == Some("42")
                || RowAlgorithm::of(algorithm, 1).is_some()
                || algorithm == Algorithm::Division;
            if (needs_squares && grid != Grid::Square) || (grid == Grid::Circle && size.contains('x')) {
                assert!(made(&settings, 0).is_err());
                continue;
            }
            let super::Carving { made, passages: log, .. } = Maze::carve(
                &settings,
                &mut Random::new("maze", 1, 0),
                &mut Search::new(&Budget::unlimited()),
            )
            .unwrap();
            let (maze, cells) = (made.puzzle, |maze: &Maze| maze.walls.cells().count());
            let flood = crate::solve::Flood::new(&maze.walls, maze.slot(maze.entry()));
            let reached = flood.filled(&mut Search::new(&Budget::unlimited())).unwrap().trail.count();
            let counts = (reached, maze.walls.passages.count() + 1, log.len() + 1);
            assert_eq!(
                counts,
                (cells(&maze), cells(&maze), cells(&maze)),
                "{algorithm} {grid} {size} {mask:?}"
            );
            assert_eq!(maze.walls.has_mask(), mask.is_some());
            assert_eq!(maze.to_text().parse(), Ok(maze));
        }
    }
}

/// A 3×3 grid has 192 spanning trees. With 191 degrees of freedom, χ² passes 272 once in 10,000 fair runs.
#[test]
fn wilson_and_aldous_broder_are_uniform_and_kruskal_is_not() {
    let chi_squared = |algorithm| {
        let (settings, mut seen) =
            (Settings { ends: Some(Ends::Corners), ..settings("3", algorithm) }, HashMap::new());
        (0..192 * 200)
            .for_each(|index| *seen.entry(made(&settings, index).unwrap().to_text()).or_insert(0.0) += 1.0);
        assert_eq!(seen.len(), 192);
        seen.values().map(|times: &f64| (times - 200.0).powi(2) / 200.0).sum::<f64>()
    };
    assert!(chi_squared(Algorithm::Wilson) < 272.0 && chi_squared(Algorithm::AldousBroder) < 272.0);
    assert!(chi_squared(Algorithm::Kruskal) > 272.0);
}

#[test]
fn braiding_removes_its_share_of_dead_ends_and_opens_no_area() {
    for (index, &algorithm) in (0..).zip(Algorithm::ALL) {
        let dead_ends = |braid| {
            let maze = made(&Settings { braid, ..settings("40", algorithm) }, index).unwrap();
            let square = maze.walls.layout.square().unwrap();
            assert!(!maze.walls.members().ones().any(|slot| square.is_open_area(&maze.walls.passages, slot)));
            maze.walls.cells().filter(|&cell| maze.walls.open_sides(cell).count() == 1).count()
        };
        assert!(dead_ends(50).abs_diff(dead_ends(0) / 2) <= 1, "{algorithm}");
        assert!(dead_ends(100) <= 1, "{algorithm}");
    }
}

#[test]
fn words_that_would_be_illegible_are_refused() {
    let cramped = Settings { mask: Some("HELLO".into()), ..settings("12x8", Algorithm::Prim) };
    assert_eq!(made(&cramped, 0).unwrap_err().code(), Code::Infeasible);
}

#[test]
fn words_on_too_many_lines_are_refused() {
    let tall = Settings { mask: Some("A\n".repeat(9).as_str().into()), ..Settings::default() };
    assert_eq!(made(&tall, 0).unwrap_err().code(), Code::Limit);
}

#[test]
fn free_ends_are_as_far_apart_as_any_two_cells() {
    let maze = made(&settings("7x6", Algorithm::Wilson), 0).unwrap();
    let pairs = maze.walls.cells().flat_map(|from| maze.walls.cells().map(move |to| (from, to)));
    let between = |(from, to)| Some(measured(&Maze::new(maze.walls().clone(), from, to).ok()?).length);
    assert_eq!(pairs.filter_map(between).max(), Some(measured(&maze).length));
}

#[test]
fn a_grade_is_met_or_refused() {
    for grade in [Grade::Easy, Grade::Medium, Grade::Hard, Grade::Expert, Grade::Extreme] {
        for grid in [Grid::Square, Grid::Hex, Grid::Circle] {
            let maze = made(&Settings { grade: Some(grade), grid, ..Settings::default() }, 0).unwrap();
            assert_eq!(measured(&maze).rating.grade(), grade);
        }
    }
    let graded =
        |size, grade| made(&Settings { grade: Some(grade), ..settings(size, Algorithm::Backtracker) }, 0);
    assert_eq!(measured(&graded("60", Grade::Medium).unwrap()).rating.grade(), Grade::Medium);
    assert_eq!(graded("6", Grade::Expert).unwrap_err().code(), Code::Infeasible);
}

#[test]
fn a_streamed_maze_is_the_one_that_is_made_whole() {
    let budget = Budget::unlimited();
    for algorithm in [Algorithm::Eller, Algorithm::Sidewinder, Algorithm::BinaryTree] {
        let whole = Settings { ends: Some(Ends::Corners), ..settings("130x9", algorithm) };
        let streamed = Settings { stream: true, ..whole.clone() };
        let streamed =
            super::streamed(&streamed, &mut Random::new("maze", 1, 0), "art", &Search::new(&budget)).unwrap();
        let whole = made(&whole, 0).unwrap().export("art", &mut Search::new(&budget)).unwrap();
        assert!(streamed.to_bytes().unwrap() == whole.to_bytes().unwrap());
    }
}
