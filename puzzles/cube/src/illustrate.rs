//! The cube seen from a corner: a move with its arrow, and the goal of a stage.

use unriddle_core::Illustration;
use unriddle_scene::geometry::{Point, point};
use unriddle_scene::{Free, Ink, Rgb, Scene, Shape};

use crate::Face::{D, F, R, U};
use crate::draw::{PAINTS, short_name};
use crate::geometry::{Vector, cross, dot, sticker};
use crate::sentences::hold;
use crate::solution::Target;
use crate::{Cube, Face, Instruction, Move, Stage};

const BODY: Rgb = [17, 17, 20];
const ANY_COLOUR: Rgb = [150, 150, 156];
const IN_HAND: Rgb = [255, 0, 200];
const HALO: Rgb = [255, 255, 255];
/// The side of a picture, and of a piece, in cells.
const SHEET: usize = 5;
const PIECE: f32 = 1.08;
/// How far the eye is to the right of the front, and above or below it, in radians.
const YAW: f32 = 0.62;
const PITCH: f32 = 0.5;
/// How far away it is, in pieces. With no perspective, the view from below looks like the inside of a box.
const DISTANCE: f32 = 11.0;

/// A picture of the cube before each of an instruction's moves. The cube is left as it is after them.
pub(crate) fn moves(cube: &mut Cube, instruction: &Instruction) -> Vec<Illustration> {
    let illustration = |(&turn, sentence): (&Move, &String)| {
        let in_hand = cube.stickers_of(&instruction.piece);
        let mut picture = Picture::of(&Target::of(cube, |_| true), &in_hand, U);
        picture.arrows(turn);
        turn.apply(&mut cube.stickers);
        Illustration { title: turn.to_string(), caption: sentence.clone(), scene: picture.scene }
    };
    instruction.moves.as_slice().iter().zip(&instruction.sentences).map(illustration).collect()
}

/// The cube as it is to be held, with how to read the pictures that follow.
pub(crate) fn start(cube: &Cube) -> Illustration {
    let caption = format!(
        "{} Each picture shows the top, the front and the right. Pink frames the piece in hand.",
        hold(cube)
    );
    Illustration {
        title: "Start".to_owned(),
        caption,
        scene: Picture::of(&Target::of(cube, |_| true), &[], U).scene,
    }
}

/// From below, unless the goal has to do with the top.
pub(crate) fn goal(stage: &Stage) -> Illustration {
    let is_on_top = stage.target.0[..9].iter().any(Option::is_some);
    let scene = Picture::of(&stage.target, &[], if is_on_top { U } else { D }).scene;
    Illustration { title: "Goal".to_owned(), caption: stage.goal.clone(), scene }
}

struct Picture {
    scene: Scene,
    /// The top or the bottom, whichever is in sight beside the front and the right.
    level: Face,
}

impl Picture {
    fn of(colours: &Target, in_hand: &[usize], level: Face) -> Self {
        let mut picture = Self { scene: Scene::new(SHEET, SHEET), level };
        for face in [level, F, R] {
            let axes = face.right_and_below().map(Face::normal);
            let square =
                |x: f32, y: f32, reach: f32| unriddle_scene::geometry::square(point(x, y), reach).into_iter();
            picture.paint(face, axes, square(0.0, 0.0, 1.52), BODY);
            for place in 0..9 {
                let (number, x, y) =
                    (9 * face as usize + place, (place % 3) as f32 - 1.0, (place / 3) as f32 - 1.0);
                let is_in_hand = in_hand.contains(&number);
                if is_in_hand {
                    picture.paint(face, axes, square(x, y, 0.54), IN_HAND);
                }
                let paint = colours.0[number].map_or(ANY_COLOUR, |colour| PAINTS[colour as usize]);
                picture.paint(face, axes, square(x, y, if is_in_hand { 0.36 } else { 0.45 }), paint);
            }
            if let Some(colour) = colours.0[sticker(face, &[face])] {
                let centre = picture.project(face, axes, Point::default());
                picture.scene.add(Shape::Free(Free::Text(centre, short_name(colour).to_owned(), Ink::Clue)));
            }
        }
        picture
    }

    /// An arrow wherever a layer that turns crosses a face in sight. A half turn has two heads.
    fn arrows(&mut self, turn: Move) {
        let (axis, layers, quarters) = turn.motion();
        for face in [self.level, F, R].into_iter().filter(|face| dot(face.normal(), axis) == 0) {
            let forwards = cross(face.normal(), axis).map(|part| part * quarters.signum());
            // The centres' names stay clear, where other layers can show the way.
            for &layer in layers.iter().filter(|&&layer| layer != 0 || layers.len() == 1) {
                let tips: &[f32] = if quarters == 2 { &[1.3, 0.7] } else { &[1.3] };
                for (rim, paint) in [(0.06, HALO), (0.0, BODY)] {
                    let (tail, width) = (-1.2 - rim, 0.09 + rim);
                    let shaft = vec![(tail, -width), (0.8, -width), (0.8, width), (tail, width)];
                    let heads = tips.iter().map(|tip| {
                        let (neck, width) = (tip - 0.6 - rim, 0.3 + 1.7 * rim);
                        vec![(neck, -width), (tip + 2.2 * rim, 0.0), (neck, width)]
                    });
                    for outline in heads.chain([shaft]) {
                        let corners = outline.into_iter().map(|(x, y)| point(x, y + f32::from(layer)));
                        self.paint(face, [forwards, axis], corners, paint);
                    }
                }
            }
        }
    }

    fn paint(&mut self, face: Face, axes: [Vector; 2], corners: impl Iterator<Item = Point>, paint: Rgb) {
        let corners = corners.map(|corner| self.project(face, axes, corner)).collect();
        self.scene.add(Shape::Free(Free::Tint(corners, paint)));
    }

    /// Where on the sheet a point of a face lies. It is measured from the face's middle along two axes, in pieces.
    fn project(&self, face: Face, [first, second]: [Vector; 2], at: Point) -> Point {
        let [x, y, z] = std::array::from_fn(|i| {
            1.5 * f32::from(face.normal()[i]) + at.x * f32::from(first[i]) + at.y * f32::from(second[i])
        });
        let (pitch, middle) = (if self.level == U { PITCH } else { -PITCH }, SHEET as f32 / 2.0);
        let (across, nearness) = (x * YAW.cos() - z * YAW.sin(), x * YAW.sin() + z * YAW.cos());
        let scale = PIECE * DISTANCE / (DISTANCE - nearness * pitch.cos() - y * pitch.sin());
        point(middle, middle) + point(across, nearness * pitch.sin() - y * pitch.cos()) * scale
    }
}
