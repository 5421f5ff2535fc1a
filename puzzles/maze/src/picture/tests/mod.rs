//! Mazes with known routes, printed and photographed.

mod page;
mod plan;

use page::{Ends, Sample, Style};
use plan::Shape;
use unriddle_core::geometry::point;
use unriddle_core::{Budget, Random};
use unriddle_media::Rgb;
use unriddle_render::{Camera, Canvas, Figure};

use super::*;

fn traced(picture: &RgbImage, ends: [Option<Point>; 2]) -> Result<Tracing, Error> {
    trace(picture, ends, &mut Search::new(&Budget::unlimited()))
}

fn sample(style: Style, seed: u64) -> Sample {
    Sample::new(style, &mut Random::new("pictured maze", seed, 0))
}

#[track_caller]
fn solves(sample: &Sample) -> Tracing {
    let tracing = traced(&sample.picture, [None; 2]).unwrap();
    assert_eq!(sample.judge(&tracing), Ok(()));
    tracing
}

fn pixel(tracing: &Tracing, cell: Cell) -> Point {
    tracing.outline(&[cell])[0]
}

#[test]
fn varied_mazes_are_solved_and_known_for_mazes() {
    for seed in 0..24 {
        let style = Style::random(&mut Random::new("style", seed, 0));
        let sample = sample(style, seed);
        let tracing = traced(&sample.picture, [None; 2]).unwrap();
        assert_eq!((sample.judge(&tracing), tracing.is_surely_a_maze), (Ok(()), true), "{seed}: {style:?}");
    }
}

#[test]
fn the_route_walks_open_cells_in_mid_corridor() {
    let sample = sample(Style::PLAIN, 1);
    let tracing = solves(&sample);
    let route = tracing.route.as_ref().unwrap();
    assert_eq!([route[0], route[route.len() - 1]], [tracing.entry, tracing.exit]);
    assert!(route.iter().all(|cell| tracing.open[cell.row * tracing.columns + cell.column]));
    assert!(
        route
            .windows(2)
            .all(|step| step[0].row.abs_diff(step[1].row) + step[0].column.abs_diff(step[1].column) == 1)
    );
    let walls = sample.plan.sides.iter().filter(|side| !side.is_open);
    let posts: Vec<Point> = walls
        .flat_map(|wall| [0.0, 0.5, 1.0].map(|share| wall.line[0].towards(wall.line[1], share)))
        .collect();
    for at in tracing.outline(route) {
        assert!(posts.iter().all(|&post| (post - at).length() > 0.35 * sample.plan.pitch), "{at:?}");
    }
    assert!(tracing.notes.is_empty());
}

#[test]
fn the_shortest_way_over_the_matrix_does_not_leak_either() {
    for (seed, shape) in (0..).zip([Shape::Square, Shape::Bitten, Shape::Round, Shape::Hexagonal]) {
        let sample = sample(Style { shape, size: 12, faint: 0.05, damage: Some(0.1), ..Style::PLAIN }, seed);
        let tracing = solves(&sample);
        let (columns, index) = (tracing.columns, |cell: Cell| cell.row * tracing.columns + cell.column);
        let (mut queue, mut onward) = (vec![index(tracing.exit)], vec![None; tracing.open.len()]);
        for next in 0.. {
            let Some(&cell) = queue.get(next) else { break };
            for other in [cell - 1, cell + 1, cell - columns, cell + columns] {
                if tracing.open[other] && onward[other].is_none() && other != queue[0] {
                    onward[other] = Some(cell);
                    queue.push(other);
                }
            }
        }
        let path = std::iter::successors(Some(index(tracing.entry)), |&cell| onward[cell]);
        let route = Some(path.map(|cell| Cell::nth(cell, columns)).collect());
        assert_eq!(sample.judge(&Tracing { route, ..tracing.clone() }), Ok(()), "{shape:?}");
    }
}

#[test]
fn hairlines_tight_crops_and_missing_borders_hold() {
    for seed in 0..3 {
        solves(&sample(Style { wall: 0.03, size: 14, ..Style::PLAIN }, seed));
        solves(&sample(Style { margin: 0.0, ..Style::PLAIN }, seed));
        solves(&sample(Style { margin: 0.0, has_border: false, ends: Ends::Dots, ..Style::PLAIN }, seed));
    }
}

#[test]
fn squared_paper_is_not_wall() {
    let mut sample = sample(Style { wobble: 0.05, wall: 0.08, ..Style::PLAIN }, 2);
    for (x, y, pixel) in sample.picture.enumerate_pixels_mut() {
        if x % 21 == 3 || y % 21 == 3 {
            pixel.0 = pixel.0.map(|channel| channel.min(195));
        }
    }
    solves(&sample);
}

#[test]
fn green_is_the_entry_and_letters_serve_as_marks() {
    for seed in 0..3 {
        let dots = sample(Style { ends: Ends::Dots, ..Style::PLAIN }, seed);
        let tracing = solves(&dots);
        assert!((pixel(&tracing, tracing.entry) - dots.plan.ends[0]).length() < 3.0);
        let tracing = solves(&sample(Style { ends: Ends::Letters, ..Style::PLAIN }, seed));
        assert!(tracing.notes[0].contains("signs"));
    }
}

#[test]
fn the_user_may_give_either_end_or_both() {
    let sample = sample(Style::PLAIN, 3);
    let [a, b] = sample.plan.ends;
    for (given, [from, to]) in
        [([Some(b), Some(a)], [b, a]), ([Some(b), None], [b, a]), ([None, Some(b)], [a, b])]
    {
        let tracing = traced(&sample.picture, given).unwrap();
        assert_eq!(sample.judge(&tracing), Ok(()));
        for (cell, end) in [(tracing.entry, from), (tracing.exit, to)] {
            assert!((pixel(&tracing, cell) - end).length() < 0.3 * sample.plan.pitch);
        }
    }
}

#[test]
fn bad_ends_are_named() {
    let sample = sample(Style { wall: 0.4, margin: 0.19, ends: Ends::Dots, ..Style::PLAIN }, 4);
    let wall = sample.plan.sides.iter().find(|side| !side.is_open && !side.is_on_border()).unwrap();
    let message = |ends| traced(&sample.picture, ends).unwrap_err().to_string();
    assert!(message([Some(wall.line[0].towards(wall.line[1], 0.5)), None]).contains("is on a wall"));
    assert!(
        message([None, Some(point(5.0, 2.0))])
            .starts_with("the exit, at pixel row 2, column 5, is outside the maze")
    );
    assert!(message([Some(point(-1.0, f32::NAN)), None]).starts_with("the entry lies outside the picture"));
}

#[test]
fn a_blocked_maze_has_no_route() {
    let sample = sample(Style { ends: Ends::Dots, ..Style::PLAIN }, 5);
    let door = sample.plan.sides.iter().find(|side| side.is_on_route).unwrap();
    let mut canvas = Canvas::over(&sample.picture).unwrap();
    canvas.draw(&Figure::Stroke(door.line.clone(), 5.0, [20; 3]), None, &|at| at).unwrap();
    assert!(traced(&canvas.finish(), [None; 2]).unwrap().route.is_none());
}

#[test]
fn grids_noise_and_blank_pictures_are_not_taken_for_mazes() {
    let mut random = Random::new("no maze", 0, 0);
    let is_ruled =
        |x: u32, y: u32| (40..403).contains(&x) && (40..403).contains(&y) && (x % 40).min(y % 40) < 3;
    let grid = RgbImage::from_fn(440, 440, |x, y| Rgb([if is_ruled(x, y) { 0 } else { 255 }; 3]));
    let photo =
        Camera::random(&grid, [640, 480], 0.0, 0.3, &mut random).photograph(&grid, &mut random).unwrap();
    let mut noise = |width, height| {
        RgbImage::from_fn(width, height, |_, _| Rgb([(); 3].map(|()| random.below(256) as u8)))
    };
    let noisy =
        [(200, 200), (1, 1), (0, 0), (3, 3), (4, 900), (900, 3)].map(|(width, height)| noise(width, height));
    for (nth, picture) in [grid, photo, RgbImage::new(50, 50)].into_iter().chain(noisy).enumerate() {
        assert!(!traced(&picture, [None; 2]).is_ok_and(|tracing| tracing.is_surely_a_maze), "{nth}");
    }
}

#[test]
fn a_spent_budget_stops_it() {
    let budget = Budget::unlimited();
    budget.cancel();
    let result = trace(&sample(Style::PLAIN, 0).picture, [None; 2], &mut Search::new(&budget));
    assert!(result.unwrap_err().is_out_of_budget());
}
