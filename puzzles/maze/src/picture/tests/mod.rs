//! Mazes with known routes, printed and photographed.

mod labelled;
mod lines;
mod page;
mod plan;
mod questions;

use page::{Ends, Sample, Style};
use plan::Shape;
use unriddle_core::{Budget, Random};
use unriddle_media::Rgb;
use unriddle_render::{Camera, Canvas, Figure};
use unriddle_scene::geometry::{middle, point, square};

use super::*;

fn traced(picture: &RgbImage, ends: [Option<Point>; 2]) -> Result<Tracing, Error> {
    Ok(trace(picture, ends, true, &mut Search::new(&Budget::unlimited()))?.unwrap())
}

/// Whether it is answered as a maze, or asked about as one, when nobody has said that it is one.
fn is_taken_for_a_maze(picture: &RgbImage) -> bool {
    trace(picture, [None; 2], false, &mut Search::new(&Budget::unlimited())) != Ok(None)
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
#[ignore = "slow"]
fn varied_mazes_are_known_for_mazes_and_solved_or_asked_about() {
    let (mut solved, mut asked) = (0, 0);
    for seed in 0..24 {
        let style = Style::random(&mut Random::new("style", seed, 0));
        let sample = sample(style, seed);
        let tracing = match trace(&sample.picture, [None; 2], false, &mut Search::new(&Budget::unlimited())) {
            Ok(tracing) => tracing.inspect(|_| solved += 1),
            Err(_) => traced(&sample.picture, sample.plan.ends.map(Some)).ok().inspect(|_| asked += 1),
        };
        assert_eq!(tracing.map(|tracing| sample.judge(&tracing)), Some(Ok(())), "{seed}: {style:?}");
    }
    assert!(solved >= 20, "{solved} solved, {asked} asked about");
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
        solves(&sample(Style { ends: Ends::Letters, ..Style::PLAIN }, seed));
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
    let blamed = |ends| {
        let error = traced(&sample.picture, ends).unwrap_err();
        assert_eq!(error.code(), Code::BadOption, "{error}");
        error.faults()[0].cells.clone()
    };
    let on_a_wall = wall.line[0].towards(wall.line[1], 0.5);
    assert_eq!(blamed([Some(on_a_wall), None]), [Cell::new(on_a_wall.y as usize, on_a_wall.x as usize)]);
    assert_eq!(blamed([None, Some(point(5.0, 2.0))]), [Cell::new(2, 5)]);
    assert_eq!(blamed([Some(point(-1.0, f32::NAN)), None]), []);
}

#[test]
fn an_end_may_be_given_on_a_letter_or_on_a_thin_wall() {
    let sample = sample(Style { ends: Ends::Letters, ..Style::PLAIN }, 1);
    let [entry, exit] = sample.plan.ends;
    for step in -3..=3 {
        let off = point(0.3, 1.0) * (0.05 * step as f32 * sample.plan.pitch);
        let tracing = traced(&sample.picture, [Some(entry + off), Some(exit - off)]).unwrap();
        assert_eq!(sample.judge(&tracing), Ok(()), "{step}");
    }
    for wall in sample.plan.sides.iter().filter(|side| !side.is_open).take(5) {
        let on_it = wall.line[0].towards(wall.line[1], 0.5);
        assert!(traced(&sample.picture, [Some(entry), Some(on_it)]).unwrap().route.is_some());
    }
}

#[test]
fn walls_that_change_colour_are_not_marks() {
    for seed in 0..3 {
        let mut sample = sample(Style { size: 14, wall: 0.2, print: [0; 3], ..Style::PLAIN }, seed);
        let width = sample.picture.width();
        for (x, _, pixel) in sample.picture.enumerate_pixels_mut() {
            let red = (220 * x / width) as u8;
            pixel.0 = [pixel[0].max(red), pixel[1].max(40), pixel[2].max(220 - red)];
        }
        solves(&sample);
    }
}

#[test]
fn walls_may_be_as_light_as_their_paper() {
    let colours =
        [([255; 3], [255, 245, 60]), ([120, 200, 90], [240, 130, 120]), ([110, 190, 250], [250, 160, 40])];
    for (seed, (paper, print)) in (0..).zip(colours) {
        solves(&sample(Style { paper, print, margin: 0.25, ..Style::PLAIN }, seed));
    }
}

#[test]
fn light_paths_on_a_dark_ground_are_entered_where_they_jut_out() {
    for (seed, paper) in (0..).zip([[10; 3], [50, 140, 60], [30, 50, 120]]) {
        let mut sample = sample(Style { paper, print: paper, margin: 0.2, ..Style::PLAIN }, seed);
        let open = sample.plan.sides.iter().filter(|side| side.is_open);
        let crossings = open.map(|side| {
            let (centre, along) = (side.line[0].towards(side.line[1], 0.5), side.line[1] - side.line[0]);
            [0.5, -0.5].map(|share| centre + point(along.y, -along.x) * share)
        });
        let width = 0.6 * sample.plan.pitch;
        for crossing in crossings.collect::<Vec<_>>() {
            questions::draw(&mut sample, Figure::Stroke(crossing.into(), width, [250, 240, 200]));
        }
        solves(&sample);
    }
}

#[test]
fn the_users_ends_come_back_as_they_were_given() {
    let sample = sample(Style { size: 8, ends: Ends::Dots, ..Style::PLAIN }, 0);
    // Large enough to be read at half its size.
    let side = 4 * sample.picture.width();
    let picture = RgbImage::from_fn(side, side, |x, y| sample.picture[(x / 4, y / 4)]);
    let given = sample.plan.ends.map(|end| Cell::new(4 * end.y as usize, 4 * end.x as usize));
    assert_eq!(traced(&picture, given.map(|end| Some(middle(end)))).unwrap().ends, given);
}

#[test]
fn walls_that_glare_has_faded_are_not_crossed() {
    for seed in 0..6 {
        let mut sample = sample(Style::PLAIN, seed);
        let (centre, reach) =
            (sample.plan.ends[0].towards(sample.plan.ends[1], 0.5), 2.5 * sample.plan.pitch);
        for (x, y, pixel) in sample.picture.enumerate_pixels_mut() {
            let glare = 0.9 * (-((point(x as f32, y as f32) - centre).length() / reach).powi(2)).exp();
            pixel.0 = pixel.0.map(|channel| channel + (glare * f32::from(255 - channel)) as u8);
        }
        solves(&sample);
    }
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
        assert!(!is_taken_for_a_maze(&picture), "{nth}");
    }
}

#[test]
fn a_board_of_numbers_with_two_coloured_dots_is_not_taken_for_a_maze() {
    for rule in [[20; 3], [190; 3], [255; 3]] {
        let mut random = Random::new("numbers", 0, 0);
        let mut canvas = Canvas::new(440, 440, [255; 3]).unwrap();
        let mut draw = |figure: Figure<'_>| canvas.draw(&figure, None, &|at| at).unwrap();
        let frame = |centre, reach| square(centre, reach).into_iter().cycle().take(5).collect();
        for (nth, cell) in Cell::all(8, 8).enumerate() {
            let centre = point(20.0, 20.0) + middle(cell) * 50.0;
            draw(Figure::Stroke(frame(centre, 25.0), 2.0, rule));
            let text = *random.pick(&["", "1", "2", "3"]);
            draw(match nth {
                9 | 54 => {
                    Figure::Polygon(square(centre, 12.0).into(), [[40, 190, 70], [230, 50, 40]][nth % 2])
                }
                _ => Figure::Text { text, centre, height: 24.0, bold: false, colour: [20; 3] },
            });
        }
        draw(Figure::Stroke(frame(point(220.0, 220.0), 200.0), 4.0, [20; 3]));
        assert!(!is_taken_for_a_maze(&canvas.finish()), "{rule:?}");
    }
}

#[test]
fn a_spent_budget_stops_it() {
    let budget = Budget::unlimited();
    budget.cancel();
    let result = trace(&sample(Style::PLAIN, 0).picture, [None; 2], true, &mut Search::new(&budget));
    assert!(result.unwrap_err().is_out_of_budget());
}
