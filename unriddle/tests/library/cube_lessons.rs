//! The cube's lesson, followed as a person would: by its plain sentences, on a cube that knows nothing of the crate.

use serde_json::Value;
use unriddle::{Detail, Engine, PictureFormat, Random, Request, Response, Verb};

/// Rightwards, upwards and towards the holder.
type Direction = [i32; 3];

const TOP: Direction = [0, 1, 0];
const BOTTOM: Direction = [0, -1, 0];
const RIGHT: Direction = [1, 0, 0];
const LEFT: Direction = [-1, 0, 0];
const FRONT: Direction = [0, 0, 1];
const BACK: Direction = [0, 0, -1];
/// Each face in the order of facelets: its colour when solved, and where its rows and its columns run.
const FACES: [(Direction, &str, Direction, Direction); 6] = [
    (TOP, "white", RIGHT, FRONT),
    (RIGHT, "red", BACK, BOTTOM),
    (FRONT, "green", RIGHT, BOTTOM),
    (BOTTOM, "yellow", RIGHT, BACK),
    (LEFT, "orange", FRONT, BOTTOM),
    (BACK, "blue", LEFT, BOTTOM),
];

fn dot(a: Direction, b: Direction) -> i32 {
    (0..3).map(|axis| a[axis] * b[axis]).sum()
}

fn named(word: &str) -> Direction {
    match word {
        "top" | "up" => TOP,
        "bottom" | "down" => BOTTOM,
        "right" => RIGHT,
        "left" => LEFT,
        "front" => FRONT,
        "back" => BACK,
        _ => panic!("{word:?} is no direction"),
    }
}

/// Each sticker's piece and the way that it faces, in the order of facelets.
fn places() -> impl Iterator<Item = (Direction, Direction)> {
    FACES.into_iter().flat_map(|(face, _, along, down)| {
        (0..9)
            .map(move |n| ([0, 1, 2].map(|i| face[i] + (n % 3 - 1) * along[i] + (n / 3 - 1) * down[i]), face))
    })
}

struct Sticker {
    piece: Direction,
    facing: Direction,
    colour: &'static str,
}

struct HeldCube(Vec<Sticker>);

impl HeldCube {
    fn solved() -> Self {
        let sticker = |(n, (piece, facing)): (usize, _)| Sticker { piece, facing, colour: FACES[n / 9].1 };
        Self(places().enumerate().map(sticker).collect())
    }

    /// The quarter turn that takes one direction to another, of one layer or else of the whole cube.
    fn turn(&mut self, layer: Option<Direction>, from: Direction, to: Direction) {
        assert!(dot(from, to) == 0 && layer.is_none_or(|layer| dot(layer, from) == 0 && dot(layer, to) == 0));
        let turned = |v: Direction| {
            let (a, b) = (dot(v, from), dot(v, to));
            [0, 1, 2].map(|i| v[i] + (a - b) * to[i] - (a + b) * from[i])
        };
        for sticker in self.0.iter_mut().filter(|one| layer.is_none_or(|layer| dot(layer, one.piece) == 1)) {
            (sticker.piece, sticker.facing) = (turned(sticker.piece), turned(sticker.facing));
        }
    }

    fn twist(&mut self, layer: Direction, quarters: usize) {
        let (_, _, along, down) = FACES.into_iter().find(|face| face.0 == layer).unwrap();
        (0..quarters).for_each(|_| self.turn(Some(layer), along, down));
    }

    fn scrambled(index: u64) -> Self {
        let (mut cube, mut random) = (Self::solved(), Random::new("lesson", 0, index));
        (0..40).for_each(|_| cube.twist(random.pick(&FACES).0, 1 + random.below(3)));
        cube.tumble(&mut random);
        cube
    }

    fn tumble(&mut self, random: &mut Random) {
        (0..9).for_each(|_| self.turn(None, FRONT, *random.pick(&[TOP, BOTTOM, LEFT, RIGHT])));
        (0..random.below(2)).for_each(|_| self.turn(None, TOP, RIGHT));
    }

    fn at(&self, piece: Direction, facing: Direction) -> &'static str {
        self.0.iter().find(|one| (one.piece, one.facing) == (piece, facing)).unwrap().colour
    }

    fn hold(&mut self, top: &str, front: &str) {
        for (colour, place, detour) in [(top, TOP, FRONT), (front, FRONT, RIGHT)] {
            while let Some(&(face, ..)) =
                FACES.iter().find(|face| face.0 != place && self.at(face.0, face.0) == colour)
            {
                self.turn(None, face, if dot(face, place) == 0 { place } else { detour });
            }
        }
        assert_eq!([self.at(TOP, TOP), self.at(FRONT, FRONT)], [top, front]);
    }

    fn obey(&mut self, sentence: &str) {
        let words: Vec<&str> = sentence.split([' ', ',', '.']).filter(|word| !word.is_empty()).collect();
        match words[..] {
            ["Hold", "the", "cube", "with", ref hold @ ..]
            | ["Turn", "the", "whole", "cube", "to", "have", ref hold @ ..] => {
                let ["the", top, "centre", "on", "top", "and", "the", front, "centre", "in", "front"] = *hold
                else {
                    panic!("{sentence:?} names no hold")
                };
                self.hold(top, front);
            }
            ["Turn", "the", layer, "layer", "half", "a", "turn", "either", "way"] => {
                self.twist(named(layer), 2)
            }
            [
                "Turn",
                "the",
                layer,
                "layer",
                "a",
                "quarter",
                "turn",
                "so",
                "that",
                "its",
                part,
                "goes",
                ..,
                way,
            ] => self.turn(Some(named(layer)), named(part), named(way)),
            _ => panic!("{sentence:?} cannot be followed"),
        }
    }

    /// Whether all the pieces that `is_meant` accepts match the centres.
    fn has(&self, is_meant: impl Fn(Direction) -> bool) -> bool {
        self.0.iter().all(|one| !is_meant(one.piece) || one.colour == self.at(one.facing, one.facing))
    }

    fn ask(&self, request: Request) -> Response {
        let colours: String = places().map(|(piece, facing)| &self.at(piece, facing)[..1]).collect();
        let request = request.with_option("order", "urfdlb").with_detail(Detail::All);
        Engine::new()
            .answers(&request, format!("cube/{}", colours.to_uppercase()).as_bytes())
            .unwrap()
            .remove(0)
    }
}

fn beginner() -> Request {
    Request::new(Verb::Solve).with_option("method", "beginner")
}

fn list(value: &Value) -> &[Value] {
    value.as_array().unwrap()
}

/// Each hold in a terminal's text, and the sentence of each move with the move's name cut off.
fn sentences(text: &str) -> Vec<&str> {
    let told = text.lines().filter_map(|line| match line.strip_prefix("  ") {
        Some(rest) => Some(rest.trim().split_once(' ')?.1.trim()).filter(|words| words.starts_with("Turn ")),
        None => line.split_inclusive('.').next().filter(|words| words.starts_with("Hold the cube with the ")),
    });
    told.collect()
}

#[test]
fn the_plain_sentences_alone_solve_the_cube() {
    for index in 0..200 {
        let others = (index < 10).then(|| Request::new(Verb::Solve));
        for request in others.into_iter().chain([Request::new(Verb::Explain)]) {
            let mut cube = HeldCube::scrambled(index);
            let text = cube.ask(request).text(false).unwrap();
            // It is put down while the lesson is fetched.
            cube.tumble(&mut Random::new("put down", 0, index));
            assert!(!cube.has(|_| true));
            sentences(&text).into_iter().for_each(|sentence| cube.obey(sentence));
            assert!(cube.has(|_| true), "{text}");
        }
    }
}

#[test]
fn the_lesson_goes_on_from_what_is_done_on_any_colour() {
    let is_cross = |[x, y, z]: Direction| y == -1 && x * z == 0;
    // What is kept at the bottom, and the first stage that is left.
    let starts: [(&dyn Fn(Direction) -> bool, usize); 3] =
        [(&is_cross, 2), (&|piece| piece[1] == -1, 3), (&|piece| piece[1] < 1, 4)];
    for (index, (_, base, ..)) in (0..60).zip(FACES.into_iter().cycle()) {
        for (is_kept, first) in starts {
            let (mut cube, mut random) = (HeldCube::solved(), Random::new("progress", 0, index));
            let (face, ..) = FACES.into_iter().find(|face| face.1 == base).unwrap();
            let colour = |face: Direction| cube.at(face, face);
            let (top, front) = (colour(face.map(|part| -part)), colour([face[1], face[2], face[0]]));
            cube.hold(top, front);
            // The first two keep two layers, the third keeps one, and the fourth keeps the cross.
            for _ in 0..30 {
                let sequences: [&[(Direction, usize)]; 4] = [
                    &[(FRONT, 1), (RIGHT, 1), (TOP, 1), (RIGHT, 3), (TOP, 3), (FRONT, 3)],
                    &[(RIGHT, 1), (TOP, 1), (RIGHT, 3), (TOP, 1), (RIGHT, 1), (TOP, 2), (RIGHT, 3)],
                    &[(RIGHT, 1), (TOP, 3), (RIGHT, 3), (TOP, 3), (FRONT, 3), (TOP, 1), (FRONT, 1)],
                    &[(RIGHT, 1), (TOP, 1), (RIGHT, 3)],
                ];
                random
                    .pick(&sequences[..6 - first])
                    .iter()
                    .for_each(|&(layer, quarters)| cube.twist(layer, quarters));
                cube.twist(TOP, random.below(4));
                cube.turn(None, FRONT, RIGHT);
            }
            assert!(cube.has(is_kept) && !cube.has(|_| true));
            cube.tumble(&mut random);
            let answer = cube.ask(beginner());
            for (number, stage) in list(&answer.facts["stages"]).iter().enumerate() {
                let instructions = list(&stage["instructions"]);
                assert!(number >= first || instructions.is_empty(), "{base}: {stage}");
                for instruction in instructions {
                    list(&instruction["sentences"])
                        .iter()
                        .for_each(|words| cube.obey(words.as_str().unwrap()));
                    assert!(cube.at(BOTTOM, BOTTOM) == base && cube.has(is_kept), "{base}: {instruction}");
                }
            }
            assert!(cube.has(|_| true));
        }
    }
}

#[test]
fn a_saved_lesson_has_a_picture_for_each_move_and_each_goal() {
    let cube = HeldCube::scrambled(0);
    let answer = cube.ask(beginner());
    let stages: Vec<_> =
        list(&answer.facts["stages"]).iter().map(|stage| list(&stage["instructions"])).collect();
    let moves: usize = stages.concat().iter().map(|part| list(&part["sentences"]).len()).sum();
    let goals = stages.iter().filter(|instructions| !instructions.is_empty()).count();
    // An explanation has the hold in each step's own picture.
    for (answer, holds) in [(&answer, 1), (&cube.ask(Request::new(Verb::Explain)), 0)] {
        let page = String::from_utf8(answer.picture(PictureFormat::Html).unwrap().unwrap()).unwrap();
        assert_eq!(page.matches("<figure><svg").count(), holds + moves + goals);
        assert!(!page.contains(">R</text>") && !page.contains(">B</text>"));
    }
}
