//! Mazes whose ends or walls are not certain, which must be asked about.

use super::plan::Side;
use super::*;

const GREEN: [u8; 3] = [40, 190, 70];

pub(super) fn draw(sample: &mut Sample, figure: Figure<'_>) {
    let mut canvas = Canvas::over(&sample.picture).unwrap();
    canvas.draw(&figure, None, &|at| at).unwrap();
    sample.picture = canvas.finish();
}

/// The part of a side between two shares of its length.
fn stretch(side: &Side, shares: [f32; 2]) -> Vec<Point> {
    shares.map(|share| side.line[0].towards(side.line[1], share)).into()
}

fn is_far_from_the_ends(sample: &Sample, side: &Side, pitches: f32) -> bool {
    sample.plan.ends.iter().all(|&end| (end - side.line[0]).length() > pitches * sample.plan.pitch)
}

/// Rubs out a piece of the outer wall this many pitches or more from the ends, and gives its middle.
pub(super) fn breach(sample: &mut Sample, pitches: f32, shares: [f32; 2]) -> Point {
    let mut sides = sample.plan.sides.iter();
    let side = sides.find(|side| side.is_on_border() && is_far_from_the_ends(sample, side, pitches)).unwrap();
    let line = stretch(side, shares);
    draw(sample, Figure::Stroke(line.clone(), 7.0, [255; 3]));
    line[0].towards(line[1], 0.5)
}

/// Draws over a door of the only route.
fn bar(sample: &mut Sample, shares: [f32; 2], colour: [u8; 3]) {
    let door =
        sample.plan.sides.iter().find(|side| side.is_on_route && is_far_from_the_ends(sample, side, 3.0));
    let line = stretch(door.unwrap(), shares);
    draw(sample, Figure::Stroke(line, 5.0, colour));
}

/// The candidates of the question that is asked.
#[track_caller]
pub(super) fn asks(sample: &Sample, given: [Option<Point>; 2]) -> Vec<Point> {
    let Err(error) = traced(&sample.picture, given) else { panic!("it was answered") };
    assert_eq!(error.code(), Code::Unclear, "{error}");
    assert!(error.advice().unwrap().options().eq(["from", "to"]));
    error.faults()[1..].iter().map(|fault| middle(fault.cells[0])).collect()
}

#[track_caller]
fn nearest(sample: &Sample, candidates: &[Point], place: Point) -> Option<Point> {
    let found = candidates.iter().copied().find(|&at| (at - place).length() < sample.plan.pitch);
    assert!(found.is_some(), "{place:?} is not among {candidates:?}");
    found
}

#[test]
fn three_openings_are_offered_and_any_two_of_them_are_taken() {
    for seed in 0..3 {
        let mut sample = sample(Style::PLAIN, seed);
        let third = breach(&mut sample, 4.0, [0.2, 0.8]);
        let candidates = asks(&sample, [None; 2]);
        assert_eq!(candidates.len(), 3);
        nearest(&sample, &candidates, third);
        let ends = sample.plan.ends.map(|end| nearest(&sample, &candidates, end));
        assert_eq!(asks(&sample, [ends[0], None]).len(), 2);
        assert_eq!(sample.judge(&traced(&sample.picture, ends).unwrap()), Ok(()));
    }
}

#[test]
fn a_third_opening_that_cuts_off_a_corner_is_asked_about_too() {
    for seed in 0..3 {
        let mut sample = sample(Style::PLAIN, seed);
        breach(&mut sample, 3.0, [0.2, 0.8]);
        asks(&sample, [None; 2]);
    }
}

#[test]
fn marks_do_not_outrank_openings_nor_openings_marks() {
    let mut dotted = sample(Style { ends: Ends::Dots, ..Style::PLAIN }, 1);
    breach(&mut dotted, 4.0, [0.2, 0.8]);
    assert_eq!(asks(&dotted, [None; 2]).len(), 3);
    let mut open = sample(Style::PLAIN, 1);
    let mut sides = open.plan.sides.iter();
    let door = sides.find(|side| side.is_open && is_far_from_the_ends(&open, side, 4.0)).unwrap();
    let spot = door.line[0].towards(door.line[1], 0.5);
    draw(&mut open, Figure::Polygon(square(spot, 8.0).into(), GREEN));
    nearest(&open, &asks(&open, [None; 2]), spot);
}

#[test]
fn the_middle_and_the_corners_are_only_suggested() {
    let round = sample(Style { shape: Shape::Round, ends: Ends::OneOpening, ..Style::PLAIN }, 0);
    let candidates = asks(&round, [None; 2]);
    let exit = nearest(&round, &candidates, round.plan.ends[1]);
    assert_eq!(round.judge(&traced(&round.picture, [None, exit]).unwrap()), Ok(()));

    let mut bare = sample(Style { ends: Ends::Dots, ..Style::PLAIN }, 0);
    for end in bare.plan.ends {
        draw(&mut bare, Figure::Polygon(square(end, 15.0).into(), [255; 3]));
    }
    assert_eq!(asks(&bare, [None; 2]).len(), 2);
}

#[test]
fn a_break_in_the_border_is_not_the_second_end() {
    let mut sample = sample(Style { ends: Ends::Dots, ..Style::PLAIN }, 2);
    let exit = sample.plan.ends[1];
    draw(&mut sample, Figure::Polygon(square(exit, 15.0).into(), [255; 3]));
    breach(&mut sample, 4.0, [0.41, 0.59]);
    assert_eq!(asks(&sample, [None; 2]).len(), 2);
}

#[test]
fn a_pale_and_patchy_stretch_of_border_is_no_opening() {
    for seed in 0..3 {
        let mut sample = sample(Style::PLAIN, seed);
        let mut sides = sample.plan.sides.iter();
        let side =
            sides.find(|side| side.is_on_border() && is_far_from_the_ends(&sample, side, 4.0)).unwrap();
        let patches = [[0.3, 0.42], [0.62, 0.74]].map(|shares| stretch(side, shares));
        breach(&mut sample, 4.0, [0.1, 0.9]);
        patches.into_iter().for_each(|patch| draw(&mut sample, Figure::Stroke(patch, 2.0, [175; 3])));
        solves(&sample);
    }
}

#[test]
fn only_the_users_own_ends_are_said_to_have_no_route() {
    let mut sample = sample(Style { ends: Ends::Dots, ..Style::PLAIN }, 5);
    bar(&mut sample, [0.0, 1.0], [20; 3]);
    assert_eq!(asks(&sample, [None; 2]).len(), 2);
    assert!(traced(&sample.picture, sample.plan.ends.map(Some)).unwrap().route.is_none());
}

#[test]
fn a_pale_wall_or_one_that_does_not_quite_meet_is_never_crossed() {
    for seed in 0..3 {
        for (shares, colour) in [([0.0, 1.0], [170; 3]), ([0.0, 0.78], [20; 3])] {
            let mut sample = sample(Style { ends: Ends::Dots, ..Style::PLAIN }, seed);
            bar(&mut sample, shares, colour);
            asks(&sample, [None; 2]);
            match traced(&sample.picture, sample.plan.ends.map(Some)) {
                Ok(tracing) => assert!(tracing.route.is_none(), "{seed} {shares:?}"),
                Err(error) => assert_eq!(error.code(), Code::Misread, "{error}"),
            }
        }
    }
}

#[test]
fn a_crease_across_the_route_never_means_that_there_is_none() {
    for seed in 0..3 {
        let mut sample = sample(Style { ends: Ends::Dots, ..Style::PLAIN }, seed);
        bar(&mut sample, [0.1, 0.9], [205; 3]);
        let answer = traced(&sample.picture, sample.plan.ends.map(Some));
        assert!(!answer.is_ok_and(|tracing| tracing.route.is_none()), "{seed}");
    }
}

#[test]
fn an_end_in_a_closed_shape_is_not_said_to_have_no_route() {
    let mut sample = sample(Style { ends: Ends::Dots, ..Style::PLAIN }, 3);
    let [entry, exit] = sample.plan.ends;
    let frame = square(exit, sample.plan.pitch / 2.0).into_iter().cycle().take(5).collect();
    draw(&mut sample, Figure::Stroke(frame, 5.0, [20; 3]));
    let error = traced(&sample.picture, [Some(entry), Some(exit)]).unwrap_err();
    assert_eq!((error.code(), error.faults().len()), (Code::BadOption, 2), "{error}");
}
