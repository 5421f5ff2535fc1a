//! Ends that words, arrows and pictures point out.

use super::questions::{asks, breach, draw};
use super::*;

const INK: [u8; 3] = [20; 3];

/// With room for labels, and no heading.
fn roomy(seed: u64) -> Sample {
    sample(Style { margin: 0.2, size: 14, ..Style::PLAIN }, seed)
}

/// One pitch, straight out of a square maze from a place on its border.
fn outwards(sample: &Sample, at: Point) -> Point {
    let off = at - point(0.5, 0.5) * sample.picture.width() as f32;
    let way = if off.x.abs() > off.y.abs() { point(off.x.signum(), 0.0) } else { point(0.0, off.y.signum()) };
    way * sample.plan.pitch
}

fn write(sample: &mut Sample, end: Point, text: &str, bold: bool) {
    let out = outwards(sample, end);
    let centre = end + point(1.5 * out.x, 0.8 * out.y);
    draw(sample, Figure::Text { text, centre, height: 13.0, bold, colour: INK });
}

fn disc(centre: Point, radius: f32, colour: [u8; 3]) -> Figure<'static> {
    let rim =
        (0..24).map(|step| centre + Point::heading(step as f32 * std::f32::consts::TAU / 24.0) * radius);
    Figure::Polygon(rim.collect(), colour)
}

/// Puts an outlined disc this many pitches out from each end.
fn draw_faces(sample: &mut Sample, distance: f32) {
    for end in sample.plan.ends {
        let (centre, radius) = (end + outwards(sample, end) * distance, sample.plan.pitch);
        draw(sample, disc(centre, radius, INK));
        draw(sample, disc(centre, radius - 3.0, [235, 200, 150]));
    }
}

#[track_caller]
fn starts_at(sample: &Sample, start: Point) {
    let tracing = solves(sample);
    assert!((pixel(&tracing, tracing.entry) - start).length() < sample.plan.pitch);
}

#[test]
fn words_choose_among_the_openings_and_say_which_is_the_start() {
    for (seed, words) in (0..).zip([["START", "FINISH"], ["Start", "End"], ["ENTER", "EXIT"], ["IN", "OUT"]])
    {
        for first in 0..2 {
            let mut sample = roomy(seed);
            let ends = [sample.plan.ends[first], sample.plan.ends[1 - first]];
            breach(&mut sample, 5.0, [0.1, 0.9]);
            ends.into_iter().zip(words).for_each(|(end, word)| write(&mut sample, end, word, seed % 2 == 0));
            starts_at(&sample, ends[0]);
        }
    }
}

#[test]
fn arrows_point_in_at_the_start_and_out_at_the_finish() {
    for (seed, first) in [(0, 0), (0, 1), (1, 0), (1, 1)] {
        let mut sample = roomy(seed);
        breach(&mut sample, 5.0, [0.1, 0.9]);
        let ends = [sample.plan.ends[first], sample.plan.ends[1 - first]];
        for (end, [tail, tip]) in ends.into_iter().zip([[1.9, 0.4], [0.4, 1.9]]) {
            let out = outwards(&sample, end);
            let (tail, tip, across) = (end + out * tail, end + out * tip, point(out.y, -out.x) * 0.3);
            let neck = tail.towards(tip, 0.6);
            draw(&mut sample, Figure::Stroke(vec![tail, neck], 4.0, INK));
            draw(&mut sample, Figure::Polygon(vec![neck + across, neck - across, tip], INK));
        }
        starts_at(&sample, ends[0]);
    }
}

#[test]
fn pictures_choose_among_the_openings() {
    for seed in 0..3 {
        let mut sample = roomy(seed);
        breach(&mut sample, 5.0, [0.1, 0.9]);
        assert_eq!(asks(&sample, [None; 2]).len(), 3);
        draw_faces(&mut sample, 1.5);
        solves(&sample);
    }
}

#[test]
fn pictures_that_shut_the_openings_are_the_ends() {
    for seed in 0..3 {
        let mut sample = roomy(seed);
        draw_faces(&mut sample, 0.85);
        solves(&sample);
    }
}

#[test]
fn one_label_does_not_choose_between_the_other_two_openings() {
    let mut sample = roomy(0);
    breach(&mut sample, 5.0, [0.1, 0.9]);
    let start = sample.plan.ends[0];
    write(&mut sample, start, "START", true);
    assert_eq!(asks(&sample, [None; 2]).len(), 3);
}

#[test]
fn words_in_the_corridors_are_ends() {
    for (seed, first) in [(0, 0), (1, 1)] {
        let mut sample = sample(Style { size: 7, wall: 0.06, ends: Ends::Dots, ..Style::PLAIN }, seed);
        let ends = [sample.plan.ends[first], sample.plan.ends[1 - first]];
        for (centre, text) in ends.into_iter().zip(["START", "END"]) {
            draw(&mut sample, Figure::Polygon(square(centre, 24.0).into(), [255; 3]));
            draw(&mut sample, Figure::Text { text, centre, height: 9.0, bold: false, colour: INK });
        }
        starts_at(&sample, ends[0]);
    }
}
