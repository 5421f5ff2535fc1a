use unriddle_core::{Generate, Puzzle, Random};

use super::*;
use crate::{Grid, Settings};

const HEART: &str = "..####....####..\n.######..######.\n################\n################\n.##############.\n\
    ..############..\n...##########...\n....########....\n.....######.....\n......####......\n";

/// Mazes of every shape.
fn mazes() -> impl Iterator<Item = Maze> {
    let shapes = [Grid::Square, Grid::Hex, Grid::Circle].into_iter().flat_map(|grid| {
        let plain = Settings { grid, arrows: true, ..Settings::default() };
        let tall = Settings { aspect: Some("2:3".into()), ..plain.clone() };
        [Settings { mask: Some(HEART.into()), ..plain.clone() }, plain, tall]
    });
    shapes.flat_map(|settings| {
        (0..20).map(move |index| Maze::generate(&settings, &mut Random::new("", 0, index)).unwrap().puzzle)
    })
}

/// Every straight piece of wall or arrow.
fn strokes(scene: &Scene) -> Vec<[Point; 2]> {
    let corner = |cell: &Cell| point(cell.column as f32, cell.row as f32);
    let pieces = |shape: &Shape| match shape {
        Shape::Rule(from, to, _) => vec![[corner(from), corner(to)]],
        Shape::Free(Free::Wall(line)) => line.windows(2).map(|pair| [pair[0], pair[1]]).collect(),
        _ => Vec::new(),
    };
    scene.shapes.iter().flat_map(pieces).collect()
}

fn distance(at: Point, [from, to]: [Point; 2]) -> f32 {
    let share = ((at - from).dot(to - from) / (to - from).dot(to - from)).clamp(0.0, 1.0);
    (from.towards(to, share) - at).length()
}

#[test]
fn the_route_runs_between_openings_that_are_far_apart_and_have_arrows() {
    for maze in mazes() {
        let (scene, text) = (maze.draw(maze.solve().solution().as_ref()), maze.to_text());
        let route = scene.shapes.iter().find_map(|shape| match shape {
            Shape::Free(Free::Route(route)) => Some(route),
            _ => None,
        });
        let (route, strokes) = (route.unwrap(), strokes(&scene));
        let (start, end) = (route[0], route[route.len() - 1]);
        assert!(route.iter().all(|&at| strokes.iter().all(|&wall| distance(at, wall) > 0.1)), "{text}");
        assert!((start - end).length() > 0.65 * scene.rows.max(scene.columns) as f32, "{text}");
        // Each arrow is a shaft and the two sides of its head.
        let [[tail, tip], _, _, [last_tail, last_tip], _, _] = strokes[strokes.len() - 6..] else { panic!() };
        assert!((tip - start).length() < 0.6 && (tip - start).length() < (tail - start).length(), "{text}");
        assert!((last_tail - end).length() < 0.6 && (last_tail - end).length() < (last_tip - end).length());
    }
}

#[test]
fn the_sheet_has_no_margin() {
    for maze in mazes() {
        let scene = maze.draw(None);
        let [low, high] = bounds(strokes(&scene).concat());
        let margins = [low.x, low.y, scene.columns as f32 - high.x, scene.rows as f32 - high.y];
        assert!(
            margins.iter().all(|margin| (-0.02..0.52).contains(margin)),
            "{margins:?}: {}",
            maze.to_text()
        );
    }
}

#[test]
fn an_end_inside_keeps_its_letter() {
    let settings = Settings { from: Some("5,5".into()), arrows: true, ..Settings::default() };
    let scene = Maze::generate(&settings, &mut Random::new("", 0, 0)).unwrap().puzzle.draw(None);
    let letters = scene.shapes.iter().filter_map(|shape| match shape {
        Shape::Text(_, letter, _) => Some(letter.as_str()),
        _ => None,
    });
    assert_eq!(Vec::from_iter(letters), ["S"]);
}
